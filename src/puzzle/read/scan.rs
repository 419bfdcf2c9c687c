//! Finds the boards in a text, in their order, and says how sure each is to be one.

use super::{
    ReadError, fen,
    grid::{self, Grid},
    lists::{self, List},
    pieces::{Piece, Pieces},
    records::{self, Table},
    squares::{self, Squares},
};

/// Something in a text, as it is written there.
pub(crate) struct Find {
    /// From 1.
    pub line: usize,
    pub form: Form,
    pub strength: Strength,
}

pub(crate) enum Form {
    Grid(Grid),
    List(List),
    Squares(Squares),
    /// Plainly meant as a board, but not one.
    Flaw(ReadError),
    Prose(String),
}

/// How much like a board something is. The weaker count only where the text has nothing better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Strength {
    /// Squares in a sentence, or numbers that could be anything.
    Faint,
    /// It stands by itself, but does not reach every line of a board.
    Part,
    Whole,
}

/// Tells forms apart, and within a form the ways of writing that a program would not mix.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    Grid,
    List,
    Digits,
    Pairs,
    Chess,
}

/// Which of a text's finds are its boards: the whole ones, and parts that are written like them.
#[derive(Default)]
pub(crate) struct Selection {
    strongest: Option<Strength>,
    whole_kinds: Vec<Kind>,
}

impl Selection {
    pub fn note(&mut self, kind: Kind, strength: Strength) {
        self.strongest = self.strongest.max(Some(strength));
        if strength == Strength::Whole && !self.whole_kinds.contains(&kind) {
            self.whole_kinds.push(kind);
        }
    }

    pub fn keeps(&self, kind: Kind, strength: Strength) -> bool {
        Some(strength) == self.strongest || strength == Strength::Part && self.whole_kinds.contains(&kind)
    }
}

impl Find {
    pub fn kind(&self) -> Option<Kind> {
        match &self.form {
            Form::Grid(_) => Some(Kind::Grid),
            Form::List(list) => Some(if list.is_digits { Kind::Digits } else { Kind::List }),
            Form::Squares(squares) => Some(if squares.is_chess() { Kind::Chess } else { Kind::Pairs }),
            Form::Flaw(_) | Form::Prose(_) => None,
        }
    }
}

/// What a form's reader made of the pieces at the front, and how many of them it used.
pub(super) type Match = Option<(Vec<Find>, usize)>;

pub(super) fn one(line: usize, form: Form, strength: Strength, used: usize) -> Match {
    Some((vec![Find { line, form, strength }], used))
}

/// Looks at each piece a bounded number of times, so its time is in proportion to the text.
pub(crate) struct Scanner<'a> {
    pieces: Pieces<'a>,
    found: std::vec::IntoIter<Find>,
    table: Option<Table>,
    row_numbers: lists::RowNumbers,
}

impl<'a> Scanner<'a> {
    /// The text has been through [`super::text::plain`].
    pub fn new(text: &'a str) -> Self {
        Self {
            pieces: Pieces::new(text),
            found: Vec::new().into_iter(),
            table: None,
            row_numbers: lists::RowNumbers::default(),
        }
    }
}

impl Iterator for Scanner<'_> {
    type Item = Find;

    fn next(&mut self) -> Option<Find> {
        loop {
            if let Some(find) = self.found.next() {
                return Some(find);
            }
            let pieces = &mut self.pieces;
            pieces.get(0)?;
            let (found, used) = records::table_row(pieces, &mut self.table)
                .or_else(|| squares::in_brackets(pieces))
                .or_else(|| {
                    fen::find(pieces).filter(|(finds, _)| finds.iter().all(|find| find.kind().is_some()))
                })
                .or_else(|| grid::find(pieces))
                // What is no sound FEN may still be rows between slashes, so its faults come second.
                .or_else(|| fen::find(pieces))
                .or_else(|| squares::in_lines(pieces))
                .or_else(|| lists::find(pieces, &mut self.row_numbers))
                .or_else(|| squares::chess(pieces))
                .or_else(|| {
                    pieces.get(0).and_then(|Piece { text, line, .. }| {
                        one(*line, Form::Prose(text.to_string()), Strength::Faint, 1)
                    })
                })?;
            pieces.skip(used);
            self.found = found.into_iter();
        }
    }
}
