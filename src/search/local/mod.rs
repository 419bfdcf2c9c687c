//! Code shared by the local searches: a board with a queen on every line, the recorded steps of a search, and a
//! cursor over those steps.

mod cursor;
mod line_counts;
mod run;

pub use cursor::LocalSearch;
pub(crate) use line_counts::LineCounts;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use run::MAX_LOCAL_STEPS;
pub(crate) use run::{LocalAlgorithm, LocalRun, LocalState, Move};
