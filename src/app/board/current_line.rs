//! The sprites of the frame around the row or column being worked on.

use bevy::prelude::*;

use super::{
    CurrentMoment,
    flash_guard::DisplayedScene,
    images::SpriteImages,
    motion::Motion,
    space::{Layer, bevy_color, scene_to_bevy_point},
};
use crate::{app::frame::Phase, draw::animation::LineFrameAnimation};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(spawn_edges).add_systems(Update, move_frame.in_set(Phase::Motion));
}

/// One side of the frame.
#[derive(Component)]
struct FrameEdge {
    /// The direction from the frame's middle towards this side.
    outward_direction: Vec2,
    frame: LineFrameAnimation,
}

fn spawn_edges(added: On<Add, CurrentMoment>, mut commands: Commands) {
    for outward_direction in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        let edge = FrameEdge { outward_direction, frame: default() };
        commands.spawn((edge, Sprite::default(), ChildOf(added.entity)));
    }
}

fn move_frame(
    mut edges: Query<(&mut FrameEdge, &mut Sprite, &mut Transform, &ChildOf)>,
    boards: Query<&DisplayedScene>,
    images: Res<SpriteImages>,
    mut motion: Motion,
) {
    for (mut edge, mut sprite, mut transform, child_of) in &mut edges {
        let Ok(DisplayedScene(scene)) = boards.get(child_of.parent()) else { continue };
        let is_moving = edge.frame.advance(scene, &motion.pace);
        motion.request_redraw_if(is_moving);

        let bounds = Vec4::from(edge.frame.bounds);
        let frame_size = bounds.zw();
        let edge_midpoint = bounds.xy() + frame_size / 2.0 + edge.outward_direction * frame_size / 2.0;
        transform.set_if_neq(Transform::from_translation(
            scene_to_bevy_point(edge_midpoint.into()).extend(Layer::CurrentLine.z()),
        ));
        sprite.custom_size =
            Some(edge.outward_direction.perp().abs() * frame_size + images.stroke_width_in_squares());
        sprite.color = bevy_color(edge.frame.color(images.palette()));
    }
}
