//! Finds the first wrong step of a run whose answer is wrong. Correct programs differ in harmless ways, so a suspect
//! step (one that a textbook search would not take) is blamed only if it can account for the wrong answer.

use crate::{
    judge::{
        answer::{Fault, Report, Verdict},
        ending::Ending,
        record::{
            FaultKind, FaultyStep, RecordedRun, RecordedState, Recording, StepAction, SuspectStep,
            earliest_suspect,
        },
        verdict::Decision,
    },
    puzzle::{Board, Square, clashes},
    search::Goal,
    text::{Message, message},
};

/// The longest cycle that is looked for in an endless run.
const MAX_CYCLE_STEPS: u64 = 1000;
/// Steps count as a cycle only if they keep repeating for at least this many steps.
const MIN_REPEATED_STEPS: u64 = 20;

/// Finds the step to blame. `verdict_message` is the explanation to use if no suspect step gives a better one.
pub(super) fn first_wrong_step(
    Decision { report, shown_run: judged_run }: &Decision,
    recorded_run: &RecordedRun,
    verdict_message: &Message,
) -> Option<FaultyStep> {
    let recording = recorded_run.recording();
    let audit = recorded_run.audit();
    let size = recording.board.size();
    let explain = |cause: SuspectStep| cause.into_faulty_step(size);
    match &judged_run.plain_run.ending {
        Ending::StoppedAtLimit(_) if report.verdict == Verdict::Unknown => {
            let source_line = recorded_run.endless_loop_source_line()?;
            let cause = message!("blame-endless-loop", line = source_line);
            let explanation = Message::sentences([verdict_message.clone(), cause]);
            Some(FaultyStep::new(Fault::Endless, end_of_first_cycle(recording), source_line, explanation))
        }
        _ if report.verdict != Verdict::Wrong => None,
        Ending::Crashed(error) => {
            let has_too_many_queens = audit.max_queen_count > size.into();
            let cause = earliest_suspect([
                recorded_run.results.aliased_list_step,
                audit.unremoved_queen_step.filter(|_| has_too_many_queens),
            ]);
            Some(cause.map_or_else(
                || {
                    FaultyStep::new(
                        Fault::Crash,
                        recording.step_count(),
                        error.line_number,
                        verdict_message.clone(),
                    )
                },
                explain,
            ))
        }
        Ending::StackOverflow(error) => Some(FaultyStep::new(
            Fault::Endless,
            end_of_first_cycle(recording),
            error.line_number,
            verdict_message.clone(),
        )),
        _ => {
            Some(suspect_step_causing_answer(report, recorded_run).map_or_else(
                || step_storing_or_printing_answer(report, recorded_run, verdict_message),
                explain,
            ))
        }
    }
}

fn never_fills_board(report: &Report, recorded_run: &RecordedRun) -> bool {
    let size = usize::from(recorded_run.recording().board.size());
    report.fault == Some(Fault::Incomplete)
        || report.stated_count > Some(0) && (1..size).contains(&recorded_run.audit().max_queen_count)
}

/// The earliest suspect step that can account for the wrong answer.
fn suspect_step_causing_answer(report: &Report, recorded_run: &RecordedRun) -> Option<SuspectStep> {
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
    let skipped_square_step = audit.skipped_square_step.filter(|_| {
        lacks_solutions
            && !never_fills_board
            && (audit.continues_after_solution || audit.distinct_solution_count() == 0)
    });
    let unremoved_queen_step =
        audit.unremoved_queen_step.filter(|_| !never_fills_board || audit.max_queen_count >= size.into());
    let repeated_solution_step = audit.repeated_solution_step.filter(|_| {
        report.fault == Some(Fault::Duplicate) || has_invalid_board && report.stated_count.is_some()
    });
    earliest_suspect([
        recorded_run.results.aliased_list_step,
        unremoved_queen_step,
        attacked_queen_step,
        skipped_square_step,
    ])
    .or(repeated_solution_step)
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
        (Some((state, source_line)), _) if fault == Fault::Incomplete => {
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
        _ if report.stated_count == Some(0) && recorded_run.audit().distinct_solution_count() > 0 => {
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
