//! The totals of a subtree, counted by the method that suits its strategy.

use super::{Kernel, arc_consistency, full_board_testing, look_ahead};
use crate::search::{Figures, Node, Pruning, Rules};

/// The maximum number of open lines (those without a queen) in a subtree that is counted in one go. That takes
/// about a millisecond at worst.
const MAX_OPEN_LINES: usize = 12;

/// The totals of everything between entering a node and removing its queen.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SubtreeTotals {
    pub figures: Figures,
    /// The number of nodes at each depth below the subtree's root.
    pub nodes_per_depth: [u64; MAX_OPEN_LINES],
    /// The estimated time that counting the subtree took, as a multiple of the time of one step.
    pub cost: u64,
}

impl SubtreeTotals {
    /// The maximum number of open lines of a node whose subtree is counted in one go. The tree's top four levels are
    /// always stepped through, which gives even a small search's index enough checkpoints to show where its routes
    /// lie.
    pub(crate) fn max_open_lines(rules: &Rules) -> usize {
        let limit = match rules.pruning {
            // Counting a larger tree would overflow its figures within seconds. Stepping is too slow to overflow them.
            Pruning::KeepEverySquare if rules.setup.size().get() > 14 => 0,
            Pruning::SkipUsedIndices if rules.tree_height() > 18 => 0,
            Pruning::KeepEverySquare
            | Pruning::SkipUsedIndices
            | Pruning::TestEachSquare
            | Pruning::RuleOutInFirstLine => MAX_OPEN_LINES,
            Pruning::LookAhead(_)
                if look_ahead::can_count_in_batches(rules)
                    && !matches!(Kernel::fastest(), Kernel::Portable) =>
            {
                MAX_OPEN_LINES
            }
            Pruning::LookAhead(_) => MAX_OPEN_LINES - 1,
            Pruning::ArcConsistency => MAX_OPEN_LINES - 3,
        };
        limit.min(rules.tree_height().saturating_sub(4))
    }

    /// Counts the subtree below `node`, which must have from one to [`Self::max_open_lines`] open lines.
    pub(crate) fn count_below(kernel: Kernel, rules: &Rules, node: &Node) -> Self {
        let mut nodes_per_depth = [0; MAX_OPEN_LINES];
        if rules.pruning.tests_only_full_boards() {
            let figures = full_board_testing::count(rules, node, &mut nodes_per_depth);
            let needs_only_formula = node.has_clash
                && (rules.pruning == Pruning::KeepEverySquare || rules.setup.puzzle().blocked().is_empty());
            return Self { figures, nodes_per_depth, cost: if needs_only_formula { 32 } else { 1024 } };
        } else if rules.pruning == Pruning::ArcConsistency {
            let figures = arc_consistency::count(rules, node, &mut nodes_per_depth);
            return Self { figures, nodes_per_depth, cost: 64 + 24 * figures.placed };
        } else if rules.looks_ahead() {
            let figures = look_ahead::count(kernel, rules, node, &mut nodes_per_depth);
            let is_vectorised =
                look_ahead::can_count_in_batches(rules) && !matches!(kernel, Kernel::Portable);
            return Self {
                figures,
                nodes_per_depth,
                cost: 16 + if is_vectorised { figures.placed / 2 } else { 3 * figures.placed },
            };
        }
        let lines: Vec<(u8, u64)> = rules.open_lines(node).collect();
        kernel.count_nodes(&lines, &mut nodes_per_depth);
        let placed_count = nodes_per_depth.iter().sum::<u64>();
        let route_count = nodes_per_depth[lines.len() - 1];
        // Every node tests all the unblocked squares of its line.
        let unblocked_count = |&(line, _): &(u8, u64)| u64::from(rules.unblocked_mask(line).count_ones());
        let tested_count_below_root: u64 = lines[1..]
            .iter()
            .zip(nodes_per_depth)
            .map(|(line, node_count)| unblocked_count(line) * node_count)
            .sum();
        let tested_count = tested_count_below_root
            + if rules.has_step_for_each_test() { unblocked_count(&lines[0]) } else { 0 };
        let place_or_reject_steps = if rules.has_step_for_each_test() { tested_count } else { placed_count };
        let figures = Figures {
            steps: place_or_reject_steps + placed_count + route_count,
            tested: tested_count,
            placed: placed_count,
            removed: placed_count,
            moved: 0,
            routes: route_count,
        };
        Self { figures, nodes_per_depth, cost: 16 + placed_count / 4 }
    }
}
