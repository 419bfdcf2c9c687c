//! `marks.csv`, which the marker may edit, sort and add columns to.
//!
//! Not translated: this file's string literals are data in the sheet.

use std::path::Path;

use super::{
    MarkingError, MarkingSettings,
    mark::Mark,
    points::{points_text, read_points},
};
use crate::{
    files::sheet::{SheetRow, escape_formula, read_sheet, sheet_bytes},
    judge::answer::Fault,
    text::{Message, Named, excerpt, message},
};

pub(super) const FILE_NAME: &str = "marks.csv";
pub(super) const FEEDBACK_FOLDER: &str = "feedback";
const COLUMNS: [&str; 14] = [
    "student",
    "id",
    "score",
    "max_score",
    "verdict",
    "review",
    "message",
    "test_score",
    "tests",
    "fault",
    "suspects",
    "late",
    "notes",
    "feedback",
];
const YES: &str = "yes";

/// The sheet as the last run wrote it and the marker has left it.
#[derive(Default)]
pub(super) struct MarksSheet {
    header: Vec<String>,
    rows: Vec<SheetRow>,
}

/// The cells of a row that a later run reads.
pub(super) struct EarlierRow<'a> {
    pub score: &'a str,
    pub test_score: &'a str,
    /// It is `None` if the marker has deleted the column, and so is `needs_review`.
    pub message: Option<&'a str>,
    pub needs_review: Option<bool>,
}

impl MarksSheet {
    pub(super) fn read(path: &Path) -> Result<Self, MarkingError> {
        let mut rows = if path.exists() { read_sheet(path)? } else { Vec::new() };
        if rows.is_empty() {
            return Ok(Self::default());
        }
        let sheet = Self { header: rows.remove(0).cells, rows };
        if let Some(name) =
            ["id", "score"].into_iter().find(|name| !sheet.header.iter().any(|cell| cell == name))
        {
            return Err(MarkingError::in_file(path, message!("marks-lack-column", name)));
        }
        for (index, row) in sheet.rows.iter().enumerate() {
            let score = sheet.cell(row, "score").unwrap_or_default();
            if !score.trim().is_empty() && read_points(score).is_none() && !sheet.id_of(row).is_empty() {
                return Err(MarkingError::at_line(
                    path,
                    row.line_number,
                    message!("marks-score-is-no-number", text = excerpt(score)),
                ));
            }
            let id = sheet.id_of(row);
            if !id.is_empty() && sheet.rows[..index].iter().any(|other| sheet.id_of(other) == id) {
                return Err(MarkingError::at_line(
                    path,
                    row.line_number,
                    message!("marks-repeat-id", id = excerpt(id)),
                ));
            }
        }
        Ok(sheet)
    }

    pub(super) fn earlier_row(&self, id: &str) -> Option<EarlierRow<'_>> {
        let row = self.row_of(id)?;
        Some(EarlierRow {
            score: self.cell(row, "score")?,
            test_score: self.cell(row, "test_score").unwrap_or_default(),
            message: self.cell(row, "message"),
            needs_review: self.cell(row, "review").map(|cell| cell.trim().eq_ignore_ascii_case(YES)),
        })
    }

    /// The new file. It keeps the marker's own columns, and the rows of students who are not in this download.
    pub(super) fn updated(&self, marks: &[Mark], settings: &MarkingSettings) -> Vec<u8> {
        let own_columns: Vec<usize> = (0..self.header.len())
            .filter(|&column| !COLUMNS.contains(&self.header[column].as_str()))
            .collect();
        let with_own_cells =
            |cells: [String; COLUMNS.len()], earlier_cells: Option<&Vec<String>>| -> Vec<String> {
                let own_cells = own_columns
                    .iter()
                    .map(|&column| earlier_cells.map(|cells| cells[column].clone()).unwrap_or_default());
                cells.into_iter().map(escape_formula).chain(own_cells).collect()
            };
        let header = with_own_cells(COLUMNS.map(String::from), Some(&self.header));
        let marked_rows = marks.iter().map(|mark| {
            with_own_cells(cells_of(mark, settings), self.row_of(&mark.student.id).map(|row| &row.cells))
        });
        let other_rows = self
            .rows
            .iter()
            .filter(|row| !marks.iter().any(|mark| is_same_id(self.id_of(row), &mark.student.id)));
        let kept_rows = other_rows.map(|row| {
            with_own_cells(
                COLUMNS.map(|name| self.cell(row, name).unwrap_or_default().to_owned()),
                Some(&row.cells),
            )
        });
        sheet_bytes([header].into_iter().chain(marked_rows).chain(kept_rows))
    }

    fn cell<'a>(&self, row: &'a SheetRow, column_name: &str) -> Option<&'a str> {
        Some(&row.cells[self.header.iter().position(|name| name == column_name)?])
    }

    fn id_of<'a>(&self, row: &'a SheetRow) -> &'a str {
        self.cell(row, "id").unwrap_or_default()
    }

    fn row_of(&self, id: &str) -> Option<&SheetRow> {
        let exact_row = self.rows.iter().find(|row| self.id_of(row) == id);
        exact_row.or_else(|| self.rows.iter().find(|row| is_same_id(self.id_of(row), id)))
    }
}

/// A spreadsheet drops the zeros before a number.
fn is_same_id(cell: &str, id: &str) -> bool {
    cell == id
        || cell.strip_prefix('\'') == Some(id)
        || id.parse::<u64>().is_ok_and(|number| number.to_string() == cell)
}

fn cells_of(
    mark: &Mark,
    MarkingSettings { assignment, wording, .. }: &MarkingSettings,
) -> [String; COLUMNS.len()] {
    let student = &mark.student;
    let result = &student.result;
    let yes_if = |is_true: bool| if is_true { YES } else { "" }.to_owned();
    let suspect_lines = result.shown_run.iter().flat_map(|run| &run.suspect_lines);
    let judge_notes = result.shown_run.as_ref().map(|run| Message::verbatim(&run.notes));
    [
        student.name.clone(),
        student.id.clone(),
        points_text(mark.score),
        points_text(assignment.max_score()),
        result.verdict().name().to_owned(),
        yes_if(mark.review_reason.is_some()),
        mark.message.clone(),
        points_text(result.score(assignment)),
        result.tests.iter().map(|test| test.verdict.name()).collect::<Vec<_>>().join(" "),
        result.fault().map(Fault::name).unwrap_or_default().to_owned(),
        suspect_lines.map(u32::to_string).collect::<Vec<_>>().join(" "),
        yes_if(student.is_late),
        wording.text(&Message::sentences(student.remarks.iter().cloned().chain(judge_notes))),
        format!("{FEEDBACK_FOLDER}/{}", mark.page_name),
    ]
}
