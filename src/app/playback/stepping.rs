//! Moves one timeline, or the two of a race, step by step.
//!
//! In a race, the search that has tested fewer squares so far takes the next step. Pacing by steps would not
//! be fair, since only the `backtrack` strategy takes a step for each square tested.

use std::time::Duration;

use super::{PlaySettings, Playback, clock::Clock};
use crate::{
    app::frame::Deadline,
    search::Goal,
    timeline::{Direction, StepLimits, Timeline},
};

const STEPS_BETWEEN_DEADLINE_CHECKS: u64 = 512;
const WAIT_BEFORE_LOOPING: Duration = Duration::from_secs(2);

#[derive(Default)]
pub(super) struct StepsTaken {
    count: u64,
    ends_at_solution: bool,
}

impl Playback {
    /// Takes the steps that are due after `elapsed`.
    pub(super) fn play(&mut self, elapsed: Duration, deadline: Deadline) {
        let Some(direction) = self.play_direction.filter(|_| !self.is_jumping()) else { return };
        let limits = StepLimits {
            direction,
            max_steps: self.clock.tick(self.settings.speed, elapsed),
            skips_rejections: self.settings.skip_rejections,
            stop_at_step: self.step_to_stop_at(direction),
        };
        let should_loop = self.settings.is_looping && direction == Direction::Forward;
        if should_loop && self.is_at_end(limits) {
            if limits.max_steps > 0 {
                self.start_next_loop();
            }
            return;
        }
        let steps_taken = self.take_due_steps(limits, deadline);
        self.clock.subtract_due_steps(steps_taken);
        match self.is_at_end(limits) {
            true if should_loop => self.clock.wait_for(WAIT_BEFORE_LOOPING),
            true => self.play_direction = None,
            false => {}
        }
    }

    /// The end of the stretch. Without one, play forward stops at the end of the requested range of steps, or else at
    /// the first wrong step if that is still ahead outside a race.
    fn step_to_stop_at(&self, direction: Direction) -> Option<u64> {
        let wrong_step = self
            .main_timeline()
            .first_wrong_step()
            .filter(|&step| step > self.main_timeline().step() && !self.is_race());
        let forward_stop = self.settings.range.to.or(wrong_step);
        self.end_of_stretch(direction).or(forward_stop.filter(|_| direction == Direction::Forward))
    }

    fn is_at_end(&self, limits: StepLimits) -> bool {
        Some(self.main_timeline().step()) == limits.stop_at_step || !self.can_step(limits.direction)
    }

    fn start_next_loop(&mut self) {
        let loop_start_step = self.settings.range.from;
        self.jump(Goal::Step(if loop_start_step < self.main_timeline().step() {
            loop_start_step
        } else {
            0
        }));
        self.clock = Clock::default();
    }

    /// Takes up to `limits.count` steps before the deadline, and returns the number taken.
    fn take_due_steps(&mut self, limits: StepLimits, deadline: Deadline) -> u64 {
        let PlaySettings { speed, pause_at_solutions, is_looping, .. } = self.settings;
        let mut total_steps = 0;
        while total_steps < limits.max_steps && Some(self.main_timeline().step()) != limits.stop_at_step {
            let max_steps = (limits.max_steps - total_steps).min(STEPS_BETWEEN_DEADLINE_CHECKS);
            let steps_taken = self.take_steps(StepLimits { max_steps, ..limits });
            total_steps += steps_taken.count;
            if steps_taken.ends_at_solution && pause_at_solutions {
                self.play_direction = None;
                break;
            }
            if steps_taken.ends_at_solution && self.clock.wait_on_solution(speed, is_looping) {
                break;
            }
            // Drop the steps that are still due, so that no backlog builds up while the user's log has no further
            // steps yet, or while frames are too slow.
            if steps_taken.count == 0 || total_steps < limits.max_steps && deadline.has_passed() {
                self.clock.set_due_steps(0);
                break;
            }
        }
        total_steps
    }

    /// Takes the steps that `limits` allows, but stops early at a solution.
    pub(super) fn take_steps(&mut self, limits: StepLimits) -> StepsTaken {
        let steps_taken = if let [timeline] = &mut self.timelines[..] {
            let count = timeline.take_steps(limits);
            StepsTaken { count, ends_at_solution: count > 0 && timeline.is_at_solution() }
        } else {
            self.take_race_steps(limits)
        };
        for timeline in &mut self.timelines {
            timeline.extend_index_to_current_step();
        }
        steps_taken
    }

    fn take_race_steps(&mut self, limits: StepLimits) -> StepsTaken {
        let mut steps_taken = StepsTaken::default();
        let mut is_skipping_rejections = false;
        while (steps_taken.count < limits.max_steps || is_skipping_rejections)
            && !steps_taken.ends_at_solution
            && Some(self.main_timeline().step()) != limits.stop_at_step
            && let Some(timeline) = self.next_racer(limits.direction)
            && timeline.take_step(limits.direction)
        {
            steps_taken.count += u64::from(!is_skipping_rejections);
            steps_taken.ends_at_solution = timeline.is_at_solution();
            is_skipping_rejections = limits.skips_rejections && timeline.is_at_rejection();
        }
        steps_taken
    }

    /// The timeline that takes or undoes the next step of a race.
    fn next_racer(&mut self, direction: Direction) -> Option<&mut Timeline> {
        let indices = 0..self.timelines.len();
        let index = match direction {
            Direction::Forward => indices
                .filter(|&index| !self.has_finished(&self.timelines[index]))
                .min_by_key(|&index| self.timelines[index].figures().tested)?,
            Direction::Back => {
                indices.max_by_key(|&index| self.timelines[index].tested_count_before_latest_step())?
            }
        };
        Some(&mut self.timelines[index])
    }
}
