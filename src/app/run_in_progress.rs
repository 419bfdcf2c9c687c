//! A program or a log that is being examined, and its latest result.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::Resource};

use crate::{
    app::frame::Deadline,
    judge::{
        answer::Report,
        record::{LogEnd, LogExaminer, Run},
    },
    text::message,
};

/// A growing log is shown afresh no more often than this.
const MIN_UPDATE_INTERVAL: Duration = Duration::from_millis(100);

/// The examination that is under way. The platform supplies its input, and the mode that started it takes each
/// resulting `Run`.
#[derive(Resource, Default)]
pub(crate) struct RunInProgress {
    /// The examiner of a log. It is kept after its verdict, so that the log can be read in another way.
    examiner: Option<LogExaminer>,
    is_program_running: bool,
    examiner_has_work: bool,
    new_run: Option<Run>,
    last_update: Option<Instant>,
}

impl RunInProgress {
    pub(crate) fn of_log(examiner: LogExaminer) -> Self {
        Self { examiner: Some(examiner), examiner_has_work: true, ..Self::default() }
    }

    pub(crate) fn of_program() -> Self {
        Self { is_program_running: true, ..Self::default() }
    }

    /// Takes a program's run from the platform.
    pub(crate) fn deliver_run(&mut self, run: Run) {
        if std::mem::take(&mut self.is_program_running) {
            self.new_run = Some(run);
        }
    }

    /// Whether there is no verdict yet.
    pub(crate) fn is_under_way(&self) -> bool {
        self.is_program_running
            || self.examiner.as_ref().is_some_and(|examiner| !examiner.is_verdict_final())
            || self.new_run.is_some()
    }

    /// Whether there is work to do without waiting for more of the log or the program.
    pub(crate) fn has_work(&self) -> bool {
        self.examiner_has_work || self.new_run.is_some()
    }

    /// The examiner of a log. The caller may give it more to do, so the next frame looks for work.
    pub(crate) fn examiner(&mut self) -> Option<&mut LogExaminer> {
        self.examiner_has_work = true;
        self.examiner.as_mut()
    }

    /// Calls `feed` for as long as the examiner needs input. `feed` passes on one piece of output, and returns whether
    /// there was a piece to pass.
    #[cfg_attr(target_arch = "wasm32", allow(dead_code, reason = "a page pushes its output"))]
    pub(crate) fn feed_examiner(&mut self, mut feed: impl FnMut(&mut LogExaminer) -> bool) {
        while self.examiner.as_mut().is_some_and(|examiner| examiner.needs_input() && feed(examiner)) {
            self.examiner_has_work = true;
        }
    }

    pub(crate) fn stop(&mut self, title: &str) {
        self.deliver_run(Run::without_steps(title, Report::unknown(message!("run-stopped-by-user"))));
        self.close_log(LogEnd::Interrupted);
    }

    pub(crate) fn close_log(&mut self, end: LogEnd) {
        if let Some(examiner) = self.examiner() {
            examiner.close(end);
        }
    }

    /// Does a frame's share of the work, and returns the run if there is a new one to show.
    pub(crate) fn advance(&mut self, deadline: Deadline) -> Option<Run> {
        let examiner = self.examiner.as_mut();
        self.examiner_has_work =
            examiner.is_some_and(|examiner| !deadline.repeat_until_done(|| !examiner.advance()));
        let Some(examiner) = self.examiner.as_mut() else { return self.new_run.take() };
        self.new_run = examiner.take_run().or(self.new_run.take());
        let is_due = examiner.is_verdict_final()
            || self.last_update.is_none_or(|time| time.elapsed() > MIN_UPDATE_INTERVAL);
        self.new_run.take_if(|_| is_due).inspect(|_| self.last_update = Some(Instant::now()))
    }
}
