use bevy_egui::egui::{RichText, Ui, pos2};

use crate::{
    app::{
        activity::Exercise,
        command::{Action, ExerciseCommand},
        overlay::{
            UiContext,
            theme::{Ink, palette, strong},
            widgets::{Button, Icon, caption, card, choice, heading, paragraph, strip},
        },
    },
    lesson::Ask,
    options::{Choice, Options},
};

pub(crate) fn show(ui: &mut Ui, cx: &mut UiContext) {
    let (setup, exercise) = (cx.model.setup(), &cx.model.activities.exercise);
    card(ui, |ui| {
        let Some((question, feedback)) = exercise.current() else {
            let text = if exercise.is_ready() {
                "This search is too short to ask about. Try a larger board."
            } else {
                "Setting the questions…"
            };
            return paragraph(ui, text, 15.0);
        };
        if exercise.is_over() {
            heading(ui, &format!("{} of {} right", exercise.score(), exercise.length()));
        } else {
            heading(ui, &format!("Question {} of {}", exercise.position() + 1, exercise.length()));
        }
        marks(ui, exercise);
        if !cx.layout.is_compact && !exercise.is_over() {
            if let Some(feedback) = &feedback {
                let (word, color) = if feedback.is_right {
                    ("Right", palette(ui).accent)
                } else {
                    ("Not quite", palette(ui).danger)
                };
                ui.label(RichText::new(word).font(strong(22.0)).color(color.ink()));
            }
            let words =
                feedback.as_ref().map_or_else(|| question.prompt(), |feedback| feedback.explanation.clone());
            paragraph(ui, &words.text(cx.model.notation(), setup.size()), 18.0);
        }
        ui.horizontal_wrapped(|ui| match (&feedback, question.ask) {
            _ if exercise.is_over() => {
                if Button::new("Copy the result").icon(Icon::Copy).primary().show(ui).clicked() {
                    cx.copy(exercise.result(&class_link(cx, exercise)), "the result");
                }
                Button::new("Start again").sends(ui, cx, ExerciseCommand::StartAgain);
                Button::new("Other questions").sends(ui, cx, ExerciseCommand::OtherQuestions);
            }
            (Some(_), _) => {
                let label = if exercise.position() + 1 == exercise.questions().len() {
                    "See the result"
                } else {
                    "Next question"
                };
                Button::new(label).tooltip("Or press Space").primary().sends(ui, cx, ExerciseCommand::Next);
            }
            (None, Ask::NextMove { .. }) => {
                caption(ui, "Choose a square, or say:");
                Button::new("It is time to go back").sends(ui, cx, ExerciseCommand::Answer(Choice::GoBack));
            }
            (None, Ask::Attacker { .. }) => caption(ui, "Choose a queen on the board."),
        });
    });
    if cx.model.view.is_presenting {
        return;
    }
    card(ui, |ui| {
        let rule = setup.strategy().definition().summary.to_lowercase();
        caption(
            ui,
            &format!(
                "{} {rule}. It tries the squares of a {} in order.",
                setup.strategy().title(),
                setup.scan().noun()
            ),
        );
        if let Some(length) = choice(ui, exercise.length(), &[(5, "5 questions"), (10, "10"), (20, "20")]) {
            cx.send(ExerciseCommand::SetLength(length));
        }
        ui.horizontal_wrapped(|ui| {
            let button = Button::new("Copy a link for the class")
                .tooltip("Everyone gets these same questions, without your answers");
            if button.show(ui).clicked() {
                cx.copy(class_link(cx, exercise), "the link");
            }
            if !exercise.answers().is_empty() && !exercise.is_over() {
                Button::new("Start again").tooltip("Clear your answers").sends(
                    ui,
                    cx,
                    ExerciseCommand::StartAgain,
                );
            }
            if exercise.can_start_from_watched() {
                let button = Button::new("New questions from where I was watching")
                    .tooltip("This clears your answers");
                button.sends(ui, cx, ExerciseCommand::StartFromWatched);
            }
            Button::of(Action::Watch).label("Back to watching").quiet().act(ui, cx);
        });
    });
}

fn class_link(cx: &UiContext, exercise: &Exercise) -> String {
    cx.model.link_to(&Options { notation: Some(cx.model.notation()), ..exercise.for_the_class() })
}

/// A tick or a cross for each answer, and a dot for each question to come.
fn marks(ui: &mut Ui, exercise: &Exercise) {
    let (row, palette) = (strip(ui, 20.0), palette(ui));
    let pitch = (row.width() / f32::from(exercise.length())).min(26.0);
    let mut all = exercise.feedback();
    for at in 0..exercise.questions().len() {
        let centre = pos2(row.left() + pitch * (at as f32 + 0.5), row.center().y);
        match all.next() {
            Some(feedback) if feedback.is_right => {
                Icon::Check.paint(ui.painter(), centre, pitch.min(16.0), palette.accent)
            }
            Some(_) => Icon::Close.paint(ui.painter(), centre, pitch.min(16.0), palette.danger),
            None if at == exercise.position() => {
                _ = ui.painter().circle_stroke(centre, 4.5, palette.text.stroke(2.0))
            }
            None => _ = ui.painter().circle_filled(centre, 2.5, palette.border.ink()),
        }
    }
}
