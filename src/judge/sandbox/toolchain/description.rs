//! An interpreter or compiler, and the files and environment that it needs inside the sandbox.

use std::{ffi::OsString, path::PathBuf};

#[derive(Clone, Debug)]
pub(crate) struct Toolchain {
    /// The path of `python`, `java`, `cc`, `c++` or `node`, and not of a version manager's shim for it.
    pub program: PathBuf,
    /// The path of `javac`. Only Java has a separate compiler.
    pub compiler: Option<PathBuf>,
    /// The name and version, as in "Python 3.11.7".
    pub name_and_version: String,
    /// The first number of the version. Java 1.8 is 8.
    pub major_version: u32,
    /// The files and folders that the toolchain must be able to read.
    pub(in crate::judge::sandbox) readable_paths: Vec<PathBuf>,
    /// The folders to put on a confined program's `PATH`.
    pub(in crate::judge::sandbox) search_path: Vec<PathBuf>,
    pub(in crate::judge::sandbox) environment: Vec<(&'static str, OsString)>,
}

impl Toolchain {
    /// A toolchain that needs no files except the program itself.
    pub(in crate::judge::sandbox) fn of_executable(program: PathBuf) -> Self {
        Self {
            compiler: None,
            name_and_version: program.file_name().unwrap_or_default().display().to_string(),
            major_version: 0,
            readable_paths: vec![program.clone()],
            search_path: program.parent().map(PathBuf::from).into_iter().collect(),
            environment: Vec::new(),
            program,
        }
    }
}
