use bevy::prelude::SystemSet;

/// The systems that correct a frame's input, after bevy_egui has gathered it and before egui reads it.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct AmendInputSystems;
