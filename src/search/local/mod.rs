//! Code shared by the local searches: a board with a queen on every line, the recorded steps of a search, and a
//! cursor over those steps.

mod conflict_counter;
mod cursor;
mod run;

pub(crate) use conflict_counter::ConflictCounter;
pub use cursor::LocalSearch;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use run::MAX_LOCAL_STEPS;
pub(crate) use run::{LocalAlgorithm, LocalRun, LocalState, Move};
