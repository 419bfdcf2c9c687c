//! One piece of the user's work, and the line of JSON that stores it.

use std::{path::PathBuf, sync::Arc};

use serde::{Deserialize, Serialize};

/// The longest UTF-8 character. One key press can delete it, so such an edit is small however short the text is.
const MAX_CHARACTER_BYTES: usize = 4;
/// The most that a small edit removes: about three lines of a program.
const MAX_SMALL_EDIT_BYTES: usize = 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum HistoryKind {
    /// A program or a log.
    Program,
    Tour,
    Exercise,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct HistoryEntry {
    pub kind: HistoryKind,
    pub title: String,
    /// The program, log or tour. For an exercise, its link.
    pub text: Arc<str>,
    /// The function call that starts a program, if the user has typed one.
    pub start_call: Option<String>,
    /// Whether the work was changed in the app, so that there may be no other copy.
    pub is_edited: bool,
    /// The file that holds the work. An entry with a file is not stored, since it may be someone else's work.
    pub file: Option<PathBuf>,
}

#[derive(Serialize, Deserialize)]
struct StoredEntry {
    kind: HistoryKind,
    title: String,
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    call: Option<String>,
    edited: bool,
}

impl HistoryKind {
    pub(crate) const ALL: [Self; 3] = [Self::Program, Self::Tour, Self::Exercise];
}

impl HistoryEntry {
    pub(crate) fn new(kind: HistoryKind, title: &str, text: Arc<str>) -> Self {
        Self { kind, title: title.to_owned(), text, start_call: None, is_edited: false, file: None }
    }

    pub(crate) fn is_same_work(&self, other: &Self) -> bool {
        self.kind == other.kind && self.text == other.text
    }

    pub(super) fn from_json_line(json_line: &str) -> Option<Self> {
        let StoredEntry { kind, title, text, call, edited } = serde_json::from_str(json_line).ok()?;
        Some(Self { kind, title, text: text.into(), start_call: call, is_edited: edited, file: None })
    }

    pub(super) fn to_json_line(&self) -> String {
        let stored_entry = StoredEntry {
            kind: self.kind,
            title: self.title.clone(),
            text: self.text.to_string(),
            call: self.start_call.clone(),
            edited: self.is_edited,
        };
        serde_json::to_string(&stored_entry).expect("an entry is plain data") + "\n"
    }
}

/// Whether an edit has kept most of a text, so that the result is a new version of the same work.
pub(crate) fn is_revision(before: &str, after: &str) -> bool {
    removed_bytes(before, after) <= MAX_CHARACTER_BYTES.max(before.len() / 2)
}

/// Whether an edit has removed so little that the earlier text need not be kept.
pub(super) fn is_small_edit(before: &str, after: &str) -> bool {
    removed_bytes(before, after) <= MAX_CHARACTER_BYTES.max(before.len() / 2).min(MAX_SMALL_EDIT_BYTES)
}

/// The number of bytes of `before` between the first change and the last. Carriage returns do not count, since the
/// editor turns every `\r\n` into `\n`.
fn removed_bytes(before: &str, after: &str) -> usize {
    let [before, after] = [before, after].map(|text| text.replace('\r', ""));
    let is_equal = |(old, new): &(u8, u8)| old == new;
    let common_prefix_bytes = before.bytes().zip(after.bytes()).take_while(is_equal).count();
    let common_suffix_bytes = before.bytes().rev().zip(after.bytes().rev()).take_while(is_equal).count();
    before.len() - (common_prefix_bytes + common_suffix_bytes).min(before.len()).min(after.len())
}
