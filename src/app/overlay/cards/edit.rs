use bevy_egui::egui::Ui;

use super::readings;
use crate::{
    app::{
        activity::presets,
        command::{Action, Dialog, EditCommand, Mode, Tool, ViewCommand},
        overlay::{
            UiContext,
            widgets::{Button, Icon, caption, card, heading, paragraph},
        },
    },
    options::SolverQuestion,
    puzzle::Board,
};

pub(crate) fn show(ui: &mut Ui, cx: &mut UiContext) {
    let editor = &cx.model.activities.editor;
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
                Button::new(label).selected(tool == editor.tool).sends(ui, cx, EditCommand::Choose(tool));
            }
            Button::of(Action::Undo).icon_only(Icon::Undo).enabled(editor.can_undo()).act(ui, cx);
            Button::of(Action::Redo).icon_only(Icon::Redo).enabled(editor.can_redo()).act(ui, cx);
            Button::new("Clear").sends(ui, cx, EditCommand::Replace(Board::empty(editor.draft.size).into()));
        });
        ui.horizontal_wrapped(|ui| {
            let run = Button::of(Action::PlayPause)
                .label("Search from here")
                .tooltip("The queens become givens, and the strategy fills in the rest");
            run.icon(Icon::Play).primary().enabled(is_legal).act(ui, cx);

            Button::new("Paste a position…").sends(ui, cx, ViewCommand::Dialog(Some(Dialog::Position)));
            if cx.model.activities.check.list().is_some() {
                Button::new("Back to the checked boards").sends(ui, cx, Mode::Check);
            }
        });
    });
    card(ui, |ui| {
        if is_roomy {
            heading(ui, "Ask the solver");
        }
        ui.horizontal_wrapped(|ui| {
            for (question, label) in [
                (SolverQuestion::CanBeCompleted, "Can it be completed?"),
                (SolverQuestion::Ways, "In how many ways?"),
                (SolverQuestion::Hint, "Hint"),
            ] {
                Button::new(label).enabled(is_legal).sends(ui, cx, EditCommand::Ask(question));
            }
        });
        if let Some(query) = &editor.query {
            paragraph(ui, &query.sentence(cx.model.notation()), 17.0);
            if query.is_working() {
                Button::new("Stop looking").sends(ui, cx, EditCommand::StopAsking);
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
                EditCommand::Replace(Board::from(&puzzle).into()),
            );
        }
    });
}
