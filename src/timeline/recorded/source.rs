//! A recording as a `Source` of steps. All steps are in memory, so every jump and lookup finishes in one call.

use std::{sync::Arc, task::Poll};

use super::{
    calls,
    describe::{describe, event_of, source_info_of},
    nodes::RecordedNodes,
};
use crate::{
    judge::record::{Recording, Replay, StepAction},
    search::{Estimate, Event, Figures, Goal, Route},
    timeline::{
        data::{CallTree, Moment, SourceInfo, TreeLayout, TreeOptions},
        movement::Direction,
        source::{Source, StepSummary},
    },
};

#[derive(Clone)]
pub(in crate::timeline) struct RecordedSource {
    info: Arc<SourceInfo>,
    replay: Replay,
}

impl RecordedSource {
    pub(in crate::timeline) fn new(replay: Replay) -> Self {
        Self { info: source_info_of(&replay.recording), replay }
    }

    fn recording(&self) -> &Recording {
        &self.replay.recording
    }

    fn replay_at(&self, goal: &Goal) -> Replay {
        Replay::new(self.replay.recording.clone(), self.recording().step_of(goal))
    }
}

impl Source for RecordedSource {
    fn info(&self) -> &Arc<SourceInfo> {
        &self.info
    }

    fn fork(&self) -> Box<dyn Source> {
        Box::new(self.clone())
    }

    fn moment(&self) -> Moment {
        describe(&self.replay, self.info.clone())
    }

    fn figures(&self) -> Figures {
        self.replay.state.figures
    }

    fn event(&self) -> Option<Event> {
        event_of(&self.replay)
    }

    fn route(&self) -> Option<Route> {
        self.replay.route()
    }

    fn is_finished(&self) -> bool {
        self.replay.is_finished()
    }

    fn is_at_solution(&self) -> bool {
        self.replay.latest_action() == Some(StepAction::Solution)
    }

    fn is_at_rejection(&self) -> bool {
        matches!(self.replay.latest_action(), Some(StepAction::Reject(_)))
    }

    fn has_reached(&self, goal: &Goal) -> bool {
        self.replay.step_number() >= self.recording().step_of(goal)
    }

    fn step(&mut self, direction: Direction) -> bool {
        match direction {
            Direction::Forward => self.replay.forward(),
            Direction::Back => self.replay.back(),
        }
    }

    fn rewind(&mut self) {
        self.replay = self.replay_at(&Goal::Step(0));
    }

    fn advance_jump(&mut self, goal: &Goal) -> bool {
        self.replay = self.replay_at(goal);
        true
    }

    fn known_figures(&self) -> Figures {
        self.recording().last_state.figures
    }

    fn total_figures(&self) -> Option<Figures> {
        Some(self.known_figures())
    }

    fn estimate(&self) -> Estimate {
        let Figures { steps, placed, tested, .. } = self.known_figures();
        Estimate { steps: steps as f64, nodes: placed as f64 + 1.0, tested: tested as f64 }
    }

    fn is_goal_known(&self, _: &Goal) -> bool {
        true
    }

    fn route_count_at_step(&self, step: u64) -> u64 {
        self.recording().state_at(step).figures.routes
    }

    fn next_backtrack(&self) -> Option<Goal> {
        let removed_count = self.figures().removed;
        let has_removed_more = |figures: Figures| figures.removed > removed_count;
        has_removed_more(self.known_figures())
            .then(|| Goal::Step(self.recording().first_step_with(has_removed_more)))
    }

    fn summarize(&mut self, goal: &Goal, _with_symmetry_class: bool) -> Poll<StepSummary> {
        let replay = self.replay_at(goal);
        Poll::Ready(StepSummary { figures: replay.state.figures, route: replay.route(), class: None })
    }

    fn total_nodes_per_depth(&self) -> Option<&[u64]> {
        Some(&self.recording().last_state.nodes_per_depth)
    }

    fn end_of_call(&self, newer_queen_count: usize) -> Option<Goal> {
        let node = self
            .recording()
            .nodes_from_root(self.replay.step_number())
            .into_iter()
            .nth_back(newer_queen_count)?;
        Some(node.exit_step().map_or(Goal::End, Goal::Step))
    }

    fn lay_out_tree(&self, options: TreeOptions) -> Option<TreeLayout> {
        Some(TreeLayout::new(
            &RecordedNodes {
                replay: &self.replay,
                includes_rejected_squares: options.includes_rejected_squares,
            },
            options,
        ))
    }

    fn update_root_call(&mut self, tree: &mut CallTree) {
        calls::update_root(tree, self.recording());
    }

    fn list_calls_made_by(&mut self, caller: usize, tree: &mut CallTree) -> bool {
        calls::list_children(caller, tree, self.recording())
    }

    fn first_wrong_step(&self) -> Option<u64> {
        self.recording().mistake.as_ref().map(|mistake| mistake.step)
    }

    fn is_growing(&self) -> bool {
        self.recording().is_growing
    }
}
