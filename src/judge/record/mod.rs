//! Turns the user's program or log into a run that can be played and judged.
//!
//! For a log, a [`LogExaminer`] takes the input, `log` parses its steps, and `log_verdict` judges them. For a program,
//! `instrument` and a recorder from `assets/recorders` make it write events about all its variables, and `finder`
//! works out which one is the board.
//! In both cases `builder` makes a [`Recording`], and `audit` notes the steps that may be mistakes.

mod audit;
mod builder;
mod chunks;
mod event;
mod examiner;
mod examples;
mod fault_kind;
mod faulty_step;
mod finder;
mod instrument;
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
mod run_results;
mod saved_run;
mod suspect_step;
mod text;
mod variables;

pub(super) use event::OutOfBounds;
pub(crate) use examiner::LogExaminer;
pub(crate) use examples::{EXAMPLES, Example};
pub(super) use fault_kind::FaultKind;
pub(super) use faulty_step::FaultyStep;
pub(super) use finder::Decoding;
pub(crate) use log::{LogEnd, is_log};
#[cfg(not(target_arch = "wasm32"))]
pub(super) use printed_answer::recording_of_answer;
pub(crate) use recorded_run::RunDescription;
pub(super) use recorded_run::{RecordedRun, StopLocation};
pub(crate) use recorder_output::RecorderOutput;
#[cfg(not(target_arch = "wasm32"))]
pub(super) use recorders::java_recorder_source;
pub(super) use recorders::{RecorderSettings, program_with_recorder};
pub(super) use recording::RecordedState;
pub(crate) use recording::{MAX_STEPS, RecordedNode, Recording, Step, StepAction, StepCause};
pub(crate) use replay::Replay;
pub(crate) use run::ExaminedRun;
pub(super) use run_results::WatchedValue;
pub(crate) use saved_run::read_saved_run;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use saved_run::save_run;
pub(crate) use suspect_step::square_in_words;
pub(super) use suspect_step::{SuspectStep, earliest_suspect};
pub(crate) use text::{check_text, classify_program_or_log};
pub(crate) use variables::VariableText;

pub(crate) use super::advice::LOG_LINE_SNIPPETS;
