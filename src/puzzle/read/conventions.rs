//! The user's settings for reading a board: its size, numbering and symbols.

use strum::{IntoStaticStr, VariantArray};

use crate::puzzle::Size;

/// What is known of the board's size before the text is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SizeHint {
    /// The user named this size, and a text that gives another size is an error.
    Exactly(Size),
    /// The default size, which is used only if the text gives no size.
    Otherwise(Size),
}

impl SizeHint {
    pub(crate) fn size(self) -> Size {
        let (Self::Exactly(size) | Self::Otherwise(size)) = self;
        size
    }
}

/// The user's settings for how a board is written. Whatever is `None` is inferred from the text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Conventions {
    pub pair_order: Option<PairOrder>,
    pub base: Option<Base>,
    pub queen_symbol: Option<String>,
    /// The symbol for a blocked square.
    pub block_symbol: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum PairOrder {
    Xy,
    RowColumn,
}

/// Whether rows and columns are numbered from 0 or from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, IntoStaticStr, VariantArray)]
pub(crate) enum Base {
    #[strum(serialize = "0")]
    Zero,
    #[strum(serialize = "1")]
    One,
}

impl Base {
    /// The number of the last row and column.
    pub(crate) fn highest_coordinate(self, size: Size) -> i32 {
        i32::from(size.get()) - 1 + self as i32
    }
}

impl PairOrder {
    /// Reorders a pair that is written in this order as `[x, y]`.
    pub(crate) fn to_xy<T>(self, [first, second]: [T; 2]) -> [T; 2] {
        match self {
            Self::Xy => [first, second],
            Self::RowColumn => [second, first],
        }
    }

    pub(crate) fn other(self) -> Self {
        match self {
            Self::Xy => Self::RowColumn,
            Self::RowColumn => Self::Xy,
        }
    }
}
