//! A platform's list of students, to be filled in: Moodle's grading worksheet, Canvas's gradebook, or a CSV file of
//! GitHub Classroom.

mod columns;

use std::path::{Path, PathBuf};

use columns::{Columns, Platform, participant_id};

use super::{
    MarkingError,
    download::Submission,
    points::{points_text, read_points},
};
use crate::files::sheet::{SheetRow, escape_formula, read_sheet, sheet_bytes};

#[derive(Clone)]
pub(crate) struct RosterSource {
    pub path: PathBuf,
    /// The assignment's column in a Canvas gradebook.
    pub grade_column: Option<String>,
}

pub(super) struct Roster {
    /// The header comes first.
    rows: Vec<SheetRow>,
    columns: Columns,
    pub students: Vec<RosterStudent>,
}

pub(super) struct RosterStudent {
    row_index: usize,
    pub id: String,
    pub name: String,
}

impl Roster {
    pub(super) fn read(path: &Path, grade_column: Option<&str>) -> Result<Self, MarkingError> {
        let mut rows = read_sheet(path)?;
        let columns =
            Columns::find(&mut rows, grade_column).map_err(|cause| MarkingError::in_file(path, cause))?;
        let student_of = |(row_index, row): (usize, &SheetRow)| {
            let id_cell = row.cells[columns.id].trim();
            // A worksheet for blind marking has no names.
            let is_blind = columns.platform == Platform::Moodle && columns.grade <= 2;
            let name = Some(row.cells[columns.name].trim())
                .filter(|name| !name.is_empty() && !is_blind)
                .unwrap_or(id_cell);
            let id = match columns.platform {
                Platform::Moodle => participant_id(id_cell),
                // A student who has not joined the classroom has no username yet.
                Platform::GitHubClassroom if id_cell.is_empty() => name,
                Platform::Canvas | Platform::GitHubClassroom => id_cell,
            };
            (!id.is_empty()).then(|| RosterStudent { row_index, id: id.to_owned(), name: name.to_owned() })
        };
        let students = rows.iter().enumerate().skip(1).filter_map(student_of).collect();
        Ok(Self { rows, columns, students })
    }

    /// The indices of the students whose hand-in this is: one, or a group's members.
    pub(super) fn owners_of(&self, submission: &Submission) -> Vec<usize> {
        let indices_where = |is_owner: &dyn Fn(&RosterStudent, &[String]) -> bool| -> Vec<usize> {
            let is_match = |&index: &usize| {
                is_owner(&self.students[index], &self.rows[self.students[index].row_index].cells)
            };
            (0..self.students.len()).filter(is_match).collect()
        };
        let id = submission.id.to_lowercase();
        let by_id = indices_where(&|student, _| student.id.to_lowercase() == id);
        match self.columns.platform {
            // A group's folder has the group's own id, which may equal some student's.
            Platform::Moodle
                if !by_id.iter().any(|&index| self.students[index].name == submission.student_name) =>
            {
                let members = indices_where(&|_, cells| {
                    cells[2..self.columns.grade].contains(&submission.student_name)
                });
                if members.is_empty() { by_id } else { members }
            }
            Platform::GitHubClassroom if by_id.is_empty() => match self.columns.repository {
                Some(column) => {
                    indices_where(&|_, cells| is_repository_of(&cells[column].to_lowercase(), &id))
                }
                // One username may be the end of another, so the longest is taken.
                None => {
                    let owners =
                        indices_where(&|student, _| id.ends_with(&format!("-{}", student.id.to_lowercase())));
                    owners
                        .into_iter()
                        .max_by_key(|&index| self.students[index].id.len())
                        .into_iter()
                        .collect()
                }
            },
            _ => by_id,
        }
    }

    /// Whether the student's status says that they were late. Only Moodle's English is known.
    ///
    /// Not translated: this function's string literal is Moodle's own word.
    pub(super) fn is_late(&self, student: &RosterStudent) -> bool {
        let cells = &self.rows[student.row_index].cells[..self.columns.grade];
        self.is_of_moodle()
            && cells.iter().any(|cell| cell.starts_with("Submitted") && cell.contains(" late"))
    }

    pub(super) fn is_of_moodle(&self) -> bool {
        self.columns.platform == Platform::Moodle
    }

    pub(super) fn grade(&self, student: &RosterStudent) -> &str {
        let cells = &self.rows[student.row_index].cells;
        let grade = cells[self.columns.grade].trim();
        // GitHub Classroom's own points come from its tests, and not from a person.
        let is_from_platform =
            self.columns.platform == Platform::GitHubClassroom && self.columns.repository.is_some();
        if is_from_platform && read_points(grade) == Some(0.0) { "" } else { grade }
    }

    pub(super) fn comment(&self, student: &RosterStudent) -> &str {
        self.columns.comment.map_or("", |column| &self.rows[student.row_index].cells[column])
    }

    /// A score in the list's own range, and with its own decimal separator.
    pub(super) fn grade_of_score(&self, score: f64, max_score: f64) -> String {
        let grade = points_text(score * self.max_grade().map_or(1.0, |max_grade| max_grade / max_score));
        let has_decimal_comma = self.columns.max_grade.as_ref().is_some_and(|text| text.contains(','));
        if has_decimal_comma { grade.replace('.', ",") } else { grade }
    }

    pub(super) fn score_of_grade(&self, grade: &str, max_score: f64) -> Option<f64> {
        Some(read_points(grade)? * self.max_grade().map_or(1.0, |max_grade| max_score / max_grade))
    }

    /// The file, with a grade and a comment for each student.
    pub(super) fn filled_in(&self, entries: &[[String; 2]]) -> Vec<u8> {
        let mut rows: Vec<Vec<String>> = self.rows.iter().map(|row| row.cells.clone()).collect();
        for (student, [grade, comment]) in self.students.iter().zip(entries) {
            rows[student.row_index][self.columns.grade].clone_from(grade);
            if let Some(column) = self.columns.comment {
                rows[student.row_index][column].clone_from(comment);
            }
        }
        sheet_bytes(rows.into_iter().map(|cells| cells.into_iter().map(escape_formula).collect::<Vec<_>>()))
    }

    fn max_grade(&self) -> Option<f64> {
        read_points(self.columns.max_grade.as_ref()?)
    }
}

/// Whether a hand-in's id is the repository's name, or is what that has after the assignment's name.
fn is_repository_of(repository: &str, id: &str) -> bool {
    repository == id || repository.strip_suffix(id).is_some_and(|start| start.ends_with(['-', '/']))
}
