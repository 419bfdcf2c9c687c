//! The board and the flags of the user's own program, beside its stack.

use bevy_egui::egui::{Label, RichText, ScrollArea, Ui};

use super::common::CHARACTER_WIDTH_RATIO;
use crate::{
    app::overlay::{
        UiContext,
        theme::{ColorExt, code_font, palette},
        widgets::show_scroll_area,
    },
    judge::record::VariableText,
};

/// The width is fixed by the board's size, so that the stack does not move as the values grow and shrink.
pub(super) fn wanted_width(side: u8, font_size: f32) -> f32 {
    CHARACTER_WIDTH_RATIO * font_size * (12.0 + 6.0 * f32::from(side))
}

pub(super) fn show(ui: &mut Ui, cx: &mut UiContext, variables: &[VariableText], font_size: f32) {
    let area = ScrollArea::vertical().id_salt("variables").auto_shrink(false);
    show_scroll_area(ui, cx, area, |ui, _| {
        ui.spacing_mut().item_spacing.y = 4.0;
        for VariableText { name, lines } in variables {
            let separator = if lines.len() > 1 { "\n  " } else { " " };
            let text = RichText::new(format!("{name} ={separator}{}", lines.join(separator)));
            ui.add(Label::new(text.font(code_font(font_size)).color(palette(ui).text.color32())).wrap());
        }
    });
}
