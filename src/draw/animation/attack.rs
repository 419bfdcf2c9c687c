//! A queen's lines of attack. They grow from the queen when it is placed, and shrink when it is removed.

use super::{Pace, Transitions, pace::move_towards, transitions::Transition};
use crate::{
    draw::scene::{Color, Palette, Point, Scene, SquareSymbol, attack_lines, attack_stroke},
    puzzle::{Size, Square},
};

pub(crate) struct AttackAnimation {
    pub queen: Square,
    is_disappearing: bool,
    /// Whether the lines appear and disappear by changing length. After a jump they only fade.
    grows_and_shrinks: bool,
    /// How much of the lines shows, by length or by opacity, from 0 to 1.
    visible_fraction: f32,
    /// How bold the lines are, from 0 (faint) to 1.
    boldness: f32,
    /// The opacity of the lines while they are faint, from 0 to 1.
    faint_opacity: f32,
}

impl AttackAnimation {
    /// Sends off those of `attacks` that `scene` lacks, and returns new ones for its other queens.
    pub(crate) fn follow<'a>(
        attacks: impl Iterator<Item = &'a mut Self>,
        scene: &Scene,
        transitions: &Transitions,
        pace: &Pace,
    ) -> Vec<Self> {
        let mut queens_without_lines: Vec<Square> = scene.drawn_attackers().collect();
        for attack in attacks {
            if let Some(index) = queens_without_lines.iter().position(|&queen| queen == attack.queen) {
                queens_without_lines.swap_remove(index);
                attack.is_disappearing = false;
            } else if !scene.size.contains(attack.queen) {
                attack.is_disappearing = true;
                attack.visible_fraction = 0.0;
            } else if !attack.is_disappearing {
                let departure = transitions.departure_transition(attack.queen, SquareSymbol::Queen);
                attack.is_disappearing = true;
                attack.grows_and_shrinks = departure == Transition::Lift && !pace.is_too_fast_to_follow;
            }
        }
        let appearing_attack = |queen| {
            let arrival = transitions.arrival_transition(queen, SquareSymbol::Queen);
            let grows_and_shrinks = arrival == Transition::Drop && !pace.is_too_fast_to_follow;
            Self {
                queen,
                is_disappearing: false,
                grows_and_shrinks,
                visible_fraction: 0.0,
                boldness: grows_and_shrinks.into(),
                faint_opacity: scene.older_attack_opacity(),
            }
        };
        queens_without_lines.into_iter().map(appearing_attack).collect()
    }

    /// Advances by one frame, and returns whether another is needed.
    pub(crate) fn advance(&mut self, scene: &Scene, pace: &Pace) -> bool {
        let increment = pace.transition_increment;
        let target_fraction = f32::from(!self.is_disappearing);
        self.visible_fraction = move_towards(self.visible_fraction, target_fraction, increment);
        let is_newest = scene.newest_queen == Some(self.queen) && !pace.is_too_fast_to_follow;
        let is_bold = is_newest || self.is_changing_length();
        self.boldness =
            move_towards(self.boldness, is_bold.into(), increment * if is_bold { 4.0 } else { 1.0 });
        let target_opacity = scene.older_attack_opacity();
        self.faint_opacity = move_towards(self.faint_opacity, target_opacity, pace.fade_increment);
        self.visible_fraction != target_fraction
            || self.boldness != f32::from(is_bold)
            || self.faint_opacity != target_opacity
    }

    pub(crate) fn is_gone(&self) -> bool {
        self.is_disappearing && self.visible_fraction == 0.0
    }

    /// The ends of the row, the column and the two diagonals.
    pub(crate) fn lines(&self, size: Size) -> [[Point; 2]; 4] {
        attack_lines(self.queen, size, self.current_length(size))
    }

    /// The colour and width of the lines, for squares of this side.
    pub(crate) fn stroke(&self, square_side: f32, palette: &Palette) -> (Color, f32) {
        let (color, width) = attack_stroke(self.boldness, self.faint_opacity, square_side, palette);
        (color.faded(if self.grows_and_shrinks { 1.0 } else { self.visible_fraction }), width)
    }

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
