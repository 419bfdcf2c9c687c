//! Keeps the main search of a bare figure within the stretch of steps that its link names.

use super::Playback;
use crate::{search::Goal, timeline::Direction};

impl Playback {
    /// The step at which the stretch ends in this direction, if there is a stretch.
    pub(super) fn end_of_stretch(&self, direction: Direction) -> Option<u64> {
        let stretch = self.settings.stretch?;
        Some(if direction == Direction::Forward { stretch.last } else { stretch.first })
    }

    /// The nearest goal within the stretch. A goal whose step is not known yet, such as a route, is left as it is.
    pub(super) fn goal_within_stretch(&self, goal: Goal) -> Goal {
        match (self.settings.stretch, goal) {
            (Some(stretch), Goal::Step(step)) => Goal::Step(stretch.nearest_step(step)),
            (Some(stretch), Goal::End) => Goal::Step(stretch.last),
            (_, goal) => goal,
        }
    }

    /// Starts a jump back into the stretch if a jump has ended outside it, and returns whether it has started one.
    pub(super) fn return_to_stretch(&mut self) -> bool {
        let Some(stretch) = self.settings.stretch.filter(|_| !self.is_jumping()) else { return false };
        let timeline = self.main_timeline();
        let step = timeline.step();
        // A search may end before the stretch begins.
        let has_later_steps = !self.has_finished(timeline) && !timeline.awaits_steps();
        let must_return = step > stretch.last || step < stretch.first && has_later_steps;
        if must_return {
            self.jump(Goal::Step(stretch.nearest_step(step)));
        }
        must_return
    }
}
