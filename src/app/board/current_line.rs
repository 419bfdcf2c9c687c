//! The outline that slides to the row or column being worked on.

use bevy::prelude::*;

use super::{
    CurrentMoment,
    flash_guard::DisplayedScene,
    images::SpriteImages,
    motion::{Motion, move_towards},
    space::{Layer, bevy_color, scene_to_bevy_point},
};
use crate::app::frame::Phase;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(spawn_edges).add_systems(Update, move_outline.in_set(Phase::Motion));
}

/// One side of the outline.
#[derive(Component)]
struct OutlineEdge {
    /// The direction from the outline's middle towards this side.
    outward_direction: Vec2,
    /// The outline's left, top, width and height, in squares.
    bounds: Vec4,
    opacity: f32,
}

fn spawn_edges(added: On<Add, CurrentMoment>, mut commands: Commands) {
    for outward_direction in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        commands.spawn((
            OutlineEdge { outward_direction, bounds: Vec4::ZERO, opacity: 0.0 },
            Sprite::default(),
            ChildOf(added.entity),
        ));
    }
}

fn move_outline(
    mut edges: Query<(&mut OutlineEdge, &mut Sprite, &mut Transform, &ChildOf)>,
    boards: Query<&DisplayedScene>,
    images: Res<SpriteImages>,
    mut motion: Motion,
) {
    for (mut edge, mut sprite, mut transform, child_of) in &mut edges {
        let Ok(DisplayedScene(scene)) = boards.get(child_of.parent()) else { continue };
        let progress_this_frame = motion.pace.transition_increment;
        let palette = images.palette();
        let target_bounds = scene.current_line_bounds().map_or(edge.bounds, Vec4::from);
        let is_sliding = edge.opacity > 0.0
            && target_bounds.zw() == edge.bounds.zw()
            && target_bounds.distance(edge.bounds) > 0.01;
        edge.bounds = if is_sliding {
            edge.bounds.lerp(target_bounds, (progress_this_frame * 5.0).min(1.0))
        } else {
            target_bounds
        };
        edge.opacity =
            move_towards(edge.opacity, f32::from(scene.current_line.is_some()), progress_this_frame);
        motion.request_redraw_if(is_sliding || edge.opacity != f32::from(scene.current_line.is_some()));

        let outline_size = edge.bounds.zw();
        let edge_midpoint =
            edge.bounds.xy() + outline_size / 2.0 + edge.outward_direction * outline_size / 2.0;
        let color = if scene.current_line.is_some_and(|line| line.is_dead_end) {
            palette.ray
        } else {
            palette.current_line
        };
        transform.set_if_neq(Transform::from_translation(
            scene_to_bevy_point(edge_midpoint.into()).extend(Layer::CurrentLine.z()),
        ));
        sprite.custom_size =
            Some(edge.outward_direction.perp().abs() * outline_size + images.stroke_width_in_squares());
        sprite.color = bevy_color(color).with_alpha(edge.opacity);
    }
}
