//! The editor's cards: first the controls for solving, and then those for setting a puzzle.

use bevy_egui::egui::{Ui, vec2};

use super::{
    command::{EditCommand, Tool},
    editor::Editor,
    presets::presets,
    readings_card,
};
use crate::{
    app::{
        command::{Action, Dialog, ViewCommand},
        mode::ReturnButton,
        overlay::{
            BelowCards, UiContext,
            theme::palette,
            widgets::{
                Button, Icon, caption, card, child_ui, heading, left_to_right, paragraph, styled_heading,
            },
        },
    },
    options::{Options, SolverQuestion},
    puzzle::{Board, Size},
    text::message,
};

pub(super) fn show(ui: &mut Ui, cx: &mut UiContext, _height: f32) -> BelowCards {
    let editor: &Editor = cx.model.resource();
    if editor.draft.is_solved() {
        // The solved card comes first, since the card of ways to read a pasted position can fill a small screen.
        card(ui, |ui| solved_banner(ui, cx, editor));
        readings_card::show(ui, cx, editor);
    } else {
        readings_card::show(ui, cx, editor);
        card(ui, |ui| solving_controls(ui, cx, editor));
    }
    card(ui, |ui| puzzle_controls(ui, cx, editor));
    card(ui, |ui| preset_list(ui, cx, editor));
    BelowCards::Nothing
}

fn solving_controls(ui: &mut Ui, cx: &mut UiContext, editor: &Editor) {
    let draft = &editor.draft;
    if !cx.layout.is_small_screen {
        heading(ui, message!("edit-task", count = draft.size.get()));
        caption(ui, message!("edit-instructions"));
    }
    ui.horizontal_wrapped(|ui| {
        Button::new(message!("edit-hint")).enabled(editor.is_draft_legal()).show_with_command(
            ui,
            cx,
            EditCommand::AskSolver(SolverQuestion::Hint),
        );
        if can_repair_by_local_search(cx, editor) && has_all_queens(draft) {
            repair_button().primary().show_with_command(ui, cx, EditCommand::RepairByLocalSearch);
        } else if !draft.queens.is_empty() {
            Button::new(message!("edit-go-on"))
                .tooltip(message!("edit-go-on-help"))
                .icon(Icon::Play)
                .primary()
                .show_with_command(ui, cx, EditCommand::RunSearchFromCompletableBoard);
        }
        undo_redo_and_clear_buttons(ui, cx, editor);
    });
    if editor.solver_query.as_ref().is_some_and(|query| query.is_working()) {
        Button::new(message!("edit-stop-looking")).show_with_command(ui, cx, EditCommand::StopSolver);
    }
}

fn has_all_queens(draft: &Board) -> bool {
    draft.queens.len() == usize::from(draft.size)
}

fn can_repair_by_local_search(cx: &UiContext, editor: &Editor) -> bool {
    !editor.is_draft_legal() && editor.local_search_setup(cx.model.setup()).is_ok()
}

fn repair_button() -> Button {
    Button::new(message!("edit-repair")).tooltip(message!("edit-repair-help"))
}

fn solved_banner(ui: &mut Ui, cx: &mut UiContext, editor: &Editor) {
    let size = editor.draft.size;
    styled_heading(ui, message!("edit-solved", size), 22.0, palette(ui).gold);
    ui.horizontal_wrapped(|ui| {
        // 2 × 2 and 3 × 3 have no solution.
        if let Ok(next_size) = Size::new((usize::from(size) + 1).max(4)) {
            Button::new(message!("edit-try-size", size = next_size)).primary().show_with_command(
                ui,
                cx,
                EditCommand::ReplaceDraft(Board::empty(next_size).into()),
            );
        }
        let challenge_button =
            Button::new(message!("edit-challenge")).tooltip(message!("edit-challenge-help"));
        if challenge_button.icon(Icon::Copy).show(ui).clicked() {
            let link = cx.model.link_to(&Options {
                draft_board: Some(editor.draft_without_players_queens()),
                ..Options::default()
            });
            cx.copy(link, message!("edit-challenge-copied"));
        }
        undo_redo_and_clear_buttons(ui, cx, editor);
    });
}

fn undo_redo_and_clear_buttons(ui: &mut Ui, cx: &mut UiContext, editor: &Editor) {
    if editor.can_undo() || editor.can_redo() {
        // The two buttons wrap to the next row together.
        let pair_size = ui.spacing().interact_size * vec2(2.0, 1.0) + vec2(ui.spacing().item_spacing.x, 0.0);
        let (_, pair_rect) = ui.allocate_space(pair_size);
        let ui = &mut child_ui(ui, "undo", pair_rect, left_to_right());
        Button::for_action(Action::Undo)
            .icon_only(Icon::Undo)
            .enabled(editor.can_undo())
            .show_with_action(ui, cx);
        Button::for_action(Action::Redo)
            .icon_only(Icon::Redo)
            .enabled(editor.can_redo())
            .show_with_action(ui, cx);
    }
    let empty_board = Board::empty(editor.draft.size);
    if editor.draft != empty_board {
        Button::new(message!("edit-clear")).show_with_command(
            ui,
            cx,
            EditCommand::ReplaceDraft(empty_board.into()),
        );
    }
}

fn puzzle_controls(ui: &mut Ui, cx: &mut UiContext, editor: &Editor) {
    heading(ui, message!("edit-set-puzzle"));
    ui.horizontal_wrapped(|ui| {
        for (tool, label, help) in [
            (Tool::Queen, message!("edit-tool-queen"), message!("edit-tool-queen-help")),
            (Tool::Block, message!("edit-tool-block"), message!("edit-tool-block-help")),
        ] {
            Button::new(label).tooltip(help).selected(tool == editor.tool).show_with_command(
                ui,
                cx,
                EditCommand::ChooseTool(tool),
            );
        }
        Button::new(message!("edit-paste")).show_with_command(
            ui,
            cx,
            ViewCommand::Dialog(Some(Dialog::PastePosition)),
        );
        if can_repair_by_local_search(cx, editor) && !has_all_queens(&editor.draft) {
            repair_button().show_with_command(ui, cx, EditCommand::RepairByLocalSearch);
        } else {
            Button::for_action(Action::PlayPause)
                .label(message!("edit-search"))
                .tooltip(message!("edit-search-help"))
                .enabled(editor.is_draft_legal())
                .show_with_action(ui, cx);
        }
        if let ReturnButton(Some((mode, label))) = cx.model.resource() {
            Button::new(label.clone()).show_with_command(ui, cx, *mode);
        }
    });
    ui.horizontal_wrapped(|ui| {
        for (question, label) in [
            (SolverQuestion::CanBeCompleted, message!("edit-ask-possible")),
            (SolverQuestion::Ways, message!("edit-ask-ways")),
        ] {
            Button::new(label).enabled(editor.is_draft_legal()).show_with_command(
                ui,
                cx,
                EditCommand::AskSolver(question),
            );
        }
    });
    // The solver's answer also appears under the board, but on a large screen that is far from these buttons.
    if let Some(query) = editor.solver_query.as_ref().filter(|_| !cx.layout.is_small_screen) {
        paragraph(ui, query.sentence(), 17.0);
    }
}

fn preset_list(ui: &mut Ui, cx: &mut UiContext, editor: &Editor) {
    heading(ui, message!("edit-presets"));
    ui.spacing_mut().item_spacing.y = 2.0;
    for preset in presets() {
        let board = Board::from(&preset.puzzle);
        let button =
            Button::new(preset.name).detail(preset.summary).menu_item().selected(editor.draft == board);
        button.show_with_command(ui, cx, EditCommand::ReplaceDraft(board.into()));
    }
}
