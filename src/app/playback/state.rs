//! Which searches are on the boards, and which step each is at.

use std::sync::Arc;

use bevy::prelude::Resource;

use super::{PlaySettings, clock::Clock, settings::StepRange};
use crate::{
    judge::record::{Recording, Replay},
    options::{Options, RaceFinish},
    search::{Goal, Setup, Strategy},
    timeline::{Direction, Timeline},
};

/// One timeline, or the two of a race, and how they play.
#[derive(Resource)]
pub(crate) struct Playback {
    /// One timeline for each board, the main board's first.
    pub(super) timelines: Vec<Timeline>,
    /// The main search's options. For a recording, they are the default options for the recording's board, and a rival
    /// (the second search of a race) starts from them.
    setup: Arc<Setup>,
    pub settings: PlaySettings,
    /// The direction of play, or `None` while paused.
    pub(super) play_direction: Option<Direction>,
    pub(super) clock: Clock,
    /// Whether, once the main search's jump arrives, the rival jumps to the same number of squares tested.
    pub(super) rival_awaits_main_jump: bool,
    /// Whether a jump past the end goes unreported, as when it comes from a drag.
    pub(super) hides_past_end_notice: bool,
}

/// A search or a race at one step, to come back to.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Bookmark {
    pub setup: Setup,
    pub step: u64,
    pub rival: Option<Strategy>,
    /// The rival's step. If it is `None`, the rival has done as much work as the main search.
    pub rival_step: Option<u64>,
}

impl Bookmark {
    pub(crate) fn at_start(setup: Setup, rival: Option<Strategy>) -> Self {
        Self { setup, step: 0, rival, rival_step: None }
    }

    pub(crate) fn of(options: &Options) -> Self {
        Self {
            setup: options.setup.clone(),
            step: options.step,
            rival: options.rival_strategy,
            rival_step: options.rival_step,
        }
    }
}

impl Default for Playback {
    fn default() -> Self {
        Self {
            timelines: vec![Timeline::new(Setup::default())],
            setup: Arc::default(),
            settings: PlaySettings::default(),
            play_direction: None,
            clock: Clock::default(),
            rival_awaits_main_jump: false,
            hides_past_end_notice: false,
        }
    }
}

impl Playback {
    pub(crate) fn timelines(&self) -> &[Timeline] {
        &self.timelines
    }

    pub(crate) fn main_timeline(&self) -> &Timeline {
        &self.timelines[0]
    }

    pub(crate) fn setup(&self) -> &Arc<Setup> {
        &self.setup
    }

    pub(crate) fn rival_strategy(&self) -> Option<Strategy> {
        Some(self.timelines.get(1)?.setup()?.strategy())
    }

    pub(crate) fn is_race(&self) -> bool {
        self.timelines.len() > 1
    }

    pub(crate) fn races_to_first_solution(&self) -> bool {
        self.is_race() && self.settings.race_finish == RaceFinish::FirstSolution
    }

    /// Whether this timeline is at its end, or has found a solution in a race to the first solution.
    #[inline]
    pub(crate) fn has_finished(&self, timeline: &Timeline) -> bool {
        timeline.is_finished() || self.races_to_first_solution() && timeline.figures().routes > 0
    }

    pub(crate) fn have_all_finished(&self) -> bool {
        self.timelines.iter().all(|timeline| self.has_finished(timeline))
    }

    /// Whether there is a step to take in this direction, within any stretch.
    pub(crate) fn can_step(&self, direction: Direction) -> bool {
        let step = self.main_timeline().step();
        let stretch = self.settings.stretch;
        match direction {
            Direction::Forward => {
                !self.have_all_finished() && stretch.is_none_or(|stretch| step < stretch.last)
            }
            Direction::Back => {
                let has_begun = self.timelines.iter().any(|timeline| timeline.step() > 0);
                has_begun && stretch.is_none_or(|stretch| step > stretch.first)
            }
        }
    }

    pub(crate) fn play_direction(&self) -> Option<Direction> {
        self.play_direction
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.play_direction.is_some()
    }

    pub(crate) fn is_jumping(&self) -> bool {
        self.timelines.iter().any(|timeline| timeline.jump_goal().is_some())
    }

    /// Whether playback has reached the end of a log that is still growing. The platform asks for a frame when more
    /// arrives.
    pub(super) fn awaits_steps(&self) -> bool {
        self.play_direction == Some(Direction::Forward) && self.main_timeline().awaits_steps()
    }

    /// Whether one search stands at step 0, so that the user may place queens on its board.
    pub(crate) fn is_paused_at_start(&self) -> bool {
        !self.is_race() && !self.is_playing() && !self.is_jumping() && self.main_timeline().step() == 0
    }

    /// Whether a jump is under way, or a search's `Index` is still being built.
    pub(crate) fn is_busy(&self) -> bool {
        self.is_jumping() || self.timelines.iter().any(Timeline::is_indexing)
    }

    /// The steps per second of play, even while paused.
    pub(crate) fn steps_per_second(&self) -> f64 {
        self.clock.rate(self.settings.speed)
    }

    /// The steps per second at which the board is changing now.
    pub(crate) fn visible_rate(&self) -> f64 {
        if self.is_playing() && !self.clock.is_in_long_wait() { self.steps_per_second() } else { 0.0 }
    }

    pub(crate) fn bookmark(&self) -> Bookmark {
        let step = self.main_timeline().target_step();
        let rival = self.timelines.get(1).filter(|_| !self.rival_awaits_main_jump);
        let rival_step = rival.map(Timeline::target_step).filter(|&rival_step| rival_step > 0 || step > 0);
        Bookmark { setup: (**self.setup()).clone(), step, rival: self.rival_strategy(), rival_step }
    }

    /// Pauses, and puts the searches of `bookmark` on the boards. A search that is there already keeps its `Index` and
    /// its log of routes.
    pub(crate) fn load(&mut self, bookmark: &Bookmark) {
        self.stop();
        let rival = bookmark
            .rival
            .map(|strategy| (bookmark.setup.clone().with_strategy(strategy), bookmark.rival_step));
        let wanted_searches = [(bookmark.setup.clone(), Some(bookmark.step))].into_iter().chain(rival);
        let mut old_timelines = std::mem::take(&mut self.timelines).into_iter();
        for (setup, step) in wanted_searches {
            let reusable_timeline = old_timelines
                .next()
                .filter(|timeline| timeline.setup().is_some_and(|old_setup| **old_setup == setup));
            let mut timeline = reusable_timeline.unwrap_or_else(|| Timeline::new(setup));
            timeline.rewind();
            timeline.set_jump_goal(step.filter(|&step| step > 0).map(Goal::Step));
            self.timelines.push(timeline);
        }
        self.setup = Arc::new(bookmark.setup.clone());
        self.rival_awaits_main_jump = bookmark.step > 0 && bookmark.rival_step.is_none();
    }

    /// Pauses, and puts a recording on the board at the bookmark's step, beside its rival if it has one.
    pub(crate) fn load_recording(&mut self, recording: Arc<Recording>, bookmark: &Bookmark) {
        let setup = recording.board.default_setup();
        let step = bookmark.step.min(recording.step_count());
        self.load(&Bookmark { setup, step, ..bookmark.clone() });
        self.timelines[0] = Timeline::recorded(Replay::new(recording, 0));
        self.timelines[0].set_jump_goal((step > 0).then_some(Goal::Step(step)));
    }

    /// Replaces a growing recording with its latest version, without changing the step or pausing.
    pub(crate) fn follow_recording(&mut self, recording: Arc<Recording>) {
        let setup = recording.board.default_setup();
        if *self.setup != setup {
            self.setup = Arc::new(setup);
        }
        self.timelines[0].update_recording(recording);
    }

    /// Takes the rival away, and leaves the main search where it is.
    pub(crate) fn end_race(&mut self) {
        self.timelines.truncate(1);
    }

    /// Stops playing, and cancels any jump whose target step is not known.
    pub(crate) fn pause(&mut self) {
        self.play_direction = None;
        if self.timelines.iter().any(|timeline| !matches!(timeline.jump_goal(), None | Some(Goal::Step(_)))) {
            self.stop();
        }
    }

    /// Stops playing and jumping. The user may now want to read single steps, so `Speed::Auto` starts slowly again.
    pub(crate) fn stop(&mut self) {
        for timeline in &mut self.timelines {
            timeline.set_jump_goal(None);
        }
        self.play_direction = None;
        self.clock = Clock::default();
        self.settings.range = StepRange::default();
        self.rival_awaits_main_jump = false;
        self.hides_past_end_notice = false;
    }

    /// Loads the searches, the step and the play settings of a link.
    pub(crate) fn open(&mut self, options: &Options) {
        for timeline in &mut self.timelines {
            timeline.restart();
        }
        self.load(&Bookmark::of(options));
        self.settings = PlaySettings::of(options);
        self.play_direction = options.play.then_some(Direction::Forward);
    }

    pub(crate) fn write_link(&self, options: &mut Options) {
        let bookmark = self.bookmark();
        options.setup = bookmark.setup;
        options.step = bookmark.step;
        options.rival_strategy = bookmark.rival;
        options.rival_step = bookmark.rival_step;
        options.play = self.play_direction == Some(Direction::Forward);
        self.settings.write_link(options);
    }
}
