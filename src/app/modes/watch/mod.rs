//! The Watch mode, which plays one search. It has no state of its own: `Playback` and `View` hold it all.

use bevy::prelude::*;

use crate::app::{
    mode::{AddMode, DescribeMode, ModeInfo, ModeStatus, SquareAction},
    mode_id::Mode,
    playback::Playback,
};

pub(crate) const MODE: Mode = Mode::HOME;

pub(super) fn plugin(app: &mut App) {
    app.add_mode(ModeInfo { mode: MODE, accepts_link: |_| true, link_priority: 0, needs_search: true })
        .add_systems(DescribeMode, describe.run_if(in_state(MODE)));
}

fn describe(mut status: ResMut<ModeStatus>, playback: Res<Playback>) {
    // The link must reopen this mode, so it skips the welcome screen explicitly unless its other options already do.
    status.link.skips_welcome = !status.link.bypasses_welcome();
    status.has_tabs = true;
    status.can_show_board_alone = true;
    if playback.is_paused_at_start() && !status.link.is_bare {
        status.square_action = SquareAction::PlaceQueen;
    }
}
