//! What the one board of a text means, and what else it could mean.

use super::{
    Base, Conventions, PairOrder, ReadError, SizeHint, check_length,
    find::List,
    find::{Find, Form},
    grid::Grid,
    numbering::Numbering,
    sole::sole_board,
    squares::{Squares, Style},
    text::plain,
};
use crate::{
    puzzle::{Board, Notation, Puzzle, Scan, Size, SquareSet},
    words::{Named, excerpt},
};

#[derive(Clone, Debug)]
pub(crate) struct Reader {
    pub hint: SizeHint,
    pub scan: Scan,
    pub conventions: Conventions,
}

/// One way to understand a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reading {
    pub board: Board,
    /// `(row, column) from 1`.
    pub how: String,
    /// What the user may not expect, with the flags that change it.
    pub note: Option<String>,
    numbering: Numbering,
}

impl Reading {
    /// The puzzle, if the board keeps the rules. A fault names squares as the text did.
    pub(crate) fn puzzle(&self) -> Result<Puzzle, ReadError> {
        self.board.puzzle().map_err(|error| {
            let cause = error.describe(|square| self.numbering.name(square, self.board.size));
            ReadError::new(self.note.iter().fold(cause, |cause, note| format!("{cause} ({note})")))
        })
    }
}

impl Reader {
    pub(crate) fn read(&self, text: &str) -> Result<Reading, ReadError> {
        self.interpret(&self.find(text)?)
    }

    /// Every different board that the text could mean. The first is the one to show to a user of this notation.
    pub(crate) fn readings(&self, text: &str, notation: Notation) -> Result<Vec<Reading>, ReadError> {
        let find = self.find(text)?;
        let with = |conventions| Self { conventions, ..self.clone() };
        let numbered = |pair_order, base| with(Conventions { pair_order, base, ..Conventions::default() });
        let mut readers = vec![self.clone()];
        match &find.form {
            Form::Squares(squares) => {
                if notation == Notation::RowColumn && squares.style == Style::Plain {
                    readers.insert(0, numbered(Some(PairOrder::RowColumn), Some(Base::One)));
                }
                let whole = squares.line_place().and_then(|_| Size::new(squares.pairs.len()).ok());
                let hint = whole.map_or(self.hint, SizeHint::Exactly);
                for order in [PairOrder::RowColumn, PairOrder::Xy] {
                    readers.extend(
                        [Base::One, Base::Zero]
                            .map(|base| Self { hint, ..numbered(Some(order), Some(base)) }),
                    );
                }
            }
            Form::List(list) => {
                let base = Some(self.base_of(list));
                let other_base = numbered(None, Base::ALL.iter().copied().find(|&other| Some(other) != base));
                readers.extend(
                    Scan::ALL.iter().map(|&scan| Self { scan, ..numbered(None, base) }).chain([other_base]),
                );
            }
            Form::Grid(grid) => {
                let marks: Vec<String> = grid.unusual_marks().map(str::to_owned).collect();
                for mark in marks {
                    readers.push(with(Conventions { queen: Some(mark.clone()), ..Conventions::default() }));
                    readers.push(with(Conventions { block: Some(mark), ..Conventions::default() }));
                }
            }
            Form::Flaw(_) | Form::Prose(_) => {}
        }
        let mut readings: Vec<Reading> = Vec::new();
        for reading in readers.iter().filter_map(|reader| reader.interpret(&find).ok()) {
            if readings.iter().all(|other| other.board != reading.board) {
                readings.push(reading);
            }
        }
        if readings.is_empty() { self.interpret(&find).map(|only| vec![only]) } else { Ok(readings) }
    }

    fn size(&self) -> Size {
        let (SizeHint::Exactly(size) | SizeHint::Otherwise(size)) = self.hint;
        size
    }

    fn find(&self, text: &str) -> Result<Find, ReadError> {
        check_length(text)?;
        sole_board(&plain(text), self.size())
    }

    fn interpret(&self, find: &Find) -> Result<Reading, ReadError> {
        let reading = match &find.form {
            Form::Grid(grid) => self.grid(grid, find.line),
            Form::List(list) => self.list(list, find.line),
            Form::Squares(squares) => self.squares(squares, find.line),
            Form::Flaw(_) | Form::Prose(_) => Err(ReadError::at(find.line, "this is no board")),
        }?;
        match (self.hint, reading.board.size) {
            (SizeHint::Exactly(given), size) if given != size => {
                Err(ReadError::new(format!("the position is {size}, but the size given is {}", given.get())))
            }
            _ => Ok(reading),
        }
    }

    fn grid(&self, grid: &Grid, line: usize) -> Result<Reading, ReadError> {
        let (board, note) = grid.position(&self.conventions).map_err(|cause| ReadError::at(line, cause))?;
        let role = |mark| match grid.squares_of(|symbol| symbol == mark)[0] {
            square if board.queens.contains(square) => Some(format!("“{}” for a queen", excerpt(mark))),
            square if board.blocked.contains(square) => Some(format!("“{}” for a block", excerpt(mark))),
            _ => None,
        };
        let how = grid
            .unusual_marks()
            .filter_map(role)
            .fold("a grid".to_owned(), |how, role| format!("{how}, {role}"));
        Ok(Reading { board, how, note, numbering: Numbering::USUAL })
    }

    /// From 0 if it has a 0 or is unfinished, unless its last index shows otherwise.
    fn base_of(&self, List { indices, .. }: &List) -> Base {
        let zeros = indices.iter().filter(|&&index| index == Some(0)).count();
        let has_last = indices.contains(&Some(indices.len() as i32));
        let is_from_one = if has_last { zeros != 1 } else { zeros == 0 && !indices.contains(&None) };
        self.conventions.base.unwrap_or(if is_from_one { Base::One } else { Base::Zero })
    }

    fn list(&self, list: &List, line: usize) -> Result<Reading, ReadError> {
        let size = Size::new(list.indices.len()).map_err(|error| ReadError::at(line, error))?;
        let (base, mut queens) = (self.base_of(list), SquareSet::default());
        for (&index, at) in list.indices.iter().zip(0..) {
            let last = i32::from(size.get()) - 1 + base as i32;
            match index {
                Some(index) if index > last => {
                    let range = format!("a list of {} from {} goes up to {last}", size.get(), base.name());
                    return Err(ReadError::at(line, format!("number {} is {index}, but {range}", at + 1)));
                }
                Some(index) if index >= base as i32 => {
                    queens.set(self.scan.square(at, (index - base as i32) as u8), true)
                }
                _ => {}
            }
        }
        let zeros = list.indices.iter().filter(|&&index| index == Some(0)).count();
        let note = match (base, zeros) {
            _ if self.conventions.base.is_some() || queens.is_empty() => None,
            (Base::Zero, 0) => Some("the list is read as counting from 0; --base 1 counts from 1"),
            (Base::Zero, 2..) => Some("with --base 1, a 0 in the list means no queen"),
            (Base::One, 1..) => Some("the list is read as counting from 1, with 0 for no queen"),
            _ => None,
        };
        let other = if self.scan == Scan::Rows { Scan::Columns } else { Scan::Rows };
        let how = format!("a {} for each {}, from {}", other.noun(), self.scan.noun(), base.name());
        let board = Board { queens, ..Board::empty(size) };
        Ok(Reading { board, how, note: note.map(str::to_owned), numbering: Numbering::USUAL })
    }

    fn squares(&self, squares: &Squares, line: usize) -> Result<Reading, ReadError> {
        let read = |numbering: Numbering, size| -> Result<Reading, ReadError> {
            let queens =
                squares.pairs.iter().map(|pair| numbering.square(pair, size)).collect::<Result<_, _>>()?;
            Ok(Reading {
                board: Board { queens, ..Board::empty(size) },
                how: numbering.phrase(),
                note: None,
                numbering,
            })
        };
        let named_order = match squares.style {
            Style::Record { side } => {
                return read(Numbering::USUAL, Size::new(side).map_err(|error| ReadError::at(line, error))?);
            }
            Style::Loose(order) => order,
            _ => None,
        };
        let whole = self
            .whole_numbering(squares, named_order)
            .and_then(|(numbering, size)| read(numbering, size).ok());
        let as_documented = match squares.style {
            Style::Chess => read(Numbering::Chess, self.size()),
            Style::Loose(_) | Style::Named if whole.is_some() => Err(ReadError::new("")),
            Style::Loose(_) => read(self.partial_numbering(squares, named_order, line)?, self.size()),
            _ => read(self.conventions.numbering(), self.size()),
        };
        Ok(match (as_documented, whole) {
            (Ok(reading), Some(whole))
                if whole.board.size != reading.board.size && whole.board.puzzle().is_ok() =>
            {
                let note = format!(
                    "this is read as {} on {}, but it looks like a whole {} solution; for that, add {}",
                    reading.how,
                    reading.board.size,
                    whole.board.size,
                    flags_for(&whole)
                );
                Reading { note: Some(note), ..reading }
            }
            (Ok(reading), _) => reading,
            (Err(_), Some(whole)) => {
                let is_ordered = named_order.or(self.conventions.pair_order).is_some() || squares.is_chess();
                let other = if matches!(whole.numbering, Numbering::Pairs(PairOrder::Xy, _)) {
                    "row-column"
                } else {
                    "xy"
                };
                let note = format!(
                    "this is read as a whole {} board, {}; --pair-order {other} swaps the two",
                    whole.board.size, whole.how
                );
                Reading { note: (!is_ordered).then_some(note), ..whole }
            }
            (Err(error), None) => return Err(error),
        })
    }

    /// The numbering and the size under which these squares fill a board, if they do and that size is allowed.
    fn whole_numbering(
        &self,
        squares: &Squares,
        named_order: Option<PairOrder>,
    ) -> Option<(Numbering, Size)> {
        let (place, size) = (squares.line_place()?, Size::new(squares.pairs.len()).ok()?);
        let base = self.conventions.base.unwrap_or(if squares.numbers(place).any(|number| number == 0) {
            Base::Zero
        } else {
            Base::One
        });
        // Programs go row by row, so the number that counts up is the row.
        let is_row_first =
            place == 0 && (squares.style != Style::Plain || base == Base::One || size < self.size());
        let order = named_order.or(self.conventions.pair_order).unwrap_or(if is_row_first {
            PairOrder::RowColumn
        } else {
            PairOrder::Xy
        });
        let numbering = if squares.is_chess() { Numbering::Chess } else { Numbering::Pairs(order, base) };
        (self.hint == SizeHint::Exactly(size) || matches!(self.hint, SizeHint::Otherwise(_)))
            .then_some((numbering, size))
    }

    /// A few loose pairs are read only as far as their words, their numbers and the user say how.
    fn partial_numbering(
        &self,
        squares: &Squares,
        named_order: Option<PairOrder>,
        line: usize,
    ) -> Result<Numbering, ReadError> {
        let has = |wanted: u8| squares.pairs.iter().any(|pair| pair.numbers.contains(&wanted.into()));
        let shown_base = has(0).then_some(Base::Zero).or(has(self.size().get()).then_some(Base::One));
        let unknown = |what| {
            ReadError::at(
                line,
                format!("“{}” looks like a pair, but nothing says {what}", excerpt(&squares.label)),
            )
        };
        let order = named_order.or(self.conventions.pair_order).ok_or_else(|| {
            unknown("which number is the row; write (x, y), or add --pair-order xy or row-column")
        })?;
        let base = self
            .conventions
            .base
            .or(shown_base)
            .ok_or_else(|| unknown("whether it counts from 0 or 1; add --base 0 or --base 1"))?;
        Ok(Numbering::Pairs(order, base))
    }
}

fn flags_for(reading: &Reading) -> String {
    let mut flags = format!("-n {}", reading.board.size.get());
    if let Numbering::Pairs(order, base) = reading.numbering {
        flags += if base == Base::One { " --base 1" } else { "" };
        flags += if order == PairOrder::RowColumn { " --pair-order row-column" } else { "" };
    }
    flags
}
