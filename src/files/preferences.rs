//! The file of the user's preferences.

use std::path::PathBuf;

use super::read::read_text;

pub(crate) fn preferences_path() -> Option<PathBuf> {
    Some(dirs::config_dir()?.join("queens").join("preferences.txt"))
}

/// The file's text, which is empty if there is nothing to read.
pub(crate) fn stored_preferences() -> String {
    preferences_path().and_then(|path| read_text(&path).ok()).unwrap_or_default()
}
