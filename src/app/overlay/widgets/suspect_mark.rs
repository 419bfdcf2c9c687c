//! The mark on a line of code that may have to change, which is the same in the Code panel and in the editor.

use bevy_egui::egui::{Rect, StrokeKind, Ui};

use crate::app::overlay::theme::{ColorExt, palette};

pub(crate) fn paint_suspect_mark(ui: &Ui, line: Rect) {
    let gold = palette(ui).gold;
    ui.painter().rect(line, 4, gold.color32().gamma_multiply(0.12), gold.stroke(1.5), StrokeKind::Inside);
}
