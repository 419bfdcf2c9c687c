//! Corrects values that Bevy or bevy_egui passes on a frame late. A game never notices the delay, but this app is
//! idle between frames.

use bevy::{
    asset::AssetEventSystems,
    platform::time::Instant,
    prelude::*,
    time::{TimeSystems, TimeUpdateStrategy},
};
use bevy_egui::{EguiContext, EguiInput, EguiPostUpdateSet, egui, egui::ViewportId};

use super::AmendInputSystems;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, set_frame_time_to_now.before(TimeSystems))
        .add_systems(PreUpdate, pass_window_size_to_egui.in_set(AmendInputSystems))
        // Otherwise the renderer gets new glyphs one frame after the frame that draws them. This can be removed when
        // bevy_egui orders these two sets itself.
        .configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
}

/// Sets the frame's time to the present instant.
///
/// Bevy 0.19 takes a frame's time from the end of the previous frame, so idle time would count as part of whatever woke
/// the app, such as the length of a press. This can be removed when Bevy takes the time at the frame's start.
fn set_frame_time_to_now(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
}

/// Gives egui the window's current size and scale factor.
///
/// bevy_egui 0.42 takes the screen's size from the camera, which learns of a resize only at the end of the frame. This
/// can be removed when bevy_egui asks the window.
fn pass_window_size_to_egui(window: Single<&Window>, egui_state: Single<(&mut EguiInput, &mut EguiContext)>) {
    let (mut input, mut context) = egui_state.into_inner();
    let size = (window.size() / context.get_mut().zoom_factor()).max(Vec2::ONE);
    input.screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(size.x, size.y)));
    input.viewports.entry(ViewportId::ROOT).or_default().native_pixels_per_point =
        Some(window.scale_factor());
}
