//! The rule for whether a text numbers its rows and columns from 0 or from 1.

use std::{cmp::Ordering, iter::Sum};

use super::{Base, Conventions};

/// How many boards suggest each base, which is the number of the first row or column. A 0 suggests base 0, and a number
/// equal to the board's side suggests base 1.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct BaseEvidence {
    /// The number of boards that contain a 0.
    pub board_count_with_zero: usize,
    /// The number of boards that contain a number equal to their side.
    pub board_count_with_side_number: usize,
}

impl BaseEvidence {
    /// The evidence in one board's numbers.
    pub(crate) fn of(numbers: impl IntoIterator<Item = i32> + Clone, side: usize) -> Self {
        let has_number = |wanted: usize| numbers.clone().into_iter().any(|number| number == wanted as i32);
        Self {
            board_count_with_zero: has_number(0).into(),
            board_count_with_side_number: has_number(side).into(),
        }
    }

    /// Discards the evidence for base 1 if any board contains a 0. A number equal to the side is then off the board.
    pub(super) fn with_zero_forcing_base_zero(self) -> Self {
        if self.board_count_with_zero > 0 { Self { board_count_with_side_number: 0, ..self } } else { self }
    }

    /// The base that the user gave, or else the one with more evidence. It is `None` on a tie.
    pub(crate) fn base(self, conventions: &Conventions) -> Option<Base> {
        conventions.base.or(match self.board_count_with_zero.cmp(&self.board_count_with_side_number) {
            Ordering::Greater => Some(Base::Zero),
            Ordering::Less => Some(Base::One),
            Ordering::Equal => None,
        })
    }
}

impl Sum for BaseEvidence {
    fn sum<I: Iterator<Item = Self>>(evidence_per_board: I) -> Self {
        evidence_per_board.fold(Self::default(), |sum, board| Self {
            board_count_with_zero: sum.board_count_with_zero + board.board_count_with_zero,
            board_count_with_side_number: sum.board_count_with_side_number
                + board.board_count_with_side_number,
        })
    }
}
