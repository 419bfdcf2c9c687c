//! The timeline of a bare figure whose link names a stretch: a plain slider over just those steps.

use bevy_egui::egui::{Rect, Ui};

use crate::{
    app::{
        command::PlayCommand,
        overlay::{UiContext, widgets::Slider},
    },
    options::Stretch,
    search::Goal,
    text::message,
    timeline::Direction,
};

/// Shows the slider in `area`, with its rail at `rail_y`.
pub(crate) fn show(ui: &Ui, cx: &mut UiContext, stretch: Stretch, area: Rect, rail_y: f32) {
    let playback = cx.model.playback;
    let timeline = playback.main_timeline();
    // A link may name a last step that is past the end of the search.
    let last_step = timeline.total_figures().map_or(stretch.last, |total| total.steps.min(stretch.last));
    let length = last_step.saturating_sub(stretch.first).max(1) as f64;

    let slider = Slider::new(ui, message!("timeline-name"), area, rail_y);
    let step_at = |fraction: f64| stretch.first.saturating_add((fraction * length).round() as u64);
    if let Some(step) = slider.drag_fraction.map(step_at).filter(|&step| step != timeline.target_step()) {
        cx.send(PlayCommand::SeekByDrag(Goal::Step(step)));
    }
    let direction = if slider.net_arrow_presses > 0 { Direction::Forward } else { Direction::Back };
    for _ in 0..slider.net_arrow_presses.unsigned_abs() {
        cx.send(PlayCommand::Step(direction));
    }

    let position = timeline.step();
    let current_fraction = (position.saturating_sub(stretch.first) as f64 / length).min(1.0);
    // A screen reader speaks every new value, so the value stays constant during play.
    if playback.is_playing() {
        slider.set_accessible_value(0.0, &message!("timeline-playing"));
    } else {
        slider.set_accessible_value(current_fraction, &message!("position-in-steps", position));
    }
    slider.paint(ui, slider.drag_fraction.unwrap_or(current_fraction), 0.0);
}
