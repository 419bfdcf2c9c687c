//! Turns wall time into steps.

use std::time::Duration;

use crate::options::Speed;

/// The steps per second above which `Speed::Auto` no longer pauses on each solution, which is then too brief to see.
const MAX_RATE_WITH_WAITS: f64 = 1000.0;

#[derive(Clone, Debug, Default)]
pub(crate) struct Clock {
    /// The number of steps that are due, with the fraction of the next one.
    due_steps: f64,
    /// The seconds for which `Speed::Auto` has been speeding up.
    seconds_at_auto_speed: f64,
    /// The time left in a wait, such as the pause on a solution. No steps become due during a wait.
    remaining_wait: Duration,
    has_waited_on_solution: bool,
}

impl Clock {
    /// Steps per second.
    pub(crate) fn rate(&self, speed: Speed) -> f64 {
        match speed {
            Speed::Auto => auto_rate(self.seconds_at_auto_speed),
            Speed::StepsPerSecond(rate) => rate,
            Speed::Max => f64::INFINITY,
        }
    }

    /// Advances the clock by `elapsed`, and returns the number of steps that are due.
    pub(crate) fn tick(&mut self, speed: Speed, elapsed: Duration) -> u64 {
        let seconds = elapsed.saturating_sub(self.remaining_wait).as_secs_f64();
        self.remaining_wait = self.remaining_wait.saturating_sub(elapsed);
        if !self.remaining_wait.is_zero() {
            return 0;
        }
        self.due_steps = match speed {
            Speed::Auto => self.due_steps + auto_rate(self.seconds_at_auto_speed + seconds / 2.0) * seconds,
            Speed::StepsPerSecond(rate) => self.due_steps + rate * seconds,
            Speed::Max => return u64::MAX,
        };
        self.seconds_at_auto_speed += if speed == Speed::Auto { seconds } else { 0.0 };
        self.due_steps as u64
    }

    pub(crate) fn subtract_due_steps(&mut self, steps: u64) {
        self.due_steps = (self.due_steps - steps as f64).max(0.0);
    }

    /// Sets the number of steps that are due, and ends any wait. Pass 1 to step at once, or 0 to drop a backlog.
    pub(crate) fn set_due_steps(&mut self, steps: u8) {
        self.due_steps = steps.into();
        self.remaining_wait = Duration::ZERO;
    }

    /// Starts a wait on a solution if this speed allows it, and returns whether a wait was started.
    pub(crate) fn wait_on_solution(&mut self, speed: Speed, is_looping: bool) -> bool {
        let milliseconds = match speed {
            _ if is_looping => 1500,
            Speed::Auto if !self.has_waited_on_solution => 3500,
            Speed::Auto if self.rate(speed) < MAX_RATE_WITH_WAITS => 180,
            _ => return false,
        };
        self.wait_for(Duration::from_millis(milliseconds));
        self.has_waited_on_solution = true;
        true
    }

    pub(crate) fn wait_for(&mut self, time: Duration) {
        self.remaining_wait = time;
        self.due_steps = self.due_steps.min(MAX_RATE_WITH_WAITS);
    }

    /// Whether the clock is waiting for long enough that the board's transitions can finish.
    pub(crate) fn is_in_long_wait(&self) -> bool {
        self.remaining_wait > Duration::from_millis(200)
    }
}

/// The steps per second of `Speed::Auto` after `seconds` of play.
///
/// It starts slowly enough to read, and reaches the first solution of 8 × 8 within half a minute. It then stays nearly
/// steady, so that the rest of 8 × 8 takes about another minute, and then speeds up without limit for larger boards.
fn auto_rate(seconds: f64) -> f64 {
    let seconds_within = |from: f64, to: f64| seconds.clamp(from, to) - from;
    let doublings = seconds_within(0.0, 27.0) / 3.8
        + seconds_within(27.0, 90.0) / 60.0
        + seconds_within(90.0, 200.0) / 5.0;
    1.5 * doublings.exp2()
}
