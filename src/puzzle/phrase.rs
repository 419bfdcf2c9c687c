//! Words about a board, kept apart from the notation in which they will be read.

use super::{Notation, Scan, Size, Square};
use crate::words::capitalised;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Phrase(Vec<Part>);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Part {
    Words(std::borrow::Cow<'static, str>),
    Square(Square),
    Line(Line),
}

/// A row or a column, by its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Line(pub Scan, pub u8);

/// Joins words, squares, lines and other phrases.
macro_rules! phrase {
    ($($part:expr),*) => {{
        let mut phrase = $crate::puzzle::Phrase::default();
        $(phrase += $part;)*
        phrase
    }};
}
pub(crate) use phrase;

impl Phrase {
    pub(crate) fn text(&self, notation: Notation, size: Size) -> String {
        self.0.iter().fold(String::new(), |text, part| match *part {
            Part::Words(ref words) => text + words,
            Part::Square(square) => text + &notation.square(square, size),
            Part::Line(Line(scan, line)) if text.is_empty() || text.ends_with(". ") => {
                text + &capitalised(&notation.line(line, scan, size))
            }
            Part::Line(Line(scan, line)) => text + &notation.line(line, scan, size),
        })
    }
}

macro_rules! appendable {
    ($($value:ident: $type:ty => $parts:expr;)+) => {$(
        impl std::ops::AddAssign<$type> for Phrase {
            fn add_assign(&mut self, $value: $type) {
                self.0.extend($parts);
            }
        }
    )+};
}

appendable! {
    words: &'static str => [Part::Words(words.into())];
    words: String => [Part::Words(words.into())];
    square: Square => [Part::Square(square)];
    line: Line => [Part::Line(line)];
    phrase: Phrase => phrase.0;
}
