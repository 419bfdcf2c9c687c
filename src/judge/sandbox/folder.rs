//! Resolves, measures and removes a folder that an untrusted program has used.

use std::{
    fs,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use walkdir::WalkDir;

use super::caps;

/// Subfolders nested deeper than this are moved up before removal, since the length of a path, the number of open files
/// and the stack are all limited.
const MAX_NESTING_DEPTH: usize = 8;

/// Whether the folder has reached its cap on bytes or entries. A part that cannot be listed could hide anything, and
/// so counts as full. `deleted_open_file_bytes` is the size of files that are deleted but still open, which a walk of
/// the folder misses.
pub(super) fn is_full(folder: &Path, deleted_open_file_bytes: u64) -> bool {
    let mut total_bytes = deleted_open_file_bytes;
    for (index, entry) in WalkDir::new(folder).into_iter().enumerate() {
        match entry.and_then(|entry| entry.metadata()) {
            Ok(metadata) => total_bytes += metadata.len(),
            Err(error) if error.io_error().is_some_and(may_hide_contents) => return true,
            // The program changed the folder during the walk.
            Err(_) => {}
        }
        if total_bytes >= caps::MAX_SCRATCH_BYTES || index > caps::MAX_SCRATCH_ENTRIES {
            return true;
        }
    }
    false
}

fn may_hide_contents(error: &io::Error) -> bool {
    // Windows also denies access to a file that is being deleted.
    cfg!(unix) && matches!(error.kind(), ErrorKind::PermissionDenied | ErrorKind::InvalidFilename)
}

/// Removes the folder `root`, whatever its permissions and its depth. Links are not followed.
pub(super) fn remove(root: &Path) -> io::Result<()> {
    make_writable(root);
    let mut pending_folders = vec![root.to_owned()];
    while let Some(folder) = pending_folders.pop() {
        let is_too_deep = folder.components().count() > root.components().count() + MAX_NESTING_DEPTH;
        for entry in fs::read_dir(&folder)?.flatten() {
            if !entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                continue;
            }
            let mut subfolder = entry.path();
            make_writable(&subfolder);
            if is_too_deep {
                let shallow_path = tempfile::tempdir_in(root)?.keep().join("moved");
                fs::rename(&subfolder, &shallow_path)?;
                subfolder = shallow_path;
            }
            pending_folders.push(subfolder);
        }
    }
    fs::remove_dir_all(root)
}

#[cfg(unix)]
fn make_writable(folder: &Path) {
    use std::os::unix::fs::PermissionsExt;
    _ = fs::set_permissions(folder, fs::Permissions::from_mode(0o700));
}

/// Not needed on Windows, where `remove_dir_all` ignores the read-only attribute.
#[cfg(windows)]
fn make_writable(_folder: &Path) {}

/// Canonicalises a path, without the `\\?\` prefix of Windows, which compilers do not understand.
pub(super) fn canonicalize_path(path: &Path) -> io::Result<PathBuf> {
    #[cfg(windows)]
    return dunce::canonicalize(path);
    #[cfg(not(windows))]
    return path.canonicalize();
}
