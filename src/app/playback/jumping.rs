//! Jumps to another step, which may take several frames.

use super::Playback;
use crate::{
    app::{frame::Deadline, view::Notices},
    search::Goal,
    text::message,
};

impl Playback {
    /// Starts a jump. In a race, both searches jump at once if the goal means the same for both. Otherwise the second
    /// search, the rival, follows when the main search has arrived.
    pub(super) fn jump(&mut self, goal: Goal) {
        let goal = self.goal_within_stretch(goal);
        // A stretch may reach past the end of the search, which is no mistake of the user's.
        self.hides_past_end_notice |= self.settings.stretch.is_some();
        let is_goal_race_finish =
            self.races_to_first_solution() && matches!(goal, Goal::End | Goal::Route(1));
        let goal = if is_goal_race_finish { Goal::Route(1) } else { goal };
        self.rival_awaits_main_jump = !is_goal_race_finish && !matches!(goal, Goal::Tested(_) | Goal::End);
        let jumping_timeline_count = if self.rival_awaits_main_jump { 1 } else { self.timelines.len() };
        for timeline in &mut self.timelines[..jumping_timeline_count] {
            timeline.set_jump_goal(Some(goal.clone()));
        }
    }

    pub(super) fn advance_jumps(&mut self, deadline: Deadline, notices: &mut Notices) {
        for timeline_index in 0..self.timelines.len() {
            // `start_follow_up_jump` can start another jump when one ends.
            while let Some(goal) = self.timelines[timeline_index].jump_goal().cloned() {
                let timeline = &mut self.timelines[timeline_index];
                deadline.repeat_until_done(|| timeline.advance_jump() || timeline.is_waiting_for_worker());
                if timeline.jump_goal().is_some() {
                    break;
                }
                self.report_goal_past_end(timeline_index, &goal, notices);
                self.start_follow_up_jump(timeline_index);
            }
        }
    }

    fn report_goal_past_end(&self, timeline_index: usize, goal: &Goal, notices: &mut Notices) {
        let figures = self.timelines[timeline_index].figures();
        match *goal {
            Goal::Step(step) if figures.steps < step && !self.hides_past_end_notice => {
                notices.show_problem(figures.past_the_end_message(step))
            }
            Goal::Route(number) if figures.routes + 1 < number => {
                notices.show_problem(message!("play-no-such-solution", number, count = figures.routes));
            }
            _ => {}
        }
    }

    /// Starts any jump that a race needs once the timeline at `timeline_index` has finished its own. That timeline goes
    /// back if it has passed the race's finish. Otherwise a waiting rival jumps to the same number of squares tested.
    fn start_follow_up_jump(&mut self, timeline_index: usize) {
        let figures = self.timelines[timeline_index].figures();
        let has_passed_first_solution =
            figures.routes > u64::from(self.timelines[timeline_index].is_at_solution());
        if self.races_to_first_solution() && has_passed_first_solution {
            self.timelines[timeline_index].set_jump_goal(Some(Goal::Route(1)));
        } else if timeline_index == 0 && self.rival_awaits_main_jump {
            self.rival_awaits_main_jump = false;
            if let Some(rival) = self.timelines.get_mut(1) {
                rival.set_jump_goal(Some(Goal::Tested(figures.tested)));
            }
        }
    }
}
