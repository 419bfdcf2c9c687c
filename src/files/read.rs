//! Reads text files and standard input, with a size limit.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::Path,
};

use super::FileError;
use crate::puzzle::{MAX_INPUT_BYTES, decode_text};

/// How much of a file is checked for binary content before the rest is read.
const BINARY_CHECK_BYTES: u64 = 4096;

/// Reads the text of a position or a tour from a file, or from standard input for `-`.
pub(crate) fn read_text(path: &Path) -> Result<String, FileError> {
    read_text_with_limit(path, MAX_INPUT_BYTES)
}

/// Like [`read_text`], with another limit, which must be a whole number of mebibytes.
pub(crate) fn read_text_with_limit(path: &Path, max_bytes: usize) -> Result<String, FileError> {
    let too_long_error = || FileError::TooLong { path: path.into(), max_bytes };
    let file_length = fs::metadata(path).map_or(0, |metadata| metadata.len());
    if file_length > max_bytes as u64 {
        return Err(too_long_error());
    }
    let mut limited_reader = open(path)?.take(max_bytes as u64 + 1);
    let mut bytes = Vec::with_capacity(file_length as usize + 1);
    limited_reader
        .by_ref()
        .take(BINARY_CHECK_BYTES)
        .read_to_end(&mut bytes)
        .map_err(|error| read_error(path, &error))?;
    if is_binary(&decode_text(&bytes)) {
        return Err(FileError::NotText { path: path.into() });
    }
    limited_reader.read_to_end(&mut bytes).map_err(|error| read_error(path, &error))?;
    if limited_reader.limit() == 0 { Err(too_long_error()) } else { Ok(decode_text(&bytes)) }
}

/// Opens a file, or standard input for `-`.
pub(crate) fn open(path: &Path) -> Result<Box<dyn Read + Send>, FileError> {
    if path == "-" {
        Ok(Box::new(io::stdin()))
    } else if path.is_dir() {
        Err(FileError::IsFolder { path: path.into() })
    } else {
        Ok(Box::new(File::open(path).map_err(|error| read_error(path, &error))?))
    }
}

fn read_error(path: &Path, error: &io::Error) -> FileError {
    FileError::CannotRead { path: path.into(), kind: error.kind() }
}

fn is_binary(sample: &str) -> bool {
    let control_character_count =
        sample.chars().filter(|&c| c < ' ' && !"\t\n\r\u{c}\u{1a}\u{1b}".contains(c)).count();
    sample.contains('\0')
        || sample.starts_with("%PDF-")
        || control_character_count > 4 && 20 * control_character_count > sample.len()
}
