//! Builds the `Moment` for a step of a recording.

use std::sync::Arc;

use super::explain::explain;
use crate::{
    judge::record::{Act, Recording, Replay},
    puzzle::clashes,
    search::{Event, LineRole},
    text::Message,
    timeline::data::{
        Call, CallState, CurrentLine, Detail, Moment, ProgramDetail, SolutionCoverage, SourceInfo,
        sentences::first_attacker,
    },
};

/// The most stack frames that are shown, from the innermost.
pub(super) const MAX_STACK_FRAMES: usize = 70;

pub(super) fn info_of(recording: &Recording) -> Arc<SourceInfo> {
    Arc::new(SourceInfo {
        title: Message::verbatim(&recording.title),
        board: recording.board.clone(),
        setup: None,
        solution_coverage: SolutionCoverage::Unknown,
        has_tree: true,
        has_domains: false,
        moves_queens: false,
        full_boards_are_solutions: true,
        can_group_by_symmetry: false,
        can_be_predicted: false,
        shows_user_code: true,
        may_be_wrong: true,
        infers_tested_squares: true,
    })
}

/// The latest step as an event. It is `None` for the rejection of a square that no queen attacks, which no event can
/// express.
pub(super) fn event_of(replay: &Replay) -> Option<Event> {
    Some(match replay.act()? {
        Act::Place(square) => Event::Place(square),
        Act::Remove(square) | Act::RemoveNothing(square) => Event::Remove(square),
        Act::Reject(square) => {
            let (attacker, direction) = first_attacker(square, &replay.queens_on_board())?;
            Event::Reject { square, by: attacker, along: direction }
        }
        Act::Move { from, to } => {
            Event::Move { from, to, conflicts: clashes(&replay.state.queens).count() as u32 }
        }
        Act::Solution => Event::Solution { route: replay.state.figures.routes },
        Act::DeadEnd(line) => Event::DeadEnd { line },
    })
}

pub(super) fn describe(replay: &Replay, info: Arc<SourceInfo>) -> Moment {
    let board = &replay.recording.board;
    let mistake = replay.recording.mistake.as_ref().filter(|mistake| mistake.step == replay.step());
    let event =
        event_of(replay).filter(|event| event.square().is_none_or(|square| board.size().contains(square)));
    let line_role = match replay.act() {
        _ if mistake.is_some() => LineRole::DeadEnd,
        None => LineRole::Entry,
        Some(Act::Solution) => LineRole::Solution,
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
        code_line: line_role,
        related_code_line: None,
        calls: call_stack(replay),
        current_line,
        detail: Detail::Program(program_detail(replay)),
    }
}

fn program_detail(replay: &Replay) -> ProgramDetail {
    let recording = &replay.recording;
    let size = recording.board.size();
    let mistake = recording.mistake.as_ref().filter(|mistake| mistake.step == replay.step());
    let mut nodes_per_depth = replay.state.nodes_per_depth.clone();
    nodes_per_depth.resize(recording.last_state.nodes_per_depth.len(), 0);
    // The mistake's line is preferred. A line number of 0 means unknown.
    let candidate_line_numbers =
        [mistake.map(|mistake| mistake.source_line), replay.latest_step().map(|step| step.source_line)];
    let off_board_queens = replay.state.queens.iter().filter(|&&queen| !size.contains(queen));
    ProgramDetail {
        nodes_per_depth,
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
        empty_removal_square: match replay.act() {
            Some(Act::RemoveNothing(square)) if size.contains(square) => Some(square),
            _ => None,
        },
    }
}

fn call_stack(replay: &Replay) -> Vec<Call> {
    let mut calls = Vec::new();
    // The stack comes innermost first, and each call holds its caller's variables.
    let mut variables = "";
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
