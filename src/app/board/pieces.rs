//! Queens and marks: spawned when a scene wants them, and despawned once they have left.

use bevy::{platform::collections::HashSet, prelude::*};

use super::{
    Displayed, Layer,
    art::Art,
    centre_of,
    motion::{Motion, towards},
};
use crate::{
    app::frame::Phase,
    puzzle::Square,
    scene::{Scene, Stamp},
};

/// How far above its square a queen starts and ends, in squares.
const DROP_HEIGHT: f32 = 0.55;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (match_scenes.in_set(Phase::Sprites), animate.in_set(Phase::Motion)));
}

#[derive(Component)]
pub struct Piece {
    pub square: Square,
    pub stamp: Stamp,
    pub is_leaving: bool,
    /// From absent (0) to in place (1).
    presence: f32,
    /// Where a slide began, and how much of it is done.
    slide: (Vec2, f32),
}

/// Marks the pieces that are queens on the board.
#[derive(Component)]
pub struct Queen;

impl Piece {
    fn position(&self) -> Vec2 {
        self.slide.0.lerp(centre_of(self.square), EaseFunction::SmoothStep.sample_clamped(self.slide.1))
    }

    /// The wanted queen that this one should slide to.
    fn destination(&self, scene: &Scene, missing: &HashSet<(Square, Stamp)>) -> Option<(Square, Stamp)> {
        let is_mine = |&(square, stamp): &(Square, Stamp)| {
            stamp == self.stamp && scene.scan.line_of(square) == scene.scan.line_of(self.square)
        };
        scene
            .queens
            .iter()
            .copied()
            .find(|queen| scene.slides && !self.is_leaving && is_mine(queen) && missing.contains(queen))
    }
}

fn match_scenes(
    mut commands: Commands,
    boards: Query<(Entity, &Displayed), Changed<Displayed>>,
    mut pieces: Query<(Entity, &mut Piece, &ChildOf)>,
    art: Res<Art>,
) {
    for (board, Displayed(scene)) in &boards {
        let mut missing: HashSet<(Square, Stamp)> =
            scene.queens.iter().chain(&scene.marks).copied().collect();
        let mut unwanted = Vec::new();
        for (entity, mut piece, _) in pieces.iter_mut().filter(|(.., child)| child.parent() == board) {
            // A piece that is wanted again turns round, so two transitions never pile up.
            if missing.remove(&(piece.square, piece.stamp)) {
                piece.is_leaving = false;
            } else if scene.size.contains(piece.square) {
                unwanted.push(piece);
            } else {
                commands.entity(entity).despawn();
            }
        }
        for mut piece in unwanted {
            if let Some(queen) = piece.destination(scene, &missing) {
                missing.remove(&queen);
                (piece.slide, piece.square) = ((piece.position(), 0.0), queen.0);
            } else {
                piece.is_leaving = true;
            }
        }
        for (square, stamp) in missing {
            let piece =
                Piece { square, stamp, is_leaving: false, presence: 0.0, slide: (centre_of(square), 1.0) };
            let is_queen = matches!(stamp, Stamp::Queen | Stamp::Given | Stamp::Crowned);
            commands.spawn((piece, art.sprite(stamp), ChildOf(board))).insert_if(Queen, || is_queen);
        }
    }
}

fn animate(
    mut commands: Commands,
    mut pieces: Query<(Entity, &mut Piece, &mut Sprite, &mut Transform, &ChildOf)>,
    boards: Query<&Displayed>,
    mut motion: Motion,
) {
    let mut is_moving = false;
    for (entity, mut piece, mut sprite, mut transform, board) in &mut pieces {
        if !piece.is_leaving && piece.presence == 1.0 && piece.slide.1 == 1.0 {
            continue;
        }
        is_moving = true;
        let is_standing = matches!(piece.stamp, Stamp::Queen | Stamp::Given);
        let haste = if piece.is_leaving && !is_standing { 2.5 } else { 1.0 };
        piece.presence = towards(piece.presence, f32::from(!piece.is_leaving), motion.pace.stride * haste);
        piece.slide.1 = towards(piece.slide.1, 1.0, motion.pace.stride);
        if piece.is_leaving && piece.presence == 0.0 {
            commands.entity(entity).despawn();
            continue;
        }
        // A queen that gives way to its crowned self stays on its square.
        let is_solved = boards.get(board.parent()).is_ok_and(|displayed| displayed.0.is_solved);
        let away = 1.0 - EaseFunction::CubicOut.sample_clamped(piece.presence);
        let (height, scale) = match piece.stamp {
            _ if is_standing && !is_solved => (DROP_HEIGHT * away, 1.0 + 0.25 * away),
            Stamp::Crowned => (0.0, 0.5 + 0.5 * EaseFunction::BackOut.sample_clamped(piece.presence)),
            Stamp::Ghost | Stamp::Ring | Stamp::Hint | Stamp::Target => (0.0, 1.0 + 0.2 * away),
            _ => (0.0, 1.0),
        };
        let position = (piece.position() + Vec2::Y * height).extend(Layer::Stamp(piece.stamp).z());
        *transform = Transform::from_translation(position).with_scale(Vec3::new(scale, scale, 1.0));
        sprite.color = Color::WHITE.with_alpha((piece.presence * 2.0).min(1.0));
    }
    motion.keep_going(is_moving);
}
