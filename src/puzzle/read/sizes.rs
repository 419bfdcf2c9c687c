//! Finds a board size stated in words, such as `N = 6`.

use std::ops::Range;

use super::text::{Numeral, is_one_of, numerals, span_in, words};

/// Not translated: this string holds prefixes of the word "size" as programs print it, in several languages.
const SIZE_STEMS: &str =
    "size dimension tamaño tamanho taille größe groesse dimensione размер rozmiar 大小 规模 크기 サイズ";
/// Not translated: this string holds prefixes of the word "queens", in several languages.
const QUEEN_STEMS: &str =
    "queens nqueens reinas rainhas reines regine damen dames ферз корол hetman vezir ratu 皇后 퀸 クイーン";
/// Not translated: this string holds prefixes of words which show that a number is not the board's size.
const OTHER_QUANTITY_STEMS: &str = "sol way popul attack conflict placed step time pair row col posi tourn total node iter \
    gener tabu memory batch front pool queue stack tree sample first remain left safe choice 解 方案 реш";

/// The most numbers examined on a line of text. A JSON record may give its size after all of its queens.
const MAX_NUMBERS_PER_TEXT_LINE: usize = 140;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct StatedSize {
    /// The number of squares along one side of the board.
    pub side: usize,
    pub certainty: SizeCertainty,
    /// The byte range of the size's numbers in the line of text.
    pub span: Range<usize>,
}

/// How certain it is that the stated size is the one that the program solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum SizeCertainty {
    /// `8 queens` or `8x8`, which may be a program's title whatever size it solves.
    Mentioned,
    /// Assigned, as in `N = 6`, or a prompt and its reply.
    Assigned,
}

/// The board size that a line of text states, if any.
pub(crate) fn stated_size(text_line: &str) -> Option<StatedSize> {
    let size_in_numeral = |numeral: Numeral| {
        let span = span_in(text_line, numeral.digits);
        let text_after = &text_line[span.end..];
        let starts_with_digit = |text: &str| text.starts_with(|c: char| c.is_ascii_digit());
        let is_part_of_decimal =
            numeral.text_before == "." || text_after.strip_prefix('.').is_some_and(starts_with_digit);
        let side = usize::try_from(numeral.value).ok().filter(|&side| side > 0 && !is_part_of_decimal)?;
        // The text after `8x8`, if this numeral is the first 8.
        let after_second_side = text_after
            .trim_start()
            .strip_prefix(['x', 'X', '×', '*'])
            .and_then(|rest| rest.trim_start().strip_prefix(numeral.digits));
        let is_followed_by_queens_word = words(text_after).next().is_some_and(|word| {
            text_after.trim_start_matches([' ', '-']).starts_with(word)
                && (has_stem(word, QUEEN_STEMS)
                    || word.eq_ignore_ascii_case("queen")
                        && (text_after.starts_with('-') || text_after.contains(':')))
        });
        let is_argument_of_queens_call = numeral
            .text_before
            .strip_suffix('(')
            .and_then(|name| words(name).next_back())
            .is_some_and(|name| name.to_lowercase().ends_with("queens"));
        let certainty = if introduces_size(&text_line[..span.start]) && !text_after.starts_with(['-', '+']) {
            SizeCertainty::Assigned
        } else if after_second_side.is_some() || is_followed_by_queens_word || is_argument_of_queens_call {
            SizeCertainty::Mentioned
        } else {
            return None;
        };
        Some(StatedSize {
            side,
            certainty,
            span: span.start..text_line.len() - after_second_side.unwrap_or(text_after).len(),
        })
    };
    // Take the most certain match. On a tie `max_by_key` takes the last, which is right because the user's
    // reply follows any default shown in the prompt.
    numerals(text_line)
        .take(MAX_NUMBERS_PER_TEXT_LINE)
        .filter_map(size_in_numeral)
        .max_by_key(|size| size.certainty)
}

/// Whether a number that follows `text_before` is the board's size.
pub(crate) fn introduces_size(text_before: &str) -> bool {
    let label = text_before.trim_end_matches([' ', '\t', '=', ':', '?', '"', '\'', '-', '>']);
    let punctuation = &text_before[label.len()..];
    let label =
        label.strip_suffix(')').and_then(|label| label.rsplit_once('(')).map_or(label, |(label, _)| label);
    let clause = label.rsplit([':', '?', ',', ';', '(', '{']).next().unwrap_or(label);
    let mut words_from_end = words(clause).rev().skip_while(|word| is_one_of(word, &["is", "of"]));
    let Some(last_word) =
        words_from_end.next().filter(|_| !clause.trim_end().ends_with(|c: char| c.is_ascii_digit()))
    else {
        return false;
    };
    let is_about_board = words_from_end
        .next()
        .is_none_or(|word| is_one_of(word, &["board", "chessboard", "grid", "for", "of", "with"]));
    let is_comparison = punctuation.contains('>') && !punctuation.contains([':', '?']);
    let ends_with_size_name = last_word.eq_ignore_ascii_case("n") && punctuation.contains('=')
        || is_about_board && is_one_of(last_word, &["n", "size"]) && !punctuation.contains(':');
    let is_size_word = |word: &str| {
        word.eq_ignore_ascii_case("n") || has_stem(word, SIZE_STEMS) || has_stem(word, QUEEN_STEMS)
    };
    let is_prompt = || {
        punctuation.contains([':', '?', '='])
            && !clause.contains(|c: char| c.is_ascii_digit())
            && words(clause).any(is_size_word)
            && !words(clause).any(|word| has_stem(word, OTHER_QUANTITY_STEMS))
    };
    clause.trim_end().ends_with(char::is_alphabetic) && !is_comparison && (ends_with_size_name || is_prompt())
}

/// Whether the word starts with one of these stems. For scripts without spaces, the stem may be anywhere in it.
fn has_stem(word: &str, stems: &str) -> bool {
    let word = word.to_lowercase();
    // The Chinese, Japanese and Korean scripts come after U+2E80.
    stems.split(' ').any(|stem| {
        if stem.starts_with(|c| c > '\u{2e80}') { word.contains(stem) } else { word.starts_with(stem) }
    })
}
