//! Counts a subtree of `brute-force` or `permutations`, which place queens without testing them. The subtree's size
//! follows from a formula, and only its solutions need a search.

use super::Kernel;
use crate::{
    puzzle::set_bit_positions,
    search::{Figures, Node, Pruning, Rules},
};

/// Returns the figures of the subtree below `node`, which must have a line with no queen. Sets `nodes_per_depth` to the
/// number of nodes at each depth below it.
pub(super) fn count(rules: &Rules, node: &Node, nodes_per_depth: &mut [u64]) -> Figures {
    // Each line that has no queen, with the mask of its free squares.
    let lines: Vec<(u8, u64)> = rules.open_lines(node).collect();
    let tried_index_masks: Vec<u64> =
        lines.iter().map(|&(line, _)| rules.indices_tried_without_test(node, line)).collect();
    let mut routes = 0;
    if !node.has_clash {
        Kernel::fastest().count_nodes(&lines, nodes_per_depth);
        routes = nodes_per_depth[lines.len() - 1];
    }
    if rules.pruning == Pruning::SkipUsedIndices
        && tried_index_masks.iter().any(|&other| other != tried_index_masks[0])
    {
        count_arrangements(&tried_index_masks, nodes_per_depth);
    } else {
        let mut node_count = 1;
        for (depth, mask) in tried_index_masks.iter().enumerate() {
            let used_index_count = if rules.pruning == Pruning::SkipUsedIndices { depth as u64 } else { 0 };
            node_count *= u64::from(mask.count_ones()).saturating_sub(used_index_count);
            nodes_per_depth[depth] = node_count;
        }
    }
    let placed = nodes_per_depth.iter().sum::<u64>();
    let full_board_count = nodes_per_depth[lines.len() - 1];
    let tested = full_board_count * u64::from(rules.setup.size().get());
    Figures { steps: 2 * placed + full_board_count, tested, placed, removed: placed, moved: 0, routes }
}

/// Sets `nodes_per_depth[d]` to the number of ways to give the first `d + 1` lines distinct indices, when blocked
/// squares make the lines' choices differ. Only as many indices remain as lines, so every subset of the indices can be
/// enumerated.
fn count_arrangements(tried_index_masks: &[u64], nodes_per_depth: &mut [u64]) {
    let indices: Vec<u8> =
        set_bit_positions(tried_index_masks.iter().fold(0, |all, mask| all | mask)).collect();
    let mut arrangement_count_per_set = vec![0; 1 << indices.len()];
    arrangement_count_per_set[0] = 1;
    nodes_per_depth.fill(0);
    for used_index_set in 0..arrangement_count_per_set.len() {
        let depth = used_index_set.count_ones() as usize;
        for (bit_in_set, index) in indices.iter().enumerate() {
            if used_index_set >> bit_in_set & 1 == 0 && tried_index_masks[depth] >> index & 1 == 1 {
                arrangement_count_per_set[used_index_set | 1 << bit_in_set] +=
                    arrangement_count_per_set[used_index_set];
                nodes_per_depth[depth] += arrangement_count_per_set[used_index_set];
            }
        }
    }
}
