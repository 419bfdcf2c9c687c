//! Infers the task that a text answers, when the user has not set one.

use super::{Marking, Solutions, Task, counts::Counts, doubt::ReadingDoubt, expectation::Expectation};
use crate::{judge::read::Cues, options::WantedSolutions, puzzle::Symmetry};

/// The most solutions that a program is assumed to print as examples.
const MAX_EXAMPLES: u64 = 5;

pub(in crate::judge) fn task_of(wanted: WantedSolutions) -> Task {
    match wanted {
        WantedSolutions::One => Task::One,
        WantedSolutions::All => Task::All,
    }
}

pub(super) fn inferred_task(
    marking: &Marking,
    counts: &Counts,
    cues: Cues,
    expectation: &Expectation,
) -> Task {
    let shown_count = marking.shown_board_count() as u64;
    let has_other_count = counts.claims.iter().any(|count| count.value != shown_count);
    let offers_one_board = shown_count == 1 && counts.claims.is_empty() && !cues.has_solutions_heading;
    let may_stop_early =
        cues.is_random_search || cues.stated_board_limit == Some(shown_count) && marking.repeat_count == 0;
    let matches_total = expectation.is_total(shown_count, false) || counts.true_count(false).is_some();
    // A small number of boards could equal the number of classes by chance.
    let lists_classes = || {
        expectation.is_total(shown_count, true)
            && (cues.mentions_unique || shown_count > MAX_EXAMPLES)
            && marking.class_count() == marking.distinct_solution_count()
    };
    let counts_agree_on_uniqueness =
        counts.claims.windows(2).all(|pair| pair[0].may_count_classes == pair[1].may_count_classes);
    let counts_classes =
        || cues.mentions_unique && counts_agree_on_uniqueness && counts.true_count(true).is_some();
    if offers_one_board || shown_count > 0 && may_stop_early && !has_other_count && !matches_total {
        Task::One
    } else if !matches_total && (shown_count > 0 && lists_classes() || counts_classes()) {
        Task::Unique
    } else {
        Task::All
    }
}

/// Whether the boards are only examples, being too few for the stated count.
pub(super) fn are_examples(marking: &Marking, count: u64, cues: Cues) -> bool {
    let shown_count = marking.shown_board_count() as u64;
    let is_typical_sample_size = shown_count <= MAX_EXAMPLES
        || shown_count.is_multiple_of(10)
        || cues.stated_board_limit == Some(shown_count);
    shown_count != count
        && (is_typical_sample_size
            || 2 * shown_count < count
            || cues.has_ellipsis
            || cues.may_have_unrecognised_board())
}

/// A reason why the missing solutions may have been left out on purpose, if there is one.
pub(super) fn doubt_about_missing(
    marking: &Marking,
    cues: Cues,
    expectation: &Expectation,
) -> Option<ReadingDoubt> {
    let found_count = marking.distinct_solution_count() as u64;
    let may_be_truncated =
        cues.has_ellipsis || cues.may_have_unrecognised_board() || cues.highest_board_number > found_count;
    if found_count > 1
        && expectation.is_total(found_count, true)
        && marking.class_count() == marking.distinct_solution_count()
    {
        return Some(ReadingDoubt::MayCountClasses);
    }
    let may_be_sample = cues.is_random_search || cues.has_restarted_list || is_sample(marking, expectation);
    (may_be_truncated || may_be_sample).then_some(ReadingDoubt::MayBeSample)
}

/// Whether the solutions are too few to be an attempt at the full list, or are the first ones of a search with a limit.
fn is_sample(marking: &Marking, expectation: &Expectation) -> bool {
    const MAX_COMPARED_SOLUTIONS: u64 = 1000;
    let found_count = marking.distinct_solution_count() as u64;
    let Some(total) = expectation.total(false).filter(|_| found_count > 1) else { return true };
    4 * found_count <= total
        || (found_count <= MAX_EXAMPLES || 2 * found_count < total)
            && found_count <= MAX_COMPARED_SOLUTIONS
            && are_first_in_search_order(marking)
}

/// Whether the solutions are the first that backtracking finds, starting from any corner in either direction.
fn are_first_in_search_order(marking: &Marking) -> bool {
    let mut first_routes = Vec::new();
    Solutions::of(&marking.puzzle).visit(|route| {
        first_routes.push(route);
        first_routes.len() < marking.distinct_solution_count()
    });
    let size = marking.puzzle.size();
    Symmetry::ALL.into_iter().any(|symmetry| {
        first_routes.iter().zip(1..).all(|(route, number)| {
            let image: Vec<_> = route.queens().iter().map(|&queen| symmetry.apply(queen, size)).collect();
            marking.occurrence(&image).is_some_and(|occurrence| occurrence.board_number == number)
        })
    })
}
