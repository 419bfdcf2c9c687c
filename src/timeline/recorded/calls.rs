//! Lists the calls of a recording.

use crate::{
    judge::record::{RecordedNode, Recording},
    timeline::data::{CallSpan, CallTree},
};

const MAX_LISTED_CHILDREN: usize = 1000;

pub(super) fn update_root(tree: &mut CallTree, recording: &Recording) {
    if tree.calls.is_empty() {
        tree.calls.push(CallSpan::default());
    }
    let root = &mut tree.calls[CallTree::ROOT];
    fill_in_call(root, recording.root(), recording);
    root.has_returned |= !recording.is_growing;
}

/// Lists all the children of the call at `caller_index` at once. Returns whether the list was already complete.
pub(super) fn list_children(caller_index: usize, tree: &mut CallTree, recording: &Recording) -> bool {
    let call = &mut tree.calls[caller_index];
    if call.children_listed_until_step >= call.exit_figures.steps {
        return true;
    }
    call.children_listed_until_step = recording.step_count();
    let Some(node) = recording.nodes_from_root(call.entry_figures.steps).pop() else { return true };
    let children = recording.children(node).filter_map(|(_, square, node)| Some((square, node?)));
    for (child_position, (square, child)) in children.take(MAX_LISTED_CHILDREN).enumerate() {
        if child_position == tree.calls[caller_index].children.len() {
            let new_index = tree.calls.len();
            tree.calls[caller_index].children.push(new_index);
            tree.calls.push(CallSpan { parent: caller_index, square: Some(square), ..CallSpan::default() });
        }
        let child_index = tree.calls[caller_index].children[child_position];
        if !tree.calls[child_index].has_returned {
            fill_in_call(&mut tree.calls[child_index], child, recording);
        }
    }
    false
}

fn fill_in_call(call: &mut CallSpan, node: RecordedNode, recording: &Recording) {
    let state_before = recording.state_at(node.entry_step());
    let state_after = recording.state_at(node.exit_step().unwrap_or(u64::MAX));
    let tested_on_entry = recording.step(node.entry_step()).map_or(0, |step| step.tested_square_count.into());
    call.depth = node.depth;
    call.entry_figures = state_before.figures;
    call.tested_before_entry = state_before.figures.tested - tested_on_entry;
    call.exit_figures = state_after.figures;
    call.has_returned = node.exit_step().is_some();
    call.set_child_count_and_depths(&state_before.nodes_per_depth, &state_after.nodes_per_depth);
}
