//! Describes the search tree to a screen reader, as a list of nodes with their depths.

use bevy_egui::egui::{
    Rect, Response, Vec2,
    accesskit::{Action, Role},
};

use crate::{
    app::overlay::widgets::{AccessibleParts, wording_of},
    draw::TreeArt,
    text::{Message, message},
    timeline::{NodeAppearance, NodeProgress, SubtreeSize, TreeNode},
};

/// Only this many nodes on either side of the selected one are listed.
const NODES_AROUND_SELECTION: usize = 150;

pub(super) fn describe_for_screen_reader(
    response: &Response,
    tree: &TreeArt,
    selected_index: usize,
    subtree_size_of: impl Fn(usize) -> Option<SubtreeSize>,
) {
    let mut accessible_parts = AccessibleParts::of(response);
    let wording = wording_of(&response.ctx);
    let nodes = tree.layout.nodes.iter().enumerate();
    for (index, node) in
        nodes.skip(selected_index.saturating_sub(NODES_AROUND_SELECTION)).take(2 * NODES_AROUND_SELECTION)
    {
        let rect =
            Rect::from_center_size(tree.position_of(node).into(), Vec2::splat(2.0 * tree.node_half_size()));
        let name = match node.square {
            Some(square) => Message::verbatim(square.to_coordinate(tree.board.size())),
            None => message!("tree-root"),
        };
        let item = accessible_parts.add(index as u64, Role::TreeItem, rect.intersect(response.rect));
        item.set_label(wording.text(&message!(
            "name-and-value",
            name,
            value = node_state_message(node, || subtree_size_of(index))
        )));
        item.set_level(node.depth.into());
        item.set_selected(index == selected_index);
        item.add_action(Action::Click);
        item.add_action(Action::Focus);
    }
    accessible_parts.finish(Some(selected_index as u64));
}

fn node_state_message(node: &TreeNode, subtree_size: impl FnOnce() -> Option<SubtreeSize>) -> Message {
    match (node.appearance, node.progress) {
        (NodeAppearance::Rejected, _) => message!("node-rejected"),
        (NodeAppearance::Solution, _) => message!("node-solution"),
        (NodeAppearance::DeadEnd, _) => message!("node-dead-end"),
        (NodeAppearance::Folded, _) => Message::with_commas(
            [message!("node-folded")].into_iter().chain(subtree_size().map(subtree_summary)),
        ),
        (NodeAppearance::Plain, NodeProgress::OnCurrentPath) => message!("node-on-path"),
        (NodeAppearance::Plain, NodeProgress::NotYetEntered) => message!("node-waiting"),
        (NodeAppearance::Plain, NodeProgress::Done) => message!("node-finished"),
    }
}

pub(super) fn subtree_summary(size: SubtreeSize) -> Message {
    Message::with_commas([
        message!("node-count", count = size.node_count),
        message!("solution-count", count = size.route_count),
    ])
}
