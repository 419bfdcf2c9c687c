//! Looks up the calls that the map and the timeline have space to show.

use std::collections::VecDeque;

use super::{
    data::{CallTree, TimeRange},
    source::Source,
};

/// The most calls to keep before the tree is cleared. Reaching this takes some minutes of exploring a large search.
const MAX_CACHED_CALLS: usize = 60_000;

#[derive(Default)]
pub(super) struct CallFinder {
    pub tree: CallTree,
    request: CallRequest,
    /// The indices of the calls still to be examined, largest first, each with the range that shows it.
    pending_calls: VecDeque<(usize, TimeRange)>,
}

/// What the views have asked for. The lookup restarts when any field changes.
#[derive(Default, PartialEq)]
struct CallRequest {
    ranges: Vec<TimeRange>,
    known_step_count: u64,
    /// Whether more steps may still arrive.
    is_growing: bool,
}

impl CallFinder {
    /// Whether all the calls to be shown in `range` have been found.
    pub(super) fn is_done_with(&self, range: &TimeRange) -> bool {
        self.pending_calls.is_empty() && self.request.ranges.contains(range)
    }

    /// Starts to look up the calls in `ranges`, unless the request is the same as the last.
    pub(super) fn start(&mut self, ranges: Vec<TimeRange>, source: &mut dyn Source) {
        let request = CallRequest {
            ranges,
            known_step_count: source.known_figures().steps,
            is_growing: source.is_growing(),
        };
        if request == self.request || !source.info().has_tree {
            return;
        }
        if self.tree.calls.len() > MAX_CACHED_CALLS {
            self.tree = CallTree::default();
        }
        source.update_root_call(&mut self.tree);
        self.pending_calls = request.ranges.iter().map(|&range| (CallTree::ROOT, range)).collect();
        self.request = request;
    }

    /// Does one slice of work. Returns whether everything has been found.
    pub(super) fn advance(&mut self, source: &mut dyn Source) -> bool {
        while let Some(&(caller, range)) = self.pending_calls.front() {
            if self.tree.has_space_for_children(&self.tree.calls[caller], &range) {
                if !source.list_calls_made_by(caller, &mut self.tree) {
                    return false;
                }
                let calls = &self.tree.calls;
                let visible_children =
                    calls[caller].children.iter().filter(|&&child| range.shows(&calls[child]));
                self.pending_calls.extend(visible_children.map(|&child| (child, range)));
            }
            self.pending_calls.pop_front();
        }
        true
    }
}
