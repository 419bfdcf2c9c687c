//! A ray, which grows from an attacking queen to the square that it attacks.

use emath::{Pos2, easing};

use super::{Pace, pace::move_towards};
use crate::{
    draw::scene::{Point, Scene, ray_ends},
    puzzle::Square,
};

pub(crate) struct RayAnimation {
    /// The attacker's square, and the attacked square.
    squares: (Square, Square),
    /// The fraction of the ray's full length that is drawn, from 0 to 1.
    drawn_fraction: f32,
    /// Whether the scene no longer has the ray. It vanishes at once.
    pub is_gone: bool,
}

impl RayAnimation {
    /// Marks those of `rays` that `scene` lacks as gone, and returns new ones for its other rays.
    pub(crate) fn follow<'a>(rays: impl Iterator<Item = &'a mut Self>, scene: &Scene) -> Vec<Self> {
        let mut missing_rays = scene.rays.clone();
        for ray in rays {
            match missing_rays.iter().position(|&squares| squares == ray.squares) {
                Some(index) => _ = missing_rays.swap_remove(index),
                None => ray.is_gone = true,
            }
        }
        missing_rays
            .into_iter()
            .map(|squares| Self { squares, drawn_fraction: 0.0, is_gone: false })
            .collect()
    }

    /// Advances by one frame, and returns whether another is needed.
    pub(crate) fn advance(&mut self, pace: &Pace) -> bool {
        self.drawn_fraction = move_towards(self.drawn_fraction, 1.0, pace.transition_increment * 1.5);
        self.drawn_fraction < 1.0
    }

    pub(crate) fn ends(&self) -> [Point; 2] {
        let [start, end] = ray_ends(self.squares);
        let tip = Pos2::from(start).lerp(end.into(), easing::quadratic_out(self.drawn_fraction));
        [start, tip.into()]
    }
}
