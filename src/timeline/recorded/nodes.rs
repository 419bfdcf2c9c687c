//! The nodes of a recording's tree, up to the current step.

use crate::{
    judge::record::{RecordedNode, Replay},
    timeline::data::{NodeKind, NodeProgress, NodeSource, SourceNode},
};

pub(super) struct RecordedNodes<'a> {
    pub replay: &'a Replay,
    /// Whether rejected squares are listed as children too.
    pub includes_rejected_squares: bool,
}

impl RecordedNodes<'_> {
    fn kind_of(&self, node: RecordedNode) -> NodeKind {
        let recording = &self.replay.recording;
        // `None` if the node has no children, and `Some(false)` if all are rejected squares.
        let has_placed_child = recording.children(node).map(|(.., child)| child.is_some()).take(256).max();
        match has_placed_child {
            Some(true) => NodeKind::Branch,
            _ if recording.is_solution(node) => NodeKind::Solution,
            Some(false) => NodeKind::AllChildrenRejected,
            None => NodeKind::DeadEnd,
        }
    }
}

impl NodeSource for RecordedNodes<'_> {
    type Node = RecordedNode;

    fn root(&self) -> SourceNode<RecordedNode> {
        let node = self.replay.recording.root();
        SourceNode {
            node,
            square: None,
            sibling_index: 0,
            kind: self.kind_of(node),
            progress: NodeProgress::OnCurrentPath,
        }
    }

    /// The children that the run has reached by the current step. Omits those after the first 256, since a path in the
    /// tree stores each child's index as a `u8`, and queens off the board, which cannot be drawn in a preview.
    fn children(&self, parent: &SourceNode<RecordedNode>) -> Vec<SourceNode<RecordedNode>> {
        let recording = &self.replay.recording;
        let current_step = self.replay.step_number();
        let children = recording
            .children(parent.node)
            .zip(0..=u8::MAX)
            .take_while(|&((step, ..), _)| step <= current_step);
        let shown_children = children.filter(|&((_, square, node), _)| {
            recording.board.size().contains(square) && (node.is_some() || self.includes_rejected_squares)
        });
        shown_children
            .map(|((_, square, node), sibling_index)| SourceNode {
                node: node.unwrap_or(parent.node),
                square: Some(square),
                sibling_index,
                kind: node.map_or(NodeKind::RejectedInOwnStep, |node| self.kind_of(node)),
                progress: match node.map(RecordedNode::exit_step) {
                    Some(exit_step) if exit_step.is_none_or(|step| step > current_step) => {
                        NodeProgress::OnCurrentPath
                    }
                    _ => NodeProgress::Done,
                },
            })
            .collect()
    }
}
