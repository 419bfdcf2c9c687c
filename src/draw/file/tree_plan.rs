//! Chooses how much of a tree its picture shows, and draws that.

use super::{
    ExportError, PageScaling, Style, paper,
    tree::{self, TreePage},
};
use crate::{
    draw::scene::Drawing,
    options::{FoldMode, TreeUnfolding},
    timeline::{NodeAppearance, Timeline, TreeLayout},
};

/// Finds the unfolding to draw. A tree that is too large for its page is folded, and then opened a level at a time
/// while it fits.
pub(super) struct TreePlanner {
    unfolding: TreeUnfolding,
    stage: Stage,
}

enum Stage {
    /// The user's own unfolding is being tried.
    AsRequested,
    /// One more level is being tried. Holds the last unfolding that fitted, if any did.
    AddingLevels(Option<TreeUnfolding>),
    Chosen,
}

impl TreePlanner {
    pub(super) fn new(unfolding: TreeUnfolding) -> Self {
        Self { unfolding, stage: Stage::AsRequested }
    }

    /// Whether the picture shows less of the tree than was asked for.
    pub(super) fn is_folded_to_fit(&self) -> bool {
        !matches!(self.stage, Stage::AsRequested)
    }

    /// Does one slice of work. Returns the drawing once the layout and the sizes of its folded subtrees have been
    /// looked up.
    pub(super) fn advance(
        &mut self,
        timeline: &mut Timeline,
        style: Style,
        is_blank: bool,
    ) -> Result<Option<Drawing>, ExportError> {
        if !timeline.answer_lookups() {
            return Ok(None);
        }
        let lookups = &timeline.lookups;
        // With a request still unanswered, the cached layout may be for an earlier unfolding.
        if let Some(layout) = lookups.tree(&self.unfolding).filter(|_| !lookups.has_unanswered_request()) {
            if layout.is_cut_short && !self.is_folded_to_fit() {
                return Err(ExportError::TreeTooLarge);
            }
            let page = TreePage::new(layout, timeline.info(), style);
            if !self.accept_or_refine(
                layout,
                style.page_scaling == PageScaling::FullSize || paper::is_legible(page.extent),
            ) {
                return Ok(None);
            }
            let subtree_size = |node_index| lookups.subtree_size(layout.path(node_index));
            // Uses `count` instead of `all`, so that every missing size is requested at once.
            if folded_nodes(layout).filter(|&node_index| subtree_size(node_index).is_none()).count() == 0 {
                return Ok(Some(tree::drawing(
                    layout,
                    &page,
                    timeline.info(),
                    style,
                    is_blank,
                    subtree_size,
                )));
            }
        }
        timeline.take_requests();
        Ok(None)
    }

    /// Returns whether `layout` is the one to draw. If not, chooses the next unfolding to try.
    fn accept_or_refine(&mut self, layout: &TreeLayout, fits_page: bool) -> bool {
        match &mut self.stage {
            Stage::AsRequested if fits_page => return true,
            Stage::Chosen => return true,
            Stage::AsRequested => {
                self.unfolding = TreeUnfolding {
                    fold_mode: FoldMode::Folded,
                    shows_rejected: self.unfolding.shows_rejected,
                    ..TreeUnfolding::default()
                };
                self.stage = Stage::AddingLevels(None);
            }
            Stage::AddingLevels(last_fitting_unfolding)
                if fits_page && folded_nodes(layout).next().is_some() =>
            {
                *last_fitting_unfolding = Some(self.unfolding.clone());
                self.unfolding
                    .toggled_paths
                    .extend(folded_nodes(layout).map(|node_index| layout.path(node_index)));
            }
            Stage::AddingLevels(last_fitting_unfolding) => {
                if let Some(last_fitting_unfolding) = last_fitting_unfolding.take().filter(|_| !fits_page) {
                    self.unfolding = last_fitting_unfolding;
                }
                self.stage = Stage::Chosen;
            }
        }
        false
    }
}

fn folded_nodes(layout: &TreeLayout) -> impl Iterator<Item = usize> {
    (0..layout.nodes.len())
        .filter(|&node_index| layout.nodes[node_index].appearance == NodeAppearance::Folded)
}
