//! The dialog that shows the assumptions made in running the user's program, controls to change them, and the
//! program's output.

use bevy_egui::egui::Ui;

use super::{
    verdict_card::{close_run_button, main_finding, notes_message},
    work::{OpenProgram, ProgramCommand},
};
use crate::{
    app::{
        command::ViewCommand,
        overlay::{
            DialogContext, UiContext,
            theme::palette,
            widgets::{Button, TextField, caption, choice_buttons, paragraph, strong_label},
            with_widget_state,
        },
    },
    judge::record::ExaminedRun,
    options::{RunHints, WantedSolutions},
    puzzle::Size,
    text::{Message, message},
};

/// The limits on how much of a program's output is shown.
const MAX_OUTPUT_LINES: usize = 300;
const MAX_OUTPUT_LINE_CHARACTERS: usize = 200;

/// The user's choices in the dialog, until they are sent as a command.
#[derive(Clone, Default)]
struct PendingChoices {
    hints: RunHints,
    /// The text typed for the function call that starts the program, such as `solve(n)`.
    call_text: String,
}

pub(super) fn show(ui: &mut Ui, cx: &mut UiContext, dialog: DialogContext) {
    let program: &OpenProgram = cx.model.resource();
    let Some(run) = &program.run else { return };
    paragraph(ui, main_finding(run), 14.0);
    caption(ui, notes_message(program, run));
    ui.separator();
    with_widget_state(ui, |ui, choices: &mut PendingChoices| {
        if dialog.has_just_opened {
            choices.hints = program.draft.hints.clone();
            choices.call_text = program.draft.hints.call.clone().unwrap_or_default();
        }
        show_size_choice(ui, program, &mut choices.hints);
        show_task_and_board_choices(ui, run, &mut choices.hints);
        show_call_field_and_buttons(ui, cx, program, choices);
    });
    if !run.output.trim().is_empty() {
        ui.separator();
        show_output_section(ui, cx, &run.output);
    }
}

fn section_label(ui: &mut Ui, text: Message) {
    strong_label(ui, text, 13.0, palette(ui).text);
}

fn show_size_choice(ui: &mut Ui, program: &OpenProgram, hints: &mut RunHints) {
    section_label(ui, message!("details-size"));
    let mut sizes: Vec<Size> = (4..=8).filter_map(|side| Size::new(side).ok()).collect();
    sizes.extend(program.draft.hints.size.filter(|size| !sizes.contains(size)));
    let fixed_sizes = sizes.into_iter().map(|size| (Some(size), Message::verbatim(size.get())));
    let options = [(None, message!("details-size-automatic"))].into_iter().chain(fixed_sizes);
    hints.size = choice_buttons(ui, hints.size, options).unwrap_or(hints.size);
    if !program.is_log() && hints.size.is_none() {
        caption(ui, message!("details-size-automatic-help"));
    }
}

fn show_task_and_board_choices(ui: &mut Ui, run: &ExaminedRun, hints: &mut RunHints) {
    section_label(ui, message!("details-task"));
    let tasks = [
        (None, message!("details-task-either")),
        (Some(WantedSolutions::One), message!("details-task-one")),
        (Some(WantedSolutions::All), message!("details-task-all")),
    ];
    hints.wanted_solutions =
        choice_buttons(ui, hints.wanted_solutions, tasks).unwrap_or(hints.wanted_solutions);
    if run.board_variable_names.len() > 1 || hints.board_variable.is_some() {
        section_label(ui, message!("details-board"));
        let variables = run
            .board_variable_names
            .iter()
            .take(4)
            .map(|name| (Some(name.as_str()), Message::verbatim(name)));
        let options = [(None, message!("details-board-guess"))].into_iter().chain(variables);
        if let Some(variable_name) = choice_buttons(ui, hints.board_variable.as_deref(), options) {
            hints.board_variable = variable_name.map(str::to_owned);
        }
    }
}

fn show_call_field_and_buttons(
    ui: &mut Ui,
    cx: &mut UiContext,
    program: &OpenProgram,
    choices: &mut PendingChoices,
) {
    let mut is_submitted = false;
    if !program.is_log() {
        section_label(ui, message!("details-call"));
        let field = TextField::new(message!("details-call-field"), 200).hint(Message::verbatim("solve(n)"));
        is_submitted = field.show(ui, cx, &mut choices.call_text).is_submitted;
    }
    ui.horizontal_wrapped(|ui| {
        let rerun_label =
            if program.is_log() { message!("details-read-again") } else { message!("details-run-again") };
        if Button::new(rerun_label).primary().show(ui).clicked() || is_submitted {
            let call = Some(choices.call_text.trim().to_owned()).filter(|call| !call.is_empty());
            cx.send(ViewCommand::Dialog(None));
            cx.send(ProgramCommand::RerunWithHints(RunHints { call, ..choices.hints.clone() }));
        }
        if close_run_button().show(ui).clicked() {
            cx.send(ViewCommand::Dialog(None));
            cx.send(ProgramCommand::CloseRun);
        }
    });
}

fn show_output_section(ui: &mut Ui, cx: &mut UiContext, output: &str) {
    let is_truncated = output.lines().nth(MAX_OUTPUT_LINES).is_some();
    section_label(
        ui,
        if is_truncated { message!("details-output-start") } else { message!("details-output") },
    );
    let text_lines = output.lines().take(MAX_OUTPUT_LINES);
    let shown_output: String = text_lines
        .flat_map(|text_line| text_line.chars().take(MAX_OUTPUT_LINE_CHARACTERS).chain(['\n']))
        .collect();
    TextField::document(message!("details-output-field"), 6).show(ui, cx, &mut shown_output.as_str());
}
