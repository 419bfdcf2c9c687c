//! The operations that the log benchmark times: opening a log, and seeking in it.

use crate::{
    judge::record::{LogExaminer, Replay},
    options::RunHints,
    search::Goal,
    timeline::Timeline,
};

/// A log on a timeline, for the benchmark.
pub struct LogBench(Timeline);

impl LogBench {
    /// Reads the whole log.
    pub fn open(log: &[u8]) -> Self {
        let run = LogExaminer::new("log", RunHints::default()).examine(log);
        Self(Timeline::recorded(Replay::new(run.expect("every text gives a run").recording, 0)))
    }

    /// Seeks to a step and builds its `Moment`, as the app does. Returns the step reached.
    pub fn seek(&mut self, step: u64) -> u64 {
        self.0.set_jump_goal(Some(Goal::Step(step)));
        while !self.0.advance_jump() {}
        self.0.moment().step()
    }
}
