use super::{Size, Square};
use crate::text::{Message, message};

/// One of the eight rotations and reflections of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// Leaves every square where it is.
    Identity,
    /// A quarter turn clockwise.
    TurnRight,
    /// A half turn.
    HalfTurn,
    /// A quarter turn anticlockwise.
    TurnLeft,
    /// A reflection that swaps left and right.
    MirrorAcross,
    /// A reflection that swaps top and bottom.
    MirrorDown,
    /// A reflection in the diagonal through the top-left corner.
    MirrorFalling,
    /// A reflection in the diagonal through the bottom-left corner.
    MirrorRising,
}

impl Symmetry {
    /// All eight, the identity first.
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::TurnRight,
        Self::HalfTurn,
        Self::TurnLeft,
        Self::MirrorAcross,
        Self::MirrorDown,
        Self::MirrorFalling,
        Self::MirrorRising,
    ];

    /// The square to which this symmetry maps `square`, on a board of this size.
    pub fn apply(self, square: Square, size: Size) -> Square {
        let (x, y) = (square.x(), square.y());
        let mirrored_x = size.get() - 1 - x;
        let mirrored_y = size.get() - 1 - y;
        match self {
            Self::Identity => square,
            Self::TurnRight => Square::new(mirrored_y, x),
            Self::HalfTurn => Square::new(mirrored_x, mirrored_y),
            Self::TurnLeft => Square::new(y, mirrored_x),
            Self::MirrorAcross => Square::new(mirrored_x, y),
            Self::MirrorDown => Square::new(x, mirrored_y),
            Self::MirrorFalling => Square::new(y, x),
            Self::MirrorRising => Square::new(mirrored_y, mirrored_x),
        }
    }

    /// The symmetry that undoes this one.
    pub fn inverse(self) -> Self {
        match self {
            Self::TurnRight => Self::TurnLeft,
            Self::TurnLeft => Self::TurnRight,
            other => other,
        }
    }

    /// A lower-case phrase that tells the user to make this rotation or reflection.
    #[cfg_attr(not(feature = "app"), allow(dead_code, reason = "only the app calls it"))]
    pub(crate) fn instruction(self) -> Message {
        match self {
            Self::Identity => message!("symmetry-identity"),
            Self::TurnRight => message!("symmetry-turn-right"),
            Self::HalfTurn => message!("symmetry-half-turn"),
            Self::TurnLeft => message!("symmetry-turn-left"),
            Self::MirrorAcross => message!("symmetry-mirror-across"),
            Self::MirrorDown => message!("symmetry-mirror-down"),
            Self::MirrorFalling => message!("symmetry-mirror-falling"),
            Self::MirrorRising => message!("symmetry-mirror-rising"),
        }
    }
}
