//! The editor of the user's program.

use std::sync::Arc;

use bevy_egui::egui::{RichText, Ui};

use super::{
    hints::{Hints, show_change},
    start_cards::{permissions_note, run_button},
    verdict_card::main_finding,
    work::{OpenProgram, ProgramCommand},
};
use crate::{
    app::{
        command::ViewCommand,
        history::HistoryKind,
        overlay::{
            DialogContext, UiContext,
            theme::{ColorExt, palette, regular_font},
            widgets::{
                Button, TextField, TextFieldDraft, allocate_row, caption, child_ui, text_of, top_down,
                wrapped_galley, wrapped_label,
            },
            with_widget_state,
        },
    },
    judge::answer::Verdict,
    text::{Message, message},
};

#[derive(Clone, Default)]
struct DialogState {
    draft: TextFieldDraft,
    problem: Option<Problem>,
}

/// What was wrong with the run on screen when the editor opened. It stays in view while the user mends it.
#[derive(Clone)]
struct Problem {
    message: Message,
    line_number: Option<usize>,
    hints: Hints,
    /// The text of the program in which the problem was found.
    program_text: Arc<str>,
}

pub(super) fn show(ui: &mut Ui, cx: &mut UiContext, dialog: DialogContext) {
    let program: &OpenProgram = cx.model.resource();
    if !TextField::fits_in_document_field(&program.draft.text) {
        return caption(ui, message!("program-too-long-to-edit"));
    }
    let is_submitted = with_widget_state(ui, |ui, state| show_code_field(ui, cx, program, state, dialog));
    ui.horizontal(|ui| show_run_button_row(ui, cx, program, is_submitted));
}

/// Shows the field for the code, and returns whether Ctrl Enter was pressed in it.
fn show_code_field(
    ui: &mut Ui,
    cx: &mut UiContext,
    program: &OpenProgram,
    state: &mut DialogState,
    dialog: DialogContext,
) -> bool {
    let is_text_replaced = state.draft.sync_with_model(&program.draft.text);
    // The suspect lines may arrive while the editor is open.
    if dialog.has_just_opened || is_text_replaced || program.run.is_some() {
        let run = program.run.as_ref().filter(|run| run.report.verdict != Verdict::Right);
        state.problem = run.map(|run| {
            let hints = Hints::of(program, cx.model.resource());
            Problem {
                message: Message::sentences([main_finding(run), hints.explanation.clone()]),
                line_number: hints
                    .suspect_lines
                    .first()
                    .map(|&line| line as usize)
                    .or(run.report.line_number),
                hints,
                program_text: program.draft.text.clone(),
            }
        });
    }
    let top = ui.cursor().top();
    if let Some(problem) = &state.problem {
        show_problem(ui, problem, problem.program_text == program.draft.text);
        problem.hints.change.iter().for_each(|change| show_change(ui, change));
    }
    // Once a line is added or removed, the numbers are no longer those of the suspect lines.
    let has_same_lines =
        |problem: &&Problem| problem.program_text.lines().count() == state.draft.text.lines().count();
    let marked_lines =
        state.problem.as_ref().filter(has_same_lines).map(|problem| problem.hints.suspect_lines.clone());
    let available_height =
        dialog.height.min(760.0) - (ui.cursor().top() - top) - ui.spacing().interact_size.y - 16.0;
    let response = TextField::program(message!("program-field"), available_height)
        .saved_over_reload_as(HistoryKind::Program)
        .hint(message!("program-field-hint"))
        .initial_cursor_line(
            state.problem.as_ref().and_then(|problem| problem.line_number),
            dialog.has_just_opened,
        )
        .marked_lines(marked_lines.unwrap_or_default())
        .text_replaced(is_text_replaced)
        .takes_focus(dialog.has_just_opened && !cx.model.host.uses_touch)
        .show(ui, cx, &mut state.draft.text);
    if response.is_changed {
        cx.send(ProgramCommand::Edit(state.draft.text.as_str().into()));
    }
    response.is_submitted
}

fn show_run_button_row(ui: &mut Ui, cx: &mut UiContext, program: &OpenProgram, is_submitted: bool) {
    let remark = match program.unrunnable_language(cx.model.host) {
        Some(language) => {
            if Button::new(message!("program-how-to-watch")).primary().show(ui).clicked() || is_submitted {
                cx.send(ViewCommand::Dialog(None));
            }
            message!("program-does-not-run-here", language)
        }
        None => {
            if run_button().min_width(100.0).enabled(!program.is_blank()).show(ui).clicked() || is_submitted {
                cx.send(ProgramCommand::Run);
            }
            permissions_note(cx, program)
        }
    };
    wrapped_label(
        ui,
        RichText::new(text_of(ui, &remark)).font(regular_font(13.0)).color(palette(ui).muted.color32()),
    );
}

/// Shows `problem`, marked as outdated once the program has been edited. Room for the longer, outdated text is always
/// reserved, so that the first key press does not move the code field.
fn show_problem(ui: &mut Ui, problem: &Problem, is_program_unchanged: bool) {
    let palette = palette(ui);
    let outdated_text = text_of(ui, &message!("program-outdated-problem", problem = &problem.message));
    let outdated_text_size = wrapped_galley(
        ui,
        outdated_text.clone(),
        regular_font(13.0),
        palette.text.color32(),
        ui.available_width(),
    )
    .size();
    let (text, color) = if is_program_unchanged {
        (text_of(ui, &problem.message), palette.danger)
    } else {
        (outdated_text, palette.muted)
    };
    let area = allocate_row(ui, outdated_text_size.y);
    child_ui(ui, "problem", area, top_down())
        .label(RichText::new(text).font(regular_font(13.0)).color(color.color32()));
}
