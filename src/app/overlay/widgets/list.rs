//! A scrolling list of any length. egui's scroll area measures in `f32` points, which is too coarse for millions of
//! rows.

use bevy_egui::egui::{Pos2, Rect, Response, Sense, Ui, accesskit::Role, pos2, vec2};

use super::{make_focusable, set_accessible_role_and_name, text_of};
use crate::{
    app::overlay::{
        UiContext,
        theme::{ColorExt, palette},
    },
    text::Message,
};

const SCROLL_BAR_WIDTH: f32 = 14.0;
const MIN_THUMB_HEIGHT: f32 = 28.0;
/// The fraction of `ScrollingList::fling_speed` that is left after a second.
const FLING_DECAY: f64 = 0.02;

#[derive(Clone, Default)]
pub(crate) struct ScrollingList {
    /// The index of the row at the top edge. It is fractional while that row is partly out of view.
    top_row: f64,
    /// The speed at which the list keeps scrolling after a swipe, in rows per second.
    fling_speed: f64,
    /// Whether the user has scrolled away from the `followed_row` that is passed to [`ScrollingList::show`].
    pub has_stopped_following: bool,
}

/// The part of a [`List`] that is on screen in this frame.
pub(crate) struct ListView {
    pub response: Response,
    area: Rect,
    top_row: f64,
    row_count: u64,
    row_height: f32,
}

impl ScrollingList {
    /// The width of the rows of a list that fills `area`.
    pub(crate) fn row_width(area: Rect) -> f32 {
        area.width() - SCROLL_BAR_WIDTH
    }

    pub(crate) fn scroll_by(&mut self, row_delta: i8) {
        self.top_row += f64::from(row_delta);
    }

    /// Handles scrolling, paints the scroll bar, and returns the visible part for the caller to paint. It keeps
    /// `followed_row` in view, until the user scrolls away from that row.
    pub(crate) fn show(
        &mut self,
        ui: &Ui,
        cx: &mut UiContext,
        label: Message,
        area: Rect,
        (row_count, row_height): (u64, f32),
        followed_row: Option<u64>,
    ) -> ListView {
        let (rows_area, scroll_bar) = area.split_left_right_at_x(area.right() - SCROLL_BAR_WIDTH);
        let rows_per_page = f64::from(area.height() / row_height);
        let max_top_row = (row_count as f64 - rows_per_page).max(0.0);
        let sense = if max_top_row > 0.0 { Sense::click_and_drag() } else { Sense::click() };
        let response = ui.interact(rows_area, ui.id().with(text_of(ui, &label)), sense);
        set_accessible_role_and_name(&response, Role::ListBox, label);
        let previous_top_row = self.top_row;
        if max_top_row > 0.0 {
            cx.claim_scrolling(ui, area);
            self.scroll(ui, &response, area, row_height);
            self.drag_scroll_bar(ui, scroll_bar, rows_per_page / row_count as f64, max_top_row);
        }
        let has_scrolled = self.top_row.clamp(0.0, max_top_row) != previous_top_row.clamp(0.0, max_top_row);
        match followed_row.map(|row| row as f64) {
            Some(row) if has_scrolled => {
                let is_followed_row_below =
                    self.top_row < max_top_row && row + 1.0 > self.top_row + rows_per_page;
                self.has_stopped_following =
                    self.top_row < previous_top_row || is_followed_row_below || row < self.top_row;
            }
            Some(row) if !self.has_stopped_following => {
                self.top_row = self.top_row.max(row + 1.0 - rows_per_page).min(row)
            }
            _ => {}
        }
        self.top_row = self.top_row.clamp(0.0, max_top_row);
        if max_top_row > 0.0 {
            let thumb_length = thumb_height(scroll_bar, rows_per_page / row_count as f64);
            let y =
                scroll_bar.top() + (scroll_bar.height() - thumb_length) * (self.top_row / max_top_row) as f32;
            ui.painter().rect_filled(
                Rect::from_min_size(pos2(scroll_bar.right() - 7.0, y), vec2(6.0, thumb_length)),
                3,
                palette(ui).border.color32(),
            );
        }
        make_focusable(ui, &response);
        ListView { response, area: rows_area, top_row: self.top_row, row_count, row_height }
    }

    fn scroll(&mut self, ui: &Ui, response: &Response, area: Rect, row_height: f32) {
        let wheel_delta = if ui.rect_contains_pointer(area) {
            ui.input_mut(|input| std::mem::take(&mut input.smooth_scroll_delta.y))
        } else {
            0.0
        };
        let (seconds, velocity) =
            ui.input(|input| (f64::from(input.stable_dt.min(0.1)), input.pointer.velocity().y));
        self.fling_speed = match self.fling_speed * FLING_DECAY.powf(seconds) {
            _ if response.drag_stopped() => f64::from(-velocity / row_height),
            slowed_speed if slowed_speed.abs() > 1.0 && !response.is_pointer_button_down_on() => slowed_speed,
            _ => 0.0,
        };
        self.top_row +=
            self.fling_speed * seconds - f64::from((wheel_delta + response.drag_delta().y) / row_height);
        if self.fling_speed != 0.0 {
            ui.request_repaint();
        }
    }

    fn drag_scroll_bar(&mut self, ui: &Ui, scroll_bar: Rect, visible_fraction: f64, max_top_row: f64) {
        if let Some(pointer) = ui
            .interact(scroll_bar.expand2(vec2(4.0, 0.0)), ui.id().with("bar"), Sense::DRAG)
            .interact_pointer_pos()
        {
            let thumb_length = thumb_height(scroll_bar, visible_fraction);
            self.top_row = max_top_row
                * f64::from(
                    (pointer.y - scroll_bar.top() - thumb_length / 2.0)
                        / (scroll_bar.height() - thumb_length).max(1.0),
                );
        }
    }
}

fn thumb_height(scroll_bar: Rect, visible_fraction: f64) -> f32 {
    (scroll_bar.height() * visible_fraction as f32).max(MIN_THUMB_HEIGHT).min(scroll_bar.height())
}

impl ListView {
    /// The rows on screen, with their rectangles.
    pub(crate) fn rows(&self) -> impl Iterator<Item = (u64, Rect)> + '_ {
        let row_with_rect = |row: u64| {
            let y = self.area.top() + (row as f64 - self.top_row) as f32 * self.row_height;
            (
                row,
                Rect::from_min_size(
                    pos2(self.area.left(), y.round()),
                    vec2(self.area.width(), self.row_height),
                ),
            )
        };
        (self.top_row as u64..self.row_count)
            .map(row_with_rect)
            .take_while(|(_, rect)| rect.top() < self.area.bottom())
    }

    /// The position of the pointer, or of a finger's tap.
    pub(crate) fn pointer(&self) -> Option<Pos2> {
        self.response.hover_pos().or(self.response.interact_pointer_pos())
    }
}
