//! Joins what the tests gave with what a person has typed, and decides which rows still need one.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::{
    MarkingSettings,
    hand_edits::{HandEdits, MarkHistory},
    mark::{Mark, Student},
    marks_sheet::{EarlierRow, MarksSheet},
    points::{points_text, read_points},
    roster::Roster,
};
use crate::text::{Message, message};

/// Scores that differ by no more than this are the same but for rounding.
const SCORE_TOLERANCE: f64 = 0.01;

/// The sheets as the marker has left them.
pub(super) struct EarlierSheets {
    pub marks: MarksSheet,
    /// The filled roster.
    pub roster: Option<Roster>,
    pub edits: HandEdits,
}

/// What has been done to a student's row of `marks.csv` since the last run.
#[derive(Clone, Copy, PartialEq, Eq)]
enum RowChange {
    None,
    ScoreTyped,
    /// A score was typed into a copy of the sheet from before the tests gave their present score.
    ScoreTypedInOldCopy,
    ScoreEmptied,
    ReviewCleared,
    ReviewAsked,
}

/// Where a grade has appeared since the last run.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum NewGrade {
    None,
    /// It may come from a person, from a rule of the platform, or from an upload of another output folder.
    OnPlatform,
    InFilledRoster,
}

impl EarlierSheets {
    pub(super) fn mark_of(
        &mut self,
        student: Student,
        roster: Option<&Roster>,
        settings: &MarkingSettings,
    ) -> Mark {
        let max_score = settings.assignment.max_score();
        let test_score = student.result.score(&settings.assignment);
        let history = self.edits.marks.entry(student.id.clone()).or_default();
        let row_change =
            self.marks.earlier_row(&student.id).map_or(RowChange::None, |row| observe_row(history, &row));
        let new_grade = roster
            .map_or(NewGrade::None, |roster| self.observe_roster(&student, roster, row_change, settings));
        let edited_grade = roster.and_then(|roster| self.edited_grade(&student, roster));
        let score_in_roster = roster
            .zip(edited_grade.as_ref())
            .and_then(|(roster, grade)| roster.score_of_grade(grade, max_score));

        let history = self.edits.marks.entry(student.id.clone()).or_default();
        if new_grade == NewGrade::InFilledRoster && row_change != RowChange::ScoreTyped {
            history.score.forget_edit();
        }
        let score_in_marks = history.score.edit().and_then(read_points);
        let score = score_in_marks.or(score_in_roster).unwrap_or(test_score);
        let is_score_edited = score_in_marks.is_some() || edited_grade.is_some();
        let is_in_range = (0.0..=max_score + SCORE_TOLERANCE).contains(&score);
        let tests_reason = student.reason_for_review();
        let is_decided = match row_change {
            RowChange::ReviewCleared => true,
            RowChange::ScoreTyped => is_in_range,
            RowChange::None => {
                is_in_range
                    && (new_grade == NewGrade::InFilledRoster
                        || new_grade == NewGrade::OnPlatform && tests_reason.is_some())
            }
            RowChange::ScoreTypedInOldCopy | RowChange::ScoreEmptied | RowChange::ReviewAsked => false,
        };
        let checksum = checksum_of(&student, test_score, max_score);
        if is_decided {
            history.reviewed_checksum = Some(history.checksum.unwrap_or(checksum));
            history.is_held = false;
        } else if row_change != RowChange::None || new_grade != NewGrade::None {
            history.reviewed_checksum = None;
            history.is_held = row_change == RowChange::ReviewAsked;
        }
        let do_edits_differ = score_in_marks
            .zip(score_in_roster)
            .is_some_and(|(one, other)| (one - other).abs() > SCORE_TOLERANCE);
        let review_reason: Option<Message> = match &edited_grade {
            _ if do_edits_differ => Some(message!("remark-edits-differ")),
            _ if history.reviewed_checksum == Some(checksum) => None,
            _ if history.is_held => Some(message!("remark-held")),
            _ if !is_in_range => Some(message!(
                "remark-out-of-range",
                score = points_text(score),
                max = points_text(max_score)
            )),
            Some(grade) if history.reviewed_checksum.is_none() => Some(message!(
                "remark-grade-in-roster",
                grade,
                score = points_text(test_score),
                max = points_text(max_score)
            )),
            _ if is_score_edited => Some(message!("remark-changed-after-edit")),
            _ => tests_reason,
        };
        history.needed_review = review_reason.is_some();
        history.checksum = Some(checksum);
        history.test_score = Some(test_score);
        history.score.resolve(points_text(score_in_roster.unwrap_or(test_score)));
        Mark {
            score,
            is_score_edited,
            message: history.message.resolve(settings.wording.text(&student.result.finding(settings))),
            is_message_edited: history.message.edit().is_some(),
            review_reason,
            page_name: history.page_name.clone(),
            student,
        }
    }

    /// Notes what has been typed for the student in the filled roster, or on the platform.
    fn observe_roster(
        &mut self,
        student: &Student,
        roster: &Roster,
        row_change: RowChange,
        MarkingSettings { assignment, .. }: &MarkingSettings,
    ) -> NewGrade {
        let test_grade = roster.grade_of_score(student.result.score(assignment), assignment.max_score());
        let mut new_grade = NewGrade::None;
        for member in student.roster_indices.iter().map(|&index| &roster.students[index]) {
            let history = self.edits.roster.entry(member.id.clone()).or_default();
            let filled_row = self.roster.as_ref().and_then(|filled| {
                Some((filled, filled.students.iter().find(|other| other.id == member.id)?))
            });
            let is_typed = filled_row.is_some_and(|(filled, row)| history.grade.observe(filled.grade(row)));
            if let Some((filled, row)) = filled_row {
                history.comment.observe(filled.comment(row));
            }
            let expected_grade = student.reason_for_review().is_none().then_some(test_grade.as_str());
            let is_on_platform = history.grade.observe_on_platform(roster.grade(member), expected_grade);
            history.comment.observe_on_platform(roster.comment(member), None);
            // Of two decisions, the later stands. One member of a group keeps a grade of their own.
            let is_overruled = matches!(row_change, RowChange::ScoreTyped | RowChange::ScoreEmptied)
                && student.roster_indices.len() == 1;
            if is_typed {
                new_grade = NewGrade::InFilledRoster;
            } else if is_on_platform {
                new_grade = new_grade.max(NewGrade::OnPlatform);
            } else if is_overruled && history.grade.edit().is_some() {
                history.grade.forget_edit();
                history.comment.forget_edit_from_platform();
            }
        }
        if student.roster_indices.len() == 1 { new_grade } else { NewGrade::None }
    }

    fn edited_grade(&self, student: &Student, roster: &Roster) -> Option<String> {
        let [index] = student.roster_indices[..] else { return None };
        Some(self.edits.roster.get(&roster.students[index].id)?.grade.edit()?.to_owned())
    }
}

/// A number that changes with whatever a person's decision rests on.
fn checksum_of(student: &Student, test_score: f64, max_score: f64) -> u64 {
    let mut hasher = DefaultHasher::new();
    (student.files_checksum, points_text(test_score), points_text(max_score)).hash(&mut hasher);
    hasher.finish()
}

/// Notes what has been typed in the student's row.
fn observe_row(history: &mut MarkHistory, row: &EarlierRow) -> RowChange {
    // If the history has been lost, the row still says what the tests gave.
    if history.score.is_unknown() {
        history.score.resolve(row.test_score.to_owned());
        history.message.resolve(row.message.unwrap_or_default().to_owned());
    }
    if let Some(message) = row.message.filter(|message| !history.message.was_computed_earlier(message)) {
        history.message.observe(message);
    }
    // A spreadsheet that was open during a run saves the rows from before it.
    let row_test_score = read_points(row.test_score);
    let is_old_copy = row_test_score
        .zip(history.test_score)
        .is_some_and(|(one, other)| (one - other).abs() > SCORE_TOLERANCE);
    if is_old_copy {
        let is_typed = read_points(row.score) != row_test_score && history.score.observe(row.score);
        return if is_typed { RowChange::ScoreTypedInOldCopy } else { RowChange::None };
    }
    let has_new_score = history.score.observe(row.score);
    match (history.needed_review, row.needs_review) {
        _ if row.score.trim().is_empty() => RowChange::ScoreEmptied,
        (false, Some(true)) => RowChange::ReviewAsked,
        _ if has_new_score => RowChange::ScoreTyped,
        (true, Some(false)) => RowChange::ReviewCleared,
        _ => RowChange::None,
    }
}
