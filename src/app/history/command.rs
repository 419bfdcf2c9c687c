use super::entry::HistoryEntry;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum HistoryCommand {
    /// Loads the history that an earlier visit stored, and resumes that visit's program and tour.
    Load(String),
    Open(HistoryEntry),
    /// Removes every entry, and the work that is open.
    Clear,
    /// Undoes `Clear`.
    UndoClear(Vec<HistoryEntry>),
}
