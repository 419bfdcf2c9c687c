//! A text's boards of one size, converted to squares with the numbering that fits them best.

use std::sync::Arc;

use super::raw_board::{NumberStore, RawBoard, RawNumbering};
use crate::puzzle::{
    Base, Conventions, PairOrder, Puzzle, Size, Square,
    read::{BaseEvidence, BoardFormat, ShapeError, square_at},
};

#[derive(Clone)]
pub(crate) struct AnswerBoards {
    pub size: Size,
    boards: Vec<RawBoard>,
    number_store: Arc<NumberStore>,
    /// Whether the numbers of a board written as a list count from 0 or from 1.
    list_base: Base,
    /// The same for a pair's first and second number. A program may number its queens from 1 and its columns from 0.
    pair_bases: [Base; 2],
    /// The order assumed for pairs whose text does not say which number is the row.
    assumed_pair_order: PairOrder,
}

/// One board of the text, right or wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct AnswerBoard {
    pub line_number: usize,
    /// The size of the text's boards, unless this board clearly has another.
    pub size: Size,
    /// The queens row by row, without those that are off the board.
    pub queens: Vec<Square>,
    pub has_queen_off_board: bool,
    pub shape_error: Option<ShapeError>,
    /// Identifies a series: the boards that are written in the same format and under the same label.
    /// Repeats only count within one series, because a program may list all solutions and then show one again.
    pub series_id: u16,
}

impl AnswerBoards {
    pub(super) fn new(
        size: Size,
        boards: Vec<RawBoard>,
        number_store: Arc<NumberStore>,
        conventions: &Conventions,
    ) -> Self {
        let infer_base = |includes_numbering: fn(RawNumbering) -> bool, index_in_pair: usize| {
            let base_evidence_in = |board: &RawBoard| {
                let numbers = number_store.numbers(board).iter().map(|pair| pair[index_in_pair].into());
                let side = if board.is_solution_of_own_size { board.side } else { size.get() };
                BaseEvidence::of(numbers, side.into())
            };
            let included_boards = boards.iter().filter(|board| includes_numbering(board.numbering));
            included_boards.map(base_evidence_in).sum::<BaseEvidence>().base(conventions)
        };
        let are_pairs = |numbering| {
            matches!(numbering, RawNumbering::PairsInStatedOrder(_) | RawNumbering::PairsInUnknownOrder(_))
        };
        let first_base = infer_base(are_pairs, 0);
        let second_base = infer_base(are_pairs, 1);
        let pair_bases =
            [first_base.or(second_base), second_base.or(first_base)].map(|base| base.unwrap_or(Base::Zero));
        let list_base = infer_base(|numbering| numbering == RawNumbering::List, 1).unwrap_or(Base::Zero);
        let likely_order = |board: &RawBoard| {
            if let RawNumbering::PairsInUnknownOrder(order) = board.numbering { Some(order) } else { None }
        };
        let assumed_pair_order = boards.iter().find_map(likely_order).unwrap_or(PairOrder::RowColumn);
        Self { size, boards, number_store, list_base, pair_bases, assumed_pair_order }
    }

    /// The line of text on which the first board starts, or 0 if there is none.
    pub(crate) fn first_line_number(&self) -> usize {
        self.boards.first().map_or(0, |board| board.line_number as usize)
    }

    /// The line of text on which the last board starts, or 0 if there is none.
    pub(crate) fn last_line_number(&self) -> usize {
        self.boards.last().map_or(0, |board| board.line_number as usize)
    }

    /// Swaps rows and columns if the text does not state their order and more boards then fit this puzzle.
    pub(crate) fn choose_pair_order_for(&mut self, puzzle: &Puzzle) {
        if puzzle.is_empty() {
            return;
        }
        let count_boards_fitting_puzzle =
            |answers: &Self| answers.iter().filter(|answer| puzzle.admits(&answer.queens)).count();
        let fitting_count_before_swap = count_boards_fitting_puzzle(self);
        self.assumed_pair_order = self.assumed_pair_order.other();
        if count_boards_fitting_puzzle(self) <= fitting_count_before_swap {
            self.assumed_pair_order = self.assumed_pair_order.other();
        }
    }

    pub(crate) fn iter(&self) -> impl ExactSizeIterator<Item = AnswerBoard> + '_ {
        self.boards.iter().map(|board| {
            // A short list is an unfinished board, unless it is a solution of a smaller board.
            let keeps_its_size = |&side: &Size| {
                side > self.size || board.format == BoardFormat::Grid || board.is_solution_of_own_size
            };
            let size = Size::new(board.side.into()).ok().filter(keeps_its_size).unwrap_or(self.size);
            let numbers = self.number_store.numbers(board);
            let mut queens: Vec<Square> = numbers
                .iter()
                .filter_map(|&pair| square_at(self.coordinates(board.numbering, pair, size), size))
                .collect();
            let has_queen_off_board = queens.len() < numbers.len();
            queens.sort_unstable_by_key(|queen| (queen.y(), queen.x()));
            queens.dedup();
            let shape_error = self.number_store.shape_error(board);
            AnswerBoard {
                line_number: board.line_number as usize,
                size,
                queens,
                has_queen_off_board,
                shape_error,
                series_id: board.series_id,
            }
        })
    }

    /// A queen's x and y, which may be off the board.
    fn coordinates(&self, numbering: RawNumbering, pair: [i8; 2], size: Size) -> [i32; 2] {
        let [first, second] = pair.map(i32::from);
        let to_zero_based_xy = |[first_base, second_base]: [Base; 2], order| match order {
            PairOrder::Xy => [first - first_base as i32, second - second_base as i32],
            PairOrder::RowColumn => [second - second_base as i32, first - first_base as i32],
        };
        match numbering {
            RawNumbering::ZeroBasedXy | RawNumbering::Misshapen => [first, second],
            RawNumbering::Chess => [first - 1, i32::from(size.get()) - second],
            RawNumbering::List => to_zero_based_xy([Base::Zero, self.list_base], self.assumed_pair_order),
            RawNumbering::PairsInStatedOrder(order) => to_zero_based_xy(self.pair_bases, order),
            RawNumbering::PairsInUnknownOrder(_) => {
                to_zero_based_xy(self.pair_bases, self.assumed_pair_order)
            }
        }
    }
}
