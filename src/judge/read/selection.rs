//! Removes what is not part of a text's answer, before sizes are known.

use std::collections::BTreeSet;

use super::{
    count::{CountCertainty, CountClaim},
    raw_board::{NumberStore, RawBoard, most_common_side},
    segments::{Segment, SizeClaim},
    statement::BoardRole,
};
use crate::puzzle::{
    Size,
    read::{BoardFormat, Confidence, SizeCertainty, is_consecutive},
};

/// Drops expected answers, replies to prompts and partial boards, unless the text has nothing better.
pub(super) fn drop_non_answers(segments: &mut [Segment]) {
    let has_count = segments
        .iter()
        .flat_map(|segment| &segment.counts)
        .any(|count| count.certainty >= CountCertainty::Unlabelled && !count.follows_prompt);
    if has_count || all_boards(segments).any(|board| board.role != BoardRole::ExpectedAnswer) {
        for segment in segments.iter_mut() {
            drop_expected_boards(segment);
        }
    }

    let full_board_formats: BTreeSet<BoardFormat> = all_boards(segments)
        .filter(|board| board.confidence == Confidence::FullBoard)
        .map(|board| board.format)
        .collect();
    for segment in segments.iter_mut() {
        drop_weak_boards(segment, &full_board_formats, has_count);
    }

    let has_answer = segments.iter().any(Segment::has_answer);
    for segment in segments.iter_mut() {
        resolve_numbers_after_prompts(segment, has_answer);
    }
}

fn all_boards(segments: &[Segment]) -> impl Iterator<Item = &RawBoard> {
    segments.iter().flat_map(|segment| &segment.boards)
}

/// Drops the boards that are labelled as the expected answer. Their size is kept as a hint of the segment's size.
fn drop_expected_boards(segment: &mut Segment) {
    let expected_side =
        most_common_side(segment.boards.iter().filter(|board| board.role == BoardRole::ExpectedAnswer));
    segment.size =
        segment.size.or(expected_side.map(|side| SizeClaim { side, certainty: SizeCertainty::Mentioned }));
    segment.boards.retain(|board| board.role != BoardRole::ExpectedAnswer);
}

/// Drops partial and doubtful boards if the text has a better answer. `full_board_formats` are the formats in which the
/// text has a complete board.
fn drop_weak_boards(segment: &mut Segment, full_board_formats: &BTreeSet<BoardFormat>, has_count: bool) {
    let has_nothing_better = full_board_formats.is_empty() && !has_count;
    let digit_board_count = segment.boards.iter().filter(|board| board.format == BoardFormat::Digits).count();
    let is_only_board = segment.boards.len() == 1;
    // Fragments of a grid that could not be read may look like tiny grids.
    let are_grid_fragments =
        segment.boards.iter().all(|board| board.format == BoardFormat::Grid && board.side < 4)
            && segment.boards.windows(2).any(|pair| pair[0].side != pair[1].side);
    let keeps_digit_boards = full_board_formats.contains(&BoardFormat::Digits)
        || digit_board_count > 1 && full_board_formats.is_empty();
    segment.boards.retain(|board| match board.format {
        BoardFormat::Digits => keeps_digit_boards,
        BoardFormat::Grid if are_grid_fragments => false,
        BoardFormat::Grid if board.confidence == Confidence::Weak => {
            board.side > 1 || full_board_formats.is_empty() && is_only_board
        }
        format => full_board_formats.contains(&format) || has_nothing_better,
    });
    // A run of digits was recorded as both a board and a count, and can only be one of them.
    if keeps_digit_boards {
        let is_also_board = |count: &CountClaim| {
            segment
                .boards
                .binary_search_by_key(&count.line_number, |board| board.line_number as usize)
                .is_ok()
        };
        segment.counts.retain(|count| count.certainty != CountCertainty::Unlabelled || !is_also_board(count));
    }
}

/// Decides whether a number after a prompt is the size that was typed, or the program's count.
fn resolve_numbers_after_prompts(segment: &mut Segment, has_answer: bool) {
    let cannot_be_size = |count: &CountClaim| Size::new(count.value as usize).is_err();
    let has_stated_count = segment.counts.iter().any(|count| count.certainty == CountCertainty::Stated);
    segment
        .counts
        .retain(|count| !count.follows_prompt || !has_answer || cannot_be_size(count) && !has_stated_count);
    if let Some(number_after_prompt) = segment.counts.iter_mut().rfind(|count| count.follows_prompt) {
        number_after_prompt.follows_prompt = false;
        number_after_prompt.certainty = if cannot_be_size(number_after_prompt) {
            CountCertainty::Unlabelled
        } else {
            CountCertainty::AfterPrompt
        };
        segment.size = None;
    }
    segment.counts.retain(|count| !count.follows_prompt);
}

/// Drops the first number of each list if it is not a queen: it numbers the lists, or is the size, or is the unused
/// element 0 of an array that counts from 1.
pub(super) fn drop_list_prefix_numbers(
    segment: &mut Segment,
    store: &mut NumberStore,
    given_size: Option<Size>,
) {
    let lists = || {
        segment
            .boards
            .iter()
            .filter(|board| board.format == BoardFormat::List && board.confidence == Confidence::FullBoard)
    };
    let Some(side) = lists().next_back().map(|list| list.side) else { return };
    if given_size.is_none() && lists().all(|list| list.is_solution_of_own_size) {
        return;
    }
    let first_number = |list: &RawBoard| {
        store
            .numbers(list)
            .first()
            .filter(|[board_line, _]| *board_line == 0)
            .map_or(0, |&[_, index]| i32::from(index))
    };
    let first_numbers = || lists().filter(|list| list.side == side).map(first_number);
    let first_numbers_are_not_queens = first_numbers().all(|first_number| first_number == 0)
        || first_numbers().all(|first_number| first_number + 1 == i32::from(side))
        || first_numbers().next() <= Some(1) && is_consecutive(first_numbers().take(98));
    let stated_side =
        segment.size.filter(|size| size.certainty == SizeCertainty::Assigned).map(|size| size.side);
    let required_side = given_size.map(usize::from).or(stated_side);
    if !first_numbers_are_not_queens
        || required_side.is_some_and(|required_side| required_side + 1 != usize::from(side))
        || required_side.is_none() && first_numbers().nth(1).is_none()
    {
        return;
    }
    let shorten = |board: &RawBoard| {
        if board.format == BoardFormat::List && board.side == side {
            board.without_first_number(store)
        } else {
            *board
        }
    };
    let shortened_boards: Vec<RawBoard> = segment.boards.iter().map(shorten).collect();
    let solution_count =
        |boards: &[RawBoard]| boards.iter().filter(|board| board.is_solution_of_own_size).count();
    if required_side.is_some() || solution_count(&shortened_boards) > solution_count(&segment.boards) {
        segment.boards = shortened_boards;
    }
}
