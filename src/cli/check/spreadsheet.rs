//! The file that `--output` keeps up to date.

use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use super::file_result::{COLUMNS, FileResult};
use crate::{
    files,
    files::{
        FileError, resolve_path,
        sheet::{BYTE_ORDER_MARK, sheet_bytes},
    },
    text::{Message, ToMessage, Wording, message},
};

/// Why `--output` is refused.
pub(super) enum OutputError {
    /// The output path is this input path, or is inside it.
    WouldChangeInput(PathBuf),
    /// The output path is an existing file that is neither a CSV file nor an earlier output.
    WouldReplaceUnrelatedFile(PathBuf),
    NotWritable(FileError),
}

impl ToMessage for OutputError {
    fn to_message(&self) -> Message {
        match self {
            Self::WouldChangeInput(input) => message!("spreadsheet-is-input", input = input.as_path()),
            Self::WouldReplaceUnrelatedFile(path) => {
                message!("spreadsheet-is-other-file", path = path.as_path())
            }
            Self::NotWritable(error) => error.to_message(),
        }
    }
}

pub(super) struct Spreadsheet {
    path: PathBuf,
}

impl Spreadsheet {
    /// Fails if writing to the path would overwrite one of the user's files, or is not possible.
    pub(super) fn new<'a>(
        path: PathBuf,
        inputs: impl IntoIterator<Item = &'a PathBuf>,
    ) -> Result<Self, OutputError> {
        let resolved_path = resolve_path(&path);
        if let Some(input) = inputs.into_iter().find(|input| resolved_path.starts_with(resolve_path(input))) {
            return Err(OutputError::WouldChangeInput(input.clone()));
        }
        // If the user forgets the output's file name, `--output *.py` would use the first hand-in as the output.
        if !can_be_replaced(&path) {
            return Err(OutputError::WouldReplaceUnrelatedFile(path));
        }
        files::check_writable(&path).map_err(OutputError::NotWritable)?;
        Ok(Self { path })
    }

    /// Whether the output is a regular file, or will be one. A pipe or a device can be written only once.
    pub(super) fn can_be_saved_repeatedly(&self) -> bool {
        self.path.is_file() || !self.path.exists()
    }

    pub(super) fn save(&self, file_results: &[FileResult], wording: Wording) -> Result<(), FileError> {
        let rows = file_results.iter().map(|file_result| file_result.to_cells(wording));
        files::write_atomically(&self.path, &sheet_bytes([COLUMNS.map(String::from)].into_iter().chain(rows)))
    }
}

/// Whether `path` is safe to overwrite: it is not a regular file, or is empty, a CSV file or an earlier output.
fn can_be_replaced(path: &Path) -> bool {
    if !path.is_file() || path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("csv")) {
        return true;
    }
    let expected_start = [BYTE_ORDER_MARK, b"file,verdict,"].concat();
    let mut start = Vec::new();
    let read_result =
        File::open(path).and_then(|file| file.take(expected_start.len() as u64).read_to_end(&mut start));
    read_result.is_ok() && (start.is_empty() || start == expected_start)
}
