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

    /// What follows the first colon or equals sign.
    pub fn after_label(&self) -> Option<Self> {
        Some(Self { number: self.number, text: self.text.split_once([':', '='])?.1.to_owned() })
    }

    /// Whether the line has a word in it, as a title has and a board has not; or is as terse as `N = 8`, `8x8` or `Ex 1`.
    pub fn is_heading(&self) -> bool {
        let is_word = |run: &str| !run.is_ascii() || run.len() >= 3 && run.contains(|c| c != 'q');
        let is_fen = self.text.split_whitespace().next().is_some_and(|field| field.matches('/').count() >= 3);
        let shape: String =
            self.text.chars().filter(|c| !c.is_ascii_digit() && !is_punctuation(*c)).collect();
        let starts_with_digit = self.text.trim_start().starts_with(|c: char| c.is_ascii_digit());
        let is_terse = matches!(shape.trim_end_matches(':'), "n=" | "ex" | "ex." | "no.")
            || starts_with_digit && matches!(shape.as_str(), "x" | "×");
        is_terse || !is_fen && self.text.split(|c: char| !c.is_alphabetic()).any(is_word)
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
    // Where bars stand between the cells, a run of dashes is a rule. Elsewhere it is a row of free squares.
    let has_ruled_cells = plain.split('\n').any(|line| line.matches('|').count() > 2);
    let lines = plain.split('\n').zip(1..).filter(|(text, _)| !is_decoration(text.trim(), has_ruled_cells));
    Ok(lines.map(|(text, number)| without_label(Line { number, text: text.to_owned() })).collect())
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
fn is_decoration(line: &str, has_ruled_cells: bool) -> bool {
    let is_rule = has_ruled_cells && line.contains("--") && line.chars().all(|c| "+-|: ".contains(c));
    let is_summary = line.split_once(' ').is_some_and(|(count, noun)| {
        number(&count.replace(',', "")).is_some()
            && matches!(noun.trim_end_matches(" up to symmetry"), "solution" | "solutions")
    });
    is_rule
        || is_summary
        || line.starts_with("```")
        || line.contains(['─', '━', '═'])
        || line.starts_with("===")
}

/// `Position: b4 d5`, `Solution 1: 2413` and `queens = [1, 3, 0, 2]` without the label.
fn without_label(line: Line) -> Line {
    const LABELS: [&str; 8] = ["queens", "position", "solution", "given", "givens", "board", "answer", "fen"];
    let label = line
        .text
        .split([':', '='])
        .next()
        .unwrap_or_default()
        .trim_end_matches(|c: char| c.is_ascii_digit() || " #".contains(c));
    line.after_label().filter(|rest| LABELS.contains(&label.trim()) && !rest.is_heading()).unwrap_or(line)
}
