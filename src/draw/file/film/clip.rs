//! One run or race of a film, and its movement from frame to frame.

use std::sync::Arc;

use super::{
    FilmError,
    script::{Cue, Script},
    survey::{EndRule, Landmarks, Survey, jump_to},
};
use crate::{
    options::{Options, Panel, Panels, RaceFinish, TourStop},
    search::Goal,
    text::{Message, Wording},
    timeline::{Direction, Listing, TimeUnit, Timeline},
};

/// A timeline that is further than this from its next position jumps there.
const MAX_STEPPED_DISTANCE: u64 = 4096;
const STEPS_PER_SLICE: u32 = 256;

pub(super) struct Clip {
    pub options: Options,
    /// A tour stop's caption, which takes the place of the headlines.
    pub caption: Option<Message>,
    pub wording: Wording,
    /// One, or two for a race.
    pub timelines: Vec<Timeline>,
    /// The code of each timeline, if the clip shows that.
    pub listings: Vec<Option<Listing>>,
    /// Those of each timeline that has been surveyed.
    pub landmarks: Vec<Landmarks>,
    survey: Option<Survey>,
}

impl Clip {
    pub(super) fn of_run(
        options: Options,
        timelines: Vec<Timeline>,
        user_code: Option<Arc<str>>,
        wording: Wording,
    ) -> Self {
        let listing_of = |timeline: &Timeline| {
            let language = options.listing_language.unwrap_or_default();
            Listing::of(timeline.info(), user_code.as_deref(), language, wording, options.shows_arrays)
        };
        let listings = timelines.iter().map(listing_of).collect();
        Self { options, caption: None, wording, timelines, listings, landmarks: Vec::new(), survey: None }
    }

    pub(super) fn of_stop(stop: &TourStop, wording: Wording) -> Self {
        let options = &stop.options;
        let rival = options.rival_strategy.map(|strategy| options.setup.clone().with_strategy(strategy));
        let timelines = [options.setup.clone()].into_iter().chain(rival).map(Timeline::new).collect();
        let wording = Wording { notation: options.notation.unwrap_or(wording.notation), ..wording };
        // A stop that does not play shows its one step.
        let end_step = if options.play { options.end_step } else { Some(options.step) };
        // The default panels include the routes, which most stops have none of.
        let panels = if options.panels == Panels::default() {
            Panels::NONE.with(Panel::Map, true)
        } else {
            options.panels
        };
        let options = Options { end_step, panels, ..options.clone() };
        Self { caption: Some(stop.caption.clone()), ..Self::of_run(options, timelines, None, wording) }
    }

    pub(super) fn is_race(&self) -> bool {
        self.timelines.len() > 1
    }

    pub(super) fn races_to_first_solution(&self) -> bool {
        self.is_race() && self.options.race_finish == RaceFinish::FirstSolution
    }

    /// A race is paced by work, since a step of one strategy may test many squares.
    pub(super) fn unit(&self) -> TimeUnit {
        if self.is_race() { TimeUnit::SquaresTested } else { TimeUnit::Steps }
    }

    /// Does one slice of surveying. Returns whether all timelines have their landmarks.
    pub(super) fn advance_survey(&mut self) -> Result<bool, FilmError> {
        let index = self.landmarks.len();
        if index == self.timelines.len() {
            return Ok(true);
        }
        let mut survey = self.survey.take().unwrap_or_else(|| self.new_survey(index));
        match survey.advance(&mut self.timelines[index]) {
            Some(landmarks) => {
                self.landmarks.push(landmarks);
                self.check_steps_exist()?;
            }
            None => self.survey = Some(survey),
        }
        Ok(false)
    }

    fn new_survey(&self, index: usize) -> Survey {
        let Options { step, end_step, panels, .. } = self.options;
        let wrong_step = self.timelines[index].first_wrong_step().filter(|&wrong_step| wrong_step >= step);
        // A race's rival starts and ends with as much work done as the main search.
        let (start, chosen_end) = match self.landmarks.first() {
            None => (Goal::Step(step), end_step.map(Goal::Step)),
            Some(main) => (Goal::Tested(main.start.tested), end_step.map(|_| Goal::Tested(main.end.tested))),
        };
        let end_rule = match (chosen_end, wrong_step) {
            (Some(goal), _) => EndRule::At(goal),
            _ if self.races_to_first_solution() => EndRule::NextSolution,
            (None, Some(step)) if !self.is_race() => EndRule::At(Goal::Step(step)),
            (None, _) => EndRule::LastStep,
        };
        Survey::new(start, end_rule, self.maps_whole_search() && panels.contains(Panel::Map))
    }

    /// Whether the map shows the whole search, as it does on a tour in the app. Otherwise the clip's steps fill it.
    pub(super) fn maps_whole_search(&self) -> bool {
        self.caption.is_some() && !self.is_race()
    }

    /// Fails if a run ends before a step that was asked for. A tour's stop just ends sooner, as it does in the app.
    fn check_steps_exist(&self) -> Result<(), FilmError> {
        let step = self.options.end_step.unwrap_or(self.options.step);
        let end = self.landmarks[0].end;
        if step > end.steps && self.caption.is_none() {
            return Err(FilmError::PastTheEnd { step, end });
        }
        Ok(())
    }

    /// The positions at which the clip starts and ends.
    pub(super) fn span(&self) -> [u64; 2] {
        let start = self.unit().position_of(self.landmarks[0].start);
        let ends = self.landmarks.iter().map(|landmarks| self.unit().position_of(landmarks.end));
        [start, ends.fold(start, u64::max)]
    }

    pub(super) fn script(&self, seconds: f64) -> Script {
        let [start, end] = self.span();
        match &self.landmarks[..] {
            _ if self.caption.is_some() => Script::of_stop(start, end, seconds),
            [landmarks] => Script::of_run(landmarks, seconds),
            landmarks => Script::of_race(landmarks, seconds),
        }
    }

    /// Does one slice of moving to the cue's position. Returns whether all timelines are there.
    pub(super) fn move_to(&mut self, cue: Cue) -> bool {
        let unit = self.unit();
        self.timelines.iter_mut().zip(&self.landmarks).all(|(timeline, landmarks)| {
            // The last steps of a run may test no square, so its end is found by its step.
            let is_at_end = cue.position >= unit.position_of(landmarks.end);
            if is_at_end {
                move_forward(timeline, TimeUnit::Steps, landmarks.end.steps)
            } else {
                move_forward(timeline, unit, cue.position)
            }
        })
    }
}

/// Does one slice of work. Returns whether `timeline` has reached `position`.
fn move_forward(timeline: &mut Timeline, unit: TimeUnit, position: u64) -> bool {
    let distance = |timeline: &Timeline| position.saturating_sub(unit.position_of(timeline.figures()));
    if distance(timeline) > MAX_STEPPED_DISTANCE {
        return jump_to(timeline, unit.goal_at(position));
    }
    let has_arrived =
        (0..STEPS_PER_SLICE).any(|_| distance(timeline) == 0 || !timeline.take_step(Direction::Forward));
    timeline.extend_index_to_current_step();
    // Nothing prints these routes, and they would pile up.
    timeline.take_new_routes();
    has_arrived
}
