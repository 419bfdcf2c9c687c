//! The step of a program's run that explains why its verdict is `wrong`.

use super::{
    fault_kind::FaultKind,
    recording::{Mistake, Recording},
};
use crate::{
    judge::answer::{Fault, Report},
    puzzle::Board,
    text::Message,
};

/// A step, and what is wrong with it.
#[derive(Clone)]
pub(in crate::judge) struct FaultyStep {
    /// The category of the error.
    pub fault: Fault,
    /// What a textbook search would not have done, if the step is of that kind.
    pub kind: Option<FaultKind>,
    /// The step's number, source line and explanation.
    pub mistake: Mistake,
}

impl FaultyStep {
    pub(in crate::judge) fn new(fault: Fault, step: u64, source_line: u32, explanation: Message) -> Self {
        Self {
            fault,
            kind: None,
            mistake: Mistake { step, source_line, explanation, unremoved_queen: None, skipped_square: None },
        }
    }

    /// Makes the report and the recording show this step. The verdict stays as it is.
    pub(in crate::judge) fn write_into(self, report: &mut Report, recording: &mut Recording) {
        let Self { fault, mistake, .. } = self;
        let size = recording.board.size();
        let is_solution_missing = fault == Fault::Missing;
        if !is_solution_missing && mistake.step > 0 {
            let queens =
                recording.state_at(mistake.step).queens.into_iter().filter(|&queen| size.contains(queen));
            report.board = Some(Board { queens: queens.collect(), ..recording.board.puzzle().into() });
        }
        // A report without a fault does not get one.
        report.fault = report.fault.and(Some(fault));
        report.message = mistake.explanation.clone();
        report.first_wrong_step = Some(mistake.step);
        report.line_number = (mistake.source_line > 0).then_some(mistake.source_line as usize);
        recording.mistake = Some(mistake);
    }
}
