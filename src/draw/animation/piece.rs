//! The arrival and departure of a queen, or of a marker such as a ring.

use std::{collections::BTreeSet, f32::consts::PI};

use emath::{Pos2, Vec2, easing, pos2};

use super::{Pace, Transitions, pace::move_towards, transitions::Transition};
use crate::{
    draw::scene::{Point, Scene, SquareSymbol},
    puzzle::Square,
};

/// How far above its square a queen starts its drop and ends its lift, in squares.
const DROP_HEIGHT: f32 = 0.55;
/// How far a rejected queen is pushed from its attacker, in squares.
const PUSH_BACK_DISTANCE: f32 = 0.16;

pub(crate) struct PieceAnimation {
    pub square: Square,
    pub symbol: SquareSymbol,
    pub is_leaving: bool,
    transition: Transition,
    /// From absent (0) to in place (1). It decreases while the piece is leaving.
    arrival_progress: f32,
}

/// How a piece is drawn in one frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pose {
    pub centre: Point,
    pub scale: f32,
    pub opacity: f32,
}

impl PieceAnimation {
    /// Sends off those of `pieces` that `scene` lacks, and returns new ones for the rest of the scene's symbols.
    pub(crate) fn follow<'a>(
        pieces: impl Iterator<Item = &'a mut Self>,
        scene: &Scene,
        transitions: &Transitions,
    ) -> Vec<Self> {
        let mut missing_pieces = BTreeSet::new();
        missing_pieces.extend(scene.queens.iter().chain(&scene.marks).copied());
        for piece in pieces {
            // A leaving piece that is wanted again reverses its transition, so two transitions never pile up.
            if missing_pieces.remove(&(piece.square, piece.symbol)) {
                piece.is_leaving = false;
            } else if !scene.size.contains(piece.square) || piece.has_slid_away(scene, transitions) {
                piece.is_leaving = true;
                piece.arrival_progress = 0.0;
            } else if !piece.is_leaving {
                piece.is_leaving = true;
                piece.transition = transitions.departure_transition(piece.square, piece.symbol);
            }
        }
        let arriving_piece = |(square, symbol)| Self {
            square,
            symbol,
            is_leaving: false,
            transition: transitions.arrival_transition(square, symbol),
            arrival_progress: 0.0,
        };
        missing_pieces.into_iter().map(arriving_piece).collect()
    }

    /// Whether the scene has this queen on another square, where a new piece slides in from this one's square.
    fn has_slid_away(&self, scene: &Scene, transitions: &Transitions) -> bool {
        let slide = Transition::Slide { from: self.square };
        self.symbol.is_placed_queen()
            && scene
                .queens
                .iter()
                .any(|&(square, symbol)| transitions.arrival_transition(square, symbol) == slide)
    }

    pub(crate) fn is_at_rest(&self) -> bool {
        !self.is_leaving && self.arrival_progress == 1.0
    }

    pub(crate) fn is_gone(&self) -> bool {
        self.is_leaving && self.arrival_progress == 0.0
    }

    pub(crate) fn advance(&mut self, pace: &Pace) {
        let speed_factor = if self.is_leaving && self.transition == Transition::Fade { 2.5 } else { 1.0 };
        self.arrival_progress = move_towards(
            self.arrival_progress,
            f32::from(!self.is_leaving),
            pace.transition_increment * speed_factor,
        );
    }

    pub(crate) fn pose(&self) -> Pose {
        let progress = self.arrival_progress;
        let centre = centre_of(self.square);
        let remaining_travel = 1.0 - easing::cubic_out(progress);
        let fading = Pose { centre: centre.into(), scale: 1.0, opacity: (progress * 2.0).min(1.0) };
        match (self.transition, self.symbol) {
            (Transition::Drop | Transition::Lift, _) => Pose {
                centre: (centre + Vec2::UP * DROP_HEIGHT * remaining_travel).into(),
                scale: 1.0 + 0.25 * remaining_travel,
                ..fading
            },
            (Transition::Slide { from }, _) => {
                let position = centre_of(from).lerp(centre, emath::ease_in_ease_out(progress));
                Pose { centre: position.into(), scale: 1.0, opacity: 1.0 }
            }
            (Transition::PushBack { by }, _) => {
                let push = (centre - centre_of(by)).normalized() * PUSH_BACK_DISTANCE;
                let position = centre + push * (progress.min(1.0 - progress) * PI).sin();
                Pose { centre: position.into(), ..fading }
            }
            (Transition::Fade, SquareSymbol::SolutionQueen) => {
                Pose { scale: 0.5 + 0.5 * easing::back_out(progress), ..fading }
            }
            (
                Transition::Fade,
                SquareSymbol::AttackerRing | SquareSymbol::CorrectSquare | SquareSymbol::SquareInQuestion,
            ) => Pose { scale: 1.0 + 0.2 * remaining_travel, ..fading },
            (Transition::Fade, _) => fading,
        }
    }
}

fn centre_of(square: Square) -> Pos2 {
    pos2(f32::from(square.x()) + 0.5, f32::from(square.y()) + 0.5)
}
