//! How far transitions advance in one frame. They shorten as the speed rises, so that they keep up with the search.

const SHORTEST_TRANSITION_SECONDS: f32 = 0.1;
const LONGEST_TRANSITION_SECONDS: f32 = 0.38;
/// Above this many steps a second, nobody follows single steps.
const FASTEST_FOLLOWABLE_RATE: f64 = 15.0;
/// The time that a square's shade takes to change during faster play, so that it shows an average and does not flicker.
const FAST_PLAY_FADE_SECONDS: f32 = 1.2;
/// No large area reverses a change sooner than this, so none flashes more than three times a second.
pub(super) const MIN_SECONDS_BETWEEN_REVERSALS: f32 = 0.18;

#[derive(Clone, Copy, Default)]
pub(crate) struct Pace {
    /// The time since the previous frame.
    pub elapsed_seconds: f32,
    /// The share of a piece's transition that passes in this frame.
    pub(super) transition_increment: f32,
    /// The share of a large area's change of colour that passes in this frame.
    pub(super) fade_increment: f32,
    /// Whether the search's steps come too fast for a viewer to follow each one.
    pub is_too_fast_to_follow: bool,
}

impl Pace {
    /// With `reduces_motion`, a transition takes one frame.
    pub(crate) fn new(elapsed_seconds: f32, steps_per_second: f64, reduces_motion: bool) -> Self {
        let transition_seconds =
            (0.8 / steps_per_second as f32).clamp(SHORTEST_TRANSITION_SECONDS, LONGEST_TRANSITION_SECONDS);
        let transition_increment = if reduces_motion { 1.0 } else { elapsed_seconds / transition_seconds };
        let is_too_fast_to_follow = steps_per_second > FASTEST_FOLLOWABLE_RATE;
        let fade_increment = if is_too_fast_to_follow {
            elapsed_seconds / FAST_PLAY_FADE_SECONDS
        } else {
            1.6 * transition_increment
        };
        Self { elapsed_seconds, transition_increment, fade_increment, is_too_fast_to_follow }
    }
}

pub(super) fn move_towards(value: f32, target: f32, max_change: f32) -> f32 {
    value + (target - value).clamp(-max_change, max_change)
}
