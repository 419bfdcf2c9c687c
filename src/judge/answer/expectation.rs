//! What the answer for one size is checked against.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, OnceLock, PoisonError},
};

use super::{RequiredParts, Task, solutions};
use crate::{
    puzzle::{Puzzle, Size},
    text::{Message, message},
};

/// A cache of the true numbers of solutions, keyed by size and by whether rotations and reflections count as one
/// solution. It is shared between threads.
#[derive(Default)]
pub(super) struct TotalsCache(Mutex<HashMap<(Size, bool), Arc<OnceLock<Option<u64>>>>>);

pub(super) struct Expectation<'a> {
    pub puzzle: Puzzle,
    /// The task that the user set, if any.
    pub task: Option<Task>,
    pub required_parts: RequiredParts,
    pub totals_cache: &'a TotalsCache,
}

impl Expectation<'_> {
    /// The puzzle's true number of solutions, or of their symmetry classes, unless counting would take too long.
    pub(super) fn true_total(&self, is_up_to_symmetry: bool) -> Option<u64> {
        let mut totals = self.totals_cache.0.lock().unwrap_or_else(PoisonError::into_inner);
        let total = totals.entry((self.puzzle.size(), is_up_to_symmetry)).or_default().clone();
        drop(totals);
        *total.get_or_init(|| solutions::solution_count(&self.puzzle, is_up_to_symmetry))
    }

    pub(super) fn equals_true_total(&self, number: u64, is_up_to_symmetry: bool) -> bool {
        // A symmetry class has one to eight solutions. That range rules out most numbers without counting the classes.
        let is_out_of_range = |solution_count: u64| !(solution_count / 8..=solution_count).contains(&number);
        if is_up_to_symmetry && self.true_total(false).is_some_and(is_out_of_range) {
            return false;
        }
        self.true_total(is_up_to_symmetry) == Some(number)
    }
}

/// What a message calls the puzzle: `8 × 8` if its board is empty, and otherwise `this 8 × 8 puzzle`.
pub(in crate::judge) fn puzzle_name(puzzle: &Puzzle) -> Message {
    let size = puzzle.size();
    if puzzle.is_empty() { Message::verbatim(size) } else { message!("answer-this-puzzle", size) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Square;

    #[test]
    fn classes_are_not_counted_for_a_number_that_cannot_be_their_total() {
        let puzzle = Puzzle::new(Size::default(), [], [Square::new(0, 7)]).unwrap();
        let totals = TotalsCache::default();
        let expectation =
            Expectation { puzzle, task: None, required_parts: RequiredParts::Any, totals_cache: &totals };
        assert!(!expectation.equals_true_total(3, true));
        assert!(!totals.0.lock().unwrap().contains_key(&(Size::default(), true)));
        assert!(expectation.equals_true_total(12, true));
    }
}
