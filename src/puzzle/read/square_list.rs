//! Reads a text that holds nothing but squares, such as the value of `--block`.

use super::{
    Cause, Conventions, ReadError, check_length,
    find_squares::{chess_name, pair_in},
    numbering::Numbering,
    pieces::Pieces,
    squares::Pair,
    text::{is_one_of, normalise_text, tokens},
};
use crate::{
    puzzle::{Size, Square},
    text::excerpt,
};

const IGNORED_WORDS: [&str; 7] = ["", "-", "and", "on", "at", "queen", "queens"];

impl Conventions {
    pub(crate) fn read_squares(&self, text: &str, size: Size) -> Result<Vec<Square>, ReadError> {
        check_length(text)?;
        let text = normalise_text(text);
        let mut squares = Vec::new();
        for piece in Pieces::new(&text) {
            if let Some(pair) = pair_in(piece) {
                squares.push(square_of(&pair, self.numbering(), size)?);
                continue;
            }
            let names = tokens(piece.text).map(|token| token.trim_end_matches('.'));
            for text in names.filter(|name| !is_one_of(name, &IGNORED_WORDS)) {
                let numbers =
                    chess_name(text).ok_or_else(|| not_a_square(text).at_line(piece.line_number))?;
                squares.push(square_of(
                    &Pair { numbers, line_number: piece.line_number, text },
                    Numbering::Chess,
                    size,
                )?);
            }
        }
        Ok(squares)
    }
}

pub(super) fn square_of(pair: &Pair, numbering: Numbering, size: Size) -> Result<Square, ReadError> {
    numbering.square(pair.numbers, size).ok_or_else(|| match numbering {
        Numbering::Pairs(_, base) => {
            Cause::PairOffBoard { pair: pair.numbers, size, base }.at_line(pair.line_number)
        }
        Numbering::Chess => {
            Cause::ChessSquareOffBoard { name: excerpt(pair.text), size }.at_line(pair.line_number)
        }
    })
}

/// The cause of the error for a `text` that does not name a square.
pub(super) fn not_a_square(text: &str) -> Cause {
    let has_non_ascii_letter = text.contains(|c: char| c.is_alphabetic() && !c.is_ascii());
    if has_non_ascii_letter { Cause::NonLatinLetter(excerpt(text)) } else { Cause::NotASquare(excerpt(text)) }
}
