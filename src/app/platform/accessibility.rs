//! Decides which frames build egui's accessibility tree. The desktop publishes the tree through AccessKit, and a web
//! page copies it into HTML elements.

use std::time::Duration;

use bevy::{prelude::*, window::RequestRedraw};
use bevy_egui::{EguiContext, EguiInput, EguiPreUpdateSet, egui::Event};

use super::workarounds::AmendInputSystems;
use crate::app::playback::Playback;

const TREE_BUILD_INTERVAL: Duration = Duration::from_millis(100);
/// The tree is built less often during play, a jump or a drag: nobody can read the board then, and frames are busy.
const TREE_BUILD_INTERVAL_IN_MOTION: Duration = Duration::from_secs(1);

pub(super) fn plugin(app: &mut App) {
    let system = throttle_tree_builds.run_if(resource_exists::<AccessibilityTreeInUse>);
    app.add_systems(PreUpdate, system.after(AmendInputSystems).before(EguiPreUpdateSet::BeginPass));
}

/// A resource that exists from the time that anything first reads the accessibility tree.
#[derive(Resource, Default)]
pub(super) struct AccessibilityTreeInUse {
    last_build_time: Option<Duration>,
}

/// Decides whether this frame builds the tree. A frame that does not requests another frame, so that the app never
/// goes idle with a stale tree.
fn throttle_tree_builds(
    egui_context_and_input: Single<(&mut EguiContext, &EguiInput)>,
    mut tree_in_use: ResMut<AccessibilityTreeInUse>,
    playback: Res<Playback>,
    time: Res<Time<Real>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let (mut context, input) = egui_context_and_input.into_inner();
    let is_dragging =
        context.get_mut().input(|input| input.pointer.any_down() && input.pointer.is_decidedly_dragging());
    let is_in_motion = playback.is_playing() || playback.is_jumping() || is_dragging;
    let interval = if is_in_motion { TREE_BUILD_INTERVAL_IN_MOTION } else { TREE_BUILD_INTERVAL };
    let is_user_action =
        |event: &Event| matches!(event, Event::Key { pressed: true, .. } | Event::AccessKitActionRequest(_));
    if input.events.iter().any(is_user_action)
        || tree_in_use
            .last_build_time
            .is_none_or(|last_build_time| time.elapsed() >= last_build_time + interval)
    {
        tree_in_use.last_build_time = Some(time.elapsed());
        context.get_mut().enable_accesskit();
    } else {
        context.get_mut().disable_accesskit();
        redraw.write(RequestRedraw);
    }
}
