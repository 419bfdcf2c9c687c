//! Splits a line of prose into words and numbers.

use super::{
    published::size_with_published_total,
    vocabulary::{Meaning, meanings},
};

/// Further tokens are ignored: a sentence about an answer is never this long.
const MAX_TOKENS: usize = 60;
/// The ordinary, the no-break and the narrow no-break space.
const GROUPING_SPACES: [char; 3] = [' ', '\u{a0}', '\u{202f}'];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Token<'a> {
    pub text: &'a str,
    /// The punctuation and spaces between this token and the previous one.
    pub gap_before: &'a str,
    pub kind: TokenKind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum TokenKind {
    /// A word, with its meaning if it is in the vocabulary.
    Word(Option<Meaning>),
    WholeNumber(u64),
    /// A fraction, a negative number, a time of day or a percentage.
    OtherNumber,
}

impl Token<'_> {
    pub(super) fn is_word(&self) -> bool {
        matches!(self.kind, TokenKind::Word(_))
    }

    pub(super) fn meaning(&self) -> Option<Meaning> {
        match self.kind {
            TokenKind::Word(meaning) => meaning,
            _ => None,
        }
    }

    pub(super) fn integer_value(&self) -> Option<u64> {
        match self.kind {
            TokenKind::WholeNumber(value) => Some(value),
            _ => None,
        }
    }
}

pub(super) fn tokens(text_line: &str) -> Vec<Token<'_>> {
    // In a row of a CSV file, commas separate numbers and do not group digits.
    let commas_group_digits = text_line.contains(' ')
        || text_line.split(',').skip(1).all(|group| group.trim_matches('"').len() == 3);
    let mut tokens = Vec::new();
    let mut rest = text_line;
    while let Some(start) =
        rest.find(|c: char| c.is_alphabetic() || c.is_ascii_digit()).filter(|_| tokens.len() < MAX_TOKENS)
    {
        let (gap_before, token_and_rest) = rest.split_at(start);
        let text = if token_and_rest.starts_with(char::is_alphabetic) {
            let text = &token_and_rest
                [..token_and_rest.find(|c: char| !c.is_alphabetic()).unwrap_or(token_and_rest.len())];
            // In a script without spaces, one run of letters can hold several words. Each gets a token.
            let first_index = tokens.len();
            tokens.extend(meanings(text).map(|meaning| Token {
                text,
                gap_before: "",
                kind: TokenKind::Word(Some(meaning)),
            }));
            if tokens.len() == first_index {
                tokens.push(Token { text, gap_before, kind: TokenKind::Word(None) });
            }
            tokens[first_index].gap_before = gap_before;
            text
        } else {
            let text = &token_and_rest[..number_length(token_and_rest, commas_group_digits)];
            let is_negative = gap_before.ends_with('-')
                && !gap_before.ends_with("--")
                && (gap_before.len() > 1 || tokens.is_empty());
            let value =
                whole_number(text).filter(|_| !is_negative && !token_and_rest[text.len()..].starts_with('%'));
            tokens.push(Token {
                text,
                gap_before,
                kind: value.map_or(TokenKind::OtherNumber, TokenKind::WholeNumber),
            });
            text
        };
        rest = &token_and_rest[text.len()..];
    }
    tokens
}

/// The length of the leading number, including thousands separators and any fraction.
fn number_length(text: &str, commas_group_digits: bool) -> usize {
    let digit_count_at =
        |index: usize| text.as_bytes().iter().skip(index).take_while(|byte| byte.is_ascii_digit()).count();
    let mut end = digit_count_at(0);
    loop {
        let number_continues = match (text.as_bytes().get(end), digit_count_at(end + 1)) {
            (Some(b',' | b'_'), 3) => commas_group_digits,
            (Some(b'.'), 1..) => true,
            (Some(b':'), 2) => digit_count_at(0) == 2,
            _ => false,
        };
        if !number_continues {
            return length_with_spaced_groups(text, end);
        }
        end += 1 + digit_count_at(end + 1);
    }
}

/// Extends the number that ends at `end` over groups that follow a space, as in `14 200`.
///
/// An ordinary space may also part two numbers, as in a table's `10 724`, so it groups only a known count.
fn length_with_spaced_groups(text: &str, end: usize) -> usize {
    let mut grouped_end = end;
    while let Some(rest) = text[grouped_end..].strip_prefix(GROUPING_SPACES)
        && rest.bytes().take_while(u8::is_ascii_digit).count() == 3
    {
        grouped_end = text.len() - rest.len() + 3;
    }
    let grouped_text = &text[..grouped_end];
    let is_known_count =
        |total| [false, true].into_iter().any(|classes| size_with_published_total(total, classes).is_some());
    if !grouped_text.contains(' ') || whole_number(grouped_text).is_some_and(is_known_count) {
        grouped_end
    } else {
        end
    }
}

/// Parses a whole number such as `14200`, `14,200` or `92.0`.
fn whole_number(text: &str) -> Option<u64> {
    text.strip_suffix(".0").unwrap_or(text).replace([',', '_'], "").replace(GROUPING_SPACES, "").parse().ok()
}
