use bevy_egui::egui::{RichText, Ui, pos2};

use crate::{
    app::{
        activity::Exercise,
        command::{Action, Clip, Command, Configure, Predict},
        overlay::{
            Cx,
            theme::{Ink, palette, strong},
            widgets::{Button, Icon, caption, card, choice, heading, paragraph, strip},
        },
    },
    lesson::{Answer, Ask, blurb, title},
};

pub fn show(ui: &mut Ui, cx: &mut Cx, exercise: &Exercise) {
    let setup = cx.model.setup();
    card(ui, |ui| {
        let Some((question, verdict)) = exercise.shown() else {
            let text = if exercise.is_ready() {
                "This search is too short to ask about. Try a larger board."
            } else {
                "Setting the questions…"
            };
            return paragraph(ui, text, 15.0);
        };
        if exercise.is_over() {
            heading(ui, &format!("{} of {} right", exercise.score(), exercise.length));
        } else {
            heading(ui, &format!("Question {} of {}", exercise.position() + 1, exercise.length));
        }
        marks(ui, exercise);
        if !cx.layout.is_compact && !exercise.is_over() {
            if let Some(verdict) = verdict {
                let (word, color) = if verdict.is_right {
                    ("Right", palette(ui).accent)
                } else {
                    ("Not quite", palette(ui).danger)
                };
                ui.label(RichText::new(word).font(strong(22.0)).color(color.ink()));
            }
            paragraph(
                ui,
                &verdict.map_or_else(
                    || question.prompt(cx.model.notation()),
                    |verdict| verdict.explanation.clone(),
                ),
                18.0,
            );
        }
        ui.horizontal_wrapped(|ui| match (verdict, question.ask) {
            _ if exercise.is_over() => {
                Button::new("Copy the result").icon(Icon::Copy).primary().sends(
                    ui,
                    cx,
                    Command::Copy(Clip::Result),
                );
                Button::new("Try again").sends(ui, cx, Predict::Start(exercise.length));
                let seed = Configure::Seed(setup.seed().wrapping_add(1));
                Button::new("Other questions").sends(ui, cx, seed);
            }
            (Some(_), _) => {
                let label = if exercise.position() + 1 == exercise.questions().len() {
                    "See the result"
                } else {
                    "Next question"
                };
                Button::new(label).tooltip("Or press Space").primary().sends(ui, cx, Predict::Next);
            }
            (None, Ask::NextMove { .. }) => {
                caption(ui, "Choose a square, or say:");
                Button::new("It is time to go back").sends(ui, cx, Predict::Answer(Answer::GoBack));
            }
            (None, Ask::Attacker { .. }) => caption(ui, "Choose a queen on the board."),
        });
    });
    if cx.model.view.is_presenting {
        return;
    }
    card(ui, |ui| {
        let rule = blurb(setup.strategy()).to_lowercase();
        caption(
            ui,
            &format!(
                "{} {rule}. It tries the squares of a {} in order.",
                title(setup.strategy()),
                setup.scan().noun()
            ),
        );
        if let Some(length) = choice(ui, exercise.length, &[(5, "5 questions"), (10, "10"), (20, "20")]) {
            cx.send(Predict::Start(length));
        }
        ui.horizontal_wrapped(|ui| {
            Button::new("Copy a link for the class").tooltip("Everyone gets these same questions").sends(
                ui,
                cx,
                Command::Copy(Clip::Link),
            );
            Button::of(Action::Watch).label("Back to watching").quiet().act(ui, cx);
        });
    });
}

/// A tick or a cross for each answer, and a dot for each question to come.
fn marks(ui: &mut Ui, exercise: &Exercise) {
    let (row, palette) = (strip(ui, 20.0), palette(ui));
    let pitch = (row.width() / f32::from(exercise.length)).min(26.0);
    for at in 0..exercise.questions().len() {
        let centre = pos2(row.left() + pitch * (at as f32 + 0.5), row.center().y);
        match exercise.verdicts().get(at) {
            Some(verdict) if verdict.is_right => {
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
