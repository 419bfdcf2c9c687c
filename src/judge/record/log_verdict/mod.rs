//! The verdict on a log. If the log also prints an answer, the answer decides the verdict, and the steps explain it.
//!
//! Correct programs differ in harmless ways, so a step is blamed only if the answer is wrong too.

use crate::text::message;

mod solutions;
mod steps;
mod verdict;

use solutions::ReachedSolutions;
use steps::{is_size_shown, judge_steps};
pub(super) use verdict::LogVerdict;

use crate::{
    judge::{
        answer::{Checker, Fault, Report, Verdict, ends_in_nan},
        record::{
            builder::RecordingBuilder,
            log::{IntermediateBoards, Log, LogEnd},
        },
    },
    puzzle::{
        Size,
        read::{SizeCertainty, stated_size},
    },
};

pub(in crate::judge::record) fn judge_log(
    builder: &mut RecordingBuilder,
    log: &Log,
    checker: &Checker,
    end: LogEnd,
) -> LogVerdict {
    let size = builder.format.size;
    let step_list = log.best_step_list();
    // The printed boards that show steps of the search, as opposed to its answer.
    let progress_boards = log.intermediate_boards(checker);
    let last_step_line_number = log.last_step_line_number(progress_boards.as_ref());
    let solutions = ReachedSolutions::of(builder, checker.puzzle.as_ref());
    let non_step_output = log.output_without_steps(progress_boards.as_ref());
    let is_size_given_or_shown =
        checker.puzzle.is_some() || is_size_shown(builder, step_list) || states_size(&non_step_output, size);
    let answer = if end != LogEnd::Complete {
        None
    } else if log.has_too_much_output() {
        Some(Report::unknown(message!("log-too-much-output")))
    } else if ends_in_nan(&non_step_output) {
        Some(Report::unknown(message!("doubt-nan")))
    } else {
        check_output(non_step_output, checker, is_size_given_or_shown.then_some(size))
            .filter(|report| has_answer(report) || log.has_board_after(last_step_line_number))
    };
    let has_boards_of_this_size = |answer: &Report| answer.size == Some(size) && answer.board_count > Some(0);
    let is_size_known = is_size_given_or_shown || answer.as_ref().is_some_and(has_boards_of_this_size);
    let shows_search_steps = log.has_explicit_steps()
        || progress_boards
            .as_ref()
            .is_some_and(|boards| boards.form == step_list.form && boards.explains_every_board);

    let steps_verdict = judge_steps(builder, log, &solutions, checker, end, is_size_known);
    match answer {
        Some(answer) if answer.verdict == Verdict::Right && !shows_search_steps => LogVerdict::of(answer),
        Some(answer) if answer.verdict == Verdict::Right => {
            combine_with_right_answer(answer, steps_verdict, &solutions)
        }
        Some(mut answer)
            if answer.verdict == Verdict::Wrong
                && may_be_progress_board(&answer, last_step_line_number, progress_boards.as_ref()) =>
        {
            answer.add_to_finding(message!("log-answer-may-be-step"));
            combine_with_undecided_answer(answer, steps_verdict, &solutions)
        }
        Some(answer) if answer.verdict == Verdict::Wrong && !shows_search_steps => LogVerdict::of(answer),
        Some(answer) if answer.verdict == Verdict::Wrong => {
            combine_with_wrong_answer(answer, steps_verdict, &solutions)
        }
        Some(answer) => combine_with_undecided_answer(answer, steps_verdict, &solutions),
        None if shows_search_steps || steps_verdict.report.verdict == Verdict::Unknown => steps_verdict,
        None => LogVerdict::unknown(message!("log-no-search-no-answer")),
    }
}

/// Whether the text states `size`, as in `N = 6`.
fn states_size(text: &str, size: Size) -> bool {
    text.lines()
        .filter_map(stated_size)
        .any(|claim| claim.side == usize::from(size) && claim.certainty == SizeCertainty::Assigned)
}

/// Judges the output other than the steps.
fn check_output(text: String, checker: &Checker, shown_size: Option<Size>) -> Option<Report> {
    if text.trim().is_empty() && checker.program_facts.returned_count.is_none() {
        return None;
    }
    let mut report = checker.check(text.clone());
    // A count with no boards does not give the board's size, so take that from the steps.
    let needs_size = |&size: &Size| report.board_count.unwrap_or(0) == 0 && report.size != Some(size);
    if let Some(size) = shown_size.filter(|_| checker.puzzle.is_none()).filter(needs_size) {
        report = checker.with_size(size).check(text);
    }
    Some(report)
}

/// Whether a board or a count was found, even one that could not be judged.
fn has_answer(report: &Report) -> bool {
    report.verdict != Verdict::Unknown
        || report.board_count > Some(0)
        || report.stated_count.is_some()
        || report.line_number.is_some()
}

/// Whether the board that makes the answer wrong may just show the search's progress.
fn may_be_progress_board(
    answer: &Report,
    last_step_line_number: u32,
    progress_boards: Option<&IntermediateBoards>,
) -> bool {
    let is_board_incomplete = answer.fault == Some(Fault::Incomplete);
    let is_among_steps =
        answer.line_number.is_some_and(|line_number| line_number < last_step_line_number as usize);
    match progress_boards {
        Some(boards) => is_board_incomplete || !boards.explains_every_board && answer.board_count > Some(0),
        None => is_board_incomplete && is_among_steps,
    }
}

/// Combines a right answer with the steps. Correct programs differ in harmless ways, so the verdict becomes
/// `unknown` only if the steps contradict the answer.
fn combine_with_right_answer(
    mut answer: Report,
    steps_verdict: LogVerdict,
    solutions: &ReachedSolutions,
) -> LogVerdict {
    let steps_are_wrong = steps_verdict.report.verdict == Verdict::Wrong;
    let contradiction = match steps_verdict.report.size {
        Some(size) if answer.size != Some(size) => message!("log-steps-on-other-size", size),
        _ if steps_are_wrong && solutions.has_false_full_board() => {
            message!("log-steps-end-wrongly")
        }
        _ if steps_are_wrong
            && solutions.first_false_solution.is_none()
            && steps_verdict.report.task != answer.task =>
        {
            message!("log-steps-are-faulty")
        }
        _ => return LogVerdict::of(answer),
    };
    answer.add_to_finding(contradiction);
    LogVerdict::of(Report { verdict: Verdict::Unknown, ..answer })
}

/// Combines a wrong answer with the steps, which may show where the program went wrong.
fn combine_with_wrong_answer(
    answer: Report,
    steps_verdict: LogVerdict,
    solutions: &ReachedSolutions,
) -> LogVerdict {
    // `Fault::Invalid` also covers a count that is too high.
    let has_invalid_board_or_count = answer.fault == Some(Fault::Invalid);
    match &solutions.possible_fault {
        _ if steps_verdict.report.verdict == Verdict::Wrong => steps_verdict,
        Some(possible_fault) if has_invalid_board_or_count && steps_verdict.report.size == answer.size => {
            LogVerdict::wrong(answer, possible_fault.clone())
        }
        _ => LogVerdict::of(answer),
    }
}

/// Combines an answer that cannot be judged with the steps. The log is wrong only if the steps report a false solution.
fn combine_with_undecided_answer(
    answer: Report,
    steps_verdict: LogVerdict,
    solutions: &ReachedSolutions,
) -> LogVerdict {
    if steps_verdict.report.verdict == Verdict::Wrong && solutions.has_false_full_board() {
        return steps_verdict;
    }
    LogVerdict::of(Report {
        size: answer.size,
        notes: answer.notes,
        line_number: answer.line_number,
        message: answer.message,
        advice: answer.advice,
        ..Report::default()
    })
}
