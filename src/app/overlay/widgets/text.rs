//! Labels, headings and paragraphs.

use std::sync::Arc;

use bevy_egui::egui::{
    Align2, Color32, FontId, Galley, Pos2, Rect, RichText, Ui,
    accesskit::{Live, Role},
    text::{LayoutJob, TextWrapping},
};

use super::{
    text_of,
    wrapping::{show_label, wrapped_galley},
};
use crate::{
    app::overlay::theme::{ColorExt, palette, regular_font, strong_font},
    draw::Color,
    judge::answer::Verdict,
    text::{Message, message},
};

/// The message with no-break spaces inside each coordinate, size and equation, so that those stay on one line.
pub(crate) fn non_breaking_text(ui: &Ui, message: &Message) -> String {
    let mut is_inside_coordinate = false;
    let make_non_breaking = |character| {
        is_inside_coordinate =
            character == '(' || is_inside_coordinate && matches!(character, '0'..='9' | ',' | ' ');
        if is_inside_coordinate && character == ' ' { '\u{a0}' } else { character }
    };
    text_of(ui, message)
        .chars()
        .map(make_non_breaking)
        .collect::<String>()
        .replace(" × ", "\u{a0}×\u{a0}")
        .replace(" = ", "\u{a0}=\u{a0}")
}

/// Lays `text` out on one line, which ends in `…` if it would be wider than `width`.
pub(super) fn elided_galley(ui: &Ui, text: &str, font: FontId, color: Color32, width: f32) -> Arc<Galley> {
    let job = LayoutJob::simple_singleline(text.to_owned(), font, color);
    ui.painter().layout_job(LayoutJob { wrap: TextWrapping::truncate_at_width(width), ..job })
}

/// Lays `text` out on one line, in a smaller font if it would be wider than `width`, and cut short if that is not enough.
pub(crate) fn fitted_galley(ui: &Ui, text: &str, font: FontId, color: Color32, width: f32) -> Arc<Galley> {
    const MIN_FONT_SIZE: f32 = 10.0;
    let fitting_size = (2.0 * font.size * width / text_width(ui, text, font.clone())).floor() / 2.0;
    let size = fitting_size.max(MIN_FONT_SIZE).min(font.size);
    elided_galley(ui, text, FontId { size, ..font }, color, width + 1.0)
}

/// Like `Painter::text`, but within `width`.
pub(crate) fn paint_fitted(
    ui: &Ui,
    position: Pos2,
    anchor: Align2,
    message: &Message,
    font: FontId,
    color: Color,
    width: f32,
) -> Rect {
    let galley = fitted_galley(ui, &text_of(ui, message), font, color.color32(), width);
    let rect = anchor.anchor_size(position, galley.size());
    ui.painter().galley(rect.min, galley, color.color32());
    rect
}

/// The width of a text on one line.
pub(crate) fn text_width(ui: &Ui, text: &str, font: FontId) -> f32 {
    ui.painter().layout_no_wrap(text.to_owned(), font, Color32::PLACEHOLDER).size().x
}

pub(crate) fn label(ui: &mut Ui, message: Message) {
    show_label(ui, non_breaking_text(ui, &message));
}

pub(crate) fn strong_label(ui: &mut Ui, message: Message, font_size: f32, color: Color) {
    show_label(ui, RichText::new(text_of(ui, &message)).font(strong_font(font_size)).color(color.color32()));
}

pub(crate) fn subheading(ui: &mut Ui, message: Message) {
    strong_label(ui, message, 14.0, palette(ui).text);
}

pub(crate) fn heading(ui: &mut Ui, message: Message) {
    styled_heading(ui, message, 17.0, palette(ui).text);
}

pub(crate) fn styled_heading(ui: &mut Ui, message: Message, font_size: f32, color: Color) {
    let text = text_of(ui, &message);
    let response = show_label(ui, RichText::new(&text).font(strong_font(font_size)).color(color.color32()));
    ui.accesskit_node_builder(response.id, |node| {
        node.set_role(Role::Heading);
        node.set_label(text);
        node.clear_value();
    });
}

pub(crate) fn paragraph(ui: &mut Ui, message: Message, font_size: f32) {
    let text = non_breaking_text(ui, &message);
    show_label(
        ui,
        RichText::new(text).font(regular_font(font_size)).line_height(Some(line_height(font_size))),
    );
}

pub(crate) fn paragraph_height(ui: &Ui, message: &Message, font_size: f32) -> f32 {
    let text = non_breaking_text(ui, message);
    let galley =
        wrapped_galley(ui, text, regular_font(font_size), Color32::PLACEHOLDER, ui.available_width());
    galley.rows.len() as f32 * line_height(font_size)
}

fn line_height(font_size: f32) -> f32 {
    (font_size * 1.4).round()
}

pub(crate) fn caption(ui: &mut Ui, message: Message) {
    let text = non_breaking_text(ui, &message);
    show_label(ui, RichText::new(text).font(regular_font(13.0)).color(palette(ui).muted.color32()));
}

/// Shows an error, which a screen reader announces at once.
pub(crate) fn error_label(ui: &mut Ui, cause: &Message) {
    let text = text_of(ui, &message!("capitalized", phrase = cause));
    let response = show_label(ui, RichText::new(text).color(palette(ui).danger.color32()));
    ui.accesskit_node_builder(response.id, |node| node.set_live(Live::Assertive));
}

/// The word for a verdict, and its colour.
pub(crate) fn verdict_label(ui: &Ui, verdict: Verdict) -> (Message, Color) {
    match verdict {
        Verdict::Right => (message!("verdict-label-right"), palette(ui).gold),
        Verdict::Wrong => (message!("verdict-label-wrong"), palette(ui).danger),
        Verdict::Unknown => (message!("verdict-label-unknown"), palette(ui).text),
    }
}
