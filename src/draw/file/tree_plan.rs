//! Chooses how much of a tree its picture shows, and draws that.

use super::{
    ExportError, PageScaling, Style, paper,
    tree::{self, TreePage},
};
use crate::{
    draw::scene::Drawing,
    options::{FoldMode, TreeViewSettings},
    timeline::{NodeAppearance, Timeline, TreeLayout},
};

/// Finds which subtrees to draw unfolded. A tree that is too large for its page is folded, and then opened a level at a
/// time while it fits.
pub(super) struct TreePlanner {
    tree_view: TreeViewSettings,
    stage: Stage,
}

enum Stage {
    /// The tree is being tried as the user folded it.
    AsRequested,
    /// One more level is being tried. Holds the last settings with which the tree fitted, if there were any.
    AddingLevels(Option<TreeViewSettings>),
    /// The settings to draw with have been chosen.
    Chosen,
}

impl TreePlanner {
    pub(super) fn new(tree_view: TreeViewSettings) -> Self {
        Self { tree_view, stage: Stage::AsRequested }
    }

    /// Whether the picture shows less of the tree than was asked for.
    pub(super) fn is_folded_to_fit(&self) -> bool {
        !matches!(self.stage, Stage::AsRequested)
    }

    /// Does one slice of work. Returns the drawing once the layout and the sizes of its folded subtrees have been
    /// looked up. With `is_shape_only`, the nodes are left blank, to be filled in by hand.
    pub(super) fn advance(
        &mut self,
        timeline: &mut Timeline,
        style: Style,
        is_shape_only: bool,
    ) -> Result<Option<Drawing>, ExportError> {
        if !timeline.answer_lookups() {
            return Ok(None);
        }
        let lookups = &timeline.lookups;
        // With a request still unanswered, the cached layout may be for earlier settings.
        if let Some(layout) = lookups.tree(&self.tree_view).filter(|_| !lookups.has_unanswered_request()) {
            if layout.has_hit_node_limit && !self.is_folded_to_fit() {
                return Err(ExportError::TreeTooLarge);
            }
            let page = TreePage::new(layout, timeline.info(), style);
            if !self.accept_or_refine(
                layout,
                style.page_scaling == PageScaling::FullSize || paper::is_legible(page.extent),
            ) {
                return Ok(None);
            }
            let subtree_size = |node_index| lookups.subtree_size(layout.sibling_index_path(node_index));
            // Uses `count` instead of `all`, so that every missing size is requested at once.
            if folded_nodes(layout).filter(|&node_index| subtree_size(node_index).is_none()).count() == 0 {
                return Ok(Some(tree::drawing(
                    layout,
                    &page,
                    timeline.info(),
                    style,
                    is_shape_only,
                    subtree_size,
                )));
            }
        }
        timeline.take_lookup_requests();
        Ok(None)
    }

    /// Returns whether `layout` is the one to draw. If not, chooses the next settings to try.
    fn accept_or_refine(&mut self, layout: &TreeLayout, fits_page: bool) -> bool {
        match &mut self.stage {
            Stage::AsRequested if fits_page => return true,
            Stage::Chosen => return true,
            Stage::AsRequested => {
                self.tree_view = TreeViewSettings {
                    fold_mode: FoldMode::Folded,
                    shows_rejected_squares: self.tree_view.shows_rejected_squares,
                    ..TreeViewSettings::default()
                };
                self.stage = Stage::AddingLevels(None);
            }
            Stage::AddingLevels(last_fitting_view) if fits_page && folded_nodes(layout).next().is_some() => {
                *last_fitting_view = Some(self.tree_view.clone());
                self.tree_view
                    .toggled_paths
                    .extend(folded_nodes(layout).map(|node_index| layout.sibling_index_path(node_index)));
            }
            Stage::AddingLevels(last_fitting_view) => {
                if let Some(last_fitting_view) = last_fitting_view.take().filter(|_| !fits_page) {
                    self.tree_view = last_fitting_view;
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
