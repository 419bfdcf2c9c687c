//! Turns the user's program or log into a run that can be played and judged.
//!
//! For a log, a [`LogExaminer`] takes the input, `log` parses its steps, and `log_verdict` judges them. For a program,
//! a recorder from `assets/recorders` writes events about all variables, and `finder` works out which one is the board.
//! In both cases `builder` makes a [`Recording`], and `audit` notes the steps that may be mistakes.

mod audit;
mod builder;
mod chunks;
mod event;
mod examiner;
mod examples;
mod faulty_step;
mod finder;
mod log;
mod log_analysis;
mod log_verdict;
mod printed_answer;
mod recorded_run;
mod recorder_output;
mod recorders;
mod recording;
mod replay;
mod run;
mod suspect_step;
mod text;

pub(crate) use examiner::LogExaminer;
pub(crate) use examples::{EXAMPLES, Example};
pub(super) use faulty_step::FaultyStep;
pub(crate) use log::{LogEnd, is_log};
pub(super) use recorded_run::{RecordedRun, StopLocation};
pub(crate) use recorder_output::RecorderOutput;
pub(super) use recorders::{has_recorder, program_with_recorder};
pub(super) use recording::RecordedState;
pub(crate) use recording::{MAX_STEPS, RecordedNode, Recording, StepAction};
pub(crate) use replay::Replay;
pub(crate) use run::ExaminedRun;
pub(super) use suspect_step::{FaultKind, SuspectStep, earliest_suspect};
pub(crate) use text::{check_text, classify_program_or_log};

pub(crate) use super::advice::LOG_LINE_SNIPPETS;
