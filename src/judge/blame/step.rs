//! Finds the first wrong step of a run whose answer is wrong. Correct programs differ in harmless ways, so a suspect
//! step (one that a textbook search would not take) is blamed only if it can account for the wrong answer.

use crate::{
    judge::{
        answer::{Fault, Report, Verdict},
        ending::{Ending, ProgramError},
        record::{
            FaultKind, FaultyStep, OutOfBounds, RecordedRun, RecordedState, Recording, StepAction,
            SuspectStep, earliest_suspect,
        },
        verdict::Decision,
    },
    puzzle::{Board, Square, clashes},
    search::Goal,
    text::{Message, excerpt, message},
};

/// The longest cycle that is looked for in an endless run.
const MAX_CYCLE_STEPS: u64 = 1000;
/// Steps count as a cycle only if they keep repeating for at least this many steps.
const MIN_REPEATED_STEPS: u64 = 20;

/// The most values that a base case and the loop around its call report between a placement and the next step.
const MAX_BASE_CASE_VALUES: usize = 6;

/// Finds the step to blame. `verdict_message` is the explanation to use if no suspect step gives a better one.
pub(super) fn first_wrong_step(
    decision: &Decision,
    recorded_run: &RecordedRun,
    verdict_message: &Message,
) -> Option<FaultyStep> {
    let faulty_step = step_explaining_verdict(decision, recorded_run, verdict_message);
    let out_of_bounds =
        recorded_run.results.out_of_bounds.as_ref().filter(|_| decision.report.verdict == Verdict::Wrong);
    let Some((step, access)) = out_of_bounds else { return faulty_step };
    // The index came after its step, so a fault in that step came first.
    let earlier_fault =
        faulty_step.filter(|faulty_step| faulty_step.kind.is_some() && faulty_step.mistake.step <= *step);
    earlier_fault
        .or_else(|| Some(FaultyStep::new(Fault::Bounds, *step, access.line, describe_out_of_bounds(access))))
}

pub(super) fn describe_out_of_bounds(OutOfBounds { name, index, length, line }: &OutOfBounds) -> Message {
    message!(
        "blame-out-of-bounds",
        line = *line,
        name = excerpt(name),
        index = index.to_string(),
        length = *length
    )
}

fn step_explaining_verdict(
    Decision { report, shown_run: judged_run }: &Decision,
    recorded_run: &RecordedRun,
    verdict_message: &Message,
) -> Option<FaultyStep> {
    let recording = recorded_run.recording();
    let endless_step =
        |line, explanation| FaultyStep::new(Fault::Endless, end_of_first_cycle(recording), line, explanation);
    Some(match &judged_run.plain_run.ending {
        Ending::StoppedAtLimit(_) if report.verdict == Verdict::Unknown => {
            let line = recorded_run.endless_loop_source_line()?;
            endless_step(
                line,
                Message::sentences([verdict_message.clone(), message!("blame-endless-loop", line)]),
            )
        }
        _ if report.verdict != Verdict::Wrong => return None,
        Ending::Crashed(_) if let Some(line) = recorded_run.overflow_source_line() => {
            endless_step(line, message!("program-recurses", line))
        }
        Ending::Crashed(error) => step_causing_crash(error, recorded_run),
        Ending::StackOverflow(error) => endless_step(error.line_number, verdict_message.clone()),
        _ => match suspect_step_causing_answer(report, recorded_run) {
            Some(suspect_step) => suspect_step.into_faulty_step(recording.board.size()),
            None => step_storing_or_printing_answer(report, recorded_run, verdict_message),
        },
    })
}

/// The earliest suspect step before a crash, or else the crash itself.
fn step_causing_crash(error: &ProgramError, recorded_run: &RecordedRun) -> FaultyStep {
    let recording = recorded_run.recording();
    let audit = recorded_run.audit();
    let size = recording.board.size();
    let line = recorded_run.crash_source_line().unwrap_or(error.line_number);
    let crash = message!("program-crashed", line, cause = &error.cause);
    let has_too_many_queens = audit.max_queen_count > size.into();
    let has_found_nothing = audit.distinct_solution_count() == 0 && recording.last_state.queens.is_empty();
    let suspect_step = earliest_suspect([
        recorded_run.results.aliased_list_step,
        audit.unremoved_queen_step.filter(|_| has_too_many_queens),
        audit.attacked_queen_step(None, 0).or_else(|| attack_on_accepted_board(recorded_run)),
        audit.earliest_skip().filter(|_| has_found_nothing),
    ]);
    let Some(suspect_step) = suspect_step.filter(|_| !recording.is_local_search()) else {
        return FaultyStep::new(Fault::Crash, recording.step_count(), line, crash);
    };
    let mut faulty_step = suspect_step.into_faulty_step(size);
    let explanation = &mut faulty_step.mistake.explanation;
    *explanation = Message::sentences([explanation.clone(), message!("blame-later", crash)]);
    faulty_step
}

/// The first attack, if the search filled a board with it and then treated that board as a solution. A search that
/// tests only full boards makes many comparisons there instead.
fn attack_on_accepted_board(recorded_run: &RecordedRun) -> Option<SuspectStep> {
    let results = &recorded_run.results;
    let (step, attack) = recorded_run.audit().first_full_clashing_board?;
    let watched_count = results.watched_values.iter().filter(|watched| watched.step == step).count();
    let has_gone_on_untested =
        (1..=MAX_BASE_CASE_VALUES).contains(&watched_count) && recorded_run.recording().step_count() > step;
    (has_gone_on_untested || results.stores_or_prints_at(step)).then_some(attack)
}

pub(super) fn never_fills_board(report: &Report, recorded_run: &RecordedRun) -> bool {
    let size = usize::from(recorded_run.recording().board.size());
    // A search that finds nothing may print the empty board that it ends with.
    let is_empty_board = report.board.as_ref().is_some_and(|board| board.queens.is_empty());
    let has_filled_board = recorded_run.audit().max_queen_count >= size;
    report.fault == Some(Fault::Incomplete)
        && !is_empty_board
        && (!has_filled_board || is_given_early(report, recorded_run))
        || report.stated_count > Some(0) && (1..size).contains(&recorded_run.audit().max_queen_count)
}

/// Whether the answer's unfinished board was stored or printed while the search was on it. Otherwise it may be a
/// solution that is printed wrongly.
fn is_given_early(report: &Report, recorded_run: &RecordedRun) -> bool {
    let state = report.board.as_ref().and_then(|board| first_state_with(recorded_run, board));
    state.is_some_and(|(state, _)| recorded_run.results.stores_or_prints_at(state.figures.steps))
}

/// The earliest suspect step that can account for the wrong answer.
fn suspect_step_causing_answer(report: &Report, recorded_run: &RecordedRun) -> Option<SuspectStep> {
    // A local search starts from queens that attack each other, and tries no squares in order.
    if recorded_run.recording().is_local_search() {
        return None;
    }
    let audit = recorded_run.audit();
    let size = recorded_run.recording().board.size();
    let has_invalid_board = report.fault == Some(Fault::Invalid);
    let invalid_board_count = report.board_count.unwrap_or(0) - report.valid_board_count.unwrap_or(0);
    let invalid_board_state = report
        .board
        .as_ref()
        .filter(|_| has_invalid_board)
        .and_then(|board| first_state_with(recorded_run, board));
    let attack_in_answer = invalid_board_state.and_then(|(state, source_line)| {
        let (attacker, queen, _) = clashes(&state.queens).next()?;
        Some(SuspectStep {
            step: state.figures.steps,
            source_line,
            kind: FaultKind::Attacked { queen, attacker },
        })
    });
    let attacked_queen_step = audit
        .attacked_queen_step(attack_in_answer, report.stated_count.unwrap_or(invalid_board_count as u64));
    let never_fills_board = never_fills_board(report, recorded_run);
    let lacks_solutions = report
        .missing_solution_count
        .map_or(audit.distinct_solution_count() == 0, |missing_count| missing_count > 0);
    // A search that stops at its first solution rightly leaves squares untried as it returns.
    let skipped_square_step = audit.earliest_skip().filter(|_| {
        lacks_solutions
            && !never_fills_board
            && (audit.continues_after_solution || audit.distinct_solution_count() == 0)
    });
    let unremoved_queen_step =
        audit.unremoved_queen_step.filter(|_| !never_fills_board || audit.max_queen_count >= size.into());
    let repeated_solution_step = audit.repeated_solution_step.filter(|_| {
        report.fault == Some(Fault::Duplicate) || has_invalid_board && report.stated_count.is_some()
    });
    let has_queen_on_blocked_square =
        |board: &Board| board.queens.iter().any(|queen| board.blocked.contains(queen));
    let is_count_too_high = has_invalid_board && report.board.is_none();
    let blocked_square_step = audit
        .blocked_square_step
        .filter(|_| is_count_too_high || report.board.as_ref().is_some_and(has_queen_on_blocked_square));
    earliest_suspect([
        recorded_run.results.aliased_list_step,
        blocked_square_step,
        unremoved_queen_step,
        attacked_queen_step,
        skipped_square_step,
    ])
    .or(repeated_solution_step)
}

/// Whether the search reaches a solution, and the answer has none.
pub(super) fn ignores_solutions(report: &Report, recorded_run: &RecordedRun) -> bool {
    report.stated_count == Some(0)
        && report.valid_board_count.unwrap_or(0) == 0
        && recorded_run.audit().distinct_solution_count() > 0
}

/// The fallback when no step is suspect: the step at which the wrong answer is stored or printed.
fn step_storing_or_printing_answer(
    report: &Report,
    recorded_run: &RecordedRun,
    verdict_message: &Message,
) -> FaultyStep {
    let recording = recorded_run.recording();
    let results = &recorded_run.results;
    let fault = report.fault.unwrap_or(Fault::Invalid);
    let board = report.board.as_ref().filter(|_| fault != Fault::Missing);
    let print_step_and_source_line = report
        .line_number
        .and_then(|output_line| results.printed_line_origins.get(output_line.checked_sub(1)?))
        .copied();
    match (board.and_then(|board| first_state_with(recorded_run, board)), print_step_and_source_line) {
        (Some((state, source_line)), _)
            if fault == Fault::Incomplete && never_fills_board(report, recorded_run) =>
        {
            let step = state.figures.steps;
            let storing_source_line = results
                .list_appends
                .iter()
                .find(|append| append.step == step)
                .map(|append| append.source_line);
            let source_line = storing_source_line
                .or(print_step_and_source_line
                    .filter(|&(print_step, _)| print_step == step)
                    .map(|(_, source_line)| source_line))
                .unwrap_or(source_line);
            let kind = FaultKind::Incomplete { queen_count: state.queens.len() };
            SuspectStep { step, source_line, kind }.into_faulty_step(recording.board.size())
        }
        _ if ignores_solutions(report, recorded_run) => {
            let explanation = message!("blame-solution-ignored");
            FaultyStep::new(fault, recording.step_of(&Goal::Route(1)), 0, explanation)
        }
        (None, _) if never_fills_board(report, recorded_run) && fault != Fault::Incomplete => {
            let cause = message!("blame-boards-never-fill", most = recorded_run.audit().max_queen_count);
            FaultyStep::new(
                fault,
                recording.step_count(),
                0,
                Message::sentences([verdict_message.clone(), cause]),
            )
        }
        (_, Some((step, source_line))) => FaultyStep::new(fault, step, source_line, verdict_message.clone()),
        (Some((state, source_line)), None) => {
            FaultyStep::new(fault, state.figures.steps, source_line, verdict_message.clone())
        }
        (None, None) => FaultyStep::new(fault, recording.step_count(), 0, verdict_message.clone()),
    }
}

/// The first state with the queens of `board`, or with their transpose, and the source line that produced it.
fn first_state_with(recorded_run: &RecordedRun, board: &Board) -> Option<(RecordedState, u32)> {
    let recording = recorded_run.recording();
    let mut state = recording.state_at(0);
    while let Some(step) = recording.step(state.figures.steps + 1) {
        state.apply(step);
        let matches_board = |transform: fn(Square) -> Square| {
            state.queens.iter().all(|&queen| board.queens.contains(transform(queen)))
        };
        let has_just_reached_queen_count =
            matches!(step.action, StepAction::Place(_)) && state.queens.len() == board.queens.len();
        if has_just_reached_queen_count
            && (matches_board(|queen| queen) || matches_board(|queen| Square::new(queen.y(), queen.x())))
        {
            return Some((state, step.source_line));
        }
    }
    None
}

/// The step that ends the first cycle of an endless run. The recorder stops a run only after many cycles.
fn end_of_first_cycle(recording: &Recording) -> u64 {
    let last_step = recording.step_count();
    let action_at = |step| recording.step(step).map(|step| step.action);
    let repeated_step_count = |period: u64| {
        (period + 1..=last_step).rev().take_while(|&step| action_at(step) == action_at(step - period)).count()
            as u64
    };
    (1..=(last_step / 3).min(MAX_CYCLE_STEPS))
        .map(|period| (period, repeated_step_count(period)))
        .find(|&(period, step_count)| step_count >= (2 * period).max(MIN_REPEATED_STEPS))
        .map_or(last_step, |(_, step_count)| last_step - step_count)
}
