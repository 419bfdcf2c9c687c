use crate::{
    puzzle::{Along, Square},
    words::Named,
};

/// What one step of a search did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A square was tested and is attacked.
    Reject {
        /// The square tested.
        square: Square,
        /// The earliest attacker: givens in line order, then queens as placed.
        by: Square,
        /// How it attacks.
        along: Along,
    },
    /// A queen is put on a square.
    Place(Square),
    /// Every line has its queen.
    Solution {
        /// The route's number, from 1.
        route: u64,
    },
    /// An open line has no free square.
    DeadEnd {
        /// The lowest such line.
        line: u8,
    },
    /// The newest queen is taken back.
    Remove(Square),
    /// A queen moves within its line.
    Move {
        /// Where it stood.
        from: Square,
        /// Where it stands.
        to: Square,
        /// The attacking pairs after the move.
        conflicts: u32,
    },
}

impl Event {
    /// The square that the event is about.
    pub fn square(self) -> Option<Square> {
        match self {
            Self::Reject { square, .. } | Self::Place(square) | Self::Remove(square) => Some(square),
            Self::Move { to, .. } => Some(to),
            Self::Solution { .. } | Self::DeadEnd { .. } => None,
        }
    }

    /// Does to a list of placed queens what the event does to the board.
    pub fn apply(self, placed: &mut Vec<Square>) {
        match self {
            Self::Place(square) => placed.push(square),
            Self::Remove(_) => _ = placed.pop(),
            Self::Move { from, to, .. } => {
                placed.iter_mut().filter(|q| **q == from).for_each(|queen| *queen = to)
            }
            Self::Reject { .. } | Self::Solution { .. } | Self::DeadEnd { .. } => {}
        }
    }

    /// The reverse of [`Self::apply`].
    pub fn undo(self, placed: &mut Vec<Square>) {
        let opposite = match self {
            Self::Place(square) => Self::Remove(square),
            Self::Remove(square) => Self::Place(square),
            Self::Move { from, to, conflicts } => Self::Move { from: to, to: from, conflicts },
            other => other,
        };
        opposite.apply(placed);
    }

    /// The event as one line of a `jsonl` trace.
    pub fn to_json(self, step: u64) -> String {
        let at = |square: Square| format!(r#""x":{},"y":{}"#, square.x(), square.y());
        let pair = |square: Square| format!("[{},{}]", square.x(), square.y());
        let (name, fields) = match self {
            Self::Reject { square, by, along } => {
                ("reject", format!(r#"{},"by":{},"along":"{}""#, at(square), pair(by), along.name()))
            }
            Self::Place(square) => ("place", at(square)),
            Self::Solution { route } => ("solution", format!(r#""route":{route}"#)),
            Self::DeadEnd { line } => ("dead-end", format!(r#""index":{line}"#)),
            Self::Remove(square) => ("remove", at(square)),
            Self::Move { from, to, conflicts } => {
                ("move", format!(r#"{},"from":{},"conflicts":{conflicts}"#, at(to), pair(from)))
            }
        };
        format!(r#"{{"step":{step},"event":"{name}",{fields}}}"#)
    }
}
