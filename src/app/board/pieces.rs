//! The sprites of queens and of markers such as rings: spawned when a scene has them, and despawned once their
//! leaving transition has ended.

use std::f32::consts::PI;

use bevy::{platform::collections::HashSet, prelude::*};

use super::{
    TargetScene,
    flash_guard::DisplayedScene,
    images::SpriteImages,
    motion::{Motion, move_towards},
    space::{Layer, centre_of},
    transitions::{PendingTransitions, Transition},
};
use crate::{app::frame::Phase, draw::SquareSymbol, puzzle::Square};

/// How far above its square a queen starts its drop and ends its lift, in squares.
const DROP_HEIGHT: f32 = 0.55;
/// How far a rejected queen is pushed from its attacker, in squares.
const PUSH_BACK_DISTANCE: f32 = 0.16;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (match_pieces_to_scenes.in_set(Phase::Sprites), animate_pieces.in_set(Phase::Motion)),
    );
}

#[derive(Component)]
pub(crate) struct Piece {
    pub square: Square,
    pub symbol: SquareSymbol,
    pub is_leaving: bool,
    transition: Transition,
    /// From absent (0) to in place (1). It decreases while the piece is leaving.
    arrival_progress: f32,
}

pub(super) fn match_pieces_to_scenes(
    mut commands: Commands,
    mut boards: Query<(Entity, Ref<DisplayedScene>, &TargetScene, &mut PendingTransitions)>,
    mut pieces: Query<(Entity, &mut Piece, &ChildOf)>,
    images: Res<SpriteImages>,
) {
    for (board, displayed_scene, target_scene, mut pending_transitions) in &mut boards {
        let scene = &displayed_scene.0;
        if displayed_scene.is_changed() {
            let mut missing_pieces: HashSet<(Square, SquareSymbol)> =
                scene.queens.iter().chain(&scene.marks).copied().collect();
            let has_slid_away = |piece: &Piece| {
                let slide = Transition::Slide { from: piece.square };
                piece.symbol.is_placed_queen()
                    && scene.queens.iter().any(|&(square, symbol)| {
                        pending_transitions.arrival_transition(square, symbol) == slide
                    })
            };
            for (entity, mut piece, _) in pieces.iter_mut().filter(|(.., child)| child.parent() == board) {
                // A leaving piece that is wanted again reverses its transition, so two transitions never pile up.
                if missing_pieces.remove(&(piece.square, piece.symbol)) {
                    piece.is_leaving = false;
                } else if !scene.size.contains(piece.square) || has_slid_away(&piece) {
                    commands.entity(entity).despawn();
                } else if !piece.is_leaving {
                    piece.is_leaving = true;
                    piece.transition = pending_transitions.departure_transition(piece.square, piece.symbol);
                }
            }
            for (square, symbol) in missing_pieces {
                let piece = Piece {
                    square,
                    symbol,
                    is_leaving: false,
                    transition: pending_transitions.arrival_transition(square, symbol),
                    arrival_progress: 0.0,
                };
                commands.spawn((piece, images.sprite(symbol), ChildOf(board)));
            }
        }
        if displayed_scene.is_changed() || *scene == target_scene.0 {
            pending_transitions.clear();
        }
    }
}

fn animate_pieces(
    mut commands: Commands,
    mut pieces: Query<(Entity, &mut Piece, &mut Sprite, &mut Transform)>,
    mut motion: Motion,
) {
    let mut is_moving = false;
    for (entity, mut piece, mut sprite, mut transform) in &mut pieces {
        if !piece.is_leaving && piece.arrival_progress == 1.0 {
            continue;
        }
        is_moving = true;
        let speed_factor = if piece.is_leaving && piece.transition == Transition::Fade { 2.5 } else { 1.0 };
        piece.arrival_progress = move_towards(
            piece.arrival_progress,
            f32::from(!piece.is_leaving),
            motion.pace.transition_increment * speed_factor,
        );
        if piece.is_leaving && piece.arrival_progress == 0.0 {
            commands.entity(entity).despawn();
            continue;
        }
        let centre = centre_of(piece.square);
        let arrival_progress = piece.arrival_progress;
        let remaining_travel = 1.0 - EaseFunction::CubicOut.sample_clamped(arrival_progress);
        let opacity = (arrival_progress * 2.0).min(1.0);
        let (position, scale, opacity) = match (piece.transition, piece.symbol) {
            (Transition::Drop | Transition::Lift, _) => {
                (centre + Vec2::Y * DROP_HEIGHT * remaining_travel, 1.0 + 0.25 * remaining_travel, opacity)
            }
            (Transition::Slide { from }, _) => (
                centre_of(from).lerp(centre, EaseFunction::SmoothStep.sample_clamped(arrival_progress)),
                1.0,
                1.0,
            ),
            (Transition::PushBack { by }, _) => {
                let push = (centre - centre_of(by)).normalize_or_zero() * PUSH_BACK_DISTANCE;
                (centre + push * (arrival_progress.min(1.0 - arrival_progress) * PI).sin(), 1.0, opacity)
            }
            (Transition::Fade, SquareSymbol::SolutionQueen) => {
                (centre, 0.5 + 0.5 * EaseFunction::BackOut.sample_clamped(arrival_progress), opacity)
            }
            (
                Transition::Fade,
                SquareSymbol::AttackerRing | SquareSymbol::CorrectSquare | SquareSymbol::SquareInQuestion,
            ) => (centre, 1.0 + 0.2 * remaining_travel, opacity),
            (Transition::Fade, _) => (centre, 1.0, opacity),
        };
        *transform = Transform::from_translation(position.extend(Layer::Symbol(piece.symbol).z()))
            .with_scale(Vec3::new(scale, scale, 1.0));
        sprite.color = Color::WHITE.with_alpha(opacity);
    }
    motion.request_redraw_if(is_moving);
}
