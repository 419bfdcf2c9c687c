//! Takes the untidiness out of pasted and saved text, before any form is read.

use super::{MAX_INPUT_BYTES, ReadError};

/// One line in lower case, with plain spaces, quotes and dashes.
#[derive(Clone)]
pub(super) struct Line {
    /// From 1, as in the user's text.
    pub number: usize,
    pub text: String,
}

impl Line {
    /// Whether the line holds nothing but separators and brackets.
    pub fn is_blank(&self) -> bool {
        self.text.chars().all(is_punctuation)
    }

    /// Whether the line has a word in it, as a title has and a board has not.
    pub fn has_words(&self) -> bool {
        let is_word = |run: &str| !run.is_ascii() || run.len() >= 3 && run.contains(|c| c != 'q');
        let is_fen = self.text.split_whitespace().next().is_some_and(|field| field.matches('/').count() >= 3);
        !is_fen && self.text.split(|c: char| !c.is_alphabetic()).any(is_word)
    }

    /// The pieces between separators and brackets.
    pub fn tokens(&self) -> impl Iterator<Item = &str> {
        self.text.split(is_punctuation).filter(|token| !token.is_empty())
    }
}

fn is_punctuation(c: char) -> bool {
    c.is_whitespace() || ",;|\"'[](){}".contains(c)
}

/// The lines that hold something.
pub(super) fn written(lines: &[Line]) -> Vec<Line> {
    lines.iter().filter(|line| !line.is_blank()).cloned().collect()
}

/// A whole number, as typed or as a spreadsheet saves it (`4.0`).
pub(super) fn number(token: &str) -> Option<usize> {
    let digits = token.strip_suffix(".0").unwrap_or(token);
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| digits.parse().unwrap_or(usize::MAX))
}

/// The text in a file's bytes: UTF-8, UTF-16 with a byte-order mark, or else Latin-1.
pub fn decode_text(bytes: &[u8]) -> String {
    let utf16 = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&rest.as_chunks().0.iter().map(|&pair| unit(pair)).collect::<Vec<_>>())
    };
    match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ => str::from_utf8(bytes)
            .map_or_else(|_| bytes.iter().map(|&b| char::from(b)).collect(), str::to_owned),
    }
}

pub(super) fn tidy(text: &str) -> Result<Vec<Line>, ReadError> {
    if text.len() > MAX_INPUT_BYTES {
        return Err(ReadError::new("the text is over 1 MiB, and no position is that long"));
    }
    let plain: String =
        text.replace("\r\n", "\n").to_lowercase().chars().filter_map(plain_character).collect();
    let has_bars = plain.contains('|');
    let lines = plain.split('\n').zip(1..).filter(|(text, _)| !is_decoration(text.trim(), has_bars));
    Ok(lines.map(|(text, number)| Line { number, text: without_label(text).to_owned() }).collect())
}

fn plain_character(c: char) -> Option<char> {
    Some(match c {
        '\u{feff}' | '\u{200b}' | '\u{fe0e}' | '\u{fe0f}' | '\u{1a}' => return None,
        '\r' | '\u{2028}' => '\n',
        '♛' | '♕' => 'q',
        '−' | '–' | '—' => '-',
        '·' | '•' => '.',
        '“' | '”' | '„' => '"',
        '‘' | '’' => '\'',
        '│' | '┃' | '║' => '|',
        '！'..='～' => char::from_u32(u32::from(c) - 0xFEE0)?,
        '\n' | '\t' => c,
        _ if c.is_whitespace() => ' ',
        _ => c,
    })
}

/// Code fences, a table's rules, and the summary that `solve` prints after its boards.
fn is_decoration(line: &str, has_bars: bool) -> bool {
    let is_rule = has_bars
        && line.contains("--")
        && line.chars().all(|c| "+-|: ".contains(c))
        && (line.matches(['+', '|']).count() != 1 || line.len() > 64 || line.contains('|'));
    let is_summary = line
        .split_once(' ')
        .is_some_and(|(count, noun)| number(count).is_some() && matches!(noun, "solution" | "solutions"));
    is_rule
        || is_summary
        || line.starts_with("```")
        || line.contains(['─', '━', '═'])
        || line.starts_with("===")
}

/// `Position: b4 d5` and `queens = [1, 3, 0, 2]` without the label.
fn without_label(line: &str) -> &str {
    const LABELS: [&str; 7] = ["queens", "position", "solution", "givens", "board", "answer", "fen"];
    let holds_a_board = |rest: &str| !Line { number: 0, text: rest.to_owned() }.has_words();
    match line.split_once([':', '=']) {
        Some((label, rest)) if LABELS.contains(&label.trim()) && holds_a_board(rest) => rest,
        _ => line,
    }
}
