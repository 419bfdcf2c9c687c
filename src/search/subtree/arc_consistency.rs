//! Counts a subtree of `ac3`, which propagates arc consistency at each node. A line's domain is its remaining squares.

use crate::{
    puzzle::set_bit_positions,
    search::{Domains, Figures, Node, Rules},
};

/// The figures of the subtree below `node`, including the node's own strikes. Adds the number of nodes at each depth
/// below `node` to `nodes_per_depth`.
pub(super) fn count(rules: &Rules, node: &Node, nodes_per_depth: &mut [u64]) -> Figures {
    let mut figures = Figures { steps: node.strike_count.into(), ..Figures::default() };
    count_subtree(&rules.domains(node, node.strike_count), nodes_per_depth, &mut figures);
    figures
}

fn count_subtree(domains: &Domains, nodes_per_depth: &mut [u64], figures: &mut Figures) {
    let is_dead_end = domains.first_line_with_empty_domain().is_some();
    let Some((line, domain_mask)) = domains.open_lines().next().filter(|_| !is_dead_end) else {
        figures.routes += u64::from(!is_dead_end);
        figures.steps += 1;
        return;
    };
    for index in set_bit_positions(domain_mask) {
        let mut child_domains = domains.clone();
        // `place` and `propagate` return how many squares they tested. Each strike is one step.
        figures.tested += u64::from(child_domains.place(line, index));
        let tested_count = child_domains.propagate(|_| figures.steps += 1);
        figures.tested += u64::from(tested_count);
        figures.placed += 1;
        figures.removed += 1;
        figures.steps += 2;
        nodes_per_depth[0] += 1;
        count_subtree(&child_domains, &mut nodes_per_depth[1..], figures);
    }
}
