//! Ways round faults in dependencies. Each says when it can go.

mod keys;
mod pointer;
mod stale;

use bevy::prelude::*;
use bevy_egui::{EguiInputSet, EguiPreUpdateSet};

/// After bevy_egui has gathered a frame's input, and before egui reads it.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct AmendInput;

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(
        PreUpdate,
        AmendInput.after(EguiInputSet::WriteEguiEvents).before(EguiPreUpdateSet::BeginPass),
    )
    .add_plugins((keys::plugin, pointer::plugin, stale::plugin));
}
