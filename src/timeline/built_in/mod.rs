//! A built-in search as a source of steps.

mod calls;
mod completion;
mod describe;
mod explain;
mod index_builder;
mod local_search_detail;
mod nodes;
mod questions;
mod seeker;
mod source;

pub(crate) use completion::completable_board;
pub(crate) use describe::{domains_of, moment_of_search, source_info_of};
pub(crate) use explain::sentence_for_step;
pub(crate) use questions::exercise_questions;
pub(super) use source::BuiltInSource;
