use bevy::prelude::SystemSet;

/// After bevy_egui has gathered a frame's input, and before egui reads it.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct AmendInput;
