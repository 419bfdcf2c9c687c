use bevy::prelude::*;

/// Which of the boards an entity is.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slot {
    Main,
    /// The second board of a race.
    Rival,
}

/// Where the overlay has left room for each board.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Stage([Option<Placement>; 2]);

/// In whole physical pixels, so that every square is equally large and every edge is sharp.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub corner: IVec2,
    pub square_side: u32,
}

impl Stage {
    pub fn get(&self, slot: Slot) -> Option<Placement> {
        self.0[slot as usize]
    }

    pub fn set(&mut self, slot: Slot, placement: Placement) {
        self.0[slot as usize] = Some(placement);
    }
}
