//! What can be found in a text.

use super::{
    ReadError,
    grid::Grid,
    squares::{Squares, Style, is_sentence},
    strength::Strength,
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

pub(crate) struct List {
    /// A line without a queen has none.
    pub indices: Vec<Option<i32>>,
    pub is_digits: bool,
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
    pub(crate) fn note(&mut self, kind: Kind, strength: Strength) {
        self.strongest = self.strongest.max(Some(strength));
        if strength == Strength::Whole && !self.whole_kinds.contains(&kind) {
            self.whole_kinds.push(kind);
        }
    }

    pub(crate) fn keeps(&self, kind: Kind, strength: Strength) -> bool {
        Some(strength) == self.strongest || strength == Strength::Part && self.whole_kinds.contains(&kind)
    }
}

impl Find {
    pub(crate) fn kind(&self) -> Option<Kind> {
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

impl Squares {
    pub(super) fn into_match(self, used: usize) -> Match {
        let strength = match self.style {
            Style::Record { .. } => Strength::Whole,
            _ if self.line_place().is_some() => Strength::Whole,
            Style::Plain | Style::Chess if !is_sentence(&self.label) => Strength::Part,
            _ => Strength::Faint,
        };
        one(self.pairs.first()?.line, Form::Squares(self), strength, used)
    }
}
