//! Counts a subtree of `ac3`.

use crate::{
    puzzle::bits,
    search::{Domains, Figures, Node, Rules},
};

/// Everything that happens after entering the node. Adds the nodes below it to `nodes`, its children first.
pub(super) fn count(rules: &Rules, node: &Node, nodes: &mut [u64]) -> Figures {
    let mut figures = Figures { steps: node.strikes.into(), ..Figures::default() };
    visit(&rules.domains(node, node.strikes), nodes, &mut figures);
    figures
}

fn visit(domains: &Domains, nodes: &mut [u64], figures: &mut Figures) {
    let (Some((line, free)), None) = (domains.lines().next(), domains.first_empty()) else {
        figures.routes += u64::from(domains.first_empty().is_none());
        figures.steps += 1;
        return;
    };
    for index in bits(free) {
        let mut below = domains.clone();
        figures.tested += u64::from(below.place(line, index) + below.propagate(|_| figures.steps += 1));
        (figures.placed, figures.removed) = (figures.placed + 1, figures.removed + 1);
        figures.steps += 2;
        nodes[0] += 1;
        visit(&below, &mut nodes[1..], figures);
    }
}
