use super::{Puzzle, PuzzleError, Size, SquareSet};

/// Queens and blocks as someone has set them out. Unlike a [`Puzzle`], it may break the rules.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub size: Size,
    pub queens: SquareSet,
    pub blocked: SquareSet,
}

impl Board {
    pub fn empty(size: Size) -> Self {
        Self { size, queens: SquareSet::default(), blocked: SquareSet::default() }
    }

    pub fn puzzle(&self) -> Result<Puzzle, PuzzleError> {
        Puzzle::new(self.size, self.queens.iter(), self.blocked.iter())
    }
}

impl From<&Puzzle> for Board {
    fn from(puzzle: &Puzzle) -> Self {
        Self { size: puzzle.size(), queens: puzzle.givens().clone(), blocked: puzzle.blocked().clone() }
    }
}
