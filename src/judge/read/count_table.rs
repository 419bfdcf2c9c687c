//! Finds a table of board sizes and their solution counts in an output. The table is recognised by its numbers, so its
//! words may be in any language, and it may have other columns.

use super::{
    count::{CountCertainty, CountClaim},
    published::published_total,
    tokens::tokens,
};
use crate::puzzle::Size;

/// The longest text that is searched for a table. A longer text is a list of boards or a log.
const MAX_TEXT_BYTES: usize = 1 << 18;

#[derive(Clone, Copy)]
pub(super) struct CountTableRow {
    pub line_number: usize,
    pub size: Size,
    solution_count: Option<u64>,
    /// The number of solutions that differ under rotation and reflection.
    symmetry_class_count: Option<u64>,
}

impl CountTableRow {
    pub(super) fn counts(self) -> impl Iterator<Item = CountClaim> {
        let stated_count = |value, may_count_symmetry_classes| CountClaim {
            may_count_symmetry_classes,
            ..CountClaim::new(value, CountCertainty::Stated)
        };
        self.solution_count
            .map(|value| stated_count(value, false))
            .into_iter()
            .chain(self.symmetry_class_count.map(|value| stated_count(value, true)))
    }
}

/// A line of text with a size and at least one more number.
struct NumberLine<'a> {
    line_number: usize,
    /// The word that the line starts with, if any.
    label: Option<&'a str>,
    size: Size,
    /// The numbers after the size. One that is not an integer is `None`.
    cells: Vec<Option<u64>>,
}

/// Finds table rows: consecutive lines with the same label and increasing sizes, where some column mostly holds the
/// published totals of those sizes.
pub(super) fn find_count_table_rows(text: &str) -> Vec<CountTableRow> {
    if text.len() > MAX_TEXT_BYTES {
        return Vec::new();
    }
    let lines: Vec<NumberLine> = text.lines().zip(1..).filter_map(parse_number_line).collect();
    let continues_table = |above: &NumberLine, below: &NumberLine| {
        below.size > above.size && below.line_number - above.line_number <= 2 && below.label == above.label
    };
    lines.chunk_by(continues_table).filter_map(rows_if_count_table).flatten().collect()
}

fn parse_number_line((text, line_number): (&str, usize)) -> Option<NumberLine<'_>> {
    let tokens = tokens(text);
    let label = tokens.first().filter(|token| token.is_word()).map(|word| word.text);
    let mut cells = tokens.iter().filter(|token| !token.is_word()).map(|token| token.integer_value());
    let size = Size::new(cells.next()??.try_into().ok()?).ok()?;
    Some(NumberLine { line_number, label, size, cells: cells.collect() })
        .filter(|line| !line.cells.is_empty())
}

fn rows_if_count_table(lines: &[NumberLine]) -> Option<Vec<CountTableRow>> {
    let cell = |line: &NumberLine, column: usize| line.cells.get(column).copied().flatten();
    let find_count_column = |is_up_to_symmetry: bool| {
        (0..lines[lines.len() - 1].cells.len()).find(|&column| {
            let has_published_count = |line: &&NumberLine| {
                cell(line, column)
                    .is_some_and(|count| Some(count) == published_total(line.size, is_up_to_symmetry))
            };
            let correct_lines = || lines.iter().filter(has_published_count);
            // A small number could equal a published total by chance.
            let has_distinctive_count = correct_lines().any(|line| cell(line, column) >= Some(10));
            has_distinctive_count && correct_lines().count() >= 2 && 2 * correct_lines().count() > lines.len()
        })
    };
    let solution_count_column = find_count_column(false);
    let symmetry_class_column = find_count_column(true);
    let row = |line: &NumberLine| CountTableRow {
        line_number: line.line_number,
        size: line.size,
        solution_count: solution_count_column.and_then(|column| cell(line, column)),
        symmetry_class_count: symmetry_class_column.and_then(|column| cell(line, column)),
    };
    solution_count_column.or(symmetry_class_column).map(|_| lines.iter().map(row).collect())
}
