//! The ways in which a run can end.

use super::{need::MissingRequirement, program_error::ProgramError, start_failure::StartFailure};
use crate::judge::exit::Limit;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// The program exited with any status, and reported no error.
    Finished,
    /// The program does not compile.
    CompileError(ProgramError),
    Crashed(ProgramError),
    StackOverflow(ProgramError),
    /// The program failed while reading input that it was not given.
    WantsInput(ProgramError),
    /// The program needs something that this machine lacks.
    UnmetNeed {
        need: MissingRequirement,
        /// The name and version of the toolchain that ran the program.
        toolchain: Option<String>,
    },
    /// The program was stopped at a limit, such as on time or memory.
    StoppedAtLimit(Limit),
    Cancelled,
    NotStarted(StartFailure),
}

impl Ending {
    /// Whether the program itself began to run, and had all that it needs.
    pub(in crate::judge) fn has_started(&self) -> bool {
        matches!(
            self,
            Self::Finished
                | Self::Crashed(_)
                | Self::StackOverflow(_)
                | Self::WantsInput(_)
                | Self::StoppedAtLimit(_)
        )
    }

    /// The line number of the error in the main source file, if it is known.
    pub(in crate::judge) fn error_line_number(&self) -> Option<u32> {
        match self {
            Self::CompileError(program_error)
            | Self::Crashed(program_error)
            | Self::StackOverflow(program_error)
            | Self::WantsInput(program_error) => {
                Some(program_error.line_number).filter(|&line_number| line_number > 0)
            }
            _ => None,
        }
    }
}

impl From<MissingRequirement> for Ending {
    fn from(need: MissingRequirement) -> Self {
        Self::UnmetNeed { need, toolchain: None }
    }
}

impl From<StartFailure> for Ending {
    fn from(failure: StartFailure) -> Self {
        Self::NotStarted(failure)
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl From<super::host_failure::HostFailure> for Ending {
    fn from(failure: super::host_failure::HostFailure) -> Self {
        StartFailure::Host(failure).into()
    }
}
