//! The card that shows the verdict on a pasted answer, and the size, puzzle and task that the answer was judged
//! against, with buttons to change those.

use bevy_egui::egui::{RichText, Ui, Vec2};

use super::{
    answer_check::{AnswerCheck, CheckCommand},
    checked_text::CheckedText,
};
use crate::{
    app::overlay::{
        UiContext,
        theme::{ColorExt, palette, regular_font},
        widgets::{
            Button, Icon, allocate_row, caption, card, child_ui, left_to_right, paragraph, right_to_left,
            styled_heading, text_of, verdict_label, wrapped_label,
        },
    },
    judge::answer::Verdict,
    options::{CheckQuestion, Task},
    puzzle::{Puzzle, SquareSet},
    text::{Message, message},
};

/// The most givens, or blocked squares, that are listed by coordinate. For more, only their number is shown.
const MAX_SQUARES_NAMED: usize = 3;

pub(super) fn show(ui: &mut Ui, cx: &mut UiContext, check: &AnswerCheck, checked_text: &CheckedText) {
    card(ui, |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(if cx.layout.has_compact_bars { 4.0 } else { 6.0 });
        top_row(ui, cx, checked_text);
        paragraph(
            ui,
            checked_text.report.message.clone(),
            if cx.layout.has_compact_bars { 14.0 } else { 15.0 },
        );
        puzzle_controls(ui, cx, check, checked_text);
        question_choices(ui, cx, check.question(), checked_text);
        // A note with advice describes an assumption that a command-line flag can change. Here the buttons show it.
        for note in checked_text.report.notes.iter().filter(|note| note.advice.is_none()) {
            caption(ui, note.message.clone());
        }
    });
}

fn top_row(ui: &mut Ui, cx: &mut UiContext, checked_text: &CheckedText) {
    let row = allocate_row(ui, ui.spacing().interact_size.y);
    let (verdict, color) = verdict_label(ui, checked_text.report.verdict);
    let mut left_ui = child_ui(ui, "verdict", row.with_max_x(row.right() - row.height()), left_to_right());
    styled_heading(&mut left_ui, verdict, 17.0, color);
    if let Some(task) = checked_text.report.task.filter(|_| checked_text.report.verdict != Verdict::Unknown) {
        let text = RichText::new(text_of(ui, &task_description(task, checked_text))).font(regular_font(13.0));
        wrapped_label(&mut left_ui, text.color(palette(ui).muted.color32()));
    }
    let close_button = Button::new(message!("check-close")).icon_only(Icon::Close).flat();
    close_button.show_with_command(&mut child_ui(ui, "close", row, right_to_left()), cx, CheckCommand::Close);
}

fn task_description(task: Task, checked_text: &CheckedText) -> Message {
    let puzzle = match checked_text.puzzle.is_empty() {
        true => Message::verbatim(checked_text.puzzle.size()),
        false => message!("check-this-puzzle"),
    };
    match task {
        Task::OneSolution if checked_text.report.board_count > Some(1) => message!("check-as-some", puzzle),
        Task::OneSolution => message!("check-as-one", puzzle),
        Task::AllSolutions if checked_text.report.board_count == Some(0) => {
            message!("check-as-count", puzzle)
        }
        Task::AllSolutions if checked_text.report.stated_count.is_some() => {
            message!("check-as-all-and-count", puzzle)
        }
        Task::AllSolutions => message!("check-as-all", puzzle),
        Task::UniqueSolutions => message!("check-as-unique", puzzle),
    }
}

/// Shows the givens and blocked squares that the answer was judged against, with a button to drop them. If there were
/// none, offers to use those of the puzzle on screen.
fn puzzle_controls(ui: &mut Ui, cx: &mut UiContext, check: &AnswerCheck, checked_text: &CheckedText) {
    let puzzle_on_screen = check.setup.puzzle();
    if !checked_text.puzzle.is_empty() {
        let label = match (checked_text.puzzle.givens().is_empty(), checked_text.puzzle.blocked().is_empty())
        {
            (false, true) => message!("check-drop-givens"),
            (true, false) => message!("check-drop-blocks"),
            _ => message!("check-drop-both"),
        };
        ui.horizontal_wrapped(|ui| {
            caption(ui, message!("check-with-puzzle", parts = puzzle_description(&checked_text.puzzle)));
            Button::new(label).tooltip(message!("check-drop-help")).show_with_command(
                ui,
                cx,
                CheckCommand::UseEmptyBoard,
            );
        });
    } else if !puzzle_on_screen.is_empty() && puzzle_on_screen.size() == checked_text.puzzle.size() {
        let question = CheckQuestion { size: Some(puzzle_on_screen.size()), ..check.question() };
        Button::new(message!("check-use-board"))
            .tooltip(message!("check-use-board-help", parts = puzzle_description(puzzle_on_screen)))
            .show_with_command(ui, cx, CheckCommand::SetQuestion(question));
    }
}

/// The givens and blocks as a phrase, such as `a given queen on a8 and 5 blocks`.
fn puzzle_description(puzzle: &Puzzle) -> Message {
    let square_names = |squares: &SquareSet| {
        Message::with_commas(squares.iter().map(|square| square.to_coordinate(puzzle.size())))
    };
    let givens = match puzzle.givens().len() {
        0 => None,
        count @ 1..=MAX_SQUARES_NAMED => {
            Some(message!("check-givens-named", count, squares = square_names(puzzle.givens())))
        }
        count => Some(message!("check-givens-counted", count)),
    };
    let blocks = match puzzle.blocked().len() {
        0 => None,
        count @ 1..=MAX_SQUARES_NAMED => {
            Some(message!("check-blocks-named", count, squares = square_names(puzzle.blocked())))
        }
        count => Some(message!("check-blocks-counted", count)),
    };
    Message::list(givens.into_iter().chain(blocks))
}

fn question_choices(ui: &mut Ui, cx: &mut UiContext, question: CheckQuestion, checked_text: &CheckedText) {
    let is_verdict_known = checked_text.report.verdict != Verdict::Unknown;
    if checked_text.possible_sizes.len() > 1 {
        let sizes = checked_text.possible_sizes.iter().map(|&size| (size, message!("check-on-size", size)));
        let current = question.size.or(is_verdict_known.then(|| checked_text.puzzle.size()));
        if let Some(size) = choice_row(ui, message!("check-judge-it"), current, sizes) {
            cx.send(CheckCommand::SetQuestion(CheckQuestion { size: Some(size), ..question }));
        }
    }
    if checked_text.report.task.is_some() {
        let tasks = [
            (Task::OneSolution, message!("check-task-any")),
            (Task::AllSolutions, message!("check-task-all")),
            (Task::UniqueSolutions, message!("check-task-unique")),
        ];
        let offered_tasks = tasks
            .into_iter()
            .filter(|&(task, _)| task != Task::OneSolution || checked_text.board_list.is_some());
        let current = question.task.or(checked_text.report.task.filter(|_| is_verdict_known));
        if let Some(task) = choice_row(ui, message!("check-solutions-wanted"), current, offered_tasks) {
            cx.send(CheckCommand::SetQuestion(CheckQuestion { task: Some(task), ..question }));
        }
    }
}

/// Shows a title and one button for each option. Returns the option that was pressed.
fn choice_row<T: Copy + PartialEq>(
    ui: &mut Ui,
    title: Message,
    current: Option<T>,
    options: impl Iterator<Item = (T, Message)>,
) -> Option<T> {
    let mut pressed_value = None;
    ui.horizontal_wrapped(|ui| {
        caption(ui, title);
        for (value, label) in options {
            if Button::new(label).selected(current == Some(value)).show(ui).clicked() {
                pressed_value = Some(value);
            }
        }
    });
    pressed_value
}
