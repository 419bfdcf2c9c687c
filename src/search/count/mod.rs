//! Counting without stepping.
//!
//! ```
//! use queens::search::{Setup, count::Count};
//!
//! let count = Count::solutions(&Setup::default());
//! assert_eq!((0..count.parts()).map(|part| count.part(part)).sum::<u128>(), 92);
//! ```

#[cfg(target_arch = "x86_64")]
mod avx2;
mod batch;
mod cross;
mod look_ahead;
mod propagating;
mod stack;
mod subtree;
mod untested;

use std::{collections::VecDeque, sync::Arc};

#[doc(hidden)]
pub use batch::Kernel;
use cross::Cross;
pub(crate) use subtree::Subtree;

use super::{Class, Kind, LineOrder, Node, Pruning, Rules, Search, Setup, Strategy, ValueOrder};
use crate::puzzle::{Puzzle, Size, Square, bits};

/// A puzzle is cut into about this many parts, to share among threads and to measure progress by.
const PARTS: usize = 2048;

/// A count, cut into parts that can be done in any order and on any thread. The answer is their sum.
pub struct Count {
    rules: Rules,
    plan: Plan,
    kernel: Kernel,
}

enum Plan {
    /// An empty board: the ways to fill its middle lines, one from each class under symmetry.
    Crosses { crosses: Vec<Cross>, classes: bool },
    /// Any puzzle: the queens placed in each of some subtrees that cover its tree.
    Subtrees { roots: Vec<Vec<Square>>, classes: bool },
}

impl Count {
    /// The count of a puzzle's solutions.
    pub fn solutions(setup: &Setup) -> Self {
        Self::plan(setup, false)
    }

    /// The count of its solutions' classes under rotation and reflection.
    pub fn classes(setup: &Setup) -> Self {
        Self::plan(setup, true)
    }

    /// The same count by another kernel.
    #[doc(hidden)]
    pub fn with_kernel(self, kernel: Kernel) -> Self {
        Self { kernel, ..self }
    }

    fn plan(setup: &Setup, classes: bool) -> Self {
        // The count is the puzzle's, so a strategy that has no quick way of its own counts as a near relation does.
        let (strategy, pruning) = match setup.strategy().pruning() {
            Some(pruning @ Pruning::LookAhead(_)) => (setup.strategy(), pruning),
            Some(Pruning::ArcConsistency) => (Strategy::ForwardCheck, Pruning::LookAhead(LineOrder::First)),
            _ => (Strategy::Mark, Pruning::MarkLine),
        };
        let setup = &setup.clone().with_strategy(strategy).with_values(ValueOrder::Ascending);
        let rules = Rules::new(Arc::new(setup.clone()), pruning);
        let plan = if setup.puzzle().is_empty() && setup.size() > Size::MIN {
            Plan::Crosses { crosses: Cross::classes(setup.size()), classes }
        } else {
            Plan::Subtrees { roots: split(&rules), classes }
        };
        Self { rules, plan, kernel: Kernel::fastest() }
    }

    /// The search whose tree a puzzle is counted by.
    pub(crate) fn setup(&self) -> &Setup {
        &self.rules.setup
    }

    /// The number of parts.
    pub fn parts(&self) -> usize {
        match &self.plan {
            Plan::Crosses { crosses, .. } => crosses.len(),
            Plan::Subtrees { roots, .. } => roots.len(),
        }
    }

    /// Does one part.
    pub fn part(&self, part: usize) -> u128 {
        match &self.plan {
            Plan::Crosses { crosses, classes } => {
                let (cross, size) = (crosses[part], self.rules.setup.size());
                let completions = self.in_line_order(&self.rules.node_with(&cross.queens(size)));
                if *classes {
                    cross.classes_among(completions, size)
                } else {
                    completions * cross.images(size)
                }
            }
            Plan::Subtrees { roots, classes: false } => {
                let node = self.rules.node_with(&roots[part]);
                if self.rules.looks_ahead() {
                    look_ahead::count(&self.rules, &node, &mut [0; 64]).routes.into()
                } else {
                    self.in_line_order(&node)
                }
            }
            Plan::Subtrees { roots, classes: true } => self.first_members(&roots[part]),
        }
    }

    fn in_line_order(&self, node: &Node) -> u128 {
        let lines: Vec<(u8, u64)> = self.rules.open_lines(node).collect();
        let mut nodes = [0; 64];
        self.kernel.count(&lines, &mut nodes);
        lines.len().checked_sub(1).map_or(1, |last| nodes[last].into())
    }

    /// Counts the solutions below these queens that come first in their classes.
    fn first_members(&self, queens: &[Square]) -> u128 {
        let setup = &self.rules.setup;
        let start = Search::new((**setup).clone());
        let Some(tree) = start.as_tree() else { return 0 };
        let puzzle = setup.puzzle();
        let givens = puzzle.givens().iter().chain(queens.iter().copied());
        let Ok(part) = Puzzle::new(puzzle.size(), givens, puzzle.blocked().iter()) else { return 0 };
        let mut search = Search::new((**setup).clone().with_puzzle(part));
        search.routes().filter(|route| Class::led_by(route, tree).is_some()).count() as u128
    }
}

/// Opens the tree breadth first until it has enough subtrees.
fn split(rules: &Rules) -> Vec<Vec<Square>> {
    let (mut waiting, mut solved) = (VecDeque::from([Vec::new()]), Vec::new());
    while waiting.len() + solved.len() < PARTS
        && let Some(queens) = waiting.pop_front()
    {
        let node = rules.node_with(&queens);
        let child = |index| [&queens[..], &[rules.setup.scan().square(node.line(), index)]].concat();
        waiting.extend(bits(node.free).map(child));
        solved.extend((node.kind == Kind::Solution).then_some(queens));
    }
    solved.into_iter().chain(waiting).collect()
}
