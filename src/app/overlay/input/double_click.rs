//! Drops the second click of a double click if the first click has put another control under the pointer. The
//! second click counts only on the control that took the first.

use bevy_egui::egui::{AsId, Context, Event, Id, Plugin, PointerButton, Pos2, RawInput, Response, Ui};

use super::presses::{CLICK_RADIUS, release_without_click};

/// The longest pause within a double click, in seconds.
const MAX_PAUSE_SECONDS: f64 = 0.45;
/// The number of frames until a click's effect is on screen. The pause is timed from then, so that slow frames do
/// not lengthen it.
const FRAMES_TO_SHOW_EFFECT: u8 = 2;

#[derive(Default)]
pub(crate) struct DoubleClickGuard {
    last_click: Option<Click>,
    is_second_press: bool,
}

struct Click {
    time: f64,
    frames_elapsed: u8,
    position: Pos2,
    /// Identifies what the clicked control does, if it accepts double clicks.
    purpose: Option<Id>,
    is_control_still_there: bool,
}

/// Lets this control take both clicks of a double click, so long as it keeps its position and its `purpose`.
pub(crate) fn accept_double_click(ui: &Ui, response: &Response, purpose: impl AsId) {
    let purpose = Id::new(purpose);
    let is_clicked = response.clicked_by(PointerButton::Primary);
    let is_control_at = |position| {
        response.rect.contains(position)
            && ui.layer_id_at(position).is_none_or(|layer| layer == response.layer_id)
    };
    ui.with_plugin(|guard: &mut DoubleClickGuard| {
        let Some(click) = &mut guard.last_click else { return };
        click.purpose = if is_clicked { Some(purpose) } else { click.purpose };
        click.is_control_still_there |=
            click.purpose == Some(purpose) && (is_clicked || is_control_at(click.position));
    });
}

/// Whether the latest press came straight after a click in the same place.
pub(crate) fn is_second_click(ui: &Ui) -> bool {
    ui.with_plugin(|guard: &mut DoubleClickGuard| guard.is_second_press).unwrap_or(false)
}

impl Plugin for DoubleClickGuard {
    /// Not translated: only egui's debugger shows this name.
    fn debug_name(&self) -> &'static str {
        "DoubleClick"
    }

    fn input_hook(&mut self, context: &Context, input: &mut RawInput) {
        let Some(click) = &self.last_click else { return };
        let current_time = input.time.unwrap_or_else(|| context.time() + f64::from(input.predicted_dt));
        for event in std::mem::take(&mut input.events) {
            if let Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. } = event {
                if pressed {
                    self.is_second_press = (click.frames_elapsed < FRAMES_TO_SHOW_EFFECT
                        || current_time - click.time < MAX_PAUSE_SECONDS)
                        && click.position.distance(pos) < 1.5 * CLICK_RADIUS;
                }
                // The screen may change between this press and its release, so both are checked.
                if self.is_second_press && !click.is_control_still_there {
                    input.events.extend(release_without_click(pos).into_iter().filter(|_| !pressed));
                    continue;
                }
            }
            input.events.push(event);
        }
    }

    fn on_begin_pass(&mut self, ui: &mut Ui) {
        let time = ui.input(|input| input.time);
        let click_position =
            ui.input(|input| input.pointer.interact_pos().filter(|_| input.pointer.primary_clicked()));
        self.last_click = click_position
            .map(|position| Click {
                time,
                frames_elapsed: 0,
                position,
                purpose: None,
                is_control_still_there: false,
            })
            .or(self.last_click.take());
        let Some(click) = &mut self.last_click else { return };
        click.is_control_still_there = false;
        if click.frames_elapsed < FRAMES_TO_SHOW_EFFECT {
            click.time = time;
            click.frames_elapsed += u8::from(click_position.is_none());
            ui.request_repaint();
        }
    }
}
