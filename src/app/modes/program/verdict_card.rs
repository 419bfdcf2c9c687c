//! The card that is shown above the panels once the user's program has run. It holds the verdict, a button to the
//! first wrong step, and the assumptions that the judge made.

use bevy_egui::egui::{Label, RichText, ScrollArea, Ui};

use super::{
    handling::DETAILS_DIALOG,
    hints,
    start_cards::{OPEN_EDITOR, open_example, run_button},
    work::{HintLevel, OpenProgram, ProgramCommand},
};
use crate::{
    app::{
        command::{Action, Dialog, ViewCommand},
        overlay::{
            UiContext,
            theme::{ColorExt, palette, strong_font},
            widgets::{
                Button, Icon, allocate_row, caption, card, child_ui, left_to_right, paragraph, right_to_left,
                show_scroll_area, strong_label, text_of, text_width, verdict_label,
            },
        },
        run_in_progress::RunInProgress,
    },
    judge::{answer::Verdict, record::ExaminedRun},
    text::{Message, message},
};

/// The least heights of the Code panel, with the gaps above it, and of the help, on a small screen.
const MIN_CODE_HEIGHT: f32 = 98.0;
const MIN_HINT_HEIGHT: f32 = 48.0;

pub(super) fn show(ui: &mut Ui, cx: &mut UiContext, program: &OpenProgram, run: &ExaminedRun) {
    if cx.model.view.is_presenting || cx.model.playback.is_race() {
        return show_top_row(ui, cx, program, run, true);
    }
    // If the run has a wrong step or no steps, the sentence under the board gives the verdict's reason instead.
    let shows_reason = run.recording.mistake.is_none() && run.recording.step_count() > 0;
    if cx.layout.is_small_screen {
        show_top_row(ui, cx, program, run, true);
        if shows_reason {
            caption(ui, run.report.message.clone());
        }
        // The help scrolls by itself, so that the lines that it marks stay in view.
        let spare_height = cx.layout.panel_area.height() - ui.spacing().interact_size.y - MIN_CODE_HEIGHT;
        let area = ScrollArea::vertical().id_salt("hints").max_height(spare_height.max(MIN_HINT_HEIGHT));
        if program.hint_level == HintLevel::Lines {
            return show_scroll_area(ui, cx, area, |ui, cx| hints::show(ui, cx, program, 13.0));
        }
        return hints::show(ui, cx, program, 13.0);
    }
    card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        show_top_row(ui, cx, program, run, false);
        if shows_reason {
            paragraph(ui, run.report.message.clone(), 14.0);
        }
        if program.hint_level == HintLevel::Board {
            caption(ui, notes_message(program, run));
        }
        hints::show(ui, cx, program, 14.0);
    });
}

/// The explanation of the first wrong step, or else the verdict's message.
pub(super) fn main_finding(run: &ExaminedRun) -> Message {
    run.recording.mistake.as_ref().map_or(&run.report.message, |mistake| &mistake.explanation).clone()
}

/// The report's notes on what the judge assumed, and whether the program's file is watched or runs outside the sandbox.
pub(super) fn notes_message(program: &OpenProgram, run: &ExaminedRun) -> Message {
    let notes = run.report.notes.iter().map(|note| note.message.clone());
    let file_note = program.watches_file().then(|| message!("program-follows-file"));
    let trust_note = program.is_trusted.then(|| message!("program-is-trusted"));
    Message::sentences(notes.chain(file_note).chain(trust_note))
}

fn show_top_row(ui: &mut Ui, cx: &mut UiContext, program: &OpenProgram, run: &ExaminedRun, is_compact: bool) {
    let row = allocate_row(ui, ui.spacing().interact_size.y);
    let (label, color) = verdict_label(ui, run.report.verdict);
    let (label, color) = match run.report.verdict {
        _ if is_run_under_way(cx) && program.is_log() => (message!("program-reading"), palette(ui).muted),
        _ if is_run_under_way(cx) => (message!("program-running"), palette(ui).muted),
        Verdict::Wrong if !is_compact && row.width() >= 440.0 && run.recording.step_count() > 0 => {
            (message!("program-wrong-on-size", size = run.recording.board.size()), color)
        }
        _ => (label, color),
    };
    let font_size = if is_compact { 15.0 } else { 17.0 };
    let label_width = text_width(ui, &text_of(ui, &label), strong_font(font_size));
    let mut right_ui =
        child_ui(ui, "actions", row.with_min_x(row.left() + label_width + 6.0), right_to_left());
    right_ui.spacing_mut().item_spacing.x = 4.0;
    if cx.model.playback.is_race() {
        Button::new(message!("program-leave-race")).show_with_command(
            &mut right_ui,
            cx,
            ProgramCommand::ToggleRace,
        );
    } else {
        show_secondary_buttons(&mut right_ui, cx, program, is_compact);
        show_main_button(&mut right_ui, cx, program, run);
    }
    let mut left_ui =
        child_ui(ui, "verdict", row.with_max_x(right_ui.min_rect().left() - 4.0), left_to_right());
    strong_label(&mut left_ui, label, font_size, color);
    if left_ui.available_width() > 60.0 {
        left_ui.add(
            Label::new(RichText::new(&*run.recording.title).color(palette(ui).muted.color32())).truncate(),
        );
    }
}

fn is_run_under_way(cx: &UiContext) -> bool {
    cx.model.resource::<RunInProgress>().is_under_way()
}

pub(super) fn close_run_button() -> Button {
    Button::new(message!("program-close-run")).flat()
}

fn show_secondary_buttons(ui: &mut Ui, cx: &mut UiContext, program: &OpenProgram, is_compact: bool) {
    if !is_compact {
        close_run_button().icon_only(Icon::Close).show_with_command(ui, cx, ProgramCommand::CloseRun);
    }
    let mut details_button =
        Button::new(message!("program-details")).tooltip(message!("program-details-help"));
    if ui.max_rect().width() < 560.0 {
        details_button = details_button.icon_only(Icon::Info);
    }
    details_button.flat().show_with_command(
        ui,
        cx,
        ViewCommand::Dialog(Some(Dialog::OfMode(DETAILS_DIALOG))),
    );
    if !program.draft.text.is_empty() && !program.is_log() && !program.watches_file() {
        Button::new(message!("program-edit-code")).flat().show_with_command(ui, cx, OPEN_EDITOR);
    }
}

/// Shows the button for the likeliest thing to do next.
fn show_main_button(ui: &mut Ui, cx: &mut UiContext, program: &OpenProgram, run: &ExaminedRun) {
    let is_verdict_right = run.report.verdict == Verdict::Right;
    let is_bare = cx.model.view.is_bare;
    let has_seen_fault = run.recording.mistake.is_none() || cx.model.main_board().moment.is_wrong_step();
    if is_run_under_way(cx) {
        Button::new(message!("program-stop")).show_with_command(ui, cx, ProgramCommand::Stop);
    } else if is_bare && run.recording.step_count() == 0 && !program.is_log() {
        // A bare figure has no editor from which to try a stopped or failed run again.
        run_button().show_with_command(ui, cx, ProgramCommand::Run);
    } else if run.was_refused_as_unconfinable {
        Button::new(message!("program-run-trusted"))
            .tooltip(message!("program-run-trusted-help"))
            .show_with_command(ui, cx, ProgramCommand::RunTrusted);
    } else if let Some(button) = hints::show_lines_button(program, run).filter(|_| has_seen_fault) {
        button.show_with_command(ui, cx, ProgramCommand::ShowHint(HintLevel::Lines));
    } else if run.recording.mistake.is_some() {
        Button::for_action(Action::FirstWrongStep)
            .primary()
            .enabled(!cx.model.main_board().moment.is_wrong_step())
            .show_with_action(ui, cx);
    } else if let Some(next_exercise) =
        program.remaining_bug_exercises(cx.model.wording()).nth(1).filter(|_| is_verdict_right && !is_bare)
    {
        if Button::new(message!("program-next-bug"))
            .tooltip((next_exercise.title)())
            .primary()
            .show(ui)
            .clicked()
        {
            open_example(cx, next_exercise);
        }
    } else if is_verdict_right && run.recording.step_count() > 0 {
        Button::new(message!("program-race")).tooltip(message!("program-race-help")).show_with_command(
            ui,
            cx,
            ProgramCommand::ToggleRace,
        );
    }
}
