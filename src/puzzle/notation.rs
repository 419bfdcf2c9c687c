use super::{Scan, Size, Square};
use crate::words::named_enum;

named_enum! {
    /// A way to write squares.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Notation as "notation" {
        /// `(x, y)`: column and row, from 0.
        #[default]
        Xy = "xy",
        /// `(row, column)`, from 1.
        RowColumn = "row-column",
        /// `b4`: `a1` is the bottom-left square, and `aa` follows `z`.
        Chess = "chess",
    }
}

impl Notation {
    /// The name of a square of a board of this size.
    ///
    /// ```
    /// use queens::puzzle::{Notation, Size, Square};
    ///
    /// let names = [Notation::Xy, Notation::RowColumn, Notation::Chess]
    ///     .map(|notation| notation.square(Square::new(1, 4), Size::default()));
    /// assert_eq!(names, ["(1, 4)", "(5, 2)", "b4"]);
    /// ```
    pub fn square(self, square: Square, size: Size) -> String {
        let (column, row) = (self.column(square.x()), self.row(square.y(), size));
        match self {
            Self::Xy => format!("({column}, {row})"),
            Self::RowColumn => format!("({row}, {column})"),
            Self::Chess => column + &row,
        }
    }

    /// The label of column `x`.
    pub fn column(self, x: u8) -> String {
        let letter = |number: u8| char::from(b'a' + number);
        match self {
            Self::Xy => x.to_string(),
            Self::RowColumn => (u16::from(x) + 1).to_string(),
            Self::Chess => (x / 26).checked_sub(1).into_iter().chain([x % 26]).map(letter).collect(),
        }
    }

    /// The label of row `y`.
    pub fn row(self, y: u8, size: Size) -> String {
        match self {
            Self::Xy => y.to_string(),
            Self::RowColumn => (u16::from(y) + 1).to_string(),
            Self::Chess => size.get().saturating_sub(y).to_string(),
        }
    }

    /// `row 3` or `column c`.
    pub fn line(self, line: u8, scan: Scan, size: Size) -> String {
        match scan {
            Scan::Rows => format!("row {}", self.row(line, size)),
            Scan::Columns => format!("column {}", self.column(line)),
        }
    }

    /// What the labels along the top, and those down the side, are called.
    pub fn axes(self) -> (&'static str, &'static str) {
        match self {
            Self::Xy => ("x", "y"),
            Self::RowColumn => ("col", "row"),
            Self::Chess => ("file", "rank"),
        }
    }
}
