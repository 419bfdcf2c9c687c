//! Reads a text that holds nothing but squares, such as the value of `--block`.

use super::{
    Conventions, ReadError, ReadErrorCause, check_length,
    find_squares::{bracketed_pair, parse_chess_square},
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
            if let Some(pair) = bracketed_pair(piece) {
                squares.push(square_of(&pair, self.numbering(), size)?);
                continue;
            }
            let names = tokens(piece.text).map(|token| token.trim_end_matches('.'));
            for text in names.filter(|name| !is_one_of(name, &IGNORED_WORDS)) {
                let numbers = parse_chess_square(text)
                    .ok_or_else(|| not_a_square_cause(text).at_line(piece.line_number))?;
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
    numbering.square_named_by(pair.numbers, size).ok_or_else(|| match numbering {
        Numbering::Pairs(_, base) => {
            ReadErrorCause::PairOffBoard { pair: pair.numbers, size, base }.at_line(pair.line_number)
        }
        Numbering::Chess => {
            ReadErrorCause::ChessSquareOffBoard { name: excerpt(pair.text), size }.at_line(pair.line_number)
        }
    })
}

/// The cause of the error for a `text` that does not name a square.
pub(super) fn not_a_square_cause(text: &str) -> ReadErrorCause {
    let has_non_ascii_letter = text.contains(|c: char| c.is_alphabetic() && !c.is_ascii());
    if has_non_ascii_letter {
        ReadErrorCause::NonLatinLetter(excerpt(text))
    } else {
        ReadErrorCause::NotASquare(excerpt(text))
    }
}
