//! Writes files atomically.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Read},
    path::{Path, PathBuf},
};

use super::FileError;

/// Finds out, before a long job, whether [`write_atomically`] is likely to work.
pub(crate) fn check_writable(path: &Path) -> Result<(), FileError> {
    let check = || match Destination::of(path)? {
        Destination::File(file) => tempfile::tempfile_in(folder_of(&file)).map(drop),
        // Opening a pipe would wait for its reader, and closing it would end the reader's input.
        Destination::Stream => Ok(()),
    };
    check().map_err(|error| write_error(path, &error))
}

/// Writes a file atomically, through a temporary file and a rename, so that a failure leaves any earlier file intact.
pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    copy_atomically(path, bytes)
}

/// Like [`write_atomically`], for contents that may be too large to hold in memory.
pub(crate) fn copy_atomically(path: &Path, mut contents: impl Read) -> Result<(), FileError> {
    let mut write = || match Destination::of(path)? {
        Destination::File(file) => replace_file(&file, &mut contents),
        Destination::Stream => {
            io::copy(&mut contents, &mut File::options().write(true).open(path)?).map(drop)
        }
    };
    write().map_err(|error| write_error(path, &error))
}

pub(crate) fn create_folder(path: &Path) -> Result<(), FileError> {
    fs::create_dir_all(path).map_err(|error| write_error(path, &error))
}

/// The path with symbolic links resolved, even if its last components do not exist.
pub(crate) fn resolve_path(path: &Path) -> PathBuf {
    let absolute = std::path::absolute(path).unwrap_or_else(|_| path.into());
    let resolve_from =
        |ancestor: &Path| Some(fs::canonicalize(ancestor).ok()?.join(absolute.strip_prefix(ancestor).ok()?));
    absolute.ancestors().find_map(resolve_from).unwrap_or(absolute.clone())
}

/// The path itself if nothing has that name, or else the first unused path among `name (2).png`, `name (3).png`…
#[cfg_attr(not(feature = "app"), allow(dead_code, reason = "only the app saves under a new name"))]
pub(crate) fn unused_name(path: &Path) -> PathBuf {
    let stem = path.file_stem().unwrap_or_default().display();
    let extension = path.extension().unwrap_or_default().display();
    let numbered_paths = (2..).map(|number| path.with_file_name(format!("{stem} ({number}).{extension}")));
    let is_unused = |candidate: &PathBuf| candidate.symlink_metadata().is_err();
    std::iter::once(path.to_owned()).chain(numbered_paths).find(is_unused).unwrap_or_default()
}

enum Destination {
    /// A regular file, existing or new, with any symbolic links resolved.
    File(PathBuf),
    /// A pipe or a device, which is written to and never replaced.
    Stream,
}

impl Destination {
    fn of(path: &Path) -> io::Result<Self> {
        match fs::metadata(path) {
            Ok(metadata) if metadata.is_dir() => Err(ErrorKind::IsADirectory.into()),
            Ok(metadata) if !metadata.is_file() => Ok(Self::Stream),
            Ok(metadata) if metadata.permissions().readonly() => Err(ErrorKind::PermissionDenied.into()),
            Ok(_) => {
                // A rename only needs permission on the folder, so check the file's own permission here.
                File::options().write(true).open(path)?;
                Ok(Self::File(fs::canonicalize(path)?))
            }
            Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
            Err(_) => match fs::read_link(path) {
                Ok(target) => Self::of(&folder_of(path).join(target)),
                Err(_) => Ok(Self::File(path.to_owned())),
            },
        }
    }
}

fn replace_file(file: &Path, contents: &mut impl Read) -> io::Result<()> {
    // `File::create_new` gives the file the default permissions, instead of `tempfile`'s private ones.
    let mut temporary_file = tempfile::Builder::new()
        .prefix(".queens-")
        .make_in(folder_of(file), |path| File::create_new(path))?;
    io::copy(contents, &mut temporary_file)?;
    if let Ok(metadata) = fs::metadata(file) {
        ignore_error_unless_data_lost(temporary_file.as_file().set_permissions(metadata.permissions()))?;
    }
    ignore_error_unless_data_lost(temporary_file.as_file().sync_all())?;
    temporary_file.persist(file).map(drop).map_err(|failure| failure.error)
}

/// Ignores all errors except those that mean lost data. A network share may refuse to sync or to set permissions, and
/// the error codes for that vary too much to list.
fn ignore_error_unless_data_lost(result: io::Result<()>) -> io::Result<()> {
    const INPUT_OUTPUT_ERROR: i32 = 5;
    let means_lost_data = |error: &io::Error| {
        matches!(
            error.kind(),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::StaleNetworkFileHandle
        ) || cfg!(unix) && error.raw_os_error() == Some(INPUT_OUTPUT_ERROR)
    };
    result.or_else(|error| if means_lost_data(&error) { Err(error) } else { Ok(()) })
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn write_error(path: &Path, error: &io::Error) -> FileError {
    match error.kind() {
        ErrorKind::NotFound => FileError::MissingFolder { path: path.into(), folder: folder_of(path).into() },
        kind => FileError::CannotWrite { path: path.into(), kind },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_network_share_that_cannot_sync_is_no_failure_but_a_full_disk_is() {
        // ENOTSUP as macOS numbers it, ENOTTY and EINVAL.
        for error_code in [45, 25, 22] {
            assert!(ignore_error_unless_data_lost(Err(io::Error::from_raw_os_error(error_code))).is_ok());
        }
        assert!(ignore_error_unless_data_lost(Err(ErrorKind::StorageFull.into())).is_err());
    }
}
