//! Counts a subtree of `brute-force` or `permutations`, which place queens without testing them. Its size follows from
//! a formula, and only its solutions need a search.

use super::Kernel;
use crate::{
    puzzle::bits,
    search::{Figures, Node, Pruning, Rules},
};

/// Counts everything after entering `node`, which must have an open line. Sets `nodes_per_depth` to the number of nodes
/// at each depth below it.
pub(super) fn count(rules: &Rules, node: &Node, nodes_per_depth: &mut [u64]) -> Figures {
    let lines: Vec<(u8, u64)> = rules.open_lines(node).collect();
    let choice_masks: Vec<u64> =
        lines.iter().map(|&(line, _)| rules.indices_tried_without_test(node, line)).collect();
    let mut routes = 0;
    if !node.has_clash {
        Kernel::fastest().count_nodes(&lines, nodes_per_depth);
        routes = nodes_per_depth[lines.len() - 1];
    }
    if rules.pruning == Pruning::UsedIndices && choice_masks.iter().any(|&other| other != choice_masks[0]) {
        count_arrangements(&choice_masks, nodes_per_depth);
    } else {
        let mut node_count = 1;
        for (depth, mask) in choice_masks.iter().enumerate() {
            let used_count = if rules.pruning == Pruning::UsedIndices { depth as u64 } else { 0 };
            node_count *= u64::from(mask.count_ones()).saturating_sub(used_count);
            nodes_per_depth[depth] = node_count;
        }
    }
    let placed = nodes_per_depth.iter().sum::<u64>();
    let full_board_count = nodes_per_depth[lines.len() - 1];
    let tested = full_board_count * u64::from(rules.setup.size().get());
    Figures { steps: 2 * placed + full_board_count, tested, placed, removed: placed, moved: 0, routes }
}

/// Sets `nodes_per_depth[d]` to the ways to give the first `d + 1` lines distinct indices, when blocked squares make
/// the lines' choices differ. Only as many indices remain as lines, so every subset can be enumerated.
fn count_arrangements(choice_masks: &[u64], nodes_per_depth: &mut [u64]) {
    let indices: Vec<u8> = bits(choice_masks.iter().fold(0, |all, mask| all | mask)).collect();
    let mut ways_per_set = vec![0; 1 << indices.len()];
    ways_per_set[0] = 1;
    nodes_per_depth.fill(0);
    for used_index_set in 0..ways_per_set.len() {
        let depth = used_index_set.count_ones() as usize;
        for (position, index) in indices.iter().enumerate() {
            if used_index_set >> position & 1 == 0 && choice_masks[depth] >> index & 1 == 1 {
                ways_per_set[used_index_set | 1 << position] += ways_per_set[used_index_set];
                nodes_per_depth[depth] += ways_per_set[used_index_set];
            }
        }
    }
}
