//! Explains a verdict by finding the step of the run that caused it. Nothing in this module can change the verdict.

use crate::text::message;

mod step;

use super::{
    advice::log_line_snippet,
    answer::{Report, Verdict},
    ending::Ending,
    record::{ExaminedRun, LogExaminer, RecordedRun, Recording, StopLocation, is_log},
    verdict::{Criteria, Decision},
};
use crate::{
    options::{Language, RunHints},
    text::{Message, excerpt},
};

/// Builds a [`ExaminedRun`] that has the verdict and the output, but no steps.
pub(super) fn run_without_steps(title: &str, Decision { mut report, shown_run }: Decision) -> ExaminedRun {
    // The report's line number refers to the output, so it must not be shown as a line of the program.
    if shown_run.plain_run.ending == Ending::Finished && report.line_number.take().is_some() {
        report.message = message!("blame-in-output", finding = report.message);
    }
    ExaminedRun { output: shown_run.plain_run.output.into(), ..ExaminedRun::without_steps(title, report) }
}

/// Builds a [`ExaminedRun`] from the program's printed log, for a language that has no recorder.
pub(super) fn run_with_logged_steps(
    title: &str,
    decision: Decision,
    language: Option<Language>,
    hints: &RunHints,
) -> ExaminedRun {
    let hints = RunHints { size: decision.shown_run.report.size, ..hints.clone() };
    let mut run = run_without_steps(title, decision);
    let run_from_log =
        is_log(&run.output).then(|| LogExaminer::new(title, hints).examine(run.output.as_bytes()));
    match run_from_log.flatten() {
        Some(run_from_log) => {
            let mut recording = Recording::clone(&run_from_log.recording);
            recording.mistake.take_if(|_| run.report.verdict != Verdict::Wrong);
            run.report.first_wrong_step = recording.mistake.as_ref().map(|mistake| mistake.step);
            run.recording = recording.into();
        }
        None => {
            let code = log_line_snippet(&language.map(|language| language.to_string()).unwrap_or_default());
            run.report.notes.push(message!("note-line-to-add", code).into());
        }
    }
    run
}

/// Builds a [`ExaminedRun`] from the recorder's steps, and marks the step that accounts for the verdict, if there is one.
pub(super) fn run_with_recorded_steps(
    decision: &Decision,
    recorded_run: &RecordedRun,
    criteria: Criteria,
    hints: &RunHints,
) -> ExaminedRun {
    let mut run = run_without_steps(&recorded_run.recording().title, decision.clone());
    run.board_variable_names.clone_from(&recorded_run.board_variable_names);
    if !matches_plain_run(decision, recorded_run, criteria) {
        run.report.notes.push(message!("note-steps-not-followed").into());
        return run;
    }
    run.report.notes.push(board_variable_note(recorded_run, hints).into());
    let mut recording = recorded_run.recording().clone();
    if recording.step_count() > 0 && run.report.size != Some(recording.board.size()) {
        run.report.notes.insert(0, message!("note-size-of-steps", size = recording.board.size()).into());
    }
    if let Some(faulty_step) = step::first_wrong_step(decision, recorded_run, &run.report.message) {
        faulty_step.write_into(&mut run.report, &mut recording);
    } else if let Ending::StoppedAtLimit(limit) = decision.shown_run.plain_run.ending
        && let Some(stop_location) = recorded_run.stopped_at(limit)
    {
        add_stop_location(&mut run.report, stop_location);
    }
    ExaminedRun { recording: recording.into(), ..run }
}

/// A note that says which variable was assumed to be the board.
fn board_variable_note(recorded_run: &RecordedRun, hints: &RunHints) -> Message {
    match (recorded_run.board_variable_name(), &hints.board_variable) {
        (Some(name), _) => message!("note-board-variable", name),
        (None, Some(name)) if !recorded_run.board_variable_names.is_empty() => message!(
            "note-named-variable-is-no-board",
            name = excerpt(name),
            others = Message::with_commas(&recorded_run.board_variable_names)
        ),
        (None, _) => message!("note-no-board-variable"),
    }
}

/// Adds the source line where the program was stopped. No step is blamed, since the search may just be slow.
fn add_stop_location(report: &mut Report, stop_location: StopLocation) {
    let (source_line, message) = match stop_location {
        StopLocation::Loop(source_line) => {
            (source_line, message!("blame-stopped-in-loop", line = source_line))
        }
        StopLocation::Statement(source_line) => {
            (source_line, message!("blame-stopped-on-line", line = source_line))
        }
    };
    report.add_to_finding(message);
    report.line_number = Some(source_line as usize);
}

/// Whether the recorded run behaved like the plain run, which had no recorder. Their outputs may differ if they get the
/// same verdict and count, since a search may be random or print its running time.
fn matches_plain_run(
    Decision { shown_run, .. }: &Decision,
    recorded_run: &RecordedRun,
    criteria: Criteria,
) -> bool {
    let verdict_and_count = |report: Report| (report.verdict, report.fault, report.stated_count);
    match shown_run.plain_run.ending {
        Ending::Finished if recorded_run.has_finished() => {
            let recorded_output = &recorded_run.results.printed_text;
            recorded_output.lines().eq(shown_run.plain_run.output.lines())
                || verdict_and_count(criteria.check(recorded_output))
                    == verdict_and_count(criteria.check(&shown_run.plain_run.output))
        }
        Ending::Finished => false,
        _ => !recorded_run.has_finished() && recorded_run.has_started(),
    }
}
