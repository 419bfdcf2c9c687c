//! Shows the timeline: a slider over the whole search, drawn as a flame chart of the calls if there is room.

mod calls;
mod slider;
mod stretch;

use bevy_egui::egui::{Rangef, Rect, Ui, pos2};
pub(crate) use stretch::show as show_stretch;

use super::{
    UiContext,
    theme::{ColorExt, palette},
    widgets::{Icon, Slider, Viewport, accessible_label, caption, instant_tooltip, label, make_focusable},
};
use crate::{
    app::{command::PlayCommand, model::Model},
    search::Goal,
    text::{Argument, Message, message},
    timeline::{Direction, SearchLength, TimeUnit},
};

/// With less height than this, the timeline is a thin slider without the flame chart of calls.
const MIN_HEIGHT_FOR_CALLS: f32 = 56.0;

#[derive(Default)]
pub(crate) struct TimelineBarState {
    pub viewport: Viewport,
    drag: Option<Drag>,
}

#[derive(Clone, Copy, PartialEq)]
struct Drag {
    /// The timeline's length when the drag began. It is kept, so that the scale does not change under the pointer.
    length: u64,
    /// The position that the drag last asked playback to seek to.
    requested_position: u64,
}

pub(crate) fn shows_flame_chart(model: &Model, area: Rect) -> bool {
    area.height() >= MIN_HEIGHT_FOR_CALLS && model.boards.iter().all(|board| board.moment.info.has_tree)
}

/// Shows the timeline in `area`. If it is only a slider, the slider's track is at `rail_y`.
pub(crate) fn show(ui: &mut Ui, cx: &mut UiContext, memory: &mut TimelineBarState, area: Rect, rail_y: f32) {
    let model = cx.model;
    let slider = Slider::new(ui, message!("timeline-name"), area, rail_y);
    let extent = model.playback.extent();
    let measure = model.playback.time_unit();
    let are_calls_shown = shows_flame_chart(model, area);
    let length = memory.drag.map_or(extent.slider_length(), |drag| drag.length);
    memory.viewport.is_being_dragged = slider.drag_fraction.is_some() || memory.drag.is_some();
    let [view_start, view_end] = if are_calls_shown {
        memory.viewport.update(ui, model.playback, length)
    } else {
        [0.0, length as f64]
    };
    let position_at = |fraction: f64| {
        (view_start + fraction * (view_end - view_start)).round().max(view_start.ceil()).min(view_end.floor())
            as u64
    };

    let drag = slider.drag_fraction.map(|fraction| Drag {
        length,
        requested_position: position_at(fraction).min(extent.slider_length()),
    });
    if let Some(Drag { requested_position, .. }) = drag.filter(|_| drag != memory.drag) {
        let is_at_the_end = requested_position >= length && !matches!(extent, SearchLength::OpenEnded { .. });
        cx.send(PlayCommand::SeekByDrag(if is_at_the_end {
            Goal::End
        } else {
            measure.goal_at(requested_position)
        }));
    }
    memory.drag = drag;
    for _ in 0..slider.net_arrow_presses.unsigned_abs() {
        cx.send(PlayCommand::Step(if slider.net_arrow_presses > 0 {
            Direction::Forward
        } else {
            Direction::Back
        }));
    }
    set_accessible_position(model, &slider, length);

    let pointer = slider.response.hover_pos();
    let mut hovered_call_description = None;
    if are_calls_shown {
        cx.claim_zooming(ui, area);
        if let Some(pointer) = pointer {
            memory.viewport.handle_gestures(ui, &slider.response, slider.fraction_at(pointer.x));
        }
        let calls_area = Rect::from_x_y_ranges(slider.rail.x_range(), area.top() + 7.0..=area.bottom() - 2.0);
        hovered_call_description =
            calls::paint(ui, model, calls_area, [view_start, view_end], memory.viewport.is_zoomed(), pointer);
        make_focusable(ui, &slider.response);
    } else {
        slider::paint(ui, model, &slider, length);
    }
    let wrong_step = model.main_board().timeline.first_wrong_step().filter(|_| measure == TimeUnit::Steps);
    if let Some(step) = wrong_step
        .map(|step| step as f64)
        .filter(|step| (view_start..=view_end).contains(step) && view_start < view_end)
    {
        let y_range = if are_calls_shown { area.y_range() } else { Rangef::new(rail_y - 7.0, rail_y + 10.0) };
        paint_wrong_step_marker(ui, slider.x_at((step - view_start) / (view_end - view_start)), y_range);
    }
    if let Some(pointer) = pointer {
        instant_tooltip(ui, Rect::from_pos(pos2(pointer.x, area.top())), |ui| {
            label(ui, position_message(measure, position_at(slider.fraction_at(pointer.x))));
            if let Some(description) = hovered_call_description {
                caption(ui, description);
            }
        });
    }
}

/// Tells a screen reader the position. A screen reader speaks every new value of the focused control, so the value
/// stays constant while the search moves.
fn set_accessible_position(model: &Model, slider: &Slider, length: u64) {
    let playback = model.playback;
    if playback.is_playing() {
        slider.set_accessible_value(0.0, &message!("timeline-playing"));
    } else if playback.is_busy() {
        slider
            .set_accessible_value(0.0, &position_message(playback.time_unit(), playback.position_on_scale()));
    } else {
        slider.set_accessible_value(
            playback.position_on_scale() as f64 / length as f64,
            &position_and_length_message(model),
        );
    }
}

/// Marks the first wrong step with a red vertical line that has a cross at its top.
fn paint_wrong_step_marker(ui: &Ui, x: f32, y_range: Rangef) {
    let palette = palette(ui);
    let cross_centre = pos2(x, y_range.min + 7.0);
    ui.painter().vline(x, cross_centre.y..=y_range.max, palette.danger.stroke(2.0));
    ui.painter().circle_filled(cross_centre, 7.0, palette.danger.color32());
    Icon::Close.paint(ui.painter(), cross_centre, 9.0, palette.panel);
    accessible_label(ui, "wrong-step", Rect::from_pos(cross_centre), || message!("timeline-wrong-step"));
}

pub(crate) fn position_message(measure: TimeUnit, position: u64) -> Message {
    match measure {
        TimeUnit::Steps => message!("position-in-steps", position),
        TimeUnit::SquaresTested => message!("position-in-tests", position),
    }
}

/// A message with the search's position and its total length.
pub(crate) fn position_and_length_message(model: &Model) -> Message {
    let position = position_message(model.playback.time_unit(), model.playback.position_on_scale());
    match model.playback.extent() {
        SearchLength::Exact(total) => message!("readout-exact", position, total),
        SearchLength::Estimated { total, known_length } => {
            let percent = Argument::Decimal((100.0 * known_length as f64 / total).min(99.0), 0);
            message!("readout-counting", position, percent, total = Message::roughly(total))
        }
        SearchLength::OpenEnded { total: Some(total), .. } => {
            message!("readout-estimated", position, total = Message::roughly(total))
        }
        SearchLength::OpenEnded { total: None, .. } => position,
    }
}
