//! Seeks to a step from the nearest checkpoint, for jumps and lookups.

use crate::search::{Goal, Index, Search};

/// The cost, in search steps, allowed for one slice of work. That many take a fraction of a millisecond.
pub(super) const SLICE_BUDGET: u64 = 4096;

/// A second cursor on the search, with its latest goal. The cursor is kept after it reaches a goal, since the next
/// goal is often only a few steps later.
#[derive(Default)]
pub(super) struct Seeker(Option<(Goal, Search)>);

impl Seeker {
    /// Does one slice of work. Returns the cursor once it reaches the goal or the end of the search.
    pub(super) fn advance(&mut self, index: &Index, goal: &Goal) -> Option<&Search> {
        if self.0.as_ref().is_none_or(|(current_goal, _)| current_goal != goal) {
            let checkpoint = index.before(goal);
            let is_between_checkpoint_and_goal =
                |search: &Search| search.step() >= checkpoint.step() && !search.has_reached(goal);
            let nearest_cursor = self
                .0
                .take()
                .map(|(_, search)| search)
                .filter(is_between_checkpoint_and_goal)
                .unwrap_or(checkpoint);
            self.0 = Some((goal.clone(), nearest_cursor));
        }
        let (_, search) = self.0.as_mut()?;
        search.approach(goal, SLICE_BUDGET).then_some(search)
    }
}
