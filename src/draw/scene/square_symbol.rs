//! The symbols that can be drawn on a square.

use strum::{IntoStaticStr, VariantArray};

/// A symbol that is drawn on one square: a queen, a cross, a ring and so on. The variants are in drawing order, from
/// the back to the front.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum SquareSymbol {
    /// A square on which no queen may stand.
    BlockedSquare,
    /// A cross on an attacked square of the row or column that the search is filling.
    RuledOutByAttack,
    /// Hatching on a square that no queen attacks, and that arc consistency has ruled out.
    RuledOutByArcConsistency,
    /// A small pale queen, on a square of that row or column where a queen has already been tried.
    TriedQueen,
    /// The ring around an attacker, or around a queen that a program failed to remove.
    AttackerRing,
    Queen,
    /// A grey queen: one of a solution that the search has not reached yet, or a given that an answer lacks.
    AbsentQueen,
    /// A queen that the user fixed. It is drawn on a pedestal.
    GivenQueen,
    /// A queen of a solution, in a sunburst.
    SolutionQueen,
    /// A queen on a square that the search has tested and rejected.
    RejectedQueen,
    /// A tick where a queen should go.
    CorrectSquare,
    /// A bullseye on the square that a question is about, or that a program skipped.
    SquareInQuestion,
}

impl SquareSymbol {
    /// Whether the symbol is drawn in front of the rays that show attacks.
    pub(crate) fn is_above_rays(self) -> bool {
        self >= Self::Queen
    }

    /// Whether the symbol is a queen that stands on the board, as opposed to a tried, rejected or absent one.
    pub(crate) fn is_placed_queen(self) -> bool {
        matches!(self, Self::Queen | Self::GivenQueen | Self::SolutionQueen)
    }
}
