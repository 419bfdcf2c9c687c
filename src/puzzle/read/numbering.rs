//! The ways in which two numbers name a square.

use super::{Base, Conventions, PairOrder};
use crate::{
    puzzle::{Notation, Size, Square},
    text::{Message, Named, ToMessage, message},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Numbering {
    Pairs(PairOrder, Base),
    /// A chess file (column) and rank (row, counted from the bottom), both from 1.
    Chess,
}

impl Numbering {
    pub(super) const DEFAULT: Self = Self::Pairs(PairOrder::Xy, Base::Zero);

    /// The square that these numbers name, if it is on the board.
    pub(super) fn square_named_by(self, numbers: [i32; 2], size: Size) -> Option<Square> {
        let [first, second] = numbers;
        let coordinates = match self {
            Self::Pairs(order, base) => order.to_xy(numbers).map(|number| number.saturating_sub(base as i32)),
            Self::Chess => [first - 1, i32::from(size.get()) - second],
        };
        square_at(coordinates, size)
    }

    /// The square's name in this numbering, such as `(2, 3)`.
    pub(super) fn square_name(self, square: Square, size: Size) -> String {
        let Self::Pairs(order, base) = self else { return Notation::Chess.square(square, size) };
        let [first, second] = order.to_xy([square.x(), square.y()]).map(|coordinate| coordinate + base as u8);
        format!("({first}, {second})")
    }
}

/// Describes the numbering, for example as `(row, column) from 1`.
impl ToMessage for Numbering {
    fn to_message(&self) -> Message {
        match self {
            Self::Pairs(PairOrder::Xy, base) => message!("read-as-xy", base = base.name()),
            Self::Pairs(PairOrder::RowColumn, base) => message!("read-as-row-column", base = base.name()),
            Self::Chess => message!("read-as-chess"),
        }
    }
}

impl Conventions {
    /// The numbering of pairs: the user's settings, with defaults for the rest.
    pub(super) fn numbering(&self) -> Numbering {
        Numbering::Pairs(self.pair_order.unwrap_or(PairOrder::Xy), self.base.unwrap_or(Base::Zero))
    }
}

/// The square at `[x, y]`, if it is on the board.
pub(crate) fn square_at(coordinates: [i32; 2], size: Size) -> Option<Square> {
    let [x, y] = coordinates.map(|coordinate| u8::try_from(coordinate).ok());
    Some(Square::new(x?, y?)).filter(|&square| size.contains(square))
}
