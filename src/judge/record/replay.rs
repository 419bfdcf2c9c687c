//! A cursor on a recording.

use std::sync::Arc;

use super::recording::{RecordedNode, RecordedState, Recording, STEPS_PER_CHECKPOINT, Step, StepAction};
use crate::{
    puzzle::Square,
    search::{Figures, Goal, Route},
};

#[derive(Clone, Debug)]
pub(crate) struct Replay {
    pub recording: Arc<Recording>,
    pub state: RecordedState,
}

impl Recording {
    /// The state after `step`, or after the last step if there are fewer.
    pub(crate) fn state_at(&self, step: u64) -> RecordedState {
        let step = step.min(self.step_count()) as usize;
        let mut state = self.checkpoints[step / STEPS_PER_CHECKPOINT].clone();
        for index in state.figures.steps as usize..step {
            state.apply(&self.steps[index]);
        }
        state
    }

    /// The step that a goal names, or else the last step. A goal's path has a child index for each level of the tree,
    /// and children are numbered in the order tried.
    pub(crate) fn step_of(&self, goal: &Goal) -> u64 {
        match *goal {
            Goal::Step(step) => step.min(self.step_count()),
            Goal::Route(route) => self.first_step_with(|figures| figures.routes >= route),
            Goal::Tested(tested) => self.first_step_with(|figures| figures.tested >= tested),
            Goal::Enter(ref path) => {
                let (step, _) = self.follow_path(path);
                step
            }
            Goal::Leave(ref path) => {
                let (_, node) = self.follow_path(path);
                node.and_then(RecordedNode::exit_step).unwrap_or(self.step_count())
            }
            Goal::End => self.step_count(),
        }
    }

    /// The first step whose figures meet the condition, or else the last step.
    pub(crate) fn first_step_with(&self, is_met: impl Fn(Figures) -> bool) -> u64 {
        let checkpoint_index =
            self.checkpoints.partition_point(|state| !is_met(state.figures)).saturating_sub(1);
        let mut state = self.checkpoints[checkpoint_index].clone();
        while let Some(step) = self.step(state.figures.steps + 1).filter(|_| !is_met(state.figures)) {
            state.apply(step);
        }
        state.figures.steps
    }

    /// The step that `path` leads to, and the node that this step enters, if any.
    fn follow_path(&self, path: &[u8]) -> (u64, Option<RecordedNode>) {
        path.iter().fold((0, Some(self.root())), |(step, node), &index| {
            let child = node.and_then(|node| self.children(node).nth(index.into()));
            // A solution's node has no child nodes, so its `Solution` step counts as its first child.
            let step_if_no_child = step + u64::from(node.is_some_and(|node| self.is_solution(node)));
            child.map_or((step_if_no_child, None), |(step, _, node)| (step, node))
        })
    }
}

impl Replay {
    pub(crate) fn new(recording: Arc<Recording>, step: u64) -> Self {
        Self { state: recording.state_at(step), recording }
    }

    pub(crate) fn step_number(&self) -> u64 {
        self.state.figures.steps
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.step_number() == self.recording.step_count() && !self.recording.is_growing
    }

    /// The step that led to the current state.
    pub(crate) fn latest_step(&self) -> Option<&Step> {
        self.recording.step(self.step_number())
    }

    pub(crate) fn latest_action(&self) -> Option<StepAction> {
        self.latest_step().map(|step| step.action)
    }

    /// Takes one step forward. Returns false at the end.
    pub(crate) fn forward(&mut self) -> bool {
        let Some(step) = self.recording.step(self.state.figures.steps + 1) else { return false };
        self.state.apply(step);
        true
    }

    /// Takes one step back. Returns false at the start.
    pub(crate) fn back(&mut self) -> bool {
        let Some(previous) = self.step_number().checked_sub(1) else { return false };
        self.state = self.recording.state_at(previous);
        true
    }

    /// The queens within the board's bounds, without duplicates.
    pub(crate) fn queens_on_board(&self) -> Vec<Square> {
        let size = self.recording.board.size();
        let queens = &self.state.queens;
        let is_shown =
            |&(index, queen): &(usize, &Square)| size.contains(*queen) && !queens[..index].contains(queen);
        queens.iter().enumerate().filter(is_shown).map(|(_, &queen)| queen).collect()
    }

    /// The board that the latest step reported as a solution, whether or not it is valid.
    pub(crate) fn route(&self) -> Option<Route> {
        (self.latest_action()? == StepAction::Solution).then(|| {
            Route::new(
                self.state.figures.routes,
                self.queens_on_board().into_iter(),
                self.recording.board.scan(),
            )
        })
    }
}
