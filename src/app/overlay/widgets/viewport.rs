//! The part of a search that is in view after zooming. The map and the timeline each have a `Viewport`.
//!
//! Positions and lengths are measured in steps, or in a race in squares tested.

use bevy_egui::egui::{Response, Ui};

use super::{Button, Icon};
use crate::{app::playback::Playback, options::ZoomRange, text::message};

/// The shortest range, in steps or squares tested.
const MIN_RANGE_LENGTH: f64 = 16.0;
/// The view jumps to keep up with a fast search no more often than this, so that nothing flashes.
const SECONDS_BETWEEN_JUMPS: f64 = 0.7;

#[derive(Default)]
pub(crate) struct Viewport {
    /// The range in the `View` resource, which links carry.
    stored_range: Option<ZoomRange>,
    /// Whether `stored_range` came from a link whose step has not been reached. Until then the viewport does not
    /// follow the search.
    awaits_linked_step: bool,
    /// Whether the user is dragging the timeline, which must not move meanwhile.
    pub is_being_dragged: bool,
    search_length: f64,
    /// The range to zoom to. `None` is the whole search, however long it grows.
    target_range: Option<[f64; 2]>,
    /// The range on screen, which is animated towards `target_range`.
    visible_range: Option<[f64; 2]>,
    /// Where the search was when the view last followed it.
    followed_position: u64,
    last_jump_time: f64,
}

/// The widget that the zoom buttons act on. Their labels name it.
#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum ZoomTarget {
    Map,
    RaceMaps,
    Timeline,
}

impl Viewport {
    /// Adopts the `View` resource's range, if something else has set it.
    pub(crate) fn sync_from(&mut self, range: Option<ZoomRange>) {
        if range != self.stored_range {
            *self = Self { stored_range: range, awaits_linked_step: range.is_some(), ..Self::default() };
        }
    }

    /// The range to store in the `View` resource, if it has changed.
    pub(crate) fn take_range_change(&mut self) -> Option<Option<ZoomRange>> {
        let range = self
            .target_range
            .map(|[from, to]| ZoomRange { from: from.round() as u64, to: to.round() as u64 });
        let range = range.filter(|range| range.from < range.to);
        (!self.awaits_linked_step && std::mem::replace(&mut self.stored_range, range) != range)
            .then_some(range)
    }

    /// Advances the animation by a frame, and returns the first and last position in view.
    pub(crate) fn update(&mut self, ui: &Ui, playback: &Playback, search_length: u64) -> [f64; 2] {
        self.search_length = search_length as f64;
        if let Some(ZoomRange { from, to }) = self.stored_range.filter(|_| self.awaits_linked_step) {
            self.set_range(from as f64, to as f64);
            self.visible_range = self.target_range;
            self.awaits_linked_step = playback.is_jumping();
            self.followed_position = playback.position_on_scale();
        }
        self.follow_search(ui, playback);
        let target_range = self.target_or_whole_range();
        let visible_range = self.visible_range.unwrap_or([0.0, self.search_length]);
        let is_near_target = (0..2).all(|end| {
            (target_range[end] - visible_range[end]).abs() < 0.004 * (target_range[1] - target_range[0])
        });
        if is_near_target || ui.style().animation_time == 0.0 {
            self.visible_range = self.target_range;
        } else {
            let progress =
                1.0 - (-20.0 * f64::from(ui.input(|input| input.stable_dt.clamp(0.004, 0.2)))).exp();
            self.visible_range = Some(
                [0, 1].map(|end| visible_range[end] + (target_range[end] - visible_range[end]) * progress),
            );
            ui.request_repaint();
        }
        self.visible_range.unwrap_or([0.0, self.search_length])
    }

    fn follow_search(&mut self, ui: &Ui, playback: &Playback) {
        let time = ui.input(|input| input.time);
        let is_too_soon = playback.is_playing() && time - self.last_jump_time <= SECONDS_BETWEEN_JUMPS;
        if is_too_soon || self.followed_position == playback.position_on_scale() {
            return;
        }
        self.followed_position = playback.position_on_scale();
        let position = self.followed_position as f64;
        let [from, to] = self.target_or_whole_range();
        if !self.is_being_dragged && !(from..=to).contains(&position) {
            let start = position - (to - from) * if playback.is_playing() { 0.1 } else { 0.5 };
            self.set_range(start, start + to - from);
            self.visible_range = self.target_range;
            self.last_jump_time = time;
        }
    }

    pub(crate) fn is_zoomed(&self) -> bool {
        self.target_range.is_some()
    }

    pub(crate) fn set_range(&mut self, from: f64, to: f64) {
        let range_length = (to - from).max(MIN_RANGE_LENGTH);
        let from = from.min(self.search_length - range_length).max(0.0);
        self.target_range = (range_length < self.search_length).then_some([from, from + range_length]);
    }

    /// Zooms by `factor`. The point at `anchor_fraction` of the view stays in place.
    pub(crate) fn zoom(&mut self, factor: f64, anchor_fraction: f64) {
        let [from, to] = self.target_or_whole_range();
        let range_length = ((to - from) / factor).max(MIN_RANGE_LENGTH);
        let start = from + anchor_fraction * (to - from - range_length);
        self.set_range(start, start + range_length);
    }

    /// Zooms about the current step if that is in view, and else about the middle.
    pub(crate) fn zoom_about_current_step(&mut self, factor: f64) {
        let [from, to] = self.target_or_whole_range();
        let fraction = (self.followed_position as f64 - from) / (to - from);
        self.zoom(factor, if (0.0..=1.0).contains(&fraction) { fraction } else { 0.5 });
    }

    /// Moves the view by this fraction of its length. It is not animated, since it follows a drag.
    pub(crate) fn pan(&mut self, fraction: f64) {
        let [from, to] = self.target_or_whole_range();
        self.set_range(from + fraction * (to - from), to + fraction * (to - from));
        self.visible_range = self.target_range;
    }

    /// Applies the mouse wheel and any pinch, about the point at `anchor_fraction` of the view.
    pub(crate) fn handle_gestures(&mut self, ui: &Ui, response: &Response, anchor_fraction: f64) {
        let (pinch, wheel) =
            ui.input_mut(|input| (input.zoom_delta(), std::mem::take(&mut input.smooth_scroll_delta)));
        let factor = f64::from(pinch).powi(2) * f64::from(wheel.y / 110.0).exp();
        if factor != 1.0 {
            self.zoom(factor, anchor_fraction);
        }
        if wheel.x != 0.0 {
            self.pan(f64::from(-wheel.x / response.rect.width()));
        }
    }

    /// Shows the zoom buttons. Zoom In comes first, so that it keeps its place when the others appear.
    pub(crate) fn show_zoom_buttons(&mut self, ui: &mut Ui, target: ZoomTarget) {
        let target: &str = target.into();
        let button = |label, icon| Button::new(label).tooltip(message!("zoom-help")).icon_only(icon).flat();
        let [from, to] = self.target_or_whole_range();
        let zoom_in = button(message!("zoom-in", target), Icon::ZoomIn);
        if zoom_in.enabled(to - from > MIN_RANGE_LENGTH + 0.5).show(ui).clicked() {
            self.zoom_about_current_step(4.0);
        }
        if self.is_zoomed() && button(message!("zoom-out", target), Icon::ZoomOut).show(ui).clicked() {
            self.zoom_about_current_step(0.25);
        }
        if self.is_zoomed() && button(message!("zoom-reset", target), Icon::ZoomToFit).show(ui).clicked() {
            self.target_range = None;
        }
    }

    fn target_or_whole_range(&self) -> [f64; 2] {
        self.target_range.unwrap_or([0.0, self.search_length])
    }
}
