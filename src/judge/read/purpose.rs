//! Separates the boards that a text offers as its answer from those that show steps of its search.
//!
//! A *series* is the boards that are printed in the same format and under the same label.

use std::collections::BTreeSet;

use super::{
    count::CountCertainty,
    cues::OutputHints,
    outcome::SearchOutcome,
    raw_board::{NumberStore, RawBoard, RawNumbering},
    sections::{ClaimsForSize, SizeSource},
    statement::BoardRole,
};
use crate::puzzle::read::BoardFormat;

/// Why a board that is not a solution was printed: as a step of the search, or as the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum BoardPurpose {
    Step,
    StepOrAnswer,
    Answer,
}

/// The boards of one size that are, or may be, the text's answer for that size.
pub(super) struct OfferedBoards {
    pub boards: Vec<RawBoard>,
    /// Whether the boards that are not solutions may be steps.
    pub non_solutions_may_be_steps: bool,
}

/// Facts about the whole text that help to classify a board that is not a solution.
struct PurposeEvidence<'a> {
    store: &'a NumberStore,
    /// The size, if something other than the boards gives it.
    stated_side: Option<usize>,
    series_with_solution: BTreeSet<u16>,
    formats_with_solution: BTreeSet<BoardFormat>,
    /// The text gives a count of solutions above zero.
    has_positive_count: bool,
    /// A stated count equals the number of boards, so all of them are claimed as solutions.
    count_matches_boards: bool,
    /// Nearly every board is one move from the one before.
    changes_one_queen_at_a_time: bool,
    /// Some solution has a title such as `Solution`.
    has_titled_solution: bool,
    /// The text appears to print the steps of its search.
    prints_search_steps: bool,
    /// The text has a line of dots that stands for boards that are left out.
    has_ellipsis: bool,
    /// The text has one distinct solution, and every board after that solution repeats it.
    ends_with_sole_solution: bool,
    /// The last board is a solution, and is either titled as one or the end of a search whose steps are printed.
    ends_with_search_result: bool,
    /// The search says that it failed, or is random and does not say that it succeeded.
    search_may_have_failed: bool,
    /// The real answer may be in an unknown format, or for another size.
    may_be_misread: bool,
    /// From this line of the text on, a board may be the answer of another search, or a faulty drawing of the only
    /// solution.
    first_possible_answer_line_number: Option<u32>,
    /// The line number of the last board, if the text ends by saying that it has solved the puzzle.
    claimed_solution_line_number: Option<u32>,
}

impl OfferedBoards {
    pub(super) fn of(
        boards: Vec<RawBoard>,
        claims: &ClaimsForSize,
        store: &NumberStore,
        hints: OutputHints,
    ) -> Self {
        let is_solution = |board: &RawBoard| board.is_solution_of_size(claims.side);
        if boards.iter().all(is_solution) {
            return Self { boards, non_solutions_may_be_steps: false };
        }
        let evidence = PurposeEvidence::of(&boards, claims, store, hints);
        let non_solutions = || boards.iter().filter(|board| !is_solution(board));
        let most_answer_like_purpose = non_solutions().map(|board| evidence.purpose(board)).max();
        if most_answer_like_purpose > Some(BoardPurpose::Step) {
            let is_kept = |board: &&RawBoard| {
                is_solution(board) || Some(evidence.purpose(board)) == most_answer_like_purpose
            };
            let boards = boards.iter().filter(is_kept).copied().collect();
            return Self {
                boards,
                non_solutions_may_be_steps: most_answer_like_purpose == Some(BoardPurpose::StepOrAnswer),
            };
        }

        // Every non-solution is a step. A solution in the same series as a step is then a step too, and not part of the
        // program's list of solutions.
        let series_with_steps: BTreeSet<u16> = non_solutions().map(|board| board.series_id).collect();
        let is_listed_solution =
            |board: &RawBoard| is_solution(board) && !series_with_steps.contains(&board.series_id);
        let answer_boards = if evidence.ends_with_sole_solution {
            boards.last().into_iter().copied().collect()
        } else if boards.iter().any(is_listed_solution)
            || evidence.has_positive_count && non_solutions().nth(1).is_some()
        {
            boards.into_iter().filter(is_listed_solution).collect()
        } else {
            boards.into_iter().filter(is_solution).collect()
        };
        Self { boards: answer_boards, non_solutions_may_be_steps: false }
    }
}

impl<'a> PurposeEvidence<'a> {
    fn of(boards: &[RawBoard], claims: &ClaimsForSize, store: &'a NumberStore, hints: OutputHints) -> Self {
        let solutions = || boards.iter().filter(|board| board.is_solution_of_size(claims.side));
        let non_solutions = || boards.iter().filter(|board| !board.is_solution_of_size(claims.side));
        let counts = || claims.counts.iter().filter(|count| count.certainty >= CountCertainty::Unlabelled);
        let changes_one_queen_at_a_time = changes_one_queen_at_a_time(boards, claims.side, store);
        let prints_search_steps = changes_one_queen_at_a_time
            || hints.is_random_search
            || boards.iter().any(|board| board.role == BoardRole::Intermediate);
        let last_board = boards[boards.len() - 1];
        let is_last_board_alone_in_its_series =
            non_solutions().rev().skip(1).all(|board| board.series_id != last_board.series_id);
        let sole_solution = sole_solution(boards, claims.side, store);
        let ends_with_sole_solution = sole_solution
            .is_some_and(|solution| non_solutions().all(|board| board.line_number <= solution.line_number))
            && last_board.is_solution_of_size(claims.side);
        let may_answer_other_size = claims.size_source <= SizeSource::PrintedBoards
            && non_solutions()
                .all(|board| board.is_solution_of_own_size || board.role == BoardRole::Intermediate)
            && non_solutions().any(|board| board.is_solution_of_own_size && board.has_preceding_words);
        Self {
            store,
            stated_side: (claims.size_source > SizeSource::PrintedBoards).then_some(claims.side),
            series_with_solution: solutions().map(|board| board.series_id).collect(),
            formats_with_solution: solutions().map(|board| board.format).collect(),
            has_positive_count: counts().any(|count| count.value > 0),
            count_matches_boards: counts().any(|count| {
                count.value == boards.len() as u64
                    && (count.value > 1 || count.certainty == CountCertainty::Stated)
            }),
            changes_one_queen_at_a_time,
            has_titled_solution: solutions().any(RawBoard::is_labelled_as_solution),
            prints_search_steps,
            has_ellipsis: hints.has_ellipsis,
            ends_with_sole_solution,
            ends_with_search_result: ends_with_sole_solution && prints_search_steps
                || last_board.is_solution_of_size(claims.side)
                    && (last_board.role == BoardRole::OwnAnswer || hints.is_random_search),
            search_may_have_failed: hints.outcome == SearchOutcome::GaveUp
                || hints.is_random_search && hints.outcome != SearchOutcome::Solved
                || claims.counts.iter().any(|count| count.value == 0),
            may_be_misread: may_answer_other_size
                || solutions().next().is_none()
                    && (hints.may_have_unrecognised_board() || hints.has_stray_numbers),
            first_possible_answer_line_number: sole_solution
                .map(|board| board.line_number)
                .or(is_last_board_alone_in_its_series.then_some(last_board.line_number)),
            claimed_solution_line_number: (hints.outcome == SearchOutcome::Solved)
                .then_some(last_board.line_number),
        }
    }

    /// Classifies a board that is not a solution. The first rule in the table that applies decides.
    fn purpose(&self, board: &RawBoard) -> BoardPurpose {
        let is_labelled_as_step = board.role == BoardRole::Intermediate;
        let is_labelled_as_answer = board.role == BoardRole::OwnAnswer;
        let text_has_solution = !self.formats_with_solution.is_empty();
        let is_in_series_with_solution = self.series_with_solution.contains(&board.series_id);
        // A wrong drawing next to a correct list is not an earlier step, and may have been misread.
        let is_in_format_without_solution =
            text_has_solution && !self.formats_with_solution.contains(&board.format);
        // Fragments of other text look like tiny grids.
        let may_be_text_fragment = board.numbering == RawNumbering::ZeroBasedXy
            && board.side < 4
            && self.stated_side != Some(board.side.into());
        let is_misshapen = board.numbering == RawNumbering::Misshapen;
        // A program that has listed its solutions may print its board once more, after taking every queen off.
        let is_cleared_board =
            self.store.is_empty_grid(board) && !board.has_preceding_words && self.has_titled_solution;
        let may_be_later_answer = self
            .first_possible_answer_line_number
            .is_some_and(|line_number| board.line_number >= line_number);
        let is_claimed_as_solution =
            !text_has_solution && self.claimed_solution_line_number == Some(board.line_number);
        let rules = [
            (
                (is_labelled_as_step || self.changes_one_queen_at_a_time)
                    && text_has_solution
                    && may_be_later_answer,
                BoardPurpose::StepOrAnswer,
            ),
            (
                is_labelled_as_step
                    && (!is_in_series_with_solution || self.has_titled_solution || self.has_positive_count),
                BoardPurpose::Step,
            ),
            (
                self.may_be_misread || is_in_format_without_solution || may_be_text_fragment,
                BoardPurpose::StepOrAnswer,
            ),
            (is_misshapen && self.has_ellipsis, BoardPurpose::StepOrAnswer),
            (self.count_matches_boards || is_misshapen && text_has_solution, BoardPurpose::Answer),
            (
                self.changes_one_queen_at_a_time || self.ends_with_search_result && !is_labelled_as_answer,
                BoardPurpose::Step,
            ),
            (self.search_may_have_failed || is_cleared_board, BoardPurpose::StepOrAnswer),
            // A board titled `Random solution` may be the starting position for the one titled `Solution`.
            (self.ends_with_sole_solution && !is_in_series_with_solution, BoardPurpose::StepOrAnswer),
            (is_labelled_as_answer || is_claimed_as_solution, BoardPurpose::Answer),
            (self.ends_with_sole_solution || self.prints_search_steps, BoardPurpose::StepOrAnswer),
            (
                !is_in_series_with_solution && (text_has_solution || self.has_positive_count),
                BoardPurpose::StepOrAnswer,
            ),
        ];
        rules.into_iter().find(|&(applies, _)| applies).map_or(BoardPurpose::Answer, |(_, purpose)| purpose)
    }
}

/// The first solution, if all other solutions repeat it. A solution in another format is assumed to be a repeat.
fn sole_solution<'a>(boards: &'a [RawBoard], side: usize, store: &NumberStore) -> Option<&'a RawBoard> {
    let mut solutions = boards.iter().filter(|board| board.is_solution_of_size(side));
    let first = solutions.next()?;
    let may_repeat_first =
        |board: &RawBoard| board.format != first.format || store.numbers(board) == store.numbers(first);
    solutions.all(may_repeat_first).then_some(first)
}

/// Whether nearly every board differs from the previous one by placing, moving or removing one queen.
fn changes_one_queen_at_a_time(boards: &[RawBoard], side: usize, store: &NumberStore) -> bool {
    let mut change_count = 0;
    let mut one_queen_change_count = 0;
    for pair in boards.windows(2).filter(|pair| pair[0].format == pair[1].format) {
        let before = store.numbers(&pair[0]);
        let after = store.numbers(&pair[1]);
        let new_queen_count = after.iter().filter(|queen| !before.contains(queen)).count();
        change_count += usize::from(before != after);
        one_queen_change_count += usize::from(before != after && new_queen_count <= 1);
    }
    // A heading of the whole output may be mistaken for the first board's title, so one non-solution may be titled as a
    // solution.
    let titled_non_solution_count = boards
        .iter()
        .filter(|board| !board.is_solution_of_size(side) && board.is_labelled_as_solution())
        .count();
    one_queen_change_count >= 3
        && 4 * one_queen_change_count >= 3 * change_count
        && titled_non_solution_count <= 1
}
