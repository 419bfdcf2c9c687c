//! Classifies how a run or a build ended, from its exit status and its standard error.

mod c;
mod diagnostics;
#[cfg(not(target_arch = "wasm32"))]
mod host_failure;
mod java;
mod kind;
mod need;
mod node;
#[cfg(any(target_arch = "wasm32", test))]
mod page_failure;
mod program_error;
mod python;
mod start_failure;

pub(crate) use diagnostics::Diagnostics;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use host_failure::HostFailure;
pub(crate) use kind::Ending;
#[cfg(any(target_arch = "wasm32", test))]
pub(crate) use page_failure::PageFailure;
pub(crate) use program_error::{ErrorCause, ProgramError};
pub(crate) use start_failure::StartFailure;

#[cfg(not(target_arch = "wasm32"))]
use self::{diagnostics::contains_any, need::MissingRequirement};
use super::exit::Exit;
use crate::options::Language;

/// The operating system's messages for a denied operation.
///
/// Not translated: this constant's string literals are matched against a command's output.
#[cfg(not(target_arch = "wasm32"))]
const DENIAL_MESSAGES: [&str; 3] = ["Permission denied", "not permitted", "not implemented"];

impl Ending {
    pub(crate) fn of_run(exit: Exit, diagnostics: &Diagnostics) -> Self {
        let has_failed = exit != Exit::Code(0);
        let ending_from_diagnostics = || match diagnostics.language {
            Language::Python => python::ending(diagnostics, has_failed),
            Language::Java => java::ending_of_run(diagnostics),
            Language::C | Language::Cpp => c::ending_of_run(exit, diagnostics),
            Language::JavaScript => node::ending(diagnostics).filter(|_| has_failed),
        };
        Self::of_interruption(exit)
            .or_else(ending_from_diagnostics)
            .unwrap_or(match exit {
                Exit::Signal(signal) => StartFailure::KilledBySignal(signal).into(),
                _ => Self::Finished,
            })
            .or_encoding_error(diagnostics)
    }

    /// Classifies a failed compilation.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn of_build(exit: Exit, diagnostics: &Diagnostics) -> Self {
        let ending_from_diagnostics = match diagnostics.language {
            Language::Java => java::ending_of_build(diagnostics),
            _ => c::ending_of_build(diagnostics),
        };
        let unexplained_failure = || {
            HostFailure::CompilerFailed(
                ErrorCause::of_last_line(diagnostics.stderr).unwrap_or(ErrorCause::NoMessage),
            )
            .into()
        };
        match Self::of_interruption(exit) {
            Some(Self::StoppedAtLimit(_)) => HostFailure::CompilerOverLimit.into(),
            interruption => interruption
                .or(ending_from_diagnostics)
                .unwrap_or_else(unexplained_failure)
                .or_encoding_error(diagnostics),
        }
    }

    /// Classifies the end of the user's own `--command`. Statuses 126 and 127 mean that the shell could not start
    /// the command.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn of_command(exit: Exit, stderr: &str) -> Self {
        let cause = ErrorCause::of_last_line(stderr).unwrap_or(ErrorCause::NoMessage);
        // A command has no known source, so its crash has line number 0, which means unknown.
        Self::of_interruption(exit).unwrap_or(match exit {
            Exit::Code(126 | 127) => HostFailure::CommandFailed(cause).into(),
            Exit::Code(code) if code == 0 || stderr.trim().is_empty() => Self::Finished,
            _ if contains_any(stderr, &DENIAL_MESSAGES) => MissingRequirement::Permission(cause).into(),
            Exit::Signal(signal) => {
                Self::Crashed(ProgramError { cause: ErrorCause::Signal(signal), line_number: 0 })
            }
            _ => Self::Crashed(ProgramError { cause, line_number: 0 }),
        })
    }

    /// The ending of a process that was stopped at a limit or cancelled.
    fn of_interruption(exit: Exit) -> Option<Self> {
        match exit {
            Exit::Limit(limit) => Some(Self::StoppedAtLimit(limit)),
            Exit::Cancelled => Some(Self::Cancelled),
            Exit::Code(_) | Exit::Signal(_) => None,
        }
    }

    /// Replaces a compile error with an encoding error, if its source line has characters that could not be decoded.
    fn or_encoding_error(self, diagnostics: &Diagnostics) -> Self {
        match &self {
            Self::CompileError(program_error)
                if diagnostics.source_line(program_error.line_number).contains('\u{fffd}') =>
            {
                StartFailure::NotUtf8 { line: program_error.line_number }.into()
            }
            _ => self,
        }
    }
}

#[cfg(test)]
mod tests;
