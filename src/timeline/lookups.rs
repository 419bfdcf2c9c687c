//! A cache of facts about steps other than the current one. A view queries it while painting and gets what is cached.
//! Misses are computed in later frames, within their time budget.

use std::{
    collections::{HashMap, VecDeque},
    sync::{Mutex, MutexGuard, PoisonError},
    task::Poll,
};

use super::{
    call_finder::CallFinder,
    data::{CallTree, NodeAppearance, SubtreeSize, TimeRange, TreeLayout, TreeOptions},
    source::{Source, StepSummary},
};
use crate::{
    options::{FoldMode, TreeViewSettings},
    search::{Class, Goal, Route},
};

/// The cache is cleared beyond this many entries, which is enough for the entry and exit steps of every subtree
/// of the largest layout.
const MAX_CACHED_STEPS: usize = 2 * TreeLayout::MAX_NODES + 2048;
/// A tree of up to about this many nodes starts unfolded. That includes 5 × 5.
const SMALL_TREE_NODES: f64 = 80.0;

/// What the views asked for when they last painted.
#[derive(Default)]
struct Requests {
    /// The steps that were asked for and are not cached.
    uncached_steps: VecDeque<Goal>,
    /// How many of the latest routes to prefetch.
    recent_route_count: u64,
    /// The settings with which to lay out the tree, if a view shows it.
    tree_settings: Option<TreeViewSettings>,
    /// The ranges whose calls are wanted.
    call_ranges: Vec<TimeRange>,
    /// How many symmetry classes are wanted.
    wanted_class_count: usize,
    has_unanswered_request: bool,
}

/// A layout, with the step and the settings that it was made for.
struct LaidOutTree {
    step: u64,
    settings: TreeViewSettings,
    layout: TreeLayout,
}

#[derive(Default)]
pub(crate) struct Lookups {
    requests: Mutex<Requests>,
    requests_in_progress: Requests,
    summaries: HashMap<Goal, StepSummary>,
    tree: Option<LaidOutTree>,
    call_finder: CallFinder,
    /// The route number of each symmetry class's first route, among the first `classified_route_count` routes.
    first_route_of_class: Vec<u64>,
    classified_route_count: u64,
}

impl Lookups {
    /// Drops the cached steps, except routes that were reached. Call it after a log has grown, since a goal beyond the
    /// log's old end may now have another result.
    pub(super) fn clear_cached_steps(&mut self) {
        self.summaries
            .retain(|goal, summary| matches!(goal, Goal::Route(route) if summary.figures.routes == *route));
        self.tree = None;
    }

    /// The summary of the step at `goal`, or `None` until it is computed. The search's `Index` must already have
    /// passed the goal.
    pub(crate) fn step_summary(&self, goal: &Goal) -> Option<&StepSummary> {
        let summary = self.summaries.get(goal);
        if summary.is_none() {
            self.request(goal);
        }
        summary
    }

    pub(crate) fn route(&self, number: u64) -> Option<&Route> {
        self.step_summary(&Goal::Route(number))?.route.as_ref()
    }

    /// Prefetches the latest `count` routes for the next frame, wherever the search is by then.
    pub(crate) fn prefetch_recent_routes(&self, count: u64) {
        self.requests().recent_route_count = count;
    }

    /// Looks up the size of the finished subtree at `path`.
    pub(crate) fn subtree_size(&self, path: Vec<u8>) -> Option<SubtreeSize> {
        // Request the entry and the exit before returning early, so that both are computed in the same frame.
        let [entry, exit] =
            [Goal::Enter(path.clone()), Goal::Leave(path)].map(|goal| self.step_summary(&goal));
        let before = entry?.figures;
        let after = exit?.figures;
        Some(SubtreeSize {
            node_count: after.placed - before.placed + 1,
            route_count: after.routes - before.routes,
        })
    }

    /// The tree at the current step. For one frame after a change, it is still the previous tree.
    pub(crate) fn tree(&self, settings: &TreeViewSettings) -> Option<&TreeLayout> {
        let mut requests = self.requests();
        requests.has_unanswered_request |= self.requests_in_progress.tree_settings.as_ref() != Some(settings);
        requests.tree_settings = Some(settings.clone());
        self.tree.as_ref().map(|tree| &tree.layout)
    }

    /// Returns the calls found so far, and requests those that are visible in `range`.
    pub(crate) fn calls(&self, range: TimeRange) -> &CallTree {
        let mut requests = self.requests();
        requests.has_unanswered_request |= !self.call_finder.is_done_with(&range);
        if !requests.call_ranges.contains(&range) {
            requests.call_ranges.push(range);
        }
        &self.call_finder.tree
    }

    /// Returns the number of symmetry classes found so far, and of routes examined. Requests more classes, up to
    /// `wanted_count`.
    pub(crate) fn class_and_route_counts(&self, wanted_count: usize, known_route_count: u64) -> (usize, u64) {
        let mut requests = self.requests();
        requests.wanted_class_count = wanted_count;
        requests.has_unanswered_request |=
            self.first_route_of_class.len() < wanted_count && self.classified_route_count < known_route_count;
        (self.first_route_of_class.len(), self.classified_route_count)
    }

    /// Looks up a symmetry class by its position among the classes found so far.
    pub(crate) fn class(&self, index: usize) -> Option<&Class> {
        let goal = Goal::Route(*self.first_route_of_class.get(index)?);
        let class = self.summaries.get(&goal).and_then(|summary| summary.class.as_ref());
        if class.is_none() {
            self.request(&goal);
        }
        class
    }

    pub(crate) fn has_unanswered_request(&self) -> bool {
        self.requests().has_unanswered_request
    }

    fn request(&self, goal: &Goal) {
        let mut requests = self.requests();
        requests.uncached_steps.push_back(goal.clone());
        requests.has_unanswered_request = true;
    }

    fn requests(&self) -> MutexGuard<'_, Requests> {
        self.requests.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Takes the views' requests to work on. Call it once the source is at this frame's step.
    pub(super) fn take_requests(&mut self, source: &mut dyn Source) {
        let mut requests = std::mem::take(&mut *self.requests());
        if self.summaries.len() >= MAX_CACHED_STEPS {
            self.summaries.clear();
        }
        let route_count = source.figures().routes;
        let recent_routes = route_count.saturating_sub(requests.recent_route_count) + 1..=route_count;
        let mut goals: VecDeque<Goal> = recent_routes.map(Goal::Route).collect();
        // Prefetch the subtree that has just been finished, since a view will certainly ask for it.
        if let Some(layout) = self.update_tree(requests.tree_settings.as_ref(), source)
            && let Some(newest_folded_index) =
                layout.nodes.iter().rposition(|node| node.appearance == NodeAppearance::Folded)
        {
            goals.extend([
                Goal::Enter(layout.sibling_index_path(newest_folded_index)),
                Goal::Leave(layout.sibling_index_path(newest_folded_index)),
            ]);
        }
        goals.retain(|goal| !self.summaries.contains_key(goal));
        goals.append(&mut requests.uncached_steps);
        self.call_finder.start(std::mem::take(&mut requests.call_ranges), source);
        self.requests_in_progress = Requests { uncached_steps: goals, ..requests };
    }

    /// Updates the cached layout, and returns it if it changed.
    fn update_tree(
        &mut self,
        wanted_settings: Option<&TreeViewSettings>,
        source: &dyn Source,
    ) -> Option<&TreeLayout> {
        let step = source.figures().steps;
        if self.tree.as_ref().is_some_and(|tree| tree.step == step && Some(&tree.settings) == wanted_settings)
        {
            return None;
        }
        self.tree = None;
        let settings = wanted_settings?;
        let layout = source.lay_out_tree(TreeOptions {
            includes_rejected_squares: settings.shows_rejected_squares,
            unfolds_finished_subtrees: is_unfolded(settings, source),
            toggled_paths: &settings.toggled_paths,
        })?;
        Some(&self.tree.insert(LaidOutTree { step, settings: settings.clone(), layout }).layout)
    }

    /// Does one slice of answering the requests. Returns whether all are answered.
    pub(super) fn answer_requests(&mut self, source: &mut dyn Source) -> bool {
        self.advance_step_summaries(source)
            && self.call_finder.advance(source)
            && self.advance_symmetry_classes(source)
    }

    /// Does one slice of summarising the requested steps. Returns whether none was left.
    fn advance_step_summaries(&mut self, source: &mut dyn Source) -> bool {
        let Some(goal) = self.requests_in_progress.uncached_steps.front() else { return true };
        if let Poll::Ready(summary) = source.summarize(goal, self.requests_in_progress.wanted_class_count > 0)
        {
            self.summaries.insert(goal.clone(), summary);
            self.requests_in_progress.uncached_steps.pop_front();
        }
        false
    }

    /// Does one slice of finding symmetry classes. Returns whether there was nothing left to do.
    fn advance_symmetry_classes(&mut self, source: &mut dyn Source) -> bool {
        if self.first_route_of_class.len() >= self.requests_in_progress.wanted_class_count
            || self.classified_route_count == source.known_figures().routes
        {
            return true;
        }
        let route_number = self.classified_route_count + 1;
        if let Poll::Ready(is_first) = source.is_first_of_class(route_number) {
            self.classified_route_count = route_number;
            if is_first {
                self.first_route_of_class.push(route_number);
            }
        }
        false
    }
}

/// Whether finished subtrees are unfolded, apart from those that the user has toggled.
pub(super) fn is_unfolded(settings: &TreeViewSettings, source: &dyn Source) -> bool {
    match settings.fold_mode {
        FoldMode::Auto => source.estimate().nodes < SMALL_TREE_NODES,
        fold_mode => fold_mode == FoldMode::Unfolded,
    }
}
