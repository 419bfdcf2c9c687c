//! How pieces appear and vanish, according to the solver's events.

use bevy::{
    platform::collections::{HashMap, HashSet},
    prelude::Component,
};

use crate::{draw::SquareSymbol, puzzle::Square, search::Event};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Transition {
    /// The transition of a change that no event accounts for, as after a jump.
    Fade,
    Drop,
    Lift,
    Slide {
        from: Square,
    },
    /// A rejected queen is pushed away from its attacker.
    PushBack {
        by: Square,
    },
}

/// The transitions that events have called for since a board's pieces last caught up with its scene.
#[derive(Component, Default)]
pub(crate) struct PendingTransitions {
    arrivals: HashMap<Square, Transition>,
    lifted_squares: HashSet<Square>,
    /// The latest rejected square, and its attacker.
    rejection: Option<(Square, Square)>,
}

impl PendingTransitions {
    pub(crate) fn record(&mut self, event: Event) {
        match event {
            Event::Place(square) => _ = self.arrivals.insert(square, Transition::Drop),
            Event::Remove(square) => _ = self.lifted_squares.insert(square),
            Event::Move { from, to, .. } => {
                // A queen that has moved twice comes from where it was last seen.
                let arrival = self.arrivals.remove(&from).unwrap_or(Transition::Slide { from });
                self.arrivals.insert(to, arrival);
            }
            Event::Reject { square, by, .. } => self.rejection = Some((square, by)),
            Event::Refuse { from, to, .. } => self.rejection = Some((to, from)),
            Event::Strike { .. }
            | Event::Clash { .. }
            | Event::Stuck { .. }
            | Event::Solution { .. }
            | Event::DeadEnd { .. } => {}
        }
    }

    pub(crate) fn clear(&mut self) {
        self.arrivals.clear();
        self.lifted_squares.clear();
        self.rejection = None;
    }

    pub(crate) fn arrival_transition(&self, square: Square, symbol: SquareSymbol) -> Transition {
        match (self.arrivals.get(&square), self.rejection) {
            (Some(&arrival), _) if symbol.is_queen() => arrival,
            (_, Some((rejected_square, by)))
                if symbol == SquareSymbol::RejectedQueen && rejected_square == square =>
            {
                Transition::PushBack { by }
            }
            _ => Transition::Fade,
        }
    }

    pub(crate) fn departure_transition(&self, square: Square, symbol: SquareSymbol) -> Transition {
        if symbol.is_queen() && self.lifted_squares.contains(&square) {
            Transition::Lift
        } else {
            Transition::Fade
        }
    }
}
