//! Squares as a text names them, before it is known how they are numbered.

use crate::puzzle::read::{
    PairOrder,
    pieces::Piece,
    text::{is_counting, is_one_of, is_permutation, words},
};

/// Words that may stand among squares without making a sentence of them.
const FILLERS: [&str; 8] = ["and", "q", "queen", "queens", "on", "at", "given", "givens"];

pub(crate) struct Squares {
    pub pairs: Vec<Pair>,
    pub style: Style,
    /// The words beside them, which may say that they are not queens.
    pub label: String,
}

pub(crate) struct Pair {
    /// In the order written. A chess square has its file, from 1, and its rank.
    pub numbers: [i32; 2],
    pub line: usize,
    /// As typed, where the numbers alone would not do.
    pub text: Option<Box<str>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    /// What `queens solve` prints: `(x, y)` from 0, on a board of this size.
    Record {
        side: usize,
    },
    /// `(1, 4)` or `[1, 4]`, which are `(x, y)` from 0 on the current size unless the user says otherwise.
    Plain,
    /// `queen(1, 4)` or `{1, 4}`, which are plain unless they make a whole board.
    Named,
    /// `1 4` or `row 1, column 4`, which follow no convention but what their words say.
    Loose(Option<PairOrder>),
    Chess,
}

impl Pair {
    pub(crate) fn new(numbers: [i32; 2], line: usize) -> Self {
        Self { numbers, line, text: None }
    }
}

impl Squares {
    pub(crate) fn is_chess(&self) -> bool {
        self.style == Style::Chess
    }

    pub(crate) fn numbers(&self, place: usize) -> impl Iterator<Item = i32> + Clone + '_ {
        self.pairs.iter().map(move |pair| pair.numbers[place])
    }

    /// Which of a pair's numbers goes through every line of a board, if one does and the other keeps to that board.
    pub(crate) fn line_place(&self) -> Option<usize> {
        let count = self.pairs.len();
        let covers = |&place: &usize| {
            is_permutation(self.numbers(place))
                && self.numbers(1 - place).all(|number| (-1..=count as i32).contains(&number))
        };
        [0, 1]
            .into_iter()
            .filter(|_| count >= 4)
            .filter(covers)
            .min_by_key(|&place| !is_counting(self.numbers(place)))
    }

    /// Whether a further pair starts the next board. Within a board no line comes twice.
    pub(super) fn is_ended_by(&self, numbers: [i32; 2], starts_line: bool) -> bool {
        let count = self.pairs.len();
        let repeats = |place: usize| self.numbers(place).any(|number| number == numbers[place]);
        let restarts =
            |place: usize| self.pairs[0].numbers[place] == numbers[place] && is_counting(self.numbers(place));
        let has_full_line =
            count >= 2 && starts_line && self.pairs[count - 2].line == self.pairs[count - 1].line;
        count > 64
            || has_full_line && (repeats(0) || repeats(1))
            || count >= 4
                && (repeats(0) && repeats(1) && self.line_place().is_some() || restarts(0) || restarts(1))
    }

    /// Adds a piece's pairs, unless they start the next board.
    pub(super) fn extend(&mut self, piece: &Piece, pairs: impl IntoIterator<Item = Pair>) -> bool {
        let mut pairs = pairs.into_iter().peekable();
        let is_ended = self.pairs.last().zip(pairs.peek()).is_some_and(|(last, next)| {
            piece.follows_close
                || piece.follows_blank_line
                    && self.line_place().is_some()
                    && self.is_ended_by(next.numbers, true)
                || self.is_ended_by(next.numbers, last.line != piece.line)
        });
        self.pairs.extend(pairs.filter(|_| !is_ended));
        !is_ended
    }
}

/// Whether there are words besides fillers and a label that ends in a colon.
pub(crate) fn is_sentence(text: &str) -> bool {
    let after_label = text.rsplit([':', '=']).next().unwrap_or(text);
    words(after_label).any(|word| !is_one_of(word, &FILLERS))
}
