//! The settings and files shared by all processes of one hand-in.

use std::{
    ffi::OsString,
    fs, io,
    path::{Path, PathBuf},
    sync::atomic::AtomicBool,
    time::Duration,
};

use crate::judge::{
    ending::{Ending, HostFailure},
    hand_in::{HandInFile, SourceFile},
    sandbox::{Job, JobOutput, Limits, Rights, ScratchFolder, Toolchain, execute},
};

/// The limits of a plain run, which is one without the recorder.
pub(super) const PLAIN_RUN_LIMITS: Limits =
    Limits { cpu_time: Duration::from_secs(10), output_bytes: 8 << 20 };

/// Selects UTF-8 output, makes Python's sets iterate in a repeatable order, and stops drawing libraries from opening a
/// window.
///
/// Not translated: this constant's string literals are environment variables.
const ENVIRONMENT: [(&str, &str); 7] = [
    ("PYTHONUTF8", "1"),
    ("PYTHONHASHSEED", "0"),
    ("PYTHONDONTWRITEBYTECODE", "1"),
    ("MPLBACKEND", "Agg"),
    ("SDL_VIDEODRIVER", "dummy"),
    ("OPENBLAS_NUM_THREADS", "1"),
    ("NO_COLOR", "1"),
];

pub(super) struct RunContext<'a> {
    pub toolchain: &'a Toolchain,
    /// All files from the hand-in's folder or zip.
    pub files: &'a [HandInFile],
    pub rights: Rights,
    /// Set to `true` to end the running process.
    pub cancel_flag: &'a AtomicBool,
}

/// One process to start.
pub(super) struct ProcessSpec<'a> {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    pub input: &'a str,
    /// The folder with the compiled program, which the process may read.
    pub build_folder: Option<PathBuf>,
    pub limits: Limits,
    /// Whether it may start other processes, which on macOS a program may not.
    pub is_compiler: bool,
}

impl RunContext<'_> {
    /// Creates a scratch folder with the hand-in's files, in which `sources` replace the originals.
    pub(super) fn create_scratch_folder(&self, sources: &[SourceFile]) -> Result<ScratchFolder, Ending> {
        let create_and_fill = || {
            let scratch = ScratchFolder::new()?;
            let originals = self.files.iter().map(|file| (&file.name, &file.bytes[..]));
            for (name, bytes) in
                originals.chain(sources.iter().map(|source| (&source.name, source.text.as_bytes())))
            {
                write_executable(&scratch.path().join(name), bytes)?;
            }
            Ok::<_, io::Error>(scratch)
        };
        create_and_fill().map_err(|error| HostFailure::CannotCopyHandIn(error.to_string()).into())
    }

    pub(super) fn execute(
        &self,
        scratch_folder: &ScratchFolder,
        process: ProcessSpec,
    ) -> Result<JobOutput, Ending> {
        let hand_in_path = if let [file] = self.files { format!("./{}", file.name) } else { ".".to_owned() };
        let environment = ENVIRONMENT.map(|(name, value)| (name, value.to_owned())).into_iter();
        let job = Job {
            program: &process.program,
            arguments: process.arguments,
            scratch_folder,
            toolchain: self.toolchain,
            readable_paths: process.build_folder.into_iter().collect(),
            environment: environment
                .chain([("QUEENS_FILE", hand_in_path)])
                .map(|(name, value)| (name, value.into()))
                .collect(),
            input: process.input.as_bytes(),
            limits: process.limits,
            is_compiler: process.is_compiler,
            rights: self.rights,
            cancel_flag: self.cancel_flag,
        };
        execute(job).map_err(|error| HostFailure::Sandbox(error).into())
    }
}

/// Writes a file and makes it executable, since a command may run any of a hand-in's files.
fn write_executable(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(path, bytes)?;
    make_executable(path)
}

/// Makes a file executable. A symbolic link is refused, since a hostile source could make the compiler create one.
pub(super) fn make_executable(path: &Path) -> io::Result<()> {
    if !fs::symlink_metadata(path)?.is_file() {
        return Err(io::ErrorKind::InvalidInput.into());
    }
    #[cfg(unix)]
    fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
    Ok(())
}
