//! Explains a verdict by finding the step of the run that caused it. Nothing in this module can change the verdict.

mod cause;
mod step;

use super::{
    advice::log_line_snippet,
    answer::{Fault, Report, Verdict},
    ending::Ending,
    record::{ExaminedRun, FaultyStep, LogExaminer, RecordedRun, Recording, StopLocation, is_log},
    source::SyntaxTree,
    verdict::{Criteria, Decision},
};
use crate::{
    options::{Language, RunHints},
    text::{Message, excerpt, message},
};

/// Builds an [`ExaminedRun`] that has the verdict and the output, but no steps.
pub(super) fn run_without_steps(title: &str, decision: Decision) -> ExaminedRun {
    let run = ExaminedRun::without_steps(title, decision.report_on_program());
    ExaminedRun { output: decision.shown_run.plain_run.output.into(), ..run }
}

/// Builds an [`ExaminedRun`] for a program that is started by a command, from the log that it prints.
pub(super) fn run_with_logged_steps(title: &str, decision: Decision, hints: &RunHints) -> ExaminedRun {
    let hints = RunHints { size: decision.shown_run.report.size, ..hints.clone() };
    let mut run = run_without_steps(title, decision);
    if !add_logged_steps(&mut run, hints) {
        run.report.notes.push(message!("note-line-to-add", code = log_line_snippet("")).into());
    }
    run
}

/// Gives the run the steps of the log that the program printed. Returns whether there is one.
fn add_logged_steps(run: &mut ExaminedRun, hints: RunHints) -> bool {
    let examiner = is_log(&run.output).then(|| LogExaminer::new(&run.recording.title, hints));
    let Some(run_from_log) = examiner.and_then(|examiner| examiner.examine(run.output.as_bytes())) else {
        return false;
    };
    let mut recording = Recording::clone(&run_from_log.recording);
    recording.mistake.take_if(|_| run.report.verdict != Verdict::Wrong);
    run.report.first_wrong_step = recording.mistake.as_ref().map(|mistake| mistake.step);
    run.recording = recording.into();
    true
}

/// Builds an [`ExaminedRun`] from the recorder's steps, and marks the step that accounts for the verdict, if there is
/// one. It also returns the lines that may be at fault, the likeliest first.
pub(super) fn run_with_recorded_steps(
    decision: &Decision,
    recorded_run: &RecordedRun,
    language: Language,
    criteria: &Criteria,
    hints: &RunHints,
) -> (ExaminedRun, Vec<u32>) {
    let mut run = run_without_steps(&recorded_run.recording().title, decision.clone());
    run.board_variable_names.clone_from(&recorded_run.board_variable_names);
    let is_followed = matches_plain_run(decision, recorded_run, language, criteria);
    let faulty_step =
        if is_followed { add_recorded_steps(&mut run, decision, recorded_run, hints) } else { None };
    let is_board_found = is_followed && run.recording.step_count() > 0;
    let log_hints = RunHints { size: criteria.size, ..hints.clone() };
    if !is_board_found && faulty_step.is_none() && !add_logged_steps(&mut run, log_hints) {
        let reason = if is_followed {
            board_variable_note(recorded_run, hints)
        } else {
            message!("note-steps-not-followed")
        };
        let snippet = || message!("note-line-to-add", code = log_line_snippet(&language.to_string()));
        let advice = (language != Language::Python).then(snippet);
        run.report.notes.push(Message::sentences([reason].into_iter().chain(advice)).into());
    } else if is_board_found && criteria.uses_random_numbers {
        run.report.notes.push(message!("note-steps-of-other-run").into());
    }
    if let Some((_, access)) = &recorded_run.results.out_of_bounds
        && run.report.fault != Some(Fault::Bounds)
    {
        run.report.notes.insert(0, step::describe_out_of_bounds(access).into());
    }
    if run.report.verdict != Verdict::Wrong && faulty_step.is_none() {
        return (run, Vec::new());
    }
    let tree = SyntaxTree::new(&decision.shown_run.launch.sources[0].text, language);
    let cause = cause::find(&tree, decision, recorded_run, faulty_step.as_ref());
    run.report.decision = cause.explanation;
    (run, cause.lines)
}

/// Gives the run its steps, and returns the first wrong one.
fn add_recorded_steps(
    run: &mut ExaminedRun,
    decision: &Decision,
    recorded_run: &RecordedRun,
    hints: &RunHints,
) -> Option<FaultyStep> {
    let mut recording = recorded_run.recording().clone();
    let faulty_step = step::first_wrong_step(decision, recorded_run, &run.report.message);
    if recording.step_count() > 0 || faulty_step.is_some() {
        run.report.notes.push(board_variable_note(recorded_run, hints).into());
    }
    if recording.step_count() > 0 && run.report.size != Some(recording.board.size()) {
        run.report.notes.insert(0, message!("note-size-of-steps", size = recording.board.size()).into());
    }
    if let Some(faulty_step) = faulty_step.clone() {
        faulty_step.write_into(&mut run.report, &mut recording);
    } else if let Ending::StoppedAtLimit(limit) = decision.shown_run.plain_run.ending
        && let Some(stop_location) = recorded_run.stopped_at(limit)
    {
        add_stop_location(&mut run.report, stop_location);
    }
    run.recording = recording.into();
    faulty_step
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
    Decision { report, shown_run }: &Decision,
    recorded_run: &RecordedRun,
    language: Language,
    criteria: &Criteria,
) -> bool {
    let verdict_and_count = |report: Report| (report.verdict, report.fault, report.stated_count);
    match shown_run.plain_run.ending {
        _ if recorded_run.audit().has_swapped_rows_and_columns() => false,
        // What happens after such an index is chance, so the two runs need not agree.
        _ if recorded_run.results.out_of_bounds.is_some() && report.verdict == Verdict::Wrong => true,
        Ending::Finished
            if report.verdict == Verdict::Right
                && misses_solutions(recorded_run, language, &shown_run.report) =>
        {
            false
        }
        // One run of a random search may succeed where another gives up.
        Ending::Finished if criteria.uses_random_numbers && report.verdict != Verdict::Wrong => {
            recorded_run.has_finished()
        }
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

/// Whether the steps reach too few of the solutions that the program gives to be those of its board. A program may
/// get half of them by mirroring, and the last queen of a solution may be in no variable.
fn misses_solutions(recorded_run: &RecordedRun, language: Language, report: &Report) -> bool {
    let recording = recorded_run.recording();
    let audit = recorded_run.audit();
    let given_count = report.stated_count.unwrap_or(0).max(report.valid_board_count.unwrap_or(0) as u64);
    let lacks_only_last_queen = audit.max_queen_count + 1 == usize::from(recording.board.size())
        && !audit.has_had_clash()
        && !matches!(language, Language::C | Language::Cpp);
    2 * audit.distinct_solution_count() < given_count
        && recording.step_count() > 0
        && !lacks_only_last_queen
        && !recording.is_local_search()
        && !recorded_run.results.is_board_tracking_cut_short
}
