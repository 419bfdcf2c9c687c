use bevy::prelude::*;

use crate::app::board_id::BoardId;

/// Where the overlay has left room for each board.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct BoardPlacements([Option<Placement>; 2]);

/// In whole physical pixels, so that every square is equally large and every edge is sharp.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Placement {
    pub corner: IVec2,
    pub square_side: u32,
}

impl BoardPlacements {
    pub(crate) fn get(&self, id: BoardId) -> Option<Placement> {
        self.0[id as usize]
    }

    pub(crate) fn set(&mut self, id: BoardId, placement: Placement) {
        self.0[id as usize] = Some(placement);
    }
}
