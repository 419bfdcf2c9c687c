//! Squares as written in a text, before it is known which number is the row and whether they count from 0 or 1.

use crate::puzzle::{
    MAX_SIDE,
    read::{
        Base, PairOrder,
        text::{is_consecutive, is_permutation},
    },
};

pub(crate) struct Squares<'a> {
    pub pairs: Vec<Pair<'a>>,
    pub style: PairStyle,
}

#[derive(Clone, Copy)]
pub(crate) struct Pair<'a> {
    /// The square's two numbers, in the order written. A chess square has its file, from 1, and its rank.
    pub numbers: [i32; 2],
    /// The number of the line of text that holds the pair, from 1.
    pub line_number: usize,
    pub text: &'a str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PairStyle {
    /// A route or a CSV row of `queens solve`: `(x, y)`, with a queen for each line of the board.
    Route,
    /// The JSON of `queens solve`: `(x, y)`, with the size in a separate key.
    Json,
    /// `(1, 4)` or `[1, 4]`.
    Bracketed,
    /// `queen(1, 4)` or `{1, 4}`.
    NamedOrBraced,
    /// `1 4` or `row 1, column 4`. The order is known only if words give it.
    Unbracketed(Option<PairOrder>),
    /// `a4`.
    Chess,
}

impl Squares<'_> {
    pub(crate) fn is_chess(&self) -> bool {
        self.style == PairStyle::Chess
    }

    /// The pair order that the words beside the numbers state, or else `fallback`.
    pub(crate) fn stated_order(&self, fallback: Option<PairOrder>) -> Option<PairOrder> {
        match self.style {
            PairStyle::Unbracketed(Some(order)) => Some(order),
            _ => fallback,
        }
    }

    /// The pair order of a whole board whose text states none. Programs print row by row, so the number that covers
    /// every line of the board is the row.
    pub(crate) fn likely_order(&self) -> PairOrder {
        if self.axis_covering_every_line() == Some(0) { PairOrder::RowColumn } else { PairOrder::Xy }
    }

    /// The base of a route that `queens solve` may have written. It is 1 only if the N pairs fill the lines 1 to N and
    /// stay within them. Counted from 0, such a route would have a queen off the board.
    pub(crate) fn base_of_route(&self) -> Base {
        let numbers_from_one = 1..=self.pairs.len() as i32;
        let is_within_board =
            |axis: usize| self.numbers(axis).all(|number| numbers_from_one.contains(&number));
        let fills_every_line = |axis: usize| is_permutation(self.numbers(axis));
        if is_within_board(0) && is_within_board(1) && (fills_every_line(0) || fills_every_line(1)) {
            Base::One
        } else {
            Base::Zero
        }
    }

    /// The first (`axis` 0) or the second (`axis` 1) number of every pair.
    pub(crate) fn numbers(&self, axis: usize) -> impl Iterator<Item = i32> + Clone + '_ {
        self.pairs.iter().map(move |pair| pair.numbers[axis])
    }

    /// Which element of the pairs (0 or 1) covers every line of a board exactly once, while the other stays within that
    /// board.
    pub(crate) fn axis_covering_every_line(&self) -> Option<usize> {
        let pair_count = self.pairs.len();
        let covers_every_line = |&axis: &usize| {
            is_permutation(self.numbers(axis))
                && self.numbers(1 - axis).all(|number| (-1..=pair_count as i32).contains(&number))
        };
        [0, 1]
            .into_iter()
            .filter(|_| pair_count >= 4)
            .filter(covers_every_line)
            .min_by_key(|&axis| !is_consecutive(self.numbers(axis)))
    }

    /// Whether `next` starts another board. A board never has two queens in one row or column.
    pub(super) fn is_start_of_next_board(&self, next: &Pair) -> bool {
        let [.., second_last_pair, last] = &self.pairs[..] else { return false };
        let repeats_number = |axis: usize| self.numbers(axis).any(|number| number == next.numbers[axis]);
        let returns_to_first_number = |axis: usize| {
            self.pairs[0].numbers[axis] == next.numbers[axis] && is_consecutive(self.numbers(axis))
        };
        let starts_new_text_line =
            second_last_pair.line_number == last.line_number && next.line_number > last.line_number;
        let could_be_full_board = self.pairs.len() >= 4;
        let repeats_on_new_text_line = || starts_new_text_line && (repeats_number(0) || repeats_number(1));
        let restarts_counting =
            || could_be_full_board && (returns_to_first_number(0) || returns_to_first_number(1));
        let follows_whole_board = || {
            could_be_full_board
                && repeats_number(0)
                && repeats_number(1)
                && self.axis_covering_every_line().is_some()
        };
        self.pairs.len() > MAX_SIDE
            || repeats_on_new_text_line()
            || restarts_counting()
            || follows_whole_board()
    }
}
