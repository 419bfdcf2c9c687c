//! A board's sprites. The state changes at once, the sprites are matched to it, and transitions catch up.

mod art;
mod band;
mod motion;
mod pieces;
mod rays;
mod state;
mod steady;
mod tiles;

use bevy::prelude::*;
pub use pieces::{Piece, Queen};
pub use state::{Shown, Wanted};
pub use steady::Displayed;
pub use tiles::Grid;

use super::{
    frame::Phase,
    view::{Slot, Stage},
};
use crate::{puzzle::Square, scene};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        steady::plugin,
        state::plugin,
        art::plugin,
        motion::plugin,
        tiles::plugin,
        band::plugin,
        rays::plugin,
        pieces::plugin,
    ))
    .add_systems(Update, place.in_set(Phase::Sprites));
}

/// The order of drawing, from the back to the front.
#[derive(Clone, Copy)]
enum Layer {
    Rim,
    Squares,
    /// Stamps lie under or over the band and the rays, in their own order.
    Stamp(scene::Stamp),
    Band,
    Rays,
}

impl Layer {
    fn z(self) -> f32 {
        match self {
            Self::Rim => 0.0,
            Self::Squares => 1.0,
            Self::Stamp(stamp) => f32::from(stamp as u8) + if stamp.is_above_rays() { 30.0 } else { 2.0 },
            Self::Band => 20.0,
            Self::Rays => 21.0,
        }
    }
}

/// A board's children measure in squares from its top-left corner. A scene's y runs down, and Bevy's up.
fn local([x, y]: [f32; 2]) -> Vec2 {
    Vec2::new(x, -y)
}

fn centre_of(square: Square) -> Vec2 {
    local([f32::from(square.x()) + 0.5, f32::from(square.y()) + 0.5])
}

fn tint(scene::Color([r, g, b, a]): scene::Color) -> Color {
    Color::srgba_u8(r, g, b, a)
}

/// Puts each board where the overlay left room for it. The camera measures in physical pixels.
fn place(stage: Res<Stage>, mut boards: Query<(&Slot, &mut Transform, &mut Visibility)>) {
    for (&slot, mut transform, mut visibility) in &mut boards {
        visibility.set_if_neq(if stage.get(slot).is_some() {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
        if let Some(placement) = stage.get(slot) {
            let (corner, side) = (local(placement.corner.as_vec2().into()), placement.square_side as f32);
            transform.set_if_neq(
                Transform::from_translation(corner.extend(0.0)).with_scale(Vec3::new(side, side, 1.0)),
            );
        }
    }
}
