//! Where a timeline's steps come from.

use std::{sync::Arc, task::Poll};

use super::{
    data::{CallTree, Moment, Question, SourceInfo, TreeLayout, TreeOptions},
    movement::{Direction, Movement, StepLimits},
    routes::RouteBatch,
};
use crate::search::{Class, Estimate, Event, Figures, Goal, Route};

/// The values that playback reads after every step. A timeline caches them, to avoid dynamic calls.
#[derive(Clone, Copy)]
pub(super) struct StepStatus {
    pub figures: Figures,
    pub is_finished: bool,
    pub is_at_solution: bool,
    pub is_at_rejection: bool,
}

/// The result of looking up the step that a [`Goal`] names.
pub(crate) struct StepSummary {
    pub figures: Figures,
    pub route: Option<Route>,
    /// The route's class under symmetry, if that was asked for and the route is the first of its class.
    pub(super) class: Option<Class>,
}

/// A cursor on the steps of one run.
///
/// A method that "does one slice" takes a fraction of a millisecond, and is called again until it is done. The methods
/// with a default are for features that only some sources have. [`SourceInfo`] tells the views which a source has.
pub(super) trait Source: Send + Sync {
    fn info(&self) -> &Arc<SourceInfo>;

    /// An independent copy, at the same step and with the same checkpoints.
    fn fork(&self) -> Box<dyn Source>;

    // The current step.

    fn moment(&self) -> Moment;

    fn figures(&self) -> Figures;

    fn event(&self) -> Option<Event>;

    fn route(&self) -> Option<Route>;

    fn is_finished(&self) -> bool;

    fn is_at_solution(&self) -> bool;

    fn is_at_rejection(&self) -> bool;

    fn has_reached(&self, goal: &Goal) -> bool;

    fn status(&self) -> StepStatus {
        StepStatus {
            figures: self.figures(),
            is_finished: self.is_finished(),
            is_at_solution: self.is_at_solution(),
            is_at_rejection: self.is_at_rejection(),
        }
    }

    // Moving.

    /// Takes or undoes one step, and returns whether there was one.
    fn step(&mut self, direction: Direction) -> bool;

    fn rewind(&mut self);

    /// Does one slice of a jump, and returns whether it has arrived. The current step does not change until then.
    fn advance_jump(&mut self, goal: &Goal) -> bool;

    /// Drops any work that was begun for a jump.
    fn cancel_jump(&mut self) {}

    /// Takes steps up to the limits, and returns their number. This default is compiled for each source, so its loop
    /// makes no dynamic call.
    fn take_steps(&mut self, limits: StepLimits, movement: &mut Movement) -> (u64, StepStatus) {
        let mut taken_count = 0;
        let mut is_skipping_rejection = false;
        while (taken_count < limits.max_steps || is_skipping_rejection)
            && limits.stop_at_step != Some(self.figures().steps)
            && step_and_record(self, limits.direction, movement)
        {
            taken_count += u64::from(!is_skipping_rejection);
            is_skipping_rejection = limits.skips_rejections && self.is_at_rejection();
            if self.is_at_solution() {
                break;
            }
        }
        (taken_count, self.status())
    }

    // The whole run.

    /// The figures at the furthest step known.
    fn known_figures(&self) -> Figures;

    /// The figures at the last step, once that is known.
    fn total_figures(&self) -> Option<Figures>;

    fn estimate(&self) -> Estimate;

    /// Whether the goal is within the known steps, so that looking it up is fast.
    fn is_goal_known(&self, goal: &Goal) -> bool;

    /// About how many routes have been found by `step`, for plots.
    fn route_count_at_step(&self, step: u64) -> u64;

    /// The next step that takes a queen back.
    fn next_backtrack(&self) -> Option<Goal>;

    /// Does one slice of looking up a known step.
    fn summarize(&mut self, goal: &Goal, with_symmetry_class: bool) -> Poll<StepSummary>;

    // A run whose `Index` of checkpoints is built in the background.

    fn is_indexing(&self) -> bool {
        false
    }

    /// Does one slice of indexing. Returns whether there is more to do in this frame.
    fn extend_index(&mut self) -> bool {
        false
    }

    /// Extends the index to the current step, if that lies beyond the index's end.
    fn extend_index_to_current_step(&mut self) {}

    fn has_worker(&self) -> bool {
        false
    }

    /// Whether nothing can be done until the worker reports.
    fn is_waiting_for_worker(&self) -> bool {
        false
    }

    // A run that has a tree.

    fn total_nodes_per_depth(&self) -> Option<&[u64]> {
        None
    }

    /// The step that ends a call on the stack by removing its queen. `newer_queen_count` is the number of queens on the
    /// board that were placed after that one, so 0 means the innermost call.
    fn end_of_call(&self, _newer_queen_count: usize) -> Option<Goal> {
        None
    }

    fn lay_out_tree(&self, _options: TreeOptions) -> Option<TreeLayout> {
        None
    }

    /// Brings the root call up to date. If the tree is empty, the root call is added.
    fn update_root_call(&mut self, _tree: &mut CallTree) {}

    /// Does one slice of listing the children of the call at index `caller`. Returns whether all known ones are listed.
    fn list_calls_made_by(&mut self, _caller: usize, _tree: &mut CallTree) -> bool {
        true
    }

    // A run whose solutions can be found again, and grouped by symmetry.

    /// A batch that holds the current route.
    fn route_batch(&self) -> Option<RouteBatch> {
        None
    }

    /// Does one slice of finding out whether this route is the first of its symmetry class.
    fn is_first_of_class(&mut self, _route_number: u64) -> Poll<bool> {
        Poll::Ready(false)
    }

    // A run whose next steps the user can be asked to predict.

    /// The questions of an exercise that starts at the current step.
    fn questions(&self, _question_count: u8) -> Vec<Question> {
        Vec::new()
    }

    /// The questions of a worksheet on the run from the current step on. A short run has fewer.
    fn worksheet_questions(&self, _question_count: u8, _seed: u64) -> Vec<Question> {
        Vec::new()
    }

    /// The step from which to start an exercise, so that its first question depends on the seed.
    fn exercise_start_step(&self) -> u64 {
        self.figures().steps
    }

    // A recording of the user's program or log.

    fn first_wrong_step(&self) -> Option<u64> {
        None
    }

    /// Whether more steps may still arrive after the last.
    fn is_growing(&self) -> bool {
        false
    }
}

/// Takes or undoes one step, and adds its event to `movement`. Returns whether there was a step.
#[inline]
fn step_and_record(
    source: &mut (impl Source + ?Sized),
    direction: Direction,
    movement: &mut Movement,
) -> bool {
    if matches!(movement, Movement::Jump) {
        return source.step(direction);
    }
    let undone_event = if direction == Direction::Back { source.event() } else { None };
    let has_moved = source.step(direction);
    if has_moved {
        movement.add_step(undone_event.or_else(|| source.event()), direction);
    }
    has_moved
}
