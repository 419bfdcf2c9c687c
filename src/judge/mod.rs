//! Reads, runs and judges other people's answers, logs and programs.
//!
//! A *hand-in* is a student's submission. A *plain run* runs it without instrumentation, and decides the verdict. A
//! *recorded run* runs it under a recorder, and is only used to find the step to blame. A *recorder* rewrites a
//! copy of the program so that it reports what it does.
//!
//! ```text
//! hand_in ─▶ start ─▶ plain runs ─▶ ending, output ─▶ verdict ─┐
//!              └────▶ recorded run ─▶ record ─────────▶ blame ─┴─▶ ExaminedRun ─▶ repair ─▶ suspect lines
//! ```

mod advice;
pub(crate) mod answer;
mod blame;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod class;
mod embedded;
mod ending;
mod examination;
mod exit;
pub(crate) mod hand_in;
mod note;
#[cfg(any(target_arch = "wasm32", test))]
pub(crate) mod page;
pub(crate) mod read;
pub(crate) mod record;
pub(crate) mod repair;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod run;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod sandbox;
mod source;
mod start;
mod verdict;

#[cfg(target_arch = "wasm32")]
pub(crate) use hand_in::script_of_notebook;

#[cfg(test)]
mod tests;
