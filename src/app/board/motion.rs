//! How far the board's transitions advance in this frame. They shorten as the speed rises,
//! so that they keep up with the search.

use bevy::{ecs::system::SystemParam, prelude::*, window::RequestRedraw};

use crate::app::{
    frame::{FrameTime, Phase},
    playback::Playback,
    view::{Host, Preferences},
};

const SHORTEST_TRANSITION_SECONDS: f32 = 0.1;
const LONGEST_TRANSITION_SECONDS: f32 = 0.38;
/// Above this many steps a second, nobody follows single steps.
const FASTEST_FOLLOWABLE_RATE: f64 = 15.0;
/// The time that a square's shade takes to change during faster play, so that it shows an average and does not flicker.
const FAST_PLAY_FADE_SECONDS: f32 = 1.2;
/// No large area reverses a change sooner than this, so none flashes more than three times a second.
pub(super) const MIN_SECONDS_BETWEEN_REVERSALS: f32 = 0.18;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<AnimationPace>().add_systems(Update, set_pace.in_set(Phase::Scenes));
}

#[derive(Resource, Default)]
pub(super) struct AnimationPace {
    /// The time since the previous frame.
    pub elapsed_seconds: f32,
    /// The share of a piece's transition that passes in this frame.
    pub transition_increment: f32,
    /// The share of a large area's change of colour that passes in this frame.
    fade_increment: f32,
    /// Whether the search's steps come too fast for a viewer to follow each one.
    pub is_too_fast_to_follow: bool,
}

fn set_pace(
    mut pace: ResMut<AnimationPace>,
    frame: Res<FrameTime>,
    playback: Res<Playback>,
    preferences: Res<Preferences>,
    host: Res<Host>,
) {
    let elapsed_seconds = frame.elapsed.as_secs_f32();
    let steps_per_second = playback.visible_rate();
    let transition_seconds =
        (0.8 / steps_per_second as f32).clamp(SHORTEST_TRANSITION_SECONDS, LONGEST_TRANSITION_SECONDS);
    let transition_increment =
        if preferences.reduces_motion(&host) { 1.0 } else { elapsed_seconds / transition_seconds };
    let is_too_fast_to_follow = steps_per_second > FASTEST_FOLLOWABLE_RATE;
    *pace = AnimationPace {
        elapsed_seconds,
        transition_increment,
        fade_increment: if is_too_fast_to_follow {
            elapsed_seconds / FAST_PLAY_FADE_SECONDS
        } else {
            1.6 * transition_increment
        },
        is_too_fast_to_follow,
    };
}

/// The [`AnimationPace`], and a way to request another frame while a transition is unfinished.
#[derive(SystemParam)]
pub(super) struct Motion<'w> {
    pub pace: Res<'w, AnimationPace>,
    redraw: MessageWriter<'w, RequestRedraw>,
}

impl Motion<'_> {
    pub(crate) fn request_redraw_if(&mut self, is_moving: bool) {
        if is_moving {
            self.redraw.write(RequestRedraw);
        }
    }
}

pub(super) fn move_towards(value: f32, target: f32, max_change: f32) -> f32 {
    value + (target - value).clamp(-max_change, max_change)
}

/// A large area's progress between two colours, from 0 to 1.
#[derive(Clone, Copy, Default)]
pub(super) struct Fade {
    pub blend_factor: f32,
    /// Whether `blend_factor` is moving towards 1.
    pub is_rising: bool,
    /// The time until the fade may reverse again.
    reversal_cooldown_seconds: f32,
}

impl Fade {
    /// Advances by one frame, towards 1 if `should_rise` and otherwise towards 0. Returns whether another frame is
    /// needed.
    pub(crate) fn advance(&mut self, should_rise: bool, pace: &AnimationPace) -> bool {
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
