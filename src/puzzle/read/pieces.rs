//! Splits a text into pieces. A piece is the content of an innermost pair of brackets, or the part of a line outside
//! brackets. A board's rows, pairs or list then give the same pieces however they are nested or indented.
//!
//! In this file a line is always a line of text, and a group is the content of brackets that becomes a piece.

use std::collections::VecDeque;

use super::text::{is_separator, slice_spanning, span_in, tokens, without_comment};

/// A bracket that has not closed within this many bytes is only punctuation.
const MAX_GROUP_BYTES: usize = 1 << 16;
const CLOSING_BRACKETS: [char; 3] = [')', ']', '}'];

#[derive(Clone, Copy, Debug)]
pub(super) struct Piece<'a> {
    pub text: &'a str,
    /// The line of the text on which the piece starts, from 1.
    pub line_number: usize,
    /// The opening bracket, if the piece is the content of a pair of brackets.
    pub opening_bracket: Option<u8>,
    /// Whether a bracket other than an innermost one closed between the previous piece and this one.
    pub follows_outer_bracket: bool,
}

/// The remaining pieces of a text, split lazily.
pub(super) struct Pieces<'a> {
    pub source: &'a str,
    /// The part of the current line that is not yet split.
    rest_of_line: &'a str,
    later_lines: &'a str,
    line_number: usize,
    is_line_start: bool,
    /// Whether an outer bracket has closed since the last piece.
    has_outer_bracket_closed: bool,
    lookahead: VecDeque<Piece<'a>>,
}

impl<'a> Pieces<'a> {
    pub(super) fn new(source: &'a str) -> Self {
        Self {
            source,
            rest_of_line: "",
            later_lines: source,
            line_number: 0,
            is_line_start: true,
            has_outer_bracket_closed: false,
            lookahead: VecDeque::new(),
        }
    }

    /// Peeks at the piece with this index, where 0 is the next one.
    pub(super) fn peek_at(&mut self, index: usize) -> Option<Piece<'a>> {
        while self.lookahead.len() <= index && (!self.rest_of_line.is_empty() || self.move_to_next_line()) {
            self.split_next();
        }
        self.lookahead.get(index).copied()
    }

    pub(super) fn consume(&mut self, count: usize) {
        self.lookahead.drain(..count);
    }

    /// Moves to the next line that is not blank, and returns whether there is one.
    fn move_to_next_line(&mut self) -> bool {
        while !self.later_lines.is_empty() {
            self.set_current_line(self.later_lines);
            self.line_number += 1;
            self.is_line_start = true;
            // A line of tabs is a spreadsheet's empty row.
            if self.rest_of_line.bytes().any(|byte| byte != b' ') {
                return true;
            }
        }
        self.rest_of_line = "";
        false
    }

    /// Makes the first line of `text` the current line, without its comment, and keeps the rest for later.
    fn set_current_line(&mut self, text: &'a str) {
        let (line, later_lines) = text.split_once('\n').unwrap_or((text, ""));
        self.rest_of_line = without_comment(line.trim_end_matches('\r'));
        self.later_lines = later_lines;
    }

    /// Splits off the line's next bracketed group and the text before it, or else the rest of the line.
    fn split_next(&mut self) {
        let line = self.rest_of_line;
        let mut opening_index = None;
        for (index, byte) in line.bytes().enumerate() {
            if matches!(byte, b'(' | b'[' | b'{') {
                opening_index = Some(index);
            } else if matches!(byte, b')' | b']' | b'}')
                && let Some(start) = opening_index.take()
                && is_group(&line[start + 1..index])
            {
                self.push_unbracketed(&line[..start], false);
                self.push(&line[start + 1..index], Some(line.as_bytes()[start]));
                self.rest_of_line = &line[index + 1..];
                return;
            }
        }
        self.rest_of_line = "";
        let group = opening_index.and_then(|start| Some((start, self.multiline_group(&line[start + 1..])?)));
        let Some((start, group)) = group else { return self.push_unbracketed(line, true) };
        self.push_unbracketed(&line[..start], false);
        self.push(group, Some(line.as_bytes()[start]));
        self.line_number += group.matches('\n').count();
        self.set_current_line(&self.source[span_in(self.source, group).end + 1..]);
    }

    /// The content of a pair of brackets that spans several lines. It is `None` if each line could be a row or a list,
    /// or has a comment: those lines stay separate pieces.
    fn multiline_group(&self, after_opening_bracket: &'a str) -> Option<&'a str> {
        const MIN_WRAPPED_LINE_LENGTH: usize = 60;
        let end =
            self.later_lines.bytes().take(MAX_GROUP_BYTES).position(|byte| b"()[]{}".contains(&byte))?;
        self.later_lines[end..].strip_prefix(CLOSING_BRACKETS)?;
        let group = slice_spanning(self.source, after_opening_bracket, &self.later_lines[..end]);
        let lines = || group.lines().map(str::trim).filter(|line| !line.is_empty());
        let continues_below = |line: &str| {
            line.ends_with(',') || tokens(line).nth(1).is_none() || line.len() >= MIN_WRAPPED_LINE_LENGTH
        };
        let is_quoted_row = |line: &str| {
            let is_quoted =
                line.starts_with(['"', '\'']) && line.trim_end_matches(',').ends_with(['"', '\'']);
            is_quoted && line.contains(' ') && line.matches(['"', '\'']).count() == 2
        };
        let has_comment = |line: &str| line.starts_with("//") || without_comment(line).len() < line.len();
        let is_one_piece = lines().rev().skip(1).all(continues_below)
            && !lines().any(|line| is_quoted_row(line) || has_comment(line));
        is_one_piece.then_some(group)
    }

    fn push_unbracketed(&mut self, text: &'a str, ends_line: bool) {
        let has_closing_bracket = text.contains(CLOSING_BRACKETS);
        let is_whole_line = self.is_line_start && ends_line;
        let has_only_separators = text.chars().all(is_separator);
        let separator_count = || text.matches([',', ';', '\t', '|', '&', '[']).count();
        let is_empty_row = has_only_separators
            && is_whole_line
            && separator_count() > usize::from(has_closing_bracket || text.contains('['));
        if !has_only_separators || is_empty_row {
            // A closing bracket at the start of the text ends the previous group.
            self.has_outer_bracket_closed |= text.trim_start().starts_with(CLOSING_BRACKETS);
            self.push(text, None);
        }
        self.has_outer_bracket_closed |=
            has_closing_bracket && (!is_whole_line || has_only_separators && !is_empty_row);
    }

    fn push(&mut self, text: &'a str, opening_bracket: Option<u8>) {
        let follows_outer_bracket = std::mem::take(&mut self.has_outer_bracket_closed);
        self.lookahead.push_back(Piece {
            text,
            line_number: self.line_number,
            opening_bracket,
            follows_outer_bracket,
        });
        self.is_line_start = false;
    }
}

impl<'a> Iterator for Pieces<'a> {
    type Item = Piece<'a>;

    fn next(&mut self) -> Option<Piece<'a>> {
        self.peek_at(0)?;
        self.lookahead.pop_front()
    }
}

/// Whether brackets form a piece of their own. Those around a single cell or index, as in `[ ][Q]` and `x[3]`, do not.
fn is_group(inside: &str) -> bool {
    inside.contains(',') || tokens(inside).nth(1).is_some()
}
