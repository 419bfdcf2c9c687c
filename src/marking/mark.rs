//! One student's mark: the result of the tests, and what a person has made of it.

use super::{HandInResult, MarkingSettings, result::TestResult};
use crate::{
    judge::answer::Verdict,
    text::{Message, message},
};

/// A student, or a group with one hand-in.
#[derive(Default)]
pub(super) struct Student {
    pub id: String,
    pub name: String,
    pub is_late: bool,
    /// The index of their hand-in in the download.
    pub submission_index: Option<usize>,
    /// Their indices in the roster's students.
    pub roster_indices: Vec<usize>,
    pub files_checksum: u64,
    pub result: HandInResult,
    pub is_result_from_earlier_run: bool,
    /// What the marker should know, and the student is not told.
    pub remarks: Vec<Message>,
    /// Whether one of the remarks needs a person's decision.
    pub has_doubtful_remark: bool,
}

pub(super) struct Mark {
    pub student: Student,
    pub score: f64,
    pub is_score_edited: bool,
    /// The finding in a sentence or two, or the marker's own words.
    pub message: String,
    pub is_message_edited: bool,
    /// Why a person has to look at the row, if one still has to.
    pub review_reason: Option<Message>,
    /// The name of the student's page in the feedback folder.
    pub page_name: String,
}

impl Student {
    /// Why the tests alone cannot give this student a mark.
    pub(super) fn reason_for_review(&self) -> Option<Message> {
        let unknown_test = self.result.tests.iter().find(|test| test.verdict == Verdict::Unknown);
        let remarks = self.has_doubtful_remark.then(|| Message::sentences(self.remarks.clone()));
        let finding_of = |test: &TestResult| {
            Message::sentences([Message::verbatim(&test.message)].into_iter().chain(self.remarks.clone()))
        };
        remarks.or(unknown_test.map(finding_of))
    }
}

impl HandInResult {
    /// The finding in a sentence or two.
    pub(super) fn finding(&self, MarkingSettings { assignment, .. }: &MarkingSettings) -> Message {
        let verdict = self.verdict();
        let Some(index) =
            self.tests.iter().position(|test| test.verdict == verdict).filter(|_| verdict != Verdict::Right)
        else {
            return message!("mark-every-test-right");
        };
        let shown_run = self.shown_run.as_ref().filter(|run| self.tests[run.test_index].verdict == verdict);
        let index = shown_run.map_or(index, |run| run.test_index);
        let wrong_step = shown_run.and_then(|run| run.wrong_step.as_ref());
        let finding = wrong_step.map_or(&self.tests[index].message, |(_, explanation)| explanation);
        if self.has_one_finding() {
            Message::verbatim(finding)
        } else {
            message!("mark-finding-in-test", test = &assignment.tests[index].name, finding)
        }
    }

    /// Whether every test has the same finding, as when the program does not compile.
    pub(super) fn has_one_finding(&self) -> bool {
        self.tests.windows(2).all(|pair| pair[0].message == pair[1].message)
    }
}
