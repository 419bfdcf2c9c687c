use bevy::prelude::*;

use super::Clock;
use crate::{
    app::command::Direction,
    options::{Finish, Speed},
};

/// How the searches play. Both boards of a race share it.
#[derive(Resource, Default)]
pub struct Transport {
    pub(super) direction: Option<Direction>,
    pub(super) clock: Clock,
    /// Whether the latest jump came from the timeline.
    pub(super) is_dragged: bool,
    pub speed: Speed,
    pub skip_rejections: bool,
    pub pause_at_solutions: bool,
    pub is_looping: bool,
    pub stretch: Stretch,
    pub finish: Finish,
}

/// The steps that a link or the flags ask to be played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stretch {
    pub from: u64,
    pub to: Option<u64>,
}

impl Transport {
    /// The slowest speed that the controls offer, in steps per second.
    pub const SLOWEST: f64 = 0.5;
    /// Beyond this the controls go to `max`.
    pub const FASTEST: f64 = 5e6;

    /// Which way it is playing, unless it is paused.
    pub fn direction(&self) -> Option<Direction> {
        self.direction
    }

    /// The steps per second at which it plays, or would.
    pub fn rate(&self) -> f64 {
        self.clock.rate(self.speed)
    }

    /// The steps per second that the eye has to follow.
    pub fn visible_rate(&self) -> f64 {
        if self.direction.is_none() || self.clock.is_resting() { 0.0 } else { self.rate() }
    }

    pub(super) fn scale_speed(&mut self, factor: f64) {
        self.speed = match self.rate().min(Self::FASTEST * 2.0) * factor {
            rate if rate > Self::FASTEST => Speed::Max,
            rate if rate < 1.0 => Speed::Steady(Self::SLOWEST),
            rate => Speed::Steady(rate.round()),
        };
    }
}
