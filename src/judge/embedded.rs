//! The files from `assets` that are put beside a program to record it, or to try edits of it.

use super::hand_in::SourceFile;

/// The name and the text of each file.
pub(super) type EmbeddedFiles = &'static [(&'static str, &'static str)];

macro_rules! embedded_files {
    ($folder:literal: $($name:literal),+) => {
        &[$(($name, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/", $folder, "/", $name)))),+]
    };
}
pub(super) use embedded_files;

pub(super) fn files_in_folder(files: EmbeddedFiles, folder: &str) -> impl Iterator<Item = SourceFile> {
    files.iter().map(move |(name, text)| SourceFile::new(&format!("{folder}/{name}"), text))
}
