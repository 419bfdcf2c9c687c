use bevy_egui::egui::Ui;

use super::readings;
use crate::{
    app::{
        activity::{Editor, presets},
        command::{Action, Dialog, Edit, Inquiry, Look, Tool},
        overlay::{
            Cx,
            widgets::{Button, Icon, caption, card, heading, paragraph},
        },
    },
    puzzle::Board,
};

pub fn show(ui: &mut Ui, cx: &mut Cx, editor: &Editor) {
    let (is_legal, is_roomy) = (editor.draft.puzzle().is_ok(), !cx.layout.is_compact);
    readings::show(ui, cx, editor);
    card(ui, |ui| {
        if is_roomy {
            heading(ui, "Set a puzzle, or solve it by hand");
            caption(
                ui,
                "Click a square to place a queen or take it off, and right-click to block it. By keyboard: Tab to the board, then the arrows and Enter.",
            );
        }
        ui.horizontal_wrapped(|ui| {
            for (tool, label) in [(Tool::Queen, "Queen"), (Tool::Block, "Block")] {
                Button::new(label).selected(tool == editor.tool).sends(ui, cx, Edit::Choose(tool));
            }
            Button::of(Action::Undo).icon_only(Icon::Undo).enabled(editor.can_undo()).act(ui, cx);
            Button::of(Action::Redo).icon_only(Icon::Redo).enabled(editor.can_redo()).act(ui, cx);
            Button::new("Clear").sends(ui, cx, Edit::Clear);
        });
        ui.horizontal_wrapped(|ui| {
            let run = Button::of(Action::PlayPause)
                .label("Search from here")
                .tooltip("The queens become givens, and the strategy fills in the rest");
            run.icon(Icon::Play).primary().enabled(is_legal).act(ui, cx);

            Button::new("Paste a position…").sends(ui, cx, Look::Dialog(Some(Dialog::Position)));
        });
    });
    card(ui, |ui| {
        if is_roomy {
            heading(ui, "Ask the solver");
        }
        ui.horizontal_wrapped(|ui| {
            for (inquiry, label) in [
                (Inquiry::CanBeCompleted, "Can it be completed?"),
                (Inquiry::Ways, "In how many ways?"),
                (Inquiry::Hint, "Hint"),
            ] {
                Button::new(label).enabled(is_legal).sends(ui, cx, Edit::Ask(inquiry));
            }
        });
        if let Some(finding) = &editor.finding {
            paragraph(ui, &finding.sentence(cx.model.notation()), 17.0);
            if finding.is_working() {
                Button::new("Stop looking").sends(ui, cx, Edit::StopAsking);
            }
        }
    });
    card(ui, |ui| {
        heading(ui, "Presets");
        ui.spacing_mut().item_spacing.y = 2.0;
        for (name, about, puzzle) in presets() {
            let is_on_the_board = editor.draft == Board::from(&puzzle);
            Button::new(name).detail(about).item().selected(is_on_the_board).sends(
                ui,
                cx,
                Edit::Replace(Board::from(&puzzle).into()),
            );
        }
    });
}
