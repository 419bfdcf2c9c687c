//! Generates questions about what a built-in search does next.

use super::describe::{moment_of_search, struck_squares};
use crate::{
    options::ExerciseAnswer,
    puzzle::{Square, set_bit_positions},
    search::{Event, Random, Search, SearchNodeKind, TreeSearch},
    timeline::data::{NextLineReason, Question, QuestionKind, UpcomingLine},
};

/// The limit on the number of candidate steps (those at which a question could be asked) among which a seed chooses.
const MAX_CANDIDATES: usize = 1000;
/// If a worksheet has too few boards, the choice is retried with up to this many different first boards.
const FIRST_BOARDS_TO_TRY: usize = 16;
/// How many values of `skip_count` are tried in [`choose_spaced_boards`] for each first board.
const SKIP_COUNTS_TO_TRY: usize = 4;

/// The questions of an exercise that starts at the step of `start`. The same search, step and seed give the same
/// questions, and a longer exercise starts with those of a shorter one. A short search is restarted as often as needed.
pub(crate) fn exercise_questions(start: &Search, question_count: u8) -> Vec<Question> {
    let mut search = start.clone();
    let mut questions = Vec::new();
    let mut random = Random(start.setup().seed());
    let mut candidates_to_skip = 0;
    let mut restarts_without_question = 0;
    while start.as_tree().is_some()
        && questions.len() < question_count.into()
        && restarts_without_question < 8
    {
        if !search.forward() {
            search = Search::new((**start.setup()).clone());
            restarts_without_question += 1;
        } else if next_move(&search).is_some() && candidates_to_skip > 0 {
            candidates_to_skip -= 1;
        } else if let Some(question) = question_at(&search, questions.len(), usize::MAX, &mut random) {
            questions.push(question);
            candidates_to_skip = random.below(4);
            restarts_without_question = 0;
        }
    }
    questions
}

/// Questions for a worksheet, where all are visible at once. No board reveals the answer to another, so a short search
/// has fewer than `question_count`. Each has exactly one answer.
pub(super) fn worksheet_questions(start: &Search, question_count: u8, seed: u64) -> Vec<Question> {
    let candidates = candidate_steps(start, seed);
    let boards: Vec<WorksheetBoard> = candidates.iter().map(WorksheetBoard::of).collect();
    let question_count = candidates.len().min(question_count.into());
    // A board near the tree's root cannot share a sheet with many others, so another first board may give more
    // questions.
    let first_indices = 0..candidates.len().min(FIRST_BOARDS_TO_TRY);
    let mut chosen_indices = Vec::new();
    for (first_index, skip_count) in first_indices
        .flat_map(|first_index| (0..SKIP_COUNTS_TO_TRY).map(move |skip_count| (first_index, skip_count)))
    {
        let attempt = choose_spaced_boards(&boards, first_index, skip_count, question_count);
        if attempt.len() > chosen_indices.len() {
            chosen_indices = attempt;
        }
        if chosen_indices.len() == question_count {
            break;
        }
    }
    let mut random = Random(seed);
    chosen_indices
        .into_iter()
        .enumerate()
        .filter_map(|(question_index, board_index)| {
            question_at(&candidates[board_index], question_index, 1, &mut random)
        })
        .collect()
}

/// The board of one worksheet question, with what is needed to tell whether another board reveals its answer.
struct WorksheetBoard {
    /// The queens that the board shows: the search's own, and the one that was just taken back.
    shown_queens: Vec<Square>,
    /// A board with all of these queens is from the same branch, and reveals how the search continued.
    revealing_queens: Vec<Square>,
}

impl WorksheetBoard {
    fn of(search: &Search) -> Self {
        let mut shown_queens = search.placed();
        let mut revealing_queens = search.placed();
        if let Some(Event::Remove(square)) = search.event() {
            shown_queens.push(square);
        }
        // Every board descends from the root, so only a board with the answer itself reveals anything.
        if revealing_queens.is_empty()
            && let Some(ExerciseAnswer::Square(answer)) = next_move(search)
        {
            revealing_queens.push(answer);
        }
        Self { shown_queens, revealing_queens }
    }

    fn reveals_answer_to(&self, other: &Self) -> bool {
        other.revealing_queens.iter().rev().all(|square| self.shown_queens.contains(square))
    }
}

/// The indices of up to `question_count` boards that can share a sheet, spread about evenly from `first_index` on. Each
/// choice after the first skips `skip_count` suitable boards, since the nearest one is often the root of a branch,
/// which cannot share a sheet with the rest of that branch.
fn choose_spaced_boards(
    boards: &[WorksheetBoard],
    first_index: usize,
    skip_count: usize,
    question_count: usize,
) -> Vec<usize> {
    let mut chosen_indices: Vec<usize> = Vec::new();
    for slot in 0..question_count {
        let can_join_sheet = |&board_index: &usize| {
            let is_incompatible_with = |&other: &usize| {
                other == board_index
                    || boards[board_index].reveals_answer_to(&boards[other])
                    || boards[other].reveals_answer_to(&boards[board_index])
            };
            !chosen_indices.iter().any(is_incompatible_with)
        };
        let search_start = first_index + slot * boards.len() / question_count;
        let suitable_boards = (search_start..search_start + boards.len())
            .map(|board_index| board_index % boards.len())
            .filter(can_join_sheet);
        let boards_to_skip = if slot == 0 { 0 } else { skip_count };
        let Some(board_index) = suitable_boards.take(boards_to_skip + 1).last() else { break };
        chosen_indices.push(board_index);
    }
    chosen_indices
}

/// The step at which an exercise must start so that its first question is the one that `seed` chooses.
pub(super) fn exercise_start_step(start: &Search, seed: u64) -> u64 {
    candidate_steps(start, seed).first().map_or(start.step(), |candidate| candidate.step() - 1)
}

/// The search at each step after `start` at which a question could be asked. The list is rotated to begin
/// with the step that `seed` chooses.
fn candidate_steps(start: &Search, seed: u64) -> Vec<Search> {
    let mut search = start.clone();
    let steps = std::iter::from_fn(|| search.forward().then(|| next_move(&search).map(|_| search.clone())));
    let mut candidates: Vec<Search> = steps.flatten().take(MAX_CANDIDATES).collect();
    let candidate_count = candidates.len() as u64;
    // A long stride that shares no factor with the count visits every candidate, and puts neighbouring seeds far apart.
    let is_coprime = |stride: &u64| {
        (2..=candidate_count)
            .all(|factor| !candidate_count.is_multiple_of(factor) || !stride.is_multiple_of(factor))
    };
    if let Some(stride) = (candidate_count * 5 / 13..candidate_count).find(is_coprime) {
        candidates.rotate_left((seed % candidate_count * stride % candidate_count) as usize);
    }
    candidates
}

/// The question with index `question_index` in its exercise. Every third question asks which queen attacks a square,
/// if that is possible.
fn question_at(
    search: &Search,
    question_index: usize,
    max_attackers: usize,
    random: &mut Random,
) -> Option<Question> {
    let answer = next_move(search)?;
    let tree = search.as_tree()?;
    let moment = moment_of_search(search);
    let target = random_attacked_square(tree, &moment.queens(), max_attackers, random)
        .filter(|_| question_index % 3 == 2);
    let kind = target.map_or(QuestionKind::NextMove { answer }, |target| QuestionKind::Attacker { target });
    Some(Question { moment, kind, next_line: next_line(tree) })
}

/// The search's next choice, if a queen has just been placed or removed, the board is not full and the search is not
/// ending.
fn next_move(search: &Search) -> Option<ExerciseAnswer> {
    let tree = search.as_tree()?;
    let node = tree.node();
    let was_queen_placed_or_removed =
        !tree.is_at_rejection() && matches!(tree.event()?, Event::Place(_) | Event::Remove(_));
    if !was_queen_placed_or_removed
        || matches!(node.kind, SearchNodeKind::Solution | SearchNodeKind::FullWithAttack)
    {
        return None;
    }
    match node.free_mask & !tree.visited_mask() {
        0 => (tree.depth() > 0).then_some(ExerciseAnswer::Backtrack),
        untried_mask => Some(ExerciseAnswer::Square(
            tree.setup().scan().square(node.line(), tree.rules().first_in_order(node, untried_mask)),
        )),
    }
}

fn next_line(tree: &TreeSearch) -> UpcomingLine {
    let node = tree.node();
    let reason = match node.kind {
        SearchNodeKind::DeadEnd(_) => NextLineReason::DeadEndAhead,
        _ if tree.rules().picks_fewest_free_line() => NextLineReason::FewestFreeSquares,
        _ => NextLineReason::FirstWithoutQueen,
    };
    let avoids_attacks = !tree.rules().pruning.tests_only_full_boards();
    UpcomingLine {
        line: node.line(),
        free_mask: node.free_mask,
        tried_mask: tree.visited_mask(),
        avoids_attacks,
        struck_squares: struck_squares(tree, node.strike_count),
        reason,
        value_order: tree.setup().values(),
    }
}

/// A random square of the current line that is attacked by 1 to `max_attackers` of `queens`, but not by all of them.
fn random_attacked_square(
    tree: &TreeSearch,
    queens: &[Square],
    max_attackers: usize,
    random: &mut Random,
) -> Option<Square> {
    let node = tree.node();
    let scan = tree.setup().scan();
    let squares = set_bit_positions(tree.rules().unblocked_mask(node.line()))
        .map(|index| scan.square(node.line(), index));
    let is_missed_by_some_queen =
        |square: &Square| queens.iter().any(|queen| queen.attacks(*square).is_none());
    let is_attacked = |square: &Square| {
        (1..=max_attackers).contains(&queens.iter().filter(|queen| queen.attacks(*square).is_some()).count())
    };
    random.one_of(&squares.filter(is_attacked).filter(is_missed_by_some_queen).collect::<Vec<_>>())
}
