//! The sentence under a board.

use bevy_egui::egui::{Align, Color32, Layout, Rect, RichText, Ui, vec2};

use crate::{
    app::{
        model::BoardModel,
        overlay::{
            UiContext,
            theme::{ColorExt, palette, regular_font},
            widgets::{child_ui, non_breaking_text, show_label, text_width, wrapped_galley},
        },
    },
    draw::Color,
};

const MIN_FONT_SIZE: u8 = 9;
/// How far a cedilla or a comma may reach below its line of text.
const DESCENDER_OVERHANG: f32 = 2.0;

pub(super) fn show(ui: &mut Ui, cx: &UiContext, board: BoardModel, area: Rect) {
    // In a race, the margin leaves room for the frame that is drawn round the winner's board and sentence.
    let margin = if cx.model.playback.is_race() { 10.0 } else { 4.0 };
    let area = area.shrink2(vec2(margin, 0.0));
    let ui = &mut child_ui(ui, ("sentence", board.id as u8), area, Layout::top_down(Align::Center));
    let text = non_breaking_text(ui, &cx.model.sentence(board));
    // A long sentence gets a smaller font, and is never cut off.
    let mut font_sizes = (MIN_FONT_SIZE..=cx.layout.sentence_font_size as u8).rev().map(f32::from);
    let font_size = font_sizes
        .find(|&font_size| text_height(ui, &text, font_size) <= ui.available_height())
        .unwrap_or(MIN_FONT_SIZE.into());
    // Wrap a slightly long sentence early: two lines of text of similar length read better than a long and a short one.
    let unwrapped_width = text_width(ui, &text, regular_font(font_size));
    if (1.0..1.6).contains(&(unwrapped_width / ui.available_width())) {
        ui.set_max_width(unwrapped_width * 0.62);
    }
    // Leaves a gap under the board's axis label, if there is room.
    ui.add_space((ui.available_height() - text_height(ui, &text, font_size)).clamp(0.0, 4.0));
    show_label(
        ui,
        RichText::new(text).font(regular_font(font_size)).color(text_color(ui, cx, board).color32()),
    );
}

fn text_height(ui: &Ui, text: &str, font_size: f32) -> f32 {
    wrapped_galley(ui, text.to_owned(), regular_font(font_size), Color32::PLACEHOLDER, ui.available_width())
        .size()
        .y
        + DESCENDER_OVERHANG
}

fn text_color(ui: &Ui, cx: &UiContext, board: BoardModel) -> Color {
    let is_search_complete =
        board.moment.is_last_step && cx.model.status.shows_search() && !board.moment.info.may_break_rules;
    if board.moment.is_wrong_step() {
        palette(ui).danger
    } else if board.scene.is_solved || is_search_complete {
        palette(ui).gold
    } else {
        palette(ui).text
    }
}
