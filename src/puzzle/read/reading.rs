//! Interprets a found board with the user's settings, and fixed defaults for the rest. Stored links depend on those
//! defaults, so better heuristics belong in the `position` module.

use super::{
    Base, BaseEvidence, Conventions, Note, PairOrder, ReadError, ReadErrorCause, SizeHint,
    candidate::{BoardCandidate, BoardForm, IndexList},
    grid::Grid,
    note::SizeAndNumbering,
    numbering::Numbering,
    square_list::square_of,
    squares::{PairStyle, Squares},
};
use crate::{
    puzzle::{Board, Puzzle, Scan, Size, SquareSet},
    text::{Message, Named, ToMessage, excerpt, message},
};

/// Reads a position from a text, with the user's settings.
#[derive(Clone, Debug)]
pub(crate) struct Reader {
    pub size_hint: SizeHint,
    pub scan: Scan,
    pub conventions: Conventions,
}

/// One way to understand a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reading {
    pub board: Board,
    /// A description for the user, such as `(row, column) from 1`.
    pub description: Message,
    pub note: Option<Note>,
    numbering: Numbering,
}

impl Reading {
    /// The puzzle, if the board is valid. An error names squares in the text's own numbering.
    pub(crate) fn puzzle(&self) -> Result<Puzzle, ReadError> {
        self.board.puzzle().map_err(|error| {
            let note = self.note.clone();
            ReadErrorCause::BreaksRules { error, size: self.board.size, numbering: self.numbering, note }
                .into()
        })
    }

    pub(super) fn with_note(self, note: Note) -> Self {
        Self { note: Some(note), ..self }
    }

    pub(super) fn size_and_numbering(&self) -> SizeAndNumbering {
        SizeAndNumbering { size: self.board.size, numbering: self.numbering }
    }
}

impl Reader {
    pub(super) fn interpret(&self, candidate: &BoardCandidate) -> Result<Reading, ReadError> {
        let reading = match &candidate.form {
            BoardForm::Grid(grid) => {
                self.interpret_grid(grid).map_err(|cause| cause.at_line(candidate.line_number))
            }
            BoardForm::List(list) => {
                self.interpret_list(list).map_err(|cause| cause.at_line(candidate.line_number))
            }
            BoardForm::Squares(squares) => self.interpret_squares(squares, candidate),
            BoardForm::Misshapen(shape_error) => {
                Err(ReadErrorCause::MisshapenGrid(*shape_error).at_line(candidate.line_number))
            }
            BoardForm::Unreadable(cause) => Err(cause.clone().at_line(candidate.line_number)),
        }?;
        match (self.size_hint, reading.board.size) {
            (SizeHint::Exactly(required_size), found_size) if required_size != found_size => {
                Err(ReadErrorCause::SizeMismatch { found: found_size, given: required_size }.into())
            }
            _ => Ok(reading),
        }
    }

    fn interpret_grid(&self, grid: &Grid) -> Result<Reading, ReadErrorCause> {
        let (board, note) = grid.to_position(&self.conventions)?;
        let describe_role = |symbol_text| match grid.squares_of(|symbol| symbol == symbol_text)[0] {
            square if board.queens.contains(square) => {
                Some(message!("read-symbol-as-queen", symbol = excerpt(symbol_text)))
            }
            square if board.blocked.contains(square) => {
                Some(message!("read-symbol-as-block", symbol = excerpt(symbol_text)))
            }
            _ => None,
        };
        let roles: Vec<Message> = grid.ambiguous_symbols().filter_map(describe_role).collect();
        let description = if roles.is_empty() {
            message!("read-as-grid")
        } else {
            message!("read-as-grid-with-symbols", symbols = Message::with_commas(roles))
        };
        Ok(Reading { board, description, note, numbering: Numbering::DEFAULT })
    }

    /// Whether the list counts from 0 or from 1. If its numbers do not decide, it counts from 1 unless it contains a 0
    /// or is unfinished.
    pub(super) fn base_of(&self, list: &IndexList) -> Base {
        let evidence = BaseEvidence {
            // Several zeros may be lines with no queen.
            board_count_with_zero: (list.zero_count() == 1).into(),
            board_count_with_side_number: list.indices.contains(&Some(list.indices.len() as i32)).into(),
        };
        let default_base =
            if list.zero_count() > 0 || list.indices.contains(&None) { Base::Zero } else { Base::One };
        evidence.base(&self.conventions).unwrap_or(default_base)
    }

    fn interpret_list(&self, list: &IndexList) -> Result<Reading, ReadErrorCause> {
        let size = Size::new(list.indices.len()).map_err(ReadErrorCause::InvalidSize)?;
        let base = self.base_of(list);
        let mut queens = SquareSet::default();
        for (&index, line) in list.indices.iter().zip(size.lines()) {
            match index {
                Some(index) if index > base.highest_coordinate(size) => {
                    return Err(ReadErrorCause::IndexOffBoard {
                        item_number: usize::from(line) + 1,
                        index,
                        size,
                        base,
                    });
                }
                Some(index) if index >= base as i32 => {
                    queens.set(self.scan.square(line, (index - base as i32) as u8), true)
                }
                _ => {}
            }
        }
        let note = match (base, list.zero_count()) {
            _ if self.conventions.base.is_some() || queens.is_empty() => None,
            (Base::Zero, 0) => Some(Note::ListIsFromZero),
            (Base::Zero, 2..) => Some(Note::ListIsFromZeroWithSeveralZeros),
            (Base::One, 1..) => Some(Note::ListMustBeFromOne),
            _ => None,
        };
        let description = message!("read-as-list", scan = self.scan, base = base.name());
        let board = Board { queens, ..Board::empty(size) };
        Ok(Reading { board, description, note, numbering: Numbering::DEFAULT })
    }

    /// Places the squares on a board of the current size, or else reads them as a whole board of their own size.
    fn interpret_squares(&self, squares: &Squares, candidate: &BoardCandidate) -> Result<Reading, ReadError> {
        let size = self.size_hint.size();
        let whole_board = self.whole_board_reading(squares);
        let current_size_reading = match (squares.style, whole_board.clone()) {
            (PairStyle::Route, _) => {
                let size = Size::new(squares.pairs.len())
                    .map_err(|error| ReadErrorCause::InvalidSize(error).at_line(candidate.line_number))?;
                return place_queens(squares, Numbering::Pairs(PairOrder::Xy, squares.base_of_route()), size);
            }
            (PairStyle::Json, _) => {
                // Fewer queens than lines are a puzzle's givens, and those count from 0.
                let is_whole_route = squares.pairs.len() == usize::from(size);
                let base = if is_whole_route { squares.base_of_route() } else { Base::Zero };
                return place_queens(squares, Numbering::Pairs(PairOrder::Xy, base), size);
            }
            (PairStyle::Unbracketed(_) | PairStyle::NamedOrBraced, Some(whole_board)) => {
                return Ok(self.with_guessed_order_note(whole_board, squares));
            }
            (PairStyle::Unbracketed(_), None) => {
                place_queens(squares, self.unbracketed_numbering(squares, candidate)?, size)
            }
            (PairStyle::Chess, _) => place_queens(squares, Numbering::Chess, size),
            (PairStyle::Bracketed | PairStyle::NamedOrBraced, _) => {
                place_queens(squares, self.conventions.numbering(), size)
            }
        };
        match (current_size_reading, whole_board) {
            (Ok(reading), Some(whole_board))
                if whole_board.board.size != size && whole_board.board.is_solved() =>
            {
                let note = Note::LooksLikeSolutionOfOtherSize {
                    chosen_reading: reading.size_and_numbering(),
                    solution_reading: whole_board.size_and_numbering(),
                };
                Ok(reading.with_note(note))
            }
            (Err(_), Some(whole_board)) => Ok(self.with_guessed_order_note(whole_board, squares)),
            (current_size_reading, _) => current_size_reading,
        }
    }

    /// The pair order that the text states, or else the one that the user has set.
    fn known_pair_order(&self, squares: &Squares) -> Option<PairOrder> {
        squares.stated_order(self.conventions.pair_order)
    }

    /// Returns `whole_board` with a note that its pair order is a guess, unless the text or the user gave the order.
    pub(super) fn with_guessed_order_note(&self, whole_board: Reading, squares: &Squares) -> Reading {
        let Numbering::Pairs(order, _) = whole_board.numbering else { return whole_board };
        let note = Note::OrderIsGuessed {
            chosen_reading: whole_board.size_and_numbering(),
            other_order: order.other(),
        };
        Reading { note: self.known_pair_order(squares).is_none().then_some(note), ..whole_board }
    }

    /// Reads the squares as a whole board, with a queen on every line. Returns `None` if they do not form one, or if
    /// the user requires another size.
    pub(super) fn whole_board_reading(&self, squares: &Squares) -> Option<Reading> {
        let line_axis = squares.axis_covering_every_line()?;
        let size = Size::new(squares.pairs.len()).ok()?;
        if matches!(self.size_hint, SizeHint::Exactly(required_size) if required_size != size) {
            return None;
        }
        let evidence = BaseEvidence::of(squares.numbers(line_axis), size.into());
        let base = evidence.with_zero_forcing_base_zero().base(&self.conventions)?;
        // Plain pairs from 0 that fill the current board are taken as `(x, y)`, which is how the app writes them.
        let is_app_notation =
            squares.style == PairStyle::Bracketed && base == Base::Zero && size >= self.size_hint.size();
        let order = self.known_pair_order(squares).unwrap_or(if is_app_notation {
            PairOrder::Xy
        } else {
            squares.likely_order()
        });
        place_queens(
            squares,
            if squares.is_chess() { Numbering::Chess } else { Numbering::Pairs(order, base) },
            size,
        )
        .ok()
    }

    /// The numbering of unbracketed pairs. It is an error unless their words, their values or the user's settings
    /// determine it.
    fn unbracketed_numbering(
        &self,
        squares: &Squares,
        candidate: &BoardCandidate,
    ) -> Result<Numbering, ReadError> {
        let numbers = squares.pairs.iter().flat_map(|pair| pair.numbers);
        let base = BaseEvidence::of(numbers, self.size_hint.size().into())
            .with_zero_forcing_base_zero()
            .base(&self.conventions);
        let first_pair_excerpt = || excerpt(squares.pairs[0].text);
        let order = self.known_pair_order(squares).ok_or_else(|| {
            ReadErrorCause::AmbiguousPairOrder(first_pair_excerpt()).at_line(candidate.line_number)
        })?;
        let base = base.ok_or_else(|| {
            ReadErrorCause::AmbiguousBase(first_pair_excerpt()).at_line(candidate.line_number)
        })?;
        Ok(Numbering::Pairs(order, base))
    }
}

fn place_queens(squares: &Squares, numbering: Numbering, size: Size) -> Result<Reading, ReadError> {
    let queens =
        squares.pairs.iter().map(|pair| square_of(pair, numbering, size)).collect::<Result<_, _>>()?;
    Ok(Reading {
        board: Board { queens, ..Board::empty(size) },
        description: numbering.to_message(),
        note: None,
        numbering,
    })
}
