//! The card that shows an exercise's current question, or its result.

use bevy_egui::egui::{CursorIcon, Pos2, Rect, Sense, Ui, accesskit::Role, pos2, vec2};

use super::{commands::ExerciseCommand, progress::Exercise};
use crate::{
    app::overlay::{
        UiContext,
        theme::{ColorExt, palette},
        widgets::{
            Button, Icon, accessible_label, allocate_row, caption, card, heading, paragraph,
            set_accessible_role_and_name, strong_label,
        },
    },
    options::{ExerciseAnswer, Options},
    text::{Message, message},
    timeline::{AnswerFeedback, Question, QuestionKind},
};

pub(crate) fn question_card(ui: &mut Ui, cx: &mut UiContext, exercise: &Exercise) {
    card(ui, |ui| match exercise.current_question() {
        Some((question, feedback)) => card_contents(ui, cx, exercise, question, feedback),
        None if exercise.are_questions_prepared() => paragraph(ui, message!("exercise-too-short"), 15.0),
        None => paragraph(ui, message!("exercise-preparing"), 15.0),
    });
}

/// A link without answers, which sets the same questions for everyone in a class.
pub(crate) fn link_for_students(cx: &UiContext, exercise: &Exercise) -> String {
    cx.model.link_to(&Options { notation: Some(cx.model.notation()), ..exercise.link_without_answers() })
}

fn card_contents(
    ui: &mut Ui,
    cx: &mut UiContext,
    exercise: &Exercise,
    question: &Question,
    feedback: Option<AnswerFeedback>,
) {
    let shows_result = exercise.is_over() && exercise.reviewed_index().is_none();
    let number = exercise.reviewed_index().unwrap_or(exercise.current_index()) + 1;
    let title = match shows_result {
        true => exercise.score_message().unwrap_or(message!("exercise-no-more")),
        false => message!("exercise-question-number", number, length = exercise.question_count()),
    };
    heading(ui, title);
    progress_row(ui, cx, exercise);
    if exercise.reviewed_index().is_some() {
        caption(ui, question.prompt());
    }
    // A small screen shows this text under the board instead.
    if !cx.layout.is_small_screen && !shows_result {
        let font_size = if cx.model.view.is_presenting { 22.0 } else { 18.0 };
        match &feedback {
            Some(feedback) => {
                let is_wrong = !feedback.is_right && feedback.answer != ExerciseAnswer::AnswerRevealed;
                strong_label(
                    ui,
                    feedback.verdict(),
                    22.0,
                    if is_wrong { palette(ui).danger } else { palette(ui).accent },
                );
                paragraph(ui, feedback.explanation.clone(), font_size);
            }
            None => paragraph(ui, question.prompt(), font_size),
        }
    }
    ui.horizontal_wrapped(|ui| match (&feedback, question.kind) {
        _ if exercise.is_over() => result_buttons(ui, cx, exercise),
        (Some(_), _) => {
            let label = match number == exercise.questions().len() {
                true => message!("exercise-see-result"),
                false => message!("exercise-next"),
            };
            Button::new(label).tooltip(message!("exercise-next-help")).primary().show_with_command(
                ui,
                cx,
                ExerciseCommand::NextQuestion,
            );
        }
        (None, QuestionKind::NextMove { .. }) => {
            caption(ui, message!("exercise-choose-square"));
            Button::new(message!("exercise-go-back")).show_with_command(
                ui,
                cx,
                ExerciseCommand::Answer(ExerciseAnswer::Backtrack),
            );
        }
        (None, QuestionKind::Attacker { .. }) => caption(ui, message!("exercise-choose-queen")),
    });
}

fn result_buttons(ui: &mut Ui, cx: &mut UiContext, exercise: &Exercise) {
    if let Some(wrong_index) = exercise.next_wrong_answer_index() {
        let label = match exercise.reviewed_index() {
            Some(_) => message!("exercise-next-missed"),
            None => message!("exercise-review"),
        };
        Button::new(label).primary().show_with_command(ui, cx, ExerciseCommand::Review(Some(wrong_index)));
    }
    if exercise.reviewed_index().is_some() {
        Button::new(message!("exercise-back-to-result")).show_with_command(
            ui,
            cx,
            ExerciseCommand::Review(None),
        );
        return;
    }
    if let Some(score) = exercise.score_message()
        && Button::new(message!("exercise-copy-result")).icon(Icon::Copy).show(ui).clicked()
    {
        cx.copy(result_text(cx, exercise, score), message!("exercise-result-copied"));
    }
    Button::new(message!("exercise-start-again")).show_with_command(ui, cx, ExerciseCommand::StartAgain);
    Button::new(message!("exercise-other-questions")).show_with_command(
        ui,
        cx,
        ExerciseCommand::NewQuestions,
    );
}

/// The text that a student copies for the teacher: the score, whether each answer was right, and the link.
fn result_text(cx: &UiContext, exercise: &Exercise, score: Message) -> String {
    let setup = cx.model.setup();
    let mut text_lines = vec![message!(
        "exercise-result-title",
        score,
        strategy = setup.strategy().title(),
        size = setup.size()
    )];
    for ((question, feedback), number) in exercise.questions().iter().zip(exercise.feedback()).zip(1_u32..) {
        let outcome = match feedback.answer {
            _ if feedback.is_right => "right",
            ExerciseAnswer::AnswerRevealed => "shown",
            _ => "wrong",
        };
        text_lines.push(message!(
            "exercise-result-line",
            number,
            mark = outcome,
            step = question.moment.step()
        ));
    }
    text_lines.push(Message::verbatim(link_for_students(cx, exercise)));
    text_lines.iter().map(|message| cx.model.wording().text(message) + "\n").collect()
}

/// A tick or a cross for each answer, and a dot for each question to come. Once the exercise is over, each symbol is a
/// button that opens its question for review.
fn progress_row(ui: &mut Ui, cx: &mut UiContext, exercise: &Exercise) {
    let row = allocate_row(ui, 20.0);
    let palette = palette(ui);
    let slot_width = (row.width() / f32::from(exercise.question_count())).min(26.0);
    accessible_label(ui, "marks", row, || {
        message!("exercise-marks", score = exercise.score(), count = exercise.answers().len())
    });
    let mut feedback = exercise.feedback();
    for index in 0..exercise.questions().len() {
        let centre = pos2(row.left() + slot_width * (index as f32 + 0.5), row.center().y);
        if exercise.is_over() {
            review_button(ui, cx, centre, slot_width, index, exercise.reviewed_index() == Some(index));
        }
        let painter = ui.painter();
        match feedback.next() {
            Some(feedback) if feedback.answer == ExerciseAnswer::AnswerRevealed => {
                _ = painter.circle_filled(centre, 4.0, palette.muted.color32())
            }
            Some(feedback) if feedback.is_right => {
                Icon::CheckMark.paint(painter, centre, slot_width.min(16.0), palette.accent)
            }
            Some(_) => Icon::Close.paint(painter, centre, slot_width.min(16.0), palette.danger),
            None if index == exercise.current_index() => {
                _ = painter.circle_stroke(centre, 4.5, palette.text.stroke(2.0))
            }
            None => _ = painter.circle_filled(centre, 2.5, palette.border.color32()),
        }
    }
}

fn review_button(ui: &Ui, cx: &mut UiContext, centre: Pos2, width: f32, index: usize, is_selected: bool) {
    let response =
        ui.interact(Rect::from_center_size(centre, vec2(width, 28.0)), ui.id().with(index), Sense::CLICK);
    set_accessible_role_and_name(
        &response,
        Role::Button,
        message!("exercise-review-question", number = index + 1),
    );
    if is_selected || response.hovered() {
        ui.painter().circle_filled(centre, (width / 2.0).min(11.0), palette(ui).hover.color32());
    }
    if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
        cx.send(ExerciseCommand::Review(Some(index)));
    }
}
