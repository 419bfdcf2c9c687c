//! The nodes of a built-in search's tree, up to the current step.

use crate::{
    search::{Node, SearchNodeKind, TreeSearch},
    timeline::data::{NodeKind, NodeProgress, NodeSource, SourceNode},
};

pub(super) struct BuiltInNodes<'a> {
    pub search: &'a TreeSearch,
    /// Whether rejected squares are listed as children too.
    pub includes_rejected_squares: bool,
}

impl NodeSource for BuiltInNodes<'_> {
    /// The node, and its depth.
    type Node = (Node, usize);

    fn root(&self) -> SourceNode<Self::Node> {
        let root = self.search.rules().root();
        SourceNode {
            node: (root, 0),
            square: None,
            sibling_index: 0,
            kind: kind_of(&root),
            progress: NodeProgress::OnCurrentPath,
        }
    }

    fn children(&self, parent: &SourceNode<Self::Node>) -> Vec<SourceNode<Self::Node>> {
        let rules = self.search.rules();
        let (node, depth) = parent.node;
        let index_on_path = self.search.path().nth(depth);
        let last_tried_index = self
            .search
            .latest_index_at_depth(depth)
            .filter(|_| parent.progress == NodeProgress::OnCurrentPath);
        let tried_mask =
            last_tried_index.map_or(0, |last_tried_index| rules.mask_up_to(&node, last_tried_index));
        let child_at = |sibling_index: u8| {
            let progress = match index_on_path {
                _ if parent.progress == NodeProgress::Done => NodeProgress::Done,
                Some(path_index) if sibling_index == path_index => NodeProgress::OnCurrentPath,
                _ if tried_mask >> sibling_index & 1 == 1 => NodeProgress::Done,
                _ => NodeProgress::NotYetEntered,
            };
            let (child_node, kind) =
                match (node.free_mask >> sibling_index & 1 == 1).then(|| rules.child(&node, sibling_index)) {
                    Some(child_node) => (child_node, kind_of(&child_node)),
                    None if !rules.has_step_for_each_test() => (node, NodeKind::RuledOutInParentStep),
                    None if progress == NodeProgress::Done => (node, NodeKind::RejectedInOwnStep),
                    None => return None,
                };
            let square = Some(rules.setup.scan().square(node.line(), sibling_index));
            Some(SourceNode { node: (child_node, depth + 1), square, sibling_index, kind, progress })
        };
        let shows_rejected = self.includes_rejected_squares && matches!(node.kind, SearchNodeKind::Branch(_));
        let shown_mask = if shows_rejected { rules.unblocked_mask(node.line()) } else { node.free_mask };
        rules.sorted_in_order(&node, shown_mask).into_iter().filter_map(child_at).collect()
    }
}

fn kind_of(node: &Node) -> NodeKind {
    match node.kind {
        SearchNodeKind::Branch(_) if node.free_mask == 0 => NodeKind::AllChildrenRejected,
        SearchNodeKind::Branch(_) => NodeKind::Branch,
        SearchNodeKind::DeadEnd(_) | SearchNodeKind::FullWithAttack => NodeKind::DeadEnd,
        SearchNodeKind::Solution => NodeKind::Solution,
    }
}
