//! The fading shade of each square, and the border that lights up for a solution.

use super::{
    AttackAnimation, Pace,
    pace::{MIN_SECONDS_BETWEEN_REVERSALS, move_towards},
};
use crate::{
    draw::scene::{Color, Palette, Scene},
    puzzle::{Size, Square},
};

#[derive(Default)]
pub(crate) struct Shading {
    /// From free (0) to attacked (1), in the order of `Size::squares`.
    shades: Vec<(Square, Fade)>,
    border_glow: Fade,
}

impl Shading {
    pub(crate) fn new(size: Size) -> Self {
        Self {
            shades: size.squares().map(|square| (square, Fade::default())).collect(),
            border_glow: Fade::default(),
        }
    }

    /// Advances by one frame, and returns whether another is needed. A square waits for any of `attacks` that is on
    /// its way there.
    pub(crate) fn advance<'a>(
        &mut self,
        scene: &Scene,
        attacks: impl Iterator<Item = &'a AttackAnimation>,
        pace: &Pace,
    ) -> bool {
        let moving_attacks: Vec<_> = attacks.filter(|attack| attack.is_changing_length()).collect();
        let mut is_fading = self.border_glow.advance(scene.is_solved, pace);
        for (square, shade) in &mut self.shades {
            let waits_for_attack_line =
                moving_attacks.iter().any(|attack| attack.delays_shading(*square, scene.size));
            let is_shaded = if waits_for_attack_line {
                shade.is_rising
            } else {
                scene.attacked_squares.contains(*square)
            };
            is_fading |= shade.advance(is_shaded, pace);
        }
        is_fading
    }

    /// How far each square is from free (0) to attacked (1), in the order of `Size::squares`.
    pub(crate) fn shades(&self) -> impl Iterator<Item = (Square, f32)> {
        self.shades.iter().map(|&(square, shade)| (square, shade.blend_factor))
    }

    /// The colour of the board's border, and its width in pixels.
    pub(crate) fn border(&self, palette: &Palette) -> (Color, f32) {
        let glow = self.border_glow.blend_factor;
        (palette.border.mix(palette.solved_gold, glow), (2.0 + 3.0 * glow).round())
    }
}

/// A large area's progress between two colours, from 0 to 1.
#[derive(Clone, Copy, Default)]
struct Fade {
    blend_factor: f32,
    /// Whether `blend_factor` is moving towards 1.
    is_rising: bool,
    /// The time until the fade may reverse again.
    reversal_cooldown_seconds: f32,
}

impl Fade {
    /// Advances by one frame, towards 1 if `should_rise` and otherwise towards 0. Returns whether another frame is
    /// needed.
    fn advance(&mut self, should_rise: bool, pace: &Pace) -> bool {
        let is_changing = self.blend_factor != f32::from(should_rise) || self.is_rising != should_rise;
        self.reversal_cooldown_seconds = (self.reversal_cooldown_seconds - pace.elapsed_seconds).max(0.0);
        if should_rise != self.is_rising && self.reversal_cooldown_seconds == 0.0 {
            self.is_rising = should_rise;
            self.reversal_cooldown_seconds = MIN_SECONDS_BETWEEN_REVERSALS;
        }
        self.blend_factor = move_towards(self.blend_factor, f32::from(self.is_rising), pace.fade_increment);
        is_changing || self.reversal_cooldown_seconds > 0.0
    }
}
