//! Prints each file's result as soon as its format allows.

use std::{
    collections::BTreeSet,
    io::{self, Write},
    mem,
    path::PathBuf,
    time::Duration,
};

use csv::Terminator;
use strum::{IntoStaticStr, VariantArray};

use super::{
    file_result::{COLUMNS, FileResult},
    report::write_report,
    results::Results,
    spreadsheet::write_record,
    table::{Table, totals_message},
};
use crate::text::{Wording, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum ReportFormat {
    Text,
    Csv,
    Json,
}

/// How long a table row waits for earlier files, and for the majority task to be known.
const MAX_ROW_WAIT: Duration = Duration::from_secs(2);
const LINE_FEED: Terminator = Terminator::Any(b'\n');

enum Layout {
    SingleReport,
    Table(Table),
    Csv,
    /// Each object is printed only when the next is ready: the last object has no comma, and Ctrl-C can make any object
    /// the last.
    Json {
        held_object: Option<String>,
    },
}

pub(super) struct Printer {
    layout: Layout,
    wording: Wording,
    unprinted_rows: BTreeSet<usize>,
    has_written_header: bool,
    /// Rows of the table that were printed before the class's task was known.
    provisional_rows: Vec<usize>,
}

impl Printer {
    pub(super) fn new(files: &[PathBuf], format: ReportFormat, wording: Wording) -> Self {
        let layout = match format {
            ReportFormat::Text if files.len() == 1 => Layout::SingleReport,
            ReportFormat::Text => Layout::Table(Table::new(files, wording)),
            ReportFormat::Csv => Layout::Csv,
            ReportFormat::Json => Layout::Json { held_object: None },
        };
        Self {
            layout,
            wording,
            unprinted_rows: (0..files.len()).collect(),
            has_written_header: false,
            provisional_rows: Vec::new(),
        }
    }

    /// Prints the rows that are ready. CSV and JSON records must be final and in order, so only table rows are printed
    /// early.
    pub(super) fn print_ready(&mut self, out: &mut impl Write, results: &Results) -> io::Result<()> {
        if results.task_tally.is_majority_settled() {
            self.correct_provisional_rows(out, results)?;
            while let Some(&index) =
                self.unprinted_rows.first().filter(|&&index| results.time_since_judged(index).is_some())
            {
                self.print(out, results, index)?;
            }
        }
        if !matches!(self.layout, Layout::Table(_)) {
            return Ok(());
        }
        let is_overdue =
            |&index: &usize| results.time_since_judged(index).is_some_and(|age| age > MAX_ROW_WAIT);
        // Also print the finished rows before the last overdue row, to keep as much of the order as possible.
        let Some(last_overdue_index) = self.unprinted_rows.iter().copied().rfind(is_overdue) else {
            return Ok(());
        };
        let finished_rows = self
            .unprinted_rows
            .range(..=last_overdue_index)
            .filter(|&&index| results.time_since_judged(index).is_some());
        for index in finished_rows.copied().collect::<Vec<_>>() {
            if results.task_tally.is_majority_settled() {
                self.print(out, results, index)?;
            } else {
                self.print_provisional_row(out, results, index)?;
            }
        }
        Ok(())
    }

    /// Prints all remaining rows, and the footer.
    pub(super) fn finish(&mut self, out: &mut impl Write, results: &Results) -> io::Result<()> {
        self.correct_provisional_rows(out, results)?;
        for index in self.unprinted_rows.clone() {
            self.print(out, results, index)?;
        }
        self.write_header_once(out)?;
        match &self.layout {
            Layout::Table(_) => {
                writeln!(out)?;
                if let Some(majority_task) = results.task_tally.majority() {
                    writeln!(out, "{}", self.wording.text(&majority_task.describe_as_majority()))?;
                }
                writeln!(out, "{}", self.wording.text(&totals_message(&results.results_with_majority_note())))
            }
            Layout::Json { held_object } => {
                writeln!(out, "{}\n]", held_object.as_deref().unwrap_or_default())
            }
            Layout::SingleReport | Layout::Csv => Ok(()),
        }
    }

    fn write_header_once(&mut self, out: &mut impl Write) -> io::Result<()> {
        if mem::replace(&mut self.has_written_header, true) {
            return Ok(());
        }
        match &self.layout {
            Layout::SingleReport => Ok(()),
            Layout::Table(table) => table.write_header(out),
            Layout::Csv => write_record(out, &COLUMNS, LINE_FEED),
            Layout::Json { .. } => writeln!(out, "["),
        }
    }

    fn print(&mut self, out: &mut impl Write, results: &Results, index: usize) -> io::Result<()> {
        let file_result = match self.layout {
            Layout::SingleReport | Layout::Table(_) => results.adjusted_result(index),
            Layout::Csv | Layout::Json { .. } => results.result_with_majority_note(index),
        };
        self.unprinted_rows.remove(&index);
        file_result.map_or(Ok(()), |file_result| self.write(out, &file_result))
    }

    fn write(&mut self, out: &mut impl Write, file_result: &FileResult) -> io::Result<()> {
        self.write_header_once(out)?;
        match &mut self.layout {
            Layout::SingleReport => write_report(out, file_result, self.wording),
            Layout::Table(table) => table.write_row(out, file_result),
            Layout::Csv => write_record(out, &file_result.to_cells(self.wording), LINE_FEED),
            Layout::Json { held_object } => held_object
                .replace(file_result.to_json(self.wording))
                .map_or(Ok(()), |object| writeln!(out, "{object},")),
        }
    }

    fn print_provisional_row(
        &mut self,
        out: &mut impl Write,
        results: &Results,
        index: usize,
    ) -> io::Result<()> {
        if self.provisional_rows.is_empty() {
            let warning = message!("check-rows-provisional");
            writeln!(out, "{}\n", self.wording.text(&warning))?;
        }
        self.provisional_rows.push(index);
        self.unprinted_rows.remove(&index);
        results.unadjusted_result(index).map_or(Ok(()), |file_result| self.write(out, file_result))
    }

    fn correct_provisional_rows(&mut self, out: &mut impl Write, results: &Results) -> io::Result<()> {
        if self.provisional_rows.is_empty() {
            return Ok(());
        }
        let mut overruled_rows = mem::take(&mut self.provisional_rows);
        overruled_rows.retain(|&index| {
            results
                .unadjusted_result(index)
                .is_some_and(|file_result| results.task_tally.majority_overrules(&file_result.report))
        });
        if overruled_rows.is_empty() {
            return writeln!(out, "\n{}\n", self.wording.text(&message!("check-rows-stand")));
        }
        writeln!(out, "\n{}", self.wording.text(&message!("check-rows-corrected")))?;
        overruled_rows.into_iter().try_for_each(|index| self.print(out, results, index))?;
        writeln!(out)
    }
}
