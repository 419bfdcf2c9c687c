use serde::{Deserialize, Serialize};

use crate::text::{Message, message};

/// Counters of the work that a search has done so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Figures {
    /// Steps taken. Each is one event.
    pub steps: u64,
    /// Times that a square was checked for attack, whether or not the check shows as an event.
    pub tested: u64,
    /// Queens placed.
    pub placed: u64,
    /// Queens taken back.
    pub removed: u64,
    /// Queens moved within their lines.
    pub moved: u64,
    /// Solutions found.
    pub routes: u64,
}

impl Figures {
    /// The message that `wanted_step` is past the end of the search. `self` must be the search's final figures.
    pub(crate) fn past_the_end_message(self, wanted_step: u64) -> Message {
        message!("step-past-the-end", wanted = wanted_step, steps = self.steps)
    }

    /// Adds each counter of `other`. It panics on overflow, which would take centuries of counting.
    pub(crate) fn plus(self, other: Self) -> Self {
        Self {
            steps: self.steps.strict_add(other.steps),
            tested: self.tested.strict_add(other.tested),
            placed: self.placed.strict_add(other.placed),
            removed: self.removed.strict_add(other.removed),
            moved: self.moved.strict_add(other.moved),
            routes: self.routes.strict_add(other.routes),
        }
    }
}
