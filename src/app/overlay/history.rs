//! The list of the user's earlier programs, tours or scores.

use bevy_egui::egui::Ui;

use super::{
    UiContext,
    widgets::{Button, allocate_row, child_ui, left_to_right, right_to_left, subheading},
};
use crate::{
    app::{
        history::{HistoryCommand, HistoryEntry, HistoryKind},
        model::Model,
    },
    judge::record::classify_program_or_log,
    text::{Message, message, shortened_to_one_line},
};

/// All entries of this kind except the one that is open.
pub(crate) fn earlier_entries<'a>(
    model: &Model<'a>,
    kind: HistoryKind,
    open_entry: Option<HistoryEntry>,
) -> Vec<&'a HistoryEntry> {
    let is_open =
        |entry: &HistoryEntry| open_entry.as_ref().is_some_and(|open_entry| open_entry.is_same_work(entry));
    model.history.entries_of_kind(kind).filter(|entry| !is_open(entry)).collect()
}

pub(crate) fn show_history_list(ui: &mut Ui, cx: &mut UiContext, entries: &[&HistoryEntry]) {
    ui.spacing_mut().item_spacing.y = 2.0;
    let row = allocate_row(ui, ui.spacing().interact_size.y);
    subheading(&mut child_ui(ui, "history", row, left_to_right()), message!("history-title"));
    clear_button().flat().show_with_command(
        &mut child_ui(ui, "clear", row, right_to_left()),
        cx,
        HistoryCommand::Clear,
    );
    for &entry in entries {
        let mut button = Button::new(title(entry)).menu_item();
        if entry.kind != HistoryKind::Exercise {
            button = button.detail(summary(entry));
        }
        if button.show(ui).clicked() {
            cx.send(HistoryCommand::Open(entry.clone()));
        }
    }
}

pub(super) fn clear_button() -> Button {
    Button::new(message!("history-clear")).tooltip(message!("history-clear-help"))
}

fn title(entry: &HistoryEntry) -> Message {
    match entry.kind {
        _ if !entry.title.is_empty() => Message::verbatim(&entry.title),
        HistoryKind::Tour => message!("tour-field"),
        _ => classify_program_or_log(&entry.text).unwrap_or_default().title(),
    }
}

/// The length and the first line of an entry's text, which tell apart entries with the same title.
fn summary(entry: &HistoryEntry) -> Message {
    let repeats_title = |text_line: &str| !entry.title.is_empty() && text_line.ends_with(&entry.title);
    let first_text_line = entry
        .text
        .lines()
        .map(str::trim)
        .find(|text_line| !text_line.is_empty() && !repeats_title(text_line));
    let first_line = shortened_to_one_line(first_text_line.unwrap_or_default(), 80);
    message!("history-summary", first_line, count = entry.text.lines().count())
}
