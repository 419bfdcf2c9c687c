//! Directs a clip: where its run is at each time, and what the headline is about.
//!
//! The times add up to 40 seconds for 8 × 8. They are scaled together to the film's length.

use super::survey::Landmarks;

/// Steps a second at which each step's sentence can be read.
const READING_RATE: f64 = 0.9;
/// The rate at which the search sets off again after its first dead end.
const RESUMING_RATE: f64 = 3.0;
/// How many steps are shown slowly if there is no early dead end.
const OPENING_STEPS: u64 = 16;
const MAX_FIRST_WAIT_SECONDS: f64 = 4.0;
/// The share of a tour's stop for which the board stands still, before and after it plays.
const PAUSE_BEFORE_STOP: f64 = 0.12;
const PAUSE_AFTER_STOP: f64 = 0.25;
pub(super) const PLAYING_SHARE_OF_STOP: f64 = 1.0 - PAUSE_BEFORE_STOP - PAUSE_AFTER_STOP;

/// What a part of a clip shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Topic {
    Rule,
    FirstQueens,
    DeadEnd,
    WayBack,
    Searching,
    FirstSolution,
    Rest,
    End,
}

/// The state of a clip at one time. Positions are steps, or squares tested in a race.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cue {
    pub topic: Topic,
    /// The time since the topic began.
    pub topic_seconds: f64,
    pub position: u64,
    /// The change of position in a second.
    pub rate: f64,
}

/// How the position changes within a part.
#[derive(Clone, Copy)]
enum Pacing {
    Steady,
    /// The rate starts at this value, and grows exponentially as far as it must.
    RisingFrom(f64),
    /// The rate grows steadily from a quarter of its mean, so that the map is seen to fill whatever its size.
    Gathering,
}

struct Part {
    topic: Topic,
    seconds: f64,
    start: u64,
    end: u64,
    pacing: Pacing,
}

pub(super) struct Script {
    parts: Vec<Part>,
    /// The seconds of the parts that pass in one second of the film.
    time_scale: f64,
}

impl Script {
    /// The story of one run, from the rule to the last solution.
    pub(super) fn of_run(landmarks: &Landmarks, seconds: f64) -> Self {
        let end = landmarks.end.steps;
        let solution = landmarks.first_solution.map(|figures| figures.steps);
        let is_early = |&step: &u64| step > landmarks.start.steps && step < solution.unwrap_or(end);
        let mut parts = Parts::starting_at(landmarks.start.steps);
        parts.hold(Topic::Rule, 3.5);
        if let Some(filled_step) = landmarks.filled_step.filter(is_early) {
            // The first board is random, so the moves are what there is to watch.
            parts.play(Topic::FirstQueens, 4.0, filled_step, Pacing::Steady);
            parts.play(Topic::Searching, 25.0, end, Pacing::RisingFrom(READING_RATE));
        } else if let Some(dead_end) = landmarks.dead_end_step.filter(is_early) {
            parts.play(Topic::FirstQueens, 10.0, dead_end, Pacing::RisingFrom(READING_RATE));
            parts.hold(Topic::DeadEnd, 2.0);
            let recovery = landmarks.recovery_step.filter(is_early).unwrap_or(dead_end + 1);
            parts.play(Topic::WayBack, 3.0, recovery, Pacing::RisingFrom(1.5));
        } else {
            let opening_end =
                landmarks.start.steps.saturating_add(OPENING_STEPS).min(solution.unwrap_or(end));
            parts.play(Topic::FirstQueens, 10.0, opening_end, Pacing::RisingFrom(READING_RATE));
        }
        parts.play_on(solution, end);
        parts.into_script(seconds)
    }

    /// The story of a race, which pauses when the first of its searches stops.
    pub(super) fn of_race(landmarks: &[Landmarks], seconds: f64) -> Self {
        let ends = || landmarks.iter().map(|landmarks| landmarks.end.tested);
        let start = landmarks[0].start.tested;
        let first_end = ends().min().unwrap_or(start);
        let mut parts = Parts::starting_at(start);
        parts.hold(Topic::Rule, 3.5);
        // A search that looks ahead tests many squares in its first step, and then waits for the other to catch up.
        let first_step_tests =
            landmarks.iter().map(|landmarks| landmarks.first_step_tests).max().unwrap_or(0);
        let rate = RESUMING_RATE.max(first_step_tests as f64 / MAX_FIRST_WAIT_SECONDS);
        parts.play(Topic::Searching, 20.0, first_end, Pacing::RisingFrom(rate));
        let end = ends().max().unwrap_or(start);
        if first_end < end {
            parts.hold(Topic::FirstSolution, 2.5);
            let seconds = 10.0 * (end - first_end) as f64 / (first_end - start).max(1) as f64;
            parts.play(Topic::Rest, seconds.clamp(1.0, 10.0), end, Pacing::Gathering);
        }
        parts.hold(Topic::End, 8.0);
        parts.into_script(seconds)
    }

    /// A tour's stop, which plays steadily from `start` to `end` between two pauses.
    pub(super) fn of_stop(start: u64, end: u64, seconds: f64) -> Self {
        let part = |topic, share, start, end| Part {
            topic,
            seconds: share * seconds,
            start,
            end,
            pacing: Pacing::Steady,
        };
        let parts = vec![
            part(Topic::Rule, PAUSE_BEFORE_STOP, start, start),
            part(Topic::Searching, PLAYING_SHARE_OF_STOP, start, end),
            part(Topic::End, PAUSE_AFTER_STOP, end, end),
        ];
        Self { parts, time_scale: 1.0 }
    }

    pub(super) fn cue_at(&self, film_seconds: f64) -> Cue {
        const INTERVAL: f64 = 1e-3;
        let mut seconds = film_seconds * self.time_scale;
        let mut index = 0;
        while index + 1 < self.parts.len() && seconds >= self.parts[index].seconds {
            seconds -= self.parts[index].seconds;
            index += 1;
        }
        let part = &self.parts[index];
        let distance = part.distance_at(seconds);
        Cue {
            topic: part.topic,
            topic_seconds: seconds / self.time_scale,
            // Rounding up starts a part on its own first step, which is what its headline is about.
            position: part.start.saturating_add(distance as u64 + 1).min(part.end),
            rate: (part.distance_at(seconds + INTERVAL) - distance) / INTERVAL * self.time_scale,
        }
    }
}

impl Part {
    /// How far the position has moved from `start` after `seconds`.
    fn distance_at(&self, seconds: f64) -> f64 {
        let length = (self.end - self.start) as f64;
        let time = seconds / self.seconds;
        length
            * match self.pacing {
                Pacing::RisingFrom(rate) if rate * self.seconds < length => {
                    let growth = growth_for(rate * self.seconds / length);
                    (growth * time).exp_m1() / growth.exp_m1()
                }
                Pacing::Steady | Pacing::RisingFrom(_) => time,
                Pacing::Gathering => 0.25 * time + 0.75 * time * time,
            }
    }
}

/// The exponent of a curve `(exp(growth * time) - 1) / (exp(growth) - 1)` that starts with this slope, which is below 1.
fn growth_for(initial_slope: f64) -> f64 {
    let mut low = 1e-6_f64;
    let mut high = 60.0;
    for _ in 0..40 {
        let middle = low.midpoint(high);
        if middle / middle.exp_m1() > initial_slope {
            low = middle;
        } else {
            high = middle;
        }
    }
    low
}

/// A script that is being written.
struct Parts {
    parts: Vec<Part>,
    position: u64,
}

impl Parts {
    fn starting_at(position: u64) -> Self {
        Self { parts: Vec::new(), position }
    }

    fn hold(&mut self, topic: Topic, seconds: f64) {
        self.parts.push(Part {
            topic,
            seconds,
            start: self.position,
            end: self.position,
            pacing: Pacing::Steady,
        });
    }

    /// Plays on to `end`, if that is ahead. A few steps take only as long as they need to be read.
    fn play(&mut self, topic: Topic, max_seconds: f64, end: u64, pacing: Pacing) {
        if end > self.position {
            let seconds = max_seconds.min((end - self.position) as f64 / READING_RATE);
            self.parts.push(Part { topic, seconds, start: self.position, end, pacing });
            self.position = end;
        }
    }

    /// Adds all that follows the opening.
    fn play_on(&mut self, solution: Option<u64>, end: u64) {
        let rising = Pacing::RisingFrom(RESUMING_RATE);
        match solution {
            Some(solution) if solution == end => self.play(Topic::Searching, 12.0, end, rising),
            Some(solution) => {
                self.play(Topic::Searching, 5.0, solution, rising);
                self.hold(Topic::FirstSolution, 3.0);
                self.play(Topic::Rest, 9.0, end, Pacing::Gathering);
            }
            None => self.play(Topic::Rest, 11.0, end, Pacing::Gathering),
        }
        self.hold(Topic::End, 4.5);
    }

    fn into_script(self, film_seconds: f64) -> Script {
        let seconds: f64 = self.parts.iter().map(|part| part.seconds).sum();
        Script { parts: self.parts, time_scale: seconds / film_seconds }
    }
}
