//! The difference between two versions of a source, as one run of lines.

use serde::Serialize;

#[derive(Debug, PartialEq, Eq, Serialize)]
pub(super) struct LineChange {
    /// The indices, from 0, of the first line that is replaced and of the first after it that is not.
    pub start: usize,
    pub end: usize,
    pub lines: Vec<String>,
}

impl LineChange {
    pub(super) fn between(old_lines: &[&str], new_text: &str) -> Self {
        let new_lines: Vec<&str> = new_text.split('\n').collect();
        let start = old_lines.iter().zip(&new_lines).take_while(|(old, new)| old == new).count();
        let pairs_from_end = old_lines[start..].iter().rev().zip(new_lines[start..].iter().rev());
        let same_at_end = pairs_from_end.take_while(|(old, new)| old == new).count();
        let lines =
            new_lines[start..new_lines.len() - same_at_end].iter().map(|&line| line.to_owned()).collect();
        Self { start, end: old_lines.len() - same_at_end, lines }
    }
}
