use bevy::prelude::Component;

/// Identifies one of the two boards that the window can show.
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
