//! A strict grammar for the positions that `queens` writes and that people type in links. Stored links depend on it: it
//! may accept more forms in future, but must never read an existing one differently.

use super::{
    candidate::{BoardCandidate, BoardForm, IndexList},
    fen,
    find_squares::parse_chess_square,
    grid::Grid,
    squares::{Pair, PairStyle, Squares},
    text::characters,
};

/// The position, if one of the `read_*` functions below accepts the whole text.
pub(super) fn find(text: &str) -> Option<BoardCandidate<'_>> {
    let text = text.trim();
    let form = read_chess(text)
        .or_else(|| read_pairs(text))
        .or_else(|| read_grid(text))
        .or_else(|| read_list(text))
        .or_else(|| read_fen(text))?;
    Some(BoardCandidate::with_full_board_confidence(1, text, form))
}

fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', ';', ' ']).filter(|item| !item.is_empty())
}

fn without_brackets(text: &str) -> Option<&str> {
    [('[', ']'), ('(', ')'), ('{', '}'), ('"', '"')]
        .into_iter()
        .find_map(|(open, close)| text.strip_prefix(open)?.strip_suffix(close))
}

fn squares_form(pairs: Vec<Pair>, style: PairStyle) -> Option<BoardForm> {
    (!pairs.is_empty()).then_some(BoardForm::Squares(Squares { pairs, style }))
}

/// Reads `b4,d5`.
fn read_chess(text: &str) -> Option<BoardForm<'_>> {
    let pair = |text| Some(Pair { numbers: parse_chess_square(text)?, line_number: 1, text });
    squares_form(items(text).map(pair).collect::<Option<_>>()?, PairStyle::Chess)
}

/// Reads `(1, 4)(3, 3)` or `[[1, 4], [3, 3]]`.
fn read_pairs<'a>(text: &'a str) -> Option<BoardForm<'a>> {
    let is_nested = |inside: &&str| inside.trim_start().starts_with(['(', '[']);
    let inside = without_brackets(text).filter(is_nested).unwrap_or(text);
    let pair = |text: &'a str| {
        let (x, y) = without_brackets(text).filter(|_| text.starts_with(['(', '[']))?.split_once(',')?;
        Some(Pair { numbers: [x.trim().parse().ok()?, y.trim().parse().ok()?], line_number: 1, text })
    };
    let groups =
        inside.trim().split_inclusive([')', ']']).map(|group| group.trim_start_matches([',', ';', ' ']));
    let pairs: Vec<Pair> = groups.map(pair).collect::<Option<_>>()?;
    // `[[1, 0], [0, 1]]` may be a grid and not two squares.
    let is_two_by_two_grid = pairs.len() == 2
        && pairs
            .iter()
            .all(|pair| pair.text.starts_with('[') && pair.numbers.iter().all(|bit| matches!(bit, 0 | 1)));
    squares_form(pairs, PairStyle::Bracketed).filter(|_| !is_two_by_two_grid)
}

/// Reads what `queens show` and `queens solve` draw, with a newline or a slash after each row.
fn read_grid(text: &str) -> Option<BoardForm<'_>> {
    let is_drawn_with = |symbols: &str| text.chars().all(|c| symbols.contains(c) || " /\r\n".contains(c));
    if !is_drawn_with("+-*#") && !is_drawn_with("Q.#") {
        return None;
    }
    let cells = |row| characters(row).filter(|cell| !matches!(*cell, " " | "\r")).collect::<Vec<_>>();
    let rows: Vec<Vec<&str>> = text.split(['\n', '/']).map(cells).collect();
    // A row of `#` above a solution may be a border and not blocked squares, so leave that text to the scanner.
    let has_queen = |row: &Vec<&str>| row.contains(&"Q") || row.contains(&"+");
    let may_have_hash_border = rows.len() >= 6
        && rows[0].iter().all(|&cell| cell == "#")
        && rows[1..rows.len() - 1].iter().all(has_queen);
    Grid::new(&rows.iter().map(Vec::as_slice).collect::<Vec<_>>())
        .filter(|_| !may_have_hash_border)
        .map(BoardForm::Grid)
}

/// Reads `1,3,0,2`, `[1, 4, -1, -1, -1]` or `2413`.
fn read_list(text: &str) -> Option<BoardForm<'_>> {
    let inside = without_brackets(text).unwrap_or(text);
    let is_digit_string = inside.bytes().all(|byte| byte.is_ascii_digit());
    let entries: Vec<&str> = match [',', ';'].into_iter().find(|&separator| inside.contains(separator)) {
        _ if is_digit_string => characters(inside).collect(),
        Some(separator) => inside.split(separator).map(str::trim).collect(),
        // A wide gap may follow a number that labels the list, so leave this text to the scanner.
        None if inside.contains("   ") => return None,
        None => items(inside).collect(),
    };
    let index = |entry: &&str| {
        entry.parse::<i32>().ok().filter(|_| entry.len() <= 2).map(|index| (index >= 0).then_some(index))
    };
    let indices: Vec<Option<i32>> = entries.iter().map(index).collect::<Option<_>>()?;
    // N² zeros and ones are a grid written on one line of text.
    let may_be_grid = indices.len() >= 16 && indices.iter().all(|index| matches!(index, Some(0 | 1)));
    let may_be_one_square = indices.len() == 2 && !is_digit_string;
    (!indices.is_empty() && !may_be_grid && !may_be_one_square)
        .then_some(BoardForm::List(IndexList { indices, is_digit_string }))
}

/// Reads the board field of chess's FEN notation: `1Q2/3Q/Q3/2Q1`.
fn read_fen(text: &str) -> Option<BoardForm<'static>> {
    let has_rank_separators = text.contains('/') && !text.contains("//");
    fen::read(text).ok().filter(|_| has_rank_separators).map(BoardForm::Grid)
}
