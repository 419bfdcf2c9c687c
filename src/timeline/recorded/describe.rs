//! Builds the `Moment` for a step of a recording.

use std::sync::Arc;

use super::explain::explain;
use crate::{
    judge::record::{Recording, Replay, StepAction},
    puzzle::clashes,
    search::{Event, LineRole, LocalState},
    text::Message,
    timeline::data::{
        Call, CallState, ConflictPlot, CurrentLine, Moment, MomentDetail, ProgramDetail, SolutionCoverage,
        SourceInfo, sentences::first_attacker,
    },
};

/// The most stack frames that are shown, from the innermost.
pub(super) const MAX_STACK_FRAMES: usize = 70;

pub(super) fn source_info_of(recording: &Recording) -> Arc<SourceInfo> {
    Arc::new(SourceInfo {
        title: Message::verbatim(&recording.title),
        board: recording.board.clone(),
        setup: None,
        solution_coverage: SolutionCoverage::Unknown,
        has_tree: !recording.is_local_search(),
        lists_free_squares: false,
        moves_queens: recording.is_local_search(),
        full_boards_are_solutions: true,
        can_group_by_symmetry: false,
        can_be_predicted: false,
        can_show_arrays: false,
        shows_user_code: true,
        may_break_rules: true,
        infers_tested_squares: true,
    })
}

/// The latest step as an event. It is `None` for the rejection of a square that no queen attacks, which no event can
/// express.
pub(super) fn event_of(replay: &Replay) -> Option<Event> {
    Some(match replay.latest_action()? {
        StepAction::Place(square) => Event::Place(square),
        StepAction::Remove(square) | StepAction::RemoveFromEmptySquare(square) => Event::Remove(square),
        StepAction::Reject(square) => {
            let (attacker, direction) = first_attacker(square, &replay.queens_on_board())?;
            Event::Reject { square, by: attacker, along: direction }
        }
        StepAction::Move { from, to } => {
            Event::Move { from, to, conflicts: clashes(&replay.state.queens).count() as u32 }
        }
        StepAction::Solution => Event::Solution { route: replay.state.figures.routes },
        StepAction::DeadEnd(line) => Event::DeadEnd { line },
    })
}

pub(super) fn describe(replay: &Replay, info: Arc<SourceInfo>) -> Moment {
    let board = &replay.recording.board;
    let mistake = replay.recording.mistake.as_ref().filter(|mistake| mistake.step == replay.step_number());
    let event =
        event_of(replay).filter(|event| event.square().is_none_or(|square| board.size().contains(square)));
    let line_role = match replay.latest_action() {
        _ if mistake.is_some() => LineRole::DeadEnd,
        None => LineRole::Entry,
        Some(StepAction::Solution) => LineRole::Solution,
        // The role sets the highlight's colour. Only a mistake may be red, so all other steps use `Place`.
        Some(_) => LineRole::Place,
    };
    let current_square = mistake.and_then(|mistake| mistake.skipped_square).or(event.and_then(Event::square));
    let current_line = current_square
        .filter(|_| !replay.is_finished() || mistake.is_some())
        .map(|square| CurrentLine { line: board.scan().line_of(square), is_dead_end: mistake.is_some() });
    Moment {
        info,
        figures: replay.state.figures,
        placed_queens: replay.queens_on_board(),
        event,
        is_last_step: replay.is_finished(),
        explanation: explain(replay),
        code_line_role: line_role,
        related_code_line_role: None,
        calls: call_stack(replay),
        current_line,
        detail: MomentDetail::Program(program_detail(replay)),
    }
}

fn program_detail(replay: &Replay) -> ProgramDetail {
    let recording = &replay.recording;
    let size = recording.board.size();
    let mistake = recording.mistake.as_ref().filter(|mistake| mistake.step == replay.step_number());
    let mut nodes_per_depth = replay.state.nodes_per_depth.clone();
    nodes_per_depth.resize(recording.last_state.nodes_per_depth.len(), 0);
    // The mistake's line is preferred. A line number of 0 means unknown.
    let candidate_line_numbers =
        [mistake.map(|mistake| mistake.source_line), replay.latest_step().map(|step| step.source_line)];
    let off_board_queens = replay.state.queens.iter().filter(|&&queen| !size.contains(queen));
    ProgramDetail {
        nodes_per_depth,
        variables: recording.variables_at(replay.step_number()),
        plot: recording.is_local_search().then(|| conflict_plot(replay)),
        line_number: candidate_line_numbers
            .into_iter()
            .flatten()
            .find(|&number| number > 0)
            .map(|number| number as usize),
        is_wrong_step: mistake.is_some(),
        has_mistake: recording.mistake.is_some(),
        off_board_queens: off_board_queens.map(|queen| [queen.x() as i8, queen.y() as i8]).collect(),
        leftover_queen: mistake
            .and_then(|mistake| mistake.unremoved_queen)
            .filter(|&queen| size.contains(queen)),
        skipped_square: mistake.and_then(|mistake| mistake.skipped_square),
        empty_removal_square: match replay.latest_action() {
            Some(StepAction::RemoveFromEmptySquare(square)) if size.contains(square) => Some(square),
            _ => None,
        },
    }
}

fn conflict_plot(replay: &Replay) -> ConflictPlot {
    let recording = &replay.recording;
    let state_at = |step| (step, LocalState { conflicts: recording.conflicts_at(step), temperature: None });
    ConflictPlot {
        history: ConflictPlot::plotted_steps(replay.step_number()).map(state_at).collect(),
        is_local_minimum: false,
    }
}

fn call_stack(replay: &Replay) -> Vec<Call> {
    let mut calls = Vec::new();
    // The stack comes innermost first, and each call holds its caller's variables.
    let mut variables = replay.latest_step().map_or("", |step| replay.recording.call_variables(step));
    for call in replay
        .latest_step()
        .into_iter()
        .flat_map(|step| replay.recording.call_stack(step))
        .take(MAX_STACK_FRAMES)
    {
        let state = if calls.is_empty() { CallState::Running } else { CallState::Waiting };
        calls.push(Call {
            name: Message::verbatim(&*call.text),
            variables: Message::verbatim(variables),
            state,
        });
        variables = &call.caller_variables;
    }
    calls.reverse();
    calls
}
