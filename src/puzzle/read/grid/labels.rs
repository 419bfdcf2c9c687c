//! What stands round a grid's cells: the labels of its rows and columns, and its rules.

use crate::puzzle::read::text::{characters, is_counting, is_separator, number, tokens};

/// A label's place in its series: `3`, `3.` or `c`.
fn label_value(token: &str) -> Option<i32> {
    match token.trim_end_matches([':', '.']).as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(i32::from(letter.to_ascii_lowercase())),
        _ => number(token.trim_end_matches(':')),
    }
}

/// The number of `3`, `Row 3:` or `board[3] =`, and the rest of the row.
pub(super) fn label_before(text: &str) -> Option<(i32, &str)> {
    let text = text.trim_start_matches([' ', '|', '"', '[', '(']);
    let letters = text.len() - text.trim_start_matches(char::is_alphabetic).len();
    let text = if letters >= 3 { text[letters..].trim_start_matches([' ', '[']) } else { text };
    let (label, rest) = text.split_at(text.find(|c: char| !c.is_ascii_alphanumeric())?);
    let rest = rest
        .strip_prefix(['"', ']', ')'])
        .or(rest.strip_prefix('.').filter(|rest| rest.starts_with(' ')))
        .unwrap_or(rest);
    Some((label_value(label)?, rest.trim_start_matches(' ').strip_prefix([':', '=']).unwrap_or(rest)))
}

pub(super) fn label_after(text: &str) -> Option<(i32, &str)> {
    let text = text.trim_end_matches([' ', '|']);
    let rest = text.trim_end_matches(|c: char| c.is_ascii_alphanumeric());
    Some((label_value(&text[rest.len()..])?, Some(rest).filter(|rest| rest.ends_with(is_separator))?))
}

/// The number of columns, if the text is their labels: `a b c …`, `0 1 2 …` or `abc…`.
pub(super) fn column_labels(text: &str) -> Option<usize> {
    let mut labels: Vec<&str> = tokens(text).take(66).collect();
    if let [run] = labels[..] {
        labels = characters(run).take(66).collect();
    }
    let values = |labels: &[&str]| {
        labels
            .iter()
            .map(|label| label_value(label))
            .collect::<Option<Vec<_>>>()
            .filter(|values| is_counting(values.iter().copied()))
    };
    // The corner may have a word or a sign of its own.
    values(&labels)
        .or_else(|| values(labels.get(1..)?))
        .map(|values| values.len())
        .filter(|&count| count >= 2)
}

/// Whether the line is only drawn between rows or round them.
pub(super) fn is_rule(text: &str) -> bool {
    let is_stroke = |c| matches!(c, '-' | '=' | '_' | '~' | '─'..='╿');
    text.chars().all(|c| is_stroke(c) || matches!(c, '+' | '|' | ':' | ' ' | '\t'))
        && text.contains(is_stroke)
        || text.trim() == "\\hline"
}

/// A rule that cannot be a row of free squares and queens, as `-+--` can.
pub(super) fn is_frame(text: &str) -> bool {
    let text = text.trim();
    is_rule(text)
        && (!text.is_ascii()
            || text.contains('=')
            || text.matches('+').count() >= 2
            || text.contains("--|") && text.matches('|').count() > 2
            || !text.contains('+') && text.contains(':'))
}
