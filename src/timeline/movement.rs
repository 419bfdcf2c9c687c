//! How a timeline is asked to move, and how it has moved.

use crate::search::Event;

/// More steps than this between two calls of `take_movement` are reported as a jump, so that no backlog builds up.
const MAX_EVENTS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Forward,
    Back,
}

/// Limits on taking several steps in one call. Stepping also stops at a solution and at the end.
#[derive(Clone, Copy, Debug)]
pub(crate) struct StepLimits {
    pub direction: Direction,
    /// The maximum number of steps.
    pub max_steps: u64,
    /// Whether a rejection and the step after it count as one.
    pub skips_rejections: bool,
    /// A step at which to stop.
    pub stop_at_step: Option<u64>,
}

impl StepLimits {
    pub(super) fn one_step(direction: Direction) -> Self {
        Self { direction, max_steps: 1, skips_rejections: false, stop_at_step: None }
    }
}

/// How a timeline has moved since the last call of `take_movement`.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Movement {
    /// The timeline moved by these events, each done or undone. The list is empty if it has not moved.
    Steps(Vec<(Event, Direction)>),
    Jump,
}

impl Movement {
    pub(crate) fn last_event(&self) -> Option<Event> {
        match self {
            Self::Steps(events) => events.last().map(|&(event, _)| event),
            Self::Jump => None,
        }
    }

    /// Records one step. A step without an event cannot be animated, so it counts as a jump.
    pub(super) fn add_step(&mut self, event: Option<Event>, direction: Direction) {
        match (&mut *self, event) {
            (Self::Steps(events), Some(event)) if events.len() < MAX_EVENTS => {
                events.push((event, direction))
            }
            _ => *self = Self::Jump,
        }
    }
}
