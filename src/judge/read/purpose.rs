//! Separates the boards that a text offers as its answer from those that show steps of its search.

use std::collections::BTreeSet;

use super::{
    count::CountCertainty,
    cues::Cues,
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

/// The boards of one size that are, or may be, its answer.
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
    kinds_with_solution: BTreeSet<BoardFormat>,
    has_count: bool,
    /// A stated count equals the number of boards, so all of them are claimed as solutions.
    count_matches_boards: bool,
    /// Nearly every board is one move from the one before.
    changes_one_queen_at_a_time: bool,
    /// Some solution has a title such as `Solution`.
    has_titled_solution: bool,
    /// The text appears to print the steps of its search.
    shows_search: bool,
    has_ellipsis: bool,
    /// The text has one distinct solution, and only repeats of it follow it.
    ends_in_only_solution: bool,
    /// The last board is a solution, and is either titled as one or the end of a visible search.
    ends_in_final_solution: bool,
    /// The search says that it failed, or is random and does not say that it succeeded.
    may_have_failed: bool,
    /// The real answer may be in an unknown format, or for another size.
    may_be_misread: bool,
    /// From this line of the text on, a board may be the answer of another search, or a faulty drawing of the only
    /// solution.
    first_possible_answer_line: Option<u32>,
    /// The line of the last board, if the text ends by saying that it has solved the puzzle.
    claimed_solution_line: Option<u32>,
}

impl OfferedBoards {
    pub(super) fn of(boards: Vec<RawBoard>, claims: &ClaimsForSize, store: &NumberStore, cues: Cues) -> Self {
        let solves = |board: &RawBoard| board.solves(claims.side);
        if boards.iter().all(solves) {
            return Self { boards, non_solutions_may_be_steps: false };
        }
        let evidence = PurposeEvidence::of(&boards, claims, store, cues);
        let non_solutions = || boards.iter().filter(|board| !solves(board));
        let most_answer_like_purpose = non_solutions().map(|board| evidence.purpose(board)).max();
        if most_answer_like_purpose > Some(BoardPurpose::Step) {
            let is_kept = |board: &&RawBoard| {
                solves(board) || Some(evidence.purpose(board)) == most_answer_like_purpose
            };
            let boards = boards.iter().filter(is_kept).copied().collect();
            return Self {
                boards,
                non_solutions_may_be_steps: most_answer_like_purpose == Some(BoardPurpose::StepOrAnswer),
            };
        }

        // A solution among the steps of a search does not count as listed.
        let step_series: BTreeSet<u16> = non_solutions().map(|board| board.series_id).collect();
        let is_listed_solution = |board: &RawBoard| solves(board) && !step_series.contains(&board.series_id);
        let answer_boards = if evidence.ends_in_only_solution {
            boards.last().into_iter().copied().collect()
        } else if boards.iter().any(is_listed_solution)
            || evidence.has_count && non_solutions().nth(1).is_some()
        {
            boards.into_iter().filter(is_listed_solution).collect()
        } else {
            boards.into_iter().filter(solves).collect()
        };
        Self { boards: answer_boards, non_solutions_may_be_steps: false }
    }
}

impl<'a> PurposeEvidence<'a> {
    fn of(boards: &[RawBoard], claims: &ClaimsForSize, store: &'a NumberStore, cues: Cues) -> Self {
        let solutions = || boards.iter().filter(|board| board.solves(claims.side));
        let non_solutions = || boards.iter().filter(|board| !board.solves(claims.side));
        let counts = || claims.counts.iter().filter(|count| count.certainty >= CountCertainty::Unlabelled);
        let changes_one_queen_at_a_time = changes_one_queen_at_a_time(boards, claims.side, store);
        let shows_search = changes_one_queen_at_a_time
            || cues.is_random_search
            || boards.iter().any(|board| board.role == BoardRole::Intermediate);
        let last_board = boards[boards.len() - 1];
        let is_last_alone_in_series =
            non_solutions().rev().skip(1).all(|board| board.series_id != last_board.series_id);
        let only_solution = only_solution(boards, claims.side, store);
        let ends_in_only_solution = only_solution
            .is_some_and(|solution| non_solutions().all(|board| board.line_number <= solution.line_number))
            && last_board.solves(claims.side);
        let may_answer_other_size = claims.size_source <= SizeSource::PrintedBoards
            && non_solutions().all(|board| board.is_solution || board.role == BoardRole::Intermediate)
            && non_solutions().any(|board| board.is_solution && board.has_preceding_words);
        Self {
            store,
            stated_side: (claims.size_source > SizeSource::PrintedBoards).then_some(claims.side),
            series_with_solution: solutions().map(|board| board.series_id).collect(),
            kinds_with_solution: solutions().map(|board| board.kind).collect(),
            has_count: counts().any(|count| count.value > 0),
            count_matches_boards: counts().any(|count| {
                count.value == boards.len() as u64
                    && (count.value > 1 || count.certainty == CountCertainty::Stated)
            }),
            changes_one_queen_at_a_time,
            has_titled_solution: solutions().any(RawBoard::is_titled_solution),
            shows_search,
            has_ellipsis: cues.has_ellipsis,
            ends_in_only_solution,
            ends_in_final_solution: ends_in_only_solution && shows_search
                || last_board.solves(claims.side)
                    && (last_board.role == BoardRole::OwnAnswer || cues.is_random_search),
            may_have_failed: cues.outcome == SearchOutcome::GaveUp
                || cues.is_random_search && cues.outcome != SearchOutcome::Solved
                || claims.counts.iter().any(|count| count.value == 0),
            may_be_misread: may_answer_other_size
                || solutions().next().is_none()
                    && (cues.may_have_unrecognised_board() || cues.has_stray_numbers),
            first_possible_answer_line: only_solution
                .map(|board| board.line_number)
                .or(is_last_alone_in_series.then_some(last_board.line_number)),
            claimed_solution_line: (cues.outcome == SearchOutcome::Solved).then_some(last_board.line_number),
        }
    }

    /// Classifies a board that is not a solution. The first rule in the table that applies decides.
    fn purpose(&self, board: &RawBoard) -> BoardPurpose {
        let is_labelled_as_step = board.role == BoardRole::Intermediate;
        let is_labelled_as_answer = board.role == BoardRole::OwnAnswer;
        let has_solution = !self.kinds_with_solution.is_empty();
        let is_among_solutions = self.series_with_solution.contains(&board.series_id);
        // A wrong drawing next to a correct list is not an earlier step, and may have been misread.
        let is_in_other_form = has_solution && !self.kinds_with_solution.contains(&board.kind);
        // Fragments of other text look like tiny grids.
        let is_fragment = board.numbering == RawNumbering::ZeroBasedXy
            && board.side < 4
            && self.stated_side != Some(board.side.into());
        let is_misshapen = board.numbering == RawNumbering::Misshapen;
        // A program that has listed its solutions may print its board once more, after taking every queen off.
        let is_cleared_board =
            self.store.is_empty_grid(board) && !board.has_preceding_words && self.has_titled_solution;
        let may_be_later_answer =
            self.first_possible_answer_line.is_some_and(|line| board.line_number >= line);
        let is_claimed_as_solution = !has_solution && self.claimed_solution_line == Some(board.line_number);
        let rules = [
            (
                (is_labelled_as_step || self.changes_one_queen_at_a_time)
                    && has_solution
                    && may_be_later_answer,
                BoardPurpose::StepOrAnswer,
            ),
            (
                is_labelled_as_step && (!is_among_solutions || self.has_titled_solution || self.has_count),
                BoardPurpose::Step,
            ),
            (self.may_be_misread || is_in_other_form || is_fragment, BoardPurpose::StepOrAnswer),
            (is_misshapen && self.has_ellipsis, BoardPurpose::StepOrAnswer),
            (self.count_matches_boards || is_misshapen && has_solution, BoardPurpose::Answer),
            (
                self.changes_one_queen_at_a_time || self.ends_in_final_solution && !is_labelled_as_answer,
                BoardPurpose::Step,
            ),
            (self.may_have_failed || is_cleared_board, BoardPurpose::StepOrAnswer),
            // A board titled `Random solution` may be the starting position for the one titled `Solution`.
            (self.ends_in_only_solution && !is_among_solutions, BoardPurpose::StepOrAnswer),
            (is_labelled_as_answer || is_claimed_as_solution, BoardPurpose::Answer),
            (self.ends_in_only_solution || self.shows_search, BoardPurpose::StepOrAnswer),
            (!is_among_solutions && (has_solution || self.has_count), BoardPurpose::StepOrAnswer),
        ];
        rules.into_iter().find(|&(applies, _)| applies).map_or(BoardPurpose::Answer, |(_, purpose)| purpose)
    }
}

/// The first solution, if all other solutions just repeat it.
fn only_solution<'a>(boards: &'a [RawBoard], side: usize, store: &NumberStore) -> Option<&'a RawBoard> {
    let mut solutions = boards.iter().filter(|board| board.solves(side));
    let first = solutions.next()?;
    let is_same = |board: &RawBoard| board.kind != first.kind || store.numbers(board) == store.numbers(first);
    solutions.all(is_same).then_some(first)
}

/// Whether nearly every board differs from the previous one by placing, moving or removing one queen.
fn changes_one_queen_at_a_time(boards: &[RawBoard], side: usize, store: &NumberStore) -> bool {
    let mut change_count = 0;
    let mut step_count = 0;
    for pair in boards.windows(2).filter(|pair| pair[0].kind == pair[1].kind) {
        let before = store.numbers(&pair[0]);
        let after = store.numbers(&pair[1]);
        let new_queen_count = after.iter().filter(|queen| !before.contains(queen)).count();
        change_count += usize::from(before != after);
        step_count += usize::from(before != after && new_queen_count <= 1);
    }
    // A heading may wrongly apply to the first board, so allow one titled board.
    let titled_non_solution_count =
        boards.iter().filter(|board| !board.solves(side) && board.is_titled_solution()).count();
    step_count >= 3 && 4 * step_count >= 3 * change_count && titled_non_solution_count <= 1
}
