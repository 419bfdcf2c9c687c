//! Prints each file's result as soon as the output format allows.
//!
//! The majority task is the task that most of the files answer. It can overrule a file's verdict, so a result is final
//! only once the majority is settled.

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
    report::{write_report, write_suspects},
    results::Results,
    table::{Table, totals_message, write_suspects_of_class},
};
use crate::files::sheet::write_record;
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
        unprinted_object: Option<String>,
    },
}

pub(super) struct Printer {
    layout: Layout,
    wording: Wording,
    unprinted_file_indices: BTreeSet<usize>,
    has_written_header: bool,
    /// The files whose table rows were printed before the majority task was known.
    provisional_file_indices: Vec<usize>,
}

impl Printer {
    pub(super) fn new(files: &[PathBuf], format: ReportFormat, wording: Wording) -> Self {
        let layout = match format {
            ReportFormat::Text if files.len() == 1 => Layout::SingleReport,
            ReportFormat::Text => Layout::Table(Table::new(files, wording)),
            ReportFormat::Csv => Layout::Csv,
            ReportFormat::Json => Layout::Json { unprinted_object: None },
        };
        Self {
            layout,
            wording,
            unprinted_file_indices: (0..files.len()).collect(),
            has_written_header: false,
            provisional_file_indices: Vec::new(),
        }
    }

    /// Prints the rows that are ready. CSV and JSON records must be final and in order, so only table rows are printed
    /// early.
    pub(super) fn print_ready(&mut self, out: &mut impl Write, results: &Results) -> io::Result<()> {
        if results.task_tally.is_majority_settled() {
            self.correct_provisional_rows(out, results)?;
            while let Some(&index) = self.unprinted_file_indices.first().filter(|&&index| {
                results.result_without_majority(index).is_some_and(|result| self.can_print(result))
            }) {
                self.print_final_result(out, results, index)?;
            }
        }
        if !matches!(self.layout, Layout::Table(_)) {
            return Ok(());
        }
        let is_overdue =
            |&index: &usize| results.time_since_judged(index).is_some_and(|age| age > MAX_ROW_WAIT);
        // Also print the finished rows before the last overdue row, to keep as much of the order as possible.
        let Some(last_overdue_index) = self.unprinted_file_indices.iter().copied().rfind(is_overdue) else {
            return Ok(());
        };
        let judged_file_indices = self
            .unprinted_file_indices
            .range(..=last_overdue_index)
            .filter(|&&index| results.time_since_judged(index).is_some());
        for index in judged_file_indices.copied().collect::<Vec<_>>() {
            if results.task_tally.is_majority_settled() {
                self.print_final_result(out, results, index)?;
            } else {
                self.print_provisional_row(out, results, index)?;
            }
        }
        Ok(())
    }

    /// A record has its suspect lines in it. Text has them at the end, so that no verdict waits for them.
    fn can_print(&self, file_result: &FileResult) -> bool {
        !file_result.awaits_suspects || matches!(self.layout, Layout::SingleReport | Layout::Table(_))
    }

    /// Prints all remaining rows, and the footer.
    pub(super) fn finish(&mut self, out: &mut impl Write, results: &Results) -> io::Result<()> {
        self.correct_provisional_rows(out, results)?;
        for index in self.unprinted_file_indices.clone() {
            self.print_final_result(out, results, index)?;
        }
        self.write_header_once(out)?;
        match &self.layout {
            Layout::Table(_) => {
                write_suspects_of_class(out, &results.results_with_majority_note(), self.wording)?;
                writeln!(out)?;
                if let Some(majority_task) = results.task_tally.majority() {
                    writeln!(out, "{}", self.wording.text(&majority_task.describe_as_majority()))?;
                }
                writeln!(out, "{}", self.wording.text(&totals_message(&results.results_with_majority_note())))
            }
            Layout::Json { unprinted_object } => {
                writeln!(out, "{}\n]", unprinted_object.as_deref().unwrap_or_default())
            }
            Layout::SingleReport => results
                .result_without_majority(0)
                .map_or(Ok(()), |result| write_suspects(out, result, self.wording)),
            Layout::Csv => Ok(()),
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

    fn print_final_result(
        &mut self,
        out: &mut impl Write,
        results: &Results,
        index: usize,
    ) -> io::Result<()> {
        let file_result = match self.layout {
            Layout::SingleReport | Layout::Table(_) => results.result_with_majority_applied(index),
            Layout::Csv | Layout::Json { .. } => results.result_with_majority_note(index),
        };
        self.unprinted_file_indices.remove(&index);
        file_result.map_or(Ok(()), |file_result| self.write_result(out, &file_result))
    }

    fn write_result(&mut self, out: &mut impl Write, file_result: &FileResult) -> io::Result<()> {
        self.write_header_once(out)?;
        match &mut self.layout {
            Layout::SingleReport => write_report(out, file_result, self.wording),
            Layout::Table(table) => table.write_row(out, file_result),
            Layout::Csv => write_record(out, &file_result.to_cells(self.wording), LINE_FEED),
            Layout::Json { unprinted_object } => unprinted_object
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
        if self.provisional_file_indices.is_empty() {
            let warning = message!("check-rows-provisional");
            writeln!(out, "{}\n", self.wording.text(&warning))?;
        }
        self.provisional_file_indices.push(index);
        self.unprinted_file_indices.remove(&index);
        results
            .result_without_majority(index)
            .map_or(Ok(()), |file_result| self.write_result(out, file_result))
    }

    /// Prints again each provisional row whose verdict the majority overrules, or says that there are none.
    fn correct_provisional_rows(&mut self, out: &mut impl Write, results: &Results) -> io::Result<()> {
        if self.provisional_file_indices.is_empty() {
            return Ok(());
        }
        let mut overruled_file_indices = mem::take(&mut self.provisional_file_indices);
        overruled_file_indices.retain(|&index| {
            results
                .result_without_majority(index)
                .is_some_and(|file_result| results.task_tally.majority_overrules(&file_result.report))
        });
        if overruled_file_indices.is_empty() {
            return writeln!(out, "\n{}\n", self.wording.text(&message!("check-rows-stand")));
        }
        writeln!(out, "\n{}", self.wording.text(&message!("check-rows-corrected")))?;
        overruled_file_indices
            .into_iter()
            .try_for_each(|index| self.print_final_result(out, results, index))?;
        writeln!(out)
    }
}
