//! The hand's side of the overlay: keys, presses, and what a page may keep for itself.

mod claims;
mod double_click;
mod keys;
mod presses;

use bevy_egui::egui::Ui;
pub use claims::{Claims, FieldChange, FieldEvent, FieldEvents, PageField, shares_of};
pub use double_click::repeatable;
pub use keys::{key_label, read as read_keys};

use crate::app::view::Host;

/// How far a press may stray and still be a click, in points. A finger rolls as it lifts.
const CLICK_REACH: f32 = 12.0;

/// Sets egui up for this frame's input.
pub fn prepare(ui: &Ui, host: &Host) {
    if ui.plugin_opt::<presses::Presses>().is_none() {
        ui.add_plugin(presses::Presses::default());
        ui.add_plugin(double_click::DoubleClick::default());
        ui.options_mut(|options| {
            (options.zoom_with_keyboard, options.quit_shortcuts) = (false, Vec::new());
            // However slow the hand or the frame, a press that stays on its spot is a click.
            options.input_options.max_click_duration = f64::INFINITY;
            options.input_options.max_click_dist = CLICK_REACH;
        });
    }
    keys::remember(ui, host.keyboard());
}
