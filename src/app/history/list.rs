//! The history's list of entries: which are kept, in what order, and how several windows share the store in which the
//! list is saved.

use bevy::prelude::Resource;

use super::entry::{HistoryEntry, HistoryKind, is_small_edit};

const MAX_ENTRIES_PER_KIND: usize = 10;
/// The limit on all the entries' text together. A browser's storage holds about 2.5 million characters at the least.
const MAX_TOTAL_BYTES: usize = 2_000_000;
/// The newest two entries of a kind always stay: the open work, and the work that it replaced.
const MIN_ENTRIES_PER_KIND: usize = 2;

/// How a command has changed the open work.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum WorkChange {
    Edit,
    /// Work from a link, a paste or a file has replaced the open work.
    Replace,
    /// Another entry has been opened. The order stays, so that Undo and Redo can go on from there.
    Reopen,
}

#[derive(Resource, Default)]
pub(crate) struct History {
    /// The entries, newest first.
    entries: Vec<HistoryEntry>,
    /// The entries that the store held when this window last read or wrote it.
    stored_entries: Vec<HistoryEntry>,
    /// Set by `clear`, so that the entries which other windows have stored are removed too.
    discards_stored_entries: bool,
    has_unsaved_changes: bool,
}

impl History {
    pub(crate) fn entries(&self) -> &[HistoryEntry] {
        &self.entries
    }

    pub(crate) fn entries_of_kind(
        &self,
        kind: HistoryKind,
    ) -> impl DoubleEndedIterator<Item = &HistoryEntry> {
        self.entries.iter().filter(move |entry| entry.kind == kind)
    }

    /// The entry that the app resumes when it next starts. An entry with a file is skipped, since the file would have
    /// to be read first.
    pub(crate) fn entry_to_resume(&self, kind: HistoryKind) -> Option<&HistoryEntry> {
        self.entries_of_kind(kind).find(|entry| entry.file.is_none())
    }

    /// The entry before `open_entry`, or the newest if `open_entry` is not in the history.
    pub(crate) fn older_entry(
        &self,
        kind: HistoryKind,
        open_entry: Option<&HistoryEntry>,
    ) -> Option<&HistoryEntry> {
        let index = open_entry.and_then(|open_entry| {
            self.entries_of_kind(kind).position(|entry| entry.is_same_work(open_entry))
        });
        self.entries_of_kind(kind).nth(index.map_or(0, |index| index + 1))
    }

    pub(crate) fn newer_entry(&self, open_entry: &HistoryEntry) -> Option<&HistoryEntry> {
        self.entries_of_kind(open_entry.kind).rev().skip_while(|entry| !entry.is_same_work(open_entry)).nth(1)
    }

    /// Records the open work of one kind, as it was before and after a command.
    pub(crate) fn record(
        &mut self,
        before: Option<HistoryEntry>,
        after: Option<HistoryEntry>,
        change: WorkChange,
    ) {
        let content = |entry: &HistoryEntry| (entry.text.clone(), entry.start_call.clone());
        if before.as_ref().map(content) == after.as_ref().map(content) {
            return;
        }
        let text_after = after.as_ref().map_or("", |after| &after.text);
        match (before, change) {
            (Some(before), WorkChange::Edit) if is_small_edit(&before.text, text_after) => {
                _ = self.remove(&before)
            }
            (Some(before), WorkChange::Reopen) if contains_same_work(&self.entries, &before) => {}
            (Some(before), _) => {
                let entry = self.remove(&before).unwrap_or(before);
                self.entries.insert(0, entry);
            }
            (None, _) => {}
        }
        if let Some(after) =
            after.filter(|after| change != WorkChange::Reopen || !contains_same_work(&self.entries, after))
        {
            let was_edited = self.remove(&after).is_some_and(|entry| entry.is_edited);
            self.entries
                .insert(0, HistoryEntry { is_edited: was_edited || change == WorkChange::Edit, ..after });
        }
        self.enforce_limits();
        self.has_unsaved_changes = true;
    }

    /// Empties the history, and returns the entries that it held.
    pub(crate) fn clear(&mut self) -> Vec<HistoryEntry> {
        self.discards_stored_entries = true;
        self.has_unsaved_changes = true;
        std::mem::take(&mut self.entries)
    }

    pub(crate) fn restore_entries(&mut self, entries: &[HistoryEntry]) {
        let missing_entries: Vec<_> =
            entries.iter().filter(|entry| !contains_same_work(&self.entries, entry)).cloned().collect();
        self.entries.extend(missing_entries);
        self.enforce_limits();
        self.has_unsaved_changes = true;
    }

    pub(crate) fn has_unsaved_changes(&self) -> bool {
        self.has_unsaved_changes
    }

    /// Applies what other windows have added to the store, or removed from it, since the store was last read.
    pub(crate) fn merge(&mut self, stored_text: &str) {
        let latest_stored_entries: Vec<HistoryEntry> =
            stored_text.lines().filter_map(HistoryEntry::from_json_line).collect();
        self.entries.retain(|entry| {
            contains_same_work(&latest_stored_entries, entry)
                || !contains_same_work(&self.stored_entries, entry)
        });
        for entry in &mut self.entries {
            entry.is_edited |=
                latest_stored_entries.iter().any(|other| other.is_same_work(entry) && other.is_edited);
        }
        let is_added_elsewhere = |entry: &&HistoryEntry| {
            !contains_same_work(&self.stored_entries, entry) && !contains_same_work(&self.entries, entry)
        };
        let added_entries: Vec<_> = latest_stored_entries
            .iter()
            .filter(is_added_elsewhere)
            .filter(|_| !self.discards_stored_entries)
            .cloned()
            .collect();
        let insertion_index =
            self.entries.iter().take_while(|entry| !contains_same_work(&self.stored_entries, entry)).count();
        self.entries.splice(insertion_index..insertion_index, added_entries);
        self.enforce_limits();
        self.stored_entries = latest_stored_entries;
    }

    /// Merges with `stored_text`, and passes the result to `write`. Returns whether the store is now up to date.
    pub(crate) fn merge_and_write(&mut self, stored_text: &str, write: impl FnOnce(&str) -> bool) -> bool {
        self.merge(stored_text);
        let entries: Vec<_> = self.entries.iter().filter(|entry| entry.file.is_none()).cloned().collect();
        let text: String = entries.iter().map(HistoryEntry::to_json_line).collect();
        let is_stored = text == stored_text || write(&text);
        if is_stored {
            self.stored_entries = entries;
        }
        self.discards_stored_entries = false;
        self.has_unsaved_changes = false;
        is_stored
    }

    fn remove(&mut self, work: &HistoryEntry) -> Option<HistoryEntry> {
        let index = self.entries.iter().position(|entry| entry.is_same_work(work))?;
        Some(self.entries.remove(index))
    }

    fn enforce_limits(&mut self) {
        for kind in HistoryKind::ALL {
            while self.entries_of_kind(kind).count() > MAX_ENTRIES_PER_KIND {
                self.drop_oldest_entry(&[kind]);
            }
        }
        while self.entries.iter().map(|entry| entry.text.len()).sum::<usize>() > MAX_TOTAL_BYTES {
            if !self.drop_oldest_entry(&HistoryKind::ALL) {
                break;
            }
        }
    }

    /// Drops the oldest entry of these kinds, but unedited entries before edited ones. Returns whether any could be
    /// dropped.
    fn drop_oldest_entry(&mut self, kinds: &[HistoryKind]) -> bool {
        let droppable_indices = |&kind: &HistoryKind| {
            let indices = (0..self.entries.len()).filter(|&index| self.entries[index].kind == kind);
            indices.skip(MIN_ENTRIES_PER_KIND).collect::<Vec<_>>()
        };
        let indices = kinds.iter().flat_map(droppable_indices);
        let index = indices.max_by_key(|&index| (!self.entries[index].is_edited, index));
        index.map(|index| self.entries.remove(index)).is_some()
    }
}

fn contains_same_work(entries: &[HistoryEntry], work: &HistoryEntry) -> bool {
    entries.iter().any(|entry| entry.is_same_work(work))
}
