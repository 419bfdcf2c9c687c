use std::sync::Arc;

use super::Recording;
use crate::{check::Report, options::Wanted};

/// All that has been found out about a program or a log.
#[derive(Clone, Debug)]
pub(crate) struct Run {
    pub recording: Arc<Recording>,
    pub report: Report,
    /// How it was started, or how the log was read, in words.
    pub how: String,
    /// The variable that was taken for the board, and all that could be.
    pub board: Option<String>,
    pub possible_boards: Vec<String>,
    /// What it was judged as looking for, if it was judged.
    pub wanted: Option<Wanted>,
    /// What a program printed.
    pub output: Arc<str>,
}
