//! The dialog in which the user starts a built-in tour, or writes and shares their own.

use std::sync::Arc;

use bevy_egui::egui::Ui;

use super::{
    handling::MODE,
    player::{TourCommand, TourPlayer},
};
use crate::{
    app::{
        command::{Command, Import, ViewCommand},
        history::HistoryKind,
        overlay::{
            DialogContext, UiContext, history,
            widgets::{Button, Icon, TextField, TextFieldDraft, caption, error_label, open_file_button},
            with_widget_state,
        },
    },
    options::{Lesson, Options, Tour, TourPosition},
    text::{Message, Named, ToMessage, message},
};

#[derive(Clone, Default)]
struct DialogState {
    /// The text of the user's tour, as it is being typed.
    draft: TextFieldDraft,
    /// Why the draft could not be loaded.
    parse_error: Option<Message>,
}

pub(super) fn show(ui: &mut Ui, cx: &mut UiContext, _: DialogContext) {
    let player: &TourPlayer = cx.model.resource();
    ui.horizontal_wrapped(|ui| show_built_in_tour_buttons(ui, cx, player));
    ui.separator();
    with_widget_state(ui, |ui, state| show_user_tour_editor(ui, cx, player, state));
    if let Some(tour) = player.tour.as_ref().filter(|_| player.is_playing_user_text()) {
        ui.separator();
        show_sharing_controls(ui, cx, tour);
    } else if !player.user_tour_text.trim().is_empty() {
        caption(ui, message!("tour-load-first"));
    }
    let earlier_entries = history::earlier_entries(cx.model, HistoryKind::Tour, player.history_entry());
    if !earlier_entries.is_empty() {
        ui.separator();
        history::show_history_list(ui, cx, &earlier_entries);
    }
}

fn close_dialog_and_send(cx: &mut UiContext, command: impl Into<Command>) {
    cx.send(ViewCommand::Dialog(None));
    cx.send(command);
}

fn show_built_in_tour_buttons(ui: &mut Ui, cx: &mut UiContext, player: &TourPlayer) {
    if Button::new(message!("tour-start-built-in")).icon(Icon::Play).primary().show(ui).clicked() {
        close_dialog_and_send(cx, Import::Tour(Tour::introduction()));
    }
    for &lesson in Lesson::ALL {
        let help = match lesson {
            Lesson::Backtracking => message!("tour-lesson-help"),
            _ => message!("tour-short-help"),
        };
        if Button::new(lesson.label()).tooltip(help).show(ui).clicked() {
            close_dialog_and_send(cx, Import::Tour(Tour::of_lesson(lesson)));
        }
    }
    if player.tour.is_some() && cx.model.mode() != MODE {
        let resume_button = Button::new(message!("tour-resume", number = player.stop_index + 1));
        if resume_button.show(ui).clicked() {
            close_dialog_and_send(cx, TourCommand::Resume);
        }
    }
}

fn show_user_tour_editor(ui: &mut Ui, cx: &mut UiContext, player: &TourPlayer, state: &mut DialogState) {
    let is_text_replaced = state.draft.sync_with_model(&player.user_tour_text);
    state.parse_error.take_if(|_| is_text_replaced);
    if TextField::fits_in_document_field(&player.user_tour_text) {
        caption(ui, message!("tour-write"));
        let hint = message!("tour-example");
        let field = TextField::document(message!("tour-field"), 7)
            .saved_over_reload_as(HistoryKind::Tour)
            .hint(hint)
            .text_replaced(is_text_replaced);
        if field.show(ui, cx, &mut state.draft.text).is_changed {
            state.parse_error = None;
            cx.send(TourCommand::Edit(state.draft.text.as_str().into()));
        }
    } else {
        caption(ui, message!("tour-too-long"));
    }
    if let Some(parse_error) = &state.parse_error {
        error_label(ui, parse_error);
    }
    ui.horizontal_wrapped(|ui| {
        if Button::new(message!("tour-load")).primary().min_width(120.0).show(ui).clicked() {
            match state.draft.text.parse::<Tour>() {
                Ok(tour) => close_dialog_and_send(cx, Import::Tour(Arc::new(tour))),
                Err(parse_error) => state.parse_error = Some(parse_error.to_message()),
            }
        }
        open_file_button(ui, cx);
        let is_lesson =
            player.tour.as_ref().is_some_and(|tour| tour.is_built_in() && !tour.is_introduction());
        if is_lesson && !player.is_playing_user_text() {
            Button::new(message!("tour-edit-copy")).flat().show_with_command(ui, cx, TourCommand::EditCopy);
        }
    });
}

fn show_sharing_controls(ui: &mut Ui, cx: &mut UiContext, tour: &Arc<Tour>) {
    caption(ui, message!("tour-loaded", title = tour.short_title(), count = tour.stops().len()));
    ui.horizontal_wrapped(|ui| {
        if Button::new(message!("tour-copy-link")).icon(Icon::Copy).show(ui).clicked() {
            let options = Options {
                tour: Some(TourPosition { tour: tour.clone(), stop_index: 0, has_view_changed: false }),
                notation: Some(cx.model.preferences.notation),
                ..Options::default()
            };
            cx.copy(cx.model.link_to(&options), message!("link-copied"));
        }
        if Button::new(message!("tour-copy-text")).writes_to_clipboard().show(ui).clicked() {
            cx.copy(tour.to_text(cx.model.wording()), message!("tour-copied"));
        }
    });
}
