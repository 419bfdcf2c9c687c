//! From the numbers that name a square to the square.

use super::{
    Base, Conventions, PairOrder, ReadError, check_length,
    pieces::Pieces,
    squares::{Pair, chess_name, pair_in},
    text::{is_one_of, plain, tokens},
};
use crate::{
    puzzle::{Notation, Size, Square},
    words::{Named, excerpt},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Numbering {
    Pairs(PairOrder, Base),
    Chess,
}

impl Numbering {
    pub(crate) const USUAL: Self = Self::Pairs(PairOrder::Xy, Base::Zero);

    /// The x and y of these numbers, which may be off the board.
    pub(crate) fn place(self, [first, second]: [i32; 2], size: Size) -> [i32; 2] {
        match self {
            Self::Pairs(PairOrder::Xy, base) => [first, second].map(|number| number - base as i32),
            Self::Pairs(PairOrder::RowColumn, base) => [second, first].map(|number| number - base as i32),
            Self::Chess => [first - 1, i32::from(size.get()) - second],
        }
    }

    pub(crate) fn square(self, pair: &Pair, size: Size) -> Result<Square, ReadError> {
        let [first, second] = pair.numbers;
        square_at(self.place(pair.numbers, size), size).ok_or_else(|| {
            let cause = match (self, &pair.text) {
                (Self::Pairs(_, base), _) => format!(
                    "({first}, {second}) is off the {size} board, where the numbers run from {} to {}",
                    base.name(),
                    size.get() - 1 + base as u8
                ),
                (Self::Chess, text) => format!(
                    "“{}” is off the {size} board, which runs from a1 to {}",
                    excerpt(text.as_deref().unwrap_or_default()),
                    Notation::Chess.square(Square::new(size.get() - 1, 0), size)
                ),
            };
            ReadError::at(pair.line, cause)
        })
    }

    /// A square as a text with this numbering would name it.
    pub(crate) fn name(self, square: Square, size: Size) -> String {
        let Self::Pairs(order, base) = self else { return Notation::Chess.square(square, size) };
        let [x, y] = [square.x(), square.y()].map(|line| line + base as u8);
        if order == PairOrder::Xy { format!("({x}, {y})") } else { format!("({y}, {x})") }
    }

    /// `(row, column) from 1`.
    pub(crate) fn phrase(self) -> String {
        match self {
            Self::Pairs(PairOrder::Xy, base) => format!("(x, y) from {}", base.name()),
            Self::Pairs(PairOrder::RowColumn, base) => format!("(row, column) from {}", base.name()),
            Self::Chess => "chess squares".into(),
        }
    }
}

pub(super) fn square_at(place: [i32; 2], size: Size) -> Option<Square> {
    let [x, y] = place.map(|line| u8::try_from(line).ok());
    Some(Square::new(x?, y?)).filter(|&square| size.contains(square))
}

impl Conventions {
    /// The numbering of pairs, where nothing but the user's word says otherwise.
    pub(super) fn numbering(&self) -> Numbering {
        Numbering::Pairs(self.pair_order.unwrap_or(PairOrder::Xy), self.base.unwrap_or(Base::Zero))
    }

    /// Reads a text that holds nothing but squares.
    pub(crate) fn read_squares(&self, text: &str, size: Size) -> Result<Vec<Square>, ReadError> {
        check_length(text)?;
        let text = plain(text);
        let (mut pieces, mut squares) = (Pieces::new(&text), Vec::new());
        while let Some(piece) = pieces.get(0) {
            if let Some(numbers) = pair_in(piece) {
                squares.push(self.numbering().square(&Pair::new(numbers, piece.line), size)?);
            } else {
                let names = tokens(&piece.text).map(|token| token.trim_end_matches('.'));
                for name in
                    names.filter(|name| !is_one_of(name, &["", "-", "and", "on", "at", "queen", "queens"]))
                {
                    let numbers = chess_name(name).ok_or_else(|| not_a_square(name, piece.line))?;
                    squares.push(
                        Numbering::Chess
                            .square(&Pair { numbers, line: piece.line, text: Some(name.into()) }, size)?,
                    );
                }
            }
            pieces.skip(1);
        }
        Ok(squares)
    }
}

pub(super) fn not_a_square(text: &str, line: usize) -> ReadError {
    let has_foreign_letter = text.contains(|c: char| c.is_alphabetic() && !c.is_ascii());
    let hint = if has_foreign_letter { ": its letter is not a Latin one" } else { "" };
    ReadError::at(line, format!("“{}” is not a square such as b4 or (1, 4){hint}", excerpt(text)))
}
