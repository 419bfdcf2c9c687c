//! Judges a Python or JavaScript program in the browser, where each run is a job for a sandboxed iframe.

use serde::{Deserialize, Serialize};

use super::{
    advice::log_line_snippet,
    ending::{Diagnostics, Ending, PageFailure, StartFailure},
    examination::{JudgedProgram, NextRun, ProgramExamination, Requirements},
    exit::{Exit, Limit},
    hand_in::{HandIn, SourceFile},
    record::{ExaminedRun, program_with_recorder},
    repair::{RepairOutcome, RepairSearch},
    start::PreparedProgram,
    verdict::PlainRun,
};
use crate::{
    options::{Language, RunHints},
    text::message,
};

/// The time limit of a plain run, which is one without the recorder. It is twice the native limit, since Python is
/// about half as fast in a page.
const MAX_PLAIN_RUN_SECONDS: u32 = 20;
const MAX_RECORDED_RUN_SECONDS: u32 = 10;
const MAX_TRIAL_SECONDS: u32 = 5;
const MAX_PLAIN_OUTPUT_CHARACTERS: usize = 1 << 20;
const MAX_RECORDED_OUTPUT_CHARACTERS: usize = 100 << 20;
/// The version that errors are diagnosed against. It is above every real one, so that no error is blamed on an old
/// Python: the page has a recent one.
const ASSUMED_PYTHON_VERSION: u32 = u32::MAX;

/// One run of a script for the page to do. `web/types.d.ts` has the same type.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ScriptJob {
    /// `py` or `js`.
    extension: &'static str,
    /// The files to create, each as `[name, text]`.
    pub files: Vec<[String; 2]>,
    /// The interpreter's arguments. The script comes first.
    pub arguments: Vec<String>,
    /// The whole of standard input.
    input: String,
    /// The time limit.
    seconds: u32,
    /// The limit on the output's length.
    max_characters: usize,
}

#[derive(Deserialize)]
pub(crate) struct JobResult {
    pub stdout: String,
    pub stderr: String,
    pub end: JobEnd,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum JobEnd {
    /// The script exited with this status.
    Status(i32),
    OutOfTime,
    OutOfMemory,
    TooMuchOutput,
    /// The script did not run, for this reason.
    Failed(PageFailure),
}

/// What the examination has to hand over.
pub(crate) enum PageResult {
    Verdict { run: Box<ExaminedRun>, is_repair_pending: bool },
    Repair(RepairOutcome),
}

enum Stage {
    Judging(Box<ProgramExamination>),
    TryingEdits(Box<RepairSearch>),
    Done,
}

/// Judges a program and then tries edits of it, with each run as a job for the page.
pub(crate) struct PageExamination {
    language: Language,
    stage: Stage,
    /// Whether a job has been handed out, and its result has not come back.
    is_waiting: bool,
}

impl PageExamination {
    pub(crate) fn new(title: &str, language: Language, text: &str, hints: RunHints) -> Self {
        let examination = if language.is_interpreted() {
            let requirements = Requirements { hints, needs_steps: true, ..Requirements::default() };
            ProgramExamination::new(title, &HandIn::of_text(language, text), requirements)
        } else {
            let name = language.to_string();
            let refusal =
                message!("page-does-not-run-language", code = log_line_snippet(&name), language = name);
            ProgramExamination::refused(title, refusal.into())
        };
        Self { language, stage: Stage::Judging(examination.into()), is_waiting: false }
    }

    /// The job to start now, if there is one. It must run in a fresh interpreter.
    pub(crate) fn take_job(&mut self) -> Option<ScriptJob> {
        let language = self.language;
        let job = match &mut self.stage {
            _ if self.is_waiting => return None,
            Stage::Judging(examination) => match examination.next_run()? {
                NextRun::Plain(launch) => ScriptJob {
                    input: launch.input.clone(),
                    seconds: MAX_PLAIN_RUN_SECONDS,
                    max_characters: MAX_PLAIN_OUTPUT_CHARACTERS,
                    ..ScriptJob::new(language, launch.prepare_program(language), launch.io_files_to_create())
                },
                NextRun::Recorded(launch, settings) => ScriptJob {
                    input: launch.input.clone(),
                    seconds: MAX_RECORDED_RUN_SECONDS,
                    ..ScriptJob::new(
                        language,
                        program_with_recorder(launch, language, settings),
                        launch.io_files_to_create(),
                    )
                },
            },
            Stage::TryingEdits(search) => {
                let trial = search.next_trial()?;
                ScriptJob::new(language, trial.program, trial.data_files)
            }
            Stage::Done => return None,
        };
        self.is_waiting = true;
        Some(job)
    }

    /// Submits the result of the job that was taken last.
    pub(crate) fn submit_result(&mut self, result: JobResult) {
        self.is_waiting = false;
        match &mut self.stage {
            Stage::Judging(examination) => match examination.next_run() {
                Some(NextRun::Plain(launch)) => {
                    let run =
                        result.into_plain_run(self.language, &launch.prepare_program(self.language).files);
                    examination.submit_plain_run(run);
                }
                _ => examination.submit_recorded_run(result.stdout),
            },
            Stage::TryingEdits(search) => search.submit_output(&result.stdout),
            Stage::Done => {}
        }
    }

    /// Does a small part of the work between jobs. Returns whether there was any to do.
    pub(crate) fn advance(&mut self) -> bool {
        match &mut self.stage {
            Stage::Judging(examination) => examination.advance(),
            Stage::TryingEdits(search) => search.advance(),
            Stage::Done => false,
        }
    }

    /// The verdict once it is ready, and later what the edits have shown. Each is returned once.
    pub(crate) fn take_result(&mut self) -> Option<PageResult> {
        let (result, next_stage) = match &self.stage {
            Stage::Judging(examination) => {
                let JudgedProgram { run, repair_case } = examination.result()?.clone();
                let result =
                    PageResult::Verdict { run: run.into(), is_repair_pending: repair_case.is_some() };
                (
                    result,
                    repair_case
                        .map_or(Stage::Done, |case| Stage::TryingEdits(RepairSearch::new(case).into())),
                )
            }
            Stage::TryingEdits(search) => (PageResult::Repair(search.outcome()?.clone()), Stage::Done),
            Stage::Done => return None,
        };
        self.stage = next_stage;
        Some(result)
    }

    pub(crate) fn is_done(&self) -> bool {
        matches!(self.stage, Stage::Done)
    }
}

impl ScriptJob {
    /// A job with no input, and with the limits of a trial.
    fn new(language: Language, program: PreparedProgram, data_files: Vec<SourceFile>) -> Self {
        Self {
            extension: language.extension(),
            files: program.files.into_iter().chain(data_files).map(|file| [file.name, file.text]).collect(),
            arguments: [vec![program.entry_point], program.arguments].concat(),
            input: String::new(),
            seconds: MAX_TRIAL_SECONDS,
            max_characters: MAX_RECORDED_OUTPUT_CHARACTERS,
        }
    }
}

impl JobResult {
    fn into_plain_run(self, language: Language, sources: &[SourceFile]) -> PlainRun {
        let Self { stdout, stderr, end } = self;
        let diagnostics = Diagnostics { language, stderr: &stderr, sources, version: ASSUMED_PYTHON_VERSION };
        let ending = match end {
            JobEnd::Status(status) => Ending::of_run(Exit::Code(status), &diagnostics),
            JobEnd::OutOfTime => Ending::StoppedAtLimit(Limit::Cpu),
            JobEnd::OutOfMemory => Ending::StoppedAtLimit(Limit::Memory),
            JobEnd::TooMuchOutput => Ending::StoppedAtLimit(Limit::Output),
            JobEnd::Failed(failure) => StartFailure::Page(failure, language).into(),
        };
        PlainRun::new(&stdout, &stderr, ending)
    }
}
