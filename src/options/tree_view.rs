//! Which nodes of the search tree are shown.

use std::collections::BTreeSet;

use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct TreeViewSettings {
    pub fold_mode: FoldMode,
    /// The finished subtrees that the user has toggled to the opposite of `fold_mode`. Each is a path of child indices
    /// from the root.
    pub toggled_paths: BTreeSet<Vec<u8>>,
    /// Whether rejected squares show as leaves.
    pub shows_rejected_squares: bool,
}

/// Whether subtrees that the search has finished are folded (collapsed to one node) or unfolded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum FoldMode {
    /// Unfolded in a small tree, and otherwise folded.
    #[default]
    Auto,
    Folded,
    Unfolded,
}

impl TreeViewSettings {
    /// The settings with every subtree unfolded.
    pub(crate) fn fully_unfolded(shows_rejected_squares: bool) -> Self {
        Self { fold_mode: FoldMode::Unfolded, toggled_paths: BTreeSet::new(), shows_rejected_squares }
    }
}
