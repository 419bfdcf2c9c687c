//! The indentation that Enter and Tab insert in the code editor. It follows the style that the program already has.

use std::{collections::BTreeMap, ops::Range};

const DEFAULT_INDENT_UNIT: &str = "    ";

/// The whitespace that the program most often adds to indent a block.
pub(super) fn indent_unit_of(text: &str) -> &str {
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    let mut counts = BTreeMap::new();
    for (opening_line, body_line) in
        lines.clone().zip(lines.skip(1)).filter(|(opening_line, _)| opens_block(opening_line))
    {
        if let Some(unit) =
            indentation(body_line).strip_prefix(indentation(opening_line)).filter(|unit| !unit.is_empty())
        {
            *counts.entry(unit).or_insert(0_usize) += 1;
        }
    }
    counts.into_iter().max_by_key(|&(_, count)| count).map_or(DEFAULT_INDENT_UNIT, |(unit, _)| unit)
}

/// The text that Enter inserts at `byte_index`: a newline and the new line's indentation.
/// `web/editor/editor.js` does the same.
pub(super) fn line_break_with_indentation(text: &str, byte_index: usize) -> String {
    let line = &text[line_start(text, byte_index)..byte_index];
    let current_indentation = indentation(line);
    let next_indentation =
        text[byte_index..].lines().skip(1).find(|line| !line.trim().is_empty()).map(indentation);
    match next_indentation.filter(|next_indentation| next_indentation.len() > current_indentation.len()) {
        _ if ends_block(line) => {
            format!(
                "\n{}",
                current_indentation.strip_suffix(indent_unit_of(text)).unwrap_or(current_indentation)
            )
        }
        _ if !opens_block(line) => format!("\n{current_indentation}"),
        Some(body_indentation) => format!("\n{body_indentation}"),
        None => format!("\n{current_indentation}{}", indent_unit_of(text)),
    }
}

/// The byte range of the whole lines that `selection` touches, without the last line break.
pub(super) fn selected_lines_range(text: &str, selection: Range<usize>) -> Range<usize> {
    let end = selection.end - usize::from(text[selection.clone()].ends_with('\n'));
    line_start(text, selection.start)..text[end..].find('\n').map_or(text.len(), |offset| end + offset)
}

/// How many characters Backspace deletes at `byte_index`: one indentation level if only spaces precede the
/// cursor on its line, and otherwise one character.
pub(super) fn backspace_length(text: &str, byte_index: usize) -> usize {
    let before_cursor = &text[line_start(text, byte_index)..byte_index];
    if before_cursor.is_empty() || before_cursor.contains(|character| character != ' ') {
        return byte_index.min(1);
    }
    (before_cursor.len() - 1) % indent_unit_of(text).len() + 1
}

pub(super) fn indented(lines: &str, unit: &str) -> String {
    let indent = |line: &str| if line.trim().is_empty() { line.to_owned() } else { format!("{unit}{line}") };
    lines.split_inclusive('\n').map(indent).collect()
}

pub(super) fn outdented(lines: &str, unit: &str) -> String {
    lines.split_inclusive('\n').map(|line| line.strip_prefix(unit).unwrap_or(line)).collect()
}

pub(super) fn indentation(line: &str) -> &str {
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

fn line_start(text: &str, byte_index: usize) -> usize {
    text[..byte_index].rfind('\n').map_or(0, |end| end + 1)
}

fn opens_block(line: &str) -> bool {
    line.trim_end().ends_with([':', '{']) && !line.trim_start().starts_with('#')
}

/// Whether the line is a Python statement after which nothing in its block can run.
///
/// Not translated: this function's string literals are Python keywords.
fn ends_block(line: &str) -> bool {
    let is_terminating_statement =
        matches!(line.split_whitespace().next(), Some("return" | "break" | "continue" | "pass"));
    is_terminating_statement && !line.trim_end().ends_with([';', '(', '[', '{', ',', '\\'])
}
