//! The rules for a local search's first board.

use std::fmt;

use crate::puzzle::{Notation, Puzzle, Scan, Size, Square};

/// Why queens cannot start a local search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StartError {
    /// A queen lies outside a board of this size.
    OffBoard(Square, Size),
    /// A queen is on a blocked square.
    Blocked(Square),
    /// Two queens, or a queen and a given, share a line of this scan.
    SharedLine(Square, Square, Scan),
}

/// The queens that are not givens, in line order.
pub(super) fn checked(queens: &[Square], puzzle: &Puzzle, scan: Scan) -> Result<Vec<Square>, StartError> {
    if let Some(&queen) = queens.iter().find(|&&queen| !puzzle.size().contains(queen)) {
        return Err(StartError::OffBoard(queen, puzzle.size()));
    } else if let Some(&queen) = queens.iter().find(|&&queen| puzzle.blocked().contains(queen)) {
        return Err(StartError::Blocked(queen));
    }
    let mut all: Vec<Square> = queens.iter().copied().chain(puzzle.givens().iter()).collect();
    all.sort_by_key(|&queen| (scan.line_of(queen), queen));
    all.dedup();
    if let Some(pair) = all.windows(2).find(|pair| scan.line_of(pair[0]) == scan.line_of(pair[1])) {
        return Err(StartError::SharedLine(pair[0], pair[1], scan));
    }
    all.retain(|&queen| !puzzle.givens().contains(queen));
    Ok(all)
}

impl StartError {
    pub(crate) fn describe(self, notation: Notation, size: Size) -> String {
        let name = |square| notation.square(square, size);
        match self {
            Self::OffBoard(square, size) => format!("{square} is off the {size} board"),
            Self::Blocked(square) => format!("{} is blocked, so no queen can start there", name(square)),
            Self::SharedLine(first, second, scan) => format!(
                "{} and {} share a {noun}, and this search keeps one queen in each {noun}",
                name(first),
                name(second),
                noun = scan.noun()
            ),
        }
    }
}

impl fmt::Display for StartError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.describe(Notation::Xy, Size::MAX))
    }
}

impl std::error::Error for StartError {}
