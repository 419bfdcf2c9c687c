//! A built-in search as a `Source` of steps: its cursor, with the index of checkpoints that makes jumps quick.

use std::{sync::Arc, task::Poll};

use super::{
    calls::CallLister,
    describe::{describe_with_info, source_info_of},
    index_builder::IndexBuilder,
    nodes::BuiltInNodes,
    questions::{exercise_questions, exercise_start_step, worksheet_questions},
    seeker::Seeker,
};
use crate::{
    search::{Class, Estimate, Event, Figures, Goal, Index, Route, Search},
    timeline::{
        data::{CallTree, Moment, Question, SourceInfo, TreeLayout, TreeOptions},
        movement::Direction,
        routes::RouteBatch,
        source::{Source, StepSummary},
    },
};

pub(in crate::timeline) struct BuiltInSource {
    info: Arc<SourceInfo>,
    search: Search,
    index: Index,
    index_builder: IndexBuilder,
    call_lister: CallLister,
    // Jumps, step summaries and symmetry class lookups each have a seeker, so that none moves the cursor of another.
    jump_seeker: Seeker,
    summary_seeker: Seeker,
    symmetry_class_seeker: Seeker,
}

impl BuiltInSource {
    pub(in crate::timeline) fn at(search: Search) -> Self {
        let mut index = Index::new(search.clone());
        // The search may be past step 0, so move the index's frontier (its furthest known step) up to it.
        index.absorb(&search);
        Self::with_index(search, index)
    }

    fn with_index(search: Search, index: Index) -> Self {
        Self {
            info: source_info_of(search.setup()),
            index_builder: IndexBuilder::of(&index),
            search,
            index,
            call_lister: CallLister::default(),
            jump_seeker: Seeker::default(),
            summary_seeker: Seeker::default(),
            symmetry_class_seeker: Seeker::default(),
        }
    }
}

impl Source for BuiltInSource {
    fn info(&self) -> &Arc<SourceInfo> {
        &self.info
    }

    fn fork(&self) -> Box<dyn Source> {
        Box::new(Self::with_index(self.search.clone(), self.index.clone()))
    }

    fn moment(&self) -> Moment {
        describe_with_info(&self.search, self.info.clone())
    }

    #[inline]
    fn figures(&self) -> Figures {
        self.search.figures()
    }

    fn event(&self) -> Option<Event> {
        self.search.event()
    }

    fn route(&self) -> Option<Route> {
        self.search.route()
    }

    #[inline]
    fn is_finished(&self) -> bool {
        self.search.is_finished()
    }

    #[inline]
    fn is_at_solution(&self) -> bool {
        self.search.is_at_solution()
    }

    #[inline]
    fn is_at_rejection(&self) -> bool {
        self.search.is_at_rejection()
    }

    fn has_reached(&self, goal: &Goal) -> bool {
        self.search.has_reached(goal)
    }

    #[inline]
    fn step(&mut self, direction: Direction) -> bool {
        match direction {
            Direction::Forward => self.search.forward(),
            Direction::Back => self.search.back(),
        }
    }

    fn rewind(&mut self) {
        self.search = self.index.start().clone();
    }

    fn advance_jump(&mut self, goal: &Goal) -> bool {
        if !self.index_builder.advance_towards(&mut self.index, goal) {
            return false;
        }
        let Some(search) = self.jump_seeker.advance(&self.index, goal) else { return false };
        self.search = search.clone();
        true
    }

    fn cancel_jump(&mut self) {
        self.index_builder.cancel_jump();
    }

    fn known_figures(&self) -> Figures {
        self.index.frontier().figures()
    }

    fn total_figures(&self) -> Option<Figures> {
        self.index.total()
    }

    fn estimate(&self) -> Estimate {
        *self.index.estimate()
    }

    fn is_goal_known(&self, goal: &Goal) -> bool {
        self.index.frontier().has_reached(goal)
    }

    fn route_count_at_step(&self, step: u64) -> u64 {
        let checkpoints = self.index.checkpoints();
        let passed_count = checkpoints.partition_point(|checkpoint| checkpoint.figures().steps <= step);
        checkpoints[..passed_count].last().map_or(0, |checkpoint| checkpoint.figures().routes)
    }

    /// The next step that takes a queen back. Finding it needs no time budget: a tree search always backtracks soon,
    /// and a local search is short.
    fn next_backtrack(&self) -> Option<Goal> {
        let removed_count = self.figures().removed;
        let mut later_search = self.search.clone();
        while later_search.forward() {
            if later_search.figures().removed > removed_count {
                return Some(Goal::Step(later_search.step()));
            }
        }
        None
    }

    fn summarize(&mut self, goal: &Goal, with_class: bool) -> Poll<StepSummary> {
        let Some(search) = self.summary_seeker.advance(&self.index, goal) else { return Poll::Pending };
        let class = if with_class { symmetry_class_if_first_member(search) } else { None };
        Poll::Ready(StepSummary { figures: search.figures(), route: search.route(), class })
    }

    fn is_indexing(&self) -> bool {
        !self.index_builder.is_finished()
    }

    fn extend_index(&mut self) -> bool {
        self.index_builder.advance(&mut self.index)
    }

    fn extend_index_to_current_step(&mut self) {
        self.index.absorb(&self.search);
    }

    fn has_worker(&self) -> bool {
        self.index_builder.worker().is_some()
    }

    fn is_waiting_for_worker(&self) -> bool {
        self.index_builder.worker().is_some_and(|worker| worker.is_awaiting_report)
    }

    fn total_nodes_per_depth(&self) -> Option<&[u64]> {
        self.total_figures()?;
        Some(self.index.frontier().as_tree()?.nodes_per_depth())
    }

    fn end_of_call(&self, newer_queen_count: usize) -> Option<Goal> {
        let tree = self.search.as_tree()?;
        let path: Vec<u8> = tree.path().take(tree.depth().saturating_sub(newer_queen_count)).collect();
        (!path.is_empty()).then_some(Goal::Leave(path))
    }

    fn lay_out_tree(&self, options: TreeOptions) -> Option<TreeLayout> {
        let nodes = BuiltInNodes {
            search: self.search.as_tree()?,
            includes_rejected_squares: options.includes_rejected_squares,
        };
        Some(TreeLayout::new(&nodes, options))
    }

    fn update_root_call(&mut self, tree: &mut CallTree) {
        self.call_lister.update_root(tree, &self.index);
    }

    fn list_calls_made_by(&mut self, caller: usize, tree: &mut CallTree) -> bool {
        self.call_lister.list_children(caller, tree, &self.index)
    }

    fn route_batch(&self) -> Option<RouteBatch> {
        Some(RouteBatch::starting_at(&self.search))
    }

    fn is_first_of_class(&mut self, route_number: u64) -> Poll<bool> {
        match self.symmetry_class_seeker.advance(&self.index, &Goal::Route(route_number)) {
            Some(search) => Poll::Ready(symmetry_class_if_first_member(search).is_some()),
            None => Poll::Pending,
        }
    }

    fn questions(&self, question_count: u8) -> Vec<Question> {
        exercise_questions(&self.search, question_count)
    }

    fn worksheet_questions(&self, question_count: u8, seed: u64) -> Vec<Question> {
        worksheet_questions(&self.search, question_count, seed)
    }

    fn exercise_start_step(&self) -> u64 {
        exercise_start_step(&self.search, self.search.setup().seed())
    }
}

/// The symmetry class of the current route, if the route is the first of that class.
fn symmetry_class_if_first_member(search: &Search) -> Option<Class> {
    Class::led_by(&search.route()?, search.as_tree()?)
}
