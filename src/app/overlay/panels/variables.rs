//! The strip under the code panel or the stack panel: the queens on the board, and the test that a rejected
//! square fails.

use bevy_egui::egui::{Align2, Ui, vec2};

use super::common::CHARACTER_WIDTH_RATIO;
use crate::{
    app::overlay::{
        theme::{ColorExt, code_font, palette, regular_font},
        widgets::{accessible_label, allocate_row, text_of, wording_of},
    },
    text::{Wording, east_asian::column_count, message},
    timeline::Moment,
};

pub(super) fn height(text_size: f32) -> f32 {
    text_size + 10.0
}

/// Shows the queens and the failed test. If there is no room for both, the queens are left out.
pub(super) fn show(ui: &mut Ui, moment: &Moment, text_size: f32) {
    let strip = allocate_row(ui, height(text_size));
    let palette = palette(ui);
    let painter = ui.painter();
    let mut remaining_area = strip.shrink2(vec2(4.0, 0.0));
    painter.hline(strip.x_range(), strip.top(), palette.control.stroke(1.0));
    if let Some(failed_test) = moment.explain_failed_test() {
        accessible_label(ui, "rule", strip, || failed_test.clone());
        let text = text_of(ui, &failed_test);
        let font =
            regular_font(text_size.min(remaining_area.width() / (0.5 * column_count(&text) as f32)).floor());
        let text_rect = painter.text(
            remaining_area.right_center(),
            Align2::RIGHT_CENTER,
            text,
            font,
            palette.danger.color32(),
        );
        remaining_area.max.x = text_rect.left() - 12.0;
    }
    if remaining_area.width() > 14.0 * text_size {
        let max_characters = (remaining_area.width() / (CHARACTER_WIDTH_RATIO * text_size)) as usize;
        let queens_text = latest_queens_text(moment, wording_of(ui), max_characters);
        painter.text(
            remaining_area.left_center(),
            Align2::LEFT_CENTER,
            queens_text,
            code_font(text_size),
            palette.text.color32(),
        );
    }
}

/// A text like `queens: (1, 0) (4, 1)`, without the earliest queens if not all fit in `max_characters`.
fn latest_queens_text(moment: &Moment, wording: Wording, max_characters: usize) -> String {
    let square_names: Vec<String> =
        moment.queens().into_iter().map(|queen| wording.notation.square(queen, moment.size())).collect();
    let text_from = |first_index: usize| {
        wording.text(&message!(
            "variables-queens",
            is_cut = first_index > 0,
            queens = square_names[first_index..].join(" ")
        ))
    };
    // No square's name is shorter than two characters and a space.
    let min_first_index = square_names.len().saturating_sub(max_characters / 3);
    let fitting_text = (min_first_index..square_names.len())
        .map(text_from)
        .find(|text| column_count(text) <= max_characters);
    fitting_text.unwrap_or_else(|| wording.text(&message!("variables-no-queens")))
}
