//! Which nodes of the search tree are shown.

use std::collections::BTreeSet;

use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct TreeUnfolding {
    pub fold_mode: FoldMode,
    /// The paths of finished subtrees that the user has folded or unfolded, against the default.
    pub toggled_paths: BTreeSet<Vec<u8>>,
    /// Whether rejected squares show as leaves.
    pub shows_rejected: bool,
}

/// How finished subtrees are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum FoldMode {
    /// Unfolded in a small tree, and otherwise folded.
    #[default]
    Auto,
    Folded,
    Unfolded,
}

impl TreeUnfolding {
    /// Unfolds every subtree.
    pub(crate) fn fully_unfolded(shows_rejected: bool) -> Self {
        Self { fold_mode: FoldMode::Unfolded, toggled_paths: BTreeSet::new(), shows_rejected }
    }
}
