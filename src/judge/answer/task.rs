//! Infers the task that a text answers, when the user has not set one.

use super::{
    Marking, SolutionLister, Task, counts::TotalClaims, doubt::ReadingDoubt, expectation::Expectation,
};
use crate::{judge::read::OutputHints, options::WantedSolutions, puzzle::Symmetry};

/// The most solutions that a program is assumed to print as examples.
const MAX_EXAMPLE_BOARDS: u64 = 5;

// What a total counts, as the `bool` argument of the methods of `Expectation` and `TotalClaims`.
const OF_SOLUTIONS: bool = false;
const OF_SYMMETRY_CLASSES: bool = true;

pub(in crate::judge) fn task_of(wanted: WantedSolutions) -> Task {
    match wanted {
        WantedSolutions::One => Task::OneSolution,
        WantedSolutions::All => Task::AllSolutions,
    }
}

pub(super) fn inferred_task(
    marking: &Marking,
    counts: &TotalClaims,
    cues: OutputHints,
    expectation: &Expectation,
) -> Task {
    let shown_count = marking.board_count_without_reprints() as u64;
    let states_different_count = counts.claims.iter().any(|count| count.value != shown_count);
    let shows_only_one_board = shown_count == 1 && counts.claims.is_empty() && !cues.has_solutions_heading;
    let may_stop_early =
        cues.is_random_search || cues.stated_board_limit == Some(shown_count) && marking.repeat_count == 0;
    let matches_solution_total = expectation.equals_true_total(shown_count, OF_SOLUTIONS)
        || counts.correct_claim(OF_SOLUTIONS).is_some();
    // A small number of boards could equal the number of symmetry classes by chance.
    let lists_symmetry_classes = || {
        expectation.equals_true_total(shown_count, OF_SYMMETRY_CLASSES)
            && (cues.mentions_unique || shown_count > MAX_EXAMPLE_BOARDS)
            && marking.symmetry_class_count() == marking.distinct_solution_count()
    };
    let all_claims_count_same_thing = counts
        .claims
        .windows(2)
        .all(|pair| pair[0].may_count_symmetry_classes == pair[1].may_count_symmetry_classes);
    let counts_symmetry_classes = || {
        cues.mentions_unique
            && all_claims_count_same_thing
            && counts.correct_claim(OF_SYMMETRY_CLASSES).is_some()
    };
    if shows_only_one_board
        || shown_count > 0 && may_stop_early && !states_different_count && !matches_solution_total
    {
        Task::OneSolution
    } else if !matches_solution_total
        && (shown_count > 0 && lists_symmetry_classes() || counts_symmetry_classes())
    {
        Task::UniqueSolutions
    } else {
        Task::AllSolutions
    }
}

/// Whether the boards are only examples, and not an attempt to show all `stated_count` solutions.
pub(super) fn are_boards_only_examples(marking: &Marking, stated_count: u64, cues: OutputHints) -> bool {
    let shown_count = marking.board_count_without_reprints() as u64;
    let is_typical_sample_size = shown_count <= MAX_EXAMPLE_BOARDS
        || shown_count.is_multiple_of(10)
        || cues.stated_board_limit == Some(shown_count);
    shown_count != stated_count
        && (is_typical_sample_size
            || 2 * shown_count < stated_count
            || cues.has_ellipsis
            || cues.may_have_unrecognised_board())
}

/// A reason why the missing solutions may have been left out on purpose, if there is one.
pub(super) fn doubt_about_missing_solutions(
    marking: &Marking,
    cues: OutputHints,
    expectation: &Expectation,
) -> Option<ReadingDoubt> {
    let found_count = marking.distinct_solution_count() as u64;
    let may_be_truncated =
        cues.has_ellipsis || cues.may_have_unrecognised_board() || cues.highest_board_number > found_count;
    if found_count > 1
        && expectation.equals_true_total(found_count, OF_SYMMETRY_CLASSES)
        && marking.symmetry_class_count() == marking.distinct_solution_count()
    {
        return Some(ReadingDoubt::MayCountSymmetryClasses);
    }
    let may_be_sample = cues.is_random_search || cues.has_restarted_list || is_sample(marking, expectation);
    (may_be_truncated || may_be_sample).then_some(ReadingDoubt::MayBeSample)
}

/// Whether the solutions are too few to be an attempt at the full list, or are the first ones of a search with a limit.
fn is_sample(marking: &Marking, expectation: &Expectation) -> bool {
    const MAX_COMPARED_SOLUTIONS: u64 = 1000;
    let found_count = marking.distinct_solution_count() as u64;
    let Some(total) = expectation.true_total(OF_SOLUTIONS).filter(|_| found_count > 1) else { return true };
    4 * found_count <= total
        || (found_count <= MAX_EXAMPLE_BOARDS || 2 * found_count < total)
            && found_count <= MAX_COMPARED_SOLUTIONS
            && are_first_in_search_order(marking)
}

/// Whether the solutions are the first that backtracking finds, starting from any corner in either direction.
fn are_first_in_search_order(marking: &Marking) -> bool {
    let mut first_routes = Vec::new();
    SolutionLister::of(&marking.puzzle).visit_while(|route| {
        first_routes.push(route);
        first_routes.len() < marking.distinct_solution_count()
    });
    let size = marking.puzzle.size();
    Symmetry::ALL.into_iter().any(|symmetry| {
        first_routes.iter().zip(1..).all(|(route, number)| {
            let transformed_queens: Vec<_> =
                route.queens().iter().map(|&queen| symmetry.apply(queen, size)).collect();
            marking
                .occurrence(&transformed_queens)
                .is_some_and(|occurrence| occurrence.board_number == number)
        })
    })
}
