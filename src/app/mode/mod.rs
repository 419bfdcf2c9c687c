//! How a mode and the rest of the app talk to each other. The modes themselves are in `modes`.
//!
//! A mode is a plugin. It is entered and left through the [`Mode`](super::mode_id::Mode) state, takes commands by observing
//! [`HandleCommand`] and [`OfferCommand`], and says what it shows by filling in the [`ModeStatus`] in the
//! [`DescribeMode`] schedule.

mod context;
mod events;
mod registry;
mod status;
mod switching;

use bevy::prelude::*;
pub(crate) use context::ModeContext;
pub(crate) use events::{AllowEntry, CollectWork, HandleCommand, Handled, OfferCommand, WorkEvent};
pub(crate) use registry::{AddMode, ModeInfo, ModeRegistry};
pub(crate) use status::{
    DescribeMode, ExerciseStatus, MAX_LINKED_TEXT_BYTES, ModeStatus, SquareAction, UserRunStatus,
    refresh_mode_status,
};
pub(crate) use switching::{Arrival, ArrivalCause, ReturnButton, current_mode, open_options, switch_to};

use super::{frame::Phase, mode_id::Mode};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Mode>()
        .init_resource::<ModeRegistry>()
        .init_resource::<ModeStatus>()
        .init_resource::<Arrival>()
        .init_resource::<ReturnButton>()
        .init_schedule(DescribeMode)
        .add_systems(Update, status::reset_stale_zooms.in_set(Phase::Jobs))
        .add_systems(Update, refresh_mode_status.after(Phase::Jobs).before(Phase::Scenes));
}
