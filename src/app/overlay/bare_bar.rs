//! A bare figure's one row of controls: step back, play, step forward, and a slider under the step's number.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::{
    UiContext,
    playback_bar::play_buttons,
    theme::{ColorExt, palette, regular_font},
    timeline,
    widgets::{child_ui, left_to_right, text_of, text_width},
};
use crate::{text::Message, timeline::TimeUnit};

const READOUT_FONT_SIZE: f32 = 13.0;
/// How far the readout is indented, so that it starts where the slider's rail does.
const READOUT_INDENT: f32 = 10.0;

pub(crate) fn show(ui: &mut Ui, cx: &mut UiContext, memory: &mut timeline::TimelineBarState) {
    let bar = cx.layout.playback_bar;
    ui.painter().rect_filled(bar, 0, palette(ui).panel.color32());
    let row = bar.shrink2(vec2(4.0, 0.0));
    let buttons_ui = &mut child_ui(ui, "playback", row, left_to_right());
    buttons_ui.spacing_mut().item_spacing.x = 2.0;
    let has_jump_buttons = false;
    play_buttons(buttons_ui, cx, has_jump_buttons);

    let slider_area = row.with_min_x(buttons_ui.min_rect().right() + 2.0);
    let rail_y = slider_area.top() + 29.0;
    let playback = cx.model.playback;
    match playback.settings.stretch {
        // A stretch is in the main search's steps, even in a race.
        Some(stretch) => {
            timeline::show_stretch(ui, cx, stretch, slider_area, rail_y);
            paint_readout(ui, slider_area, TimeUnit::Steps, playback.main_timeline().step());
        }
        None => {
            timeline::show(ui, cx, memory, slider_area, rail_y);
            paint_readout(ui, slider_area, playback.time_unit(), playback.position_on_scale());
        }
    }
}

/// Paints the position above the slider, as a number alone if there is no room for its unit.
fn paint_readout(ui: &Ui, area: Rect, unit: TimeUnit, position: u64) {
    let font = regular_font(READOUT_FONT_SIZE);
    let mut text = text_of(ui, &timeline::position_message(unit, position));
    if text_width(ui, &text, font.clone()) > area.width() - READOUT_INDENT {
        text = text_of(ui, &Message::verbatim(position));
    }
    let left_centre = area.left_top() + vec2(READOUT_INDENT, 11.0);
    ui.painter().text(left_centre, Align2::LEFT_CENTER, text, font, palette(ui).text.color32());
}
