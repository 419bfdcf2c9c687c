use bevy::prelude::*;

use crate::app::board_id::BoardId;

/// Where each board is drawn in the window, indexed by [`BoardId`]. The overlay sets this, and the sprites follow it.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct BoardPlacements([Option<BoardPlacement>; 2]);

/// A board's top-left corner and scale, in whole physical pixels so that every square is equally large and every edge
/// is sharp.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BoardPlacement {
    pub top_left: IVec2,
    /// The side length of one square.
    pub square_side: u32,
}

impl BoardPlacements {
    pub(crate) fn get(&self, id: BoardId) -> Option<BoardPlacement> {
        self.0[id as usize]
    }

    pub(crate) fn set(&mut self, id: BoardId, placement: BoardPlacement) {
        self.0[id as usize] = Some(placement);
    }
}
