//! Validates the initial board of a local search.

use crate::{
    puzzle::{Notation, Puzzle, PuzzleError, Scan, Size, Square},
    text::{Message, ToMessage, display_as_message, message},
};

/// Why a set of queens is not a valid initial board for a local search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StartError {
    /// A queen lies outside a board of this size.
    OffBoard(Square, Size),
    /// A queen is on a blocked square.
    Blocked(Square),
    /// Two queens, or a queen and a given, share a row or a column, whichever the scan uses.
    SharedLine(Square, Square, Scan),
}

/// Validates the queens of an initial board, and returns those that are not givens, in line order.
pub(super) fn validate(queens: &[Square], puzzle: &Puzzle, scan: Scan) -> Result<Vec<Square>, StartError> {
    if let Some(&queen) = queens.iter().find(|&&queen| !puzzle.size().contains(queen)) {
        return Err(StartError::OffBoard(queen, puzzle.size()));
    } else if let Some(&queen) = queens.iter().find(|&&queen| puzzle.blocked().contains(queen)) {
        return Err(StartError::Blocked(queen));
    }
    let mut all_queens: Vec<Square> = queens.iter().copied().chain(puzzle.givens().iter()).collect();
    all_queens.sort_unstable_by_key(|&queen| (scan.line_of(queen), queen));
    all_queens.dedup();
    if let Some(pair) = all_queens.windows(2).find(|pair| scan.line_of(pair[0]) == scan.line_of(pair[1])) {
        return Err(StartError::SharedLine(pair[0], pair[1], scan));
    }
    all_queens.retain(|&queen| !puzzle.givens().contains(queen));
    Ok(all_queens)
}

impl StartError {
    /// The error's message, with its squares written in `notation`.
    pub(crate) fn in_notation(self, notation: Notation, size: Size) -> Message {
        let square_name = |square| notation.square(square, size);
        match self {
            Self::OffBoard(square, size) => PuzzleError::OffBoard(square, size).to_message(),
            Self::Blocked(square) => message!("start-on-blocked-square", square = square_name(square)),
            Self::SharedLine(first, second, scan) => {
                message!("start-shares-line", scan, first = square_name(first), second = square_name(second))
            }
        }
    }
}

impl ToMessage for StartError {
    fn to_message(&self) -> Message {
        self.in_notation(Notation::Xy, Size::MAX)
    }
}

display_as_message!(StartError);

impl std::error::Error for StartError {}
