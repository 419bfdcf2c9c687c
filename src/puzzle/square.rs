//! Board sizes, squares, and the choice of rows or columns as a search's lines.

use std::{fmt, ops::Range, str::FromStr};

use strum::{IntoStaticStr, VariantArray};

use crate::text::{Message, ToMessage, display_as_message, excerpt, message};

/// The side of the largest board, [`Size::MAX`], for comparing with lengths.
pub(crate) const MAX_SIDE: usize = Size::MAX.0 as usize;

/// The length of a board's side, from 1 to 64.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Size(u8);

impl Size {
    /// The smallest board.
    pub const MIN: Self = Self(1);
    /// The largest board. A `u64` has one bit for each square of its row or column.
    pub const MAX: Self = Self(64);

    /// The size with this side.
    pub fn new(side: usize) -> Result<Self, SizeError> {
        match u8::try_from(side) {
            Ok(side @ 1..=64) => Ok(Self(side)),
            _ => Err(SizeError { text: side.to_string() }),
        }
    }

    /// The number of squares along a side.
    pub fn get(self) -> u8 {
        self.0
    }

    /// The numbers of the rows, or of the columns.
    pub fn lines(self) -> Range<u8> {
        0..self.0
    }

    /// Every square, row by row.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        self.lines().flat_map(move |y| self.lines().map(move |x| Square::new(x, y)))
    }

    /// Whether the square is on a board of this size.
    pub fn contains(self, square: Square) -> bool {
        square.x < self.0 && square.y < self.0
    }

    /// The board as text: a row on each line of text, with a space between the squares' symbols.
    pub fn draw(self, symbol: impl Fn(Square) -> char) -> String {
        let separator_after = |square: Square| if square.x + 1 == self.0 { '\n' } else { ' ' };
        self.squares().flat_map(|square| [symbol(square), separator_after(square)]).collect()
    }

    /// A mask with one bit set for each square of a row or column.
    pub(crate) fn line_mask(self) -> u64 {
        u64::MAX >> (64 - self.0)
    }
}

impl Default for Size {
    fn default() -> Self {
        Self(8)
    }
}

impl From<Size> for usize {
    fn from(size: Size) -> Self {
        size.0.into()
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{0} × {0}", self.0)
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        text.trim().parse().map_err(|_| SizeError { text: excerpt(text) }).and_then(Self::new)
    }
}

/// A size that is not a whole number from 1 to 64.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SizeError {
    text: String,
}

impl ToMessage for SizeError {
    fn to_message(&self) -> Message {
        message!("size-out-of-range", text = &self.text)
    }
}

display_as_message!(SizeError);

impl std::error::Error for SizeError {}

/// A square: its column from the left and its row from the top, both from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square {
    x: u8,
    y: u8,
}

impl Square {
    /// The square in column `x` and row `y`.
    pub const fn new(x: u8, y: u8) -> Self {
        Self { x, y }
    }

    /// The column.
    pub fn x(self) -> u8 {
        self.x
    }

    /// The row.
    pub fn y(self) -> u8 {
        self.y
    }

    /// How a queen on this square attacks another square, if it does.
    pub fn attacks(self, other: Self) -> Option<Along> {
        match (self.x.abs_diff(other.x), self.y.abs_diff(other.y)) {
            (0, 0) => None,
            (_, 0) => Some(Along::Row),
            (0, _) => Some(Along::Column),
            (x_distance, y_distance) => (x_distance == y_distance).then_some(Along::Diagonal),
        }
    }

    /// Whether this is one of the board's dark squares. The top-left one is light.
    pub fn is_dark(self) -> bool {
        (self.x ^ self.y) & 1 == 1
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

/// The direction along which a queen attacks a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Along {
    /// The queen and the square share a row.
    Row,
    /// The queen and the square share a column.
    Column,
    /// The queen and the square share a diagonal.
    Diagonal,
}

/// Whether the search goes by rows or by columns. It places one queen on each such *line*, at some *index* within it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Scan {
    /// A line is a row, and an index is a column.
    #[default]
    Rows,
    /// A line is a column, and an index is a row.
    Columns,
}

impl Scan {
    /// The square at `index` in `line`.
    pub fn square(self, line: u8, index: u8) -> Square {
        match self {
            Self::Rows => Square::new(index, line),
            Self::Columns => Square::new(line, index),
        }
    }

    /// The line that holds the square.
    pub fn line_of(self, square: Square) -> u8 {
        match self {
            Self::Rows => square.y,
            Self::Columns => square.x,
        }
    }

    /// The square's position within its line.
    pub fn index_of(self, square: Square) -> u8 {
        match self {
            Self::Rows => square.x,
            Self::Columns => square.y,
        }
    }

    /// Columns for rows, and rows for columns.
    pub(crate) fn other(self) -> Self {
        match self {
            Self::Rows => Self::Columns,
            Self::Columns => Self::Rows,
        }
    }
}
