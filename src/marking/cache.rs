//! The results of earlier runs, so that a hand-in is tested again only if something has changed.

use std::{
    collections::HashSet,
    env, fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::PathBuf,
};

use super::{HandInResult, MarkingSettings};
use crate::files::{self, FileError};

pub(super) struct ResultCache {
    folder: PathBuf,
    /// A hash of all but the hand-in that a result depends on.
    settings_checksum: u64,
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

    pub(super) fn load(&self, id: &str, files_checksum: u64) -> Option<HandInResult> {
        let result: HandInResult =
            serde_json::from_slice(&fs::read(self.path_of(id, files_checksum)).ok()?).ok()?;
        (!result.depends_on_machine).then_some(result)
    }

    pub(super) fn store(
        &self,
        id: &str,
        files_checksum: u64,
        result: &HandInResult,
    ) -> Result<(), FileError> {
        let json = serde_json::to_vec(result).expect("a result is plain data");
        files::write_atomically(&self.path_of(id, files_checksum), &json)
    }

    /// Deletes every result but those of these students and checksums.
    pub(super) fn keep_only<'a>(&self, hand_ins: impl Iterator<Item = (&'a str, u64)>) {
        let kept_paths: HashSet<PathBuf> =
            hand_ins.map(|(id, files_checksum)| self.path_of(id, files_checksum)).collect();
        let paths = fs::read_dir(&self.folder).into_iter().flatten().flatten().map(|entry| entry.path());
        for stale_path in paths.filter(|path| !kept_paths.contains(path)) {
            // A result that stays only takes up room.
            _ = fs::remove_file(stale_path);
        }
    }

    /// The id is part of the key, so that no student can make their files pass for another's.
    fn path_of(&self, id: &str, files_checksum: u64) -> PathBuf {
        let mut hasher = DefaultHasher::new();
        (self.settings_checksum, id).hash(&mut hasher);
        self.folder.join(format!("{:016x}-{files_checksum:016x}.json", hasher.finish()))
    }
}
