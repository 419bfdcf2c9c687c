//! The result of judging a log.

use crate::judge::{
    answer::{Note, Report, Verdict},
    record::{faulty_step::FaultyStep, recording::Recording},
};

/// The report on a log, and the step that is at fault, if there is one.
pub(in crate::judge::record) struct LogVerdict {
    pub report: Report,
    faulty_step: Option<FaultyStep>,
}

impl LogVerdict {
    pub(super) fn of(report: Report) -> Self {
        Self { report, faulty_step: None }
    }

    pub(in crate::judge::record) fn unknown(cause: impl Into<Note>) -> Self {
        Self::of(Report::unknown(cause))
    }

    pub(super) fn wrong(report: Report, faulty_step: FaultyStep) -> Self {
        let report = Report { verdict: Verdict::Wrong, fault: Some(faulty_step.fault), ..report };
        Self { report, faulty_step: Some(faulty_step) }
    }

    /// Writes the faulty step into the report and the recording.
    pub(in crate::judge::record) fn into_report(mut self, recording: &mut Recording) -> Report {
        if let Some(faulty_step) = self.faulty_step {
            faulty_step.write_into(&mut self.report, recording);
        }
        self.report
    }
}
