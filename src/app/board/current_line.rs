//! The outline that slides to the row or column being worked on.

use bevy::prelude::*;

use super::{
    CurrentMoment,
    flash_guard::DisplayedScene,
    images::SpriteImages,
    motion::{Motion, move_towards},
    space::{Layer, bevy_color, board_point},
};
use crate::app::frame::Phase;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(spawn_edges).add_systems(Update, move_outline.in_set(Phase::Motion));
}

/// One side of the outline.
#[derive(Component)]
struct Edge {
    /// The direction from the outline's middle towards this side.
    outward: Vec2,
    /// The outline's left, top, width and height, in squares.
    bounds: Vec4,
    opacity: f32,
}

fn spawn_edges(added: On<Add, CurrentMoment>, mut commands: Commands) {
    for outward in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        commands.spawn((
            Edge { outward, bounds: Vec4::ZERO, opacity: 0.0 },
            Sprite::default(),
            ChildOf(added.entity),
        ));
    }
}

fn move_outline(
    mut edges: Query<(&mut Edge, &mut Sprite, &mut Transform, &ChildOf)>,
    boards: Query<&DisplayedScene>,
    images: Res<SpriteImages>,
    mut motion: Motion,
) {
    for (mut edge, mut sprite, mut transform, board) in &mut edges {
        let Ok(DisplayedScene(scene)) = boards.get(board.parent()) else { continue };
        let progress = motion.pace.transition_increment;
        let palette = images.palette();
        let target = scene.current_line_bounds().map_or(edge.bounds, Vec4::from);
        let is_sliding =
            edge.opacity > 0.0 && target.zw() == edge.bounds.zw() && target.distance(edge.bounds) > 0.01;
        edge.bounds = if is_sliding { edge.bounds.lerp(target, (progress * 5.0).min(1.0)) } else { target };
        edge.opacity = move_towards(edge.opacity, f32::from(scene.current_line.is_some()), progress);
        motion.request_redraw_if(is_sliding || edge.opacity != f32::from(scene.current_line.is_some()));

        let extent = edge.bounds.zw();
        let middle = edge.bounds.xy() + extent / 2.0 + edge.outward * extent / 2.0;
        let color = if scene.current_line.is_some_and(|line| line.is_dead_end) {
            palette.ray
        } else {
            palette.current_line
        };
        transform.set_if_neq(Transform::from_translation(
            board_point(middle.into()).extend(Layer::CurrentLine.z()),
        ));
        sprite.custom_size = Some(edge.outward.perp().abs() * extent + images.line_width());
        sprite.color = bevy_color(color).with_alpha(edge.opacity);
    }
}
