//! The boards' sprites. A scene changes at once, the sprites are matched to it, and transitions then move them.

pub(crate) mod attacks;
mod current_line;
mod flash_guard;
mod flight;
mod images;
mod motion;
pub(crate) mod pieces;
mod rays;
mod scenes;
mod space;
pub(crate) mod tiles;

use bevy::prelude::*;
pub(crate) use flash_guard::{DisplayedScene, DisplayedStep};
pub(crate) use flight::FlyingSolutionPicture;
pub(crate) use scenes::{CurrentMoment, TargetScene};
use space::scene_to_bevy_point;

use super::{board_id::BoardId, frame::Phase, view::BoardPlacements};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        flash_guard::plugin,
        scenes::plugin,
        images::plugin,
        motion::plugin,
        tiles::plugin,
        current_line::plugin,
        attacks::plugin,
        flight::plugin,
        rays::plugin,
        pieces::plugin,
    ))
    .add_systems(Update, place_boards.in_set(Phase::Sprites));
}

/// Puts each board in the area that the overlay has left free for it. The camera measures in physical pixels.
fn place_boards(
    placements: Res<BoardPlacements>,
    mut boards: Query<(&BoardId, &mut Transform, &mut Visibility)>,
) {
    for (&id, mut transform, mut visibility) in &mut boards {
        visibility.set_if_neq(if placements.get(id).is_some() {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
        if let Some(placement) = placements.get(id) {
            let top_left = scene_to_bevy_point(placement.top_left.as_vec2().into());
            let side = placement.square_side as f32;
            transform.set_if_neq(
                Transform::from_translation(top_left.extend(0.0)).with_scale(Vec3::new(side, side, 1.0)),
            );
        }
    }
}
