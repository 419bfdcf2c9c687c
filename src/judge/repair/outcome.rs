//! What trying edits of a program has shown.

use crate::puzzle::Size;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct RepairOutcome {
    /// The lines that may have to change, the likeliest first.
    pub suspect_lines: Vec<u32>,
    /// It gives the answer away, so it is never part of a report.
    pub working_change: Option<WorkingChange>,
}

/// A change after which the program's answer was right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct WorkingChange {
    /// The number of the first line that differs.
    pub line_number: u32,
    pub old_lines: Vec<String>,
    pub new_lines: Vec<String>,
    /// The sizes at which it was run.
    pub sizes: Vec<Size>,
}
