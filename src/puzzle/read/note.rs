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
    /// The symbol is read as a blocked square: it is the only one besides the symbol for a free square, and queens on
    /// its squares would attack each other.
    SymbolIsBlock(String),
    /// `#` is read as a blocked square, although there is one in each row or column, and no queen.
    HashIsBlock,
    /// `*` is read as a blocked square, since one stands on a square that no queen attacks.
    StarIsBlock,
    /// The list is read as counting from 0, although it is unfinished and has no 0.
    ListIsFromZero,
    /// The list is read as counting from 0, although its several zeros could mean lines without a queen.
    ListIsFromZeroWithSeveralZeros,
    /// The list is read as counting from 1 despite its zeros, since it has a number that is otherwise too large.
    ListMustBeFromOne,
    /// The list is read as counting from 1, since at least half of it is zeros, and it is valid if those mean lines
    /// without a queen.
    ListIsLikelyFromOne,
    /// The coordinate pairs are read on a board of the current size, although they are a solution of another size.
    LooksLikeSolutionOfOtherSize {
        chosen_reading: SizeAndNumbering,
        solution_reading: SizeAndNumbering,
    },
    /// The coordinate pairs put a queen on every line of a board, and nothing gives their pair order.
    OrderIsGuessed {
        chosen_reading: SizeAndNumbering,
        other_order: PairOrder,
    },
    /// The coordinate pairs are read as a solution of size `size`, although they also fit the current size.
    SizeIsGuessed {
        size: Size,
        current_size_reading: SizeAndNumbering,
    },
    /// Both of the two guesses above were made.
    OrderAndSizeAreGuessed {
        chosen_reading: SizeAndNumbering,
        other_order: PairOrder,
        current_size_reading: SizeAndNumbering,
    },
}

/// The board size and numbering with which pairs are read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SizeAndNumbering {
    pub(super) size: Size,
    pub(super) numbering: Numbering,
}

impl SizeAndNumbering {
    /// The command-line flags that select this size and numbering.
    ///
    /// Not translated: this function's string literals are flags.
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
            Self::ListIsFromZeroWithSeveralZeros => return None,
            Self::ListMustBeFromOne | Self::ListIsLikelyFromOne => message!("assumed-list-from-one"),
            Self::LooksLikeSolutionOfOtherSize { chosen_reading: chosen, solution_reading: whole } => {
                message!(
                    "assumed-not-whole-board",
                    numbering = &chosen.numbering,
                    size = chosen.size,
                    whole_size = whole.size
                )
            }
            Self::OrderIsGuessed { chosen_reading: chosen, .. }
            | Self::OrderAndSizeAreGuessed { chosen_reading: chosen, .. } => {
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
            Self::ListIsFromZeroWithSeveralZeros => message!("advice-zero-as-no-queen"),
            Self::ListMustBeFromOne => return None,
            Self::ListIsLikelyFromOne => message!("advice-count-from-zero"),
            Self::LooksLikeSolutionOfOtherSize { solution_reading: whole, .. } => {
                message!("advice-whole-board", flags = whole.flags())
            }
            Self::OrderIsGuessed { other_order, .. } => {
                message!("advice-swap-pairs", order = other_order.name())
            }
            Self::SizeIsGuessed { current_size_reading: as_written, .. } => message!(
                "advice-read-as-written",
                flags = as_written.flags(),
                numbering = &as_written.numbering,
                size = as_written.size
            ),
            Self::OrderAndSizeAreGuessed { other_order, current_size_reading: as_written, .. } => message!(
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
