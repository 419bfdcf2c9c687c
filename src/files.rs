//! Reading the user's files with a limit, and writing them whole or not at all.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::Path,
};

use crate::puzzle::{MAX_INPUT_BYTES, decode_text};

/// The text of a file, or of standard input for `-`.
pub fn read_text(path: &Path) -> Result<String, String> {
    let read = || -> io::Result<Vec<u8>> {
        let source: Box<dyn Read> =
            if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        let mut bytes = Vec::new();
        source.take(MAX_INPUT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    let name = if path == "-" { "standard input".into() } else { path.display().to_string() };
    match read() {
        Ok(bytes) if bytes.len() > MAX_INPUT_BYTES => {
            Err(format!("{name} is over 1 MiB, which is too long to read"))
        }
        Ok(bytes) => Ok(decode_text(&bytes)),
        Err(error) => Err(format!("cannot read {name}: {error}")),
    }
}

/// Finds out, before a long job, whether [`write_whole`] is likely to work.
pub fn check_writable(path: &Path) -> Result<(), String> {
    let result = match fs::metadata(path) {
        Ok(existing) if existing.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        Ok(existing) if existing.permissions().readonly() => Err(io::ErrorKind::PermissionDenied.into()),
        _ => tempfile::tempfile_in(folder_of(path)),
    };
    result.map(drop).map_err(|error| cannot_write(path, &error))
}

/// Writes beside the file and then renames, so that a failure leaves any earlier file as it was.
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<(), String> {
    let write = || -> io::Result<()> {
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        // Made by `File` so that it gets the usual permissions, not a temporary file's private ones.
        let mut draft = tempfile::Builder::new()
            .prefix(".queens-")
            .make_in(folder_of(&target), |at| File::create_new(at))?;
        draft.write_all(bytes)?;
        if let Ok(earlier) = fs::metadata(&target) {
            draft.as_file().set_permissions(earlier.permissions())?;
        }
        draft.as_file().sync_all()?;
        draft.persist(target).map(drop).map_err(|failure| failure.error)
    };
    write().map_err(|error| cannot_write(path, &error))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn cannot_write(path: &Path, error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => {
            format!("cannot write {}: there is no folder {}", path.display(), folder_of(path).display())
        }
        kind => format!("cannot write {}: {kind}", path.display()),
    }
}
