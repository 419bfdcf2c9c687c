//! Cuts a text into pieces: what lies in an innermost pair of brackets, and each line's text outside them. However a
//! board is nested or indented, its rows, its pairs or its list then come out alike.

use std::{borrow::Cow, collections::VecDeque};

use super::text::{is_separator, tokens, without_comment};

/// A bracket that has not closed within this many bytes is only punctuation.
const LONGEST_GROUP: usize = 1 << 16;

#[derive(Debug)]
pub(super) struct Piece<'a> {
    pub text: Cow<'a, str>,
    /// From 1.
    pub line: usize,
    /// The bracket that opened it, if it lay in a pair.
    pub bracket: Option<u8>,
    pub follows_blank_line: bool,
    /// Whether an outer bracket has closed since the piece before.
    pub follows_close: bool,
}

/// The pieces that are still to be read. They are cut only as they are looked at.
pub(super) struct Pieces<'a> {
    /// What is left of the line being cut, and the lines after it.
    line: &'a str,
    rest: &'a str,
    line_number: usize,
    is_line_start: bool,
    has_blank_line: bool,
    has_close: bool,
    ahead: VecDeque<Piece<'a>>,
}

impl<'a> Pieces<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self {
            line: "",
            rest: text,
            line_number: 0,
            is_line_start: true,
            has_blank_line: false,
            has_close: false,
            ahead: VecDeque::new(),
        }
    }

    /// The piece that has this many before it.
    pub(crate) fn get(&mut self, at: usize) -> Option<&Piece<'a>> {
        self.window(at + 1).get(at)
    }

    /// At least this many pieces, if there are so many left.
    pub(crate) fn window(&mut self, count: usize) -> &VecDeque<Piece<'a>> {
        while self.ahead.len() < count && (!self.line.is_empty() || self.start_line()) {
            self.cut();
        }
        &self.ahead
    }

    pub(crate) fn skip(&mut self, count: usize) {
        self.ahead.drain(..count);
    }

    fn start_line(&mut self) -> bool {
        while !self.rest.is_empty() {
            let (line, rest) = self.rest.split_once('\n').unwrap_or((self.rest, ""));
            (self.rest, self.line_number, self.is_line_start) = (rest, self.line_number + 1, true);
            // A line of tabs is a spreadsheet's empty row.
            if !line.trim_matches([' ', '\r']).is_empty() {
                self.line = without_comment(line.trim_end_matches('\r'));
                return true;
            }
            self.has_blank_line = true;
        }
        false
    }

    /// Takes the next group off the line, with the text before it; or else the rest of the line.
    fn cut(&mut self) {
        let (line, mut opening) = (self.line, None);
        for (at, byte) in line.bytes().enumerate() {
            match (byte, opening) {
                (b'(' | b'[' | b'{', _) => opening = Some(at),
                (b')' | b']' | b'}', _) => match opening.take() {
                    Some(start) if is_group(&line[start + 1..at]) => {
                        self.push_outside(&line[..start], false);
                        self.line = &line[at + 1..];
                        return self.push(line[start + 1..at].into(), Some(line.as_bytes()[start]));
                    }
                    _ => {}
                },
                _ => {}
            }
        }
        self.line = "";
        let group = opening.and_then(|start| Some((start, join_lines(&line[start + 1..], self.rest)?)));
        let Some((start, (text, line_ends, after))) = group else { return self.push_outside(line, true) };
        self.push_outside(&line[..start], false);
        self.push(text.into(), Some(line.as_bytes()[start]));
        (self.rest, self.line_number) = (after, self.line_number + line_ends);
        let (line, rest) = after.split_once('\n').unwrap_or((after, ""));
        (self.line, self.rest) = (without_comment(line.trim_end_matches('\r')), rest);
    }

    fn push_outside(&mut self, text: &'a str, ends_line: bool) {
        let closes = text.contains([')', ']', '}']);
        let is_whole_line = self.is_line_start && ends_line;
        let is_empty_row = is_whole_line
            && text.matches([',', ';', '\t', '|', '&', '[']).count()
                > usize::from(closes || text.contains('['));
        if is_empty_row || !text.chars().all(is_separator) {
            // A bracket before the first word closes what came before.
            self.has_close |= text.trim_start().starts_with([')', ']', '}']);
            self.push(text.into(), None);
        }
        self.has_close |= closes && (!is_whole_line || text.chars().all(is_separator));
    }

    fn push(&mut self, text: Cow<'a, str>, bracket: Option<u8>) {
        let (follows_blank_line, follows_close) =
            (std::mem::take(&mut self.has_blank_line), std::mem::take(&mut self.has_close));
        self.ahead.push_back(Piece {
            text,
            line: self.line_number,
            bracket,
            follows_blank_line,
            follows_close,
        });
        self.is_line_start = false;
    }
}

/// Brackets round one cell or one index, as in `[ ][Q]` and `x[3]`, are part of their line.
fn is_group(inside: &str) -> bool {
    tokens(inside).nth(1).is_some() || inside.contains(',')
}

/// The inside of a pair of brackets that runs over several lines, the line ends within it, and the text after it. Lines
/// that could each be a row or a list are left apart.
fn join_lines<'a>(first: &str, rest: &'a str) -> Option<(String, usize, &'a str)> {
    const WRAPPED_LENGTH: usize = 60;
    let end = rest.bytes().take(LONGEST_GROUP).position(|byte| b"()[]{}".contains(&byte))?;
    let after = rest[end..].strip_prefix([')', ']', '}'])?;
    let all = || [first].into_iter().chain(rest[..end].split('\n'));
    let lines: Vec<&str> = all()
        .map(|line| without_comment(line).trim())
        .filter(|line| !line.is_empty() && !line.starts_with("//"))
        .collect();
    let runs_on =
        |line: &&str| line.ends_with(',') || tokens(line).nth(1).is_none() || line.len() >= WRAPPED_LENGTH;
    let is_quoted_list = |line: &&str| {
        line.trim_end_matches(',').ends_with(['"', '\''])
            && line.starts_with(['"', '\''])
            && line.contains(' ')
            && line.matches(['"', '\'']).count() == 2
    };
    let (_, before_last) = lines.split_last()?;
    (before_last.iter().all(runs_on) && !lines.iter().any(is_quoted_list))
        .then(|| (lines.join(" "), all().count() - 1, after))
}
