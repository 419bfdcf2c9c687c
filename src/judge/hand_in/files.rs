//! Reads a file, a folder or a zip into memory, within limits. Nothing is unpacked onto the disk.

use std::{
    fs::File,
    io::{self, Cursor, Read, Seek},
    path::{Component, Path},
};

use walkdir::WalkDir;
use zip::{ZipArchive, result::ZipResult};

use super::load_error::LoadError;

const MAX_FILES: usize = 2000;
const MAX_BYTES: u64 = 32 << 20;
/// The most zips that may lie one inside the other.
const MAX_ZIP_DEPTH: usize = 3;
const TOO_LARGE: LoadError = LoadError::TooLarge { max_files: MAX_FILES, max_bytes: MAX_BYTES };
/// What tools and systems leave in a folder. Hidden files and folders are ignored too.
const LITTER_NAMES: [&str; 8] = [
    "__MACOSX",
    "__pycache__",
    "node_modules",
    "venv",
    "cmake-build-debug",
    "site-packages",
    "Thumbs.db",
    "desktop.ini",
];
/// Reports, pictures and films. No program needs them, so only their names are kept.
const DOCUMENT_EXTENSIONS: [&str; 14] =
    ["pdf", "doc", "docx", "odt", "rtf", "ppt", "pptx", "pages", "mp4", "mov", "mkv", "avi", "webm", "heic"];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct HandInFile {
    /// The path relative to the hand-in's root, with `/` separators. It never leaves the root.
    pub name: String,
    pub bytes: Vec<u8>,
}

pub(crate) fn is_archive(path: &Path) -> bool {
    has_extension(path, &["zip"])
}

pub(super) fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension()
        .is_some_and(|extension| extensions.iter().any(|other| extension.eq_ignore_ascii_case(other)))
}

/// Whether a part of this path, which has `/` separators, is litter.
fn is_litter(path: &str) -> bool {
    // A student with only one name may have a dot for the other, as in `. Kumar`.
    let is_hidden = |part: &str| {
        part.starts_with('.') && part != "." && !part.starts_with(". ") || part.starts_with("~$")
    };
    path.split('/').any(|part| is_hidden(part) || LITTER_NAMES.contains(&part))
}

pub(crate) fn is_folder_path(path: &str) -> bool {
    path.is_empty() || path.ends_with('/')
}

/// Reads the files, sorted by name. A top folder that contains every file is removed from the names.
pub(crate) fn read_files(path: &Path) -> Result<Vec<HandInFile>, LoadError> {
    let mut collector = FileCollector::default();
    if path.is_dir() {
        for name in paths_in_folder(path)?.into_iter().filter(|name| !is_folder_path(name)) {
            collector.add(&name, File::open(path.join(&name))?)?;
        }
    } else if is_archive(path) {
        collector.add_archive("", File::open(path)?, 1)?;
    } else {
        collector.add_plain_file(
            path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            File::open(path)?,
        )?;
    }
    Ok(collector.finish())
}

/// The paths within `folder`, with `/` as the separator and at the end of a folder's. Symbolic links are left out, since
/// one could point at one of the teacher's files.
pub(crate) fn paths_in_folder(folder: &Path) -> io::Result<Vec<String>> {
    let entries = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    let mut paths = Vec::new();
    for entry in entries.filter_entry(|entry| !is_litter(&entry.file_name().to_string_lossy())) {
        let entry = entry?;
        let relative_path = entry.path().strip_prefix(folder).unwrap_or(entry.path());
        let path = relative_path.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/");
        if entry.file_type().is_dir() {
            paths.push(path + "/");
        } else if entry.file_type().is_file() {
            paths.push(path);
        }
    }
    Ok(paths)
}

/// The index and the path of each entry of a zip, written as [`paths_in_folder`] does. A path may try to leave the zip.
pub(crate) fn paths_in_archive(
    archive: &mut ZipArchive<impl Read + Seek>,
) -> ZipResult<Vec<(usize, String)>> {
    let mut files = Vec::new();
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index)?;
        // Many programs write UTF-8 without saying so.
        let name = match str::from_utf8(entry.name_raw()) {
            Ok(name) => name.replace('\\', "/"),
            Err(_) => entry.name()?.replace('\\', "/"),
        };
        if !entry.is_symlink() && (!is_litter(&name) || contained_path(&name).is_err()) {
            files.push((index, name));
        }
    }
    Ok(files)
}

/// Collects one hand-in's files, and unpacks the zips among them. It fails once they exceed a limit.
#[derive(Default)]
pub(crate) struct FileCollector {
    files: Vec<HandInFile>,
    byte_count: u64,
    /// The number of files so far, with the zips.
    file_count: usize,
}

impl FileCollector {
    /// `name` is the file's path in the hand-in, with `/` separators.
    pub(crate) fn add(&mut self, name: &str, source: impl Read) -> Result<(), LoadError> {
        self.add_at_depth(name, source, 0)
    }

    pub(crate) fn finish(self) -> Vec<HandInFile> {
        let mut files = self.files;
        files.sort_by(|a, b| a.name.cmp(&b.name));
        while let Some(folder) = common_folder(&files) {
            for file in &mut files {
                file.name.drain(..folder.len());
            }
        }
        files
    }

    fn add_at_depth(&mut self, name: &str, source: impl Read, zip_depth: usize) -> Result<(), LoadError> {
        let name = contained_path(name)?;
        if is_litter(&name) {
            return Ok(());
        }
        if !is_archive(Path::new(&name)) {
            return self.add_plain_file(name, source);
        }
        let archive = Cursor::new(self.read_within_limits(source)?);
        self.add_archive(&format!("{}_zip/", &name[..name.len() - ".zip".len()]), archive, zip_depth + 1)
    }

    fn add_plain_file(&mut self, name: String, source: impl Read) -> Result<(), LoadError> {
        let is_document = has_extension(Path::new(&name), &DOCUMENT_EXTENSIONS);
        let bytes = self.read_within_limits(source.take(if is_document { 0 } else { u64::MAX }))?;
        self.files.push(HandInFile { name, bytes });
        Ok(())
    }

    fn add_archive(
        &mut self,
        folder: &str,
        source: impl Read + Seek,
        zip_depth: usize,
    ) -> Result<(), LoadError> {
        if zip_depth > MAX_ZIP_DEPTH {
            return Err(LoadError::TooManyNestedZips { max_depth: MAX_ZIP_DEPTH });
        }
        let mut archive = ZipArchive::new(source).map_err(LoadError::InvalidArchive)?;
        let paths = paths_in_archive(&mut archive).map_err(LoadError::InvalidArchive)?;
        for (index, name) in paths.into_iter().filter(|(_, name)| !is_folder_path(name)) {
            let name = format!("{folder}{}", contained_path(&name)?);
            let entry: &mut dyn Read = &mut archive.by_index(index).map_err(LoadError::InvalidArchive)?;
            self.add_at_depth(&name, entry, zip_depth)?;
        }
        Ok(())
    }

    fn read_within_limits(&mut self, source: impl Read) -> Result<Vec<u8>, LoadError> {
        let mut bytes = Vec::new();
        source.take(MAX_BYTES - self.byte_count + 1).read_to_end(&mut bytes)?;
        self.byte_count += bytes.len() as u64;
        self.file_count += 1;
        if self.byte_count > MAX_BYTES || self.file_count > MAX_FILES { Err(TOO_LARGE) } else { Ok(bytes) }
    }
}

/// The path without `.` and empty parts. It is an error if it could name a place outside the hand-in's folder.
fn contained_path(path: &str) -> Result<String, LoadError> {
    let parts: Vec<&str> = path.split('/').filter(|part| !matches!(*part, "" | ".")).collect();
    let is_plain_name = |part: &&str| Path::new(part).components().eq([Component::Normal(part.as_ref())]);
    let is_contained = !path.starts_with('/') && !parts.is_empty() && parts.iter().all(is_plain_name);
    if is_contained { Ok(parts.join("/")) } else { Err(LoadError::PathLeavesFolder(path.to_owned())) }
}

fn common_folder(files: &[HandInFile]) -> Option<String> {
    let folder = format!("{}/", files.first()?.name.split_once('/')?.0);
    files.iter().all(|file| file.name.starts_with(&folder)).then_some(folder)
}
