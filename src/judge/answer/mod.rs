//! Judges a solver's output. The `judgement` module finds everything that is wrong with the likeliest reading of the
//! text. The `counts` and `task` modules check whether another reading would make the output right, in which case the
//! verdict is `unknown`.

mod checker;
mod counts;
mod doubt;
mod expectation;
mod judgement;
mod marking;
mod report;
mod required_parts;
mod solutions;
mod task;

pub(crate) use checker::Checker;
pub(in crate::judge) use checker::ends_in_nan;
pub(super) use expectation::puzzle_name;
pub(crate) use marking::{Flaw, Marking, Occurrence};
pub(crate) use report::{Fault, Report, Verdict};
pub(crate) use required_parts::RequiredParts;
pub(crate) use solutions::{SolutionLister, SolutionPoll, solution_count};
pub(super) use task::task_of;

pub(crate) use crate::{judge::note::Note, options::Task};
pub(super) use report::MAX_SUSPECT_LINES;
