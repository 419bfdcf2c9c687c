//! The squares, their shading, and the border that lights up for a solution.

use bevy::prelude::*;

use super::{
    CurrentMoment, TargetScene,
    attacks::{AttackLines, spread_attacks},
    images::SpriteImages,
    motion::{Fade, Motion},
    space::{Layer, bevy_color, centre_of, scene_to_bevy_point},
};
use crate::{
    app::frame::Phase,
    puzzle::{Size, Square},
};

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
    tiles: Vec<Tile>,
    border_glow: Fade,
    needs_full_repaint: bool,
}

struct Tile {
    square: Square,
    sprite: Entity,
    shade: Fade,
}

#[cfg(test)]
impl BoardTiles {
    /// How far each square is from free (0) to attacked (1).
    pub(crate) fn shades(&self) -> impl Iterator<Item = (Square, f32)> {
        self.tiles.iter().map(|tile| (tile.square, tile.shade.blend_factor))
    }
}

fn spawn_tiles(
    mut commands: Commands,
    mut boards: Query<(Entity, &TargetScene, &mut BoardTiles), Changed<TargetScene>>,
) {
    for (board, TargetScene(scene), mut board_tiles) in &mut boards {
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
            square,
            sprite: spawn_sprite(Sprite::sized(Vec2::ONE), square, Layer::Squares),
            shade: Fade::default(),
        };
        *board_tiles = BoardTiles {
            size_and_border: Some((scene.size, border)),
            tiles: scene.size.squares().map(spawn_tile).collect(),
            border_glow: Fade::default(),
            needs_full_repaint: true,
        };
    }
}

fn shade_tiles(
    mut boards: Query<(Entity, &TargetScene, &mut BoardTiles)>,
    attacks: Query<(&AttackLines, &ChildOf)>,
    mut sprites: Query<&mut Sprite>,
    images: Res<SpriteImages>,
    mut motion: Motion,
) {
    let palette = images.palette();
    for (board, TargetScene(scene), mut board_tiles) in &mut boards {
        let moving_attacks = attacks
            .iter()
            .filter(|(attack, child_of)| child_of.parent() == board && attack.is_changing_length());
        let moving_attacks: Vec<&AttackLines> = moving_attacks.map(|(attack, _)| attack).collect();
        let repaints_all_tiles = std::mem::take(&mut board_tiles.needs_full_repaint) || images.is_changed();
        let mut is_fading = board_tiles.border_glow.advance(scene.is_solved, &motion.pace);
        for tile in &mut board_tiles.tiles {
            let previous_shade = tile.shade.blend_factor;
            let waits_for_attack_line =
                moving_attacks.iter().any(|attack| attack.delays_shading(tile.square, scene.size));
            let is_shaded = if waits_for_attack_line {
                // Keep fading in the same direction.
                tile.shade.is_rising
            } else {
                scene.attacked_squares.contains(tile.square)
            };
            is_fading |= tile.shade.advance(is_shaded, &motion.pace);
            if tile.shade.blend_factor == previous_shade && !repaints_all_tiles {
                continue;
            }
            if let Ok(mut sprite) = sprites.get_mut(tile.sprite) {
                sprite.color = bevy_color(palette.square_color(tile.square, tile.shade.blend_factor));
            }
        }
        if let Some(Ok(mut border)) = board_tiles.size_and_border.map(|(_, border)| sprites.get_mut(border)) {
            let border_width =
                images.pixel_size_in_squares() * (2.0 + 3.0 * board_tiles.border_glow.blend_factor).round();
            border.custom_size = Some(Vec2::splat(f32::from(scene.size.get()) + 2.0 * border_width));
            border.color =
                bevy_color(palette.border.mix(palette.solved_gold, board_tiles.border_glow.blend_factor));
        }
        motion.request_redraw_if(is_fading);
    }
}
