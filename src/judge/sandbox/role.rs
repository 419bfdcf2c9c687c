//! The sandbox's helper processes. Each is this same binary, started with a hidden first argument that names its role.

use std::{env, ffi::OsStr, io, path::PathBuf, process::Command};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum HelperRole {
    /// Applies a run's limits and confinement, and then executes its program.
    Start,
    /// Outlives the main process, and removes the processes and folders that the main process left behind.
    Cleanup,
    /// Tests the confinement, by trying to reach decoys that a confined process must not reach.
    SelfTest,
    /// The first process of a PID namespace.
    #[cfg(target_os = "linux")]
    Init,
    /// Finishes the work of `Start`, within a PID namespace.
    #[cfg(target_os = "linux")]
    Confine,
}

impl HelperRole {
    const ALL: &[Self] = &[
        Self::Start,
        Self::Cleanup,
        Self::SelfTest,
        #[cfg(target_os = "linux")]
        Self::Init,
        #[cfg(target_os = "linux")]
        Self::Confine,
    ];

    /// The hidden argument that selects this role, such as `--sandbox-start`.
    pub(super) fn argument(self) -> String {
        format!("--sandbox-{self:?}").to_lowercase()
    }

    pub(super) fn from_argument(argument: &OsStr) -> Option<Self> {
        Self::ALL.iter().copied().find(|role| argument == role.argument().as_str())
    }

    pub(super) fn command(self) -> io::Result<Command> {
        let mut command = Command::new(current_binary()?);
        command.arg(self.argument());
        Ok(command)
    }
}

pub(super) fn current_binary() -> io::Result<PathBuf> {
    // `/proc/self/exe` still works after an upgrade has replaced the binary's file.
    if cfg!(target_os = "linux") { Ok("/proc/self/exe".into()) } else { env::current_exe() }
}

/// Detaches the process from the terminal's Ctrl-C, and on Windows gives it no window.
pub(super) fn detach_from_terminal(command: &mut Command) -> &mut Command {
    #[cfg(unix)]
    return std::os::unix::process::CommandExt::process_group(command, 0);
    #[cfg(windows)]
    return std::os::windows::process::CommandExt::creation_flags(
        command,
        windows_sys::Win32::System::Threading::CREATE_NO_WINDOW,
    );
}
