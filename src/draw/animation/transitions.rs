//! How pieces appear and vanish, according to the solver's events.

use std::collections::{BTreeMap, BTreeSet};

use crate::{draw::scene::SquareSymbol, puzzle::Square, search::Event};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Transition {
    /// The transition of a change that no event accounts for, as after a jump.
    Fade,
    /// A placed queen is lowered onto its square.
    Drop,
    /// A removed queen is raised off its square.
    Lift,
    Slide {
        from: Square,
    },
    /// A rejected queen is pushed away from its attacker.
    PushBack {
        by: Square,
    },
}

/// The transitions for the events that have happened since a board's pieces last followed its scene.
#[derive(Default)]
pub(crate) struct Transitions {
    /// For each square that a queen has reached, how it appears there.
    arrivals: BTreeMap<Square, Transition>,
    removed_queen_squares: BTreeSet<Square>,
    /// The latest rejected square, and its attacker. For a move that annealing refused, they are the move's destination
    /// and its origin.
    rejection: Option<(Square, Square)>,
}

impl Transitions {
    pub(crate) fn record(&mut self, event: Event) {
        match event {
            Event::Place(square) => _ = self.arrivals.insert(square, Transition::Drop),
            Event::Remove(square) => _ = self.removed_queen_squares.insert(square),
            Event::Move { from, to, .. } => {
                // A queen that has moved twice slides from the square where it was last drawn.
                let arrival = self.arrivals.remove(&from).unwrap_or(Transition::Slide { from });
                self.arrivals.insert(to, arrival);
            }
            Event::Reject { square, by: attacker, .. } => self.rejection = Some((square, attacker)),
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
        self.removed_queen_squares.clear();
        self.rejection = None;
    }

    pub(super) fn arrival_transition(&self, square: Square, symbol: SquareSymbol) -> Transition {
        match (self.arrivals.get(&square), self.rejection) {
            (Some(&arrival), _) if symbol.is_placed_queen() => arrival,
            (_, Some((rejected_square, attacker)))
                if symbol == SquareSymbol::RejectedQueen && rejected_square == square =>
            {
                Transition::PushBack { by: attacker }
            }
            _ => Transition::Fade,
        }
    }

    pub(super) fn departure_transition(&self, square: Square, symbol: SquareSymbol) -> Transition {
        if symbol.is_placed_queen() && self.removed_queen_squares.contains(&square) {
            Transition::Lift
        } else {
            Transition::Fade
        }
    }
}
