//! The camera of the tree panel, which decides which part of the tree is on screen.

use bevy_egui::egui::{Pos2, Response, Ui, Vec2, vec2};

use crate::timeline::TreeLayout;

/// The largest spacing, in points: x between neighbouring nodes, and y between depths.
const MAX_SPACING: Vec2 = vec2(120.0, 130.0);
/// The spacing while the camera follows the search through a tree that does not fit.
const FOLLOW_SPACING: Vec2 = vec2(26.0, 26.0);
/// A tree that fits at this spacing is shown whole, even while the camera follows the search.
const MIN_LEGIBLE_SPACING: Vec2 = vec2(12.0, 21.0);
const MARGIN: Vec2 = vec2(26.0, 14.0);
/// The width kept free at the left of the panel, for labelling each depth with its row or column.
const GUTTER_WIDTH: f32 = 44.0;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Framing {
    #[default]
    FollowCurrentNode,
    WholeTree,
    /// The user has panned or zoomed.
    Manual,
}

#[derive(Default)]
pub(crate) struct Camera {
    framing: Framing,
    /// The point of the tree at the middle of the panel, in units of `spacing`.
    centre: Vec2,
    spacing: Vec2,
}

impl Camera {
    pub(crate) fn showing_whole_tree() -> Self {
        Self { framing: Framing::WholeTree, ..Self::default() }
    }

    pub(crate) fn toggle_whole_tree_view(&mut self) {
        self.framing =
            if self.framing == Framing::WholeTree { Framing::FollowCurrentNode } else { Framing::WholeTree };
    }

    /// Zooms about the point `anchor`, which is relative to the middle of the panel.
    pub(crate) fn zoom(&mut self, factor: f32, anchor: Vec2) {
        // The vertical spacing changes less, since a tree is far wider than it is deep.
        let horizontal_spacing = (self.spacing.x * factor).clamp(0.02, MAX_SPACING.x);
        let vertical_spacing =
            (self.spacing.y * factor.sqrt()).clamp(self.spacing.y.min(FOLLOW_SPACING.y), MAX_SPACING.y);
        let spacing = vec2(horizontal_spacing, vertical_spacing).max(Vec2::splat(0.02));
        self.centre += anchor / self.spacing.max(Vec2::splat(0.02)) - anchor / spacing;
        self.spacing = spacing;
        self.framing = Framing::Manual;
    }

    /// Applies the pointer's pans and zooms, or else keeps the node at `followed_node_index` in view. Returns the
    /// tree's top-left corner and its spacing.
    pub(crate) fn update(
        &mut self,
        ui: &Ui,
        response: &Response,
        layout: &TreeLayout,
        followed_node_index: usize,
        depth_count: usize,
    ) -> (Pos2, Vec2) {
        let area = response.rect.with_min_x(response.rect.left() + GUTTER_WIDTH);
        if let Some(pointer) = response.hover_pos().filter(|_| response.sense.senses_drag()) {
            let (pinch_factor, scroll_delta) =
                ui.input_mut(|input| (input.zoom_delta(), std::mem::take(&mut input.smooth_scroll_delta)));
            if pinch_factor != 1.0 || scroll_delta != Vec2::ZERO {
                self.zoom(pinch_factor * (scroll_delta.y / 200.0).exp(), pointer - area.center());
                self.centre.x -= scroll_delta.x / self.spacing.x;
            }
        }
        if response.drag_delta() != Vec2::ZERO {
            self.centre -= response.drag_delta() / self.spacing;
            self.framing = Framing::Manual;
        }
        let available_size = (area.size() - 2.0 * MARGIN).max(Vec2::splat(1.0));
        // If the panel is tall enough, space is kept for depths not yet reached, so that the tree does not move as it grows.
        let max_depth = layout.nodes.iter().map(|node| f32::from(node.depth)).fold(0.0, f32::max);
        let tree_size = vec2(
            layout.width,
            max_depth.max((available_size.y / FOLLOW_SPACING.y).min((depth_count - 1) as f32)),
        );
        if self.framing != Framing::Manual {
            // A node may be drawn as a small board, which reaches half way to the next node.
            let spacing_for_boards = area.size() / (tree_size + vec2(1.0, 0.95));
            let fitted_spacing =
                (available_size / tree_size.max(Vec2::splat(1.0))).min(spacing_for_boards).min(MAX_SPACING);
            let spacing_along = |axis: usize| {
                if self.framing == Framing::WholeTree || fitted_spacing[axis] >= MIN_LEGIBLE_SPACING[axis] {
                    fitted_spacing[axis]
                } else {
                    FOLLOW_SPACING[axis]
                }
            };
            self.spacing = vec2(spacing_along(0), spacing_along(1));
            let node = layout.nodes[followed_node_index];
            let half_view_size = (available_size / self.spacing / 2.0).min(tree_size / 2.0);
            // The followed node is kept near the bottom of the panel, since its ancestors matter more than its descendants.
            let ideal_centre = vec2(node.x, f32::from(node.depth) + 1.0 - half_view_size.y);
            let clamped_centre = ideal_centre.max(half_view_size).min(tree_size - half_view_size);
            self.centre = vec2(
                if self.spacing.x > fitted_spacing.x { ideal_centre.x } else { clamped_centre.x },
                clamped_centre.y,
            );
        }
        self.centre = self.centre.max(Vec2::ZERO).min(tree_size);
        (area.center() - self.centre * self.spacing, self.spacing)
    }
}
