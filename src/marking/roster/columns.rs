//! Finds the columns of a platform's list of students.
//!
//! Not translated: this file's string literals are the platforms' own words.

use crate::{
    files::sheet::SheetRow,
    marking::points::read_points,
    text::{Message, excerpt, message},
};

/// The name of the column that is added to a list that has none for a grade.
const ADDED_COLUMN: &str = "score";
const MOODLE_COMMENT_COLUMN: &str = "Feedback comments";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Platform {
    Moodle,
    Canvas,
    GitHubClassroom,
}

pub(super) struct Columns {
    pub platform: Platform,
    pub id: usize,
    pub name: usize,
    /// The name of the student's repository, which may be what their folder is called.
    pub repository: Option<usize>,
    pub grade: usize,
    pub comment: Option<usize>,
    /// The text of the grade that full marks get, if the list has one.
    pub max_grade: Option<String>,
}

impl Columns {
    /// `grade_column` is the marker's choice of a Canvas column. A list without a column for the grade gets one.
    pub(super) fn find(rows: &mut [SheetRow], grade_column: Option<&str>) -> Result<Self, Message> {
        let header = &rows.first().ok_or(message!("roster-not-recognised"))?.cells.clone();
        let column_named = |name: &str| header.iter().position(|cell| cell.trim().eq_ignore_ascii_case(name));
        if let Some(id) = column_named("ID").filter(|_| column_named("Student").is_some()) {
            return Self::of_canvas(rows, id, grade_column);
        }
        if grade_column.is_some() {
            return Err(message!("roster-column-needs-canvas"));
        }
        let Some(id) = column_named("github_username") else { return Self::of_moodle(rows) };
        let grade = column_named("points_awarded").or(column_named(ADDED_COLUMN)).unwrap_or(header.len());
        for row in rows.iter_mut() {
            row.cells.resize(row.cells.len().max(grade + 1), String::new());
        }
        if grade == header.len() {
            rows[0].cells[grade] = ADDED_COLUMN.to_owned();
        }
        let max_grade =
            column_named("points_available").and_then(|column| Some(rows.get(1)?.cells[column].clone()));
        Ok(Self {
            platform: Platform::GitHubClassroom,
            id,
            name: column_named("roster_identifier").or(column_named("identifier")).unwrap_or(id),
            repository: column_named("student_repository_name"),
            grade,
            comment: None,
            max_grade: max_grade.filter(|text| is_positive(text)),
        })
    }

    /// Moodle translates its headings, so its columns are found by their values.
    fn of_moodle(rows: &[SheetRow]) -> Result<Self, Message> {
        let (header, students) = (&rows[0].cells, &rows[1..]);
        let is_participant = |row: &SheetRow| {
            let text = row.cells[0].trim();
            !participant_id(text).is_empty() && participant_id(text) != text
        };
        if students.is_empty() || header.len() < 5 || !students.iter().all(is_participant) {
            return Err(message!("roster-not-recognised"));
        }
        let is_max_grade = |&column: &usize| {
            let text = &students[0].cells[column];
            is_positive(text) && students.iter().all(|row| row.cells[column] == *text)
        };
        let max_grade = (3..header.len()).rfind(is_max_grade).ok_or(message!("roster-has-no-max-grade"))?;
        // The column before the comments has a date or a dash in every row.
        let last_column = header.len() - 1;
        let has_blank_last_cell = students.iter().any(|row| row.cells[last_column].is_empty());
        let comment = header
            .iter()
            .position(|cell| cell == MOODLE_COMMENT_COLUMN)
            .or(Some(last_column).filter(|_| has_blank_last_cell && last_column > max_grade + 2));
        Ok(Self {
            platform: Platform::Moodle,
            id: 0,
            name: 1,
            repository: None,
            grade: max_grade - 1,
            comment,
            max_grade: Some(students[0].cells[max_grade].clone()),
        })
    }

    /// A gradebook has a column for each assignment, as `Queens (1234)`.
    fn of_canvas(rows: &[SheetRow], id: usize, grade_column: Option<&str>) -> Result<Self, Message> {
        let header = &rows[0].cells;
        let title_of = |column: usize| {
            let (title, number) = header[column].trim().strip_suffix(')')?.rsplit_once('(')?;
            number.parse::<u64>().is_ok().then(|| title.trim().to_lowercase())
        };
        let assignments: Vec<usize> =
            (0..header.len()).filter(|&column| title_of(column).is_some()).collect();
        let is_chosen = |&column: &usize| {
            grade_column.map(|name| name.trim().to_lowercase()).is_none_or(|name| {
                title_of(column) == Some(name.clone()) || header[column].to_lowercase() == name
            })
        };
        let [grade] = assignments.iter().copied().filter(is_chosen).collect::<Vec<_>>()[..] else {
            let names = Message::with_commas(assignments.iter().map(|&column| excerpt(&header[column])));
            return Err(if assignments.is_empty() {
                message!("roster-has-no-assignment")
            } else {
                message!("roster-needs-column", names)
            });
        };
        let is_points_row =
            |row: &&SheetRow| row.cells[id].trim().is_empty() && is_positive(&row.cells[grade]);
        let max_grade = rows.iter().find(is_points_row).map(|row| row.cells[grade].clone());
        Ok(Self {
            platform: Platform::Canvas,
            id,
            name: 0,
            repository: None,
            grade,
            comment: None,
            max_grade,
        })
    }
}

/// The number in `Participant 123`.
pub(super) fn participant_id(text: &str) -> &str {
    &text[text.trim_end_matches(|c: char| c.is_ascii_digit()).len()..]
}

fn is_positive(text: &str) -> bool {
    read_points(text).is_some_and(|points| points > 0.0)
}
