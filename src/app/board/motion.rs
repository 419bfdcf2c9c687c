//! Sets the pace of the boards' transitions for this frame.

use bevy::{ecs::system::SystemParam, prelude::*, window::RequestRedraw};

use crate::{
    app::{
        frame::{FrameTime, Phase},
        playback::Playback,
        view::{Host, Preferences},
    },
    draw::animation::Pace,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<AnimationPace>().add_systems(Update, set_pace.in_set(Phase::Scenes));
}

#[derive(Resource, Default, Deref)]
pub(super) struct AnimationPace(Pace);

fn set_pace(
    mut pace: ResMut<AnimationPace>,
    frame: Res<FrameTime>,
    playback: Res<Playback>,
    preferences: Res<Preferences>,
    host: Res<Host>,
) {
    pace.0 =
        Pace::new(frame.elapsed.as_secs_f32(), playback.visible_rate(), preferences.reduces_motion(&host));
}

/// The [`AnimationPace`], and a way to request another frame while a transition is unfinished.
#[derive(SystemParam)]
pub(super) struct Motion<'w> {
    pub pace: Res<'w, AnimationPace>,
    redraw: MessageWriter<'w, RequestRedraw>,
}

impl Motion<'_> {
    pub(crate) fn request_redraw_if(&mut self, is_moving: bool) {
        if is_moving {
            self.redraw.write(RequestRedraw);
        }
    }
}
