//! Seeks by counting: a subtree that ends before the goal is counted and skipped instead of stepped through.

use serde::{Deserialize, Serialize};

use super::{
    Figures, TreeSearch,
    subtree::{Kernel, SubtreeTotals},
};

/// A point in a search. Each variant names the first step at which something is true.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Goal {
    /// The step with this number.
    Step(u64),
    /// The step that finds the route with this number.
    Route(u64),
    /// The first step by which this many squares have been tested.
    Tested(u64),
    /// The step that enters a node, by testing the last square of the node's path. A path holds one index for each
    /// depth.
    Enter(Vec<u8>),
    /// The step that leaves a node, by taking back the last queen of the node's path.
    Leave(Vec<u8>),
    /// The last step.
    End,
}

impl Goal {
    /// Whether these figures alone show that the goal is reached or passed.
    pub(super) fn is_met_by(&self, figures: Figures) -> bool {
        match *self {
            Self::Step(step) => figures.steps >= step,
            Self::Route(route_number) => figures.routes >= route_number,
            Self::Tested(tested_count) => figures.tested >= tested_count,
            Self::Enter(_) | Self::Leave(_) | Self::End => false,
        }
    }

    /// Whether the goal lies in the subtree at `path`, at whose end the figures will be `figures_at_end`.
    fn lies_within(&self, path: impl Iterator<Item = u8>, figures_at_end: impl FnOnce() -> Figures) -> bool {
        match self {
            Self::Enter(goal_path) | Self::Leave(goal_path) => {
                let path: Vec<u8> = path.collect();
                goal_path.len() > path.len() && goal_path.starts_with(&path)
            }
            _ => self.is_met_by(figures_at_end()),
        }
    }
}

/// Below this many open lines (lines without a queen), stepping is as quick as counting.
const MIN_OPEN_LINES_TO_COUNT: usize = 4;

impl TreeSearch {
    /// Whether the search is at the goal or past it.
    pub fn has_reached(&self, goal: &Goal) -> bool {
        match goal {
            // `is_past_node` gives `None` while the search is inside the node.
            Goal::Enter(path) => self.is_past_node(path).unwrap_or(true),
            Goal::Leave(path) => self.is_past_node(path).unwrap_or(false),
            _ => goal.is_met_by(self.figures()),
        }
    }

    /// Moves towards the goal for about as long as `max_cost` steps take. Returns whether it reached the goal or the
    /// end.
    pub fn approach(&mut self, goal: &Goal, max_cost: u64) -> bool {
        self.approach_and_return_cost(goal, max_cost, u64::MAX);
        self.has_reached(goal) || self.is_finished()
    }

    /// Like [`Self::approach`], but also stops once it has passed `last_step`, and returns the cost spent.
    pub(super) fn approach_and_return_cost(&mut self, goal: &Goal, max_cost: u64, last_step: u64) -> u64 {
        let countable_open_line_range = MIN_OPEN_LINES_TO_COUNT..=SubtreeTotals::max_open_lines(self.rules());
        let step_cost = self.rules().step_cost();
        let mut cost_spent = 0;
        while cost_spent <= max_cost
            && self.figures().steps <= last_step
            && !self.has_reached(goal)
            && !self.is_finished()
        {
            // Stepping is faster than counting when the goal is near, and the next route is usually near.
            let is_goal_near = match *goal {
                Goal::Step(step) => step - self.figures().steps < 256,
                Goal::Route(route_number) => {
                    route_number - self.figures().routes == 1 && (1..4096).contains(&cost_spent)
                }
                _ => false,
            };
            let open_line_count = self.rules().tree_height() - self.depth();
            if let Some(node) = self
                .node_if_just_entered()
                .filter(|_| !is_goal_near && countable_open_line_range.contains(&open_line_count))
            {
                let count_subtree = || SubtreeTotals::count_below(Kernel::fastest(), self.rules(), node);
                let subtree = self.mirror_cache().get_or_count(self.rules(), self.path(), count_subtree);
                cost_spent += subtree.cost;
                if !goal.lies_within(self.path(), || self.figures_after(&subtree)) {
                    self.skip_subtree(&subtree);
                }
            }
            self.forward();
            cost_spent += step_cost;
        }
        cost_spent
    }
}
