//! Reads the size, the position, the blocked squares and a local search's start position.

use super::reader::FieldReader;
use crate::{
    options::{Key, ValueError},
    puzzle::{Board, Conventions, Notation, Note, Reader, Scan, Size, SizeHint, Square},
    search::Setup,
};

impl FieldReader<'_> {
    pub(super) fn conventions(&mut self) -> Conventions {
        Conventions {
            pair_order: self.read(Key::PairOrder),
            base: self.read(Key::Base),
            queen_symbol: self.read(Key::QueenSymbol),
            block_symbol: self.read(Key::BlockSymbol),
        }
    }

    /// Reads the board, and any note on how it was interpreted. The board must be a legal puzzle, unless
    /// `is_draft` says that it is for the editor.
    pub(super) fn board(
        &mut self,
        scan: Scan,
        conventions: &Conventions,
        is_draft: bool,
    ) -> (Board, Option<Note>) {
        let size = self.read(Key::Size).or_else(|| self.size_of_start_position(scan, conventions));
        let is_from_flag = self.fields.is_set_by_flag(Key::Position);
        let position_overrides_size = is_from_flag && !self.fields.is_set_by_flag(Key::Size);
        let size_hint = match size {
            Some(size) if !position_overrides_size => SizeHint::Exactly(size),
            _ => SizeHint::Otherwise(size.unwrap_or_default()),
        };
        let reader = Reader { size_hint, scan, conventions: conventions.clone() };
        let read_position = |text: &str| {
            if text.is_empty() {
                return Ok(None);
            }
            // A link is read with fixed defaults, so that its meaning never changes. A flag gets the likeliest reading.
            // A web page has no flags, so the `cfg!` keeps `Reader::read` out of the WebAssembly that must load first.
            let is_from_flag = cfg!(not(target_arch = "wasm32")) && is_from_flag;
            let reading =
                if is_from_flag { reader.read(text) } else { reader.read_with_fixed_defaults(text) }?;
            if !is_draft {
                // Only checks that the board is a legal puzzle.
                reading.puzzle()?;
            }
            Ok(Some(reading))
        };
        let reading =
            self.read_with(Key::Position, |text| read_position(text).map_err(ValueError::NotAPosition));
        let (board, note) = match reading.flatten() {
            Some(reading) => (reading.board, reading.note),
            None => (Board::empty(size.unwrap_or_default()), None),
        };
        (self.with_blocked_squares(board, conventions, is_draft), note)
    }

    /// The board size implied by a start position that is written as a grid or a list.
    fn size_of_start_position(&self, scan: Scan, conventions: &Conventions) -> Option<Size> {
        let reader = Reader {
            size_hint: SizeHint::Otherwise(Size::default()),
            scan,
            conventions: conventions.clone(),
        };
        Some(reader.read_with_fixed_defaults(self.fields.get(Key::Start)?).ok()?.board.size)
    }

    /// Adds the blocked squares of the `block` option to `board`.
    fn with_blocked_squares(&mut self, board: Board, conventions: &Conventions, is_draft: bool) -> Board {
        let board_with_blocks = self.read_with(Key::Block, |text| {
            let extra_blocked_squares =
                conventions.read_squares(text, board.size).map_err(ValueError::NotAPosition)?;
            let board = Board {
                blocked: board.blocked.iter().chain(extra_blocked_squares).collect(),
                ..board.clone()
            };
            if !is_draft {
                board.puzzle().map_err(ValueError::IllegalPuzzle)?;
            }
            Ok(board)
        });
        board_with_blocks.unwrap_or(board)
    }

    pub(super) fn add_start_to(
        &mut self,
        setup: Setup,
        conventions: Conventions,
        notation: Notation,
    ) -> Setup {
        if self.non_empty_text(Key::Start).is_none() {
            return setup;
        }
        let is_scan_specified = self.fields.contains(Key::Scan);
        let reader = Reader { size_hint: SizeHint::Exactly(setup.size()), scan: setup.scan(), conventions };
        let setup_with_start = self.read_with(Key::Start, |text| {
            let reading = reader.read_with_fixed_defaults(text).map_err(ValueError::NotAPosition)?;
            let queens: Vec<Square> = reading.board.queens.iter().collect();
            let result = if is_scan_specified {
                setup.clone().with_start(&queens)
            } else {
                setup.clone().with_start_inferring_scan(&queens)
            };
            result.map_err(|error| ValueError::BadStartPosition(error.in_notation(notation, setup.size())))
        });
        setup_with_start.unwrap_or(setup)
    }
}
