//! Squares named one by one: `(1, 4)(3, 3)`, `[[1, 4], [3, 3]]`, `b4 d5`, `Qb4; Qd5`.

use super::{
    Found, ReadError,
    text::{Line, number},
};
use crate::{
    puzzle::{Notation, Size, Square},
    words::excerpt,
};

/// Words that may stand between squares.
const FILLERS: [&str; 7] = ["and", "&", "queen", "queens", "on", "at", "-"];

/// Whether these lines name squares, and are not a list or a grid in brackets.
pub(super) fn starts_here(lines: &[Line]) -> bool {
    let first = &lines[0];
    if first.tokens().any(|token| chess_name(token).is_some()) {
        return true;
    }
    let groups: Vec<Vec<&str>> = lines.iter().flat_map(|line| bracketed(&line.text)).collect();
    let is_bit = |token: &&str| matches!(*token, "0" | "1");
    let is_tiny_grid = groups.len() == 2 && !first.text.contains('(') && groups.iter().flatten().all(is_bit);
    let is_pair = |group: &Vec<&str>| group.len() == 2 && group[0].contains(|c: char| c.is_ascii_digit());
    groups.first().is_some_and(is_pair) && !is_tiny_grid
}

/// Whether the line names a square of the board, among other words or not.
pub(super) fn occur_in(line: &Line, size: Size) -> bool {
    let is_pair = |group: Vec<&str>| group.len() == 2 && group.iter().all(|token| number(token).is_some());
    let mut words = line.text.split(|c: char| !c.is_alphanumeric());
    words.any(|word| chess_square(word, size, line).is_ok()) || bracketed(&line.text).any(is_pair)
}

/// Whether the line holds squares and nothing else.
pub(super) fn fills(line: &Line) -> bool {
    let belongs = |token| FILLERS.contains(&token) || chess_name(token).is_some() || number(token).is_some();
    occur_in(line, Size::MAX) && line.tokens().all(belongs)
}

pub(super) fn read(lines: &[Line], size: Size) -> Result<Found, ReadError> {
    let mut found = Found::default();
    for line in lines {
        // Cut after each bracket, so that a piece which ends in a closing one is an innermost group.
        for piece in line.text.split_inclusive(['(', ')', '[', ']']) {
            let piece = Line { number: line.number, text: piece.to_owned() };
            let tokens: Vec<&str> = piece.tokens().filter(|token| !FILLERS.contains(token)).collect();
            let has_number = tokens.iter().any(|token| number(token.trim_start_matches('-')).is_some());
            if has_number && piece.text.ends_with([')', ']']) {
                found.queens.push(pair(&tokens, size, line)?);
                continue;
            }
            for token in tokens.into_iter().filter(|&token| token != ".") {
                found.queens.push(chess_square(token, size, line)?);
                found.notation = Notation::Chess;
            }
        }
    }
    Ok(found)
}

/// The tokens of each innermost pair of brackets.
fn bracketed(text: &str) -> impl Iterator<Item = Vec<&str>> {
    let groups = text.split(['(', '[']).skip(1).filter_map(|rest| Some(rest.split_once([')', ']'])?.0));
    groups.map(|group| group.split([',', ';', ' ', '\t']).filter(|token| !token.is_empty()).collect())
}

pub(super) fn pair(tokens: &[&str], size: Size, line: &Line) -> Result<Square, ReadError> {
    let fault = |cause: &str| ReadError::at(line, format!("({}) {cause}", excerpt(&tokens.join(", "))));
    let [x, y] = tokens else { return Err(fault("is not a pair (x, y)")) };
    match (number(x), number(y)) {
        (Some(x), Some(y)) if x.max(y) < usize::from(size) => Ok(Square::new(x as u8, y as u8)),
        (Some(_), Some(_)) => {
            Err(fault(&format!("is off the {size} board, where x and y run from 0 to {}", size.get() - 1)))
        }
        _ => Err(fault("is not a pair of whole numbers from 0")),
    }
}

fn chess_square(token: &str, size: Size, line: &Line) -> Result<Square, ReadError> {
    let fault = |cause: &str| ReadError::at(line, format!("“{}” {cause}", excerpt(token)));
    let (file, rank) = chess_name(token).ok_or_else(|| fault("is not a square such as b4 or (1, 4)"))?;
    if file >= usize::from(size) || rank == 0 || rank > usize::from(size) {
        let last = Notation::Chess.square(Square::new(size.get() - 1, 0), size);
        return Err(fault(&format!("is off the {size} board, which runs from a1 to {last}")));
    }
    Ok(Square::new(file as u8, size.get() - rank as u8))
}

/// The file from 0 and the rank from 1. A leading `q` is the piece unless it is the only letter.
fn chess_name(token: &str) -> Option<(usize, usize)> {
    let token = token.strip_suffix('.').unwrap_or(token);
    let (letters, digits) = token.split_at(token.find(|c: char| !c.is_ascii_lowercase())?);
    let letters = letters.strip_prefix('q').filter(|rest| !rest.is_empty()).unwrap_or(letters);
    // `q000` is a row of a grid.
    let rank = number(digits).filter(|_| letters != "q" || !digits.starts_with('0'))?;
    let file = |letter: &u8| usize::from(letter - b'a');
    match letters.as_bytes() {
        [only] => Some((file(only), rank)),
        [high, low] => Some(((file(high) + 1) * 26 + file(low), rank)),
        _ => None,
    }
}
