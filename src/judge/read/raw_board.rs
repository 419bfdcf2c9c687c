//! A board's numbers as written, before it is known whether they count from 0 or 1, and in which pair order. They are
//! stored compactly, since a file may hold millions of boards.

use std::collections::BTreeMap;

use super::statement::BoardRole;
use crate::puzzle::{
    Base, Conventions, MAX_SIDE, PairOrder,
    read::{BoardCandidate, BoardForm, BoardFormat, Confidence, PairStyle, ShapeError},
};

/// Numbers are clamped to this, which is off every board and fits an `i8`.
const MAX_STORED_NUMBER: i32 = 99;

#[derive(Clone, Copy)]
pub(super) struct RawBoard {
    pub line_number: u32,
    /// The index in the [`NumberStore`] of the board's first number, or of its shape error.
    store_index: u32,
    pair_count: u8,
    /// The size that the board itself implies, or 0 if it implies none.
    pub side: u8,
    /// The board's series. Boards in the same format and with the same label form one series.
    pub series_id: u16,
    pub format: BoardFormat,
    pub confidence: Confidence,
    pub numbering: RawNumbering,
    pub role: BoardRole,
    /// Whether there are words between this board and the previous one.
    pub has_preceding_words: bool,
    /// Whether the board is a solution of its own size, counted from 0 or from 1.
    pub is_solution_of_own_size: bool,
}

/// The meaning of the two numbers that are stored for each queen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum RawNumbering {
    /// x and y, from 0.
    ZeroBasedXy,
    /// The chess file (column) and rank (row), from 1.
    Chess,
    /// The position in the list, from 0, and the value as written.
    List,
    /// As written, in an order that the text or the user has stated.
    PairsInStatedOrder(PairOrder),
    /// As written, in an unknown order. The field is the likelier order.
    PairsInUnknownOrder(PairOrder),
    /// The rows do not form a square, so no numbers are stored.
    Misshapen,
}

/// The numbers of all of a text's boards.
#[derive(Default)]
pub(super) struct NumberStore {
    numbers: Vec<[i8; 2]>,
    shape_errors: Vec<ShapeError>,
}

impl NumberStore {
    pub(super) fn numbers(&self, board: &RawBoard) -> &[[i8; 2]] {
        match board.numbering {
            RawNumbering::Misshapen => &[],
            _ => &self.numbers[board.store_index as usize..][..board.pair_count.into()],
        }
    }

    pub(super) fn is_empty_grid(&self, board: &RawBoard) -> bool {
        board.numbering == RawNumbering::ZeroBasedXy && self.numbers(board).is_empty()
    }

    pub(super) fn shape_error(&self, board: &RawBoard) -> Option<ShapeError> {
        (board.numbering == RawNumbering::Misshapen).then(|| self.shape_errors[board.store_index as usize])
    }

    /// Stores a board's numbers. `order_in_heading` is the pair order that a heading states.
    pub(super) fn add(
        &mut self,
        candidate: &BoardCandidate,
        conventions: &Conventions,
        order_in_heading: Option<PairOrder>,
    ) -> Option<RawBoard> {
        let board_format = candidate.board_format()?;
        let mut start = self.numbers.len();
        let mut push = |pair: [i32; 2]| {
            self.numbers.push(pair.map(|number| number.clamp(-MAX_STORED_NUMBER, MAX_STORED_NUMBER) as i8))
        };
        let (side, numbering) = match &candidate.form {
            BoardForm::Grid(grid) => {
                for queen in grid.answer_queens(conventions).into_iter().take(u8::MAX.into()) {
                    push([queen.x().into(), queen.y().into()]);
                }
                (grid.side(), RawNumbering::ZeroBasedXy)
            }
            BoardForm::List(list) => {
                for (&index, board_line) in list.indices.iter().zip(0..) {
                    if let Some(index) = index {
                        push([board_line, index]);
                    }
                }
                (list.indices.len(), RawNumbering::List)
            }
            BoardForm::Squares(squares) => {
                let is_queens_solve_output = matches!(squares.style, PairStyle::Route | PairStyle::Json);
                // The routes of `queens solve --base 1` are stored from 0, like its other routes.
                let offset = i32::from(is_queens_solve_output && squares.base_of_route() == Base::One);
                // A program that has not placed a row's queen may print it as (3, -1).
                for pair in squares.pairs.iter().filter(|pair| !pair.numbers.contains(&-1)) {
                    push(pair.numbers.map(|number| number - offset));
                }
                let covers_every_line =
                    is_queens_solve_output || squares.axis_covering_every_line().is_some();
                let numbering = match squares.stated_order(conventions.pair_order.or(order_in_heading)) {
                    _ if is_queens_solve_output => RawNumbering::ZeroBasedXy,
                    _ if squares.is_chess() => RawNumbering::Chess,
                    Some(order) => RawNumbering::PairsInStatedOrder(order),
                    None => RawNumbering::PairsInUnknownOrder(squares.likely_order()),
                };
                (if covers_every_line { squares.pairs.len() } else { 0 }, numbering)
            }
            BoardForm::Misshapen(shape_error) => {
                self.shape_errors.push(*shape_error);
                (shape_error.width.into(), RawNumbering::Misshapen)
            }
            BoardForm::Unreadable(_) => return None,
        };
        let numbers = &self.numbers[start..];
        if numbering == RawNumbering::Misshapen {
            start = self.shape_errors.len() - 1;
        }
        Some(RawBoard {
            line_number: candidate.line_number as u32,
            store_index: start as u32,
            pair_count: numbers.len() as u8,
            side: side.min(MAX_STORED_NUMBER as usize) as u8,
            series_id: 0,
            format: board_format,
            confidence: candidate.confidence,
            numbering,
            role: BoardRole::Unstated,
            has_preceding_words: false,
            is_solution_of_own_size: numbers.len() == side && is_solution(numbers),
        })
    }
}

/// Whether N queens solve a board of side N: their first numbers, and likewise their second, are a permutation of
/// `0..N` or of `1..=N`, and no two queens share a diagonal.
pub(super) fn is_solution(queens: &[[i8; 2]]) -> bool {
    let queen_count = queens.len();
    let mask_of = |value: fn(i32, i32) -> i32| {
        queens.iter().fold(0_u128, |mask, &[a, b]| mask | 1 << value(a.into(), b.into()).rem_euclid(128))
    };
    let covers_every_line =
        |mask: u128| mask == (1 << queen_count) - 1 || mask == (1 << (queen_count + 1)) - 2;
    let all_differ = |mask: u128| mask.count_ones() as usize == queen_count;
    (1..=MAX_SIDE).contains(&queen_count)
        && covers_every_line(mask_of(|a, _| a))
        && covers_every_line(mask_of(|_, b| b))
        && all_differ(mask_of(|a, b| a + b))
        && all_differ(mask_of(|a, b| a - b))
}

impl RawBoard {
    pub(super) fn is_solution_of_size(&self, side: usize) -> bool {
        self.is_solution_of_own_size && usize::from(self.side) == side
    }

    /// Whether the words directly before the board call it a solution, whether or not it is one.
    pub(super) fn is_labelled_as_solution(&self) -> bool {
        self.role == BoardRole::OwnAnswer && self.has_preceding_words
    }

    /// This board, which is written as a list, without the list's first number.
    pub(super) fn without_first_number(self, store: &mut NumberStore) -> Self {
        let rest: Vec<[i8; 2]> = store
            .numbers(&self)
            .iter()
            .filter(|[board_line, _]| *board_line > 0)
            .map(|&[board_line, index]| [board_line - 1, index])
            .collect();
        let start = store.numbers.len() as u32;
        store.numbers.extend(&rest);
        let side = self.side - 1;
        Self {
            store_index: start,
            pair_count: rest.len() as u8,
            side,
            is_solution_of_own_size: rest.len() == usize::from(side) && is_solution(&rest),
            ..self
        }
    }
}

pub(super) fn most_common_side<'a>(boards: impl Iterator<Item = &'a RawBoard>) -> Option<usize> {
    let mut count_by_side: BTreeMap<u8, usize> = BTreeMap::new();
    for board in boards.filter(|board| board.side > 0) {
        *count_by_side.entry(board.side).or_default() += 1;
    }
    count_by_side.into_iter().max_by_key(|&(_, count)| count).map(|(side, _)| side.into())
}
