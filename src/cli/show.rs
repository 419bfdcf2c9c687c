use std::io::{self, Write};

use clap::Args;

use super::{Failure, flags::SearchFlags, own::OfFlags, progress::seek};
use crate::{
    puzzle::{Board, SquareSet},
    search::Search,
};

#[derive(Args)]
pub(crate) struct Show {
    /// The step to show [default: 0]
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    step: Option<String>,
    #[command(flatten)]
    search: SearchFlags,
    #[command(flatten)]
    own: OfFlags,
}

impl Show {
    pub(crate) fn run(self) -> Result<(), Failure> {
        let (options, _) = self.search.resolve_with_draft([("step", self.step)])?;
        let Board { size, queens, blocked } = match self.own.replay(&self.search, &options, options.step)? {
            Some(replay) => Board {
                queens: replay.on_board().into_iter().collect(),
                ..Board::empty(replay.recording.setup.size())
            },
            None => {
                let mut search = Search::new(options.setup.clone());
                seek(&mut search, options.step)?;
                let queens = options.setup.givens().into_iter().chain(search.placed()).collect();
                options.draft.unwrap_or(Board { queens, ..options.setup.puzzle().into() })
            }
        };
        let attacked = SquareSet::attacked_by(queens.iter(), size);
        let board = size.draw(|square| match square {
            _ if queens.contains(square) => '+',
            _ if blocked.contains(square) => '#',
            _ if attacked.contains(square) => '*',
            _ => '-',
        });
        Ok(io::stdout().write_all(board.as_bytes())?)
    }
}
