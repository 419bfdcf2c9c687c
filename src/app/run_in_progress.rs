//! A program or a log that is being examined, and its latest result.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::Resource};

use crate::{
    app::frame::Deadline,
    judge::{
        answer::Report,
        record::{ExaminedRun, LogEnd, LogExaminer},
        repair::RepairOutcome,
    },
    text::message,
};

/// While a log is still growing, a new `Run` of it is shown no more often than this.
const MIN_UPDATE_INTERVAL: Duration = Duration::from_millis(100);

/// The examination that is under way. The platform supplies its input, and the mode that started it takes each
/// resulting `Run`.
#[derive(Resource, Default)]
pub(crate) struct RunInProgress {
    /// The examiner of a log. It is kept after its verdict, so that the log can be read in another way.
    examiner_mut: Option<LogExaminer>,
    is_program_running: bool,
    /// Whether edits of a faulty program are being tried. Its verdict does not wait for them.
    is_trying_edits: bool,
    repair_to_show: Option<RepairOutcome>,
    examiner_has_work: bool,
    run_to_show: Option<ExaminedRun>,
    last_update_time: Option<Instant>,
}

impl RunInProgress {
    pub(crate) fn of_log(examiner: LogExaminer) -> Self {
        Self { examiner_mut: Some(examiner), examiner_has_work: true, ..Self::default() }
    }

    pub(crate) fn of_program() -> Self {
        Self { is_program_running: true, ..Self::default() }
    }

    /// Accepts a program's run from the platform. The run is ignored if no program is running.
    pub(crate) fn deliver_run(&mut self, run: ExaminedRun, is_repair_pending: bool) {
        if std::mem::take(&mut self.is_program_running) {
            self.run_to_show = Some(run);
            self.is_trying_edits = is_repair_pending;
        }
    }

    /// Accepts what the edits of the program have shown, or `None` if they could not be tried.
    pub(crate) fn deliver_repair(&mut self, outcome: Option<RepairOutcome>) {
        if std::mem::take(&mut self.is_trying_edits) {
            self.repair_to_show = outcome;
        }
    }

    pub(crate) fn is_trying_edits(&self) -> bool {
        self.is_trying_edits || self.repair_to_show.is_some()
    }

    pub(crate) fn take_repair(&mut self) -> Option<RepairOutcome> {
        self.repair_to_show.take()
    }

    /// Whether there is no verdict yet.
    pub(crate) fn is_under_way(&self) -> bool {
        self.is_program_running
            || self.examiner_mut.as_ref().is_some_and(|examiner| !examiner.is_verdict_final())
            || self.run_to_show.is_some()
    }

    /// Whether there is work to do without waiting for more of the log or the program.
    pub(crate) fn has_work(&self) -> bool {
        self.examiner_has_work || self.run_to_show.is_some() || self.repair_to_show.is_some()
    }

    /// The examiner of a log. The caller may give it more input, so this also makes `has_work` true.
    pub(crate) fn examiner_mut(&mut self) -> Option<&mut LogExaminer> {
        self.examiner_has_work = true;
        self.examiner_mut.as_mut()
    }

    /// Calls `feed` for as long as the examiner needs input. `feed` passes on one piece of output, and returns whether
    /// there was a piece to pass.
    #[cfg_attr(target_arch = "wasm32", allow(dead_code, reason = "a page pushes its output"))]
    pub(crate) fn feed_examiner(&mut self, mut feed: impl FnMut(&mut LogExaminer) -> bool) {
        while self.examiner_mut.as_mut().is_some_and(|examiner| examiner.needs_input() && feed(examiner)) {
            self.examiner_has_work = true;
        }
    }

    pub(crate) fn stop(&mut self, title: &str) {
        self.deliver_run(
            ExaminedRun::without_steps(title, Report::unknown(message!("run-stopped-by-user"))),
            false,
        );
        self.deliver_repair(None);
        self.close_log(LogEnd::Interrupted);
    }

    pub(crate) fn close_log(&mut self, end: LogEnd) {
        if let Some(examiner) = self.examiner_mut() {
            examiner.close(end);
        }
    }

    /// Examines the log until `deadline`, and returns the run if there is a new one to show.
    pub(crate) fn advance(&mut self, deadline: Deadline) -> Option<ExaminedRun> {
        let examiner = self.examiner_mut.as_mut();
        self.examiner_has_work =
            examiner.is_some_and(|examiner| !deadline.repeat_until_done(|| !examiner.advance()));
        let Some(examiner) = self.examiner_mut.as_mut() else { return self.run_to_show.take() };
        self.run_to_show = examiner.take_run().or(self.run_to_show.take());
        let is_update_due = examiner.is_verdict_final()
            || self.last_update_time.is_none_or(|time| time.elapsed() > MIN_UPDATE_INTERVAL);
        self.run_to_show.take_if(|_| is_update_due).inspect(|_| self.last_update_time = Some(Instant::now()))
    }
}
