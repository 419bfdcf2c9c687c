//! Tells what the marker has typed in a sheet from what an earlier run wrote there.

use std::{collections::BTreeMap, fs, path::Path};

use serde::{Deserialize, Serialize};

use super::{MarkingError, points::read_points};
use crate::{
    files::{self, FileError},
    text::message,
};

/// What is kept between runs. The names of the fields are keys in a stored file.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct HandEdits {
    /// The rows of `marks.csv`, by the student's id.
    pub marks: BTreeMap<String, MarkHistory>,
    /// The rows of the roster, by the student's id.
    pub roster: BTreeMap<String, RosterHistory>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct MarkHistory {
    pub score: CellHistory,
    pub message: CellHistory,
    /// Whether the row was last written as needing a person.
    pub needed_review: bool,
    /// Whether the marker has asked for that.
    pub is_held: bool,
    pub test_score: Option<f64>,
    /// The checksum of the hand-in and its scores when the row was last written, and when a person looked at it.
    pub checksum: Option<u64>,
    pub reviewed_checksum: Option<u64>,
    /// The name of the student's page in the feedback folder.
    pub page_name: String,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct RosterHistory {
    pub grade: CellHistory,
    pub comment: CellHistory,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct CellHistory {
    /// Each value that a run has worked out for the cell, the latest last.
    computed: Vec<String>,
    /// What the marker has typed. It stays until they empty the cell.
    edit: Option<String>,
    /// What the cell last held in the platform's own copy of the sheet.
    on_platform: String,
}

impl HandEdits {
    pub(super) fn load(path: &Path) -> Result<Self, MarkingError> {
        if !path.exists() {
            return Ok(Self::default());
        }
        let bytes = fs::read(path)
            .map_err(|error| FileError::CannotRead { path: path.into(), kind: error.kind() })?;
        serde_json::from_slice(&bytes)
            .map_err(|_| MarkingError::in_file(path, message!("mark-history-damaged")))
    }

    pub(super) fn save(&self, path: &Path) -> Result<(), FileError> {
        files::write_atomically(path, &serde_json::to_vec(self).expect("a history is plain data"))
    }
}

impl CellHistory {
    pub(super) fn edit(&self) -> Option<&str> {
        self.edit.as_deref()
    }

    pub(super) fn forget_edit(&mut self) {
        self.edit = None;
    }

    pub(super) fn forget_edit_from_platform(&mut self) {
        self.edit.take_if(|edit| *edit == self.on_platform);
    }

    /// Whether a run before the last one worked out this value.
    pub(super) fn was_computed_earlier(&self, found: &str) -> bool {
        self.computed.iter().rev().skip(1).any(|value| is_same_value(value, found))
    }

    pub(super) fn is_unknown(&self) -> bool {
        self.computed.is_empty()
    }

    /// Takes what the cell holds in the output folder. Returns whether the marker has typed that since the last run.
    pub(super) fn observe(&mut self, found: &str) -> bool {
        let written = self.edit.as_ref().or(self.computed.last());
        if written.is_some_and(|written| is_same_value(written, found)) {
            return false;
        }
        self.edit = Some(found.to_owned()).filter(|text| !text.trim().is_empty());
        self.edit.is_some()
    }

    /// Takes what the cell holds on the platform. Returns whether that is new, was not uploaded from here, and is not
    /// `expected`.
    pub(super) fn observe_on_platform(&mut self, found: &str, expected: Option<&str>) -> bool {
        let is_known = self
            .computed
            .iter()
            .chain(&self.edit)
            .chain([&self.on_platform])
            .map(String::as_str)
            .chain(expected)
            .any(|value| is_same_value(value, found));
        let is_new_edit = !is_known && !found.trim().is_empty();
        self.on_platform = found.to_owned();
        if is_new_edit {
            self.edit = Some(found.to_owned());
        }
        is_new_edit
    }

    /// What to write in the cell: the marker's edit, or else `computed`.
    pub(super) fn resolve(&mut self, computed: String) -> String {
        self.computed.retain(|value| *value != computed);
        self.computed.push(computed.clone());
        self.edit.clone().unwrap_or(computed)
    }
}

/// A spreadsheet rewrites numbers, and may drop the `'` that keeps a text from being a formula.
fn is_same_value(one: &str, other: &str) -> bool {
    match (read_points(one), read_points(other)) {
        (Some(one), Some(other)) => (one - other).abs() < 0.001,
        _ => one
            .trim_start_matches('\'')
            .split_whitespace()
            .eq(other.trim_start_matches('\'').split_whitespace()),
    }
}
