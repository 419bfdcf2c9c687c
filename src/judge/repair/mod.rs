//! Finds the line to change in a faulty program, by trying small edits of it. Nothing here can change the verdict.
//!
//! `rules` proposes the edits. `search` has them run in *trials*, each of which is many edits at one size in one
//! process, and keeps those whose answer is right at every size. `trial` writes the program of a trial.

mod case;
mod edit;
mod line_change;
mod outcome;
mod round;
mod rules;
mod search;
mod size_placeholders;
#[cfg(not(target_arch = "wasm32"))]
mod switched_source;
mod ticks;
mod trial;

pub(crate) use case::RepairCase;
pub(crate) use outcome::{RepairOutcome, WorkingChange};
pub(super) use search::RepairSearch;
pub(super) use trial::Trial;

#[cfg(test)]
mod tests;
