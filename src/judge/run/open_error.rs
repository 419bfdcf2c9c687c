//! Why a program or a log that the user has named cannot be opened.

use std::path::PathBuf;

use crate::{
    files::FileError,
    judge::hand_in::LoadError,
    text::{Message, ToMessage, message},
};

#[derive(Debug)]
pub(crate) enum OpenError {
    /// The file cannot be read.
    File(FileError),
    /// The path cannot be loaded as a program.
    HandIn { path: PathBuf, error: LoadError },
}

impl From<FileError> for OpenError {
    fn from(error: FileError) -> Self {
        Self::File(error)
    }
}

impl ToMessage for OpenError {
    fn to_message(&self) -> Message {
        match self {
            Self::File(error) => error.to_message(),
            Self::HandIn { path, error } => {
                message!("hand-in-problem", path = path.as_path(), cause = error.to_note().full_message())
            }
        }
    }
}
