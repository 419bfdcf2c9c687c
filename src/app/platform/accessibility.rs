//! Decides which frames build egui's accessibility tree. The desktop publishes it, and a page mirrors it.

use std::time::Duration;

use bevy::{prelude::*, window::RequestRedraw};
use bevy_egui::{EguiContext, EguiInput, EguiPreUpdateSet, egui::Event};

use super::workarounds::AmendInput;
use crate::app::playback::Playback;

const PAUSE_BETWEEN_TREES: Duration = Duration::from_millis(100);
/// Nobody can read a board that is playing, jumping or being dragged through time, and the frames have other work.
const PAUSE_IN_MOTION: Duration = Duration::from_secs(1);

pub(super) fn plugin(app: &mut App) {
    let when_read = pace.run_if(resource_exists::<TreeIsRead>);
    app.add_systems(PreUpdate, when_read.after(AmendInput).before(EguiPreUpdateSet::BeginPass));
}

/// It is there once anything reads the tree.
#[derive(Resource, Default)]
pub(super) struct TreeIsRead {
    latest: Option<Duration>,
}

/// A frame that goes without a tree asks for another, so the app never comes to rest with a stale one.
fn pace(
    overlay: Single<(&mut EguiContext, &EguiInput)>,
    mut tree: ResMut<TreeIsRead>,
    playback: Res<Playback>,
    time: Res<Time<Real>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let (mut context, input) = overlay.into_inner();
    let is_dragging =
        context.get_mut().input(|input| input.pointer.any_down() && input.pointer.is_decidedly_dragging());
    let is_in_motion = playback.is_playing() || playback.is_jumping() || is_dragging;
    let pause = if is_in_motion { PAUSE_IN_MOTION } else { PAUSE_BETWEEN_TREES };
    let is_act =
        |event: &Event| matches!(event, Event::Key { pressed: true, .. } | Event::AccessKitActionRequest(_));
    if input.events.iter().any(is_act) || tree.latest.is_none_or(|latest| time.elapsed() >= latest + pause) {
        tree.latest = Some(time.elapsed());
        context.get_mut().enable_accesskit();
    } else {
        context.get_mut().disable_accesskit();
        redraw.write(RequestRedraw);
    }
}
