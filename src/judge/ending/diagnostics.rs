//! A toolchain's error output.

use crate::{judge::hand_in::SourceFile, options::Language};

/// The standard error of a process, and the sources that it may refer to.
pub(crate) struct Diagnostics<'a> {
    pub language: Language,
    pub stderr: &'a str,
    /// The main source comes first.
    pub sources: &'a [SourceFile],
    /// The toolchain's version: 11 for Python 3.11, or 17 for Java 17.
    pub version: u32,
}

impl Diagnostics<'_> {
    /// The line number in a location such as `main.c:12:5: error`, if it is in the main source.
    pub(super) fn main_source_line_number(&self, location: &str) -> Option<u32> {
        let (before, rest) = location.split_once(&format!("{}:", self.sources[0].file_name()))?;
        let is_whole_file_name = !before.ends_with(|c: char| c.is_alphanumeric() || c == '_');
        rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok().filter(|_| is_whole_file_name)
    }

    /// The text of a line of the main source, counted from 1. It is empty if there is no such line.
    pub(super) fn source_line(&self, line_number: u32) -> &str {
        (line_number as usize)
            .checked_sub(1)
            .and_then(|index| self.sources[0].text.lines().nth(index))
            .unwrap_or_default()
    }

    pub(super) fn any_source_contains(&self, patterns: &[&str]) -> bool {
        self.sources.iter().any(|source| contains_any(&source.text, patterns))
    }
}

pub(super) fn contains_any(text: &str, patterns: &[&str]) -> bool {
    patterns.iter().any(|pattern| text.contains(pattern))
}

/// The line number of the recursive call in a stack trace, taken to be the most frequent among its last 50 frames.
pub(super) fn recursive_call_line(line_numbers: &[u32]) -> u32 {
    let last_line_numbers = &line_numbers[line_numbers.len().saturating_sub(50)..];
    last_line_numbers
        .iter()
        .copied()
        .max_by_key(|line_number| last_line_numbers.iter().filter(|other| *other == line_number).count())
        .unwrap_or(0)
}
