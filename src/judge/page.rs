//! Judges a Python program in the browser, where each run is a job for a sandboxed iframe.

use serde::{Deserialize, Serialize};

use super::{
    advice::log_line_snippet,
    ending::{Diagnostics, Ending, PageFailure, StartFailure},
    examination::{NextRun, ProgramExamination, Requirements},
    exit::{Exit, Limit},
    hand_in::HandIn,
    record::{ExaminedRun, program_with_recorder},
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
const MAX_PLAIN_OUTPUT_CHARACTERS: usize = 1 << 20;
const MAX_RECORDED_OUTPUT_CHARACTERS: usize = 100 << 20;
/// The version that errors are diagnosed against. It is above every real one, so that no error is blamed on an old
/// Python: the page has a recent one.
const ASSUMED_PYTHON_VERSION: u32 = u32::MAX;

/// One run of Python for the page to do. `web/types.d.ts` has the same type.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct PythonJob {
    /// The files to create, each as `[name, text]`.
    pub files: Vec<[String; 2]>,
    /// Python's arguments. The script comes first.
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
    /// Python exited with this status.
    Status(i32),
    OutOfTime,
    OutOfMemory,
    TooMuchOutput,
    /// Python did not run, for this reason.
    Failed(PageFailure),
}

/// A `ProgramExamination` whose runs are Python jobs for the page.
pub(crate) struct PageExamination(ProgramExamination);

impl PageExamination {
    pub(crate) fn new(title: &str, language: Language, text: &str, hints: RunHints) -> Self {
        if language != Language::Python {
            let refusal = message!(
                "page-runs-only-python",
                language = language.to_string(),
                code = log_line_snippet(&language.to_string())
            );
            return Self(ProgramExamination::refused(title, refusal.into()));
        }
        let requirements = Requirements { hints, needs_steps: true, ..Requirements::default() };
        Self(ProgramExamination::new(title, &HandIn::of_text(language, text), requirements))
    }

    /// The next job, which must run in a fresh Python interpreter.
    pub(crate) fn next_job(&self) -> Option<PythonJob> {
        let (launch, recorded_size) = match self.0.next_run()? {
            NextRun::Plain(launch) => (launch, None),
            NextRun::Recorded(launch, size) => (launch, Some(size)),
        };
        let program = match recorded_size {
            Some(size) => program_with_recorder(launch, Language::Python, size),
            None => launch.prepare_program(Language::Python),
        };
        Some(PythonJob {
            files: program
                .files
                .into_iter()
                .chain(launch.io_files_to_create())
                .map(|file| [file.name, file.text])
                .collect(),
            arguments: [vec![program.entry_point], program.arguments].concat(),
            input: launch.input.clone(),
            seconds: if recorded_size.is_some() { MAX_RECORDED_RUN_SECONDS } else { MAX_PLAIN_RUN_SECONDS },
            max_characters: if recorded_size.is_some() {
                MAX_RECORDED_OUTPUT_CHARACTERS
            } else {
                MAX_PLAIN_OUTPUT_CHARACTERS
            },
        })
    }

    /// Submits the result of the pending job.
    pub(crate) fn submit_result(&mut self, JobResult { stdout, stderr, end }: JobResult) {
        let Some(NextRun::Plain(launch)) = self.0.next_run() else {
            return self.0.submit_recorded_run(stdout);
        };
        let sources = launch.prepare_program(Language::Python).files;
        let diagnostics = Diagnostics {
            language: Language::Python,
            stderr: &stderr,
            sources: &sources,
            version: ASSUMED_PYTHON_VERSION,
        };
        let ending = match end {
            JobEnd::Status(status) => Ending::of_run(Exit::Code(status), &diagnostics),
            JobEnd::OutOfTime => Ending::StoppedAtLimit(Limit::Cpu),
            JobEnd::OutOfMemory => Ending::StoppedAtLimit(Limit::Memory),
            JobEnd::TooMuchOutput => Ending::StoppedAtLimit(Limit::Output),
            JobEnd::Failed(failure) => StartFailure::Page(failure).into(),
        };
        self.0.submit_plain_run(PlainRun::new(&stdout, &stderr, ending));
    }

    /// Does a small part of the examination's work between jobs. Returns whether there was any to do.
    pub(crate) fn advance(&mut self) -> bool {
        self.0.advance()
    }

    /// The run with its verdict, once the examination has finished.
    pub(crate) fn judged_run(&self) -> Option<&ExaminedRun> {
        self.0.finished_run()
    }
}
