use std::io;

use super::tell;
use crate::search::{MAX_MOVES, MAX_STARTS, Search};

/// Why a command stopped early.
#[derive(Debug)]
pub enum Failure {
    BadInput(String),
    /// Whoever reads the output has read enough, which is no fault.
    ClosedPipe,
    Other(String),
}

impl Failure {
    /// Says what went wrong, and gives the exit status.
    pub(crate) fn report(self) -> u8 {
        let (cause, status) = match self {
            Self::ClosedPipe => return 0,
            Self::BadInput(cause) => (cause, 2),
            Self::Other(cause) => (cause, 1),
        };
        tell(format_args!("error: {cause}"));
        status
    }

    /// Fails if this is a local search that ended without a solution.
    pub(crate) fn if_given_up(search: &Search) -> Result<(), Self> {
        if search.as_tree().is_some() || !search.is_finished() || search.is_at_solution() {
            return Ok(());
        }
        Err(Self::Other(format!(
            "min-conflicts gave up (it stops at {MAX_MOVES} moves or {MAX_STARTS} starts), which proves nothing; \
             try another --seed, or --strategy mrv for a sure answer"
        )))
    }

    /// Refuses to do `what` under a strategy that does not find every solution.
    pub(super) fn unless_tree(search: &Search, what: &str) -> Result<(), Self> {
        let cause =
            || format!("min-conflicts finds one solution at most, so {what} needs another --strategy");
        search.as_tree().map(drop).ok_or_else(|| Self::BadInput(cause()))
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Other(format!("cannot write the output: {error}")),
        }
    }
}
