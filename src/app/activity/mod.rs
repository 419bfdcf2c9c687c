//! What the user is doing. Each activity is one file, and owns all that is particular to it.

mod activities;
mod check;
mod checked_list;
mod context;
mod editor;
mod exercise;
mod interface;
mod presets;
mod race;
mod solver_query;
mod tour;
mod watch;
mod welcome;

pub(crate) use activities::Activities;
use bevy::{prelude::*, window::RequestRedraw};
pub(crate) use check::BoardCheck;
pub(crate) use checked_list::CheckedList;
pub(crate) use context::ActivityContext;
pub(crate) use editor::Editor;
pub(crate) use exercise::Exercise;
pub(crate) use interface::{Activity, Handled};
pub(crate) use presets::presets;

use super::{
    frame::{FrameTime, Phase},
    playback::Playback,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Activities>().add_systems(Update, work.in_set(Phase::Jobs));
}

fn work(
    mut activities: ResMut<Activities>,
    playback: Res<Playback>,
    frame: Res<FrameTime>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    // Only a real change should make the scenes be composed again.
    if activities.bypass_change_detection().current_mut().work(&playback, frame.deadline) {
        activities.set_changed();
        redraw.write(RequestRedraw);
    }
}
