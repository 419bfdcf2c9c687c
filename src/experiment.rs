//! Runs a search many times, for one row of a table of results.

use std::sync::atomic::{AtomicU64, Ordering};

use crate::{
    puzzle::Size,
    search::{Estimate, Figures, Goal, Search, Setup, Strategy},
};

/// The search cost between two checks of the budget, in units of the time of one step.
const SEARCH_COST_BETWEEN_BUDGET_CHECKS: u64 = 1 << 16;

/// The default budget, in squares that are tested one by one.
const DEFAULT_BUDGET: u64 = 200_000_000;
/// The search cost that the default budget charges as one square where subtrees are counted instead of stepped through,
/// however many squares those subtrees test.
const SEARCH_COST_PER_SQUARE: u64 = 3;

/// What an experiment may spend over all its runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Budget {
    /// Enough for a second or two of searching. It is measured in squares instead of time, so that the results are the
    /// same on a busy machine.
    Default,
    SquaresTested(u64),
}

impl Budget {
    fn limit(self) -> u64 {
        match self {
            Self::Default => DEFAULT_BUDGET,
            Self::SquaresTested(squares) => squares,
        }
    }

    /// The budget that a run has used so far, in squares.
    fn squares_charged(self, figures: Figures, search_cost: u64) -> u64 {
        // Each step is charged as at least a quarter of a square, so that a search which tests few squares still exhausts the budget.
        let squares = figures.tested.max(figures.steps / 4);
        match self {
            Self::Default => squares.min(search_cost / SEARCH_COST_PER_SQUARE),
            Self::SquaresTested(_) => squares,
        }
    }
}

/// The runs of one size and strategy. They can be done in any order and on any thread.
pub(crate) struct Experiment {
    pub setup: Setup,
    run_count: u64,
    stops_at_first_solution: bool,
    budget: Budget,
    /// The budget used by all runs so far, in squares.
    budget_spent: AtomicU64,
}

/// The sums of the figures of one or more runs.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct RunTotals {
    run_count: u64,
    solved_run_count: u64,
    figures: Figures,
    moves_in_solved_runs: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ExperimentRow {
    pub size: Size,
    pub strategy: Strategy,
    pub run_count: u64,
    /// The means over the runs, or `None` if the experiment exceeded its budget.
    pub means: Option<MeanFigures>,
}

/// The mean figures of a run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct MeanFigures {
    /// The number of runs that found a solution.
    pub solved_run_count: u64,
    pub squares_tested: f64,
    pub queens_placed: f64,
    pub queens_removed: f64,
    pub queens_moved: f64,
    pub steps: f64,
    pub solutions: f64,
    /// The mean moves of a local search's solved runs, if there are any.
    pub moves_when_solved: Option<f64>,
    /// The mean moves of a local search's unsolved runs, if there are any.
    pub moves_when_unsolved: Option<f64>,
}

impl Experiment {
    pub(crate) fn new(setup: Setup, run_count: u64, stops_at_first_solution: bool, budget: Budget) -> Self {
        Self { setup, run_count, stops_at_first_solution, budget, budget_spent: AtomicU64::new(0) }
    }

    /// The number of runs that are needed. A tree search does not use its seed, so one run represents all.
    pub(crate) fn distinct_run_count(&self) -> u64 {
        if self.setup.strategy().is_tree() { 1 } else { self.run_count }
    }

    /// Does one run. Returns `None` if the experiment exceeds its budget.
    pub(crate) fn run(&self, run_index: u64) -> Option<RunTotals> {
        let mut search = Search::new(self.setup.clone().with_seed(self.setup.seed().wrapping_add(run_index)));
        let goal = if self.stops_at_first_solution { Goal::Route(1) } else { Goal::End };
        let mut search_cost = 0;
        let mut previous_charge = 0;
        let expected_steps = self.expected_steps(&search);
        loop {
            search_cost +=
                search.approach_and_return_cost(&goal, SEARCH_COST_BETWEEN_BUDGET_CHECKS, u64::MAX);
            let total_charge = self.budget.squares_charged(search.figures(), search_cost);
            let new_charge = total_charge - previous_charge;
            previous_charge = total_charge;
            let budget_spent =
                self.budget_spent.fetch_add(new_charge, Ordering::Relaxed).saturating_add(new_charge);
            let is_far_over_budget = expected_steps
                .is_some_and(|steps| is_far_over_budget(total_charge, search.step() as f64 / steps));
            if budget_spent > self.budget.limit() || is_far_over_budget {
                return None;
            } else if search.has_reached(&goal) || search.is_finished() {
                let figures = search.figures();
                let solved_run_count = search.figures().routes.min(1);
                return Some(RunTotals {
                    run_count: 1,
                    solved_run_count,
                    figures,
                    moves_in_solved_runs: solved_run_count * figures.moved,
                });
            }
        }
    }

    /// The estimated steps of the whole search, or `None` if the run must not be abandoned early on an estimate, as
    /// with a budget that the user set.
    fn expected_steps(&self, search: &Search) -> Option<f64> {
        let is_whole_tree = search.as_tree().is_some() && !self.stops_at_first_solution;
        (is_whole_tree && self.budget == Budget::Default).then(|| Estimate::of(search).steps)
    }

    /// The experiment's row in the table of results. `totals` covers all the runs that were done, and is `None` if they
    /// exceeded the budget.
    pub(crate) fn table_row(&self, totals: Option<RunTotals>) -> ExperimentRow {
        let strategy = self.setup.strategy();
        let means = totals.map(|RunTotals { run_count, solved_run_count, figures, moves_in_solved_runs }| {
            let mean = |sum: u64| sum as f64 / run_count as f64;
            let mean_moves = |sum: u64, run_count: u64| {
                (run_count > 0 && !strategy.is_tree()).then(|| sum as f64 / run_count as f64)
            };
            MeanFigures {
                // A tree search's single run stands for all the requested runs.
                solved_run_count: solved_run_count * (self.run_count / run_count),
                squares_tested: mean(figures.tested),
                queens_placed: mean(figures.placed),
                queens_removed: mean(figures.removed),
                queens_moved: mean(figures.moved),
                steps: mean(figures.steps),
                solutions: mean(figures.routes),
                moves_when_solved: mean_moves(moves_in_solved_runs, solved_run_count),
                moves_when_unsolved: mean_moves(
                    figures.moved - moves_in_solved_runs,
                    run_count - solved_run_count,
                ),
            }
        });
        ExperimentRow { size: self.setup.size(), strategy, run_count: self.run_count, means }
    }
}

/// Whether enough of a search has run to predict that the whole search would cost several times the default budget.
fn is_far_over_budget(total_charge: u64, fraction_done: f64) -> bool {
    total_charge > DEFAULT_BUDGET / 32 && total_charge as f64 / fraction_done > 6.0 * DEFAULT_BUDGET as f64
}

impl RunTotals {
    pub(crate) fn plus(self, other: Self) -> Self {
        Self {
            run_count: self.run_count + other.run_count,
            solved_run_count: self.solved_run_count + other.solved_run_count,
            figures: self.figures.plus(other.figures),
            moves_in_solved_runs: self.moves_in_solved_runs + other.moves_in_solved_runs,
        }
    }
}
