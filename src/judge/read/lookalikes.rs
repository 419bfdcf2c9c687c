//! Filters out text that was scanned as a board but turns out not to be one once the size is known.

use std::collections::BTreeSet;

use super::{
    count::CountCertainty,
    raw_board::{NumberStore, RawBoard, RawNumbering, is_solution},
    sections::{ClaimsForSize, SizeSource},
    statement::BoardRole,
};
use crate::puzzle::read::{BoardFormat, Confidence};

/// Drops leading empty grids, boards whose numbers are far out of range, and lists or pairs of the wrong length that
/// are in no series with a solution. A series is the boards that have the same format and the same label.
pub(super) fn drop_lookalikes(claims: &mut ClaimsForSize, store: &NumberStore) {
    let side = claims.side;
    let series_with_solution: BTreeSet<u16> = claims
        .boards
        .iter()
        .filter(|board| board.is_solution_of_size(side))
        .map(|board| board.series_id)
        .collect();
    let has_count =
        claims.counts.iter().any(|count| count.certainty >= CountCertainty::Unlabelled && count.value > 0);
    let has_answer = !series_with_solution.is_empty() || has_count;
    let is_lone_untitled_board_with_count =
        matches!(&claims.boards[..], [only] if !only.is_labelled_as_solution() && !claims.counts.is_empty());
    // Stays true while the boards are empty grids. It starts false if empty grids are the program's whole answer.
    let mut is_leading_empty_grid =
        is_lone_untitled_board_with_count || claims.boards.iter().any(|board| !store.is_empty_grid(board));
    claims.boards.retain(|board| {
        is_leading_empty_grid &= store.is_empty_grid(board);
        let is_in_series_with_solution = series_with_solution.contains(&board.series_id);
        if is_leading_empty_grid {
            return board.is_labelled_as_solution() && is_in_series_with_solution;
        }
        let max_number = side.max(board.side.into()) as i8;
        let numbers = store.numbers(board);
        let off_board_count =
            numbers.iter().filter(|pair| pair.iter().any(|&number| number > max_number)).count();
        let is_outside_answer_series = has_answer && !is_in_series_with_solution;
        let is_single_pair = board.format != BoardFormat::Grid && board.side == 0 && numbers.len() < 2;
        let is_claimed_answer_in_unsolved_text =
            board.role == BoardRole::OwnAnswer && series_with_solution.is_empty();
        let has_other_length = usize::from(board.side) != side
            && board.format != BoardFormat::Grid
            && !is_claimed_answer_in_unsolved_text;
        off_board_count <= usize::from(!is_outside_answer_series && board.side > 0)
            && !is_single_pair
            && !(is_outside_answer_series && has_other_length)
    });
}

/// The first board, if all boards are doubtful. A board is doubtful if it is a grid whose height and width differ by
/// more than one, or a list of which only a part is a solution: the rest may be a score, or unused array elements.
pub(super) fn first_unreadable_board<'a>(
    claims: &'a ClaimsForSize,
    store: &NumberStore,
) -> Option<&'a RawBoard> {
    let contains_solution = |list: &RawBoard| {
        let indices: Vec<i8> = store.numbers(list).iter().map(|&[_, index]| index).collect();
        let solves = |part: &[i8]| {
            is_solution(
                &part.iter().zip(0..).map(|(&index, board_line)| [board_line, index]).collect::<Vec<_>>(),
            )
        };
        let is_too_long = indices.len() > claims.side;
        let length = if is_too_long { claims.side } else { indices.len().saturating_sub(1) };
        length >= 4
            && (is_too_long || claims.size_source <= SizeSource::PrintedBoards)
            && (solves(&indices[..length]) || solves(&indices[indices.len() - length..]))
    };
    let is_doubtful = |board: &RawBoard| match store.shape_error(board) {
        Some(shape_error) => shape_error.row_count.abs_diff(shape_error.width) > 1,
        None => {
            board.numbering == RawNumbering::List
                && !board.is_solution_of_own_size
                && board.confidence == Confidence::FullBoard
                && contains_solution(board)
        }
    };
    claims.boards.first().filter(|_| claims.boards.iter().all(is_doubtful))
}

/// Keeps the solutions of only one format, so that a solution that is both listed and drawn does not count as a repeat.
pub(super) fn keep_solutions_of_one_format(mut boards: Vec<RawBoard>, side: usize) -> Vec<RawBoard> {
    let solution_count_of = |format: BoardFormat| {
        boards.iter().filter(|board| board.format == format && board.is_solution_of_size(side)).count()
    };
    // On a tie the last format wins. That is a grid, whose rows and columns are unambiguous.
    let main_format = BoardFormat::ALL.into_iter().max_by_key(|&format| solution_count_of(format));
    boards.retain(|board| Some(board.format) == main_format || !board.is_solution_of_size(side));
    boards
}
