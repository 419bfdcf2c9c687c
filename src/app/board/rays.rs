//! The sprites of the rays, each from an attacking queen to the square that it attacks.

use bevy::prelude::*;

use super::{
    flash_guard::DisplayedScene,
    images::SpriteImages,
    motion::Motion,
    space::{Layer, bevy_color, scene_to_bevy_point, transform_along},
};
use crate::{app::frame::Phase, draw::animation::RayAnimation};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (match_rays_to_scenes.in_set(Phase::Sprites), grow_rays.in_set(Phase::Motion)));
}

#[derive(Component, Deref, DerefMut)]
struct Ray(RayAnimation);

fn match_rays_to_scenes(
    mut commands: Commands,
    boards: Query<(Entity, &DisplayedScene), Changed<DisplayedScene>>,
    mut rays: Query<(&mut Ray, &ChildOf)>,
    images: Res<SpriteImages>,
) {
    for (board, DisplayedScene(scene)) in &boards {
        let board_rays = rays.iter_mut().filter(|(_, child_of)| child_of.parent() == board);
        for animation in RayAnimation::follow(board_rays.map(|(ray, _)| &mut ray.into_inner().0), scene) {
            let sprite = Sprite::from_image(images.thick_stroke_image.clone());
            commands.spawn((Ray(animation), sprite, ChildOf(board)));
        }
    }
}

fn grow_rays(
    mut commands: Commands,
    mut rays: Query<(Entity, &mut Ray, &mut Sprite, &mut Transform)>,
    images: Res<SpriteImages>,
    mut motion: Motion,
) {
    for (entity, mut ray, mut sprite, mut transform) in &mut rays {
        if ray.is_gone {
            commands.entity(entity).despawn();
            continue;
        }
        let is_growing = ray.advance(&motion.pace);
        motion.request_redraw_if(is_growing);
        let [start, end] = ray.ends().map(scene_to_bevy_point);
        transform.set_if_neq(transform_along(start, end, Layer::Rays));
        sprite.custom_size = Some(Vec2::new(
            start.distance(end),
            images.stroke_width_in_squares() + 2.0 * images.pixel_size_in_squares(),
        ));
        sprite.color = bevy_color(images.palette().ray);
    }
}
