//! Matches the lines of a text against patterns, to detect its programming language.

/// The maximum number of lines of code that are examined.
const MAX_CODE_LINES: usize = 400;
/// The maximum number of text lines, including comments and output, in which to look for code.
const MAX_LINES_SEARCHED: usize = 2000;
const MAX_LINE_BYTES: usize = 200;
const LINE_COMMENT_PREFIXES: [&str; 6] = ["# ", "//", "-- ", "% ", ";;", "* "];
const BLOCK_COMMENT_DELIMITERS: [(&str, &str); 3] = [("\"\"\"", "\"\"\""), ("'''", "'''"), ("/*", "*/")];

/// Alternative patterns, separated by ` | `. Each must match a whole line of code, in lower case. In a pattern, `*`
/// matches any text, and `@` matches a name or a number.
pub(super) type LinePatterns = &'static str;

/// Lines of code, trimmed and in lower case, without comments or the contents of double-quoted strings.
pub(super) struct SourceLines(Vec<String>);

impl SourceLines {
    pub(super) fn of(text: &str) -> Self {
        let mut closing_delimiter = None;
        let lines = text.trim_start_matches('\u{feff}').lines().take(MAX_LINES_SEARCHED);
        let code =
            lines.map(|line| normalised_code(strip_block_comment(line.trim(), &mut closing_delimiter)));
        Self(code.filter(|line| has_word(line)).take(MAX_CODE_LINES).collect())
    }

    pub(super) fn match_count(&self, patterns: LinePatterns) -> usize {
        let patterns: Vec<&[u8]> = patterns.split(" | ").map(str::as_bytes).collect();
        let is_match = |line: &&String| patterns.iter().any(|pattern| matches(pattern, line.as_bytes()));
        self.0.iter().filter(is_match).count()
    }

    pub(super) fn has_match(&self, patterns: LinePatterns) -> bool {
        self.match_count(patterns) > 0
    }

    /// The language with the most matching lines, and the number of those lines. A tie goes to the first in `table`.
    pub(super) fn likeliest<L>(
        &self,
        table: impl DoubleEndedIterator<Item = (L, LinePatterns)>,
    ) -> Option<(L, usize)> {
        let counts = table.rev().map(|(language, patterns)| (language, self.match_count(patterns)));
        counts.max_by_key(|&(_, count)| count).filter(|&(_, count)| count > 0)
    }
}

/// The part of the line outside any block comment. `closing_delimiter` is `Some` while a comment from an earlier line
/// is still open.
fn strip_block_comment<'a>(line: &'a str, closing_delimiter: &mut Option<&'static str>) -> &'a str {
    if closing_delimiter.is_some() {
        closing_delimiter.take_if(|closing_delimiter| line.contains(*closing_delimiter));
        return "";
    }
    for (opening, closing) in BLOCK_COMMENT_DELIMITERS {
        if let Some((before, comment)) = line.split_once(opening)
            && !before.contains(['"', '\'', '#', '/'])
        {
            *closing_delimiter = (!comment.contains(closing)).then_some(closing);
            return before;
        }
    }
    line
}

/// Normalises one line as described at [`SourceLines`].
fn normalised_code(line: &str) -> String {
    let is_directive = ["#include", "#define", "#lang ", "#!"].iter().any(|prefix| line.starts_with(prefix));
    if !is_directive
        && (line.starts_with('#') || LINE_COMMENT_PREFIXES.iter().any(|prefix| line.starts_with(prefix)))
    {
        return String::new();
    }
    let truncated_line = &line[..line.floor_char_boundary(MAX_LINE_BYTES)];
    let line_without_strings =
        truncated_line.split('"').step_by(2).collect::<Vec<_>>().join("\"\"").to_ascii_lowercase();
    let mut code =
        line_without_strings.split_once(" #").map_or(&*line_without_strings, |(code, _)| code).trim_end();
    // `//` is a comment only after a statement or a brace. Elsewhere it may be Python's integer division.
    if let Some((before, _)) = code.split_once("//")
        && before.trim_end().ends_with([';', '{', '}'])
    {
        code = before.trim_end();
    }
    code.to_owned()
}

/// Whether the line has two letters in a row. Most rows of printed boards do not, and those make up most of a log.
fn has_word(line: &str) -> bool {
    line.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_alphabetic))
}

/// Matches a line against a pattern. Each part between two `*` takes its first match, so there is no backtracking.
fn matches(pattern: &[u8], line: &[u8]) -> bool {
    let mut pieces = pattern.split(|&byte| byte == b'*');
    let Some(mut rest) = strip_matching_prefix(pieces.next().unwrap_or_default(), line) else { return false };
    let Some(last_piece) = pieces.next_back() else { return rest.is_empty() };
    for piece in pieces {
        let Some(after_piece) =
            (0..rest.len()).find_map(|offset| strip_matching_prefix(piece, &rest[offset..]))
        else {
            return false;
        };
        rest = after_piece;
    }
    (0..=rest.len())
        .any(|offset| strip_matching_prefix(last_piece, &rest[offset..]).is_some_and(<[u8]>::is_empty))
}

/// The rest of `text`, if its start matches `piece`, a part of a pattern that has no `*`.
fn strip_matching_prefix<'a>(piece: &[u8], mut text: &'a [u8]) -> Option<&'a [u8]> {
    for &pattern_byte in piece {
        let matched_byte_count = match pattern_byte {
            b'@' => text.iter().take_while(|&&byte| byte.is_ascii_alphanumeric() || byte == b'_').count(),
            _ => usize::from(text.first() == Some(&pattern_byte)),
        };
        text = text.get(matched_byte_count..).filter(|_| matched_byte_count > 0)?;
    }
    Some(text)
}
