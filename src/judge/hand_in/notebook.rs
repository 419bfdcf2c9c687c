//! Converts a Jupyter notebook to a script that runs all of its cells. The notebook's stored output is never read.
//!
//! Not translated: this file's string literals are source code.

use serde::Deserialize;

use crate::{judge::source::SourceOutline, options::Language};

/// What the script prints between the output of two cells: a form feed.
pub(in crate::judge) const CELL_SEPARATOR: char = '\u{c}';
/// A Python statement that starts with one of these has no value to print.
const STATEMENT_KEYWORDS: [&str; 20] = [
    "assert", "async", "class", "def", "del", "elif", "else", "except", "finally", "for", "from", "global",
    "if", "import", "pass", "print", "raise", "try", "while", "with",
];

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<Cell>,
}

#[derive(Deserialize)]
struct Cell {
    cell_type: String,
    source: CellSource,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum CellSource {
    Lines(Vec<String>),
    Text(String),
}

pub(crate) fn script_of_notebook(json: &str) -> Result<String, serde_json::Error> {
    let notebook: Notebook = serde_json::from_str(json)?;
    let code_cells = notebook.cells.into_iter().filter(|cell| cell.cell_type == "code");
    let cells = code_cells.map(|cell| match cell.source {
        CellSource::Lines(lines) => lines.concat(),
        CellSource::Text(text) => text,
    });
    let cells: Vec<String> = cells.map(|cell| with_last_value_printed(&without_magics(&cell))).collect();
    Ok(cells.join("print(\"\\f\")  # The next cell.\n"))
}

/// Disables IPython magics and shell commands, but keeps the call in `%time solve(8)`.
fn without_magics(cell: &str) -> String {
    let to_plain_python = |line: &str| {
        let code = line.trim_start();
        let indent = &line[..line.len() - code.len()];
        let is_magic = code
            .strip_prefix(['%', '!'])
            .is_some_and(|rest| rest.starts_with(|c: char| c == '%' || c.is_alphabetic()));
        match code.strip_prefix("%time ") {
            Some(timed_code) => format!("{indent}{timed_code}\n"),
            None if is_magic || code.starts_with("pip install") => format!("{indent}pass  # {code}\n"),
            None => format!("{line}\n"),
        }
    };
    cell.lines().map(to_plain_python).collect()
}

/// Makes the cell print the value of its last expression, as a notebook does.
fn with_last_value_printed(cell: &str) -> String {
    let outline = SourceOutline::new(cell, Language::Python);
    let Some(last_index) = outline.tokens.len().checked_sub(1) else { return cell.to_owned() };
    let statement = outline.statement_around(last_index);
    let first_token = outline.tokens[statement.start];
    let is_assignment_or_semicolon =
        |text: &str| text == ";" || text.ends_with('=') && !matches!(text, "==" | "!=" | "<=" | ">=");
    if first_token.indent != Some(0)
        || first_token.string_content().is_some()
        || STATEMENT_KEYWORDS.contains(&first_token.text)
        || outline.has_symbol_outside_brackets(statement.clone(), is_assignment_or_semicolon)
    {
        return cell.to_owned();
    }
    let end = outline.tokens[statement].iter().map(|token| token.end()).max().unwrap_or(cell.len());
    format!(
        "{}__import__(\"sys\").displayhook(({})){}",
        &cell[..first_token.start],
        &cell[first_token.start..end],
        &cell[end..]
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn magics_are_dropped_and_a_last_value_is_shown() {
        let json = r#"{"cells":[{"cell_type":"markdown","source":"92"},
            {"cell_type":"code","source":["%matplotlib inline\n","n = 4"]},
            {"cell_type":"code","source":"%time solve(n) # all"}]}"#;
        assert_eq!(
            script_of_notebook(json).unwrap(),
            "pass  # %matplotlib inline\nn = 4\nprint(\"\\f\")  # The next cell.\n\
             __import__(\"sys\").displayhook((solve(n))) # all\n"
        );
    }
}
