//! The cards that are shown before there is a run: the ways to write or open a program, the examples and the
//! history.

use bevy_egui::egui::Ui;

use super::{
    handling::EDITOR_DIALOG,
    log_snippet,
    work::{OpenProgram, ProgramCommand},
};
use crate::{
    app::{
        command::{Action, Dialog, Import, ViewCommand},
        history::HistoryKind,
        overlay::{
            UiContext, history,
            widgets::{Button, Icon, caption, card, heading, paragraph, subheading},
        },
        run_in_progress::RunInProgress,
    },
    judge::record::{EXAMPLES, Example},
    options::UserProgramOrLog,
    text::{Message, message},
};

pub(super) const OPEN_EDITOR: ViewCommand = ViewCommand::Dialog(Some(Dialog::OfMode(EDITOR_DIALOG)));

pub(super) fn show(ui: &mut Ui, cx: &mut UiContext, program: &OpenProgram) {
    let unrunnable_language = program.unrunnable_language(cx.model.host);
    card(ui, |ui| {
        if cx.model.resource::<RunInProgress>().is_under_way() {
            heading(
                ui,
                if program.is_log() {
                    message!("program-waiting-for-log")
                } else {
                    message!("program-running")
                },
            );
            Button::new(message!("program-stop")).min_width(120.0).show_with_command(
                ui,
                cx,
                ProgramCommand::Stop,
            );
        } else if program.is_blank() {
            invitation_to_write(ui, cx);
        } else if let Some(language) = &unrunnable_language {
            heading(ui, message!("program-needs-log", language));
            // The instructions end in a paste, which a bare figure refuses.
            if !cx.model.view.is_bare {
                log_snippet::instructions(ui, cx, language);
            }
            ui.horizontal_wrapped(|ui| edit_and_replace_buttons(ui, cx));
        } else {
            ready_to_run_controls(ui, cx, program);
        }
    });
    if cx.model.view.is_bare {
        return;
    }
    card(ui, |ui| examples(ui, cx, program));
    let earlier_entries = history::earlier_entries(cx.model, HistoryKind::Program, program.history_entry());
    if !earlier_entries.is_empty() {
        card(ui, |ui| history::show_history_list(ui, cx, &earlier_entries));
    }
    if unrunnable_language.is_none() {
        card(ui, |ui| log_snippet::instructions_with_language_menu(ui, cx));
    }
}

fn invitation_to_write(ui: &mut Ui, cx: &mut UiContext) {
    heading(ui, message!("program-invitation-title"));
    let invitation = message!("program-invitation", is_page = cx.model.host.page_address.is_some());
    paragraph(ui, invitation, 14.0);
    ui.horizontal_wrapped(|ui| {
        Button::new(message!("program-write")).primary().show_with_command(ui, cx, OPEN_EDITOR);
        Button::for_action(Action::Open).label(message!("program-open-file")).show_with_action(ui, cx);
    });
}

fn ready_to_run_controls(ui: &mut Ui, cx: &mut UiContext, program: &OpenProgram) {
    heading(
        ui,
        message!(
            "program-title-and-length",
            title = program.title(),
            count = program.draft.text.lines().count()
        ),
    );
    ui.horizontal_wrapped(|ui| {
        run_button().min_width(120.0).show_with_command(ui, cx, ProgramCommand::Run);
        edit_and_replace_buttons(ui, cx);
    });
    caption(ui, permissions_note(cx, program));
}

pub(super) fn run_button() -> Button {
    Button::new(message!("program-run")).icon(Icon::Play).primary()
}

fn edit_and_replace_buttons(ui: &mut Ui, cx: &mut UiContext) {
    Button::new(message!("program-read-or-edit")).show_with_command(ui, cx, OPEN_EDITOR);
    // Importing an empty program clears the open one.
    Button::new(message!("program-another"))
        .tooltip(message!("program-another-help"))
        .flat()
        .show_with_command(ui, cx, Import::work_without_file(None, UserProgramOrLog::default()));
}

/// Says what the program may access when it runs.
pub(super) fn permissions_note(cx: &UiContext, program: &OpenProgram) -> Message {
    match cx.model.host.page_address {
        Some(_) => message!("program-runs-in-page"),
        None if program.is_trusted => message!("program-runs-trusted"),
        None => message!("program-runs-confined"),
    }
}

fn examples(ui: &mut Ui, cx: &mut UiContext, program: &OpenProgram) {
    subheading(ui, message!("program-examples"));
    ui.horizontal_wrapped(|ui| {
        for example in EXAMPLES {
            if Button::new((example.title)())
                .selected(*example.text == *program.draft.text)
                .show(ui)
                .clicked()
            {
                open_example(cx, example);
            }
        }
    });
}

pub(super) fn open_example(cx: &mut UiContext, example: &Example) {
    cx.send(Import::work_without_file(
        None,
        UserProgramOrLog { text: example.text.into(), ..UserProgramOrLog::default() },
    ));
    cx.send(OPEN_EDITOR);
}
