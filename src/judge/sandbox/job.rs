//! The input and the result of a sandboxed run.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
    sync::atomic::AtomicBool,
    time::Duration,
};

use super::{scratch::ScratchFolder, toolchain::Toolchain};
use crate::judge::exit::Exit;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Rights {
    #[default]
    Confined,
    /// The program has access to the user's files, network and environment. The resource limits still apply,
    /// and its processes are still killed afterwards.
    Trusted,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    /// Processor time, summed over all of the run's processes.
    pub cpu_time: Duration,
    /// The maximum length of standard output.
    pub output_bytes: usize,
}

/// One program to run in the sandbox.
pub(crate) struct Job<'a> {
    /// The executable. A bare name is looked up on the `PATH`. Any other relative path is relative to `scratch_folder`.
    pub program: &'a Path,
    pub arguments: Vec<OsString>,
    /// The working folder, and the only place that a confined program can write to.
    pub scratch_folder: &'a ScratchFolder,
    pub toolchain: &'a Toolchain,
    /// Additional folders that the program may read and execute from.
    pub readable_paths: Vec<PathBuf>,
    /// Additional environment variables, which override those that the sandbox sets.
    pub environment: Vec<(&'static str, OsString)>,
    /// The whole of standard input.
    pub input: &'a [u8],
    pub limits: Limits,
    /// Whether the program is a compiler. On macOS only a compiler may start other processes.
    pub is_compiler: bool,
    pub rights: Rights,
    /// Setting this flag stops the run.
    pub cancel_flag: &'a AtomicBool,
}

#[derive(Debug)]
pub(crate) struct JobOutput {
    /// Everything that was printed, even if a limit stopped the program.
    pub stdout: Vec<u8>,
    /// Standard error, or only its start and its end if it is long.
    pub stderr: Vec<u8>,
    pub exit: Exit,
}
