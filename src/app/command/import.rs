//! What can be pasted, dropped or opened, once it has been recognised.

use std::{path::PathBuf, sync::Arc};

use crate::{
    options::{RunHints, Tour, UserProgramOrLog},
    puzzle::Reading,
};

/// Recognised input from outside the app. It is offered to the modes, and the one that can use it takes it.
#[derive(Clone, Debug)]
pub(crate) enum Import {
    Tour(Arc<Tour>),
    /// One board, as the possible interpretations of its text, the likeliest first.
    Position(Vec<Reading>),
    /// A text to check, which holds several boards or a count of solutions.
    AnswersToCheck(Arc<str>),
    /// The user's program or log.
    Work {
        /// The name of the file or the example that the work came from.
        title: Option<String>,
        work_without_file: UserProgramOrLog,
        file: Option<PathBuf>,
        start: StartPolicy,
    },
    /// A log that the platform reads a piece at a time.
    LogFile {
        title: String,
        hints: RunHints,
        file: PathBuf,
    },
}

/// Whether an imported program runs at once, and whether in the sandbox. A log is always read at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "only `queens watch` asks at once"))]
pub(crate) enum StartPolicy {
    WaitForUser,
    /// Runs at once, in the sandbox.
    RunConfined,
    /// Runs at once, outside the sandbox.
    RunTrusted,
}

impl Import {
    /// The import of a program or log that has no file. A program is not run until the user asks.
    pub(crate) fn work_without_file(title: Option<String>, work: UserProgramOrLog) -> Self {
        Self::Work { title, work_without_file: work, file: None, start: StartPolicy::WaitForUser }
    }
}
