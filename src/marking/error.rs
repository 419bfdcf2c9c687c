//! Why a class cannot be marked. A problem with one hand-in is never an error: it is that student's result.

use std::path::{Path, PathBuf};

use crate::{
    files::FileError,
    text::{Message, ToMessage, message},
};

#[derive(Debug)]
pub(crate) enum MarkingError {
    File(FileError),
    /// A mistake in one of the marker's own files. The line counts from 1.
    InFile {
        path: PathBuf,
        line_number: Option<usize>,
        cause: Message,
    },
    /// The output folder is this input or lies inside it, or would replace it.
    OutputOverlapsInput(PathBuf),
}

impl MarkingError {
    pub(super) fn in_file(path: &Path, cause: Message) -> Self {
        Self::InFile { path: path.into(), line_number: None, cause }
    }

    pub(super) fn at_line(path: &Path, line_number: usize, cause: Message) -> Self {
        Self::InFile { path: path.into(), line_number: Some(line_number), cause }
    }
}

impl From<FileError> for MarkingError {
    fn from(error: FileError) -> Self {
        Self::File(error)
    }
}

impl ToMessage for MarkingError {
    fn to_message(&self) -> Message {
        match self {
            Self::File(error) => error.to_message(),
            Self::InFile { path, line_number: Some(line), cause } => {
                message!("mark-error-at-line", file = path.as_path(), line = *line, cause)
            }
            Self::InFile { path, line_number: None, cause } => {
                message!("mark-error-in-file", file = path.as_path(), cause)
            }
            Self::OutputOverlapsInput(input) => {
                message!("mark-output-overlaps-input", input = input.as_path())
            }
        }
    }
}
