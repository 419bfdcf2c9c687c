//! The programs, tours and scores that the user has recently had open. They are kept so that an action which replaces
//! one does not lose it.

mod command;
mod entry;
mod list;

pub(crate) use command::HistoryCommand;
pub(crate) use entry::{HistoryEntry, HistoryKind, is_revision};
pub(crate) use list::{History, WorkChange};
