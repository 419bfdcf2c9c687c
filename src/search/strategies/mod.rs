//! One module per strategy, each with a `DEFINITION` of its algorithm, its messages and its code listings.

mod ac3;
mod anneal;
mod backtrack;
mod brute_force;
mod definition;
mod forward_check;
mod hill_climb;
mod mark;
mod min_conflicts;
mod mrv;
mod permutations;
mod pseudocode;
mod sentences;
mod three_arrays;

#[cfg(feature = "app")]
pub(crate) use definition::Family;
pub(crate) use definition::{
    LineOrder, Listings, LocalStep, Method, PlacedQueen, Pruning, SquareNumbers, TreeMethod,
};
#[cfg(test)]
pub(crate) use min_conflicts::MAX_MOVES;
pub(crate) use pseudocode::{LineRole, PseudocodeLine};
pub(crate) use three_arrays::{THREE_ARRAYS_LISTINGS, three_arrays_pseudocode};

use super::{Strategy, Tuning};
use crate::text::Message;

impl Strategy {
    pub(crate) fn definition(self) -> &'static definition::Definition {
        match self {
            Self::Backtrack => &backtrack::DEFINITION,
            Self::Mark => &mark::DEFINITION,
            Self::ForwardCheck => &forward_check::DEFINITION,
            Self::Mrv => &mrv::DEFINITION,
            Self::MinConflicts => &min_conflicts::DEFINITION,
            Self::BruteForce => &brute_force::DEFINITION,
            Self::Permutations => &permutations::DEFINITION,
            Self::Ac3 => &ac3::DEFINITION,
            Self::HillClimb => &hill_climb::DEFINITION,
            Self::Anneal => &anneal::DEFINITION,
        }
    }

    /// The strategy's name on screen.
    pub(crate) fn title(self) -> Message {
        (self.definition().title)()
    }

    /// What the strategy does, in one line of text without a full stop.
    pub(crate) fn summary(self) -> Message {
        (self.definition().summary)()
    }

    /// Whether the strategy walks a search tree, and so finds every solution.
    pub fn is_tree(self) -> bool {
        matches!(self.definition().method, Method::Tree(_))
    }

    /// Whether the strategy keeps track of the free squares of every line that has no queen yet.
    pub fn looks_ahead(self) -> bool {
        self.pruning().is_some_and(Pruning::looks_ahead)
    }

    /// Whether the strategy tests each square in a step of its own, as a program with the three arrays does.
    pub(crate) fn tests_each_square(self) -> bool {
        self.pruning() == Some(Pruning::TestEachSquare)
    }

    /// Whether any of the strategy's steps is a rejection, which moves no queen.
    #[cfg_attr(target_arch = "wasm32", allow(dead_code, reason = "only the command line calls it"))]
    pub(crate) fn has_rejections(self) -> bool {
        match self.pruning() {
            Some(pruning) => !matches!(pruning, Pruning::RuleOutInFirstLine | Pruning::LookAhead(_)),
            None => self.accepts_tuning(Tuning::CoolingSchedule),
        }
    }

    /// Whether the strategy accepts the group of settings that `tuning` names.
    pub(crate) fn accepts_tuning(self, tuning: Tuning) -> bool {
        match &self.definition().method {
            Method::Tree(_) => tuning == Tuning::ValueOrder,
            Method::Local(local) => tuning == Tuning::InitialBoard || local.tuning == Some(tuning),
        }
    }

    /// How the strategy prunes its tree. `None` for a local search.
    pub(crate) fn pruning(self) -> Option<Pruning> {
        match &self.definition().method {
            Method::Tree(tree) => Some(tree.pruning),
            Method::Local(_) => None,
        }
    }
}
