//! The Predict mode's cards: the question, the exercise's settings, and the earlier scores.

use bevy_egui::egui::Ui;

use super::state::{PredictState, StartFromWatchedStep};
use crate::{
    app::{
        command::Action,
        exercise::{ExerciseCommand, link_for_students, question_card},
        history::HistoryKind,
        overlay::{
            BelowCards, UiContext, history,
            widgets::{Button, caption, card, choice_buttons},
        },
    },
    text::message,
    timeline::Question,
};

pub(super) fn show(ui: &mut Ui, cx: &mut UiContext, _height: f32) -> BelowCards {
    let predict_state: &PredictState = cx.model.resource();
    question_card(ui, cx, &predict_state.exercise);
    if cx.model.view.is_bare {
        card(ui, |ui| caption(ui, Question::instructions_for(cx.model.setup())));
    } else if !cx.model.view.is_presenting {
        card(ui, |ui| show_settings(ui, cx, predict_state));
        let current_entry = predict_state.history_entry(cx.model.wording());
        let earlier_entries = history::earlier_entries(cx.model, HistoryKind::Exercise, current_entry);
        if !earlier_entries.is_empty() {
            card(ui, |ui| history::show_history_list(ui, cx, &earlier_entries));
        }
    }
    BelowCards::Nothing
}

fn show_settings(ui: &mut Ui, cx: &mut UiContext, predict_state: &PredictState) {
    let exercise = &predict_state.exercise;
    caption(ui, Question::instructions_for(cx.model.setup()));
    let question_counts = [5, 10, 20].map(|count: u8| (count, message!("question-count", count)));
    if let Some(question_count) = choice_buttons(ui, exercise.question_count(), question_counts) {
        cx.send(ExerciseCommand::SetQuestionCount(question_count));
    }
    ui.horizontal_wrapped(|ui| {
        let copy_button = Button::new(message!("predict-copy-class-link"))
            .tooltip(message!("predict-copy-class-link-help"));
        if copy_button.writes_to_clipboard().show(ui).clicked() {
            cx.copy(link_for_students(cx, exercise), message!("link-copied"));
        }
        if !exercise.answers().is_empty() && !exercise.is_over() {
            Button::new(message!("exercise-start-again"))
                .tooltip(message!("predict-start-again-help"))
                .show_with_command(ui, cx, ExerciseCommand::StartAgain);
        }
        if predict_state.can_start_from_watched_step() {
            Button::new(message!("predict-from-watched"))
                .tooltip(message!("predict-from-watched-help"))
                .show_with_command(ui, cx, StartFromWatchedStep);
        }
        Button::for_action(Action::Watch).label(message!("predict-leave")).flat().show_with_action(ui, cx);
    });
}
