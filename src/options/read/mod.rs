//! Turns [`Fields`], the keys and text values from a link or from flags, into [`Options`]. `options/table.rs` says how
//! to read each independent option, and this module reads those that depend on each other.

mod board;
mod modes;
mod reader;

use reader::FieldReader;

use super::{
    Fields, Key, OptionProblem, Options, Panels, ValueError, dependent_values::default_tries_in_link,
    link_value::LinkValue,
};
use crate::{
    puzzle::{Conventions, Notation, Note, Puzzle},
    search::Schedule,
    text::{Message, Named},
};

impl Fields {
    /// The options, and a problem for each value that had to be left at its default.
    pub(crate) fn resolve(&self) -> (Options, Vec<OptionProblem>) {
        let mut reader = FieldReader::new(self);
        let mut options = Options::default();
        for &key in Key::ALL {
            reader.read_with(key, |text| key.storage().read(text, &mut options));
        }
        // The arrays bring the notation that their code uses.
        if options.shows_arrays {
            options.notation.get_or_insert(Notation::RowColumnFromZero);
        }
        read_search_setup(&mut reader, &mut options);
        read_step_range(&mut reader, &mut options);
        options.solver_question = reader.read(Key::Ask).filter(|_| options.draft_board.is_some());
        options.exercise = reader.exercise(&options.setup);
        options.checked_boards = reader.checked_boards();
        options.tour = reader.tour();
        options.own_work = reader.own_work();
        (self.settle_bare(options), reader.problems)
    }

    /// Ignores `bare` where the link's mode cannot be a bare figure, and gives the panels the default that then holds.
    fn settle_bare(&self, mut options: Options) -> Options {
        let is_bare = options.is_bare && options.can_be_bare();
        let names_panels = self.get(Key::Panels).is_some_and(|list| Panels::read(list).is_ok());
        if !names_panels {
            options.panels = Panels::default_in_link(is_bare);
        }
        options.with_bare(is_bare)
    }

    /// The user's settings for how boards are written.
    pub(crate) fn conventions(&self) -> Conventions {
        FieldReader::new(self).conventions()
    }

    /// Any assumption made in reading the position that the user may not expect.
    pub(crate) fn position_note(&self) -> Option<Note> {
        let mut reader = FieldReader::new(self);
        let scan = reader.read(Key::Scan).unwrap_or_default();
        let is_draft = true;
        let (_, note) = reader.board(scan, &self.conventions(), is_draft);
        note
    }

    /// The text of [`Self::position_note`] without its advice on flags, if the position has another possible reading.
    pub(crate) fn position_assumption(&self) -> Option<Message> {
        self.position_note().filter(|note| note.advice().is_some())?.assumption()
    }
}

/// Reads the puzzle, the number of moves that annealing tries, and a local search's start.
fn read_search_setup(reader: &mut FieldReader, options: &mut Options) {
    // A draft is a board for the editor, and need not be a legal puzzle.
    let is_draft = reader.is_on(Key::Edit);
    let conventions = reader.conventions();
    let (board, _) = reader.board(options.setup.scan(), &conventions, is_draft);
    let puzzle = board.puzzle().unwrap_or(Puzzle::empty(board.size));
    options.draft_board = is_draft.then_some(board);

    // If a flag overrides one of these keys, the search is no longer the one that a stored link described.
    let is_search_changed_by_flag =
        [Key::Size, Key::Strategy, Key::Compare].into_iter().any(|key| reader.fields.is_set_by_flag(key));
    let default_tries =
        if is_search_changed_by_flag { Schedule::default().tries } else { default_tries_in_link(options) };
    let tries = reader.read(Key::Tries).unwrap_or(default_tries);

    let setup =
        options.setup.clone().with_puzzle(puzzle).with_changed_schedule(|schedule| schedule.tries = tries);
    options.setup = reader.add_start_to(setup, conventions, options.notation.unwrap_or_default());
}

fn read_step_range(reader: &mut FieldReader, options: &mut Options) {
    let step = reader.read(Key::Step).unwrap_or(0);
    options.step = step;
    options.skips_welcome =
        step == 0 && reader.fields.contains(Key::Step) && !reader.fields.contains(Key::Stop);
    options.end_step = reader.read_with(Key::To, |text| match u64::read(text)? {
        end if end < step => Err(ValueError::EndBeforeStart { start: step, end }),
        end => Ok(end),
    });
}
