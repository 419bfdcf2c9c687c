//! Shares out the window. The board gets all the room that the rest can spare.

use bevy_egui::egui::{Rect, vec2};

use crate::{
    app::{command::Mode, model::Model},
    options::Panels,
};

/// The room above a board for its coordinates.
pub(crate) const LABELS_HEIGHT: f32 = 28.0;

#[derive(Clone, Copy)]
pub(crate) struct Layout {
    pub top: Rect,
    pub bottom: Rect,
    /// The boards with their coordinates and sentences.
    pub boards: Rect,
    pub side: Rect,
    /// The room for a sentence under its board. There is none on a phone held sideways, where it goes to the side.
    pub sentence_height: f32,
    pub sentence_size: f32,
    /// The room above a board of a race, for its strategy.
    pub heading_height: f32,
    /// The room on both sides of a board: for coordinates on the left, and counts of free squares on the right.
    pub labels_width: f32,
    /// Whether the bars are cut down to what a phone can hold.
    pub is_compact: bool,
    pub has_large_targets: bool,
    /// Whether the window is large enough to draw anything in.
    pub has_room: bool,
}

impl Layout {
    pub(crate) fn new(window: Rect, model: &Model) -> Self {
        let (is_presenting, size) = (model.view.is_presenting, window.size());
        let is_compact = size.x < 860.0 || size.y < 500.0;
        let is_upright = size.x < size.y * 1.1;
        let has_large_targets = model.host.is_touch || is_compact && !is_presenting;
        let top_height = if is_presenting { 0.0 } else { 52.0 };
        let bottom_height = match model.mode() {
            _ if !is_presenting && !model.activity().shows_search() => 0.0,
            _ if is_presenting || is_compact => {
                if size.x < 560.0 {
                    96.0
                } else {
                    52.0
                }
            }
            _ => 92.0,
        };
        let (top, rest) = window.split_top_bottom_at_y(window.top() + top_height);
        let (body, bottom) = rest.split_top_bottom_at_y(window.bottom() - bottom_height);
        let margin = if is_compact { 6.0 } else { 10.0 };
        let body = body.shrink(margin);

        let is_sideways = !is_upright && size.y < 420.0;
        let (sentence_size, sentence_lines) = match (is_presenting, is_compact, model.playback.is_race()) {
            _ if is_sideways => (14.0, 0.0),
            (_, true, true) => (13.0, if is_upright { 0.0 } else { 3.0 }),
            (_, false, true) => (15.0, 3.0),
            (true, ..) => (18.0, 3.0),
            (_, true, _) => (14.0, 3.0),
            _ => (17.0, 2.0),
        };
        let sentence_height: f32 =
            if sentence_lines == 0.0 { 0.0 } else { sentence_size * 1.25 * sentence_lines + 14.0 };
        let heading_height = if model.playback.is_race() { 46.0 } else { 0.0 };
        let labels_width = if is_compact { 44.0 } else { 60.0 };
        let count = model.boards.len() as f32;
        let around = vec2(labels_width, LABELS_HEIGHT + sentence_height.max(12.0) + heading_height);

        let has_card = model.view.is_welcoming || model.mode() != Mode::Watch;
        let has_panels = model.view.panels != Panels::NONE;
        let (boards, side) = if is_presenting && !has_card && !has_panels && !is_sideways {
            (body, Rect::NOTHING)
        } else if is_upright {
            let least_side = match model.view.panels {
                _ if model.view.is_welcoming => 150.0,
                Panels::NONE if model.mode() == Mode::Tour => 170.0,
                _ if has_card => 200.0,
                Panels::NONE => 48.0,
                panels if panels == Panels::default() => 150.0,
                _ => 220.0,
            };
            let wanted = body.width() / count - around.x + around.y;
            body.split_top_bottom_at_y(
                body.top() + wanted.min(body.height() - least_side).max(body.height() * 0.4),
            )
        } else {
            let least_side =
                (body.width() * if model.playback.is_race() { 0.3 } else { 0.4 }).clamp(250.0, 520.0);
            let width = ((body.height() + 2.0 * margin - around.y + around.x) * count)
                .min(body.width() - least_side)
                .max(body.width() * 0.35);
            let (boards, side) = body.split_left_right_at_x(body.left() + width);
            (boards.expand2(vec2(0.0, margin)), side.with_min_x(side.left() + 4.0))
        };
        let has_room = size.x >= 240.0 && size.y >= 240.0;
        Self {
            top,
            bottom,
            boards,
            side,
            sentence_height,
            sentence_size,
            heading_height,
            labels_width,
            is_compact,
            has_large_targets,
            has_room,
        }
    }
}
