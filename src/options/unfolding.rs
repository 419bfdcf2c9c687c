//! Which nodes of the search tree are shown.

use std::collections::BTreeSet;

use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Unfolding {
    pub folds: Folds,
    /// The paths of finished subtrees that the user has folded or unfolded, against the default.
    pub toggled: BTreeSet<Vec<u8>>,
    /// Whether rejected squares show as leaves.
    pub pruned: bool,
}

/// How finished subtrees are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Folds {
    /// Unfolded in a small tree, and otherwise folded.
    #[default]
    Auto,
    Folded,
    Unfolded,
}

impl Unfolding {
    /// Unfolds every subtree.
    pub(crate) fn whole(shows_rejected: bool) -> Self {
        Self { folds: Folds::Unfolded, toggled: BTreeSet::new(), pruned: shows_rejected }
    }
}
