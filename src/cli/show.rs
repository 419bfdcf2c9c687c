//! `queens show`, which prints one board as text.

use std::io::{self, Write};

use clap::Args;

use super::{
    Failure,
    option_flags::{HasOptionFlags, OptionFlags},
    program_flags::ReplayFlags,
    progress::seek,
};
use crate::{
    options::{Options, Subcommand},
    puzzle::{Board, SquareSet},
    search::Search,
};

#[derive(Args)]
pub(crate) struct Show {
    #[command(flatten)]
    flags: OptionFlags<Self>,
    #[command(flatten)]
    replay_flags: ReplayFlags<Self>,
}

impl HasOptionFlags for Show {
    const SUBCOMMAND: Subcommand = Subcommand::Show;
}

impl Show {
    pub(crate) fn run(self) -> Result<(), Failure> {
        let (options, _) = self.flags.options_allowing_draft_board()?;
        let board = match self.replay_flags.replay(&self.flags, &options, options.step)? {
            Some(replay) => Board {
                queens: replay.queens_on_board().into_iter().collect(),
                ..Board::empty(replay.recording.board.size())
            },
            None => board_at_step(options)?,
        };
        Ok(io::stdout().write_all(board_as_text(&board).as_bytes())?)
    }
}

/// The board from Edit mode if the options hold one, and otherwise the search's board at `options.step`.
fn board_at_step(options: Options) -> Result<Board, Failure> {
    let mut search = Search::new(options.setup.clone());
    seek(&mut search, options.step)?;
    let queens = options.setup.givens().into_iter().chain(search.placed()).collect();
    Ok(options.draft_board.unwrap_or(Board { queens, ..options.setup.puzzle().into() }))
}

fn board_as_text(board: &Board) -> String {
    let attacked_squares = SquareSet::attacked_by(board.queens.iter(), board.size);
    board.size.draw(|square| {
        if board.queens.contains(square) {
            '+'
        } else if board.blocked.contains(square) {
            '#'
        } else if attacked_squares.contains(square) {
            '*'
        } else {
            '-'
        }
    })
}
