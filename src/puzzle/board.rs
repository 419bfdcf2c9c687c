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

    /// The puzzle whose givens are this board's queens, or the rule that the board breaks.
    pub(crate) fn puzzle(&self) -> Result<Puzzle, PuzzleError> {
        Puzzle::new(self.size, self.queens.iter(), self.blocked.iter())
    }

    /// The same board at another size, without the queens and blocked squares that no longer fit.
    #[cfg_attr(not(feature = "app"), allow(dead_code, reason = "only the app calls it"))]
    pub(crate) fn resized(&self, size: Size) -> Self {
        Self { size, queens: self.queens.within(size), blocked: self.blocked.within(size) }
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.queens.len() == usize::from(self.size) && self.puzzle().is_ok()
    }

    fn has_no_free_square(&self) -> bool {
        let attacked_squares = SquareSet::attacked_by(self.queens.iter(), self.size);
        self.size.squares().all(|square| {
            [&attacked_squares, &self.queens, &self.blocked].iter().any(|set| set.contains(square))
        })
    }

    /// A sentence that says whether the board is solved, what is wrong with it, or how many queens remain to be placed.
    pub(crate) fn sentence(&self) -> Message {
        let placed_count = self.queens.len();
        let remaining_count = usize::from(self.size).saturating_sub(placed_count);
        match self.puzzle() {
            Err(error) => message!("sentence", phrase = error.message_for_size(self.size)),
            _ if remaining_count == 0 => message!("board-is-solved"),
            _ if placed_count == 0 => message!("board-is-empty"),
            _ if self.has_no_free_square() => message!("board-has-no-free-square", placed = placed_count),
            _ => message!("board-is-unfinished", placed = placed_count, remaining = remaining_count),
        }
    }
}

impl From<&Puzzle> for Board {
    fn from(puzzle: &Puzzle) -> Self {
        Self { size: puzzle.size(), queens: puzzle.givens().clone(), blocked: puzzle.blocked().clone() }
    }
}
