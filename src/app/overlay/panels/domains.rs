//! The list of domains under the call stack. A domain is the free squares of a row or column that has no queen. A long
//! domain wraps, and is never cut off.

use bevy_egui::egui::{Rect, ScrollArea, Ui, vec2};

use super::common::CHARACTER_WIDTH_RATIO;
use crate::{
    app::overlay::{
        UiContext,
        theme::{ColorExt, code_font, palette},
        widgets::{accessible_label, allocate_row, is_accessibility_on, show_scroll_area, text_of},
    },
    puzzle::Notation,
    search::Event,
    timeline::{Domain, Moment},
};

pub(super) struct DomainList<'a> {
    moment: &'a Moment,
    font_size: f32,
    list_column_count: usize,
    characters_per_list_column: usize,
    /// The most characters that one index takes, with its separator.
    max_index_length: usize,
}

impl<'a> DomainList<'a> {
    pub(super) fn new(moment: &'a Moment, notation: Notation, width: f32, font_size: f32) -> Self {
        let size = moment.size();
        let last_index = size.get() - 1;
        let labels = [notation.row(0, size), notation.row(last_index, size), notation.column(last_index)];
        let max_index_length = labels.iter().map(String::len).max().unwrap_or(1) + 2;
        let characters_per_list_row =
            (((width - 18.0) / (CHARACTER_WIDTH_RATIO * font_size)) as usize).max(12);
        let max_text_length = moment
            .domains()
            .iter()
            .map(|&domain| text_length_bound(domain, max_index_length))
            .max()
            .unwrap_or(0);
        let list_column_count = (characters_per_list_row / (max_text_length + 3)).clamp(1, 3);
        Self {
            moment,
            font_size,
            list_column_count,
            characters_per_list_column: characters_per_list_row / list_column_count,
            max_index_length,
        }
    }

    pub(super) fn height(&self) -> f32 {
        self.list_rows().map(|list_row| self.height_of(list_row)).sum()
    }

    pub(super) fn show(&self, ui: &mut Ui, cx: &mut UiContext, height: f32) {
        let area =
            ScrollArea::vertical().id_salt("domains").max_height(height).auto_shrink(false).animated(false);
        show_scroll_area(ui, cx, area, |ui, _| {
            // Scroll to a highlighted domain only when the step or the visible area changes.
            let id = ui.id().with("step");
            let step_and_visible_range = Some((self.moment.step(), ui.clip_rect().y_range()));
            let should_scroll = ui
                .data_mut(|data| std::mem::replace(data.get_temp_mut_or(id, None), step_and_visible_range))
                != step_and_visible_range;
            for list_row in self.list_rows() {
                let rect = allocate_row(ui, self.height_of(list_row) - ui.spacing().item_spacing.y);
                if should_scroll && list_row.iter().any(|&domain| self.is_highlighted(domain)) {
                    ui.scroll_to_rect(rect, None);
                }
                if !ui.is_rect_visible(rect) && !is_accessibility_on(ui) {
                    continue;
                }
                let cell_size = vec2(rect.width() / self.list_column_count as f32, rect.height());
                for (list_column, &domain) in list_row.iter().enumerate() {
                    let corner = rect.min + vec2(cell_size.x * list_column as f32, 0.0);
                    self.paint(ui, Rect::from_min_size(corner, cell_size), domain);
                }
            }
        });
    }

    /// Whether the step has ruled out one of the squares of `domain`, or `domain` is empty.
    fn is_highlighted(&self, domain: Domain) -> bool {
        let is_in_line = |square| self.moment.scan().line_of(square) == domain.line;
        domain.remaining_mask == 0
            || matches!(self.moment.event, Some(Event::Strike { square, .. }) if is_in_line(square))
    }

    fn list_rows(&self) -> impl Iterator<Item = &'a [Domain]> {
        self.moment.domains().chunks(self.list_column_count)
    }

    fn height_of(&self, list_row: &[Domain]) -> f32 {
        let text_line_count = |&domain: &Domain| match text_length_bound(domain, self.max_index_length) {
            length if length <= self.characters_per_list_column + 2 => 1,
            length => length.div_ceil(self.characters_per_list_column - self.max_index_length),
        };
        list_row.iter().map(text_line_count).max().unwrap_or(1) as f32 * (1.32 * self.font_size).ceil() + 3.0
    }

    fn paint(&self, ui: &Ui, rect: Rect, domain: Domain) {
        let palette = palette(ui);
        let message = domain.message(self.moment.scan(), self.moment.size());
        accessible_label(ui, domain.line, rect, || message.clone());
        if self.is_highlighted(domain) {
            ui.painter().rect_filled(rect, 4, palette.danger_background.color32());
        }
        let color = if domain.remaining_mask == 0 { palette.danger } else { palette.accent }.color32();
        let galley = ui.painter().layout(
            text_of(ui, &message),
            code_font(self.font_size),
            color,
            CHARACTER_WIDTH_RATIO * self.font_size * (self.characters_per_list_column as f32 + 0.5),
        );
        ui.painter().galley(rect.min + vec2(8.0, 0.0), galley, color);
    }
}

/// An upper bound for the length of a domain's text, such as `free[2] = [1, 3]`. Building every domain's text in every
/// frame would be slow.
fn text_length_bound(domain: Domain, max_index_length: usize) -> usize {
    const LENGTH_WITHOUT_INDICES: usize = 9;
    LENGTH_WITHOUT_INDICES + max_index_length * (1 + domain.remaining_mask.count_ones() as usize)
}
