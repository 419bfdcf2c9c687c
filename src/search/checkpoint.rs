use serde::{Deserialize, Serialize};

use super::Figures;

/// A compact snapshot of a tree search.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Checkpoint {
    /// The index of each queen within its line, in the order placed.
    pub(super) path: Box<[u8]>,
    /// The index, within its line, of the square that the current node tried last.
    pub(super) latest_index: Option<u8>,
    /// How many squares arc consistency has ruled out so far at the current node.
    pub(super) strikes_done: u16,
    pub(super) figures: Figures,
    pub(super) nodes_per_depth: Box<[u64]>,
}

impl Checkpoint {
    /// The counts of steps, squares tested and so on, up to this checkpoint.
    pub fn figures(&self) -> Figures {
        self.figures
    }
}
