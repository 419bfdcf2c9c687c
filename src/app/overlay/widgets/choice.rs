use bevy_egui::egui::{Ui, Vec2};

use super::Button;
use crate::text::Message;

/// A row of buttons of which one is selected. Returns the value of the one that was pressed.
pub(crate) fn choice_buttons<T: PartialEq>(
    ui: &mut Ui,
    current: T,
    options: impl IntoIterator<Item = (T, Message)>,
) -> Option<T> {
    let mut pressed_value = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(4.0);
        for (value, label) in options {
            if Button::new(label).selected(value == current).show(ui).clicked() {
                pressed_value = Some(value);
            }
        }
    });
    pressed_value
}
