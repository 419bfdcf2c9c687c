//! Writes the results of `queens stats` as a text table, CSV or JSON.

use std::io::{self, Write};

use comfy_table::{CellAlignment, Table, presets};
use serde::Serialize;
use serde_json::Number;
use strum::{IntoStaticStr, VariantArray};

use crate::{
    cli::terminal::text,
    experiment::{ExperimentRow, MeanFigures},
    text::{Argument, Message, Named, message},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum TableFormat {
    Text,
    Csv,
    Json,
}

/// The note on a row whose runs exceeded the experiment's budget.
///
/// Not translated: this string literal is a value in CSV and JSON, which programs read.
const OVER_BUDGET_NOTE: &str = "over budget";

/// A row in CSV and JSON. The field names are the public column names, and each `Number` is a mean over the runs.
#[derive(Serialize)]
struct OutputRecord {
    size: u8,
    strategy: &'static str,
    runs: u64,
    /// The number of runs that found a solution.
    solved: Option<u64>,
    /// Squares tested.
    tested: Option<Number>,
    /// Queens placed.
    placed: Option<Number>,
    /// Queens removed.
    removed: Option<Number>,
    /// Queens moved.
    moved: Option<Number>,
    steps: Option<Number>,
    solutions: Option<Number>,
    /// Queens moved in a local search's solved runs.
    moved_when_solved: Option<Number>,
    /// Queens moved in a local search's unsolved runs.
    moved_when_stuck: Option<Number>,
    note: Option<&'static str>,
}

impl OutputRecord {
    fn of(row: &ExperimentRow) -> Self {
        let mean = |field: fn(MeanFigures) -> Option<f64>| match row.means.and_then(field)? {
            whole if whole.fract() == 0.0 => Some((whole as u64).into()),
            mean => Number::from_f64(mean),
        };
        Self {
            size: row.size.get(),
            strategy: row.strategy.name(),
            runs: row.run_count,
            solved: row.means.map(|means| means.solved_run_count),
            tested: mean(|means| Some(means.squares_tested)),
            placed: mean(|means| Some(means.queens_placed)),
            removed: mean(|means| Some(means.queens_removed)),
            moved: mean(|means| Some(means.queens_moved)),
            steps: mean(|means| Some(means.steps)),
            solutions: mean(|means| Some(means.solutions)),
            moved_when_solved: mean(|means| means.moves_when_solved),
            moved_when_stuck: mean(|means| means.moves_when_unsolved),
            note: row.means.is_none().then_some(OVER_BUDGET_NOTE),
        }
    }
}

pub(super) fn write(out: &mut impl Write, rows: &[ExperimentRow], format: TableFormat) -> io::Result<()> {
    let records: Vec<OutputRecord> = rows.iter().map(OutputRecord::of).collect();
    match format {
        TableFormat::Text => writeln!(out, "{}", text_table(&records).trim_fmt()),
        TableFormat::Csv => {
            // Write to memory first, since the csv crate's error would hide a closed pipe.
            let mut bytes = Vec::new();
            let mut writer = csv::Writer::from_writer(&mut bytes);
            records.iter().try_for_each(|record| writer.serialize(record))?;
            drop(writer);
            out.write_all(&bytes)
        }
        TableFormat::Json => {
            let objects: Vec<String> = records.iter().map(serde_json::to_string).collect::<Result<_, _>>()?;
            writeln!(out, "[\n{}\n]", objects.join(",\n"))
        }
    }
}

struct Column {
    heading: Message,
    alignment: CellAlignment,
    cell: fn(&OutputRecord) -> Option<Argument>,
}

fn columns() -> Vec<Column> {
    let left_aligned = |heading, cell| Column { heading, alignment: CellAlignment::Left, cell };
    let right_aligned = |heading, cell| Column { heading, alignment: CellAlignment::Right, cell };
    vec![
        right_aligned(message!("stats-size"), |record| Some(record.size.into())),
        left_aligned(message!("stats-strategy"), |record| Some(record.strategy.into())),
        right_aligned(message!("stats-runs"), |record| Some(record.runs.into())),
        right_aligned(message!("stats-solved"), |record| Some(record.solved?.into())),
        right_aligned(message!("stats-tested"), |record| rounded_mean(record.tested.as_ref()?)),
        right_aligned(message!("stats-placed"), |record| rounded_mean(record.placed.as_ref()?)),
        right_aligned(message!("stats-removed"), |record| rounded_mean(record.removed.as_ref()?)),
        right_aligned(message!("stats-moved"), |record| rounded_mean(record.moved.as_ref()?)),
        right_aligned(message!("stats-steps"), |record| rounded_mean(record.steps.as_ref()?)),
        right_aligned(message!("stats-solutions"), |record| rounded_mean(record.solutions.as_ref()?)),
        right_aligned(message!("stats-moved-when-solved"), |record| {
            rounded_mean(record.moved_when_solved.as_ref()?)
        }),
        right_aligned(message!("stats-moved-when-stuck"), |record| {
            rounded_mean(record.moved_when_stuck.as_ref()?)
        }),
        left_aligned(message!("stats-note"), |record| {
            record.note.map(|_| message!("stats-note-over-budget").into())
        }),
    ]
}

fn rounded_mean(mean: &Number) -> Option<Argument> {
    let value = mean.as_f64()?;
    Some(if mean.is_u64() || value >= 1000.0 {
        (value.round() as u64).into()
    } else {
        Argument::Decimal(value, 2)
    })
}

/// Builds the text table, without the columns that are empty in every row.
fn text_table(records: &[OutputRecord]) -> Table {
    let mut columns = columns();
    columns.retain(|column| records.iter().any(|record| (column.cell)(record).is_some()));
    let mut table = Table::new();
    table.load_preset(presets::NOTHING).set_header(columns.iter().map(|column| text(&column.heading)));
    for record in records {
        let cells =
            columns.iter().map(|column| (column.cell)(record).map(Message::verbatim).unwrap_or_default());
        table.add_row(cells.map(|cell| text(&cell)));
    }
    for (table_column, column) in table.column_iter_mut().zip(&columns) {
        table_column.set_padding((0, 2));
        table_column.set_cell_alignment(column.alignment);
    }
    table
}
