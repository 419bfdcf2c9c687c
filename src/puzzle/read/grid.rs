//! A board drawn in characters, with or without separators and labels.

use super::{
    Found, ReadError, size_of,
    text::{Line, number},
};
use crate::{
    puzzle::{Notation, Square},
    words::{counted, excerpt},
};

const QUEENS: &str = "q+1";
const NONE: &str = ".-*_0";

#[derive(Clone)]
struct Row<'a> {
    line: &'a Line,
    /// A token is a label, one cell, or a run of cells. An empty one is a spreadsheet's empty cell.
    tokens: Vec<&'a str>,
}

impl Row<'_> {
    fn cells(&self) -> impl Iterator<Item = char> {
        self.tokens.iter().flat_map(|token| if token.is_empty() { "." } else { token }.chars())
    }

    /// Whether the row is `a b c …`, `0 1 2 …` or `1 2 3 …`.
    fn is_column_labels(&self) -> bool {
        let text = self.tokens.concat();
        let series = [Notation::Xy, Notation::RowColumn, Notation::Chess];
        let matches =
            |notation: Notation| (0..64).map(|x| notation.column(x)).collect::<String>().starts_with(&text);
        !matches!(text.as_str(), "" | "0" | "1" | "01") && series.into_iter().any(matches)
    }
}

pub(super) fn read(lines: &[Line]) -> Result<Found, ReadError> {
    let spaced = spaced_rows(lines);
    // A spreadsheet's empty cells and rows count, so that reading comes first.
    for separator in ['\t', ',', ';', '|'] {
        let rows = separated_rows(lines, separator);
        let covers_text = lines.iter().all(|line| line.is_blank() || line.text.contains(separator));
        // A cell holds one symbol or a label, so this is indentation or a trailing comma and no table.
        let has_runs = rows
            .iter()
            .flat_map(|row| &row.tokens)
            .any(|token| token.chars().count() > 1 && !token.chars().all(char::is_alphanumeric));
        if rows.len() < 2 || !covers_text || has_runs {
            continue;
        }
        let has_gaps = spaced.iter().all(|row| row.cells().all(|cell| !NONE.contains(cell)));
        match board(rows) {
            Err(_) if !has_gaps => {}
            result => return result,
        }
    }
    board(spaced)
}

fn spaced_rows(lines: &[Line]) -> Vec<Row<'_>> {
    let written: Vec<&Line> = lines.iter().filter(|line| !line.is_blank()).collect();
    let row = |line, text| Row { line, tokens: tokens_of(text) };
    match written[..] {
        // `[".Q..", "...Q", …]` and `[[0, 1, 0, 0], …]` hold all their rows on one line.
        [line] if line.text.contains(['"', '\'', ']']) => {
            let ends: &[char] = if line.text.matches(']').count() > 1 { &[']'] } else { &['"', '\''] };
            line.text.split(ends).map(|text| row(line, text)).filter(|row| !row.tokens.is_empty()).collect()
        }
        _ => written.into_iter().map(|line| row(line, &line.text)).collect(),
    }
}

fn tokens_of(text: &str) -> Vec<&str> {
    let parts = text.split(|c: char| c.is_whitespace() || ",;:|\"'[](){}".contains(c));
    parts.filter(|token| !token.is_empty()).collect()
}

fn separated_rows<'a>(lines: &'a [Line], separator: char) -> Vec<Row<'a>> {
    let cells = |line: &'a Line| {
        let mut tokens: Vec<&str> =
            line.text.split(separator).map(|cell| cell.trim_matches([' ', '"'])).collect();
        if separator == '|' {
            // Bars frame a row as well as dividing it.
            tokens.pop_if(|last| last.is_empty());
            tokens.drain(..usize::from(tokens.first() == Some(&"")));
        }
        Row { line, tokens }
    };
    lines.iter().filter(|line| line.text.contains(separator)).map(cells).collect()
}

fn board(mut rows: Vec<Row>) -> Result<Found, ReadError> {
    rows.pop_if(|row| row.is_column_labels());
    rows.drain(..usize::from(rows.first().is_some_and(Row::is_column_labels)));
    drop_row_labels(&mut rows, |_| 0);
    drop_row_labels(&mut rows, |row| row.tokens.len().saturating_sub(1));
    let first = rows.first().ok_or_else(|| ReadError::new("there is no position in the text"))?;

    for row in &rows {
        if let Some(cell) =
            row.cells().find(|&cell| !QUEENS.contains(cell) && !NONE.contains(cell) && cell != '#')
        {
            let (cell, text) = (cell.escape_debug(), excerpt(&row.line.text));
            let forms = "write squares (b4 d5), pairs ((1, 4)), a list, a FEN, or a grid of Q, . and #";
            return Err(ReadError::at(row.line, format!("cannot read “{cell}” in “{text}”; {forms}")));
        }
    }
    let width = first.cells().count();
    if let Some(row) = rows.iter().find(|row| row.cells().count() != width) {
        let squares = counted(row.cells().count() as u64, "square");
        return Err(ReadError::at(row.line, format!("this row has {squares}, but the first has {width}")));
    }
    if rows.len() > width && rows.len().is_multiple_of(width) {
        return Err(ReadError::several_boards(rows[width].line));
    }
    if rows.len() != width {
        let shape = format!("{} of {}", counted(rows.len() as u64, "row"), counted(width as u64, "square"));
        return Err(ReadError::at(first.line, format!("the grid has {shape}, and a board is square")));
    }

    let mut found = Found { size: Some(size_of(width, first.line)?), ..Found::default() };
    for (row, y) in rows.iter().zip(0..) {
        for (cell, x) in row.cells().zip(0..) {
            match cell {
                '#' => found.blocked.push(Square::new(x, y)),
                _ if QUEENS.contains(cell) => found.queens.push(Square::new(x, y)),
                _ => {}
            }
        }
    }
    Ok(found)
}

/// Drops the token at `place` of each row, if those tokens count up or down and the rows are too long with them.
fn drop_row_labels(rows: &mut [Row], place: impl Fn(&Row) -> usize) {
    let label = |row: &Row| number(row.tokens.get(place(row))?.trim_end_matches('.'));
    let Some(labels) = rows.iter().map(label).collect::<Option<Vec<_>>>() else { return };
    let counts =
        |step: isize| labels.windows(2).all(|pair| pair[0].checked_add_signed(step) == Some(pair[1]));
    if (counts(1) || counts(-1)) && rows.iter().all(|row| row.cells().count() > rows.len()) && rows.len() > 1
    {
        rows.iter_mut().for_each(|row| _ = row.tokens.remove(place(row)));
    }
}
