//! The suspect steps of a run, and their explanations for a student.

use super::{fault_kind::FaultKind, faulty_step::FaultyStep};
use crate::{
    judge::answer::Fault,
    puzzle::{Along, Scan, Size, Square},
    text::{Message, message},
};

/// A step that a textbook search would not take. It is a fault only if the answer is wrong too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::judge) struct SuspectStep {
    pub step: u64,
    /// The line in the user's file, or 0 if it is unknown.
    pub source_line: u32,
    pub kind: FaultKind,
}

/// Names a square for a student: `row 2, column 1`.
pub(crate) fn square_in_words(square: Square, size: Size) -> Message {
    message!(
        "square-in-words",
        row = Scan::Rows.line_name(square.y(), size),
        column = Scan::Columns.line_name(square.x(), size)
    )
}

/// The earliest suspect step. On a tie the one listed first wins, so list causes before their effects.
pub(in crate::judge) fn earliest_suspect<const N: usize>(
    suspects: [Option<SuspectStep>; N],
) -> Option<SuspectStep> {
    suspects.into_iter().flatten().min_by_key(|suspect| suspect.step)
}

impl SuspectStep {
    /// Turns this step into the explanation of a wrong answer.
    pub(in crate::judge) fn into_faulty_step(self, size: Size) -> FaultyStep {
        let Self { step, source_line, kind } = self;
        let mut faulty_step =
            FaultyStep::new(kind.fault(), step, source_line, kind.describe(source_line, size));
        faulty_step.kind = Some(kind);
        match kind {
            FaultKind::Skipped { square, .. } => faulty_step.mistake.skipped_square = Some(square),
            FaultKind::NotRemoved(queen) => faulty_step.mistake.unremoved_queen = Some(queen),
            _ => {}
        }
        faulty_step
    }
}

impl FaultKind {
    fn fault(self) -> Fault {
        match self {
            Self::Attacked { .. } => Fault::Attacked,
            Self::Skipped { .. } => Fault::Skipped,
            Self::NotRemoved(_) => Fault::NotRemoved,
            Self::SharedRows | Self::SolutionStoredWithoutCopy => Fault::Aliased,
            Self::OffBoard | Self::OnBlockedSquare(_) => Fault::Invalid,
            Self::Incomplete { .. } => Fault::Incomplete,
            Self::Repeat { .. } => Fault::Duplicate,
        }
    }

    /// Explains the fault. `source_line` is the line in the user's file, or 0 if it is unknown.
    fn describe(self, source_line: u32, size: Size) -> Message {
        let square_name = |square| square_in_words(square, size);
        match self {
            Self::Attacked { queen, attacker: by } => {
                let attack = message!(
                    "fault-attacked",
                    line = source_line,
                    queen = square_name(queen),
                    attacker = square_name(by)
                );
                let cause = match queen.attacks(by) {
                    Some(Along::Diagonal) => message!("fault-missed-diagonal"),
                    Some(Along::Column) => message!("fault-missed-column"),
                    Some(Along::Row) => message!("fault-missed-row"),
                    None => message!("fault-same-square"),
                };
                Message::sentences([attack, cause])
            }
            Self::Skipped { square, scan, newest_queen, passed_for } => {
                let square = square_name(square);
                let omission = match newest_queen {
                    _ if let Some(later_square) = passed_for => {
                        message!("fault-passed-over", square, later = square_name(later_square))
                    }
                    Some(queen) => {
                        message!("fault-skipped-before-removal", square, queen = square_name(queen))
                    }
                    None => message!("fault-skipped", square),
                };
                Message::sentences([omission, message!("fault-skipped-hint", scan)])
            }
            Self::NotRemoved(queen) => {
                message!("fault-not-removed", line = source_line, queen = square_name(queen))
            }
            Self::SharedRows => message!("fault-shared-rows", line = source_line),
            Self::SolutionStoredWithoutCopy => message!("fault-shared-result", line = source_line),
            Self::OnBlockedSquare(queen) => {
                message!("fault-on-blocked-square", line = source_line, queen = square_name(queen))
            }
            Self::OffBoard => message!("fault-off-board", size, line = source_line),
            Self::Incomplete { queen_count: count } => {
                message!("fault-incomplete", queens = count, line = source_line, needed = size.get())
            }
            Self::Repeat { earlier_step: of_step } => {
                message!("fault-repeat", line = source_line, step = of_step)
            }
        }
    }
}
