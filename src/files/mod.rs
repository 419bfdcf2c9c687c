//! Reads the user's files with a size limit, and writes them atomically.

mod error;
mod preferences;
mod read;
pub(crate) mod sheet;
mod write;

pub(crate) use error::FileError;
#[cfg(feature = "app")]
pub(crate) use preferences::preferences_path;
pub(crate) use preferences::stored_preferences;
pub(crate) use read::{open, read_text, read_text_with_limit};
#[cfg(feature = "app")]
pub(crate) use write::unused_name;
pub(crate) use write::{check_writable, copy_atomically, create_folder, resolve_path, write_atomically};
