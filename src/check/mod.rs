//! Judges what a solver printed: each board, and then the boards together.

mod marking;
mod report;
mod solutions;

pub use marking::{Flaw, Marking, Sighting};
pub use report::{Checker, Fault, Report, Verdict};
pub use solutions::{Next, Solutions};

/// What a file should hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    One,
    All,
    /// One solution of each class under rotation and reflection.
    Unique,
}
