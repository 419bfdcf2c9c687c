//! Workarounds for bugs in dependencies. Each says when it can be removed.

mod ime;
mod keys;
mod pointer;
mod schedule;
mod stale_values;

use bevy::prelude::*;
use bevy_egui::{EguiInputSet, EguiPreUpdateSet};
pub(super) use schedule::AmendInputSystems;

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(
        PreUpdate,
        AmendInputSystems.after(EguiInputSet::WriteEguiEvents).before(EguiPreUpdateSet::BeginPass),
    )
    .add_plugins((ime::plugin, keys::plugin, pointer::plugin, stale_values::plugin));
}
