//! Runs a search many times, for one row of a table.

use std::sync::atomic::{AtomicU64, Ordering};

use crate::{
    puzzle::Size,
    search::{Figures, Goal, Search, Setup, Strategy},
};

/// The effort between two looks at the budget.
const SLICE: u64 = 1 << 16;

/// One size and strategy. Its runs can be done in any order and on any thread.
pub(crate) struct Experiment {
    pub setup: Setup,
    runs: u64,
    stops_at_first: bool,
    /// In squares tested, over all its runs.
    budget: u64,
    spent: AtomicU64,
}

/// Sums over some runs.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Tally {
    runs: u64,
    solved: u64,
    figures: Figures,
    moved_when_solved: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Row {
    pub size: Size,
    pub strategy: Strategy,
    pub runs: u64,
    /// A row that has passed its budget has none.
    pub means: Option<Means>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Means {
    /// The number of runs that found a solution.
    pub solved: u64,
    pub tested: f64,
    pub placed: f64,
    pub removed: f64,
    pub moved: f64,
    pub steps: f64,
    pub solutions: f64,
    /// Over the runs of a local search that ended so, if any did.
    pub moved_when_solved: Option<f64>,
    pub moved_when_stuck: Option<f64>,
}

impl Experiment {
    pub(crate) fn new(setup: Setup, runs: u64, stops_at_first: bool, budget: u64) -> Self {
        Self { setup, runs, stops_at_first, budget, spent: AtomicU64::new(0) }
    }

    /// The runs that have to be made. A tree search does not draw on its seed, so one stands for all.
    pub(crate) fn distinct_runs(&self) -> u64 {
        if self.setup.strategy().is_tree() { 1 } else { self.runs }
    }

    /// Makes one run, from 0, unless that takes the experiment past its budget.
    pub(crate) fn run(&self, run: u64) -> Option<Tally> {
        let mut search = Search::new(self.setup.clone().with_seed(self.setup.seed().wrapping_add(run)));
        let goal = if self.stops_at_first { Goal::Route(1) } else { Goal::End };
        let mut charged = 0;
        loop {
            let has_arrived = search.approach(&goal, SLICE);
            // Every step costs something, so that a search which tests little cannot go on for ever.
            let cost = search.figures().tested.max(search.step() / 4);
            let more = cost - std::mem::replace(&mut charged, cost);
            if self.spent.fetch_add(more, Ordering::Relaxed).saturating_add(more) > self.budget {
                return None;
            } else if has_arrived {
                let (figures, solved) = (search.figures(), search.figures().routes.min(1));
                return Some(Tally { runs: 1, solved, figures, moved_when_solved: solved * figures.moved });
            }
        }
    }

    /// The row, from the tally of all its distinct runs.
    pub(crate) fn row(&self, tally: Option<Tally>) -> Row {
        let strategy = self.setup.strategy();
        let means = tally.map(|Tally { runs, solved, figures, moved_when_solved }| {
            let mean = |sum: u64| sum as f64 / runs as f64;
            let moves =
                |sum: u64, runs: u64| (runs > 0 && !strategy.is_tree()).then(|| sum as f64 / runs as f64);
            Means {
                solved: solved * (self.runs / runs),
                tested: mean(figures.tested),
                placed: mean(figures.placed),
                removed: mean(figures.removed),
                moved: mean(figures.moved),
                steps: mean(figures.steps),
                solutions: mean(figures.routes),
                moved_when_solved: moves(moved_when_solved, solved),
                moved_when_stuck: moves(figures.moved - moved_when_solved, runs - solved),
            }
        });
        Row { size: self.setup.size(), strategy, runs: self.runs, means }
    }
}

impl Tally {
    pub(crate) fn plus(self, other: Self) -> Self {
        Self {
            runs: self.runs + other.runs,
            solved: self.solved + other.solved,
            figures: self.figures.plus(other.figures),
            moved_when_solved: self.moved_when_solved + other.moved_when_solved,
        }
    }
}
