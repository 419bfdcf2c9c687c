//! Combines a program's runs at all sizes into one verdict.
//!
//! An edited run is one whose size was set by editing the program's source. A control run only checks whether that
//! edit caused a fault.

use super::{
    claim::Criteria,
    doubt::doubt_about,
    judged_run::{JudgedRun, NoVerdictCause},
    task::rejudge_runs_on_common_task,
};
use crate::{
    judge::{
        answer::{Fault, Report, Verdict},
        ending::Ending,
        start::{SizeMethod, SourceFacts},
    },
    puzzle::{Board, Scan, Size},
    text::{Message, message},
};

/// The smallest size at which a right answer is convincing. On a smaller board it can be luck.
const MIN_CONVINCING_SIDE: u8 = 8;
/// The largest size whose steps are shown for a right program.
const MAX_SHOWN_SIDE: u8 = 6;
/// The most lines of output, not counting blank ones, that can be taken for just a heading.
const MAX_HEADING_LINES: usize = 3;
/// The smallest solution count that suggests a hard-coded answer if it appears in the source. Smaller numbers are in
/// many sources for other reasons.
const SMALLEST_DISTINCTIVE_COUNT: u64 = 40;

#[derive(Clone)]
pub(in crate::judge) struct Decision {
    pub report: Report,
    /// The run whose steps would explain the report.
    pub shown_run: JudgedRun,
}

impl Decision {
    /// The report, for a reader who would take its line number for one of the program's.
    pub(in crate::judge) fn report_on_program(&self) -> Report {
        let mut report = self.report.clone();
        if self.shown_run.plain_run.ending == Ending::Finished && report.line_number.take().is_some() {
            report.message = message!("blame-in-output", finding = report.message);
        }
        report
    }

    /// Whether the program was run, and its answer was not seen to be right.
    pub(in crate::judge) fn may_show_fault(&self) -> bool {
        self.report.verdict != Verdict::Right && !self.shown_run.has_verdict(Verdict::Right)
    }
}

/// Whether no further run could change the verdict.
pub(in crate::judge) fn is_verdict_settled(runs: &[JudgedRun], facts: &SourceFacts) -> bool {
    runs.last().is_some_and(|last_run| match &last_run.plain_run.ending {
        Ending::Cancelled => true,
        Ending::UnmetNeed { .. } | Ending::NotStarted(_) => last_run.launch.size_method != SizeMethod::Edited,
        _ => {
            let fault_depends_on_task =
                matches!(last_run.report.fault, Some(Fault::Missing | Fault::Duplicate));
            last_run.has_verdict(Verdict::Wrong)
                && !last_run.launch.is_control_run
                && !fault_depends_on_task
                && doubt_about(last_run, runs, facts).is_none()
        }
    })
}

/// Combines the runs into a decision. At least one of them must not be a control run.
pub(in crate::judge) fn decide(runs: &[JudgedRun], facts: &SourceFacts, criteria: &Criteria) -> Decision {
    let (runs, is_size_unchangeable) = runs_in_context(runs, facts, criteria);
    let non_control_runs = || runs.iter().filter(|run| !run.launch.is_control_run);
    let decision = |run: &JudgedRun, report| Decision { report, shown_run: run.clone() };

    if let Some(wrong_run) = non_control_runs()
        .find(|run| run.has_verdict(Verdict::Wrong) && doubt_about(run, &runs, facts).is_none())
    {
        return decision(wrong_run, wrong_run.report.clone());
    }
    let right_runs: Vec<&JudgedRun> =
        non_control_runs().filter(|run| run.has_verdict(Verdict::Right)).collect();
    let is_ignorable = |run: &JudgedRun| {
        right_runs.len() >= 2
            && matches!(run.no_verdict_cause, Some(NoVerdictCause::StoppedByLimit | NoVerdictCause::GaveUp))
    };
    let undecided_runs =
        non_control_runs().filter(|run| !run.has_verdict(Verdict::Right) && !is_ignorable(run));
    if let Some(undecided_run) = undecided_runs.min_by_key(|run| run.launch.size_method == SizeMethod::Edited)
    {
        return decision(undecided_run, undecided_report(undecided_run, &runs, facts));
    }

    let largest_run = right_runs[right_runs.len() - 1];
    let is_small_enough_to_show =
        |run: &&&JudgedRun| run.report.size.is_some_and(|size| size.get() <= MAX_SHOWN_SIDE);
    let shown_run = right_runs.iter().rfind(is_small_enough_to_show).unwrap_or(&right_runs[0]);
    if has_no_real_search(&right_runs, facts) {
        return decision(shown_run, report_without_search(largest_run));
    }
    let mut report = largest_run.report.clone();
    let smaller_sizes: Vec<Size> =
        right_runs[..right_runs.len() - 1].iter().filter_map(|run| run.report.size).collect();
    if !smaller_sizes.is_empty() {
        let sides = Message::list(smaller_sizes.into_iter().map(Size::get));
        report.add_to_finding(message!("program-right-on-smaller", sides));
    }
    for ignored_run in non_control_runs().filter(|run| !run.has_verdict(Verdict::Right)) {
        report.add_to_finding(ignored_run.report.message_with_advice());
    }
    if is_size_unchangeable {
        report.notes.push(message!("note-size-not-changeable").into());
    }
    decision(shown_run, report)
}

/// The verdict at each size that was run, where each earns its own marks.
#[cfg(not(target_arch = "wasm32"))]
pub(in crate::judge) fn decide_each_size(
    runs: &[JudgedRun],
    facts: &SourceFacts,
    criteria: &Criteria,
) -> Vec<Decision> {
    let (runs, _) = runs_in_context(runs, facts, criteria);
    let non_control_runs = || runs.iter().filter(|run| !run.launch.is_control_run);
    let right_runs: Vec<&JudgedRun> =
        non_control_runs().filter(|run| run.has_verdict(Verdict::Right)).collect();
    let makes_no_search = has_no_real_search(&right_runs, facts);
    let report_of = |run: &JudgedRun| match run.report.verdict {
        Verdict::Right if makes_no_search => report_without_search(run),
        Verdict::Right => run.report.clone(),
        // A program may try itself out on a small board, whatever size it is given.
        Verdict::Wrong
            if run.report.fault == Some(Fault::Duplicate)
                && right_runs.iter().any(|right_run| right_run.report.size > run.report.size) =>
        {
            let mut report = undecided_report(run, &runs, facts);
            report.add_to_finding(message!("program-output-may-be-meant"));
            report
        }
        Verdict::Wrong if doubt_about(run, &runs, facts).is_none() => run.report.clone(),
        Verdict::Wrong | Verdict::Unknown => undecided_report(run, &runs, facts),
    };
    non_control_runs().map(|run| Decision { report: report_of(run), shown_run: run.clone() }).collect()
}

/// The runs, judged again in the light of each other, and whether the size turned out to be unchangeable.
fn runs_in_context(runs: &[JudgedRun], facts: &SourceFacts, criteria: &Criteria) -> (Vec<JudgedRun>, bool) {
    let mut runs = runs.to_vec();
    let is_size_unchangeable = drop_failed_edits(&mut runs);
    if criteria.task.is_none() {
        runs = rejudge_runs_on_common_task(&runs, facts, criteria);
    }
    treat_silence_as_no_solution(&mut runs, facts);
    (runs, is_size_unchangeable)
}

/// The report on a run that is neither right nor certainly wrong.
fn undecided_report(run: &JudgedRun, runs: &[JudgedRun], facts: &SourceFacts) -> Report {
    let mut report = Report {
        size: run.report.size,
        line_number: run.report.line_number,
        ..Report::unknown(run.report.message_with_advice())
    };
    if run.has_verdict(Verdict::Wrong)
        && let Some(doubt) = doubt_about(run, runs, facts)
    {
        report.add_to_finding(doubt.to_note());
    }
    report
}

fn report_without_search(right_run: &JudgedRun) -> Report {
    let mut report =
        Report { size: right_run.report.size, ..Report::unknown(right_run.report.message_with_advice()) };
    report.add_to_finding(message!("program-makes-no-search"));
    report
}

/// Drops the edited runs if editing the size never worked and the unedited program is right on a large enough
/// board, or if the unedited program solves another size than expected. Returns whether they were dropped.
fn drop_failed_edits(runs: &mut Vec<JudgedRun>) -> bool {
    let is_edited = |run: &JudgedRun| run.launch.size_method == SizeMethod::Edited;
    let Some(unedited_run) = runs.iter().find(|run| !is_edited(run) && !run.launch.is_control_run) else {
        return false;
    };
    let solves_other_size = unedited_run.report.size != unedited_run.launch.size;
    let is_convincing = unedited_run.has_verdict(Verdict::Right)
        && unedited_run.report.size.is_some_and(|size| size.get() >= MIN_CONVINCING_SIDE);
    let has_failed = |edited_run: &JudgedRun| {
        !edited_run.has_verdict(Verdict::Right) && edited_run.launch.doubt.is_some()
            || edited_run.no_verdict_cause == Some(NoVerdictCause::SolvedOtherSize)
    };
    let is_size_unchangeable = runs.len() > 1
        && (solves_other_size || is_convincing && runs.iter().filter(|run| is_edited(run)).all(has_failed));
    runs.retain(|run| !is_size_unchangeable || !is_edited(run));
    is_size_unchangeable
}

/// Treats empty output, or just a heading, as the answer "no solutions", if the program is known to print what it
/// finds.
fn treat_silence_as_no_solution(runs: &mut [JudgedRun], facts: &SourceFacts) {
    let has_solution_in_some_run = runs.iter().any(|run| run.report.valid_board_count > Some(0));
    if facts.uses_random_numbers || !has_solution_in_some_run && !facts.prints_what_it_finds {
        return;
    }
    let outputs: Vec<String> = runs.iter().map(|run| run.plain_run.output.clone()).collect();
    let is_silent = |run: &&mut JudgedRun| {
        let is_output_unrecognised = run.has_verdict(Verdict::Unknown)
            && run.plain_run.ending == Ending::Finished
            && run.no_verdict_cause.is_none();
        let is_prefix_of_every_output =
            outputs.len() > 2 && outputs.iter().all(|other| other.starts_with(&run.plain_run.output));
        let is_as_short_as_heading =
            run.plain_run.output.lines().filter(|line| !line.trim().is_empty()).count() <= MAX_HEADING_LINES;
        run.no_verdict_cause == Some(NoVerdictCause::NoOutput)
            || is_output_unrecognised && is_prefix_of_every_output && is_as_short_as_heading
    };
    for run in runs.iter_mut().filter(is_silent) {
        if let Some(size) = run.launch.size.filter(|size| size.get() >= 4) {
            let report = Criteria { size: Some(size), ..Criteria::default() }.check("0");
            run.report = report.with_finding(message!("program-prints-no-solution", size));
        }
    }
}

/// Whether the answers may be written in the source: counts that no list of boards bears out, or single boards.
fn has_no_real_search(right_runs: &[&JudgedRun], facts: &SourceFacts) -> bool {
    let counts = || {
        right_runs
            .iter()
            .filter_map(|run| run.report.stated_count)
            .filter(|&count| count >= SMALLEST_DISTINCTIVE_COUNT)
    };
    let are_counts_in_source =
        counts().next().is_some() && counts().all(|count| facts.numbers_in_source.contains(&count));
    let has_no_boards = right_runs.iter().all(|run| run.report.board_count == Some(0));
    let lacks_boards_for_count =
        |run: &&JudgedRun| run.report.stated_count > run.report.board_count.map(|count| count as u64);
    let is_board_in_source = |run: &&JudgedRun| {
        run.report.board.as_ref().is_some_and(|board| is_listed_in(board, &facts.numbers_in_source))
    };
    has_no_boards && facts.has_no_loop_or_recursion
        || are_counts_in_source && right_runs.last().is_some_and(lacks_boards_for_count)
        || right_runs.len() > 1 && right_runs.iter().all(is_board_in_source)
}

/// Whether the numbers have the board's columns or its rows, one after another, from 0 or from 1.
fn is_listed_in(board: &Board, numbers: &[u64]) -> bool {
    let is_board = |list: &[u64], scan: Scan, base: u64| {
        board
            .queens
            .iter()
            .all(|queen| list[usize::from(scan.line_of(queen))] == u64::from(scan.index_of(queen)) + base)
    };
    numbers.windows(board.size.into()).any(|list| {
        [Scan::Rows, Scan::Columns].into_iter().any(|scan| is_board(list, scan, 0) || is_board(list, scan, 1))
    })
}
