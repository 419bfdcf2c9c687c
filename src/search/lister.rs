//! Lists routes without the steps between them, several times as fast as the cursor.

use std::{sync::Arc, task::Poll};

use super::{Pruning, Route, Rules, Search, Setup, ValueOrder};

/// The nodes visited in one call of `poll`, which take under a millisecond.
const NODES_PER_POLL: u32 = 1 << 12;

/// Yields a search's routes in the order in which the search finds them.
pub(crate) struct RouteEnumerator {
    setup: Arc<Setup>,
    walker: Walker,
}

/// How the routes are found.
enum Walker {
    /// The fast path, for the `backtrack` and `mark` strategies when squares are tried in ascending order. Both
    /// strategies find the same routes.
    ByBitMasks { lines: Vec<LineState>, depth: usize, route_count: u64, placed_count: u64 },
    /// The general path, which steps through the search.
    ByCursor(Box<Search>),
}

/// The search's state on one row or column that has no given queen. Every field but `line` is a mask with one bit for
/// each of the line's squares, so the diagonal attacks are already shifted to this line.
#[derive(Clone, Copy, Default)]
struct LineState {
    line: u8,
    /// The squares that the puzzle leaves free.
    allowed_indices: u64,
    /// The indices at which earlier lines have their queens.
    used_indices: u64,
    rising_diagonal_attacks: u64,
    falling_diagonal_attacks: u64,
    untried_indices: u64,
    queen_bit: u64,
}

impl RouteEnumerator {
    /// Starts before the first route.
    pub(crate) fn new(setup: Setup) -> Self {
        let fast_walker = |pruning| {
            let rules = Rules::new(Arc::new(setup.clone()), pruning);
            let line_state = |(line, allowed_indices)| LineState {
                line,
                allowed_indices,
                untried_indices: allowed_indices,
                ..LineState::default()
            };
            let lines: Vec<LineState> = rules.open_lines(&rules.root()).map(line_state).collect();
            (!lines.is_empty()).then_some(Walker::ByBitMasks {
                lines,
                depth: 0,
                route_count: 0,
                placed_count: 0,
            })
        };
        let value_order = setup.values();
        let walker = match (setup.strategy().pruning(), value_order) {
            (
                Some(pruning @ (Pruning::TestEachSquare | Pruning::RuleOutInFirstLine)),
                ValueOrder::Ascending,
            ) => fast_walker(pruning),
            _ => None,
        };
        let walker = walker.unwrap_or_else(|| Walker::ByCursor(Search::new(setup.clone()).into()));
        Self { setup: setup.into(), walker }
    }

    /// The number of queens placed so far, which equals the nodes visited without the root.
    pub(crate) fn placed_count(&self) -> u64 {
        match &self.walker {
            Walker::ByBitMasks { placed_count, .. } => *placed_count,
            Walker::ByCursor(search) => search.figures().placed,
        }
    }

    /// The next route, or `None` at the end. The result is `Pending` if neither is reached in one call.
    pub(crate) fn poll(&mut self) -> Poll<Option<Route>> {
        match &mut self.walker {
            Walker::ByCursor(search) => {
                let step_cost = search.as_tree().map_or(64, |tree| tree.rules().step_cost());
                for _ in 0..u64::from(NODES_PER_POLL) / step_cost {
                    if !search.forward() {
                        return Poll::Ready(None);
                    } else if search.is_at_solution() {
                        return Poll::Ready(search.route());
                    }
                }
                Poll::Pending
            }
            Walker::ByBitMasks { lines, depth, route_count, placed_count } => {
                find_next_solution(lines, depth, placed_count).map(|is_solution| {
                    *route_count += u64::from(is_solution);
                    let scan = self.setup.scan();
                    let queens = lines.iter().map(|line_state| {
                        scan.square(line_state.line, line_state.queen_bit.trailing_zeros() as u8)
                    });
                    is_solution.then(|| {
                        Route::new(*route_count, queens.chain(self.setup.puzzle().givens().iter()), scan)
                    })
                })
            }
        }
    }
}

/// Searches until every line has a queen (`true`) or no square is left to try (`false`).
fn find_next_solution(lines: &mut [LineState], depth: &mut usize, placed_count: &mut u64) -> Poll<bool> {
    for _ in 0..NODES_PER_POLL {
        while lines[*depth].untried_indices == 0 {
            let Some(parent_depth) = depth.checked_sub(1) else { return Poll::Ready(false) };
            *depth = parent_depth;
        }
        *placed_count += 1;
        let line_state = &mut lines[*depth];
        let queen_bit = line_state.untried_indices & line_state.untried_indices.wrapping_neg();
        line_state.queen_bit = queen_bit;
        line_state.untried_indices ^= queen_bit;
        let LineState { line, used_indices, rising_diagonal_attacks, falling_diagonal_attacks, .. } =
            *line_state;
        let Some(next) = lines.get_mut(*depth + 1) else { return Poll::Ready(true) };
        let line_distance = next.line - line;
        next.used_indices = used_indices | queen_bit;
        next.rising_diagonal_attacks = (rising_diagonal_attacks | queen_bit) >> line_distance;
        next.falling_diagonal_attacks = (falling_diagonal_attacks | queen_bit) << line_distance;
        next.untried_indices = next.allowed_indices
            & !(next.used_indices | next.rising_diagonal_attacks | next.falling_diagonal_attacks);
        *depth += usize::from(next.untried_indices != 0);
    }
    Poll::Pending
}
