//! Squares, rows and columns as text, and as the arguments of a message.

use super::{Along, Scan, Size, Square};
pub use crate::text::Notation;
use crate::text::{Argument, Coordinate, Message, Named, message};

impl Notation {
    /// The name of a square of a board of this size.
    ///
    /// ```
    /// use queens::puzzle::{Notation, Size, Square};
    ///
    /// let names = [Notation::Xy, Notation::RowColumn, Notation::RowColumnFromZero, Notation::Chess]
    ///     .map(|notation| notation.square(Square::new(1, 4), Size::default()));
    /// assert_eq!(names, ["(1, 4)", "(5, 2)", "(4, 1)", "b4"]);
    /// ```
    pub fn square(self, square: Square, size: Size) -> String {
        self.format_coordinate(square.to_coordinate(size))
    }

    /// The label of column `x`.
    pub fn column(self, x: u8) -> String {
        self.format_coordinate(Coordinate::Column { x })
    }

    /// The label of row `y`.
    pub fn row(self, y: u8, size: Size) -> String {
        self.format_coordinate(Scan::Rows.line_label(y, size))
    }
}

impl Square {
    /// The square as a message argument. It needs the size because chess notation counts rows from the bottom.
    pub(crate) fn to_coordinate(self, size: Size) -> Coordinate {
        Coordinate::Square { x: self.x(), y: self.y(), side: size.get() }
    }
}

impl Scan {
    /// A line's label on the edge of the board: `3`, `c`.
    pub(crate) fn line_label(self, line: u8, size: Size) -> Coordinate {
        match self {
            Self::Rows => Coordinate::Row { y: line, side: size.get() },
            Self::Columns => Coordinate::Column { x: line },
        }
    }

    /// `row 3` or `column c`.
    pub(crate) fn line_name(self, line: u8, size: Size) -> Message {
        message!("line-name", scan = self, label = self.line_label(line, size))
    }

    /// What the notation calls the coordinate that identifies a line. For rows it is `y`, `row` or `rank`.
    pub(crate) fn axis_name(self) -> Message {
        match self {
            Self::Rows => message!("axis-of-rows", notation = Argument::Notation),
            Self::Columns => message!("axis-of-columns", notation = Argument::Notation),
        }
    }
}

/// Selects a message's variant: `rows` or `columns`.
impl From<Scan> for Argument {
    fn from(scan: Scan) -> Self {
        Self::Text(scan.name().into())
    }
}

/// Selects a message's variant: `row`, `column` or `diagonal`.
impl From<Along> for Argument {
    fn from(along: Along) -> Self {
        Self::Text(along.name().into())
    }
}

/// Writes the size as `8 × 8`.
impl From<Size> for Argument {
    fn from(size: Size) -> Self {
        size.to_string().into()
    }
}
