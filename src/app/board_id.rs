use bevy::prelude::Component;

/// Which of the boards is meant.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum BoardId {
    #[default]
    Main,
    /// The second board of a race.
    Rival,
}

impl BoardId {
    pub(crate) const ALL: [Self; 2] = [Self::Main, Self::Rival];
}
