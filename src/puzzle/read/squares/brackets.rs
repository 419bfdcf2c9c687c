//! Pairs in brackets: `(1, 4)(3, 3)`, `[[1, 4], [3, 3]]`, `queen(1, 4)`, and the records that `queens solve` prints.

use super::{Pair, Squares, Style, is_sentence};
use crate::puzzle::read::{
    find::Match,
    pieces::{Piece, Pieces},
    text::{number, numbers_with_gaps, tokens, words},
};

pub(in crate::puzzle::read) fn find(pieces: &mut Pieces) -> Match {
    let (label, first, _) = labelled_pair(pieces, 0)?;
    let label = label.unwrap_or_default();
    if is_tiny_grid(pieces) {
        return None;
    }
    let (is_route, is_brace) = (is_route_label(&label), pieces.get(first)?.bracket == Some(b'{'));
    let style = if is_brace || label.ends_with(char::is_alphabetic) { Style::Named } else { Style::Plain };
    let (mut squares, mut used) = (Squares { pairs: Vec::with_capacity(16), style, label }, 0);
    while let Some((between, at, numbers)) = labelled_pair(pieces, used) {
        let piece = pieces.get(at)?;
        let pair = Pair::new(numbers, piece.line);
        if let Some(between) = between.filter(|_| used > 0) {
            // `Queen 2:` carries on from `Queen 1:`, but `Solution 2:` does not from a line of several pairs.
            let is_filler =
                !is_sentence(&between) && !between.contains(|c: char| c.is_ascii_digit() || c == ':');
            let is_repeated =
                words(&between).eq(words(&squares.label)) && used == 2 * squares.pairs.len() && !is_route;
            if !is_filler && !is_repeated {
                break;
            }
            squares.style = if is_filler { squares.style } else { Style::Named };
        }
        if is_route && (used == 0 || piece.line == squares.pairs[0].line) {
            squares.pairs.push(pair);
        } else if !squares.extend(piece, [pair]) {
            break;
        }
        used = at + 1;
    }
    if is_route {
        squares.style = Style::Record { side: squares.pairs.len() };
    } else if squares.label.to_lowercase().contains("\"queens\"") {
        let after =
            pieces.get(used).filter(|piece| piece.bracket.is_none()).map(|piece| piece.text.to_string());
        let side = size_in(&squares.label).or_else(|| size_in(after?.split('}').next()?));
        squares.style = side.map_or(squares.style, |side| Style::Record { side });
    }
    squares.into_match(used)
}

/// The text before the pair that comes next, that pair's place, and its numbers. An indented JSON record has a line for each key.
fn labelled_pair(pieces: &mut Pieces, from: usize) -> Option<(Option<String>, usize, [i32; 2])> {
    const MOST_KEYS: usize = 4;
    let is_key = |piece: &Piece| piece.text.trim_start().starts_with('"') && piece.text.contains(':');
    let mut at = from;
    while pieces.get(at)?.bracket.is_none() && at < from + MOST_KEYS {
        at += 1;
    }
    let window = pieces.window(at + 1);
    let (pair, labels) = (window.get(at)?, window.range(from..at));
    let numbers = pair_in(pair)?;
    let is_label = |piece: &Piece| piece.line == pair.line && at == from + 1 || is_key(piece);
    labels
        .clone()
        .all(is_label)
        .then(|| ((at > from).then(|| labels.map(|piece| &*piece.text).collect()), at, numbers))
}

pub(in crate::puzzle::read) fn pair_in(piece: &Piece) -> Option<[i32; 2]> {
    piece.bracket?;
    // Lisp writes `(1 . 4)`.
    let mut numbers = tokens(&piece.text).filter(|&token| token != ".").map(number);
    let pair = [numbers.next()??, numbers.next()??];
    numbers.next().is_none().then_some(pair)
}

/// `[[0, 1], [0, 0]]`.
fn is_tiny_grid(pieces: &mut Pieces) -> bool {
    let is_row = |piece: &Piece| {
        piece.bracket == Some(b'[')
            && pair_in(piece).is_some_and(|pair| pair.iter().all(|bit| matches!(bit, 0 | 1)))
    };
    pieces.get(0).is_some_and(is_row) && pieces.get(1).is_some_and(is_row) && pieces.get(2).is_none()
}

/// `route12:`.
fn is_route_label(label: &str) -> bool {
    let label = label.trim_matches([' ', '\t', '"']);
    let is_route = label.get(..5).is_some_and(|start| start.eq_ignore_ascii_case("route"));
    is_route && label[5..].strip_suffix(':').and_then(|digits| number(digits.trim())).is_some()
}

fn size_in(keys: &str) -> Option<usize> {
    let keys = keys.rsplit('{').next()?.to_lowercase();
    numbers_with_gaps(keys.split_once("\"size\"")?.1).next()?.1.try_into().ok()
}
