//! The result of judging a program or a log.

use std::sync::Arc;

use super::{
    Recording,
    builder::{RecordingBuilder, RunFormat},
};
use crate::judge::answer::Report;

/// Everything that is known about a program or a log: its steps, its verdict and its output.
#[derive(Clone, Debug)]
pub(crate) struct ExaminedRun {
    pub recording: Arc<Recording>,
    pub report: Report,
    /// The names of the program's variables that could hold the board.
    pub board_variable_names: Vec<String>,
    /// What a program printed.
    pub output: Arc<str>,
    /// Whether nothing was run because this machine cannot put a program in a sandbox.
    pub was_refused_as_unconfinable: bool,
}

impl ExaminedRun {
    pub(crate) fn new(recording: Recording, report: Report) -> Self {
        Self {
            recording: recording.into(),
            report,
            board_variable_names: Vec::new(),
            output: "".into(),
            was_refused_as_unconfinable: false,
        }
    }

    pub(crate) fn without_steps(title: &str, report: Report) -> Self {
        let format = RunFormat { size: report.size.unwrap_or_default(), ..RunFormat::default() };
        Self::new(RecordingBuilder::new(title.into(), format).recording, report)
    }
}
