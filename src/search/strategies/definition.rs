//! Everything that defines a strategy. No field has a default, so an incomplete strategy does not compile.

use strum::{IntoStaticStr, VariantArray};

use super::pseudocode::PseudocodeLine;
use crate::{
    puzzle::Square,
    search::{Event, LocalAlgorithm, LocalState, Setup, Tuning},
    text::{Coordinate, Message, message},
};

pub(crate) struct Definition {
    pub title: fn() -> Message,
    /// What the strategy does, in one line of text.
    pub summary: fn() -> Message,
    #[cfg_attr(not(feature = "app"), allow(dead_code, reason = "only the app's menu groups strategies"))]
    pub family: Family,
    pub pseudocode: fn(&Setup) -> Vec<PseudocodeLine>,
    pub listings: Listings,
    pub method: Method,
}

/// A group of related strategies, in teaching order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Family {
    TryEverything,
    Backtrack,
    LookAhead,
    LocalSearch,
}

impl Family {
    #[cfg_attr(not(feature = "app"), allow(dead_code, reason = "only the app's menu groups strategies"))]
    pub(crate) fn title(self) -> Message {
        match self {
            Self::TryEverything => message!("family-try-everything"),
            Self::Backtrack => message!("family-backtrack"),
            Self::LookAhead => message!("family-look-ahead"),
            Self::LocalSearch => message!("family-local-search"),
        }
    }
}

/// The kind of search, with the parts of a definition that only that kind has.
pub(crate) enum Method {
    Tree(TreeMethod),
    Local(LocalMethod),
}

#[derive(Debug)]
pub(crate) struct TreeMethod {
    pub pruning: Pruning,
    /// The sentence for a step that places a queen.
    pub explain_placement: fn(PlacedQueen) -> Message,
}

/// How a tree search keeps queens off attacked squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pruning {
    /// No pruning: only full boards are tested.
    KeepEverySquare,
    /// Tests only full boards, but never uses an index (a position within a line) twice, so each is a permutation.
    SkipUsedIndices,
    /// Each square of the first open line (one without a queen) is tested, in a step of its own.
    TestEachSquare,
    /// All attacked squares of the first open line are ruled out at once.
    RuleOutInFirstLine,
    /// The attacked squares of every open line are ruled out at once.
    LookAhead(LineOrder),
    /// Like `LookAhead`, and also rules out each square that attacks every remaining square of another open line.
    ArcConsistency,
}

impl Pruning {
    pub(crate) fn looks_ahead(self) -> bool {
        matches!(self, Self::LookAhead(_) | Self::ArcConsistency)
    }

    pub(crate) fn tests_only_full_boards(self) -> bool {
        matches!(self, Self::KeepEverySquare | Self::SkipUsedIndices)
    }
}

/// Which open line gets the next queen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LineOrder {
    First,
    FewestFreeSquares,
}

/// A queen that has just been placed.
pub(crate) struct PlacedQueen<'a> {
    pub square: Square,
    pub setup: &'a Setup,
    /// The number of free squares in its line.
    pub free_square_count: u32,
}

impl PlacedQueen<'_> {
    pub(super) fn coordinate(&self) -> Coordinate {
        self.square.to_coordinate(self.setup.size())
    }

    pub(super) fn line_name(&self) -> Message {
        let scan = self.setup.scan();
        scan.line_name(scan.line_of(self.square), self.setup.size())
    }
}

pub(crate) struct LocalMethod {
    pub new_algorithm: fn(&Setup) -> Box<dyn LocalAlgorithm>,
    /// The sentence that explains a step.
    pub explain: fn(LocalStep) -> Message,
    pub square_numbers: SquareNumbers,
    /// The settings that the strategy accepts, besides an initial board.
    pub tuning: Option<Tuning>,
    /// Describes when the strategy gives up.
    #[cfg_attr(target_arch = "wasm32", allow(dead_code, reason = "only the command line reads it"))]
    pub describe_limits: fn(&Setup) -> Message,
}

/// One step of a local search, as `LocalMethod::explain` needs it.
#[derive(Clone, Copy)]
pub(crate) struct LocalStep<'a> {
    pub event: Event,
    pub setup: &'a Setup,
    /// The state before the event.
    pub state_before: LocalState,
}

/// The measure that a local search minimises, which is shown as a number on each square.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum SquareNumbers {
    /// The number of queens on other lines that attack the square.
    Attackers,
    /// The number of attacking pairs after moving the queen of the square's line to it.
    ConflictsAfterMove,
}

/// The source code of a strategy's example programs, from `assets/listings`.
pub(crate) struct Listings {
    pub java: Option<&'static str>,
    pub python: &'static str,
    pub rust: Option<&'static str>,
}

/// Builds [`Listings`] from a file stem: Python only, or also Java and Rust if a Java file is named.
macro_rules! listings {
    ($name:literal) => {
        $crate::search::Listings {
            python: include_str!(concat!("../../../assets/listings/", $name, ".py")),
            java: None,
            rust: None,
        }
    };
    ($name:literal, $java_file:literal) => {
        $crate::search::Listings {
            java: Some(include_str!(concat!("../../../assets/listings/", $java_file))),
            rust: Some(include_str!(concat!("../../../assets/listings/", $name, ".rs"))),
            ..listings!($name)
        }
    };
}
pub(super) use listings;
