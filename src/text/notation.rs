//! How squares, rows and columns are written.

use strum::{IntoStaticStr, VariantArray};

/// A way to write squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Notation {
    /// `(x, y)`: column and row, from 0.
    #[default]
    Xy,
    /// `(row, column)`, from 1.
    RowColumn,
    /// `(row, column)`, from 0, as most programs count.
    #[strum(serialize = "row-column-0")]
    RowColumnFromZero,
    /// `b4`: `a1` is the bottom-left square, and `aa` follows `z`.
    Chess,
}

/// A square, column or row of a board that is `side` squares high, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Coordinate {
    Square { x: u8, y: u8, side: u8 },
    Column { x: u8 },
    Row { y: u8, side: u8 },
}

impl Notation {
    pub(crate) fn format_coordinate(self, coordinate: Coordinate) -> String {
        match (coordinate, self) {
            (Coordinate::Square { x, y, side }, _) => {
                let column = self.format_coordinate(Coordinate::Column { x });
                let row = self.format_coordinate(Coordinate::Row { y, side });
                match self {
                    Self::Xy => format!("({column}, {row})"),
                    Self::RowColumn | Self::RowColumnFromZero => format!("({row}, {column})"),
                    Self::Chess => column + &row,
                }
            }
            (
                Coordinate::Column { x: line } | Coordinate::Row { y: line, .. },
                Self::Xy | Self::RowColumnFromZero,
            ) => line.to_string(),
            (Coordinate::Column { x: line } | Coordinate::Row { y: line, .. }, Self::RowColumn) => {
                (u16::from(line) + 1).to_string()
            }
            (Coordinate::Column { x }, Self::Chess) => {
                let letter = |number: u8| char::from(b'a' + number);
                (x / 26).checked_sub(1).into_iter().chain([x % 26]).map(letter).collect()
            }
            (Coordinate::Row { y, side }, Self::Chess) => side.saturating_sub(y).to_string(),
        }
    }
}
