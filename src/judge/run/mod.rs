//! Runs and judges a hand-in on this machine, or reads a log as it arrives.

use crate::text::message;

mod build;
mod command;
mod context;
mod dialect;
mod java_tools;
mod log_feed;
mod open_error;
mod request;
mod runner;
mod test_suite;
mod trials;

use std::{path::Path, sync::atomic::AtomicBool, thread};

pub(crate) use java_tools::JavaTools;
pub(crate) use log_feed::LogFeed;
pub(crate) use open_error::OpenError;
pub(crate) use request::HandInRequest;
pub(crate) use test_suite::{PuzzleInput, Test, TestSettings, TestedHandIn, run_tests};
pub(crate) use trials::PendingRepair;

use self::{context::RunContext, runner::Runner};
use super::{
    advice::WrongLanguage,
    answer::Report,
    examination::{JudgedProgram, ProgramExamination},
    hand_in::{self, HandIn, HandInFile},
    note::Note,
    record::{ExaminedRun, LogExaminer},
    sandbox::{Rights, Toolchain, ensure_confinement},
    start::LaunchPlan,
};
use crate::{
    files,
    options::{Language, OtherLanguage, RunHints, UserProgramOrLog, WorkKind},
    text::{ToMessage, Wording, shortened_to_one_line},
};

const MAX_TITLE_LENGTH: usize = 60;

/// A program's run with its verdict, and the edits of it that can be tried next if it is faulty.
pub(crate) struct JudgedHandIn {
    pub run: ExaminedRun,
    pub pending_repair: Option<PendingRepair>,
}

impl From<ExaminedRun> for JudgedHandIn {
    fn from(run: ExaminedRun) -> Self {
        Self { run, pending_repair: None }
    }
}

/// The title of a run on screen.
pub(crate) fn title_of(path: &Path, wording: Wording) -> String {
    if path == "-" { wording.text(&WorkKind::Log.title()) } else { short_file_name(path) }
}

pub(crate) fn short_file_name(path: &Path) -> String {
    shortened_to_one_line(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy(), MAX_TITLE_LENGTH)
}

/// Whether the path is a source file, a folder or a zip, which must never be read as a program's output.
pub(crate) fn is_hand_in(path: &Path) -> bool {
    let is_source = Language::of_file(path).is_some() || OtherLanguage::of_file(path).is_some();
    is_source || hand_in::is_archive(path) || path.is_dir()
}

/// The main source file's text and language, if the path is a hand-in.
pub(crate) fn read_program(path: &Path, hints: &RunHints) -> Result<Option<UserProgramOrLog>, OpenError> {
    if !is_hand_in(path) {
        return Ok(None);
    }
    if let Some(language_by_extension) = OtherLanguage::of_file(path).filter(|_| !path.is_dir()) {
        let text = files::read_text(path)?;
        let kind = WorkKind::OtherLanguageProgram(
            OtherLanguage::of_named_source(path, &text).unwrap_or(language_by_extension),
        );
        return Ok(Some(UserProgramOrLog { kind, text: text.into(), hints: hints.clone(), saved_run: None }));
    }
    let includes_sibling_sources = false;
    let (hand_in, _) = hand_in::load(path, includes_sibling_sources)
        .map_err(|error| OpenError::HandIn { path: path.to_owned(), error })?;
    let text = hand_in.sources[0].text.as_str().into();
    Ok(Some(UserProgramOrLog {
        kind: WorkKind::Program(hand_in.language),
        text,
        hints: hints.clone(),
        saved_run: None,
    }))
}

/// Advice for the user, if the path is a source file in an unsupported language.
pub(crate) fn advice_on_other_language(path: &Path) -> Option<Note> {
    OtherLanguage::of_file(path)?;
    match read_program(path, &RunHints::default()).ok()??.kind {
        WorkKind::OtherLanguageProgram(language) => Some(WrongLanguage::Unsupported(language).to_note()),
        WorkKind::Program(_) | WorkKind::Log => None,
    }
}

/// Advice for a text that is a program, although its file has no source extension.
pub(crate) fn advice_on_misnamed_source(text: &str) -> Option<Note> {
    match WorkKind::of_source(text)? {
        WorkKind::Program(language) => Some(
            message!(
                "load-misnamed-source",
                language = language.to_string(),
                extension = language.extension()
            )
            .into(),
        ),
        WorkKind::OtherLanguageProgram(language) => Some(WrongLanguage::Unsupported(language).to_note()),
        WorkKind::Log => None,
    }
}

/// Runs a program or reads a log, and judges it.
pub(crate) fn examine(
    path: &Path,
    request: &HandInRequest,
    wording: Wording,
) -> Result<ExaminedRun, OpenError> {
    if read_program(path, &request.hints)?.is_some() {
        return Ok(judge_hand_in(path, request).run);
    }
    let mut examiner = LogExaminer::new(&title_of(path, wording), request.hints.clone());
    LogFeed::open(path, || {})?.pass_all_to(&mut examiner);
    Ok(examiner.take_run().expect("a log that has ended gives a run"))
}

pub(crate) fn judge_hand_in(path: &Path, request: &HandInRequest) -> JudgedHandIn {
    judge_hand_in_with_cancel(path, request, &AtomicBool::new(false))
}

/// Like [`judge_hand_in`], but stops when `cancel` is set.
pub(crate) fn judge_hand_in_with_cancel(
    path: &Path,
    request: &HandInRequest,
    cancel: &AtomicBool,
) -> JudgedHandIn {
    let title = short_file_name(path);
    if let Some(refusal) = refusal_if_unconfinable(&title, request) {
        return refusal.into();
    }
    let judged_run = match &request.command {
        Some(shell_command) => hand_in::read_files(path).map(|files| {
            let requirements = request.requirements();
            let plan = LaunchPlan::of_command(&requirements.sizes());
            command::examine(&title, shell_command, &files, plan, requirements, request.rights, cancel)
                .finish()
                .run
                .into()
        }),
        None => hand_in::load(path, request.is_only_hand_in).map(|(hand_in, files)| {
            judge_loaded_hand_in(&title, &hand_in, &files, Some(path), request, cancel)
        }),
    };
    judged_run
        .unwrap_or_else(|error| ExaminedRun::without_steps(&title, Report::unknown(error.to_note())).into())
}

/// Like [`judge_hand_in_with_cancel`], for source text that is not in a file.
pub(crate) fn judge_text(
    title: &str,
    language: Language,
    text: &str,
    request: &HandInRequest,
    cancel: &AtomicBool,
) -> JudgedHandIn {
    match refusal_if_unconfinable(title, request) {
        Some(refusal) => refusal.into(),
        None => judge_loaded_hand_in(title, &HandIn::of_text(language, text), &[], None, request, cancel),
    }
}

/// A run that explains the refusal, if the request needs confinement and this machine cannot provide it.
fn refusal_if_unconfinable(title: &str, request: &HandInRequest) -> Option<ExaminedRun> {
    if request.rights != Rights::Confined {
        return None;
    }
    let cause = ensure_confinement().err()?;
    let note = Note::with_advice(
        message!("confinement-unavailable", cause = &cause),
        message!("confinement-unavailable-advice"),
    );
    Some(ExaminedRun {
        was_refused_as_unconfinable: true,
        ..ExaminedRun::without_steps(title, Report::unknown(note))
    })
}

fn judge_loaded_hand_in(
    title: &str,
    hand_in: &HandIn,
    files: &[HandInFile],
    path: Option<&Path>,
    request: &HandInRequest,
    cancel_flag: &AtomicBool,
) -> JudgedHandIn {
    let toolchain = match Toolchain::find(hand_in.language) {
        Ok(toolchain) => toolchain,
        Err(missing_toolchain) => {
            return ExaminedRun::without_steps(title, Report::unknown(missing_toolchain.to_message())).into();
        }
    };
    let mut examination = ProgramExamination::new(title, hand_in, request.requirements());
    let launches = examination.launches().to_vec();
    let runner = Runner::new(
        hand_in.language,
        RunContext { toolchain, files, rights: request.rights, cancel_flag },
        &launches,
    );
    thread::scope(|scope| {
        if request.is_only_hand_in {
            scope.spawn(|| runner.build_ahead());
        }
        runner.run_all(&mut examination);
        runner.stop_building();
    });
    let JudgedProgram { run, repair_case } = examination.finish();
    let pending_repair = repair_case.map(|case| PendingRepair {
        case,
        toolchain,
        dialect: runner.dialect().cloned(),
        rights: request.rights,
        origin: path.map(|path| (path.into(), request.is_only_hand_in)),
    });
    JudgedHandIn { run, pending_repair }
}
