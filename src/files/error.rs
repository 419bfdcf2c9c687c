use std::{
    io::ErrorKind,
    path::{Path, PathBuf},
};

use crate::text::{Message, ToMessage, display_as_message, message};

/// Why a file cannot be read or written. The path `-` is standard input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum FileError {
    TooLong { path: PathBuf, max_bytes: usize },
    NotText { path: PathBuf },
    NotUtf8 { path: PathBuf },
    IsFolder { path: PathBuf },
    CannotRead { path: PathBuf, kind: ErrorKind },
    CannotWrite { path: PathBuf, kind: ErrorKind },
    MissingFolder { path: PathBuf, folder: PathBuf },
}

impl FileError {
    /// The message as a complete sentence. A file name at its start is not capitalised.
    pub(crate) fn sentence(&self) -> Message {
        match self {
            Self::TooLong { path, .. } | Self::NotText { path } | Self::IsFolder { path } if path != "-" => {
                message!("sentence-starting-with-file", phrase = self)
            }
            _ => message!("sentence", phrase = self),
        }
    }
}

impl ToMessage for FileError {
    fn to_message(&self) -> Message {
        match self {
            Self::TooLong { path, max_bytes } => {
                message!("file-too-long", file = input_name(path), mebibytes = max_bytes >> 20)
            }
            Self::NotText { path } => message!("file-not-text", file = input_name(path)),
            Self::NotUtf8 { path } => message!("file-not-utf8-sheet", file = input_name(path)),
            Self::IsFolder { path } => message!("file-is-folder", file = input_name(path)),
            Self::CannotRead { path, kind } => {
                message!("file-cannot-be-read", file = input_name(path), cause = describe_cause(*kind))
            }
            Self::CannotWrite { path, kind } => {
                message!("file-cannot-be-written", file = path.as_path(), cause = describe_cause(*kind))
            }
            Self::MissingFolder { path, folder } => {
                message!("file-has-no-folder", file = path.as_path(), folder = folder.as_path())
            }
        }
    }
}

display_as_message!(FileError);

impl std::error::Error for FileError {}

fn input_name(path: &Path) -> Message {
    if path == "-" { message!("standard-input") } else { Message::verbatim(path) }
}

/// Describes an error kind. Rare kinds use the standard library's text.
fn describe_cause(kind: ErrorKind) -> Message {
    match kind {
        ErrorKind::NotFound => message!("file-not-found"),
        ErrorKind::PermissionDenied => message!("file-permission-denied"),
        ErrorKind::IsADirectory => message!("file-is-a-directory"),
        ErrorKind::NotADirectory => message!("file-not-a-directory"),
        ErrorKind::StorageFull => message!("file-storage-full"),
        ErrorKind::ReadOnlyFilesystem => message!("file-read-only"),
        other => Message::verbatim(other.to_string()),
    }
}
