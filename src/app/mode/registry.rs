//! What each mode declares about itself.

use bevy::prelude::*;

use crate::{app::mode_id::Mode, options::Options};

#[derive(Clone, Copy)]
pub(crate) struct ModeInfo {
    pub mode: Mode,
    /// Whether this mode can open a link with these options.
    pub accepts_link: fn(&Options) -> bool,
    /// A link that several modes accept opens the mode with the highest priority. If a mode's links can also hold
    /// another mode's options, it must have the higher priority of the two.
    pub link_priority: u8,
    /// Whether the mode continues the search that is on screen, and so needs a legal puzzle.
    pub needs_search: bool,
}

#[derive(Resource, Default)]
pub(crate) struct ModeRegistry(Vec<ModeInfo>);

impl ModeRegistry {
    pub(crate) fn all(&self) -> &[ModeInfo] {
        &self.0
    }

    pub(crate) fn needs_search(&self, mode: Mode) -> bool {
        self.all().iter().any(|info| info.mode == mode && info.needs_search)
    }

    pub(super) fn mode_for_link(&self, options: &Options) -> Mode {
        let candidates = self.all().iter().filter(|info| (info.accepts_link)(options));
        candidates.max_by_key(|info| info.link_priority).map_or(Mode::HOME, |info| info.mode)
    }
}

pub(crate) trait AddMode {
    fn add_mode(&mut self, info: ModeInfo) -> &mut Self;
}

impl AddMode for App {
    fn add_mode(&mut self, info: ModeInfo) -> &mut Self {
        let mut registry = self.world_mut().resource_mut::<ModeRegistry>();
        let is_distinct =
            |other: &ModeInfo| other.mode != info.mode && other.link_priority != info.link_priority;
        assert!(registry.0.iter().all(is_distinct), "each mode has a name and a priority of its own");
        registry.0.push(info);
        self
    }
}
