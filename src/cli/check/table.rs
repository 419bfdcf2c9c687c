//! The table of results that `queens check` prints for several files. Its column widths are fixed before the first
//! result is known.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use unicode_width::UnicodeWidthStr;

use super::file_result::FileResult;
use crate::{
    cli::terminal::replace_terminal_controls,
    judge::answer::{Fault, Note, Verdict},
    text::{Message, Named, Wording, message},
};

const MAX_FILE_NAME_WIDTH: usize = 60;

pub(super) struct Table {
    wording: Wording,
    headings: [String; 4],
    /// The widths of all columns except the last.
    column_widths: [usize; 3],
}

impl Table {
    pub(super) fn new(files: &[PathBuf], wording: Wording) -> Self {
        let headings = [
            message!("table-file"),
            message!("table-verdict"),
            message!("table-fault"),
            message!("table-message"),
        ]
        .map(|heading| wording.text(&heading));
        let max_cell_widths = [
            files.iter().map(|file| printable_file_name(file).width().min(MAX_FILE_NAME_WIDTH)).max(),
            Verdict::ALL.iter().map(|verdict| verdict.name().len()).max(),
            Fault::ALL.iter().map(|fault| fault.name().len()).max(),
        ];
        let column_widths =
            std::array::from_fn(|column| max_cell_widths[column].unwrap_or(0).max(headings[column].width()));
        Self { wording, headings, column_widths }
    }

    pub(super) fn write_header(&self, out: &mut impl Write) -> io::Result<()> {
        self.write_cells(out, self.headings.each_ref().map(String::as_str))
    }

    pub(super) fn write_row(
        &self,
        out: &mut impl Write,
        FileResult { file, report, .. }: &FileResult,
    ) -> io::Result<()> {
        let notes = report.notes.iter().map(Note::full_message);
        let message =
            Message::sentences([report.message_with_advice().full_message()].into_iter().chain(notes));
        let fault = report.fault.map_or("", Fault::name);
        self.write_cells(
            out,
            [
                &printable_file_name(file),
                report.verdict.name(),
                fault,
                &replace_terminal_controls(&self.wording.text(&message)),
            ],
        )
    }

    fn write_cells(&self, out: &mut impl Write, [padded_cells @ .., message]: [&str; 4]) -> io::Result<()> {
        for (cell, width) in padded_cells.into_iter().zip(self.column_widths) {
            // Pad by display width: `format!` counts characters, and a Chinese character is two terminal cells wide.
            write!(out, "{cell}{}  ", " ".repeat(width.saturating_sub(cell.width())))?;
        }
        writeln!(out, "{message}")
    }
}

fn printable_file_name(file: &Path) -> String {
    replace_terminal_controls(&file.to_string_lossy())
}

/// Lists the suspect lines of each wrong program.
pub(super) fn write_suspects_of_class(
    out: &mut impl Write,
    file_results: &[FileResult],
    wording: Wording,
) -> io::Result<()> {
    let mut separator = "\n";
    for file_result in file_results {
        if let Some(suspects) = file_result.report.suspects_message() {
            writeln!(
                out,
                "{separator}{}  {}",
                printable_file_name(&file_result.file),
                wording.text(&suspects)
            )?;
            separator = "";
        }
    }
    Ok(())
}

pub(super) fn totals_message(file_results: &[FileResult]) -> Message {
    let file_count_with =
        |verdict| file_results.iter().filter(|file_result| file_result.report.verdict == verdict).count();
    message!(
        "table-totals",
        files = file_results.len(),
        right = file_count_with(Verdict::Right),
        wrong = file_count_with(Verdict::Wrong),
        unknown = file_count_with(Verdict::Unknown)
    )
}
