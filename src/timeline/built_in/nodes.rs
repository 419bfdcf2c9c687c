//! The nodes of a built-in search's tree, up to the current step.

use crate::{
    search::{Node, SearchNodeKind, TreeSearch},
    timeline::data::{NodeKind, NodeSource, Progress, SourceNode},
};

pub(super) struct BuiltInNodes<'a> {
    pub search: &'a TreeSearch,
    /// Whether rejected squares are listed as children too.
    pub with_rejected: bool,
}

impl NodeSource for BuiltInNodes<'_> {
    /// The node, and its depth.
    type Node = (Node, usize);

    fn root(&self) -> SourceNode<Self::Node> {
        let root = self.search.rules().root();
        SourceNode {
            node: (root, 0),
            square: None,
            index: 0,
            kind: kind_of(&root),
            progress: Progress::OnPath,
        }
    }

    fn children(&self, parent: &SourceNode<Self::Node>) -> Vec<SourceNode<Self::Node>> {
        let rules = self.search.rules();
        let (node, depth) = parent.node;
        let index_on_path = self.search.path().nth(depth);
        let last_tried_index =
            self.search.latest_index_at_depth(depth).filter(|_| parent.progress == Progress::OnPath);
        let tried_mask =
            last_tried_index.map_or(0, |last_tried_index| rules.mask_up_to(&node, last_tried_index));
        let child_at = |index: u8| {
            let progress = match index_on_path {
                _ if parent.progress == Progress::Done => Progress::Done,
                Some(path_index) if index == path_index => Progress::OnPath,
                _ if tried_mask >> index & 1 == 1 => Progress::Done,
                _ => Progress::NotYetEntered,
            };
            let (child_node, kind) =
                match (node.free_mask >> index & 1 == 1).then(|| rules.child(&node, index)) {
                    Some(child_node) => (child_node, kind_of(&child_node)),
                    None if !rules.has_step_for_each_test() => (node, NodeKind::RuledOut),
                    None if progress == Progress::Done => (node, NodeKind::Rejected),
                    None => return None,
                };
            let square = Some(rules.setup.scan().square(node.line(), index));
            Some(SourceNode { node: (child_node, depth + 1), square, index, kind, progress })
        };
        let shows_rejected = self.with_rejected && matches!(node.kind, SearchNodeKind::Branch(_));
        let shown_mask = if shows_rejected { rules.unblocked_mask(node.line()) } else { node.free_mask };
        rules.in_order(&node, shown_mask).into_iter().filter_map(child_at).collect()
    }
}

fn kind_of(node: &Node) -> NodeKind {
    match node.kind {
        SearchNodeKind::Branch(_) if node.free_mask == 0 => NodeKind::AllChildrenRejected,
        SearchNodeKind::Branch(_) => NodeKind::Branch,
        SearchNodeKind::DeadEnd(_) | SearchNodeKind::Clash => NodeKind::DeadEnd,
        SearchNodeKind::Solution => NodeKind::Solution,
    }
}
