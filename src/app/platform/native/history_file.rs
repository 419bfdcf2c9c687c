//! Stores the user's history in a file, in the same folder as the preferences.

use std::{fs, io::Write, path::PathBuf};

use crate::app::platform::storage::HistoryStore;

pub(super) const STORE: HistoryStore = HistoryStore { read, write };
const FILE_NAME: &str = "history.jsonl";

fn folder() -> Option<PathBuf> {
    Some(dirs::config_dir()?.join("queens"))
}

fn read() -> String {
    folder().and_then(|folder| fs::read_to_string(folder.join(FILE_NAME)).ok()).unwrap_or_default()
}

/// Replaces the file, and returns whether that succeeded. It renames a temporary file, so only its owner can read it.
/// The file is not synced, since it is written after every key press.
fn write(text: &str) -> bool {
    let replace = |folder: PathBuf| {
        fs::create_dir_all(&folder)?;
        let mut file = tempfile::NamedTempFile::new_in(&folder)?;
        file.write_all(text.as_bytes())?;
        file.persist(folder.join(FILE_NAME)).map_err(|failure| failure.error)
    };
    folder().is_some_and(|folder| replace(folder).is_ok())
}
