//! Reads a file, a folder or a zip into memory, within limits.

use std::{
    fs::File,
    io::{self, Read},
    path::{Component, Path},
};

use walkdir::WalkDir;

use super::load_error::LoadError;

const MAX_FILES: usize = 2000;
const MAX_BYTES: u64 = 32 << 20;
const TOO_LARGE: LoadError = LoadError::TooLarge { max_files: MAX_FILES, max_bytes: MAX_BYTES };
/// Folders that tools create in a project. Hidden folders are ignored too.
const IGNORED_FOLDERS: [&str; 5] = ["__MACOSX", "__pycache__", "node_modules", "venv", "cmake-build-debug"];

#[derive(Clone, Debug)]
pub(in crate::judge) struct HandInFile {
    /// The path relative to the hand-in's root, with `/` separators. It never leaves the root.
    pub name: String,
    pub bytes: Vec<u8>,
}

pub(in crate::judge) fn is_archive(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}

/// Reads the files, sorted by name. A top folder that contains every file is removed from the names.
pub(in crate::judge) fn read_files(path: &Path) -> Result<Vec<HandInFile>, LoadError> {
    let mut reader = BoundedReader { files: Vec::new(), bytes_left: MAX_BYTES };
    if path.is_dir() {
        let entries = WalkDir::new(path).min_depth(1).into_iter();
        for entry in entries.filter_entry(|entry| !is_ignored(&entry.file_name().to_string_lossy())) {
            let entry = entry.map_err(io::Error::from)?;
            // Skip symbolic links, which could point at one of the teacher's files.
            if entry.file_type().is_file() {
                reader.add(
                    entry.path().strip_prefix(path).unwrap_or(entry.path()),
                    File::open(entry.path())?,
                )?;
            }
        }
    } else if is_archive(path) {
        let mut archive = zip::ZipArchive::new(File::open(path)?).map_err(LoadError::InvalidArchive)?;
        for index in 0..archive.len() {
            let entry = archive.by_index(index).map_err(LoadError::InvalidArchive)?;
            let is_wanted =
                |name: &std::path::PathBuf| !name.iter().any(|part| is_ignored(&part.to_string_lossy()));
            if let Some(name) = entry.enclosed_name().filter(|name| entry.is_file() && is_wanted(name)) {
                reader.add(&name, entry)?;
            }
        }
    } else {
        reader.add(Path::new(path.file_name().unwrap_or_default()), File::open(path)?)?;
    }
    let mut files = reader.files;
    files.sort_by(|a, b| a.name.cmp(&b.name));
    while let Some(folder) = common_folder(&files) {
        for file in &mut files {
            file.name.drain(..folder.len());
        }
    }
    Ok(files)
}

fn is_ignored(name: &str) -> bool {
    name.starts_with('.') || IGNORED_FOLDERS.contains(&name)
}

fn common_folder(files: &[HandInFile]) -> Option<String> {
    let folder = format!("{}/", files.first()?.name.split_once('/')?.0);
    files.iter().all(|file| file.name.starts_with(&folder)).then_some(folder)
}

/// Collects files, and fails once they exceed `MAX_FILES` or `MAX_BYTES`.
struct BoundedReader {
    files: Vec<HandInFile>,
    bytes_left: u64,
}

impl BoundedReader {
    fn add(&mut self, name: &Path, source: impl Read) -> Result<(), LoadError> {
        let mut bytes = Vec::new();
        source.take(self.bytes_left + 1).read_to_end(&mut bytes)?;
        self.bytes_left = self.bytes_left.checked_sub(bytes.len() as u64).ok_or(TOO_LARGE)?;
        let parts = name.components().filter(|part| matches!(part, Component::Normal(_)));
        let parts: Vec<_> = parts.map(|part| part.as_os_str().to_string_lossy()).collect();
        self.files.push(HandInFile { name: parts.join("/"), bytes });
        if self.files.len() > MAX_FILES { Err(TOO_LARGE) } else { Ok(()) }
    }
}
