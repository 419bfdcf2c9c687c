//! The squares, their shading, and the border that lights up for a solution.

use bevy::prelude::*;

use super::{
    CurrentMoment,
    attacks::{AttackLines, spread_attacks},
    flash_guard::DisplayedScene,
    images::SpriteImages,
    motion::Motion,
    space::{Layer, bevy_color, centre_of, scene_to_bevy_point},
};
use crate::{app::frame::Phase, draw::animation::Shading, puzzle::Size};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<CurrentMoment, BoardTiles>().add_systems(
        Update,
        (spawn_tiles.in_set(Phase::Sprites), shade_tiles.in_set(Phase::Motion).after(spread_attacks)),
    );
}

/// A board's tile sprites. They are children of the board's border, so that they can be despawned together.
#[derive(Component, Default)]
pub(crate) struct BoardTiles {
    /// The board size that the tiles were spawned for, and the border's entity.
    size_and_border: Option<(Size, Entity)>,
    /// In the order of `Size::squares`.
    tiles: Vec<Tile>,
    pub shading: Shading,
}

struct Tile {
    sprite: Entity,
    /// The shade that the sprite has been given, if any.
    painted_shade: Option<f32>,
}

fn spawn_tiles(
    mut commands: Commands,
    mut boards: Query<(Entity, &DisplayedScene, &mut BoardTiles), Changed<DisplayedScene>>,
) {
    for (board, DisplayedScene(scene), mut board_tiles) in &mut boards {
        match board_tiles.size_and_border {
            Some((size, _)) if size == scene.size => continue,
            Some((_, border)) => commands.entity(border).despawn(),
            None => {}
        }
        let board_centre = scene_to_bevy_point([f32::from(scene.size.get()) / 2.0; 2]);
        let border = commands
            .spawn((
                Sprite::default(),
                Transform::from_translation(board_centre.extend(Layer::Border.z())),
                ChildOf(board),
            ))
            .id();
        let mut spawn_sprite = |sprite: Sprite, square, layer: Layer| {
            commands
                .spawn((
                    sprite,
                    Transform::from_translation((centre_of(square) - board_centre).extend(layer.z())),
                    ChildOf(border),
                ))
                .id()
        };
        let spawn_tile = |square| Tile {
            sprite: spawn_sprite(Sprite::sized(Vec2::ONE), square, Layer::Squares),
            painted_shade: None,
        };
        *board_tiles = BoardTiles {
            size_and_border: Some((scene.size, border)),
            tiles: scene.size.squares().map(spawn_tile).collect(),
            shading: Shading::new(scene.size),
        };
    }
}

fn shade_tiles(
    mut boards: Query<(Entity, &DisplayedScene, &mut BoardTiles)>,
    attacks: Query<(&AttackLines, &ChildOf)>,
    mut sprites: Query<&mut Sprite>,
    images: Res<SpriteImages>,
    mut motion: Motion,
) {
    let palette = images.palette();
    for (board, DisplayedScene(scene), mut board_tiles) in &mut boards {
        let BoardTiles { size_and_border, tiles, shading } = &mut *board_tiles;
        let board_attacks = attacks.iter().filter(|(_, child_of)| child_of.parent() == board);
        let is_fading = shading.advance(scene, board_attacks.map(|(attack, _)| &attack.0), &motion.pace);
        for (tile, (square, shade)) in tiles.iter_mut().zip(shading.shades()) {
            let has_changed = tile.painted_shade.replace(shade) != Some(shade) || images.is_changed();
            if has_changed && let Ok(mut sprite) = sprites.get_mut(tile.sprite) {
                sprite.color = bevy_color(palette.square_color(square, shade));
            }
        }
        if let Some(Ok(mut border)) = size_and_border.map(|(_, border)| sprites.get_mut(border)) {
            let (color, width_in_pixels) = shading.border(palette);
            let width = width_in_pixels * images.pixel_size_in_squares();
            border.custom_size = Some(Vec2::splat(f32::from(scene.size.get()) + 2.0 * width));
            border.color = bevy_color(color);
        }
        motion.request_redraw_if(is_fading);
    }
}
