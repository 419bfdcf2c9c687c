//! What the symbols of the tree and of the map mean.

use super::{
    BranchState, Drawing, Palette, Point,
    tree_art::{draw_dead_end_symbol, draw_subtree_symbol},
};
use crate::{
    text::{Message, message},
    timeline::{NodeAppearance, NodeProgress, TreeLayout},
};

/// A symbol of the tree or the map, with what it means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LegendEntry {
    Branch(BranchState),
    OnCurrentPath,
    Unreached,
    DeadEnd,
    Solution,
    Rejected,
    Subtree { has_solution: bool },
}

impl LegendEntry {
    pub(crate) const MAP_ENTRIES: [Self; 5] = [
        Self::Branch(BranchState::Current),
        Self::Solution,
        Self::Branch(BranchState::LeadsToSolution),
        Self::Branch(BranchState::DeadEnd),
        Self::Branch(BranchState::Unreached),
    ];

    /// The entries for the symbols that the tree in `layout` has, or may get while the search runs.
    pub(crate) fn of_tree(
        layout: &TreeLayout,
        has_folded_subtrees: bool,
        has_rejected_squares: bool,
    ) -> Vec<Self> {
        let has_unfinished_nodes = layout.nodes[1..].iter().any(|node| node.progress != NodeProgress::Done);
        let has_folded_subtrees =
            has_folded_subtrees || layout.nodes.iter().any(|node| node.appearance == NodeAppearance::Folded);
        let entries = [
            (Self::Solution, true),
            (Self::Subtree { has_solution: true }, has_folded_subtrees),
            (Self::Subtree { has_solution: false }, has_folded_subtrees),
            (Self::DeadEnd, true),
            (Self::Rejected, has_rejected_squares),
            (Self::OnCurrentPath, has_unfinished_nodes),
            (Self::Unreached, has_unfinished_nodes),
        ];
        entries.into_iter().filter_map(|(entry, is_needed)| is_needed.then_some(entry)).collect()
    }

    pub(crate) fn meaning(self) -> Message {
        match self {
            Self::Branch(BranchState::Current) | Self::OnCurrentPath => message!("legend-current"),
            Self::Branch(BranchState::LeadsToSolution) => message!("legend-leads-to-solution"),
            Self::Branch(BranchState::DeadEnd) | Self::DeadEnd => message!("legend-dead-end"),
            Self::Branch(BranchState::Unreached) | Self::Unreached => message!("legend-ahead"),
            Self::Solution => message!("legend-solution"),
            Self::Rejected => message!("legend-rejected"),
            Self::Subtree { has_solution: true } => message!("legend-subtree-with-solutions"),
            Self::Subtree { has_solution: false } => message!("legend-subtree-without"),
        }
    }

    /// Draws the symbol, which is at most 14 units wide.
    pub(crate) fn draw(self, drawing: &mut Drawing, [x, y]: Point, palette: &Palette) {
        match self {
            Self::Branch(state) => {
                drawing.line(&[[x - 6.0, y], [x + 6.0, y]], state.color(palette), 2.0);
                if state == BranchState::Current {
                    drawing.fill_circle([x + 3.0, y], 3.5, palette.accent);
                }
            }
            Self::OnCurrentPath => drawing.fill_circle([x, y], 5.5, palette.accent),
            Self::Unreached => drawing.stroke_circle([x, y], 5.0, palette.border, 1.0),
            Self::DeadEnd => draw_dead_end_symbol(drawing, [x, y], 5.0, palette),
            Self::Solution => drawing.diamond([x, y], 6.0, palette.solution),
            Self::Rejected => drawing.cross([x, y], 3.5, palette.danger, 1.6),
            Self::Subtree { has_solution } => {
                draw_subtree_symbol(drawing, [x, y], 6.5, Some(has_solution), palette)
            }
        }
    }
}
