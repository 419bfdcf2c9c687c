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

#[derive(Serialize, Deserialize)]
struct StoredResult {
    settings_checksum: u64,
    files_checksum: u64,
    result: HandInResult,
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

    /// The student's stored result, and the checksum of the files that it is of.
    pub(super) fn load(&self, id: &str) -> Option<(u64, HandInResult)> {
        let stored: StoredResult = serde_json::from_slice(&fs::read(self.path_of(id)).ok()?).ok()?;
        (stored.settings_checksum == self.settings_checksum).then_some((stored.files_checksum, stored.result))
    }

    pub(super) fn store(
        &self,
        id: &str,
        files_checksum: u64,
        result: &HandInResult,
    ) -> Result<(), FileError> {
        let stored = StoredResult {
            settings_checksum: self.settings_checksum,
            files_checksum,
            result: result.clone(),
        };
        files::write_atomically(
            &self.path_of(id),
            &serde_json::to_vec(&stored).expect("a result is plain data"),
        )
    }

    fn path_of(&self, id: &str) -> PathBuf {
        let mut hasher = DefaultHasher::new();
        id.hash(&mut hasher);
        self.folder.join(format!("{:016x}.json", hasher.finish()))
    }
}
