//! Judges a log by its steps alone.

use super::{solutions::ReachedSolutions, verdict::LogVerdict};
use crate::{
    judge::{
        answer::{self, Checker, Fault, Note, Report, Task, puzzle_name},
        record::{
            builder::{MAX_QUEENS, RecordingBuilder},
            fault_kind::FaultKind,
            faulty_step::FaultyStep,
            log::{Log, LogEnd, LogForm, MAX_OUTPUT_BYTES, StepList},
            recording::MAX_STEPS,
            suspect_step::{SuspectStep, earliest_suspect},
        },
    },
    puzzle::{Puzzle, SquareSet},
    text::{Message, message},
};

/// The largest board whose solutions are counted. A log of all solutions of a larger one would exceed the step limit.
const MAX_COUNTED_SIDE: u8 = 13;

/// Whether the steps determine the board's size. If not, they could be the start of a search on a larger board.
pub(super) fn is_size_shown(
    RecordingBuilder { audit, format, recording, .. }: &RecordingBuilder,
    step_list: &StepList,
) -> bool {
    let has_filled_board = audit.max_queen_count >= format.size.into();
    let has_backtracked = recording.last_state.figures.placed > audit.max_queen_count as u64;
    step_list.shows_size()
        || has_filled_board && (format.reports_solutions || has_backtracked)
        || format.reports_rejections && audit.has_finished_first_line()
}

pub(super) fn judge_steps(
    builder: &mut RecordingBuilder,
    log: &Log,
    solutions: &ReachedSolutions,
    checker: &Checker,
    end: LogEnd,
    is_size_known: bool,
) -> LogVerdict {
    let size = builder.format.size;
    let figures = builder.recording.last_state.figures;
    let puzzle = checker.puzzle.clone().unwrap_or(Puzzle::empty(size));
    let truncation_reason = why_truncated(builder, log, end);
    if let Some(cause) = why_not_judgeable(builder, log, &puzzle, is_size_known, truncation_reason.as_ref()) {
        return LogVerdict::unknown(cause);
    }

    // A search that moves queens is a local search, which does not end by exhausting its first row or column.
    let is_search_over =
        builder.audit.has_finished_first_line() && truncation_reason.is_none() && figures.moved == 0;
    if is_search_over {
        builder.audit.record_end_of_run(figures.steps);
    }
    let found_count = solutions.distinct_count;
    let task = checker.task.unwrap_or(if solutions.continues_after_solution {
        Task::AllSolutions
    } else {
        Task::OneSolution
    });
    let solution_total =
        (size.get() <= MAX_COUNTED_SIDE).then(|| answer::solution_count(&puzzle, false)).flatten();
    let missing_count = solution_total
        .filter(|_| task == Task::AllSolutions || found_count == 0)
        .map(|total| total - found_count);
    let report = Report {
        size: Some(size),
        board_count: Some(solutions.reported_count as usize),
        valid_board_count: Some(solutions.valid_count as usize),
        missing_solution_count: missing_count.filter(|_| truncation_reason.is_none()),
        task: Some(task),
        ..Report::default()
    };
    let unknown_verdict = |message: Message| LogVerdict::of(Report { message, ..report.clone() });

    if let Some(false_solution) = &solutions.first_false_solution {
        if log.best_step_list().form == LogForm::Lists && !puzzle.is_empty() {
            return unknown_verdict(message!("log-last-list-breaks-puzzle"));
        }
        let cause = cause_of_failure(builder, solutions, &puzzle, false);
        return LogVerdict::wrong(report, cause.unwrap_or_else(|| false_solution.clone()));
    } else if let Some(message) = truncation_reason {
        return unknown_verdict(message);
    } else if task == Task::UniqueSolutions {
        return unknown_verdict(message!("log-classes-not-shown"));
    } else if let Some(possible_fault) = &solutions.possible_fault {
        return unknown_verdict(message!("log-may-accept-clashes", step = possible_fault.mistake.step));
    }

    let seems_to_mirror_solutions = builder.audit.has_tried_only_half_of_first_line()
        && found_count > 0
        && found_count * 2 >= solution_total.unwrap_or(0);
    let stops_at_first_solution = task == Task::AllSolutions
        && found_count > 0
        && !solutions.continues_after_solution
        && figures.moved == 0;
    let lacks_solutions =
        missing_count > Some(0) && !seems_to_mirror_solutions && (is_search_over || stops_at_first_solution);
    let repeated_solution = solutions.first_repeated_solution.clone().filter(|_| task == Task::AllSolutions);
    if lacks_solutions && !log.has_explicit_steps() && builder.audit.max_queen_count + 1 == usize::from(size)
    {
        return unknown_verdict(message!("log-no-full-board"));
    } else if lacks_solutions || repeated_solution.is_some() {
        let missing_solutions_fault = || {
            let message = message!(
                "log-lacks-solutions",
                found = found_count,
                puzzle = puzzle_name(&puzzle),
                total = solution_total.unwrap_or(0)
            );
            FaultyStep::new(Fault::Missing, figures.steps, 0, message)
        };
        let cause = cause_of_failure(builder, solutions, &puzzle, lacks_solutions).or(repeated_solution);
        return LogVerdict::wrong(report, cause.unwrap_or_else(missing_solutions_fault));
    }

    if task == Task::OneSolution && found_count > 0 {
        LogVerdict::of(
            report.with_right_verdict(message!("log-reaches-solution", puzzle = puzzle_name(&puzzle))),
        )
    } else if missing_count == Some(0) {
        let message = message!("log-complete", found = found_count, puzzle = puzzle_name(&puzzle));
        LogVerdict::of(report.with_right_verdict(message))
    } else if seems_to_mirror_solutions {
        unknown_verdict(message!("log-searches-half", size, found = found_count, steps = figures.steps))
    } else {
        unknown_verdict(message!("log-ends-early", found = found_count, steps = figures.steps))
    }
}

/// Why the steps cannot be judged at all, if they cannot. `truncation_reason` is why they end early, if they do.
fn why_not_judgeable(
    builder: &RecordingBuilder,
    log: &Log,
    puzzle: &Puzzle,
    is_size_known: bool,
    truncation_reason: Option<&Message>,
) -> Option<Note> {
    if builder.recording.step_count() == 0 {
        return Some(message!("log-no-steps").into());
    }
    let names_unplaced_queen = log.unplaced_attackers.iter().any(|queen| !puzzle.givens().contains(queen));
    if log.lacks_first_steps || names_unplaced_queen {
        return Some(Note::with_advice(
            message!("log-leaves-out-queens"),
            message!("log-leaves-out-queens-advice"),
        ));
    }
    if is_size_known {
        return None;
    }
    Some(match truncation_reason {
        Some(truncation_reason) => truncation_reason.clone().into(),
        None => Note::with_advice(
            message!("log-size-not-shown", size = builder.format.size),
            message!("log-size-not-shown-advice"),
        ),
    })
}

/// Why the steps end before the run did, if they do.
fn why_truncated(builder: &RecordingBuilder, log: &Log, end: LogEnd) -> Option<Message> {
    if !builder.is_cut_short {
        let steps = builder.recording.step_count();
        return (end != LogEnd::Complete).then(|| message!("log-stopped", steps));
    }
    Some(if builder.queens().len() >= MAX_QUEENS {
        message!("log-cut-at-queens", most = MAX_QUEENS)
    } else if log.has_too_much_output() {
        message!("log-cut-at-bytes", most = MAX_OUTPUT_BYTES >> 20)
    } else {
        message!("log-cut-at-steps", most = MAX_STEPS)
    })
}

/// The first step that explains a false or a missing solution.
fn cause_of_failure(
    RecordingBuilder { audit, .. }: &RecordingBuilder,
    solutions: &ReachedSolutions,
    puzzle: &Puzzle,
    lacks_solutions: bool,
) -> Option<FaultyStep> {
    let size = puzzle.size();
    let attacked_squares = SquareSet::attacked_by(puzzle.givens().iter(), size);
    let skips_free_square = |suspect: &SuspectStep| match suspect.kind {
        FaultKind::Skipped { square, .. } => {
            [&attacked_squares, puzzle.givens(), puzzle.blocked()].iter().all(|set| !set.contains(square))
        }
        _ => false,
    };
    let skipping_step = audit.skipped_square_step.filter(|_| lacks_solutions).filter(skips_free_square);
    if !puzzle.is_empty() {
        return solutions
            .first_false_solution
            .clone()
            .or(skipping_step.map(|step| step.into_faulty_step(size)));
    }
    let attack_in_answer =
        audit.false_solution_step.filter(|suspect| matches!(suspect.kind, FaultKind::Attacked { .. }));
    let attacked_queen_step = audit.attacked_queen_step(attack_in_answer, audit.false_solution_count);
    earliest_suspect([
        audit.unremoved_queen_step,
        attacked_queen_step,
        skipping_step,
        audit.false_solution_step,
    ])
    .map(|cause| cause.into_faulty_step(size))
}
