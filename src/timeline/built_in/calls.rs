//! Lists the calls of a tree search. Each call costs one seek, to the step at which it returns.

use std::collections::HashMap;

use super::seeker::Seeker;
use crate::{
    search::{Goal, Index, Search, TreeSearch},
    timeline::data::{CallSpan, CallTree},
};

/// Fills in a [`CallTree`], a slice of work at a time. Its maps are keyed by a call's index in the [`CallTree`].
#[derive(Default)]
pub(super) struct CallLister {
    /// For each call that has not yet been seen to return, the search's node count at each depth when it was entered.
    nodes_per_depth_at_entry: HashMap<usize, Vec<u64>>,
    /// The children found so far of each call whose list may still grow.
    partial_child_lists: HashMap<usize, Vec<usize>>,
    seeker: Seeker,
}

impl CallLister {
    pub(super) fn update_root(&mut self, tree: &mut CallTree, index: &Index) {
        let Some(start) = index.start().as_tree() else { return };
        if tree.calls.is_empty() {
            *self = Self::default();
            self.add_call(CallSpan::default(), tree, start);
        }
        self.record_figures_at_frontier(CallTree::ROOT, tree, index);
    }

    /// Does one slice of work. Returns whether the children of `caller` are all listed, up to the furthest step that
    /// `index` has reached.
    pub(super) fn list_children(&mut self, caller: usize, tree: &mut CallTree, index: &Index) -> bool {
        let latest_child = match self.partial_child_lists.get(&caller) {
            Some(children) => children.last().copied(),
            None if tree.calls[caller].children.is_empty() => None,
            None => return true,
        };
        let goal = match latest_child {
            Some(child) => Goal::Leave(path_to(child, tree, index)),
            None => Goal::Enter(path_to(caller, tree, index)),
        };
        if let Some(child) = latest_child
            && !index.frontier().has_reached(&goal)
        {
            self.record_figures_at_frontier(child, tree, index);
            tree.calls[caller].children.clone_from(&self.partial_child_lists[&caller]);
            return true;
        }
        let Some(mut search) = self.seeker.advance(index, &goal).and_then(Search::as_tree).cloned() else {
            return false;
        };
        if let Some(child) = latest_child {
            self.record_figures(child, tree, &search, /* has_returned */ true);
        }
        let mut children = self.partial_child_lists.remove(&caller).unwrap_or_default();
        match advance_to_next_call(&mut search, caller) {
            Some(child) => {
                children.push(self.add_call(child, tree, &search));
                self.partial_child_lists.insert(caller, children);
            }
            None => tree.calls[caller].children = children,
        }
        false
    }

    fn add_call(&mut self, call: CallSpan, tree: &mut CallTree, search: &TreeSearch) -> usize {
        let call_index = tree.calls.len();
        self.nodes_per_depth_at_entry.insert(call_index, search.nodes_per_depth().to_vec());
        tree.calls.push(call);
        call_index
    }

    /// Records a call's figures up to the furthest step that `index` has reached. Only the root can
    /// have returned at that step.
    fn record_figures_at_frontier(&mut self, call_index: usize, tree: &mut CallTree, index: &Index) {
        if let Some(frontier) = index.frontier().as_tree()
            && frontier.figures().steps >= tree.calls[call_index].entry_figures.steps
        {
            self.record_figures(
                call_index,
                tree,
                frontier,
                call_index == CallTree::ROOT && frontier.is_finished(),
            );
        }
    }

    /// Records a call's figures up to the current step of `search`.
    fn record_figures(
        &mut self,
        call_index: usize,
        tree: &mut CallTree,
        search: &TreeSearch,
        has_returned: bool,
    ) {
        let Some(nodes_per_depth_at_entry) = self.nodes_per_depth_at_entry.get(&call_index) else { return };
        let call = &mut tree.calls[call_index];
        call.exit_figures = search.figures();
        call.has_returned = has_returned;
        call.set_child_count_and_depths(nodes_per_depth_at_entry, search.nodes_per_depth());
        if has_returned {
            self.nodes_per_depth_at_entry.remove(&call_index);
        }
    }
}

/// The path from the root to a call: each queen's index within its row or column.
fn path_to(call_index: usize, tree: &CallTree, index: &Index) -> Vec<u8> {
    let scan = index.start().setup().scan();
    tree.queens(&tree.calls[call_index]).into_iter().map(|queen| scan.index_of(queen)).collect()
}

/// Steps `search` forward to the next call that `parent`, its current call, makes, and returns that call.
fn advance_to_next_call(search: &mut TreeSearch, parent: usize) -> Option<CallSpan> {
    let parent_depth = search.depth();
    loop {
        let tested_before_entry = search.figures().tested;
        if !search.forward() || search.depth() < parent_depth {
            return None;
        }
        if search.depth() > parent_depth {
            let depth = search.depth() as u8;
            return Some(CallSpan {
                parent,
                depth,
                square: search.placed().last(),
                entry_figures: search.figures(),
                tested_before_entry,
                exit_figures: search.figures(),
                widest_depth: depth,
                max_depth: depth,
                ..CallSpan::default()
            });
        }
    }
}
