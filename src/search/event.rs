use crate::puzzle::{Along, Square};

/// What one step of a search did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A square was tested and is attacked.
    Reject {
        /// The square tested.
        square: Square,
        /// The first queen that attacks the square. Givens come first, in line order, and then the other queens in the
        /// order of their placement.
        by: Square,
        /// The direction of the attack.
        along: Along,
    },
    /// A queen is put on a square.
    Place(Square),
    /// Every line has its queen.
    Solution {
        /// The route's number, from 1.
        route: u64,
    },
    /// An open line (one without a queen) has no free square.
    DeadEnd {
        /// The lowest-numbered such line.
        line: u8,
    },
    /// The newest queen is taken back.
    Remove(Square),
    /// A queen moves within its line.
    Move {
        /// The square that the queen left.
        from: Square,
        /// The square that the queen moved to.
        to: Square,
        /// The number of attacking pairs after the move.
        conflicts: u32,
    },
    /// A square is removed from its line's domain, because it attacks every remaining square of another open line.
    Strike {
        /// The square removed.
        square: Square,
        /// The open line in which `square` attacks every remaining square.
        cause: u8,
    },
    /// A full board was tested, and is not a solution.
    Clash {
        /// The first queen that an earlier one attacks. The queens are ordered as for [`Self::Reject`].
        square: Square,
        /// The earliest attacker of `square`.
        by: Square,
        /// The direction of the attack.
        along: Along,
    },
    /// A local search considered a move, and did not make it.
    Refuse {
        /// Where the queen stays.
        from: Square,
        /// Where the queen would have gone.
        to: Square,
        /// The number of attacking pairs that the move would have left.
        conflicts: u32,
    },
    /// A local minimum: no move lowers the number of attacking pairs, and no sideways move is allowed.
    Stuck {
        /// The number of attacking pairs.
        conflicts: u32,
        /// The number of sideways moves: those that would leave the number of attacking pairs unchanged.
        level_moves: u32,
    },
}

impl Event {
    /// The square that the event is about.
    pub fn square(self) -> Option<Square> {
        match self {
            Self::Reject { square, .. } | Self::Place(square) | Self::Remove(square) => Some(square),
            Self::Strike { square, .. } | Self::Clash { square, .. } => Some(square),
            Self::Move { to, .. } | Self::Refuse { to, .. } => Some(to),
            Self::Solution { .. } | Self::DeadEnd { .. } | Self::Stuck { .. } => None,
        }
    }

    /// Applies the event to a list of placed queens.
    pub fn apply(self, queens: &mut Vec<Square>) {
        match self {
            Self::Place(square) => queens.push(square),
            Self::Remove(_) => {
                queens.pop();
            }
            Self::Move { from, to, .. } => {
                for queen in queens.iter_mut().filter(|queen| **queen == from) {
                    *queen = to;
                }
            }
            _ => {}
        }
    }

    /// The reverse of [`Self::apply`].
    pub fn undo(self, queens: &mut Vec<Square>) {
        self.reversed().apply(queens);
    }

    /// The event with the opposite effect on the board.
    pub(crate) fn reversed(self) -> Self {
        match self {
            Self::Place(square) => Self::Remove(square),
            Self::Remove(square) => Self::Place(square),
            Self::Move { from, to, conflicts } => Self::Move { from: to, to: from, conflicts },
            other => other,
        }
    }
}
