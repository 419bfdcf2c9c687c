//! What the playback bar's buttons do.

use super::{PlaySettings, Playback, clock::Clock, settings::StepRange};
use crate::{
    app::{board_id::BoardId, command::PlayCommand, view::Notices},
    options::Speed,
    search::Goal,
    text::message,
    timeline::{Direction, StepLimits},
};

impl Playback {
    pub(crate) fn handle(&mut self, command: PlayCommand, notices: &mut Notices) {
        let route_count = self.main_timeline().figures().routes;
        let steps_per_second = self.steps_per_second().min(2.0 * PlaySettings::MAX_FIXED_RATE);
        match command {
            PlayCommand::SetSpeed(Speed::Auto) => {
                self.settings.speed = Speed::Auto;
                self.clock = Clock::default();
            }
            PlayCommand::SetSpeed(speed) => self.settings.speed = speed,
            PlayCommand::Faster => self.settings.set_rate(steps_per_second * 2.0),
            PlayCommand::Slower => self.settings.set_rate(steps_per_second / 2.0),
            PlayCommand::ToggleSkipRejections => self.settings.skip_rejections ^= true,
            PlayCommand::TogglePauseAtSolutions => self.settings.pause_at_solutions ^= true,
            PlayCommand::ToggleLoop => self.settings.is_looping ^= true,
            PlayCommand::TogglePlay if self.is_playing() => self.play_direction = None,
            PlayCommand::TogglePlayBackwards if self.play_direction == Some(Direction::Back) => {
                self.play_direction = None
            }
            PlayCommand::TogglePlay => self.start_playing(Direction::Forward),
            PlayCommand::TogglePlayBackwards => self.start_playing(Direction::Back),
            PlayCommand::CancelJump => self.stop(),
            PlayCommand::Restart => self.restart(),
            PlayCommand::Step(direction) => self.stop_and_step(direction, self.settings.skip_rejections),
            PlayCommand::StepToQueenMove(direction) => self.stop_and_step(direction, true),
            PlayCommand::Seek(goal) => self.stop_and_jump(goal),
            PlayCommand::SeekByDrag(goal) => {
                self.stop_and_jump(goal);
                self.hides_past_end_notice = true;
            }
            PlayCommand::SeekInRace { board: BoardId::Main, step, .. } if self.settings.stretch.is_some() => {
                self.stop_and_jump(Goal::Step(step))
            }
            PlayCommand::SeekInRace { board, step, tested: tested_count } => {
                // The other board goes to where it has tested equally many squares.
                self.stop();
                for (index, timeline) in self.timelines.iter_mut().enumerate() {
                    let goal =
                        if index == board as usize { Goal::Step(step) } else { Goal::Tested(tested_count) };
                    timeline.set_jump_goal(Some(goal));
                }
            }
            PlayCommand::GoToSolution(Direction::Forward) if self.races_to_first_solution() => {
                self.stop_and_jump(Goal::End)
            }
            PlayCommand::GoToSolution(Direction::Forward) => self.stop_and_jump(Goal::Route(route_count + 1)),
            PlayCommand::GoToSolution(Direction::Back) => {
                match route_count - u64::from(self.main_timeline().is_at_solution()) {
                    0 => self.stop_and_jump(Goal::Step(0)),
                    route_number => self.stop_and_jump(Goal::Route(route_number)),
                }
            }
            PlayCommand::GoToNextBacktrack => match self.main_timeline().next_backtrack() {
                Some(goal) => self.stop_and_jump(goal),
                None => notices.show_info(message!("play-no-backtrack")),
            },
            PlayCommand::GoToFirstWrongStep => match self.main_timeline().first_wrong_step() {
                Some(step) => self.stop_and_jump(Goal::Step(step)),
                None => notices.show_info(message!("play-no-wrong-step")),
            },
            PlayCommand::StepOver => match self.main_timeline().end_of_just_entered_call() {
                Some(goal) => self.stop_and_jump(goal),
                None => self.stop_and_step(Direction::Forward, false),
            },
            PlayCommand::StepOut => self.stop_and_jump(self.main_timeline().end_of_current_call()),
        }
    }

    fn start_playing(&mut self, direction: Direction) {
        if direction == Direction::Forward && !self.can_step(direction) && !self.is_jumping() {
            self.restart();
        }
        if self.settings.range.to.is_some_and(|last_step| last_step <= self.main_timeline().step())
            && !self.is_jumping()
        {
            self.settings.range = StepRange::default();
        }
        self.play_direction = Some(direction);
        self.clock.set_due_steps(1);
    }

    fn restart(&mut self) {
        if let Some(stretch) = self.settings.stretch {
            return self.stop_and_jump(Goal::Step(stretch.first));
        }
        self.stop();
        for timeline in &mut self.timelines {
            timeline.restart();
        }
    }

    fn stop_and_step(&mut self, direction: Direction, skips_rejections: bool) {
        self.stop();
        let stop_at_step = self.end_of_stretch(direction);
        self.take_steps(StepLimits { direction, max_steps: 1, skips_rejections, stop_at_step });
    }

    fn stop_and_jump(&mut self, goal: Goal) {
        self.stop();
        self.jump(goal);
    }
}
