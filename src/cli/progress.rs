//! Progress bars, and the warning before work that will not end soon. Bars show only on a terminal.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

use super::{
    Failure,
    terminal::{print_message, text},
};
use crate::{
    search::{Estimate, Goal, Pruning, Search},
    text::{Message, ToMessage, message},
};

const SECONDS_PER_DAY: f64 = 86_400.0;
/// No bar is shown for work that finishes sooner than this.
const DELAY_BEFORE_BAR: Duration = Duration::from_millis(400);
/// The bar's position when the work is complete.
const BAR_LENGTH: u64 = 100_000;

/// A progress bar that shows the time left, and clears itself when dropped.
pub(crate) struct Progress {
    bar: ProgressBar,
    start_time: Instant,
}

impl Progress {
    pub(crate) fn new(task: Message) -> Self {
        let bar = ProgressBar::with_draw_target(Some(BAR_LENGTH), ProgressDrawTarget::stderr());
        // The values in braces are placeholders that indicatif fills in.
        let template =
            message!("progress-bar", task, bar = "{wide_bar}", percent = "{percent}", time = "{eta}");
        let style = ProgressStyle::with_template(&text(&template));
        let style = style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("=> ");
        Self { bar: bar.with_style(style).with_finish(ProgressFinish::AndClear), start_time: Instant::now() }
    }

    /// Shows the bar from the start, for work that rarely reports progress.
    pub(crate) fn show_immediately(&self) {
        self.bar.enable_steady_tick(DELAY_BEFORE_BAR);
    }

    /// Takes the bar off the terminal while something else is printed there.
    pub(crate) fn hide_during(&self, print: impl FnOnce()) {
        if self.start_time.elapsed() > DELAY_BEFORE_BAR { self.bar.suspend(print) } else { print() }
    }

    pub(crate) fn set(&self, fraction_done: f64) {
        if self.start_time.elapsed() > DELAY_BEFORE_BAR {
            self.bar.set_position((fraction_done * BAR_LENGTH as f64) as u64);
        }
    }
}

/// A time of over a day.
#[derive(Clone, Copy)]
pub(super) struct LongDuration {
    days: f64,
}

impl LongDuration {
    pub(super) fn if_over_a_day(seconds: f64) -> Option<Self> {
        let days = seconds / SECONDS_PER_DAY;
        (days >= 1.0).then_some(Self { days })
    }
}

/// The time shown is always at least two days or two years, so the messages need no singular.
impl ToMessage for LongDuration {
    fn to_message(&self) -> Message {
        if self.days >= 1000.0 {
            message!("time-in-years", years = Message::roughly(self.days / 365.0))
        } else {
            message!("time-in-days", days = Message::roughly(self.days.max(2.0)))
        }
    }
}

/// Roughly how many nodes of this search's tree one thread counts in a second.
pub(crate) fn nodes_per_second(search: &Search) -> f64 {
    match (search.setup().strategy().pruning(), search.setup().size().get()) {
        (Some(Pruning::KeepEverySquare), ..=14) | (Some(Pruning::SkipUsedIndices), ..=18) => 1e12,
        (Some(Pruning::ArcConsistency), _) => 2e6,
        (Some(Pruning::LookAhead(_)), ..=22) => 3e8,
        (Some(Pruning::LookAhead(_) | Pruning::KeepEverySquare | Pruning::SkipUsedIndices), _) => 4e7,
        (_, ..=20) => 8e8,
        _ => 1e8,
    }
}

/// Seeks to a step. A step past the end is an error that gives the number of steps.
pub(crate) fn seek(search: &mut Search, step: u64) -> Result<(), Failure> {
    const WORK_PER_SLICE: u64 = 1 << 20;
    let goal = Goal::Step(step);
    // `approach` does one slice of the seek, and returns whether it has reached the goal or the end.
    if !search.approach(&goal, WORK_PER_SLICE) {
        let estimate = Estimate::of(search);
        let steps_to_goal = estimate.steps.min(step as f64);
        let seconds = estimate.nodes * steps_to_goal / estimate.steps / nodes_per_second(search);
        if let Some(time) = LongDuration::if_over_a_day(seconds) {
            print_message(&message!("seek-takes-long", time = &time));
        }
        let progress = Progress::new(message!("progress-seeking"));
        while !search.approach(&goal, WORK_PER_SLICE) {
            progress.set(search.step() as f64 / steps_to_goal);
        }
    }
    if search.step() < step {
        Err(Failure::BadInput(search.figures().past_the_end_message(step)))
    } else {
        Ok(())
    }
}
