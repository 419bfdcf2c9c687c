//! Why a program was not run. Each `String` is the operating system's message, unless stated otherwise.

use std::io;

use serde::{Deserialize, Serialize};

use crate::text::{Message, ToMessage, message};

/// Why programs cannot be confined on this machine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum NoConfinement {
    /// The kernel does not offer Landlock, with which file access is restricted.
    #[cfg(target_os = "linux")]
    NoLandlock,
    /// The path of the missing sandbox program.
    #[cfg(target_os = "macos")]
    MissingTool(&'static str),
    NoTemporaryFolder(String),
    Setup(SetupError),
    SelfTestFailed,
    /// The self-test got through the confinement.
    Breached(Breach),
}

/// A forbidden operation that succeeded in the self-test of the confinement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Breach {
    ReadFile,
    WriteFile,
    RemoveFile,
    /// Connecting to a TCP socket.
    Connect,
    ConnectToUnixSocket,
    /// Sending a signal to a process outside the sandbox.
    Signal,
}

/// Why the helper process, which sets up the sandbox, could not execute the program. The helper reports the error as
/// JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum SetupError {
    /// A process could not be created.
    Spawn(String),
    /// A kernel feature could not be enabled. `feature` is its name, such as `seccomp`.
    KernelFeature {
        feature: String,
        cause: String,
    },
    ProgramDidNotStart {
        program: String,
        cause: String,
    },
    Other(String),
}

/// Why a program did not start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum StartError {
    NoConfinement(NoConfinement),
    Setup(SetupError),
}

impl From<io::Error> for SetupError {
    fn from(error: io::Error) -> Self {
        Self::Other(error.to_string())
    }
}

#[cfg(target_os = "linux")]
impl From<rustix::io::Errno> for SetupError {
    fn from(error: rustix::io::Errno) -> Self {
        Self::Other(error.to_string())
    }
}

impl ToMessage for NoConfinement {
    fn to_message(&self) -> Message {
        let cause = match self {
            #[cfg(target_os = "linux")]
            Self::NoLandlock => return message!("confinement-no-landlock"),
            Self::Breached(breach) => return breach.to_message(),
            #[cfg(target_os = "macos")]
            Self::MissingTool(path) => message!("confinement-missing-tool", path = *path),
            Self::NoTemporaryFolder(cause) => message!("confinement-no-folder", cause),
            Self::Setup(error) => error.to_message(),
            Self::SelfTestFailed => message!("confinement-self-test-failed"),
        };
        message!("confinement-not-set-up", cause)
    }
}

impl ToMessage for Breach {
    fn to_message(&self) -> Message {
        let cause = match self {
            Self::ReadFile => message!("breach-read-file"),
            Self::WriteFile => message!("breach-write-file"),
            Self::RemoveFile => message!("breach-remove-file"),
            Self::Connect => message!("breach-connect"),
            Self::ConnectToUnixSocket => message!("breach-unix-socket"),
            Self::Signal => message!("breach-signal"),
        };
        message!("confinement-breached", cause)
    }
}

impl ToMessage for SetupError {
    fn to_message(&self) -> Message {
        match self {
            Self::Spawn(cause) => message!("setup-no-process", cause),
            Self::KernelFeature { feature, cause } => message!("setup-kernel-feature", feature, cause),
            Self::ProgramDidNotStart { program, cause } => {
                message!("setup-program-did-not-start", program, cause)
            }
            Self::Other(cause) => Message::verbatim(cause),
        }
    }
}

impl ToMessage for StartError {
    fn to_message(&self) -> Message {
        match self {
            Self::NoConfinement(error) => error.to_message(),
            Self::Setup(error) => error.to_message(),
        }
    }
}
