use serde::{Deserialize, Serialize};

use super::Figures;

/// A compact snapshot of a tree search.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Checkpoint {
    /// The index of each queen within its line, in the order placed.
    pub(super) path: Box<[u8]>,
    /// The index most recently visited at the current node.
    pub(super) latest_index: Option<u8>,
    /// The number of the current node's `Strike` events that have happened.
    pub(super) strikes_done: u16,
    pub(super) figures: Figures,
    pub(super) nodes_per_depth: Box<[u64]>,
}

impl Checkpoint {
    /// The work done up to this checkpoint.
    pub fn figures(&self) -> Figures {
        self.figures
    }
}
