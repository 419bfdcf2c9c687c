//! Each queen's lines of attack. They grow from the queen when it is placed, and shrink when it is removed.

use bevy::prelude::*;

use super::{
    flash_guard::DisplayedScene,
    images::SpriteImages,
    motion::{AnimationPace, Motion, move_towards},
    pieces::match_pieces_to_scenes,
    space::{Layer, bevy_color, scene_to_bevy_point, transform_along},
    transitions::{PendingTransitions, Transition},
};
use crate::{
    app::frame::Phase,
    draw::{SquareSymbol, attack_lines, attack_stroke},
    puzzle::{Size, Square},
};

pub(super) fn plugin(app: &mut App) {
    // `match_pieces_to_scenes` clears the pending transitions, so `match_attacks_to_scenes` must run first.
    app.add_systems(Update, match_attacks_to_scenes.in_set(Phase::Sprites).before(match_pieces_to_scenes))
        .add_systems(Update, spread_attacks.in_set(Phase::Motion));
}

/// One queen's lines of attack. The entity is the parent of four sprites: a row, a column and two diagonals.
#[derive(Component)]
#[require(Transform, Visibility)]
pub(crate) struct AttackLines {
    pub queen: Square,
    is_disappearing: bool,
    /// Whether the lines appear and disappear by changing length. After a jump they only fade.
    grows_and_shrinks: bool,
    /// How much of the lines shows, by length or by opacity, from 0 to 1.
    visible_fraction: f32,
    /// How bold the lines are, from 0 (faint) to 1.
    boldness: f32,
}

impl AttackLines {
    /// How far the lines extend from the queen now, in squares.
    pub(crate) fn current_length(&self, size: Size) -> f32 {
        let last_index = size.get() - 1;
        let edge_distances =
            [self.queen.x(), self.queen.y()].map(|index| index.max(last_index.saturating_sub(index)));
        (f32::from(edge_distances[0].max(edge_distances[1])) + 0.5)
            * if self.grows_and_shrinks { self.visible_fraction } else { 1.0 }
    }

    /// Whether the shade of `square` has to wait for the attack's lines to reach the square, or to leave it.
    pub(super) fn delays_shading(&self, square: Square, size: Size) -> bool {
        let distance = self.queen.x().abs_diff(square.x()).max(self.queen.y().abs_diff(square.y()));
        self.grows_and_shrinks
            && self.queen.attacks(square).is_some()
            && (f32::from(distance) < self.current_length(size)) == self.is_disappearing
    }

    pub(super) fn is_changing_length(&self) -> bool {
        self.grows_and_shrinks && self.visible_fraction != f32::from(!self.is_disappearing)
    }
}

fn match_attacks_to_scenes(
    mut commands: Commands,
    boards: Query<(Entity, &DisplayedScene, &PendingTransitions), Changed<DisplayedScene>>,
    mut attacks: Query<(Entity, &mut AttackLines, &ChildOf)>,
    pace: Res<AnimationPace>,
) {
    for (board, DisplayedScene(scene), pending_transitions) in &boards {
        let mut queens_without_sprites: Vec<Square> = scene.drawn_attackers().collect();
        for (entity, mut attack, _) in attacks.iter_mut().filter(|(.., child_of)| child_of.parent() == board)
        {
            if let Some(index) = queens_without_sprites.iter().position(|&queen| queen == attack.queen) {
                queens_without_sprites.swap_remove(index);
                attack.is_disappearing = false;
            } else if !scene.size.contains(attack.queen) {
                commands.entity(entity).despawn();
            } else if !attack.is_disappearing {
                let is_lifted = pending_transitions.departure_transition(attack.queen, SquareSymbol::Queen)
                    == Transition::Lift;
                attack.is_disappearing = true;
                attack.grows_and_shrinks = is_lifted && !pace.is_too_fast_to_follow;
            }
        }
        for queen in queens_without_sprites {
            let grows_and_shrinks = pending_transitions.arrival_transition(queen, SquareSymbol::Queen)
                == Transition::Drop
                && !pace.is_too_fast_to_follow;
            let attack = AttackLines {
                queen,
                is_disappearing: false,
                grows_and_shrinks,
                visible_fraction: 0.0,
                boldness: grows_and_shrinks.into(),
            };
            let line_sprites = Children::spawn(SpawnIter((0..4).map(|_| Sprite::sized(Vec2::ZERO))));
            commands.spawn((attack, line_sprites, ChildOf(board)));
        }
    }
}

pub(super) fn spread_attacks(
    mut commands: Commands,
    mut attacks: Query<(Entity, &mut AttackLines, &Children, &ChildOf)>,
    mut line_sprites: Query<(&mut Sprite, &mut Transform)>,
    boards: Query<&DisplayedScene>,
    images: Res<SpriteImages>,
    mut motion: Motion,
) {
    for (entity, mut attack, children, child_of) in &mut attacks {
        let Ok(DisplayedScene(scene)) = boards.get(child_of.parent()) else { continue };
        let increment = motion.pace.transition_increment;
        let target_fraction = f32::from(!attack.is_disappearing);
        attack.visible_fraction = move_towards(attack.visible_fraction, target_fraction, increment);
        let is_bold = attack.is_changing_length()
            || scene.newest_queen == Some(attack.queen) && !motion.pace.is_too_fast_to_follow;
        attack.boldness =
            move_towards(attack.boldness, is_bold.into(), increment * if is_bold { 4.0 } else { 1.0 });
        motion.request_redraw_if(
            attack.visible_fraction != target_fraction || attack.boldness != f32::from(is_bold),
        );
        if attack.is_disappearing && attack.visible_fraction == 0.0 {
            commands.entity(entity).despawn();
            continue;
        }
        let (color, width_in_pixels) =
            attack_stroke(attack.boldness, 1.0 / images.pixel_size_in_squares(), images.palette());
        let color = bevy_color(color);
        let opacity = if attack.grows_and_shrinks { 1.0 } else { attack.visible_fraction };
        for (&line_entity, ends) in children.into_iter().zip(attack_lines(
            attack.queen,
            scene.size,
            attack.current_length(scene.size),
        )) {
            let Ok((mut sprite, mut transform)) = line_sprites.get_mut(line_entity) else { continue };
            let [start, end] = ends.map(scene_to_bevy_point);
            transform.set_if_neq(transform_along(start, end, Layer::Attacks));
            sprite.image =
                if width_in_pixels < 2.0 { &images.thin_stroke_image } else { &images.thick_stroke_image }
                    .clone();
            sprite.custom_size = Some(Vec2::new(
                start.distance(end),
                (width_in_pixels + 2.0) * images.pixel_size_in_squares(),
            ));
            sprite.color = color.with_alpha(color.alpha() * opacity);
        }
    }
}
