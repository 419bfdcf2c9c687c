//! The sprites of each queen's lines of attack.

use bevy::prelude::*;

use super::{
    flash_guard::DisplayedScene,
    images::SpriteImages,
    motion::{AnimationPace, Motion},
    pieces::match_pieces_to_scenes,
    scenes::PendingTransitions,
    space::{Layer, bevy_color, scene_to_bevy_point, transform_along},
};
use crate::{app::frame::Phase, draw::animation::AttackAnimation};

pub(super) fn plugin(app: &mut App) {
    // `match_pieces_to_scenes` clears the pending transitions, so `match_attacks_to_scenes` must run first.
    app.add_systems(Update, match_attacks_to_scenes.in_set(Phase::Sprites).before(match_pieces_to_scenes))
        .add_systems(Update, spread_attacks.in_set(Phase::Motion));
}

/// One queen's lines of attack. The entity is the parent of four sprites: a row, a column and two diagonals.
#[derive(Component, Deref, DerefMut)]
#[require(Transform, Visibility)]
pub(crate) struct AttackLines(pub AttackAnimation);

fn match_attacks_to_scenes(
    mut commands: Commands,
    boards: Query<(Entity, &DisplayedScene, &PendingTransitions), Changed<DisplayedScene>>,
    mut attacks: Query<(&mut AttackLines, &ChildOf)>,
    pace: Res<AnimationPace>,
) {
    for (board, DisplayedScene(scene), transitions) in &boards {
        let board_attacks = attacks.iter_mut().filter(|(_, child_of)| child_of.parent() == board);
        let animations = board_attacks.map(|(attack, _)| &mut attack.into_inner().0);
        for animation in AttackAnimation::follow(animations, scene, transitions, &pace) {
            let line_sprites = Children::spawn(SpawnIter((0..4).map(|_| Sprite::sized(Vec2::ZERO))));
            commands.spawn((AttackLines(animation), line_sprites, ChildOf(board)));
        }
    }
}

pub(super) fn spread_attacks(
    mut commands: Commands,
    mut attacks: Query<(Entity, &mut AttackLines, &Children, &ChildOf)>,
    mut line_sprites: Query<(&mut Sprite, &mut Transform)>,
    boards: Query<&DisplayedScene>,
    images: Res<SpriteImages>,
    mut motion: Motion,
) {
    for (entity, mut attack, children, child_of) in &mut attacks {
        let Ok(DisplayedScene(scene)) = boards.get(child_of.parent()) else { continue };
        let is_moving = attack.advance(scene, &motion.pace);
        motion.request_redraw_if(is_moving);
        if attack.is_gone() {
            commands.entity(entity).despawn();
            continue;
        }
        let (color, width_in_pixels) = attack.stroke(1.0 / images.pixel_size_in_squares(), images.palette());
        for (&line_entity, ends) in children.into_iter().zip(attack.lines(scene.size)) {
            let Ok((mut sprite, mut transform)) = line_sprites.get_mut(line_entity) else { continue };
            let [start, end] = ends.map(scene_to_bevy_point);
            transform.set_if_neq(transform_along(start, end, Layer::Attacks));
            sprite.image =
                if width_in_pixels < 2.0 { &images.thin_stroke_image } else { &images.thick_stroke_image }
                    .clone();
            sprite.custom_size = Some(Vec2::new(
                start.distance(end),
                (width_in_pixels + 2.0) * images.pixel_size_in_squares(),
            ));
            sprite.color = bevy_color(color);
        }
    }
}
