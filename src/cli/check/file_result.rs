//! The result for one file, and its fields as JSON or as a spreadsheet's cells.

use std::path::{Path, PathBuf};

use serde::Serialize;
use serde_json::Value;

use crate::{
    files::sheet::escape_formula,
    judge::answer::{Fault, Report},
    options::Options,
    puzzle::{Size, Square},
    text::{Named, Wording},
};

pub(super) const COLUMNS: [&str; 13] = [
    "file", "verdict", "fault", "size", "boards", "valid", "missing", "line", "step", "message", "link",
    "notes", "suspects",
];

#[derive(Clone)]
pub(super) struct FileResult {
    pub file: PathBuf,
    pub report: Report,
    /// A link to the board that the report's message is about.
    pub link: Option<String>,
    /// The square that a program should have tried.
    pub skipped_square: Option<Square>,
    /// Whether edits of the program are still to be tried, which may change its suspect lines.
    pub awaits_suspects: bool,
}

/// A result's fields as they are written out. Their names and order are those of `COLUMNS`, and are public output.
#[derive(Serialize)]
struct OutputRecord<'a> {
    file: String,
    verdict: &'static str,
    fault: Option<&'static str>,
    size: Option<u8>,
    /// The number of boards offered as the answer.
    boards: Option<usize>,
    /// The number of those boards that are solutions.
    valid: Option<usize>,
    /// The number of solutions that the answer lacks.
    missing: Option<u64>,
    /// The number of the line of the file that the message is about.
    line: Option<usize>,
    /// The first wrong step of a program's run.
    step: Option<u64>,
    message: String,
    link: Option<&'a str>,
    notes: Vec<String>,
    /// The lines of a program that may have to change, the likeliest first.
    suspects: &'a [u32],
}

impl FileResult {
    pub(super) fn new(file: &Path, report: Report, site_address: &str) -> Self {
        let link_options =
            report.board.clone().map(|board| Options { draft_board: Some(board), ..Options::default() });
        let link = link_options.map(|options| site_address.to_owned() + &options.to_link());
        Self { file: file.into(), report, link, skipped_square: None, awaits_suspects: false }
    }

    fn output_record(&self, wording: Wording) -> OutputRecord<'_> {
        let report = &self.report;
        OutputRecord {
            file: self.file.to_string_lossy().into_owned(),
            verdict: report.verdict.name(),
            fault: report.fault.map(Fault::name),
            size: report.size.map(Size::get),
            boards: report.board_count,
            valid: report.valid_board_count,
            missing: report.missing_solution_count,
            line: report.line_number,
            step: report.first_wrong_step,
            message: wording.text(&report.message_with_advice().full_message()),
            link: self.link.as_deref(),
            notes: report.notes.iter().map(|note| wording.text(&note.full_message())).collect(),
            suspects: &report.suspect_lines,
        }
    }

    /// A JSON object on one line.
    pub(super) fn to_json(&self, wording: Wording) -> String {
        serde_json::to_string(&self.output_record(wording)).expect("a record is plain data")
    }

    pub(super) fn to_cells(&self, wording: Wording) -> [String; COLUMNS.len()] {
        let record = serde_json::json!(self.output_record(wording));
        COLUMNS.map(|column| escape_formula(cell_text(&record[column])))
    }
}

fn cell_text(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(sentences) => sentences.iter().map(cell_text).collect::<Vec<_>>().join(" "),
        number => number.to_string(),
    }
}
