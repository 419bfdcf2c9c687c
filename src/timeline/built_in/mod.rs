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
pub(crate) use describe::{describe, domains_of, info_of};
pub(crate) use explain::explain;
pub(crate) use questions::questions;
pub(super) use source::BuiltInSource;
