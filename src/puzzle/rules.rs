//! A valid puzzle, and the errors that make one invalid.

use super::{Along, Scan, Size, Square, SquareSet};
use crate::text::{Argument, Message, ToMessage, display_as_message, message};

/// A board to fill: its size, the queens that are fixed on it, and the squares that may not be used.
///
/// ```
/// use queens::puzzle::{Puzzle, Size, Square};
///
/// // . Q . .
/// // . . . .
/// // . . . .
/// // . . . #
/// let puzzle = Puzzle::new(Size::new(4)?, [Square::new(1, 0)], [Square::new(3, 3)])?;
/// assert!(puzzle.givens().contains(Square::new(1, 0)));
/// assert!(Puzzle::new(Size::new(4)?, [Square::new(0, 0), Square::new(2, 2)], []).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Puzzle {
    size: Size,
    givens: SquareSet,
    blocked: SquareSet,
}

impl Puzzle {
    /// A board with nothing on it.
    pub fn empty(size: Size) -> Self {
        Self { size, ..Self::default() }
    }

    /// A board with givens and blocked squares. It fails in the cases that [`PuzzleError`] lists.
    pub fn new(
        size: Size,
        givens: impl IntoIterator<Item = Square>,
        blocked: impl IntoIterator<Item = Square>,
    ) -> Result<Self, PuzzleError> {
        let check_on_board = |square| {
            if size.contains(square) { Ok(square) } else { Err(PuzzleError::OffBoard(square, size)) }
        };
        let givens: SquareSet = givens.into_iter().map(check_on_board).collect::<Result<_, _>>()?;
        let blocked: SquareSet = blocked.into_iter().map(check_on_board).collect::<Result<_, _>>()?;
        if let Some(square) = givens.iter().find(|&square| blocked.contains(square)) {
            return Err(PuzzleError::BlockedGiven(square));
        }
        if let Some((first, second, along)) = clashes(&givens.iter().collect::<Vec<_>>()).next() {
            return Err(PuzzleError::Clash(first, second, along));
        }
        Ok(Self { size, givens, blocked })
    }

    /// The length of the board's side.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The queens that the user fixed.
    pub fn givens(&self) -> &SquareSet {
        &self.givens
    }

    pub(crate) fn givens_in_line_order(&self, scan: Scan) -> Vec<Square> {
        let mut givens: Vec<Square> = self.givens.iter().collect();
        givens.sort_unstable_by_key(|&given| scan.line_of(given));
        givens
    }

    /// The squares on which no queen may be placed.
    pub fn blocked(&self) -> &SquareSet {
        &self.blocked
    }

    /// Whether there is neither a given nor a blocked square.
    pub fn is_empty(&self) -> bool {
        self.givens.is_empty() && self.blocked.is_empty()
    }

    /// Whether `queens` include all the givens and avoid the blocked squares. Attacks between them are not checked.
    pub fn admits(&self, queens: &[Square]) -> bool {
        queens.iter().all(|&queen| !self.blocked.contains(queen))
            && queens.iter().filter(|&&queen| self.givens.contains(queen)).count() == self.givens.len()
    }
}

/// Every pair of these queens that attack each other, with the row, column or diagonal that they share.
pub fn clashes(queens: &[Square]) -> impl Iterator<Item = (Square, Square, Along)> + '_ {
    queens.iter().enumerate().flat_map(move |(index, &second)| {
        queens[..index].iter().filter_map(move |&first| Some((first, second, first.attacks(second)?)))
    })
}

/// Why squares do not make a [`Puzzle`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PuzzleError {
    /// A square lies outside a board of this size.
    OffBoard(Square, Size),
    /// Two givens attack each other along a row, column or diagonal.
    Clash(Square, Square, Along),
    /// A square is both given and blocked.
    BlockedGiven(Square),
}

impl PuzzleError {
    /// The message, with its squares in the user's notation.
    pub(crate) fn message_for_size(self, size: Size) -> Message {
        self.message_with_square_names(|square| square.to_coordinate(size))
    }

    /// The message, with its squares written by `name_of`.
    pub(crate) fn message_with_square_names<T: Into<Argument>>(
        self,
        name_of: impl Fn(Square) -> T,
    ) -> Message {
        let name_argument = |square| -> Argument { name_of(square).into() };
        match self {
            Self::OffBoard(square, size) => message!("square-off-board", size, square = square.to_string()),
            Self::Clash(first, second, along) => {
                message!(
                    "queens-attack-each-other",
                    along,
                    first = name_argument(first),
                    second = name_argument(second)
                )
            }
            Self::BlockedGiven(square) => message!("given-is-blocked", square = name_argument(square)),
        }
    }
}

/// The message writes squares as `(x, y)`.
impl ToMessage for PuzzleError {
    fn to_message(&self) -> Message {
        self.message_with_square_names(|square| square.to_string())
    }
}

display_as_message!(PuzzleError);

impl std::error::Error for PuzzleError {}
