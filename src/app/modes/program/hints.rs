//! The help with a fault that the user has asked for: where it is, and then a change that works.

use bevy_egui::egui::{Align, Frame, Label, Layout, Margin, RichText, Ui};

use super::work::{HintLevel, OpenProgram, ProgramCommand};
use crate::{
    app::{
        overlay::{
            UiContext,
            theme::{ColorExt, code_font, palette},
            widgets::{Button, caption, paragraph, set_accessible_label},
        },
        run_in_progress::RunInProgress,
    },
    judge::{record::ExaminedRun, repair::WorkingChange},
    puzzle::Size,
    text::{Message, message, shortened_to_one_line},
};

const MAX_CHANGE_LINES: usize = 4;
const MAX_CHANGE_LINE_LENGTH: usize = 160;

/// The help that is on show.
#[derive(Clone, Default)]
pub(super) struct Hints {
    /// The decision behind the wrong step, and the lines to look at.
    pub explanation: Message,
    pub suspect_lines: Vec<u32>,
    pub change: Option<WorkingChange>,
}

impl Hints {
    pub(super) fn of(program: &OpenProgram, run_in_progress: &RunInProgress) -> Self {
        let Some(run) = program.run.as_ref().filter(|_| program.hint_level >= HintLevel::Lines) else {
            return Self::default();
        };
        // The edits may change the lines, so none is marked until they have been tried.
        let (suspect_lines, advice) = if run_in_progress.is_trying_edits() {
            (Vec::new(), Some(message!("program-trying-edits")))
        } else {
            (run.report.suspect_lines.clone(), run.report.suspects_message())
        };
        Self {
            explanation: Message::sentences(advice.into_iter().chain(run.report.decision.clone())),
            suspect_lines,
            change: program.working_change.clone().filter(|_| program.hint_level == HintLevel::Change),
        }
    }
}

/// The button for the second press of help, if that is still to come.
pub(super) fn show_lines_button(program: &OpenProgram, run: &ExaminedRun) -> Option<Button> {
    // An error that stops a program before it starts has already named its line.
    let adds_something = run.recording.mistake.is_some() || run.report.line_number.is_none();
    let is_offered =
        program.hint_level == HintLevel::Board && !run.report.suspect_lines.is_empty() && adds_something;
    is_offered.then(|| {
        Button::new(message!("program-show-lines")).tooltip(message!("program-show-lines-help")).primary()
    })
}

/// Shows the help so far. The button for the change is not where the one before it was, so that a double click does not
/// give the answer away.
pub(super) fn show(ui: &mut Ui, cx: &mut UiContext, program: &OpenProgram, font_size: f32) {
    let run_in_progress: &RunInProgress = cx.model.resource();
    let hints = Hints::of(program, run_in_progress);
    if hints.explanation.is_empty() {
        return;
    }
    let change_button =
        Button::new(message!("program-show-change")).tooltip(message!("program-show-change-help"));
    let ask_for_change = ProgramCommand::ShowHint(HintLevel::Change);
    // A small screen needs its height for the marked lines.
    let is_small_screen = cx.layout.is_small_screen;
    match (&hints.change, &program.working_change) {
        (Some(change), _) if is_small_screen => show_change(ui, change),
        (Some(change), _) => {
            paragraph(ui, hints.explanation, font_size);
            show_change(ui, change);
        }
        (None, Some(_)) if is_small_screen => {
            ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                change_button.show_with_command(ui, cx, ask_for_change);
                ui.vertical(|ui| paragraph(ui, hints.explanation, font_size));
            });
        }
        (None, Some(_)) => {
            paragraph(ui, hints.explanation, font_size);
            change_button.show_with_command(ui, cx, ask_for_change);
        }
        (None, None) => {
            paragraph(ui, hints.explanation, font_size);
            if !run_in_progress.is_trying_edits() && program.draft.saved_run.is_none() {
                caption(ui, message!("program-no-change-found"));
            }
        }
    }
}

pub(super) fn show_change(
    ui: &mut Ui,
    WorkingChange { line_number, old_lines, new_lines, sizes }: &WorkingChange,
) {
    let sides = Message::list(sizes.iter().copied().map(Size::get));
    let heading = if old_lines.is_empty() {
        message!("program-addition-works", line = *line_number - 1, sides)
    } else {
        message!("program-change-works", line = *line_number, sides)
    };
    caption(ui, heading);
    let palette = palette(ui);
    // The indentation may be what changes, so only what all the lines share is left out.
    let code_lines = || old_lines.iter().chain(new_lines).filter(|line| !line.trim().is_empty());
    let shared_indentation =
        code_lines().map(|line| line.len() - line.trim_start_matches([' ', '\t']).len()).min();
    Frame::new()
        .fill(palette.background.color32())
        .corner_radius(4)
        .inner_margin(Margin::symmetric(8, 4))
        .show(ui, |ui| {
            ui.set_min_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = 2.0;
            for (lines, is_new) in [(old_lines, false), (new_lines, true)] {
                for line in lines.iter().filter(|line| !line.trim().is_empty()).take(MAX_CHANGE_LINES) {
                    let line = line[shared_indentation.unwrap_or(0)..].replace('\t', "    ");
                    let code = shortened_to_one_line(&line, MAX_CHANGE_LINE_LENGTH);
                    let indentation = &line[..line.len() - line.trim_start().len()];
                    let (sign, color) = if is_new { ('+', palette.accent) } else { ('-', palette.danger) };
                    let text = RichText::new(format!("{sign} {indentation}{code}"))
                        .font(code_font(13.0))
                        .color(color.color32());
                    let response = ui.add(Label::new(text).wrap());
                    set_accessible_label(&response, || {
                        if is_new {
                            message!("program-new-line-spoken", code = &code)
                        } else {
                            message!("program-old-line-spoken", code = &code)
                        }
                    });
                }
            }
        });
}
