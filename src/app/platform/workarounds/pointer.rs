//! What bevy_egui 0.42 gets wrong about the mouse.

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiInput, EguiInputSet,
    egui::{Event, MouseWheelUnit, pos2},
    input::EguiContextPointerPosition,
};

use super::AmendInputSystems;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, rescale_pointer_after_zoom.in_set(EguiInputSet::InitReading)).add_systems(
        PreUpdate,
        (convert_scrolling_to_points, report_mouse_leaving).in_set(AmendInputSystems),
    );
}

/// bevy_egui treats a trackpad's physical pixels as points, which doubles scrolling on a high-DPI screen. This
/// can be removed when bevy_egui converts them.
fn convert_scrolling_to_points(egui_components: Single<(&mut EguiInput, &mut EguiContext)>) {
    let (mut input, mut context) = egui_components.into_inner();
    for event in &mut input.events {
        if let Event::MouseWheel { unit: MouseWheelUnit::Point, delta, .. } = event {
            *delta /= context.get_mut().pixels_per_point();
        }
    }
}

/// bevy_egui never says that the mouse has left the window, so a highlight or a tooltip would stay. This can be removed
/// when it sends `Event::PointerGone`.
fn report_mouse_leaving(
    mut leave_events: MessageReader<CursorLeft>,
    window: Single<&Window>,
    buttons: Res<ButtonInput<MouseButton>>,
    mut input: Single<&mut EguiInput>,
) {
    let is_dragging = buttons.get_pressed().next().is_some();
    if leave_events.read().count() > 0 && window.cursor_position().is_none() && !is_dragging {
        input.events.push(Event::PointerGone);
    }
}

/// bevy_egui remembers the mouse's position in points, so after a zoom a press without a move would land elsewhere.
/// This can be removed when it remembers pixels.
fn rescale_pointer_after_zoom(
    window: Single<&Window>,
    egui_components: Single<(&mut EguiInput, &mut EguiContext, &mut EguiContextPointerPosition)>,
    mut last_zoom: Local<f32>,
) {
    let (mut input, mut context, mut pointer) = egui_components.into_inner();
    let zoom = context.get_mut().zoom_factor();
    if std::mem::replace(&mut *last_zoom, zoom) != zoom
        && let Some(position) = window.cursor_position()
    {
        pointer.position = pos2(position.x, position.y) / zoom;
        input.events.push(Event::PointerMoved(pointer.position));
    }
}
