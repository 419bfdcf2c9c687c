//! Counts and checks the boards that a log presents as solutions.

use std::collections::{HashMap, hash_map::Entry};

use crate::{
    judge::{
        answer::Fault,
        record::{
            StepAction, audit::unordered_hash, builder::RecordingBuilder, fault_kind::FaultKind,
            faulty_step::FaultyStep, recording::RecordedState, suspect_step::SuspectStep,
        },
    },
    puzzle::{Puzzle, Size, Square, clashes},
    text::{Message, message},
};

#[derive(Default)]
pub(super) struct ReachedSolutions {
    /// The number of boards that the log reports as solutions, and how many of them are valid.
    pub reported_count: u64,
    pub valid_count: u64,
    pub distinct_count: u64,
    /// Whether a queen is placed after the first reported solution.
    pub continues_after_solution: bool,
    pub first_false_solution: Option<FaultyStep>,
    pub first_repeated_solution: Option<FaultyStep>,
    /// The step that leads to an invalid full board, in a log that does not mark its solutions. The program may still
    /// reject that board.
    pub possible_fault: Option<FaultyStep>,
}

impl ReachedSolutions {
    pub(super) fn of(builder: &RecordingBuilder, puzzle: Option<&Puzzle>) -> Self {
        match puzzle.filter(|puzzle| !puzzle.is_empty()) {
            Some(puzzle) => Self::of_puzzle(builder, puzzle),
            None => Self::of_empty_board(builder),
        }
    }

    /// Whether a full board is falsely reported as a solution. An unfinished board does not count, since the word
    /// "solution" in the log may then be a heading printed after the search.
    pub(super) fn has_false_full_board(&self) -> bool {
        self.first_false_solution.as_ref().is_some_and(|faulty_step| faulty_step.fault != Fault::Incomplete)
    }

    fn of_empty_board(RecordingBuilder { audit, format, recording, .. }: &RecordingBuilder) -> Self {
        let faulty_step = |suspect: SuspectStep| suspect.into_faulty_step(format.size);
        let reported_count = recording.last_state.figures.routes;
        let possible_fault = audit
            .possibly_accepted_attack_step()
            .filter(|_| !format.reports_solutions && audit.unremoved_queen_step.is_none());
        Self {
            reported_count,
            valid_count: reported_count - audit.false_solution_count,
            distinct_count: audit.distinct_solution_count(),
            continues_after_solution: audit.continues_after_solution,
            first_false_solution: audit.false_solution_step.map(faulty_step),
            first_repeated_solution: audit.repeated_solution_step.map(faulty_step),
            possible_fault: possible_fault.map(faulty_step),
        }
    }

    /// The solutions that the steps reach on `puzzle`. A given queen that the log never places is assumed
    /// to be on the board throughout.
    fn of_puzzle(RecordingBuilder { format, recording, .. }: &RecordingBuilder, puzzle: &Puzzle) -> Self {
        let steps = || {
            (1..=recording.step_count())
                .filter_map(|step_number| Some((step_number, recording.step(step_number)?)))
        };
        let is_placed_by_log =
            |&given: &Square| steps().any(|(_, step)| step.action == StepAction::Place(given));
        let unplaced_givens: Vec<Square> =
            puzzle.givens().iter().filter(|given| !is_placed_by_log(given)).collect();
        let changes_board =
            |act| matches!(act, StepAction::Place(_) | StepAction::Move { .. } | StepAction::Remove(_));
        let last_change_step =
            steps().rfind(|(_, step)| changes_board(step.action)).map(|(step_number, _)| step_number);

        let mut solutions = Self::default();
        let mut first_step_by_solution = HashMap::new();
        let mut state = RecordedState::default();
        for (step_number, step) in steps() {
            state.apply(step);
            solutions.continues_after_solution |=
                solutions.reported_count > 0 && matches!(step.action, StepAction::Place(_));
            let placed_count = state.queens.len();
            let fills_board = matches!(step.action, StepAction::Place(_) | StepAction::Move { .. })
                && [placed_count, placed_count + unplaced_givens.len()].contains(&puzzle.size().into());
            let is_reported_as_solution =
                if format.reports_solutions { step.action == StepAction::Solution } else { fills_board };
            if !is_reported_as_solution {
                continue;
            }
            let queens = [&unplaced_givens[..], &state.queens].concat();
            let faulty_step_of = |kind| {
                SuspectStep { step: step_number, source_line: step.source_line, kind }
                    .into_faulty_step(puzzle.size())
            };
            let violation = match puzzle_violation(&queens, &state.queens, puzzle) {
                Some(explanation) => {
                    Some(FaultyStep::new(Fault::Invalid, step_number, step.source_line, explanation))
                }
                None => rule_violation(&queens, puzzle.size()).map(faulty_step_of),
            };
            match violation {
                Some(faulty_step)
                    if format.reports_solutions
                        || Some(step_number) == last_change_step && solutions.reported_count == 0 =>
                {
                    solutions.reported_count += 1;
                    solutions.first_false_solution.get_or_insert(faulty_step);
                }
                Some(faulty_step) => {
                    solutions.possible_fault.get_or_insert(faulty_step);
                }
                None => {
                    solutions.reported_count += 1;
                    solutions.valid_count += 1;
                    match first_step_by_solution.entry(unordered_hash(queens.into_iter())) {
                        Entry::Vacant(entry) => {
                            entry.insert(step_number);
                        }
                        Entry::Occupied(first) => {
                            solutions.first_repeated_solution.get_or_insert(faulty_step_of(
                                FaultKind::Repeat { earlier_step: *first.get() },
                            ));
                        }
                    }
                }
            }
        }
        solutions.distinct_count = first_step_by_solution.len() as u64;
        // A program that has moved on from an invalid full board may have rejected its last one too.
        if solutions.possible_fault.is_some() && !format.reports_solutions {
            solutions.first_false_solution = None;
        }
        solutions
    }
}

/// Why `queens` breaks the puzzle, if a queen is on a blocked square or a given is missing. `placed_queens` are the
/// queens that the log itself placed.
fn puzzle_violation(queens: &[Square], placed_queens: &[Square], puzzle: &Puzzle) -> Option<Message> {
    if let Some(&queen) = queens.iter().find(|&&queen| puzzle.blocked().contains(queen)) {
        return Some(message!("fault-on-block", queen = queen.to_coordinate(puzzle.size())));
    }
    let given = puzzle
        .givens()
        .iter()
        .find(|given| placed_queens.len() >= puzzle.size().into() && !placed_queens.contains(given))?;
    Some(message!("fault-lacks-given", given = given.to_coordinate(puzzle.size())))
}

/// Why `queens` is not a solution of the empty board, if it is not.
fn rule_violation(queens: &[Square], size: Size) -> Option<FaultKind> {
    if queens.iter().any(|&queen| !size.contains(queen)) {
        Some(FaultKind::OffBoard)
    } else if let Some((attacker, queen, _)) = clashes(queens).next() {
        Some(FaultKind::Attacked { queen, attacker })
    } else {
        (queens.len() != usize::from(size)).then_some(FaultKind::Incomplete { queen_count: queens.len() })
    }
}
