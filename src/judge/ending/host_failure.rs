//! Why this machine could not build or start a program.

use super::program_error::ErrorCause;
use crate::{
    judge::sandbox::StartError,
    text::{Message, message},
};

/// A failure of the machine that runs the program. Each `String` is the operating system's error message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum HostFailure {
    /// The hand-in could not be copied to a scratch folder.
    CannotCopyHandIn(String),
    /// The folder for Java's classes could not be created.
    CannotCreateClassFolder(String),
    CompilerFailed(ErrorCause),
    /// The compiler exceeded a limit of the sandbox, such as on time or memory.
    CompilerOverLimit,
    /// The compiler succeeded, but left no executable.
    NoBinary(String),
    /// The sandbox could not start the process.
    Sandbox(StartError),
    /// The shell could not start the user's command.
    CommandFailed(ErrorCause),
    /// The user's command failed in the same way at every size.
    CommandAlwaysFails(ErrorCause),
    UnreadableOutputFile,
}

impl HostFailure {
    pub(super) fn describe(&self) -> Message {
        match self {
            Self::CannotCopyHandIn(cause) => message!("host-no-copy", cause),
            Self::CannotCreateClassFolder(cause) => message!("host-no-folder", cause),
            Self::CompilerFailed(cause) => message!("host-compiler-failed", cause),
            Self::CompilerOverLimit => message!("host-compiler-over-limit"),
            Self::NoBinary(cause) => message!("host-no-binary", cause),
            Self::Sandbox(cause) => message!("host-not-started", cause),
            Self::CommandFailed(cause) => message!("host-command-failed", cause),
            Self::CommandAlwaysFails(cause) => message!("host-command-always-fails", cause),
            Self::UnreadableOutputFile => message!("host-unreadable-output-file"),
        }
    }
}
