//! Counts a puzzle's solutions without stepping through a search.
//!
//! ```
//! use queens::search::{Setup, count::Count};
//!
//! let count = Count::solutions(&Setup::default());
//! assert_eq!((0..count.parts()).map(|part| count.part(part)).sum::<u128>(), 92);
//! ```

mod cross;
mod region;

use std::{collections::VecDeque, sync::Arc, task::Poll};

use cross::MiddleCross;
use region::Region;

#[doc(hidden)]
pub use super::subtree::Kernel;
use super::{
    LineOrder, Pruning, RouteEnumerator, Rules, SearchNodeKind, Setup, Strategy, ValueOrder,
    subtree::look_ahead,
};
use crate::puzzle::{Puzzle, Size, Square, Symmetry, set_bit_positions};

/// A puzzle is cut into about this many parts, to share among threads and to measure progress by.
const TARGET_PART_COUNT: usize = 2048;

/// A count, cut into parts that can be done in any order and on any thread. The answer is their sum.
pub struct Count {
    rules: Rules,
    plan: CountPlan,
    kernel: Kernel,
}

enum CountPlan {
    /// One cross (the queens of the middle two rows and columns) from each symmetry class of crosses.
    /// `transformed_puzzles` holds the puzzle's eight rotations and reflections. A class of the empty board's solutions
    /// counts for the puzzle if it has a member that solves one of those eight.
    Crosses { crosses: Vec<MiddleCross>, transformed_puzzles: Vec<Region>, is_up_to_symmetry: bool },
    /// Works for any puzzle: subtrees that cover the search tree, each given by the queens at its root.
    Subtrees { roots: Vec<Vec<Square>>, is_up_to_symmetry: bool },
}

impl Count {
    /// The count of a puzzle's solutions.
    pub fn solutions(setup: &Setup) -> Self {
        Self::new(setup, false)
    }

    /// The count of the classes of a puzzle's solutions under rotation and reflection.
    pub fn classes(setup: &Setup) -> Self {
        Self::new(setup, true)
    }

    /// The same count, done by another kernel (the counting code for one instruction set).
    #[doc(hidden)]
    pub fn with_kernel(self, kernel: Kernel) -> Self {
        Self { kernel, ..self }
    }

    fn new(setup: &Setup, is_up_to_symmetry: bool) -> Self {
        // The result depends only on the puzzle, so a strategy without a fast counter is replaced by the most similar
        // one that has one.
        let (strategy, pruning) = match setup.strategy().pruning() {
            Some(pruning @ Pruning::LookAhead(_)) => (setup.strategy(), pruning),
            Some(Pruning::ArcConsistency) => (Strategy::ForwardCheck, Pruning::LookAhead(LineOrder::First)),
            _ => (Strategy::Mark, Pruning::RuleOutInFirstLine),
        };
        let setup = &setup.clone().with_strategy(strategy).with_values(ValueOrder::Ascending);
        let rules = Rules::new(Arc::new(setup.clone()), pruning);
        let puzzle = setup.puzzle();
        let side = usize::from(setup.size());
        // Crosses pay off only on a nearly empty board: each blocked square splits the union of the transformed
        // puzzles into more pieces to count, and with many givens the tree has fewer nodes than there are crosses.
        let is_nearly_empty = puzzle.blocked().len() <= side / 3 && puzzle.givens().len() <= side / 2;
        let plan = if !can_match_rows_to_columns(puzzle) {
            CountPlan::Subtrees { roots: Vec::new(), is_up_to_symmetry }
        } else if setup.size() > Size::MIN && (puzzle.is_empty() || is_up_to_symmetry && is_nearly_empty) {
            let transformed_puzzles = Symmetry::ALL.map(|symmetry| Region::of(puzzle, symmetry)).into();
            CountPlan::Crosses {
                crosses: MiddleCross::class_representatives(setup.size()),
                transformed_puzzles,
                is_up_to_symmetry,
            }
        } else {
            CountPlan::Subtrees { roots: split_into_subtrees(&rules), is_up_to_symmetry }
        };
        Self { rules, plan, kernel: Kernel::fastest() }
    }

    /// The search whose tree is counted.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn setup(&self) -> &Setup {
        &self.rules.setup
    }

    pub(crate) fn uses_symmetry(&self) -> bool {
        matches!(self.plan, CountPlan::Crosses { .. })
    }

    /// The number of parts.
    pub fn parts(&self) -> usize {
        match &self.plan {
            CountPlan::Crosses { crosses, .. } => crosses.len(),
            CountPlan::Subtrees { roots, .. } => roots.len(),
        }
    }

    /// Counts one part.
    pub fn part(&self, part_index: usize) -> u128 {
        match &self.plan {
            CountPlan::Crosses { crosses, transformed_puzzles, is_up_to_symmetry } => {
                let cross = crosses[part_index];
                let size = self.rules.setup.size();
                let completion_count =
                    Region::count_union(transformed_puzzles, &cross.queens(size), self.kernel);
                if *is_up_to_symmetry {
                    cross.count_solution_classes(completion_count, size, transformed_puzzles)
                } else {
                    completion_count * cross.class_size(size)
                }
            }
            CountPlan::Subtrees { roots, is_up_to_symmetry: false } => {
                let node = self.rules.node_with_queens(&roots[part_index]);
                if self.rules.looks_ahead() {
                    let mut nodes_per_depth = [0; 64];
                    look_ahead::count(self.kernel, &self.rules, &node, &mut nodes_per_depth).routes.into()
                } else {
                    self.kernel.count_solutions(&self.rules.open_lines(&node).collect::<Vec<_>>())
                }
            }
            CountPlan::Subtrees { roots, is_up_to_symmetry: true } => {
                self.count_class_representatives(&roots[part_index])
            }
        }
    }

    /// Counts the solutions that include `queens` and are the lexicographically smallest of their symmetry class among
    /// the puzzle's solutions.
    fn count_class_representatives(&self, queens: &[Square]) -> u128 {
        let setup = &self.rules.setup;
        let puzzle = self.rules.setup.puzzle();
        let givens = puzzle.givens().iter().chain(queens.iter().copied());
        let Ok(sub_puzzle) = Puzzle::new(puzzle.size(), givens, puzzle.blocked().iter()) else { return 0 };
        let transformed_puzzles =
            Symmetry::ALL.map(|symmetry| (symmetry, Region::of(puzzle, symmetry.inverse())));
        let transformed_columns = |queens: &[Square], symmetry: Symmetry| {
            let mut columns = [0; 64];
            for transformed in queens.iter().map(|&queen| symmetry.apply(queen, puzzle.size())) {
                columns[usize::from(transformed.y())] = transformed.x();
            }
            columns
        };
        let mut solution_lister = RouteEnumerator::new((**setup).clone().with_puzzle(sub_puzzle));
        let mut class_count = 0;
        loop {
            match solution_lister.poll() {
                Poll::Ready(None) => return class_count,
                Poll::Ready(Some(route)) => {
                    let queens = route.queens();
                    let own_columns = transformed_columns(route.queens(), Symmetry::Identity);
                    let gives_smaller_solution = |(symmetry, region): &(Symmetry, Region)| {
                        region.contains(queens) && transformed_columns(queens, *symmetry) < own_columns
                    };
                    class_count += u128::from(!transformed_puzzles[1..].iter().any(gives_smaller_solution));
                }
                Poll::Pending => {}
            }
        }
    }
}

/// Whether each row of the puzzle can have a column of its own. If not, it has no solution.
pub(crate) fn can_match_rows_to_columns(puzzle: &Puzzle) -> bool {
    Region::of(puzzle, Symmetry::Identity).can_match_rows_to_columns()
}

/// Expands the tree breadth first until there are enough subtrees. Returns the queens at each one's root.
fn split_into_subtrees(rules: &Rules) -> Vec<Vec<Square>> {
    let mut unexpanded_roots = VecDeque::from([Vec::new()]);
    let mut solutions = Vec::new();
    while unexpanded_roots.len() + solutions.len() < TARGET_PART_COUNT
        && let Some(queens) = unexpanded_roots.pop_front()
    {
        let node = rules.node_with_queens(&queens);
        let child_queens = |index| [&queens[..], &[rules.setup.scan().square(node.line(), index)]].concat();
        unexpanded_roots.extend(set_bit_positions(node.free_mask).map(child_queens));
        if node.kind == SearchNodeKind::Solution {
            solutions.push(queens);
        }
    }
    solutions.into_iter().chain(unexpanded_roots).collect()
}
