//! Lists and counts a puzzle's true solutions, within a budget of a few seconds.

use std::task::Poll;

use crate::{
    judge::read::published_total,
    puzzle::Puzzle,
    search::{Class, Route, RouteEnumerator, Search, Setup, Strategy, count::Count},
};

/// Up to this size, plain backtracking is fast enough, and finds solutions in route order.
const MAX_SIZE_TO_BACKTRACK: u8 = 16;

const MAX_SIZE_TO_COUNT: u8 = 16;
/// The largest size at which symmetry classes are counted if the count cannot use the board's symmetry. Each class must
/// then be listed, which is slower.
const MAX_SIZE_TO_LIST_SYMMETRY_CLASSES: u8 = 13;

/// Lists a puzzle's solutions until the search has placed more than `max_nodes` queens.
pub(crate) struct SolutionLister {
    lister: RouteEnumerator,
    max_nodes: u64,
}

/// The result of one poll for the next solution.
pub(crate) enum SolutionPoll {
    Solution(Route),
    /// No result yet: poll again.
    NotYet,
    End,
    /// The search reached its limit on nodes, so there may be more solutions.
    GaveUp,
}

impl SolutionLister {
    pub(crate) fn of(puzzle: &Puzzle) -> Self {
        let (strategy, max_nodes) = match puzzle.size().get() {
            ..=MAX_SIZE_TO_BACKTRACK => (Strategy::Backtrack, 200_000_000),
            _ => (Strategy::Mrv, 5_000_000),
        };
        Self { lister: RouteEnumerator::new(Setup::new(puzzle.clone()).with_strategy(strategy)), max_nodes }
    }

    /// Searches for the next solution for under a millisecond.
    pub(crate) fn poll(&mut self) -> SolutionPoll {
        match self.lister.poll() {
            _ if self.lister.placed_count() > self.max_nodes => SolutionPoll::GaveUp,
            Poll::Ready(Some(route)) => SolutionPoll::Solution(route),
            Poll::Ready(None) => SolutionPoll::End,
            Poll::Pending => SolutionPoll::NotYet,
        }
    }

    /// Calls `on_solution` with each solution until it returns `false`. Returns whether all solutions were visited.
    pub(super) fn visit_while(mut self, mut on_solution: impl FnMut(Route) -> bool) -> bool {
        loop {
            match self.poll() {
                SolutionPoll::Solution(route) => {
                    if !on_solution(route) {
                        return false;
                    }
                }
                SolutionPoll::NotYet => {}
                SolutionPoll::End => return true,
                SolutionPoll::GaveUp => return false,
            }
        }
    }
}

/// The number of solutions, or of their symmetry classes, unless counting would take too long.
pub(crate) fn solution_count(puzzle: &Puzzle, counts_symmetry_classes: bool) -> Option<u64> {
    if puzzle.is_empty() {
        return published_total(puzzle.size(), counts_symmetry_classes);
    }
    let setup = Setup::new(puzzle.clone());
    let side = puzzle.size().get();
    if side <= MAX_SIZE_TO_COUNT {
        let count = if counts_symmetry_classes { Count::classes(&setup) } else { Count::solutions(&setup) };
        if !counts_symmetry_classes || count.uses_symmetry() || side <= MAX_SIZE_TO_LIST_SYMMETRY_CLASSES {
            return count_all_parts(&count).try_into().ok();
        }
    }
    let search = Search::new(setup);
    let tree = search.as_tree()?;
    let mut total = 0;
    let has_visited_all = SolutionLister::of(puzzle).visit_while(|route| {
        let is_first_of_symmetry_class = || Class::led_by(&route, tree).is_some();
        total += u64::from(!counts_symmetry_classes || is_first_of_symmetry_class());
        true
    });
    has_visited_all.then_some(total)
}

#[cfg(not(target_arch = "wasm32"))]
fn count_all_parts(count: &Count) -> u128 {
    use rayon::prelude::*;
    (0..count.parts()).into_par_iter().map(|part| count.part(part)).sum()
}

#[cfg(target_arch = "wasm32")]
fn count_all_parts(count: &Count) -> u128 {
    (0..count.parts()).map(|part| count.part(part)).sum()
}
