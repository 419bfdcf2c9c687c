//! The frame that slides to the row or column being worked on.

use super::{Pace, pace::move_towards};
use crate::draw::scene::{Color, Palette, Scene};

/// The frame stops sliding once it is this close to its line, in squares.
const SNAP_DISTANCE: f32 = 0.01;

#[derive(Default)]
pub(crate) struct LineFrameAnimation {
    /// The frame's left, top, width and height.
    pub bounds: [f32; 4],
    opacity: f32,
    is_dead_end: bool,
}

impl LineFrameAnimation {
    /// Advances by one frame, and returns whether another is needed.
    pub(crate) fn advance(&mut self, scene: &Scene, pace: &Pace) -> bool {
        let target = scene.current_line_bounds().unwrap_or(self.bounds);
        let distance = (target[0] - self.bounds[0]).hypot(target[1] - self.bounds[1]);
        let has_same_shape = target[2..] == self.bounds[2..];
        let is_sliding = self.opacity > 0.0 && has_same_shape && distance > SNAP_DISTANCE;
        if is_sliding {
            let fraction = (pace.transition_increment * 5.0).min(1.0);
            self.bounds =
                std::array::from_fn(|index| emath::lerp(self.bounds[index]..=target[index], fraction));
        } else {
            self.bounds = target;
        }
        let target_opacity = f32::from(scene.current_line.is_some());
        self.opacity = move_towards(self.opacity, target_opacity, pace.transition_increment);
        self.is_dead_end = scene.current_line.is_some_and(|line| line.is_dead_end);
        is_sliding || self.opacity != target_opacity
    }

    pub(crate) fn color(&self, palette: &Palette) -> Color {
        if self.is_dead_end { palette.ray } else { palette.current_line }.faded(self.opacity)
    }
}
