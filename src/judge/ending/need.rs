//! Something that a program needs and this machine lacks. The lack is not the program's fault.

use super::program_error::ErrorCause;
use crate::text::{Message, ToMessage, message};

/// What the program needs in order to run. An `ErrorCause` is the error that revealed it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum MissingRequirement {
    Library(ErrorCause),
    LibraryOrFile(ErrorCause),
    OtherLibraryVersion(ErrorCause),
    /// A web browser's API, or else a library.
    BrowserOrLibrary(ErrorCause),
    /// A C or C++ header file.
    Header(ErrorCause),
    /// Names that an online judge declares for its programs.
    OnlineJudgeDeclarations(ErrorCause),
    OtherCompiler(ErrorCause),
    /// A file that was not handed in, or access outside the program's own folder.
    FileOrAccess(ErrorCause),
    #[cfg(not(target_arch = "wasm32"))]
    Permission(ErrorCause),
    NewerJava(ErrorCause),
    NewerNode(ErrorCause),
    /// Java `version` or later, because of a feature on the given source line.
    JavaVersion {
        version: u32,
        line_number: u32,
    },
    /// Java 25 or later, or else a classic `public static void main`.
    StaticMain,
    Python2,
    /// Python 3.`minor` or later, because of a feature on the given source line.
    PythonVersion {
        minor: u32,
        line_number: u32,
    },
    IPython,
    /// A display to open a window on.
    GraphicalDisplay(Option<ErrorCause>),
}

impl ToMessage for MissingRequirement {
    fn to_message(&self) -> Message {
        match self {
            Self::Library(cause) => message!("needs-library", cause),
            Self::LibraryOrFile(cause) => message!("needs-library-or-file", cause),
            Self::OtherLibraryVersion(cause) => message!("needs-other-library-version", cause),
            Self::BrowserOrLibrary(cause) => message!("needs-browser-or-library", cause),
            Self::Header(cause) => message!("needs-header", cause),
            Self::OnlineJudgeDeclarations(cause) => message!("needs-judge-declarations", cause),
            Self::OtherCompiler(cause) => message!("needs-other-compiler", cause),
            Self::FileOrAccess(cause) => message!("needs-file-or-access", cause),
            #[cfg(not(target_arch = "wasm32"))]
            Self::Permission(cause) => message!("needs-rights", cause),
            Self::NewerJava(cause) => message!("needs-later-java", cause),
            Self::NewerNode(cause) => message!("needs-later-node", cause),
            &Self::JavaVersion { version, line_number: line } => {
                message!("needs-java-version", version, line)
            }
            Self::StaticMain => message!("needs-static-main"),
            Self::Python2 => message!("needs-python-2"),
            &Self::PythonVersion { minor, line_number: line } => {
                message!("needs-python-version", minor, line)
            }
            Self::IPython => message!("needs-ipython"),
            Self::GraphicalDisplay(None) => message!("needs-window"),
            Self::GraphicalDisplay(Some(cause)) => message!("needs-window-by-error", cause),
        }
    }
}
