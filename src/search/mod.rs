//! The search as a cursor that moves one event forward or back, with seeking and counting.
//!
//! Each *step* is one [`Event`]. A [`Route`] is a solution with its number in search order, and [`Figures`] are the
//! counters of the work done so far.
//!
//! ```
//! use queens::search::{Goal, Search, Setup};
//!
//! let mut search = Search::new(Setup::default());
//! search.seek(&Goal::Route(1));
//! assert_eq!(search.step(), 982);
//! let route = search.route().unwrap();
//! assert_eq!(route.to_string(), "route1:(0, 0)(4, 1)(7, 2)(5, 3)(2, 4)(6, 5)(1, 6)(3, 7)");
//! ```

mod attacks;
mod board_setup;
mod checkpoint;
mod classes;
pub mod count;
mod cursor;
mod domains;
mod estimate;
mod event;
mod figures;
mod index;
mod lister;
mod local;
mod order;
mod random;
mod route;
mod rules;
mod seek;
mod setup;
mod start;
mod strategies;
mod strategy;
mod subtree;
mod trace;
mod tree;
mod tuning;

pub(crate) use board_setup::BoardSetup;
pub use checkpoint::Checkpoint;
pub use classes::{Class, Member};
pub use cursor::Search;
pub(crate) use domains::{Domains, Strike};
pub use estimate::Estimate;
pub use event::Event;
pub use figures::Figures;
pub use index::Index;
pub(crate) use index::IndexUpdate;
pub(crate) use lister::RouteEnumerator;
pub use local::LocalSearch;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use local::MAX_LOCAL_STEPS;
pub(crate) use local::{ConflictCounter, LocalAlgorithm, LocalRun, LocalState, Move};
pub(crate) use random::Random;
pub use route::{Route, RouteFormat, RouteWriter};
pub(crate) use rules::{Node, Rules, SearchNodeKind};
pub use seek::Goal;
pub use setup::Setup;
pub use start::StartError;
#[cfg(feature = "app")]
pub(crate) use strategies::Family;
#[cfg(test)]
pub(crate) use strategies::MAX_MOVES;
pub(crate) use strategies::{
    LineOrder, LineRole, Listings, LocalStep, Method, PlacedQueen, Pruning, PseudocodeLine, SquareNumbers,
    THREE_ARRAYS_LISTINGS, TreeMethod, three_arrays_pseudocode,
};
pub use strategy::Strategy;
pub use trace::TraceError;
pub(crate) use trace::TraceLine;
pub use tree::TreeSearch;
pub(crate) use tuning::Tuning;
pub use tuning::{Climb, Decimal, DecimalError, Pick, Schedule, ValueOrder};

#[cfg(test)]
mod tests;
