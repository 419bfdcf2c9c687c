//! Jumps to another step, which may take several frames.

use super::Playback;
use crate::{
    app::{frame::Deadline, view::Notices},
    search::Goal,
    text::message,
};

impl Playback {
    /// Starts a jump. In a race, both searches jump if the goal means the same for both.
    pub(super) fn jump(&mut self, goal: Goal) {
        let is_race_finish = self.races_to_first_solution() && matches!(goal, Goal::End | Goal::Route(1));
        let goal = if is_race_finish { Goal::Route(1) } else { goal };
        self.rival_awaits_main_jump = !is_race_finish && !matches!(goal, Goal::Tested(_) | Goal::End);
        let timeline_count = if self.rival_awaits_main_jump { 1 } else { self.timelines.len() };
        for timeline in &mut self.timelines[..timeline_count] {
            timeline.set_jump(Some(goal.clone()));
        }
    }

    pub(super) fn advance_jumps(&mut self, deadline: Deadline, notices: &mut Notices) {
        for index in 0..self.timelines.len() {
            // `align_racers` can start another jump when one ends.
            while let Some(goal) = self.timelines[index].jump_goal().cloned() {
                let timeline = &mut self.timelines[index];
                deadline.repeat_until_done(|| timeline.advance_jump() || timeline.is_waiting_for_worker());
                if timeline.jump_goal().is_some() {
                    break;
                }
                self.report_missed_goal(index, &goal, notices);
                self.align_racers(index);
            }
        }
    }

    fn report_missed_goal(&self, index: usize, goal: &Goal, notices: &mut Notices) {
        let figures = self.timelines[index].figures();
        match *goal {
            Goal::Step(step) if figures.steps < step && !self.may_jump_past_end => {
                notices.problem(figures.past_the_end_message(step))
            }
            Goal::Route(number) if figures.routes + 1 < number => {
                notices.problem(message!("play-no-such-solution", number, count = figures.routes));
            }
            _ => {}
        }
    }

    /// Follows up the jump of the timeline at `index`: the timeline goes back if it has passed the race's finish, or
    /// else the rival catches up.
    fn align_racers(&mut self, index: usize) {
        let figures = self.timelines[index].figures();
        let has_passed_first_solution = figures.routes > u64::from(self.timelines[index].is_at_solution());
        if self.races_to_first_solution() && has_passed_first_solution {
            self.timelines[index].set_jump(Some(Goal::Route(1)));
        } else if index == 0 && self.rival_awaits_main_jump {
            self.rival_awaits_main_jump = false;
            if let Some(rival) = self.timelines.get_mut(1) {
                rival.set_jump(Some(Goal::Tested(figures.tested)));
            }
        }
    }
}
