//! The sentences that several strategies share.

use super::definition::{LocalStep, PlacedQueen};
use crate::{
    search::Event,
    text::{Message, message},
};

pub(super) fn explain_placement_with_look_ahead(queen: PlacedQueen) -> Message {
    message!("step-place-and-look-ahead", square = queen.coordinate(), scan = queen.setup.scan())
}

/// The sentence for the kinds of step that every local search has: a random placement, a removal, or the solution.
pub(super) fn explain_common_local_step(step: LocalStep) -> Message {
    let size = step.setup.size();
    match step.event {
        Event::Place(square) => {
            message!("step-place-at-random", square = square.to_coordinate(size))
        }
        Event::Remove(square) => message!("step-remove-for-restart", square = square.to_coordinate(size)),
        _ => message!("step-local-solution"),
    }
}
