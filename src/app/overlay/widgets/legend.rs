//! The legend that explains the symbols in the map and tree panels.

use bevy_egui::egui::{Align2, Pos2, Rect, Ui, pos2, vec2};

use super::{accessible_label, text_of, text_width};
use crate::{
    app::overlay::{
        paint,
        theme::{ColorExt, palette, regular_font},
    },
    draw::{LegendEntry, Palette},
    text::message,
};

const ROW_HEIGHT: f32 = 16.0;
const FONT_SIZE: f32 = 11.0;
/// The width for the symbol before an entry's text.
const SYMBOL_WIDTH: f32 = 18.0;
const ENTRY_GAP: f32 = 10.0;

/// Paints a symbol and then its meaning. `left_centre` is the middle of the entry's left edge.
pub(crate) fn paint_legend_entry(
    ui: &Ui,
    entry: LegendEntry,
    left_centre: Pos2,
    font_size: f32,
    palette: &Palette,
) {
    paint::drawing(ui, ui.painter(), |drawing| {
        entry.draw(drawing, (left_centre + vec2(7.0, 0.0)).into(), palette)
    });
    let meaning = text_of(ui, &entry.meaning());
    let position = left_centre + vec2(SYMBOL_WIDTH, 0.0);
    let rect = ui.painter().text(
        position,
        Align2::LEFT_CENTER,
        &meaning,
        regular_font(font_size),
        palette.muted.color32(),
    );
    accessible_label(ui, &meaning, rect, || message!("legend-entry", meaning = &meaning));
}

/// Paints `entries` along the bottom of `area`, in at most `max_rows` rows. Returns the area above them.
pub(crate) fn paint_legend_rows(ui: &Ui, entries: &[LegendEntry], area: Rect, max_rows: u8) -> Rect {
    let mut x = 0.0;
    let mut row = 0;
    let mut placed_entries = Vec::new();
    for &entry in entries {
        let width = SYMBOL_WIDTH + text_width(ui, &text_of(ui, &entry.meaning()), regular_font(FONT_SIZE));
        if x > 0.0 && x + width > area.width() {
            x = 0.0;
            row += 1;
        }
        if row < max_rows {
            placed_entries.push((entry, x, row));
        }
        x += width + ENTRY_GAP;
    }
    let top = area.bottom() - ROW_HEIGHT * f32::from(max_rows.min(row + 1)) - 2.0;
    for (entry, x, row) in placed_entries {
        let left_centre = pos2(area.left() + x, top + ROW_HEIGHT * (f32::from(row) + 0.5));
        paint_legend_entry(ui, entry, left_centre, FONT_SIZE, palette(ui));
    }
    area.with_max_y(top)
}
