//! The slider for the speed of play, on a logarithmic scale, and the Auto button beside it.

use bevy_egui::egui::{Align2, Rect, Ui, pos2};

use super::{
    UiContext,
    theme::{ColorExt, palette, regular_font},
    widgets::{Button, Slider, child_ui, label, right_to_left, text_of},
};
use crate::{
    app::{
        command::{Action, PlayCommand},
        playback::PlaySettings,
    },
    options::Speed,
    text::{Argument, Message, message},
};

/// The fraction of the slider, at its right end, that means [`Speed::Max`].
const MAX_SPEED_ZONE_FRACTION: f64 = 0.05;

pub(super) fn show(ui: &mut Ui, cx: &mut UiContext, area: Rect) {
    let (slider_area, auto_area) = area.split_left_right_at_x(area.right() - 60.0);
    let title = message!("speed");
    let slider = Slider::new(ui, title.clone(), slider_area, area.center().y + 11.0);
    if let Some(fraction) = slider.drag_fraction {
        cx.send(PlayCommand::SetSpeed(speed_at(fraction)));
    } else if slider.net_arrow_presses != 0 {
        cx.send(if slider.net_arrow_presses > 0 { PlayCommand::Faster } else { PlayCommand::Slower });
    }

    let rate = cx.model.playback.steps_per_second();
    let fraction = (rate / PlaySettings::MIN_RATE).ln() / log_rate_range();
    let indexed_fraction = 0.0; // Only the timeline's slider has an indexed part.
    slider.paint(ui, fraction, indexed_fraction);
    let (visible_text, spoken_text) = match rate {
        f64::INFINITY => (message!("speed-max"), message!("speed-max")),
        _ => (
            message!("speed-rate", rate = rounded_rate(rate)),
            message!("speed-rate-spoken", rate = rounded_rate(rate)),
        ),
    };
    slider.set_accessible_value(fraction, &spoken_text);
    let label_y = area.center().y - 9.0;
    let palette = palette(ui);
    ui.painter().text(
        pos2(slider.rail.left(), label_y),
        Align2::LEFT_CENTER,
        text_of(ui, &title),
        regular_font(13.0),
        palette.muted.color32(),
    );
    ui.painter().text(
        pos2(slider.rail.right(), label_y),
        Align2::RIGHT_CENTER,
        text_of(ui, &visible_text),
        regular_font(13.0),
        palette.text.color32(),
    );
    slider.response.on_hover_ui(|ui| label(ui, message!("speed-help")));

    let auto_button = Button::for_action(Action::AutoSpeed)
        .label(message!("speed-auto"))
        .selected(cx.model.settings.speed == Speed::Auto);
    auto_button.width(56.0).show_with_action(&mut child_ui(ui, "auto", auto_area, right_to_left()), cx);
}

/// The logarithm of the ratio between the rates at the slider's two ends.
fn log_rate_range() -> f64 {
    (PlaySettings::MAX_FIXED_RATE / PlaySettings::MIN_RATE).ln() / (1.0 - MAX_SPEED_ZONE_FRACTION)
}

/// The speed at this fraction of the slider, rounded to two significant figures.
fn speed_at(fraction: f64) -> Speed {
    let rate = PlaySettings::MIN_RATE * (fraction * log_rate_range()).exp();
    if rate > PlaySettings::MAX_FIXED_RATE {
        Speed::Max
    } else {
        Speed::StepsPerSecond(format!("{rate:.1e}").parse().unwrap_or(rate))
    }
}

/// The steps per second as a message argument, with at most two significant figures.
fn rounded_rate(rate: f64) -> Argument {
    if rate >= 10.0 {
        return Message::roughly(rate).into();
    }
    let rate = (rate * 10.0).round() / 10.0;
    Argument::Decimal(rate, u8::from(rate.fract() != 0.0))
}
