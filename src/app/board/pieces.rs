//! The sprites of queens and of markers such as rings: spawned when a scene has them, and despawned once their
//! leaving transition has ended.

use bevy::prelude::*;

use super::{
    TargetScene,
    flash_guard::DisplayedScene,
    images::SpriteImages,
    motion::Motion,
    scenes::PendingTransitions,
    space::{Layer, scene_to_bevy_point},
};
use crate::{
    app::frame::Phase,
    draw::animation::{PieceAnimation, Pose},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (match_pieces_to_scenes.in_set(Phase::Sprites), animate_pieces.in_set(Phase::Motion)),
    );
}

#[derive(Component, Deref, DerefMut)]
pub(crate) struct Piece(PieceAnimation);

pub(super) fn match_pieces_to_scenes(
    mut commands: Commands,
    mut boards: Query<(Entity, Ref<DisplayedScene>, &TargetScene, &mut PendingTransitions)>,
    mut pieces: Query<(&mut Piece, &ChildOf)>,
    images: Res<SpriteImages>,
) {
    for (board, displayed_scene, target_scene, mut transitions) in &mut boards {
        let scene = &displayed_scene.0;
        if displayed_scene.is_changed() {
            let board_pieces = pieces.iter_mut().filter(|(_, child_of)| child_of.parent() == board);
            let animations = board_pieces.map(|(piece, _)| &mut piece.into_inner().0);
            for animation in PieceAnimation::follow(animations, scene, &transitions) {
                commands.spawn((images.sprite(animation.symbol), Piece(animation), ChildOf(board)));
            }
        }
        if displayed_scene.is_changed() || *scene == target_scene.0 {
            transitions.clear();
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
        if piece.is_at_rest() {
            continue;
        }
        is_moving = true;
        piece.advance(&motion.pace);
        if piece.is_gone() {
            commands.entity(entity).despawn();
            continue;
        }
        let Pose { centre, scale, opacity } = piece.pose();
        let position = scene_to_bevy_point(centre).extend(Layer::Symbol(piece.symbol).z());
        *transform = Transform::from_translation(position).with_scale(Vec3::new(scale, scale, 1.0));
        sprite.color = Color::WHITE.with_alpha(opacity);
    }
    motion.request_redraw_if(is_moving);
}
