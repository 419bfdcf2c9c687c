//! CSV files that people open in a spreadsheet.

use std::{
    io::{self, Write},
    path::Path,
};

use csv::{QuoteStyle, ReaderBuilder, Terminator, WriterBuilder};

use super::{FileError, read_text_with_limit};

/// Without a byte order mark, Excel reads the file in the system's code page.
pub(crate) const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
const MAX_SHEET_BYTES: usize = 64 << 20;

/// One row of a sheet that has been read.
#[derive(Clone, Debug)]
pub(crate) struct SheetRow {
    pub line_number: usize,
    /// There are at least as many as the first row has.
    pub cells: Vec<String>,
}

/// Reads the rows that are not blank. A spreadsheet saves them with commas, semicolons or tabs, by its language.
pub(crate) fn read_sheet(path: &Path) -> Result<Vec<SheetRow>, FileError> {
    let text = read_text_with_limit(path, MAX_SHEET_BYTES)?;
    if text.contains(char::REPLACEMENT_CHARACTER)
        && std::fs::read(path).is_ok_and(|bytes| str::from_utf8(&bytes).is_err())
    {
        return Err(FileError::NotUtf8 { path: path.into() });
    }
    let header = text.lines().next().unwrap_or_default();
    let delimiter = header.bytes().find(|byte| b",;\t".contains(byte)).unwrap_or(b',');
    let mut reader = ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .from_reader(text.as_bytes());
    let mut rows: Vec<SheetRow> = Vec::new();
    for record in
        reader.records().flatten().filter(|record| record.iter().any(|cell| !cell.trim().is_empty()))
    {
        let mut cells: Vec<String> = record.iter().map(str::to_owned).collect();
        cells.resize(cells.len().max(rows.first().map_or(0, |header| header.cells.len())), String::new());
        let start = record.position().map_or(0, |position| position.byte() as usize);
        // After a Windows line end, the reader's position is still before the line feed.
        let line_number = rows
            .last()
            .map_or(1, |_| text.as_bytes()[..=start].iter().filter(|&&byte| byte == b'\n').count() + 1);
        rows.push(SheetRow { line_number, cells });
    }
    Ok(rows)
}

/// The bytes of a whole file.
pub(crate) fn sheet_bytes<Row: AsRef<[String]>>(rows: impl IntoIterator<Item = Row>) -> Vec<u8> {
    let mut bytes = BYTE_ORDER_MARK.to_vec();
    for row in rows {
        write_record(&mut bytes, row.as_ref(), Terminator::CRLF).expect("it is written to memory");
    }
    bytes
}

pub(crate) fn write_record(
    out: impl Write,
    cells: &[impl AsRef<str>],
    terminator: Terminator,
) -> io::Result<()> {
    // Some spreadsheets also split at these characters, and the text after them could be a formula.
    let has_other_separator = cells.iter().any(|cell| cell.as_ref().contains([';', '\t']));
    let style = if has_other_separator { QuoteStyle::NonNumeric } else { QuoteStyle::Necessary };
    let mut writer = WriterBuilder::new().quote_style(style).terminator(terminator).from_writer(out);
    writer.write_record(cells.iter().map(AsRef::as_ref))?;
    writer.flush()
}

/// Escapes a cell that a spreadsheet would evaluate as a formula.
pub(crate) fn escape_formula(text: String) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']) || text.starts_with(['\t', '\r']);
    let is_plain_value = text == "-"
        || text.starts_with('-') && text.replace(',', ".").parse::<f64>().is_ok_and(f64::is_finite);
    if is_formula && !is_plain_value { format!("'{text}") } else { text }
}
