//! What was assumed in reading a position, where the user may not expect it.

use super::{Base, PairOrder, numbering::Numbering};
use crate::{
    puzzle::Size,
    text::{Message, Named, message},
};

/// An assumption made in reading a position. Each `String` is a symbol of the user's grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Note {
    SymbolIsQueen(String),
    SymbolIsFree(String),
    /// The symbol is the only foreground symbol, and queens on its squares would attack each other.
    SymbolIsBlock(String),
    /// There is one `#` in each row or column, and no queen.
    HashIsBlock,
    /// A `*` stands on a square that no queen attacks.
    StarIsBlock,
    /// The list is unfinished, and has no 0.
    ListIsFromZero,
    /// The list is read as counting from 0, and has several zeros.
    ListHasZeros,
    /// The list has zeros, and a number that only counting from 1 allows.
    ListMustBeFromOne,
    /// At least half of the list is zeros, and it is valid if they mean lines without a queen.
    ListIsLikelyFromOne,
    /// The pairs are read on a board of the current size (`chosen`), though they are a solution of another size
    /// (`whole`).
    LooksLikeWholeBoard {
        chosen: SizeAndNumbering,
        whole: SizeAndNumbering,
    },
    /// The pairs fill a board, and nothing gives their order.
    OrderIsGuessed {
        chosen: SizeAndNumbering,
        other_order: PairOrder,
    },
    /// The pairs are read as a solution of their own size, although they also fit the current size (`as_written`).
    SizeIsGuessed {
        size: Size,
        as_written: SizeAndNumbering,
    },
    OrderAndSizeAreGuessed {
        chosen: SizeAndNumbering,
        other_order: PairOrder,
        as_written: SizeAndNumbering,
    },
}

/// The board size and numbering with which pairs are read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SizeAndNumbering {
    pub(super) size: Size,
    pub(super) numbering: Numbering,
}

impl SizeAndNumbering {
    /// Not translated: the result is the command-line flags that select this reading.
    fn flags(self) -> String {
        let mut flags = format!("-n {}", self.size.get());
        if let Numbering::Pairs(order, base) = self.numbering {
            if base == Base::One {
                flags += " --base 1";
            }
            if order == PairOrder::RowColumn {
                flags += " --pair-order row-column";
            }
        }
        flags
    }
}

impl Note {
    /// The assumption, without advice on flags.
    pub(crate) fn assumption(&self) -> Option<Message> {
        Some(match self {
            Self::SymbolIsQueen(symbol) => message!("assumed-symbol-is-queen", symbol),
            Self::SymbolIsFree(symbol) => message!("assumed-symbol-is-free", symbol),
            Self::SymbolIsBlock(symbol) => message!("assumed-symbol-is-block", symbol),
            Self::HashIsBlock => message!("assumed-hash-is-block"),
            Self::StarIsBlock => message!("assumed-star-is-block"),
            Self::ListIsFromZero => message!("assumed-list-from-zero"),
            Self::ListHasZeros => return None,
            Self::ListMustBeFromOne | Self::ListIsLikelyFromOne => message!("assumed-list-from-one"),
            Self::LooksLikeWholeBoard { chosen, whole } => message!(
                "assumed-not-whole-board",
                numbering = &chosen.numbering,
                size = chosen.size,
                whole_size = whole.size
            ),
            Self::OrderIsGuessed { chosen, .. } | Self::OrderAndSizeAreGuessed { chosen, .. } => {
                message!("assumed-whole-board-and-order", size = chosen.size, numbering = &chosen.numbering)
            }
            Self::SizeIsGuessed { size, .. } => message!("assumed-whole-board", size = *size),
        })
    }

    /// The flags that give another reading, if there is one.
    pub(crate) fn advice(&self) -> Option<Message> {
        Some(match self {
            Self::SymbolIsQueen(symbol) | Self::SymbolIsFree(symbol) => {
                message!("advice-symbol-as-block", symbol)
            }
            Self::SymbolIsBlock(symbol) => message!("advice-symbol-as-queen", symbol),
            Self::HashIsBlock => message!("advice-symbol-as-queen", symbol = '#'),
            Self::StarIsBlock => message!("advice-star-as-free"),
            Self::ListIsFromZero => message!("advice-count-from-one"),
            Self::ListHasZeros => message!("advice-zero-as-no-queen"),
            Self::ListMustBeFromOne => return None,
            Self::ListIsLikelyFromOne => message!("advice-count-from-zero"),
            Self::LooksLikeWholeBoard { whole, .. } => message!("advice-whole-board", flags = whole.flags()),
            Self::OrderIsGuessed { other_order, .. } => {
                message!("advice-swap-pairs", order = other_order.name())
            }
            Self::SizeIsGuessed { as_written, .. } => message!(
                "advice-read-as-written",
                flags = as_written.flags(),
                numbering = &as_written.numbering,
                size = as_written.size
            ),
            Self::OrderAndSizeAreGuessed { other_order, as_written, .. } => message!(
                "advice-swap-pairs-or-read-as-written",
                order = other_order.name(),
                flags = as_written.flags(),
                numbering = &as_written.numbering,
                size = as_written.size
            ),
        })
    }

    /// The assumption followed by the advice, for the command line.
    pub(crate) fn with_advice(&self) -> Message {
        match (self.assumption(), self.advice()) {
            (Some(finding), Some(advice)) => message!("finding-and-advice", finding, advice),
            (assumption, advice) => assumption.or(advice).unwrap_or_default(),
        }
    }
}
