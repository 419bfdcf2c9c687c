use bevy::prelude::States;

/// The mode that is in front. Each mode's folder defines its own value, so no list of modes is needed.
#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Mode(pub &'static str);

impl Mode {
    /// The default mode, to which the app returns when the user leaves another. It can always be entered.
    pub(crate) const HOME: Self = Self("watch");
    /// The state between leaving one mode and entering the next.
    pub(crate) const NONE: Self = Self("none");
}

impl Default for Mode {
    fn default() -> Self {
        Self::HOME
    }
}
