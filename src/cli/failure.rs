//! The errors of the subcommands, and their exit statuses.

use std::io;

use super::terminal::print_message;
use crate::{
    search::{Figures, MAX_LOCAL_STEPS, Method, Search, Setup},
    text::{Message, Named, ToMessage, message},
};

/// Why a command stopped early.
#[derive(Debug)]
pub(crate) enum Failure {
    BadInput(Message),
    /// The program that reads standard output has closed the pipe, which is not an error.
    ClosedPipe,
    Other(Message),
}

impl Failure {
    pub(crate) fn bad_input(cause: impl ToMessage) -> Self {
        Self::BadInput(cause.to_message())
    }

    /// The error for a flag's invalid value. `flag` is the flag's name without hyphens.
    pub(crate) fn bad_flag(flag: &str, cause: impl ToMessage) -> Self {
        Self::BadInput(message!("cli-bad-flag", flag, cause = &cause))
    }

    pub(crate) fn other(cause: impl ToMessage) -> Self {
        Self::Other(cause.to_message())
    }

    /// Prints the error, and returns the exit status.
    pub(crate) fn print_and_get_exit_status(self) -> u8 {
        let (cause, status) = match self {
            Self::ClosedPipe => return 0,
            Self::BadInput(cause) => (cause, 2),
            Self::Other(cause) => (cause, 1),
        };
        print_message(&message!("cli-error", cause));
        status
    }

    /// Fails if `search` is a local search that ended without a solution.
    pub(crate) fn fail_if_unsolved(search: &Search) -> Result<(), Self> {
        if search.is_finished() { Self::fail_if_gave_up(search.setup(), search.figures()) } else { Ok(()) }
    }

    /// Like [`Self::fail_if_unsolved`], but takes the figures of a search that has ended.
    pub(crate) fn fail_if_gave_up(setup: &Setup, final_figures: Figures) -> Result<(), Self> {
        let Method::Local(local_search) = &setup.strategy().definition().method else { return Ok(()) };
        if final_figures.routes > 0 {
            return Ok(());
        }
        let limits_text = if final_figures.steps < MAX_LOCAL_STEPS {
            (local_search.describe_limits)(setup)
        } else {
            message!("cli-step-limit", steps = MAX_LOCAL_STEPS)
        };
        Err(Self::Other(message!("cli-gave-up", limits = limits_text, strategy = setup.strategy().name())))
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Other(message!("cli-cannot-write-output", cause = error.to_string())),
        }
    }
}
