//! All the boards that a solver printed, under the one reading that fits them best.

use std::collections::HashMap;

use super::{
    Base, Conventions, PairOrder, ReadError, counts,
    find::{Find, Form, Kind, Selection},
    numbering::{Numbering, square_at},
    scan::Scanner,
    squares::Style,
    strength::Strength,
    text::plain,
};
use crate::puzzle::{Puzzle, Size, Square, Symmetry, clashes};

/// A board's numbers before it is known how they count. It is small, since a file may hold millions.
pub(super) struct Written {
    line: u32,
    kind: Kind,
    strength: Strength,
    /// The size that the board gives itself, or 0.
    side: u8,
    frame: Frame,
    numbers: Box<[[i8; 2]]>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Frame {
    Known(Numbering),
    /// Each queen's line from 0, and its index as written.
    List,
    /// The order, if the text or the user says it, and otherwise the likelier one.
    Pairs {
        order: PairOrder,
        is_certain: bool,
    },
}

impl Written {
    pub(crate) fn of(find: &Find) -> Option<Self> {
        Self::under(find, &Conventions::default())
    }

    fn under(find: &Find, conventions: &Conventions) -> Option<Self> {
        let (side, frame, numbers): (usize, _, Vec<[i32; 2]>) = match &find.form {
            Form::Grid(grid) => {
                let queens =
                    grid.answer(conventions).into_iter().map(|queen| [queen.x().into(), queen.y().into()]);
                (grid.side(), Frame::Known(Numbering::USUAL), queens.collect())
            }
            Form::List(list) => {
                let queens = list.indices.iter().zip(0..).filter_map(|(&index, line)| Some([line, index?]));
                (list.indices.len(), Frame::List, queens.collect())
            }
            Form::Squares(squares) => {
                let side = || squares.line_place().map_or(0, |_| squares.pairs.len());
                let (side, frame) = match (squares.style, conventions.pair_order) {
                    (Style::Record { side }, _) => (side, Frame::Known(Numbering::USUAL)),
                    (Style::Chess, _) => (side(), Frame::Known(Numbering::Chess)),
                    (Style::Loose(Some(order)), _) | (_, Some(order)) => {
                        (side(), Frame::Pairs { order, is_certain: true })
                    }
                    _ if squares.line_place() == Some(0) => {
                        (side(), Frame::Pairs { order: PairOrder::RowColumn, is_certain: false })
                    }
                    _ => (side(), Frame::Pairs { order: PairOrder::Xy, is_certain: false }),
                };
                // A program that has not placed a row's queen may print it as (3, -1).
                (
                    side,
                    frame,
                    squares
                        .pairs
                        .iter()
                        .map(|pair| pair.numbers)
                        .filter(|pair| !pair.contains(&-1))
                        .collect(),
                )
            }
            Form::Flaw(_) | Form::Prose(_) => return None,
        };
        let numbers = numbers.iter().map(|pair| pair.map(|number| number.clamp(-99, 99) as i8)).collect();
        Some(Self {
            line: find.line as u32,
            kind: find.kind()?,
            strength: find.strength,
            side: side.min(99) as u8,
            frame,
            numbers,
        })
    }

    /// The base that its numbers show, by holding the first or the last of a board of this size.
    fn shown_base(&self, size: Size) -> Option<Base> {
        let places = match self.frame {
            Frame::Known(_) => return None,
            Frame::List => 1..,
            Frame::Pairs { .. } => 0..,
        };
        let has = |wanted: u8| self.numbers.iter().any(|pair| pair[places.clone()].contains(&(wanted as i8)));
        match (has(0), has(size.get())) {
            (true, false) => Some(Base::Zero),
            (false, true) => Some(Base::One),
            _ => None,
        }
    }

    /// Each queen's x and y. `open_order` is for the numbers that do not say which is the row.
    fn places(&self, size: Size, base: Base, open_order: PairOrder) -> impl Iterator<Item = [i32; 2]> {
        let (numbering, first_offset) = match self.frame {
            Frame::Known(numbering) => (numbering, 0),
            Frame::List => (Numbering::Pairs(open_order, base), base as i32),
            Frame::Pairs { order, is_certain } => {
                (Numbering::Pairs(if is_certain { order } else { open_order }, base), 0)
            }
        };
        self.numbers.iter().map(move |&[first, second]| {
            numbering.place([i32::from(first) + first_offset, second.into()], size)
        })
    }

    fn queens(&self, size: Size) -> Option<Vec<Square>> {
        let base = self.shown_base(size).unwrap_or(Base::Zero);
        self.places(size, base, PairOrder::RowColumn).map(|place| square_at(place, size)).collect()
    }

    /// Whether this is the same board in another form, as when a program prints a list and then draws it.
    pub(crate) fn restates(&self, other: &Self) -> bool {
        let is_comparable =
            self.kind != other.kind && self.side == other.side && self.numbers.len() == other.numbers.len();
        let Some(size) = Size::new(self.side.into()).ok().filter(|_| is_comparable) else { return false };
        let Some((own, others)) = self.queens(size).zip(other.queens(size)) else { return false };
        // The two may disagree on which number is the row, or on which end is the top.
        [Symmetry::Identity, Symmetry::MirrorFalling, Symmetry::MirrorDown]
            .into_iter()
            .any(|symmetry| own.iter().all(|&queen| others.contains(&symmetry.apply(queen, size))))
    }
}

pub(crate) struct Answers {
    pub size: Size,
    /// The number of solutions that the text states, if it has no boards.
    pub count: Option<u64>,
    boards: Vec<Written>,
    base: Base,
    open_order: PairOrder,
}

/// One board of a file, right or wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Answer {
    pub line: usize,
    /// The size of the file's boards, unless this one is plainly of another.
    pub size: Size,
    /// Row by row, without those that are off the board.
    pub queens: Vec<Square>,
    pub has_queen_off_board: bool,
    /// Tells apart the forms of one file: to list every solution and then draw it is to repeat none.
    pub(crate) form: u8,
}

impl Answers {
    /// Reads a solver's output. `size` is the size that was set, if one was.
    pub(crate) fn read(text: &str, size: Option<Size>, conventions: &Conventions) -> Result<Self, ReadError> {
        let text = plain(text);
        let mut boards = boards_in(&text, size, conventions)?;
        let is_count_possible = boards.iter().all(|board| {
            board.strength == Strength::Faint
                || board.kind == Kind::Digits && board.strength < Strength::Whole && size.is_none()
        });
        let is_one_square = size == Some(Size::MIN) && !boards.is_empty();
        let count = if is_count_possible && !is_one_square { counts::count_in(&text, size) } else { None };
        boards.retain(|board| {
            count.is_none()
                && (board.strength > Strength::Faint
                    || board.kind == Kind::Grid
                    || Some(board.side) == size.map(Size::get))
        });
        let size = match size {
            Some(size) => size,
            None if boards.is_empty() && matches!(text.trim(), "0" | "1") => {
                return Err(ReadError::new(format!(
                    "“{}” could be a count or a 1 × 1 board; give the size with -n",
                    text.trim()
                )));
            }
            None => commonest_size(&boards)?.or_else(|| counts::size_in(&text)).unwrap_or_default(),
        };
        let votes = |base| boards.iter().filter(|board| board.shown_base(size) == Some(base)).count();
        let base = conventions
            .base
            .unwrap_or_else(|| if votes(Base::One) > votes(Base::Zero) { Base::One } else { Base::Zero });
        let likely_order = |board: &Written| match board.frame {
            Frame::Pairs { order, is_certain: false } => Some(order),
            _ => None,
        };
        let open_order = boards.iter().find_map(likely_order).unwrap_or(PairOrder::RowColumn);
        Ok(Self { size, count, boards, base, open_order })
    }

    /// Swaps rows and columns where the text leaves that open, if more boards then keep this puzzle.
    pub(crate) fn fit_to(&mut self, puzzle: &Puzzle) {
        let admitted = |answers: &Self| answers.iter().filter(|answer| puzzle.admits(&answer.queens)).count();
        if !puzzle.is_empty() {
            let (order, before) = (self.open_order, admitted(self));
            self.open_order = if order == PairOrder::Xy { PairOrder::RowColumn } else { PairOrder::Xy };
            self.open_order = if admitted(self) > before { self.open_order } else { order };
        }
    }

    pub(crate) fn iter(&self) -> impl ExactSizeIterator<Item = Answer> + '_ {
        self.boards.iter().map(|board| {
            let own_size = Size::new(board.side.into()).ok().filter(|&own| own != self.size);
            // A list that stops short is an unfinished board, unless it is a smaller board's solution.
            let size = own_size
                .filter(|&own| own > self.size || board.kind == Kind::Grid || is_solution(board, own))
                .unwrap_or(self.size);
            let base =
                if size == self.size { self.base } else { board.shown_base(size).unwrap_or(self.base) };
            let mut queens: Vec<Square> = board
                .places(size, base, self.open_order)
                .filter_map(|place| square_at(place, size))
                .collect();
            let has_queen_off_board = queens.len() < board.numbers.len();
            queens.sort_unstable_by_key(|queen| (queen.y(), queen.x()));
            queens.dedup();
            Answer { line: board.line as usize, size, queens, has_queen_off_board, form: board.kind as u8 }
        })
    }
}

fn boards_in(text: &str, size: Option<Size>, conventions: &Conventions) -> Result<Vec<Written>, ReadError> {
    let (mut boards, mut selection, mut kinds_of_last) =
        (Vec::<Written>::new(), Selection::default(), Vec::new());
    for find in Scanner::new(text) {
        if let Form::Flaw(error) = find.form {
            return Err(error);
        }
        let is_other_number =
            |board: &Written| board.kind == Kind::Digits && size.is_some_and(|size| size.get() != board.side);
        let Some(mut board) = Written::under(&find, conventions).filter(|board| !is_other_number(board))
        else {
            continue;
        };
        // Three numbers could be anything, but straight after a list of four they are one that stops short.
        let follows_list_of_four =
            |last: &Written| (last.kind, last.side, last.line + 1) == (Kind::List, 4, board.line);
        if (board.kind, board.side) == (Kind::List, 3) && boards.last().is_some_and(follows_list_of_four) {
            board.strength = Strength::Part;
        }
        selection.note(board.kind, board.strength);
        match boards.last_mut() {
            // A board comes once in each form, so the next of the same form is another, even if it is a mirror image.
            Some(last) if !kinds_of_last.contains(&board.kind) && last.restates(&board) => {
                kinds_of_last.push(board.kind);
                // A drawing leaves no doubt of which number is the row.
                if board.kind == Kind::Grid {
                    *last = board;
                }
            }
            _ if selection.keeps(board.kind, board.strength) || board.strength == Strength::Part => {
                kinds_of_last = vec![board.kind];
                boards.push(board);
            }
            _ => {}
        }
    }
    boards.retain(|board| selection.keeps(board.kind, board.strength));
    Ok(boards)
}

fn is_solution(board: &Written, size: Size) -> bool {
    board
        .queens(size)
        .is_some_and(|queens| queens.len() == usize::from(size) && clashes(&queens).next().is_none())
}

fn commonest_size(boards: &[Written]) -> Result<Option<Size>, ReadError> {
    let size_of = |board: &Written| {
        Size::new(board.side.into())
            .ok()
            .filter(|_| board.strength == Strength::Whole || board.kind == Kind::Grid)
    };
    let mut tally: HashMap<Size, usize> = HashMap::new();
    boards.iter().filter_map(size_of).for_each(|size| *tally.entry(size).or_default() += 1);
    let Some((size, _)) = tally.into_iter().max_by_key(|&(size, count)| (count, size)) else {
        return Ok(None);
    };
    match boards.iter().find_map(|board| {
        Some((board.line, size_of(board).filter(|&other| other != size && is_solution(board, other))?))
    }) {
        Some((line, other)) => Err(ReadError::at(
            line as usize,
            format!("this board is {other} and others are {size}; give the size with -n"),
        )),
        None => Ok(Some(size)),
    }
}
