//! What can be pasted, dropped or opened, once it has been recognised.

use std::{path::PathBuf, sync::Arc};

use crate::{
    options::{OwnWork, Tour, WorkHints},
    puzzle::Reading,
};

/// Recognised input from outside the app. The mode that can use the input claims it.
#[derive(Clone, Debug)]
pub(crate) enum Import {
    Tour(Arc<Tour>),
    /// The ways to read one board, the likeliest first.
    Position(Vec<Reading>),
    /// Several boards, or a count.
    Answers(Arc<str>),
    /// A program or a log.
    Work {
        /// The name of the file or the example that the work came from.
        title: Option<String>,
        work: OwnWork,
        file: Option<PathBuf>,
        start: StartPolicy,
    },
    /// A log that the platform reads a piece at a time.
    LogFile {
        title: String,
        hints: WorkHints,
        file: PathBuf,
    },
}

/// Whether an imported program runs at once, and with what rights. A log always starts at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "only `queens watch` asks at once"))]
pub(crate) enum StartPolicy {
    WaitForUser,
    RunConfined,
    RunTrusted,
}

impl Import {
    /// Work that is in no file, and waits to be run.
    pub(crate) fn work(title: Option<String>, work: OwnWork) -> Self {
        Self::Work { title, work, file: None, start: StartPolicy::WaitForUser }
    }
}
