use bevy::{ecs::system::SystemParam, prelude::*};

use super::{host::Host, preferences::Preferences, state::View};
use crate::text::Wording;

/// The user's language and notation, for a system that turns a message into text.
#[derive(SystemParam)]
pub(crate) struct CurrentWording<'w> {
    view: Res<'w, View>,
    preferences: Res<'w, Preferences>,
    host: Res<'w, Host>,
}

impl CurrentWording<'_> {
    pub(crate) fn get(&self) -> Wording {
        self.view.wording(&self.preferences, &self.host)
    }
}
