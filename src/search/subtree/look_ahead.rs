//! Counts the work in a subtree of the look-ahead strategies, `forward-check` and `mrv` (minimum remaining values).
//! Such a subtree's shape depends on every open line (a row or column that has no queen yet).

use super::{
    Kernel,
    look_ahead_pass::{LookAheadTotals, MAX_BATCHED_LINES, MAX_BATCHED_SIDE},
};
use crate::search::{Figures, Node, Rules};

/// An open line, with the mask and the number of its free squares.
#[derive(Clone, Copy, Default)]
struct OpenLine {
    free_mask: u64,
    free_count: u32,
    line: u8,
}

/// The figures of the subtree below `node`. Also adds its number of nodes at each depth to `nodes_per_depth`.
pub(in crate::search) fn count(
    kernel: Kernel,
    rules: &Rules,
    node: &Node,
    nodes_per_depth: &mut [u64],
) -> Figures {
    let open_lines: Vec<(u8, u64)> = rules.open_lines(node).collect();
    let picks_fewest_free_line = rules.picks_fewest_free_line();
    let line_count = open_lines.len();
    let LookAheadTotals { tested, dead_ends } = match node.free_mask {
        _ if line_count == 0 => LookAheadTotals::default(),
        // No square is free, so the only step is the dead end.
        0 => return Figures { steps: 1, ..Figures::default() },
        _ if line_count <= MAX_BATCHED_LINES && can_count_in_batches(rules) => {
            kernel.count_looking_ahead(&open_lines, picks_fewest_free_line, nodes_per_depth)
        }
        _ => {
            let mut buffer: Vec<OpenLine> = open_lines
                .iter()
                .map(|&(line, free_mask)| OpenLine { free_mask, free_count: free_mask.count_ones(), line })
                .collect();
            buffer.resize(line_count * (line_count + 1) / 2, OpenLine::default());
            let mut counter =
                NodeCounter { picks_fewest_free_line, tested_square_count: 0, dead_end_count: 0 };
            counter.visit_children(&mut buffer, line_count, nodes_per_depth);
            LookAheadTotals { tested: counter.tested_square_count, dead_ends: counter.dead_end_count }
        }
    };
    let placed = nodes_per_depth[..line_count].iter().sum::<u64>();
    let routes = nodes_per_depth[..line_count].last().copied().unwrap_or(1);
    Figures { steps: 2 * placed + routes + dead_ends, tested, placed, removed: placed, moved: 0, routes }
}

/// Whether the board is small enough for `Kernel::count_looking_ahead`, which counts nodes in batches.
pub(super) fn can_count_in_batches(rules: &Rules) -> bool {
    rules.setup.size().get() <= MAX_BATCHED_SIDE
}

/// Counts one node at a time, for boards too large to count in batches.
struct NodeCounter {
    picks_fewest_free_line: bool,
    tested_square_count: u64,
    dead_end_count: u64,
}

impl NodeCounter {
    /// Visits the children of a node whose open lines are the first `line_count` of `buffer`. Each of those lines
    /// must have a free square.
    fn visit_children(&mut self, buffer: &mut [OpenLine], line_count: usize, nodes_per_depth: &mut [u64]) {
        // Nearly all nodes have few lines. A constant count lets the compiler unroll the loops, whose exits would be
        // mispredicted.
        match line_count {
            3 => self.visit_children_inlined(buffer, 3, nodes_per_depth),
            4 => self.visit_children_inlined(buffer, 4, nodes_per_depth),
            5 => self.visit_children_inlined(buffer, 5, nodes_per_depth),
            6 => self.visit_children_inlined(buffer, 6, nodes_per_depth),
            7 => self.visit_children_inlined(buffer, 7, nodes_per_depth),
            8 => self.visit_children_inlined(buffer, 8, nodes_per_depth),
            _ => self.visit_children_inlined(buffer, line_count, nodes_per_depth),
        }
    }

    #[inline(always)]
    fn visit_children_inlined(
        &mut self,
        buffer: &mut [OpenLine],
        line_count: usize,
        nodes_per_depth: &mut [u64],
    ) {
        let (open_lines, child_buffer) = buffer.split_at_mut(line_count);
        let mut chosen_position = 0;
        let mut total_free_count = 0;
        for position in 0..line_count {
            total_free_count += open_lines[position].free_count;
            if self.picks_fewest_free_line
                && open_lines[position].free_count < open_lines[chosen_position].free_count
            {
                chosen_position = position;
            }
        }
        let OpenLine { mut free_mask, free_count, line } = open_lines[chosen_position];
        nodes_per_depth[0] += u64::from(free_count);
        self.tested_square_count += u64::from(free_count * (total_free_count - free_count));
        // Remove the chosen line. The others keep their order, which breaks ties.
        for position in 0..line_count - 1 {
            open_lines[position] = open_lines[position + usize::from(position >= chosen_position)];
        }
        let other_lines = &open_lines[..line_count - 1];
        let child_line_count = line_count - 1;
        while free_mask != 0 && !other_lines.is_empty() {
            let queen_bit = free_mask & free_mask.wrapping_neg();
            free_mask ^= queen_bit;
            let mut is_dead_end = false;
            for (other, child) in other_lines.iter().zip(&mut child_buffer[..child_line_count]) {
                let distance = other.line.abs_diff(line);
                child.free_mask =
                    other.free_mask & !(queen_bit | queen_bit << distance | queen_bit >> distance);
                is_dead_end |= child.free_mask == 0;
            }
            if is_dead_end {
                self.dead_end_count += 1;
                continue;
            }
            for (other, child) in other_lines.iter().zip(&mut child_buffer[..child_line_count]) {
                child.free_count = child.free_mask.count_ones();
                child.line = other.line;
            }
            self.visit_children(child_buffer, child_line_count, &mut nodes_per_depth[1..]);
        }
    }
}
