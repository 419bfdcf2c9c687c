//! The phases of a frame, the time that has passed since the last frame, and the time budget for background work.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*, window::RequestRedraw};

/// The stages of `Update`, in order. The overlay follows in `PostUpdate`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Phase {
    /// The commands from the previous frame are carried out.
    Commands,
    /// The searches take their steps, and put the events on the `SolverQueue`.
    Search,
    /// Exports, and a mode's long work, get their share of the time.
    Jobs,
    /// The `SolverQueue` is consumed, and each board's scene is updated from it.
    Scenes,
    /// Sprites are spawned and despawned to match the scenes.
    Sprites,
    /// The sprites' transitions advance.
    Motion,
    /// Requests for the clipboard, files and full screen are carried out.
    Platform,
}

/// The longest gap between frames that counts as a slow frame. A longer one means that the computer slept, or that the
/// tab was hidden.
const MAX_FRAME_GAP: Duration = Duration::from_secs(2);
/// The time that all the background work of a frame shares.
pub(crate) const WORK_BUDGET: Duration = Duration::from_millis(5);
/// The work budget during play with the map open, which leaves time to draw the map, or while a worker is busy.
pub(crate) const REDUCED_WORK_BUDGET: Duration = Duration::from_micros(1500);
/// The work budget while paused, when there is little else to do.
pub(crate) const PAUSED_WORK_BUDGET: Duration = Duration::from_millis(9);

pub(super) fn plugin(app: &mut App) {
    use Phase::*;
    app.configure_sets(Update, (Commands, Search, Jobs, Scenes, Sprites, Motion, Platform).chain())
        .insert_resource(FrameTime {
            elapsed: Duration::ZERO,
            deadline: Deadline::after(WORK_BUDGET),
            frames_to_ignore: 0,
        })
        .add_systems(Update, start_frame.before(Commands))
        .add_systems(Last, ignore_idle_time);
}

#[derive(Resource)]
pub(crate) struct FrameTime {
    /// The wall time since the last frame, or zero after the app was idle or the gap exceeded `MAX_FRAME_GAP`.
    pub elapsed: Duration,
    /// When background work has to stop, so that the frame stays short.
    pub deadline: Deadline,
    /// The number of coming frames whose `elapsed` will be zero, because the app was idle, hidden or starting.
    pub frames_to_ignore: u8,
}

fn start_frame(time: Res<Time<Real>>, mut frame: ResMut<FrameTime>) {
    let is_time_counted = time.delta() <= MAX_FRAME_GAP && frame.frames_to_ignore == 0;
    frame.elapsed = if is_time_counted { time.delta() } else { Duration::ZERO };
    frame.frames_to_ignore = frame.frames_to_ignore.saturating_sub(1);
    frame.deadline = Deadline::after(WORK_BUDGET);
}

/// When nothing asks for another frame the app goes idle. That time must not count towards the next frame.
fn ignore_idle_time(mut requests: MessageReader<RequestRedraw>, mut frame: ResMut<FrameTime>) {
    if requests.read().count() == 0 {
        frame.frames_to_ignore = frame.frames_to_ignore.max(1);
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Deadline(Instant);

impl Deadline {
    pub(crate) fn after(budget: Duration) -> Self {
        Self(Instant::now() + budget)
    }

    pub(crate) fn has_passed(self) -> bool {
        Instant::now() >= self.0
    }

    /// Calls `do_slice` at least once, and until it returns true or the time is up. Returns whether it returned true.
    pub(crate) fn repeat_until_done(self, mut do_slice: impl FnMut() -> bool) -> bool {
        loop {
            if do_slice() {
                return true;
            }
            if self.has_passed() {
                return false;
            }
        }
    }
}
