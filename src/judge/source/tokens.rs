//! Splits a source into words, numbers, strings and symbols. Comments are left out.

use std::ops::Range;

use crate::options::Language;

const TWO_CHARACTER_OPERATORS: [&str; 18] = [
    "==", "!=", "<=", ">=", "=>", "->", "::", ">>", "<<", "+=", "-=", "*=", "/=", "|=", "&=", "^=", "++",
    "--",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::judge) enum TokenKind {
    Word,
    Number,
    /// A string or a character, with its quotes. The code inside an f-string or a template string is
    /// tokenised too, and those tokens come after this one.
    StringLiteral,
    Symbol,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::judge) struct Token<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
    /// The offset of its first byte.
    pub start: usize,
    /// Counted from 1.
    pub line_number: u32,
    /// The indentation, if this is the first token of a source line that is not inside round or square brackets.
    pub indent: Option<usize>,
}

impl Token<'_> {
    pub(in crate::judge) fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub(in crate::judge) fn is_word(&self) -> bool {
        self.kind == TokenKind::Word
    }

    pub(in crate::judge) fn integer(&self) -> Option<u64> {
        if self.kind == TokenKind::Number { self.text.parse().ok() } else { None }
    }

    /// A string's text, without its quotes.
    pub(in crate::judge) fn string_content(&self) -> Option<&str> {
        (self.kind == TokenKind::StringLiteral).then(|| self.text.trim_matches(['"', '\'', '`']))
    }
}

pub(super) fn tokenize(text: &str, language: Language) -> Vec<Token<'_>> {
    let mut lexer = Lexer {
        text,
        language,
        tokens: Vec::new(),
        line_number: 1,
        bracket_depth: 0,
        source_line_start: Some(0),
    };
    lexer.read(0..text.len(), true);
    lexer.tokens
}

struct Lexer<'a> {
    text: &'a str,
    language: Language,
    tokens: Vec<Token<'a>>,
    line_number: u32,
    /// The nesting depth of brackets that continue a statement across lines.
    bracket_depth: usize,
    /// The offset of the current source line's start. It is `None` once the line's first token is read, and on a line
    /// that continues a statement.
    source_line_start: Option<usize>,
}

impl Lexer<'_> {
    /// Tokenises a range of bytes. `is_outside_template` is false for the code in a template string's placeholder.
    fn read(&mut self, range: Range<usize>, is_outside_template: bool) {
        let is_python = self.language == Language::Python;
        let mut position = range.start;
        while let Some(first_character) = self.text[position..range.end].chars().next() {
            let rest = &self.text[position..range.end];
            let length_while =
                |is_included: fn(char) -> bool| rest.find(|c| !is_included(c)).unwrap_or(rest.len());
            let (kind, length) = match first_character {
                '\n' => {
                    self.source_line_start =
                        (self.bracket_depth == 0 && is_outside_template).then_some(position + 1);
                    (None, 1)
                }
                '\\' if rest[1..].starts_with('\n') => (None, 2),
                _ if first_character.is_whitespace() => (None, first_character.len_utf8()),
                '#' if is_python => (None, length_while(|c| c != '\n')),
                '/' if !is_python && rest.starts_with("//") => (None, length_while(|c| c != '\n')),
                '/' if !is_python && rest.starts_with("/*") => {
                    (None, rest[2..].find("*/").map_or(rest.len(), |end| end + 4))
                }
                '"' | '\'' | '`' => (Some(TokenKind::StringLiteral), string_length(rest)),
                '0'..='9' => (Some(TokenKind::Number), length_while(|c| is_word_character(c) || c == '.')),
                _ if is_word_character(first_character) => {
                    (Some(TokenKind::Word), length_while(is_word_character))
                }
                _ if TWO_CHARACTER_OPERATORS.iter().any(|operator| rest.starts_with(operator)) => {
                    (Some(TokenKind::Symbol), 2)
                }
                _ => (Some(TokenKind::Symbol), first_character.len_utf8()),
            };
            let next_line_number = self.line_number + rest[..length].matches('\n').count() as u32;
            if let Some(kind) = kind {
                let has_placeholders = kind == TokenKind::StringLiteral
                    && is_outside_template
                    && self.is_template(first_character, position);
                self.push(kind, position..position + length);
                if has_placeholders {
                    self.read_placeholders(position..position + length);
                }
            }
            self.line_number = next_line_number;
            position += length;
        }
    }

    fn push(&mut self, kind: TokenKind, range: Range<usize>) {
        let text = &self.text[range.clone()];
        let indent = self.source_line_start.take().map(|start| range.start - start);
        self.tokens.push(Token { kind, text, start: range.start, line_number: self.line_number, indent });
        let braces_join_lines = self.language == Language::Python;
        match text {
            "(" | "[" => self.bracket_depth += 1,
            "{" if braces_join_lines => self.bracket_depth += 1,
            ")" | "]" => self.bracket_depth = self.bracket_depth.saturating_sub(1),
            "}" if braces_join_lines => self.bracket_depth = self.bracket_depth.saturating_sub(1),
            _ => {}
        }
    }

    /// Whether the string that opens with `quote` at `position` is a JavaScript template or a Python f-string.
    fn is_template(&self, quote: char, position: usize) -> bool {
        let is_f_string_prefix = |token: &Token| {
            token.end() == position && token.text.len() <= 2 && token.text.contains(['f', 'F'])
        };
        quote == '`'
            || self.language == Language::Python && self.tokens.last().is_some_and(is_f_string_prefix)
    }

    /// Tokenises the code between each pair of braces in a template string.
    fn read_placeholders(&mut self, string_range: Range<usize>) {
        let bracket_depth = self.bracket_depth;
        let mut position = string_range.start;
        while let Some(code_start) =
            self.text[position..string_range.end].find('{').map(|offset| position + offset + 1)
            && let Some(code_end) =
                self.text[code_start..string_range.end].find('}').map(|offset| code_start + offset)
        {
            self.read(code_start..code_end, false);
            position = code_end;
        }
        self.bracket_depth = bracket_depth;
    }
}

fn is_word_character(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

/// The length in bytes of the string literal at the start of `rest`. A string that is never closed ends with its line.
fn string_length(rest: &str) -> usize {
    let is_triple = rest.starts_with("\"\"\"") || rest.starts_with("'''");
    let quote = &rest[..if is_triple { 3 } else { 1 }];
    let mut characters = rest.char_indices().skip(quote.len());
    while let Some((position, character)) = characters.next() {
        match character {
            '\\' => {
                characters.next();
            }
            '\n' if !is_triple && quote != "`" => return position,
            _ if rest[position..].starts_with(quote) => return position + quote.len(),
            _ => {}
        }
    }
    rest.len()
}

/// The index of the bracket that closes the one at `open_index`, or of the last token.
pub(in crate::judge) fn closing_bracket_index(tokens: &[Token], open_index: usize) -> usize {
    let mut bracket_depth = 0;
    for (position, token) in tokens.iter().enumerate().skip(open_index) {
        bracket_depth += bracket_depth_change(token);
        if bracket_depth <= 0 {
            return position;
        }
    }
    tokens.len() - 1
}

pub(super) fn bracket_depth_change(token: &Token) -> i32 {
    match token.text {
        "(" | "[" | "{" => 1,
        ")" | "]" | "}" => -1,
        _ => 0,
    }
}

/// The token ranges of the comma-separated items between the bracket at `open_index` and its partner.
pub(in crate::judge) fn split_at_commas(tokens: &[Token], open_index: usize) -> Vec<Range<usize>> {
    let close_index = closing_bracket_index(tokens, open_index);
    let mut items = Vec::new();
    let mut start = open_index + 1;
    let mut bracket_depth = 0;
    for (position, token) in tokens.iter().enumerate().take(close_index).skip(open_index + 1) {
        bracket_depth += bracket_depth_change(token);
        if token.text == "," && bracket_depth == 0 {
            items.push(start..position);
            start = position + 1;
        }
    }
    if start < close_index {
        items.push(start..close_index);
    }
    items
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(source: &str, language: Language) -> Vec<&str> {
        tokenize(source, language).iter().map(|token| token.text).collect()
    }

    #[test]
    fn comments_and_strings_hide_their_numbers() {
        assert_eq!(
            texts("n = 8 # 9\ns = '4 \\' 5'", Language::Python),
            ["n", "=", "8", "s", "=", "'4 \\' 5'"]
        );
        assert_eq!(texts("/* 9 */ n == 8; // 4", Language::C), ["n", "==", "8", ";"]);
    }

    #[test]
    fn the_code_in_a_template_is_read() {
        assert_eq!(texts("f'{go(8)}'", Language::Python), ["f", "'{go(8)}'", "go", "(", "8", ")"]);
    }

    #[test]
    fn only_the_first_line_of_a_statement_has_an_indent() {
        let tokens = tokenize("if (a,\n b):\n  c", Language::Python);
        let starts: Vec<_> =
            tokens.iter().filter_map(|token| Some((token.line_number, token.indent?))).collect();
        assert_eq!(starts, [(1, 0), (3, 2)]);
    }
}
