//! The results of earlier runs, so that a hand-in is tested again only if something has changed.

use std::{
    env, fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::PathBuf,
};

use serde::{Deserialize, Serialize};

use super::{HandInResult, MarkingSettings};
use crate::files::{self, FileError};

pub(super) struct ResultCache {
    folder: PathBuf,
    /// A hash of all but the hand-in that a result depends on.
    settings_checksum: u64,
}

/// A hand-in's result, and what the download said of the hand-in.
#[derive(Serialize, Deserialize)]
pub(super) struct TestedSubmission {
    pub files_checksum: u64,
    pub is_late: bool,
    /// The files that were left out, since each has a later copy.
    pub replaced_names: Vec<String>,
    pub result: HandInResult,
}

impl ResultCache {
    pub(super) fn new(
        folder: PathBuf,
        MarkingSettings { assignment, rights, wording, .. }: &MarkingSettings,
    ) -> Self {
        let mut hasher = DefaultHasher::new();
        // The points are left out: changing them needs no new run.
        let tests: Vec<_> = assignment.tests.iter().map(|graded_test| &graded_test.test).collect();
        format!("{:?}", (tests, &assignment.command, &assignment.call, rights, wording)).hash(&mut hasher);
        // Another build of `queens` may judge differently.
        let executable_length = env::current_exe().and_then(fs::metadata).map(|metadata| metadata.len());
        (env!("CARGO_PKG_VERSION"), executable_length.ok()).hash(&mut hasher);
        Self { folder, settings_checksum: hasher.finish() }
    }

    pub(super) fn load(&self, id: &str) -> Option<TestedSubmission> {
        let (settings_checksum, tested): (u64, _) =
            serde_json::from_slice(&fs::read(self.path_of(id)).ok()?).ok()?;
        (settings_checksum == self.settings_checksum).then_some(tested)
    }

    pub(super) fn store(&self, id: &str, tested: &TestedSubmission) -> Result<(), FileError> {
        let json = serde_json::to_vec(&(self.settings_checksum, tested)).expect("a result is plain data");
        files::write_atomically(&self.path_of(id), &json)
    }

    fn path_of(&self, id: &str) -> PathBuf {
        let mut hasher = DefaultHasher::new();
        id.hash(&mut hasher);
        self.folder.join(format!("{:016x}.json", hasher.finish()))
    }
}
