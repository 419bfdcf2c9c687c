//! Rays: the strokes that grow from an attacking queen to the square that it attacks.

use bevy::prelude::*;

use super::{
    flash_guard::DisplayedScene,
    images::SpriteImages,
    motion::{Motion, move_towards},
    space::{Layer, bevy_color, scene_to_bevy_point, transform_along},
};
use crate::{app::frame::Phase, draw::ray_ends, puzzle::Square};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (match_rays_to_scenes.in_set(Phase::Sprites), grow_rays.in_set(Phase::Motion)));
}

#[derive(Component)]
struct Ray {
    /// The attacker's square, and the attacked square.
    squares: (Square, Square),
    /// The fraction of the ray's full length that is drawn, from 0 to 1.
    drawn_fraction: f32,
}

fn match_rays_to_scenes(
    mut commands: Commands,
    boards: Query<(Entity, &DisplayedScene), Changed<DisplayedScene>>,
    rays: Query<(Entity, &Ray, &ChildOf)>,
    images: Res<SpriteImages>,
) {
    for (board, DisplayedScene(scene)) in &boards {
        let mut missing_rays = scene.rays.clone();
        for (entity, ray, _) in rays.iter().filter(|(.., child)| child.parent() == board) {
            match missing_rays.iter().position(|&squares| squares == ray.squares) {
                Some(index) => _ = missing_rays.swap_remove(index),
                None => commands.entity(entity).despawn(),
            }
        }
        for squares in missing_rays {
            commands.spawn((
                Ray { squares, drawn_fraction: 0.0 },
                Sprite::from_image(images.thick_stroke_image.clone()),
                ChildOf(board),
            ));
        }
    }
}

fn grow_rays(
    mut rays: Query<(&mut Ray, &mut Sprite, &mut Transform)>,
    images: Res<SpriteImages>,
    mut motion: Motion,
) {
    for (mut ray, mut sprite, mut transform) in &mut rays {
        ray.drawn_fraction = move_towards(ray.drawn_fraction, 1.0, motion.pace.transition_increment * 1.5);
        motion.request_redraw_if(ray.drawn_fraction < 1.0);
        let [start, end] = ray_ends(ray.squares).map(scene_to_bevy_point);
        let span = (end - start) * EaseFunction::QuadraticOut.sample_clamped(ray.drawn_fraction);
        transform.set_if_neq(transform_along(start, start + span, Layer::Rays));
        sprite.custom_size = Some(Vec2::new(
            span.length(),
            images.stroke_width_in_squares() + 2.0 * images.pixel_size_in_squares(),
        ));
        sprite.color = bevy_color(images.palette().ray);
    }
}
