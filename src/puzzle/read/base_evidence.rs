//! The rule for whether a text numbers its rows and columns from 0 or from 1.

use std::{cmp::Ordering, iter::Sum};

use super::{Base, Conventions};

/// How many boards suggest each base. A 0 suggests base 0, and a number equal to the board's side suggests base 1.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct BaseEvidence {
    /// The number of boards that contain a 0.
    pub with_zero: usize,
    /// The number of boards that contain a number equal to their side.
    pub with_side: usize,
}

impl BaseEvidence {
    /// The evidence in one board's numbers.
    pub(crate) fn of(numbers: impl IntoIterator<Item = i32> + Clone, side: usize) -> Self {
        let has_number = |wanted: usize| numbers.clone().into_iter().any(|number| number == wanted as i32);
        Self { with_zero: has_number(0).into(), with_side: has_number(side).into() }
    }

    /// Makes a 0 conclusive, so that a number equal to the side is then off the board.
    pub(super) fn trusting_zero(self) -> Self {
        if self.with_zero > 0 { Self { with_side: 0, ..self } } else { self }
    }

    /// The base that the user gave, or else the one with more evidence. It is `None` on a tie.
    pub(crate) fn base(self, conventions: &Conventions) -> Option<Base> {
        conventions.base.or(match self.with_zero.cmp(&self.with_side) {
            Ordering::Greater => Some(Base::Zero),
            Ordering::Less => Some(Base::One),
            Ordering::Equal => None,
        })
    }
}

impl Sum for BaseEvidence {
    fn sum<I: Iterator<Item = Self>>(evidence_per_board: I) -> Self {
        evidence_per_board.fold(Self::default(), |sum, board| Self {
            with_zero: sum.with_zero + board.with_zero,
            with_side: sum.with_side + board.with_side,
        })
    }
}
