//! What the `find_*` modules return when they recognise a board in a text.

use super::{Confidence, ReadErrorCause, ShapeError, grid::Grid, squares::Squares};
use crate::puzzle::{Size, Square};

/// Text that looks like a board or a part of one, before its numbering and symbols are interpreted.
pub(crate) struct BoardCandidate<'a> {
    /// The line of the text on which the board starts, from 1.
    pub line_number: usize,
    /// The slice of the source that holds the board, without any title or label.
    pub text: &'a str,
    pub form: BoardForm<'a>,
    pub confidence: Confidence,
}

/// The contents of a candidate, by the way in which it is written.
pub(crate) enum BoardForm<'a> {
    Grid(Grid<'a>),
    List(IndexList),
    /// The queens' squares, as pairs of numbers or in chess notation.
    Squares(Squares<'a>),
    /// Rows that are clearly meant as a board, but do not form a square.
    Misshapen(ShapeError),
    /// Text that resembles a board, with the reason why it could not be read as one.
    Unreadable(ReadErrorCause),
}

/// A board written as one number for each row or column, such as `[1, 3, 0, 2]`.
pub(crate) struct IndexList {
    /// The index of the queen in each row or column, or `None` where there is no queen.
    pub indices: Vec<Option<i32>>,
    /// Whether the list is digits without separators, such as `2413`.
    pub is_digit_string: bool,
}

impl IndexList {
    pub(super) fn zero_count(&self) -> usize {
        self.indices.iter().filter(|&&index| index == Some(0)).count()
    }
}

/// The ways to write a board. A program prints all of its boards in just one of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum BoardFormat {
    /// `2413`
    Digits,
    /// `[1, 3, 0, 2]`
    List,
    /// `(0, 1) (1, 3) (2, 0) (3, 2)`
    Pairs,
    /// `a2 b4 c1 d3`
    Chess,
    /// A drawing, with a symbol for each square.
    Grid,
}

impl BoardFormat {
    pub(crate) const ALL: [Self; 5] = [Self::Digits, Self::List, Self::Pairs, Self::Chess, Self::Grid];
}

impl<'a> BoardCandidate<'a> {
    /// A candidate with the highest confidence: a drawn grid, or a queen on every row or column.
    pub(super) fn with_full_board_confidence(line_number: usize, text: &'a str, form: BoardForm<'a>) -> Self {
        Self { line_number, text, form, confidence: Confidence::FullBoard }
    }

    /// The 1 × 1 board with its queen.
    pub(crate) fn of_size_one(line_number: usize, text: &'a str) -> Self {
        let form = BoardForm::Grid(Grid::of_queens(Size::MIN, vec![Square::new(0, 0)]));
        Self { line_number, text, form, confidence: Confidence::Weak }
    }

    pub(crate) fn board_format(&self) -> Option<BoardFormat> {
        match &self.form {
            BoardForm::Grid(_) | BoardForm::Misshapen(_) => Some(BoardFormat::Grid),
            BoardForm::List(list) => {
                Some(if list.is_digit_string { BoardFormat::Digits } else { BoardFormat::List })
            }
            BoardForm::Squares(squares) => {
                Some(if squares.is_chess() { BoardFormat::Chess } else { BoardFormat::Pairs })
            }
            BoardForm::Unreadable(_) => None,
        }
    }
}

/// What a `find_*` function recognised at the start of the remaining pieces. A piece is a part of the text, which
/// is cut at its innermost brackets and its line ends.
pub(super) struct FormMatch<'a> {
    pub candidates: Vec<BoardCandidate<'a>>,
    /// The number of pieces that the match consumed.
    pub pieces_consumed: usize,
}

impl<'a> FormMatch<'a> {
    pub(super) fn one(candidate: BoardCandidate<'a>, pieces_consumed: usize) -> Self {
        Self { candidates: vec![candidate], pieces_consumed }
    }
}
