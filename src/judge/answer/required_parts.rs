//! The parts that an assignment wants an answer to have.

use super::{Report, Verdict};
use crate::text::message;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum RequiredParts {
    /// Boards, a count, or both.
    #[default]
    Any,
    Boards,
    /// The number of solutions. Any boards are only examples.
    Count,
    /// This many solutions, the first in the order of the search, and the number of all.
    FirstBoardsAndCount(usize),
}

impl RequiredParts {
    pub(super) fn has_count(self) -> bool {
        matches!(self, Self::Count | Self::FirstBoardsAndCount(_))
    }

    /// Takes back a `right` verdict if a part was not found. It may be there in a form that was not read.
    pub(in crate::judge) fn check(self, mut report: Report) -> Report {
        let needs_boards = matches!(self, Self::Boards | Self::FirstBoardsAndCount(_));
        let lacks_boards = report.board_count.unwrap_or(0) == 0 && report.stated_count > Some(0);
        let remark = match report.verdict {
            Verdict::Right if needs_boards && lacks_boards => message!("answer-lacks-boards"),
            Verdict::Right if self.has_count() && report.stated_count.is_none() => {
                message!("answer-lacks-count")
            }
            _ => return report,
        };
        report.add_to_finding(remark);
        Report { verdict: Verdict::Unknown, ..report }
    }
}
