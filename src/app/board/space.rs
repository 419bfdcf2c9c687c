//! The positions and the drawing order of a board's sprites.

use bevy::prelude::*;

use crate::{
    draw::{Color as PaletteColor, SquareSymbol},
    puzzle::Square,
};

/// The order of drawing, from the back to the front.
#[derive(Clone, Copy)]
pub(crate) enum Layer {
    Border,
    Squares,
    /// The lines that spread from each queen over the squares that it attacks.
    Attacks,
    /// Each symbol has a z of its own, either under or over the current line's outline and the rays.
    Symbol(SquareSymbol),
    /// The outline of the row or column that the search is working on.
    CurrentLine,
    /// The highlighted attacks, each from a queen to one square.
    Rays,
}

impl Layer {
    pub(crate) fn z(self) -> f32 {
        match self {
            Self::Border => 0.0,
            Self::Squares => 1.0,
            Self::Attacks => 1.5,
            Self::Symbol(symbol) => f32::from(symbol as u8) + if symbol.is_above_rays() { 30.0 } else { 2.0 },
            Self::CurrentLine => 20.0,
            Self::Rays => 21.0,
        }
    }
}

/// Converts a scene's point to the local coordinates of a board's sprites. Both are in squares from the top-left corner,
/// but a scene's y runs down, and Bevy's runs up.
pub(crate) fn scene_to_bevy_point([x, y]: [f32; 2]) -> Vec2 {
    Vec2::new(x, -y)
}

pub(crate) fn centre_of(square: Square) -> Vec2 {
    scene_to_bevy_point([f32::from(square.x()) + 0.5, f32::from(square.y()) + 0.5])
}

pub(crate) fn bevy_color(PaletteColor([r, g, b, a]): PaletteColor) -> Color {
    Color::srgba_u8(r, g, b, a)
}

/// The transform that centres a sprite between two points of a board, and turns it from `start` towards `end`.
pub(crate) fn transform_along(start: Vec2, end: Vec2, layer: Layer) -> Transform {
    let middle = Transform::from_translation(start.midpoint(end).extend(layer.z()));
    middle.with_rotation(Quat::from_rotation_z((end - start).to_angle()))
}
