//! Chess squares: `b4 d5`, `Qb4; Qd5`.

use super::{Pair, Squares, Style, is_sentence};
use crate::puzzle::read::{
    find::Match,
    pieces::{Piece, Pieces},
    text::number,
};

pub(in crate::puzzle::read) fn find(pieces: &mut Pieces) -> Match {
    let (pairs, label) = squares_in(pieces.get(0)?)?;
    let (mut squares, mut used) = (Squares { pairs, style: Style::Chess, label }, 1);
    let letters = |label: &str| label.replace(|c: char| !c.is_alphabetic(), "");
    while let Some(piece) = pieces.get(used) {
        let Some((pairs, label)) = squares_in(piece) else { break };
        let is_bare = !is_sentence(&label) && !label.contains([':', '=']) && !is_sentence(&squares.label);
        let is_repeated =
            pairs.len() == 1 && squares.pairs.len() == used && letters(&label) == letters(&squares.label);
        if !(is_bare || is_repeated) || !squares.extend(piece, pairs) {
            break;
        }
        squares.label += if is_bare { &label } else { "" };
        used += 1;
    }
    squares.into_match(used)
}

/// A piece's squares, and the text that is left without them. What comes before a colon is a label.
fn squares_in(piece: &Piece) -> Option<(Vec<Pair>, String)> {
    let label_end = piece.text.rfind([':', '=']).map_or(0, |at| at + 1);
    let (label, body) =
        piece.text.split_at(if piece.text[label_end..].trim().is_empty() { 0 } else { label_end });
    let (mut pairs, mut rest) = (Vec::new(), label.to_owned());
    for part in body.split_inclusive(|c: char| !c.is_alphanumeric()) {
        let token = part.trim_end_matches(|c: char| !c.is_alphanumeric());
        match name_in(token) {
            Some(numbers) => pairs.push(Pair { numbers, line: piece.line, text: Some(token.into()) }),
            None => rest += token,
        }
        // A colon after squares makes no label of them.
        rest += &part[token.len()..].replace([':', '='], " ");
    }
    (!pairs.is_empty()).then_some((pairs, rest))
}

/// The file and the rank, both from 1. A leading `Q` is the piece unless it is the only letter.
pub(in crate::puzzle::read) fn name_in(token: &str) -> Option<[i32; 2]> {
    let (letters, digits) = token.split_at(token.find(|c: char| !c.is_ascii_alphabetic())?);
    let letters = letters.strip_prefix(['q', 'Q']).filter(|rest| !rest.is_empty()).unwrap_or(letters);
    let file = letters
        .bytes()
        .take(3)
        .fold(0, |file, letter| 26 * file + i32::from(letter.to_ascii_lowercase() - b'a') + 1);
    (matches!(letters.len(), 1 | 2) && digits.len() <= 2).then_some([file, number(digits)?])
}
