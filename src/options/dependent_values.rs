//! Computes the link values of options that depend on other options. `options/read` parses those values.
//!
//! A function with a one-word name gives the value of the link key of that name.

use super::{ExerciseAnswer, Options, Task, WantedSolutions, WorkKind, link_value::LongText};
use crate::{
    puzzle::{Notation, Size, Square},
    search::{Schedule, Strategy},
    text::{Named, Wording},
};

/// How many moves `anneal` tries if its link has no `tries` key. It differs from the flag's default so that
/// stored links replay the same steps.
const DEFAULT_TRIES_IN_LINKS: u32 = 20_000;

/// The number of tries that a link to these options means if it has no `tries` key.
pub(super) fn default_tries_in_link(options: &Options) -> u32 {
    let has_anneal =
        options.setup.strategy() == Strategy::Anneal || options.rival_strategy == Some(Strategy::Anneal);
    if has_anneal { DEFAULT_TRIES_IN_LINKS } else { Schedule::default().tries }
}

pub(super) fn tries(options: &Options) -> Option<u32> {
    Some(options.setup.schedule().tries).filter(|&tries| tries != default_tries_in_link(options))
}

pub(super) fn start(options: &Options) -> String {
    square_list(options.setup.start().iter().copied(), options.board().size)
}

pub(super) fn position(options: &Options) -> LongText {
    let board = options.board();
    LongText(square_list(board.queens.iter(), board.size))
}

/// The blocked squares.
pub(super) fn block(options: &Options) -> LongText {
    let board = options.board();
    LongText(square_list(board.blocked.iter(), board.size))
}

/// The squares, sorted and in chess notation, as in `b4,d5`.
fn square_list(squares: impl Iterator<Item = Square>, size: Size) -> String {
    let mut squares: Vec<Square> = squares.collect();
    squares.sort_unstable();
    squares.into_iter().map(|square| Notation::Chess.square(square, size)).collect::<Vec<_>>().join(",")
}

/// The step number for the link. Step 0 is written only where omitting it would change the link's meaning.
pub(super) fn step(options: &Options) -> Option<u64> {
    let has_changed_tour_view =
        options.tour.as_ref().is_some_and(|tour_position| tour_position.has_view_changed);
    (options.step > 0 || options.skips_welcome || has_changed_tour_view).then_some(options.step)
}

pub(super) fn answers(options: &Options) -> String {
    let size = options.board().size;
    let answer_text = |&answer: &ExerciseAnswer| match answer {
        ExerciseAnswer::Square(square) => Notation::Chess.square(square, size),
        ExerciseAnswer::Backtrack => "back".to_owned(),
        ExerciseAnswer::AnswerRevealed => "shown".to_owned(),
    };
    let answers = options.exercise.iter().flat_map(|exercise| &exercise.answers);
    answers.map(answer_text).collect::<Vec<_>>().join(",")
}

/// The selected board of a checked text, as its category and number. Otherwise, the name of the variable that holds
/// a program's board.
pub(super) fn board(options: &Options) -> Option<String> {
    match options.checked_boards.as_ref().and_then(|check| check.selected_board) {
        Some((category, index)) => Some(format!("{}-{}", category.name(), index + 1)),
        None => options.own_work.as_ref()?.hints.board_variable.clone(),
    }
}

/// The board size that is set for the user's program or log, or else for the checked text.
pub(super) fn size_of_program_or_checked_text(options: &Options) -> Option<Size> {
    let program_size = options.own_work.as_ref().and_then(|work| work.hints.size);
    program_size.or_else(|| options.checked_boards.as_ref()?.question.size)
}

/// Whether `task` is set for the user's program or log, or for the checked text.
pub(super) fn has_task(options: &Options, task: Task) -> bool {
    let program_task =
        options.own_work.as_ref().and_then(|work| work.hints.wanted_solutions).map(|wanted| match wanted {
            WantedSolutions::One => Task::OneSolution,
            WantedSolutions::All => Task::AllSolutions,
        });
    let check_task = options.checked_boards.as_ref().and_then(|check| check.question.task);
    [program_task, check_task].contains(&Some(task))
}

pub(super) fn program(options: &Options) -> Option<LongText> {
    let work = options.own_work.as_ref().filter(|work| work.kind != WorkKind::Log)?;
    Some(LongText(work.text.to_string()))
}

pub(super) fn log(options: &Options) -> Option<LongText> {
    let work = options.own_work.as_ref().filter(|work| work.kind == WorkKind::Log)?;
    Some(LongText(work.text.to_string()))
}

/// The number, from 1, of the tour's current stop.
pub(super) fn stop(options: &Options) -> Option<u64> {
    let tour_position = options
        .tour
        .as_ref()
        .filter(|tour_position| tour_position.stop_index > 0 || tour_position.has_view_changed)?;
    Some(tour_position.stop_index as u64 + 1)
}

/// The tour's text, which is empty for the built-in introduction.
pub(super) fn tour(options: &Options) -> Option<LongText> {
    let tour = &options.tour.as_ref()?.tour;
    Some(LongText(if tour.is_introduction() { String::new() } else { tour.to_text(Wording::default()) }))
}
