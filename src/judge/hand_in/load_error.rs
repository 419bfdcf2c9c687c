//! Why no program could be loaded from a file, a folder or a zip.

use std::io;

use crate::{
    judge::{advice::WrongLanguage, note::Note},
    options::OtherLanguage,
    text::{Message, excerpt, message},
};

#[derive(Debug)]
pub(crate) enum LoadError {
    Read(io::Error),
    InvalidArchive(zip::result::ZipError),
    InvalidNotebook(serde_json::Error),
    TooLarge {
        max_files: usize,
        max_bytes: u64,
    },
    TooManyNestedZips {
        max_depth: usize,
    },
    /// A zip holds a file with this path.
    PathLeavesFolder(String),
    /// The program may be in this archive, which is not a zip.
    UnsupportedArchive(String),
    /// None of the files is a source file.
    NoSource,
    /// The program is in a language that cannot be run here.
    UnsupportedLanguage(OtherLanguage),
    /// The files hold more than one program. These are the names of their main source files.
    SeveralPrograms(Vec<String>),
}

impl LoadError {
    pub(crate) fn to_note(&self) -> Note {
        match self {
            Self::Read(error) => message!("load-unreadable", cause = error.kind().to_string()).into(),
            Self::InvalidArchive(error) => message!("load-bad-archive", cause = error.to_string()).into(),
            Self::InvalidNotebook(error) => message!("load-bad-notebook", cause = error.to_string()).into(),
            &Self::TooLarge { max_files, max_bytes } => {
                message!("load-too-large", most_files = max_files, mebibytes = max_bytes >> 20).into()
            }
            &Self::TooManyNestedZips { max_depth } => message!("load-nested-zips", most = max_depth).into(),
            Self::PathLeavesFolder(path) => message!("load-path-leaves-folder", path = excerpt(path)).into(),
            Self::UnsupportedArchive(name) => {
                message!("load-unsupported-archive", name = excerpt(name)).into()
            }
            Self::NoSource => {
                Note::with_advice(message!("load-no-source"), message!("load-no-source-advice"))
            }
            Self::UnsupportedLanguage(language) => WrongLanguage::Unsupported(*language).to_note(),
            Self::SeveralPrograms(names) => Note::with_advice(
                message!("load-several-programs", names = Message::with_commas(names)),
                message!("load-several-programs-advice"),
            ),
        }
    }
}

impl From<io::Error> for LoadError {
    fn from(error: io::Error) -> Self {
        Self::Read(error)
    }
}
