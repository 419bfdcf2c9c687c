use super::{Pruning, Random, Search, SearchNodeKind};

/// How many random walks an estimate averages.
const WALK_COUNT: u32 = 256;

/// The likely size of a whole search, by Knuth's method: walk at random from the root, and take each node on
/// the way as typical of its depth. The same search always gives the same estimate.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// Steps of the search.
    pub steps: f64,
    /// Nodes of the search tree.
    pub nodes: f64,
    /// Squares tested.
    pub tested: f64,
}

impl Estimate {
    /// Estimates the search that the cursor `search` belongs to.
    pub fn of(search: &Search) -> Self {
        let rules = match search {
            Search::Tree(tree) => tree.rules(),
            Search::Local(local) => {
                let total = local.final_figures();
                return Self { steps: total.steps as f64, nodes: 0.0, tested: total.tested as f64 };
            }
        };
        let mut random = Random(0);
        let mut sum = Self::default();
        // The UI waits for the estimate, and arc consistency is slow on a large board, so use fewer walks there.
        let walk_count = if rules.pruning == Pruning::ArcConsistency && rules.tree_height() > 20 {
            WALK_COUNT / 8
        } else {
            WALK_COUNT
        };
        for _ in 0..walk_count {
            let mut node = rules.root();
            // How many nodes of this depth `node` stands for, divided by the number of walks.
            let mut weight = 1.0 / f64::from(walk_count);
            loop {
                let visit_count = node.visit_mask.count_ones();
                let child_count = node.free_mask.count_ones();
                let test_step_count =
                    if rules.has_step_for_each_test() && node.kind != SearchNodeKind::Solution {
                        visit_count
                    } else {
                        0
                    };
                sum.nodes += weight;
                sum.steps += weight * f64::from(visit_count + child_count + u32::from(node.strike_count));
                sum.tested += weight * f64::from(node.squares_tested_on_entry + test_step_count);
                let Some(index) = random.set_bit_position(node.free_mask) else { break };
                node = rules.child(&node, index);
                weight *= f64::from(child_count);
            }
        }
        sum
    }
}
