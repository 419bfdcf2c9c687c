//! Results as CSV, and the file that `--output` keeps up to date.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use csv::{QuoteStyle, Terminator, WriterBuilder};

use super::file_result::{COLUMNS, FileResult};
use crate::{
    files,
    files::FileError,
    text::{Message, ToMessage, Wording, message},
};

/// Without a byte order mark, Excel reads the file in the system's code page.
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

pub(super) fn write_record(
    out: impl Write,
    cells: &[impl AsRef<str>],
    terminator: Terminator,
) -> io::Result<()> {
    // Some spreadsheets also split at these characters, and the text after them could be a formula.
    let has_other_separator = cells.iter().any(|cell| cell.as_ref().contains([';', '\t']));
    let style = if has_other_separator { QuoteStyle::NonNumeric } else { QuoteStyle::Necessary };
    let mut writer = WriterBuilder::new().quote_style(style).terminator(terminator).from_writer(out);
    writer.write_record(cells.iter().map(AsRef::as_ref))?;
    writer.flush()
}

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
        let mut bytes = BYTE_ORDER_MARK.to_vec();
        for cells in [COLUMNS.map(String::from)]
            .into_iter()
            .chain(file_results.iter().map(|file_result| file_result.to_cells(wording)))
        {
            write_record(&mut bytes, &cells, Terminator::CRLF).expect("it is written to memory");
        }
        files::write_atomically(&self.path, &bytes)
    }
}

/// The path with symbolic links resolved, even if its last component does not exist.
fn resolve_path(path: &Path) -> PathBuf {
    let absolute = std::path::absolute(path).unwrap_or_else(|_| path.into());
    let with_resolved_parent =
        || Some(fs::canonicalize(absolute.parent()?).ok()?.join(absolute.file_name()?));
    fs::canonicalize(path).ok().or_else(with_resolved_parent).unwrap_or(absolute)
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
