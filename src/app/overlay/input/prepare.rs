//! Configures how egui takes input.

use bevy_egui::egui::Ui;

use super::{double_click, keys, presses, presses::CLICK_RADIUS};
use crate::app::view::Host;

/// Sets egui up for this frame's input.
pub(crate) fn configure_egui_input(ui: &Ui, host: &Host) {
    let is_first_frame = ui.plugin_opt::<presses::PressRewriter>().is_none();
    if is_first_frame {
        ui.add_plugin(presses::PressRewriter::default());
        ui.add_plugin(double_click::DoubleClickGuard::default());
        ui.options_mut(|options| {
            options.zoom_with_keyboard = false;
            options.quit_shortcuts = Vec::new();
            // A press that does not move is a click, however long it is held and however slow the frame is.
            options.input_options.max_click_duration = f64::INFINITY;
            options.input_options.max_click_dist = CLICK_RADIUS;
        });
    }
    keys::set_keyboard(ui, host.keyboard());
}
