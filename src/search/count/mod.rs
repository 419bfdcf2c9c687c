//! Counting without stepping.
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
    LineOrder, Lister, Pruning, Rules, SearchNodeKind, Setup, Strategy, ValueOrder, subtree::look_ahead,
};
use crate::puzzle::{Puzzle, Size, Square, Symmetry, bits};

/// A puzzle is cut into about this many parts, to share among threads and to measure progress by.
const TARGET_PART_COUNT: usize = 2048;

/// A count, cut into parts that can be done in any order and on any thread. The answer is their sum.
pub struct Count {
    rules: Rules,
    plan: Plan,
    kernel: Kernel,
}

enum Plan {
    /// One cross (the queens of the middle two rows and columns) from each symmetry class. The classes of a puzzle are
    /// those of the empty board that have a member in one of the puzzle's eight rotations and reflections.
    Crosses { crosses: Vec<MiddleCross>, transformed_puzzles: Vec<Region>, counts_classes: bool },
    /// Works for any puzzle: subtrees that cover the search tree, each given by the queens at its root.
    Subtrees { roots: Vec<Vec<Square>>, counts_classes: bool },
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

    /// The same count, done by another kernel.
    #[doc(hidden)]
    pub fn with_kernel(self, kernel: Kernel) -> Self {
        Self { kernel, ..self }
    }

    fn new(setup: &Setup, counts_classes: bool) -> Self {
        // The result depends only on the puzzle, so a strategy without a fast counter is replaced by the most similar
        // one that has one.
        let (strategy, pruning) = match setup.strategy().pruning() {
            Some(pruning @ Pruning::LookAhead(_)) => (setup.strategy(), pruning),
            Some(Pruning::ArcConsistency) => (Strategy::ForwardCheck, Pruning::LookAhead(LineOrder::First)),
            _ => (Strategy::Mark, Pruning::MarkLine),
        };
        let setup = &setup.clone().with_strategy(strategy).with_values(ValueOrder::Ascending);
        let rules = Rules::new(Arc::new(setup.clone()), pruning);
        let puzzle = setup.puzzle();
        let side = usize::from(setup.size());
        // Crosses pay off only on a nearly empty board: each blocked square splits the regions further, and with many
        // givens the tree has fewer nodes than there are crosses.
        let is_nearly_empty = puzzle.blocked().len() <= side / 3 && puzzle.givens().len() <= side / 2;
        let plan = if !can_match_rows_to_columns(puzzle) {
            Plan::Subtrees { roots: Vec::new(), counts_classes }
        } else if setup.size() > Size::MIN && (puzzle.is_empty() || counts_classes && is_nearly_empty) {
            let transformed_puzzles = Symmetry::ALL.map(|symmetry| Region::of(puzzle, symmetry)).into();
            Plan::Crosses {
                crosses: MiddleCross::class_representatives(setup.size()),
                transformed_puzzles,
                counts_classes,
            }
        } else {
            Plan::Subtrees { roots: split_into_subtrees(&rules), counts_classes }
        };
        Self { rules, plan, kernel: Kernel::fastest() }
    }

    /// The search whose tree is counted.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn setup(&self) -> &Setup {
        &self.rules.setup
    }

    pub(crate) fn uses_symmetry(&self) -> bool {
        matches!(self.plan, Plan::Crosses { .. })
    }

    /// The number of parts.
    pub fn parts(&self) -> usize {
        match &self.plan {
            Plan::Crosses { crosses, .. } => crosses.len(),
            Plan::Subtrees { roots, .. } => roots.len(),
        }
    }

    /// Counts one part.
    pub fn part(&self, part: usize) -> u128 {
        match &self.plan {
            Plan::Crosses { crosses, transformed_puzzles, counts_classes } => {
                let cross = crosses[part];
                let size = self.rules.setup.size();
                let completion_count =
                    Region::count_union(transformed_puzzles, &cross.queens(size), self.kernel);
                if *counts_classes {
                    cross.count_solution_classes(completion_count, size, transformed_puzzles)
                } else {
                    completion_count * cross.class_size(size)
                }
            }
            Plan::Subtrees { roots, counts_classes: false } => {
                let node = self.rules.node_with_queens(&roots[part]);
                if self.rules.looks_ahead() {
                    look_ahead::count(self.kernel, &self.rules, &node, &mut [0; 64]).routes.into()
                } else {
                    self.kernel.count_solutions(&self.rules.open_lines(&node).collect::<Vec<_>>())
                }
            }
            Plan::Subtrees { roots, counts_classes: true } => self.count_smallest_members(&roots[part]),
        }
    }

    /// Counts the solutions that include `queens` and are the smallest of their class among the puzzle's solutions.
    fn count_smallest_members(&self, queens: &[Square]) -> u128 {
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
        let mut lister = Lister::new((**setup).clone().with_puzzle(sub_puzzle));
        let mut class_count = 0;
        loop {
            match lister.poll() {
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
        let child = |index| [&queens[..], &[rules.setup.scan().square(node.line(), index)]].concat();
        unexpanded_roots.extend(bits(node.free_mask).map(child));
        if node.kind == SearchNodeKind::Solution {
            solutions.push(queens);
        }
    }
    solutions.into_iter().chain(unexpanded_roots).collect()
}
