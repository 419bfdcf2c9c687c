//! Marks a class: a platform's download goes in, and marks and feedback come out in the form that it takes.
//!
//! `download` finds each student's files, `result` has the judge test them, `review` joins that with what the marker has
//! edited by hand, and `output` writes the sheets and the pages.

mod assignment;
mod cache;
mod class;
mod download;
mod error;
mod feedback;
mod hand_edits;
mod mark;
mod marks_sheet;
mod output;
mod points;
mod result;
mod review;
mod roster;
mod summary;

pub(crate) use assignment::Assignment;
pub(crate) use class::ClassMarking;
pub(crate) use error::MarkingError;
pub(crate) use feedback::gradescope_results;
pub(crate) use result::{HandInResult, MarkingSettings};
pub(crate) use roster::RosterSource;
