use bevy_egui::egui::{Margin, Response, RichText, TextEdit, Ui};

use super::focusable;
use crate::{
    app::overlay::theme::{Ink, code, palette, regular, strong},
    words::capitalised,
};

/// The text with no place to break inside a coordinate or a size.
pub fn unbroken(text: &str) -> String {
    let mut is_bracketed = false;
    let keep_together = |character| {
        is_bracketed = character == '(' || is_bracketed && matches!(character, '0'..='9' | ',' | ' ');
        if is_bracketed && character == ' ' { '\u{a0}' } else { character }
    };
    text.chars().map(keep_together).collect::<String>().replace(" × ", "\u{a0}×\u{a0}")
}

pub fn heading(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(text).font(strong(17.0)));
}

pub fn paragraph(ui: &mut Ui, text: &str, size: f32) {
    ui.label(RichText::new(unbroken(text)).font(regular(size)).line_height(Some((size * 1.4).round())));
}

pub fn caption(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(unbroken(text)).font(regular(13.0)).color(palette(ui).muted.ink()));
}

pub fn problem(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(capitalised(text)).color(palette(ui).danger.ink()));
}

/// A text field as wide as there is room for.
pub fn field(
    ui: &mut Ui,
    label: &str,
    text: &mut dyn bevy_egui::egui::TextBuffer,
    hint: &str,
    rows: usize,
) -> Response {
    let edit =
        if rows == 1 { TextEdit::singleline(text) } else { TextEdit::multiline(text).desired_rows(rows) };
    let padding = ((ui.spacing().interact_size.y - 18.0) / 2.0) as i8;
    let hint = RichText::new(hint).font(code(13.0)).color(palette(ui).muted.ink());
    let response = ui.add(
        edit.id_salt(label)
            .font(code(13.0))
            .hint_text(hint)
            .margin(Margin::symmetric(10, padding))
            .desired_width(ui.available_width()),
    );
    ui.accesskit_node_builder(response.id, |node| node.set_label(label));
    focusable(ui, &response);
    response
}
