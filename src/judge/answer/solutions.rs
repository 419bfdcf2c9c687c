//! Lists and counts a puzzle's true solutions, within a budget of a few seconds.

use std::task::Poll;

use crate::{
    judge::read::published_total,
    puzzle::Puzzle,
    search::{Class, Lister, Route, Search, Setup, Strategy, count::Count},
};

/// Up to this size, plain backtracking is fast enough, and finds solutions in route order.
const MAX_SIZE_TO_BACKTRACK: u8 = 16;

const MAX_SIZE_TO_COUNT: u8 = 16;
/// Classes that cannot be counted by symmetry are listed, which is slower.
const MAX_SIZE_TO_LIST_CLASSES: u8 = 13;

/// Lists solutions until a limit on nodes is reached.
pub(crate) struct Solutions {
    lister: Lister,
    max_nodes: u64,
}

/// The result of one poll for the next solution.
pub(crate) enum SolutionPoll {
    Solution(Route),
    /// No result yet: poll again.
    NotYet,
    End,
    GaveUp,
}

impl Solutions {
    pub(crate) fn of(puzzle: &Puzzle) -> Self {
        let (strategy, max_nodes) = match puzzle.size().get() {
            ..=MAX_SIZE_TO_BACKTRACK => (Strategy::Backtrack, 200_000_000),
            _ => (Strategy::Mrv, 5_000_000),
        };
        Self { lister: Lister::new(Setup::new(puzzle.clone()).with_strategy(strategy)), max_nodes }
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
    pub(super) fn visit(mut self, mut on_solution: impl FnMut(Route) -> bool) -> bool {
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

/// The number of solutions, or of their classes, unless counting would take too long.
pub(crate) fn solution_count(puzzle: &Puzzle, is_by_class: bool) -> Option<u64> {
    if puzzle.is_empty() {
        return published_total(puzzle.size(), is_by_class);
    }
    let setup = Setup::new(puzzle.clone());
    let side = puzzle.size().get();
    if side <= MAX_SIZE_TO_COUNT {
        let count = if is_by_class { Count::classes(&setup) } else { Count::solutions(&setup) };
        if !is_by_class || count.uses_symmetry() || side <= MAX_SIZE_TO_LIST_CLASSES {
            return sum_of_parts(&count).try_into().ok();
        }
    }
    let search = Search::new(setup);
    let tree = search.as_tree()?;
    let mut total = 0;
    let has_visited_all = Solutions::of(puzzle).visit(|route| {
        total += u64::from(!is_by_class || Class::led_by(&route, tree).is_some());
        true
    });
    has_visited_all.then_some(total)
}

#[cfg(not(target_arch = "wasm32"))]
fn sum_of_parts(count: &Count) -> u128 {
    use rayon::prelude::*;
    (0..count.parts()).into_par_iter().map(|part| count.part(part)).sum()
}

#[cfg(target_arch = "wasm32")]
fn sum_of_parts(count: &Count) -> u128 {
    (0..count.parts()).map(|part| count.part(part)).sum()
}
