//! One plain sentence for each step of a recording.

use crate::{
    judge::record::{Recording, Replay, Step, StepAction, StepCause, square_in_words},
    puzzle::{Square, clashes},
    text::{Argument, Message, message},
    timeline::data::sentences::{self, first_attacker},
};

/// Says what the latest step did, or why it is wrong. At the end of the run, it also says how the run ended.
pub(crate) fn explain(replay: &Replay) -> Message {
    if let Some(mistake) = &replay.recording.mistake
        && mistake.step == replay.step_number()
    {
        return mistake.explanation.clone();
    }
    let Some(step) = replay.latest_step() else {
        return match replay.recording.step_count() {
            0 => message!("recorded-no-step"),
            _ => message!("recorded-start"),
        };
    };
    let sentence = explain_step(replay, step);
    if !replay.is_finished() {
        return sentence;
    }
    if replay.recording.ends_before_run {
        return Message::sentences([sentence, message!("recorded-end-of-kept-steps")]);
    }
    let solution_count = replay.state.figures.routes;
    Message::sentences([sentence, message!("recorded-end", count = solution_count)])
}

fn explain_step(replay: &Replay, &Step { action, cause, source_line, .. }: &Step) -> Message {
    let board = &replay.recording.board;
    let name_of = |square| square_name(square, &replay.recording);
    let conflicts = replay.recording.conflicts_at(replay.step_number());
    let with_conflicts = |sentence| {
        let remark = conflicts.map(|conflicts| message!("recorded-conflicts", conflicts));
        Message::sentences([sentence].into_iter().chain(remark))
    };
    match action {
        StepAction::Place(square) if replay.recording.is_local_search() => {
            with_conflicts(message!("recorded-placement", square = name_of(square), line = source_line))
        }
        StepAction::Place(square) => explain_placement(replay, square, source_line),
        StepAction::Remove(square) => {
            let square = name_of(square);
            match cause {
                StepCause::OwnChange => message!("recorded-removal", line = source_line, square),
                StepCause::LargerChange => message!("recorded-implied-removal", line = source_line, square),
                StepCause::Return => message!("recorded-removal-on-return", square),
                StepCause::Restart => message!("recorded-removal-for-restart", line = source_line, square),
            }
        }
        StepAction::RemoveFromEmptySquare(square) => {
            message!("recorded-removal-of-nothing", line = source_line, square = name_of(square))
        }
        StepAction::Move { from, to } => {
            let sentence =
                message!("recorded-move", line = source_line, from = name_of(from), to = name_of(to));
            // A log's moves are not known to be those of a local search.
            if replay.recording.is_local_search() {
                return with_conflicts(sentence);
            }
            let conflicts = clashes(&replay.state.queens).count();
            Message::sentences([sentence, message!("recorded-conflicts", conflicts)])
        }
        StepAction::Reject(square) => match first_attacker(square, &replay.queens_on_board()) {
            Some((attacker, along)) if board.size().contains(square) => {
                sentences::rejection_sentence(square, attacker, along, board.size())
            }
            _ => message!("recorded-rejection-of-free-square", line = source_line, square = name_of(square)),
        },
        StepAction::DeadEnd(dead_end_line) if dead_end_line < board.size().get() => message!(
            "recorded-dead-end-in-line",
            line = source_line,
            board_line = board.scan().line_name(dead_end_line, board.size())
        ),
        StepAction::DeadEnd(_) => message!("recorded-dead-end", line = source_line),
        StepAction::Solution => explain_solution(replay, source_line),
    }
}

/// Names a square by its row first, as a program and the explanation of its fault do. Not every notation can name a square off the board, so such a square keeps the program's own
/// numbers.
fn square_name(square: Square, recording: &Recording) -> Argument {
    let size = recording.board.size();
    if size.contains(square) {
        return square_in_words(square, size).into();
    }
    let column = i32::from(square.x() as i8) + i32::from(recording.coordinate_base[0]);
    let row = i32::from(square.y() as i8) + i32::from(recording.coordinate_base[1]);
    message!("recorded-square-off-board", row, column).into()
}

fn explain_placement(replay: &Replay, placed_square: Square, source_line: u32) -> Message {
    let size = replay.recording.board.size();
    let square = square_name(placed_square, &replay.recording);
    let earlier_queens = &replay.state.queens[..replay.state.queens.len() - 1];
    if !size.contains(placed_square) {
        return message!("recorded-placement-off-board", square, size, line = source_line);
    }
    if earlier_queens.contains(&placed_square) {
        return message!("recorded-placement-on-queen", square, line = source_line);
    }
    match first_attacker(placed_square, &replay.queens_on_board()) {
        Some((attacker, along)) => {
            message!(
                "recorded-placement-attacked",
                square,
                line = source_line,
                by = square_in_words(attacker, size),
                along
            )
        }
        None => message!("recorded-placement", square, line = source_line),
    }
}

fn explain_solution(replay: &Replay, source_line: u32) -> Message {
    let size = replay.recording.board.size();
    let solution_number = replay.state.figures.routes;
    let queens = replay.queens_on_board();
    match clashes(&queens).next() {
        Some((first, second, _)) => message!(
            "recorded-solution-with-attack",
            number = solution_number,
            line = source_line,
            first = square_in_words(first, size),
            second = square_in_words(second, size)
        ),
        None if queens.len() < size.into() => {
            message!(
                "recorded-solution-incomplete",
                number = solution_number,
                line = source_line,
                count = queens.len(),
                needed = size.get()
            )
        }
        None if replay.recording.is_local_search() => message!("step-local-solution"),
        None => sentences::solution_sentence(solution_number, replay.recording.board.scan()),
    }
}
