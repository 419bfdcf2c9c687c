//! A platform's download, as the hand-in of each student.

mod layout;
mod renames;

use std::{
    collections::BTreeMap,
    fs::File,
    io::BufReader,
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
};

pub(super) use layout::Layout;
use zip::ZipArchive;

use super::MarkingError;
use crate::{
    files::FileError,
    judge::hand_in::{
        FileCollector, HandInFile, LoadError, is_archive, is_folder_path, paths_in_archive, paths_in_folder,
    },
    text::message,
};

const MAX_STUDENTS: usize = 5000;

pub(super) struct Download {
    storage: Storage,
    pub layout: Layout,
    pub submissions: Vec<Submission>,
    /// The paths of the files that are no student's.
    pub unowned_paths: Vec<String>,
}

enum Storage {
    Folder(PathBuf),
    Zip(Mutex<ZipArchive<BufReader<File>>>),
}

/// What one student has handed in.
#[derive(Default)]
pub(super) struct Submission {
    pub id: String,
    pub student_name: String,
    pub is_late: bool,
    pub uploads: Vec<Upload>,
    /// The names of the files that are left out, since there is a later copy of each.
    pub replaced_names: Vec<String>,
}

/// One file of the download.
pub(super) struct Upload {
    pub path: String,
    zip_index: usize,
    /// Its path within the hand-in, as the platform has it.
    uploaded_name: String,
    /// That path as the student wrote it.
    pub name: String,
    /// Of two copies of a file, the later has the higher number.
    copy_number: u64,
}

impl Download {
    pub(super) fn open(path: &Path) -> Result<Self, MarkingError> {
        let (storage, listing) = Storage::open(path)?;
        let paths: Vec<&str> =
            listing.iter().map(|(_, path)| path.as_str()).filter(|path| !is_folder_path(path)).collect();
        let absolute_path = path.canonicalize().unwrap_or_default();
        let download_name = absolute_path.file_stem().unwrap_or_default().to_string_lossy();
        let layout = Layout::of(&paths, &download_name, matches!(storage, Storage::Zip(_)));
        let mut submissions: BTreeMap<&str, Submission> = BTreeMap::new();
        let mut unowned_paths = Vec::new();
        for (zip_index, path) in &listing {
            let Some(owner) = layout.ownership(path) else {
                unowned_paths.extend((!is_folder_path(path)).then(|| path.clone()));
                continue;
            };
            let submission = submissions.entry(owner.id).or_insert_with(|| Submission {
                id: owner.id.to_owned(),
                student_name: owner.student_name.to_owned(),
                ..Submission::default()
            });
            // An empty folder still names a student.
            if is_folder_path(owner.file_name) {
                continue;
            }
            let mut upload = Upload::new(path, *zip_index, owner.file_name, layout == Layout::Canvas);
            upload.copy_number = owner.upload_number.unwrap_or(upload.copy_number);
            submission.is_late |= owner.is_late;
            submission.add(upload);
        }
        match submissions.len() {
            0 => Err(MarkingError::in_file(path, message!("download-has-no-hand-in"))),
            1..=MAX_STUDENTS => {
                Ok(Self { storage, submissions: submissions.into_values().collect(), layout, unowned_paths })
            }
            _ => {
                Err(MarkingError::in_file(path, message!("download-too-many-students", most = MAX_STUDENTS)))
            }
        }
    }

    /// A download that is one student's file, folder or zip.
    pub(super) fn of_one_hand_in(path: &Path) -> Result<Self, MarkingError> {
        let (storage, listing) = if path.is_dir() {
            Storage::open(path)?
        } else {
            crate::files::open(path)?;
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            (Storage::Folder(path.with_file_name("")), vec![(0, name)])
        };
        let mut submission = Submission::default();
        for (zip_index, path) in listing.iter().filter(|(_, path)| !is_folder_path(path)) {
            submission.add(Upload::new(path, *zip_index, path, false));
        }
        let layout = Layout::OneEntryEach { root: String::new(), name_prefix: String::new() };
        Ok(Self { storage, layout, submissions: vec![submission], unowned_paths: Vec::new() })
    }

    pub(super) fn read_files(&self, submission: &Submission) -> Result<Vec<HandInFile>, LoadError> {
        let mut collector = FileCollector::default();
        for upload in &submission.uploads {
            match &self.storage {
                Storage::Folder(folder) => {
                    collector.add(&upload.name, File::open(folder.join(&upload.path))?)?
                }
                Storage::Zip(archive) => {
                    let mut archive = archive.lock().unwrap_or_else(PoisonError::into_inner);
                    collector.add(
                        &upload.name,
                        archive.by_index(upload.zip_index).map_err(LoadError::InvalidArchive)?,
                    )?;
                }
            }
        }
        Ok(collector.finish())
    }
}

impl Storage {
    /// Also returns each file's index in the zip, and its path.
    fn open(path: &Path) -> Result<(Self, Vec<(usize, String)>), MarkingError> {
        let unreadable =
            |error: std::io::Error| FileError::CannotRead { path: path.into(), kind: error.kind() };
        if path.is_dir() {
            let paths = paths_in_folder(path).map_err(unreadable)?;
            return Ok((Self::Folder(path.into()), paths.into_iter().enumerate().collect()));
        }
        let file = File::open(path).map_err(unreadable)?;
        if !is_archive(path) {
            return Err(MarkingError::in_file(path, message!("download-is-no-zip")));
        }
        let damaged = |cause: String| MarkingError::in_file(path, message!("download-damaged", cause));
        let mut archive =
            ZipArchive::new(BufReader::new(file)).map_err(|error| damaged(error.to_string()))?;
        let listing = paths_in_archive(&mut archive).map_err(|error| damaged(error.to_string()))?;
        Ok((Self::Zip(archive.into()), listing))
    }
}

impl Upload {
    fn new(path: &str, zip_index: usize, uploaded_name: &str, is_from_canvas: bool) -> Self {
        let (name, copy_number) = renames::original_name(uploaded_name, is_from_canvas);
        Self { path: path.to_owned(), zip_index, uploaded_name: uploaded_name.to_owned(), name, copy_number }
    }
}

impl Submission {
    /// Of several copies of one file, only the latest is kept.
    fn add(&mut self, upload: Upload) {
        let index = self.uploads.partition_point(|other| other.name < upload.name);
        match self.uploads.get_mut(index).filter(|other| other.name == upload.name) {
            Some(other) if other.copy_number > upload.copy_number => {
                self.replaced_names.push(upload.uploaded_name)
            }
            Some(other) => self.replaced_names.push(std::mem::replace(other, upload).uploaded_name),
            None => self.uploads.insert(index, upload),
        }
    }
}
