//! How things are shown: preferences, open panels, notices, and where the boards lie.

mod host;
mod notices;
mod placements;
mod preferences;
mod state;
mod wording;

use bevy::prelude::*;
pub(crate) use host::{Host, PlatformRequest, RunRequest, answer_key_path};
pub(crate) use notices::{Notice, Notices};
pub(crate) use placements::{BoardPlacement, BoardPlacements};
pub(crate) use preferences::Preferences;
pub(crate) use state::{View, ZoomRanges};
pub(crate) use wording::CurrentWording;

use super::frame::Phase;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<View>()
        .init_resource::<Preferences>()
        .init_resource::<Host>()
        .init_resource::<Notices>()
        .init_resource::<BoardPlacements>()
        .add_message::<PlatformRequest>()
        .add_systems(Update, notices::expire.in_set(Phase::Jobs));
}
