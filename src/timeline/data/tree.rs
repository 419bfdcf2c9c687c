//! The search tree at one step, laid out. Only unfolded nodes are ever computed.

use std::collections::BTreeSet;

use crate::{puzzle::Square, search::Goal};

/// Where a tree's nodes come from.
pub(crate) trait NodeSource {
    type Node;

    fn root(&self) -> SourceNode<Self::Node>;

    /// The children, in the order in which they are tried.
    fn children(&self, parent: &SourceNode<Self::Node>) -> Vec<SourceNode<Self::Node>>;
}

/// A node as a [`NodeSource`] reports it.
pub(crate) struct SourceNode<Node> {
    pub node: Node,
    /// The square of the node's queen, or `None` for the root.
    pub square: Option<Square>,
    /// The number that identifies the node among its siblings. A path from the root is a list of these.
    pub sibling_index: u8,
    pub kind: NodeKind,
    pub progress: NodeProgress,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NodeKind {
    /// A node with at least one child that places a queen.
    Branch,
    /// A node with only rejected squares below it.
    AllChildrenRejected,
    /// A node with nothing below it.
    DeadEnd,
    Solution,
    /// A square that is rejected in a step of its own.
    RejectedInOwnStep,
    /// A square that is ruled out in the step that enters its parent, and so has no step of its own.
    RuledOutInParentStep,
}

/// The totals of a finished subtree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SubtreeSize {
    pub node_count: u64,
    pub route_count: u64,
}

/// How far the search has got with a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NodeProgress {
    Done,
    /// The node's queen is on the board.
    OnCurrentPath,
    /// A free square that has not been tried yet.
    NotYetEntered,
}

/// How a node is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NodeAppearance {
    /// A plain node. Its children, if it has any, are shown.
    Plain,
    /// A finished subtree, shown as one symbol.
    Folded,
    /// A finished node with no free square below it.
    DeadEnd,
    Solution,
    /// A rejected square.
    Rejected,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct TreeNode {
    /// The parent's index in [`TreeLayout::nodes`]. The root is its own parent.
    pub parent_index: usize,
    pub depth: u8,
    /// The distance from the left edge, in units of the minimum distance between two nodes.
    pub x: f32,
    /// The square of the node's queen, or `None` for the root.
    pub square: Option<Square>,
    /// The number that identifies the node among its siblings. A path from the root is a list of these.
    pub sibling_index: u8,
    pub kind: NodeKind,
    pub progress: NodeProgress,
    pub appearance: NodeAppearance,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct TreeLayout {
    /// The nodes, with parents before their children.
    pub nodes: Vec<TreeNode>,
    pub width: f32,
    /// Whether subtrees were left folded to keep within [`Self::MAX_NODES`].
    pub has_hit_node_limit: bool,
}

/// Which parts of a tree are laid out.
#[derive(Clone, Copy)]
pub(crate) struct TreeOptions<'a> {
    /// Whether rejected squares are laid out too.
    pub includes_rejected_squares: bool,
    /// Whether finished subtrees are unfolded by default.
    pub unfolds_finished_subtrees: bool,
    /// The paths of the subtrees that are folded or unfolded against that default.
    pub toggled_paths: &'a BTreeSet<Vec<u8>>,
}

/// The left and right edge at each depth of a subtree, measured from its root.
type SubtreeOutline = Vec<(f32, f32)>;

impl TreeLayout {
    /// Enough for 8 × 8 with its rejected squares.
    pub(crate) const MAX_NODES: usize = 20_000;

    /// A rejected square is drawn as a small cross, and takes this fraction of a node's width.
    pub(crate) const REJECTED_NODE_WIDTH: f32 = 0.45;

    pub(crate) fn new(source: &impl NodeSource, options: TreeOptions) -> Self {
        let mut builder =
            LayoutBuilder { source, options, current_path: Vec::new(), layout: Self::default() };
        let outline = builder.add_subtree(&source.root(), 0);

        let mut layout = builder.layout;
        let left = outline.iter().map(|&(left, _)| left + 0.5).fold(0.0, f32::min);
        layout.width = outline.iter().map(|&(_, right)| right - 0.5).fold(0.0, f32::max) - left;
        layout.nodes[0].x = -left;
        for node_index in 1..layout.nodes.len() {
            layout.nodes[node_index].x += layout.nodes[layout.nodes[node_index].parent_index].x;
        }
        layout
    }

    /// The node at `node_index` and its ancestors, from the root's child down.
    pub(crate) fn path_from_root(&self, node_index: usize) -> Vec<TreeNode> {
        let ancestors =
            std::iter::successors(Some(self.nodes[node_index]), |node| Some(self.nodes[node.parent_index]));
        let mut lineage: Vec<TreeNode> = ancestors.take_while(|node| node.depth > 0).collect();
        lineage.reverse();
        lineage
    }

    /// The sibling indices that lead from the root to the node at `node_index`.
    pub(crate) fn sibling_index_path(&self, node_index: usize) -> Vec<u8> {
        self.path_from_root(node_index).iter().map(|node| node.sibling_index).collect()
    }

    /// The goal to seek in order to show the board of the node at `node_index`.
    pub(crate) fn seek_goal(&self, node_index: usize) -> Goal {
        let node = self.nodes[node_index];
        let mut path = self.sibling_index_path(node_index);
        match node.kind {
            // In a path, index 0 below a solution's node names the step that reports the solution.
            _ if node.appearance == NodeAppearance::Solution => path.push(0),
            NodeKind::RuledOutInParentStep => {
                path.pop();
            }
            _ => {}
        }
        Goal::Enter(path)
    }
}

struct LayoutBuilder<'a, Source> {
    source: &'a Source,
    options: TreeOptions<'a>,
    current_path: Vec<u8>,
    layout: TreeLayout,
}

impl<Source: NodeSource> LayoutBuilder<'_, Source> {
    /// Adds a node and its visible descendants, and returns their outline. Each child goes as close to its left
    /// neighbour as their outlines allow.
    fn add_subtree(&mut self, node: &SourceNode<Source::Node>, parent_index: usize) -> SubtreeOutline {
        let &SourceNode { square, sibling_index, kind, progress, .. } = node;
        let node_index = self.layout.nodes.len();
        let children = match (progress, kind) {
            (NodeProgress::NotYetEntered, _)
            | (_, NodeKind::RejectedInOwnStep | NodeKind::RuledOutInParentStep) => Vec::new(),
            (NodeProgress::Done, NodeKind::Branch) if !self.try_unfold() => Vec::new(),
            _ => self.source.children(node),
        };
        let appearance = match (progress, kind) {
            (_, NodeKind::RejectedInOwnStep | NodeKind::RuledOutInParentStep) => NodeAppearance::Rejected,
            (NodeProgress::NotYetEntered, _) => NodeAppearance::Plain,
            (_, NodeKind::Solution) => NodeAppearance::Solution,
            (NodeProgress::OnCurrentPath, _) => NodeAppearance::Plain,
            (_, NodeKind::Branch) if children.is_empty() => NodeAppearance::Folded,
            (_, NodeKind::Branch) => NodeAppearance::Plain,
            (_, NodeKind::AllChildrenRejected) if !children.is_empty() && !self.try_unfold() => {
                NodeAppearance::Folded
            }
            (_, NodeKind::AllChildrenRejected | NodeKind::DeadEnd) => NodeAppearance::DeadEnd,
        };
        let depth = self.current_path.len() as u8;
        self.layout.nodes.push(TreeNode {
            parent_index,
            depth,
            x: 0.0,
            square,
            sibling_index,
            kind,
            progress,
            appearance,
        });

        let mut children_outline = SubtreeOutline::new();
        let mut child_node_indices = Vec::new();
        for child in children.iter().filter(|_| appearance != NodeAppearance::Folded) {
            let child_node_index = self.layout.nodes.len();
            self.current_path.push(child.sibling_index);
            let outline = self.add_subtree(child, node_index);
            self.current_path.pop();
            self.layout.nodes[child_node_index].x = place_right_of_outline(&mut children_outline, &outline);
            child_node_indices.push(child_node_index);
        }
        let middle = children_outline.first().map_or(0.0, |(left, right)| (left + right) / 2.0);
        for child_node_index in child_node_indices {
            self.layout.nodes[child_node_index].x -= middle;
        }
        let centred_outline =
            children_outline.into_iter().map(|(left, right)| (left - middle, right - middle));
        let half_width =
            if appearance == NodeAppearance::Rejected { TreeLayout::REJECTED_NODE_WIDTH / 2.0 } else { 0.5 };
        [(-half_width, half_width)].into_iter().chain(centred_outline).collect()
    }

    /// Whether the finished subtree at the current path should be unfolded, and the node limit allows that. Records in
    /// the layout when the limit prevents it.
    fn try_unfold(&mut self) -> bool {
        let should_unfold =
            self.options.unfolds_finished_subtrees != self.options.toggled_paths.contains(&self.current_path);
        let is_at_node_limit = self.layout.nodes.len() >= TreeLayout::MAX_NODES;
        self.layout.has_hit_node_limit |= should_unfold && is_at_node_limit;
        should_unfold && !is_at_node_limit
    }
}

/// Places a subtree to the right of the outline so far, extends that outline, and returns the x of the subtree's root.
fn place_right_of_outline(outline: &mut SubtreeOutline, subtree: &[(f32, f32)]) -> f32 {
    let x = outline.iter().zip(subtree).map(|(&(_, right), &(left, _))| right - left).fold(0.0, f32::max);
    for (depth, &(left, right)) in subtree.iter().enumerate() {
        match outline.get_mut(depth) {
            Some(edges) => edges.1 = x + right,
            None => outline.push((x + left, x + right)),
        }
    }
    x
}
