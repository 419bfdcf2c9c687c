//! What a strategy has to state. Nothing has a default, so a strategy that leaves something out does not compile.

use std::sync::Arc;

use crate::{
    puzzle::{Line, Phrase, Scan, Square},
    search::{Event, LocalAlgorithm, Setup},
};

pub(crate) struct Definition {
    pub title: &'static str,
    /// What it does, in a line.
    pub summary: &'static str,
    pub listings: Listings,
    pub method: Method,
}

pub(crate) enum Method {
    Tree(TreeMethod),
    Local(LocalMethod),
}

#[derive(Debug)]
pub(crate) struct TreeMethod {
    pub pruning: Pruning,
    pub explain_placement: fn(PlacedQueen) -> Phrase,
}

/// How a tree search keeps queens off attacked squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pruning {
    /// Each square of the first open line is tested, in a step of its own.
    TestEachSquare,
    /// That line's attacked squares are ruled out at once.
    MarkLine,
    /// So are those of every open line.
    LookAhead(LineOrder),
}

/// Which open line gets the next queen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LineOrder {
    First,
    FewestFree,
}

/// A queen that has just been placed.
pub(crate) struct PlacedQueen {
    pub square: Square,
    pub line: Line,
    /// The free squares of its line.
    pub choices: u32,
}

pub(crate) struct LocalMethod {
    pub start: fn(Arc<Setup>) -> Box<dyn LocalAlgorithm>,
    pub explain: fn(Event, Scan) -> Phrase,
    /// When it gives up, to follow “it stops at”.
    pub limits: fn() -> String,
}

/// The programs in `assets/listings`.
pub(crate) struct Listings {
    pub pseudocode: &'static str,
    pub java: &'static str,
    pub python: &'static str,
    pub rust: &'static str,
}

macro_rules! listings {
    ($name:literal, $class:literal) => {
        $crate::search::Listings {
            pseudocode: include_str!(concat!("../../../assets/listings/", $name, ".txt")),
            java: include_str!(concat!("../../../assets/listings/", $class, ".java")),
            python: include_str!(concat!("../../../assets/listings/", $name, ".py")),
            rust: include_str!(concat!("../../../assets/listings/", $name, ".rs")),
        }
    };
}
pub(super) use listings;
