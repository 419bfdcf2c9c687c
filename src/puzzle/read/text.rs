//! Normalises pasted and saved text, and splits it into tokens, words and numbers.

use std::{borrow::Cow, ops::Range};

use anstream::adapter::strip_str;

use crate::puzzle::MAX_SIDE;

/// Normalises spaces, quotes, dashes, bars and numbers to ASCII, removes terminal colour codes, and ends lines with
/// `\n`.
pub(crate) fn normalise_text(text: &str) -> Cow<'_, str> {
    let text: Cow<str> = if text.contains('\u{1b}') { strip_str(text).collect() } else { text.into() };
    let has_lone_carriage_return =
        text.match_indices('\r').any(|(index, _)| text.as_bytes().get(index + 1) != Some(&b'\n'));
    let has_dos_end_mark_or_numpy = text.contains('\u{1a}') || text.contains("np.");
    if text.is_ascii() && !has_lone_carriage_return && !has_dos_end_mark_or_numpy {
        return text;
    }
    let mut normalised = String::with_capacity(text.len());
    let mut rest = &*text;
    while let Some(character) = rest.chars().next() {
        if let Some((value, after)) = numpy_scalar(rest) {
            normalised += value;
            rest = after;
        } else {
            if !rest.starts_with("\r\n") {
                normalised.extend(normalise_character(character));
            }
            rest = &rest[character.len_utf8()..];
        }
    }
    normalised.into()
}

/// The value of a leading `np.int64(2)`, and the text after it.
fn numpy_scalar(text: &str) -> Option<(&str, &str)> {
    let call = text.strip_prefix("np.")?.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
    let argument = call.strip_prefix('(')?;
    let length = argument.bytes().take(12).position(|byte| byte == b')')?;
    Some((&argument[..length], &argument[length + 1..]))
}

fn normalise_character(c: char) -> Option<char> {
    Some(match c {
        // Zero-width characters, emoji style and skin tone modifiers, and the DOS end-of-file mark.
        '\u{feff}'
        | '\u{200b}'..='\u{200f}'
        | '\u{2060}'
        | '\u{fe0e}'
        | '\u{fe0f}'
        | '🏻'..='🏿'
        | '\u{1a}' => return None,
        '\r' | '\u{2028}' => '\n',
        '−' | '–' | '—' => '-',
        '·' | '•' | '。' => '.',
        '、' => ',',
        '“' | '”' | '„' => '"',
        '‘' | '’' => '\'',
        '│' | '┃' | '║' | '┆' | '┊' | '¦' => '|',
        // Full-width forms of the ASCII characters.
        '！'..='～' => char::from_u32(u32::from(c) - 0xFEE0)?,
        '\n' | '\t' => c,
        _ if c.is_whitespace() => ' ',
        _ => c,
    })
}

/// The line of text without a trailing comment: `// first row`, or LaTeX's `\\ \hline`.
pub(super) fn without_comment(text_line: &str) -> &str {
    let starts_comment = |&index: &usize| {
        let rest = text_line[index..]
            .trim_start_matches(['/', '*', '#', '%', '<'])
            .trim_start_matches('-')
            .trim_start();
        let is_followed_by_word = text_line[..index].ends_with([' ', '\t'])
            && rest.chars().take_while(|c| c.is_alphabetic()).count() >= 3;
        // A single `/` is not a comment marker.
        let is_marker =
            !text_line[index..].starts_with('/') || text_line[index + 1..].starts_with(['/', '*']);
        text_line[index..].starts_with("\\\\") && (text_line.len() == index + 2 || text_line.contains('&'))
            || is_followed_by_word && is_marker
    };
    // Check only the last few markers, so that a text line full of them still takes linear time.
    let markers = text_line
        .bytes()
        .enumerate()
        .rev()
        .filter(|(_, byte)| matches!(byte, b'/' | b'#' | b'%' | b'<' | b'\\'));
    let start = markers.take(6).map(|(index, _)| index).filter(starts_comment).last();
    start.map(|index| &text_line[..index]).filter(|content| !content.trim().is_empty()).unwrap_or(text_line)
}

/// A whole number, as typed or as a program or a spreadsheet writes it: `4`, `-1`, `4.` or `4.0`.
pub(super) fn parse_integer(token: &str) -> Option<i32> {
    if let &[digit @ b'0'..=b'9'] = token.as_bytes() {
        return Some((digit - b'0').into());
    }
    let (sign, rest) = token.strip_prefix('-').map_or((1, token), |rest| (-1, rest));
    let (digits, fraction) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
    let is_whole = fraction.is_empty()
        || fraction.strip_prefix('.').is_some_and(|zeros| zeros.bytes().all(|byte| byte == b'0'));
    (!digits.is_empty() && is_whole).then(|| sign * digits.parse().unwrap_or(i32::MAX))
}

pub(super) fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '\t' | '\n' | '\r' | ',' | ';' | '|' | '"' | '\'' | '`' | '&') || is_bracket(c)
}

pub(super) fn is_bracket(c: char) -> bool {
    matches!(c, '[' | ']' | '(' | ')' | '{' | '}')
}

/// Splits the text at separators and brackets.
pub(super) fn tokens(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_separator).filter(|token| !token.is_empty())
}

/// The runs of letters.
pub(crate) fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}

/// The runs of letters and digits.
pub(super) fn alphanumeric_runs(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|run| !run.is_empty())
}

/// Whether the word is in this list, in any letter case.
pub(super) fn is_one_of(word: &str, list: &[&str]) -> bool {
    list.iter().any(|other| other.eq_ignore_ascii_case(word))
}

/// A run of digits in a text.
#[derive(Clone, Copy)]
pub(super) struct Numeral<'a> {
    /// The text between the previous numeral and this one.
    pub text_before: &'a str,
    pub digits: &'a str,
    pub value: i32,
}

pub(super) fn numerals(text: &str) -> impl Iterator<Item = Numeral<'_>> + Clone {
    let mut rest = text;
    std::iter::from_fn(move || {
        let (text_before, from_digits) = rest.split_at(rest.bytes().position(|byte| byte.is_ascii_digit())?);
        let (digits, after) =
            from_digits.split_at(from_digits.bytes().take_while(u8::is_ascii_digit).count());
        let after_fraction =
            after.strip_prefix(".0").filter(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()));
        rest = after_fraction.unwrap_or(after);
        let is_negative =
            text_before.ends_with('-') && (text_before.len() > 1 || text_before.as_ptr() == text.as_ptr());
        let value = parse_integer(digits)?;
        Some(Numeral { text_before, digits, value: if is_negative { -value } else { value } })
    })
}

/// The byte range of `part`, which must be a subslice of `text`.
pub(crate) fn span_in(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

/// The subslice of `text` from the start of `first` to the end of `last`, which must both be subslices of it.
pub(super) fn slice_spanning<'a>(text: &'a str, first: &str, last: &str) -> &'a str {
    &text[span_in(text, first).start..span_in(text, last).end]
}

/// Whether the numbers go up by one, or down by one.
pub(crate) fn is_consecutive(numbers: impl Iterator<Item = i32> + Clone) -> bool {
    let differences =
        || numbers.clone().zip(numbers.clone().skip(1)).map(|(before, after)| after.saturating_sub(before));
    differences().all(|difference| difference == 1) || differences().all(|difference| difference == -1)
}

/// Whether `numbers` is a permutation of `0..n` or of `1..=n`, where `n` is its length.
pub(super) fn is_permutation(numbers: impl Iterator<Item = i32>) -> bool {
    const OUT_OF_RANGE_BIT: i32 = 127;
    let mut count = 0;
    let mut seen_mask = 0_u128;
    for number in numbers {
        count += 1;
        seen_mask |= 1 << if (0..=MAX_SIDE as i32).contains(&number) { number } else { OUT_OF_RANGE_BIT };
    }
    count <= MAX_SIDE && [0, 1].into_iter().any(|base| seen_mask == ((1 << count) - 1) << base)
}

/// Whether `indices`, one for each line's queen and counted from 0 or from 1, form a solution.
pub(super) fn is_solution(indices: &[i32]) -> bool {
    let shares_no_diagonal_with_earlier_queen = |(line, index): (usize, &i32)| {
        indices[..line].iter().rev().zip(1..).all(|(earlier, distance)| earlier.abs_diff(*index) != distance)
    };
    indices.len() >= 4
        && is_permutation(indices.iter().copied())
        && indices.iter().enumerate().all(shares_no_diagonal_with_earlier_queen)
}

/// Each character, as a subslice of `text`.
pub(super) fn characters(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.char_indices().map(|(index, character)| &text[index..index + character.len_utf8()])
}
