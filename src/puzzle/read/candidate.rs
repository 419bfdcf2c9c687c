//! The result types of the `find_*` modules.

use super::{Cause, Confidence, ShapeError, grid::Grid, squares::Squares};
use crate::puzzle::{Size, Square};

/// Text that looks like a board or a part of one, before its numbering and symbols are interpreted.
pub(crate) struct BoardCandidate<'a> {
    /// The line of the text on which the board starts, from 1.
    pub line_number: usize,
    /// The slice of the source that holds the board, without any title or label.
    pub text: &'a str,
    pub form: Form<'a>,
    pub confidence: Confidence,
}

pub(crate) enum Form<'a> {
    Grid(Grid<'a>),
    List(List),
    Squares(Squares<'a>),
    /// Rows that are clearly meant as a board, but do not form a square.
    Misshapen(ShapeError),
    /// Something like a board, with the reason why it was not read as one.
    Unreadable(Cause),
}

pub(crate) struct List {
    /// The index of the queen in each line of the board, or `None` for a line without one.
    pub indices: Vec<Option<i32>>,
    /// Whether the list is digits without separators, such as `2413`.
    pub is_digit_string: bool,
}

impl List {
    pub(super) fn zero_count(&self) -> usize {
        self.indices.iter().filter(|&&index| index == Some(0)).count()
    }
}

/// The ways to write a board. A program prints all of its boards in just one of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum BoardFormat {
    Digits,
    List,
    Pairs,
    Chess,
    Grid,
}

impl BoardFormat {
    pub(crate) const ALL: [Self; 5] = [Self::Digits, Self::List, Self::Pairs, Self::Chess, Self::Grid];
}

impl<'a> BoardCandidate<'a> {
    pub(super) fn full_board(line_number: usize, text: &'a str, form: Form<'a>) -> Self {
        Self { line_number, text, form, confidence: Confidence::FullBoard }
    }

    /// The 1 × 1 board with its queen.
    pub(crate) fn of_size_one(line_number: usize, text: &'a str) -> Self {
        let form = Form::Grid(Grid::of_queens(Size::MIN, vec![Square::new(0, 0)]));
        Self { line_number, text, form, confidence: Confidence::Weak }
    }

    pub(crate) fn board_format(&self) -> Option<BoardFormat> {
        match &self.form {
            Form::Grid(_) | Form::Misshapen(_) => Some(BoardFormat::Grid),
            Form::List(list) => {
                Some(if list.is_digit_string { BoardFormat::Digits } else { BoardFormat::List })
            }
            Form::Squares(squares) => {
                Some(if squares.is_chess() { BoardFormat::Chess } else { BoardFormat::Pairs })
            }
            Form::Unreadable(_) => None,
        }
    }
}

/// What a `find_*` function recognised at the start of the remaining pieces.
pub(super) struct ScanResult<'a> {
    pub candidates: Vec<BoardCandidate<'a>>,
    /// The number of pieces that the match consumed.
    pub pieces_consumed: usize,
}

impl<'a> ScanResult<'a> {
    pub(super) fn one(candidate: BoardCandidate<'a>, pieces_consumed: usize) -> Self {
        Self { candidates: vec![candidate], pieces_consumed }
    }
}
