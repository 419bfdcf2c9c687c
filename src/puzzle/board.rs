use super::{Puzzle, PuzzleError, Size, SquareSet};
use crate::text::{Message, message};

/// Queens and blocked squares as the user placed them. Unlike a [`Puzzle`], it may break the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    pub size: Size,
    pub queens: SquareSet,
    pub blocked: SquareSet,
}

impl Board {
    pub(crate) fn empty(size: Size) -> Self {
        Self { size, queens: SquareSet::default(), blocked: SquareSet::default() }
    }

    pub(crate) fn puzzle(&self) -> Result<Puzzle, PuzzleError> {
        Puzzle::new(self.size, self.queens.iter(), self.blocked.iter())
    }

    /// The same board at another size, without the queens and blocks that no longer fit.
    #[cfg_attr(not(feature = "app"), allow(dead_code, reason = "only the app calls it"))]
    pub(crate) fn resized(&self, size: Size) -> Self {
        Self { size, queens: self.queens.within(size), blocked: self.blocked.within(size) }
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.queens.len() == usize::from(self.size) && self.puzzle().is_ok()
    }

    fn has_no_free_square(&self) -> bool {
        let attacked = SquareSet::attacked_by(self.queens.iter(), self.size);
        self.size
            .squares()
            .all(|square| [&attacked, &self.queens, &self.blocked].iter().any(|set| set.contains(square)))
    }

    /// A sentence that says whether the board is solved, what is wrong with it, or how many queens remain to be placed.
    pub(crate) fn sentence(&self) -> Message {
        let placed = self.queens.len();
        let remaining = usize::from(self.size).saturating_sub(placed);
        match self.puzzle() {
            Err(error) => message!("sentence", phrase = error.message_for_size(self.size)),
            _ if remaining == 0 => message!("board-is-solved"),
            _ if placed == 0 => message!("board-is-empty"),
            _ if self.has_no_free_square() => message!("board-has-no-free-square", placed),
            _ => message!("board-is-unfinished", placed, remaining),
        }
    }
}

impl From<&Puzzle> for Board {
    fn from(puzzle: &Puzzle) -> Self {
        Self { size: puzzle.size(), queens: puzzle.givens().clone(), blocked: puzzle.blocked().clone() }
    }
}
