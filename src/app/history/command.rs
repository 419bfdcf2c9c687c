use super::entry::HistoryEntry;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum HistoryCommand {
    /// Loads the history that an earlier session stored, and resumes that session's program and tour.
    Load(String),
    Open(HistoryEntry),
    /// Removes every entry, and the program, tour or score that is open.
    Clear,
    /// Undoes `Clear`, by restoring these entries.
    UndoClear(Vec<HistoryEntry>),
}
