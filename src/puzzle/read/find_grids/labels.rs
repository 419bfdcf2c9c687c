//! Recognises what surrounds a grid's cells: row and column labels, and horizontal rules.

use crate::puzzle::read::text::{characters, is_consecutive, parse_integer, tokens};

/// The numeric value of a label such as `3`, `3.`, `C3` or `c`.
fn label_value(token: &str) -> Option<i32> {
    let token = token.trim_end_matches(':');
    match token.trim_end_matches('.').as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(i32::from(letter.to_ascii_lowercase())),
        _ => parse_integer(token.trim_start_matches(char::is_alphabetic)),
    }
}

/// Whether `cells` are three or more labels that count up or down.
pub(super) fn are_labels<'a>(cells: impl Iterator<Item = &'a str> + Clone) -> bool {
    is_consecutive(cells.clone().map_while(label_value))
        && cells.clone().all(|cell| label_value(cell).is_some())
        && cells.count() >= 3
}

/// The number of column labels at the end of the text: `a b c …`, `0 1 2 …` or `abc…`. They may follow a prompt such
/// as `Board:`, and one token that heads the column of row labels.
pub(super) fn column_label_count(text: &str) -> usize {
    let after_prompt =
        text.split_once([':', '?']).filter(|(prompt, _)| prompt.len() > 3).map_or(text, |(_, rest)| rest);
    let unspaced_labels = after_prompt.trim_matches([' ', '|']);
    match (0..2).find(|&leading_token_count| are_labels(tokens(after_prompt).skip(leading_token_count))) {
        Some(leading_token_count) => tokens(after_prompt).count() - leading_token_count,
        None if are_labels(characters(unspaced_labels)) => unspaced_labels.len(),
        None => 0,
    }
}

/// Whether the text is a horizontal rule, such as `+---+---+`.
pub(in crate::puzzle::read) fn is_horizontal_rule(text: &str) -> bool {
    let is_dash_like = |c| matches!(c, '-' | '=' | '_' | '~' | '─'..='╿');
    let has_only_rule_characters =
        text.chars().all(|c| is_dash_like(c) || matches!(c, '+' | '|' | ':' | ' ' | '\t'));
    has_only_rule_characters && text.contains(is_dash_like) || text.trim() == "\\hline"
}

/// Whether the text is a horizontal rule that could not also be a row of cells. `-+--` is ambiguous, since `+` may be
/// a queen.
pub(super) fn is_unambiguous_horizontal_rule(text: &str) -> bool {
    is_horizontal_rule(text)
        && (!text.is_ascii()
            || text.contains('=')
            || text.matches('+').count() >= 2 && !text.contains("- +")
            || text.contains("--|") && text.matches('|').count() > 2
            || !text.contains('+') && text.contains(':'))
}
