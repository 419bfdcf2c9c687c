//! The cursor of the local searches. Their random choices cannot be undone, so events are recorded when first needed,
//! and cursors move along that record.

use std::{
    fmt,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use super::{LocalAlgorithm, LocalRun, LocalState, run::RecordedStep};
use crate::{
    puzzle::Square,
    search::{Event, Figures, Setup},
};

/// An algorithm and its recorded run, shared by all the cursors of one search.
struct SharedRun {
    algorithm: Box<dyn LocalAlgorithm>,
    run: LocalRun,
}

impl SharedRun {
    /// Runs the search up to `step` and returns that step, unless the search ends earlier.
    fn run_to_step(&mut self, step: u64) -> Option<RecordedStep> {
        let Self { algorithm, run } = self;
        while run.figures.steps < step && !run.is_finished {
            run.advance(algorithm.as_mut());
        }
        run.steps.get(usize::try_from(step).ok()?).copied()
    }
}

/// A local search, stopped between two events.
#[derive(Clone)]
pub struct LocalSearch {
    setup: Arc<Setup>,
    shared_run: Arc<Mutex<SharedRun>>,
    current_step: RecordedStep,
    next_step: Option<RecordedStep>,
    placed_queens: Vec<Square>,
}

impl LocalSearch {
    pub(in crate::search) fn new(setup: Arc<Setup>, algorithm: Box<dyn LocalAlgorithm>) -> Self {
        let mut run = LocalRun::new(setup.clone());
        run.record_temperature(0, algorithm.as_ref());
        let current_step = run.steps[0];
        let placed_queens = run.placed_queens.clone();
        let mut shared_run = SharedRun { algorithm, run };
        Self {
            setup,
            current_step,
            next_step: shared_run.run_to_step(1),
            shared_run: Arc::new(shared_run.into()),
            placed_queens,
        }
    }

    /// The puzzle, and the strategy that searches it.
    pub fn setup(&self) -> &Arc<Setup> {
        &self.setup
    }

    /// The work done so far.
    pub fn figures(&self) -> Figures {
        self.current_step.figures
    }

    /// The work done at the end of the run.
    pub fn final_figures(&self) -> Figures {
        let mut shared_run = self.lock_run();
        shared_run.run_to_step(u64::MAX);
        shared_run.run.steps.last().unwrap_or(&self.current_step).figures
    }

    /// The event of the current step. Step 0 has none.
    pub fn event(&self) -> Option<Event> {
        self.current_step.event
    }

    /// The queens on the board, except the givens: first those of [`Setup::start`], then the rest in line order.
    pub fn placed(&self) -> &[Square] {
        &self.placed_queens
    }

    /// Whether the search has solved the puzzle or given up.
    pub fn is_finished(&self) -> bool {
        self.next_step.is_none()
    }

    /// Takes one step, unless the search is finished. Returns whether it moved.
    pub fn forward(&mut self) -> bool {
        let Some(next_step @ RecordedStep { event: Some(event), figures, .. }) = self.next_step else {
            return false;
        };
        event.apply(&mut self.placed_queens);
        let step_after = self.lock_run().run_to_step(figures.steps + 1);
        self.current_step = next_step;
        self.next_step = step_after;
        true
    }

    /// Undoes one step, unless the search is at its start. Returns whether it moved.
    pub fn back(&mut self) -> bool {
        let Some(event) = self.current_step.event else { return false };
        event.undo(&mut self.placed_queens);
        let step_before = self.lock_run().run.steps[self.current_step.figures.steps as usize - 1];
        self.next_step = Some(self.current_step);
        self.current_step = step_before;
        true
    }

    /// The state at each of `steps`, which must already have been recorded.
    pub(crate) fn states(&self, steps: impl Iterator<Item = u64>) -> Vec<(u64, LocalState)> {
        let shared_run = self.lock_run();
        steps.map(|step| (step, shared_run.run.steps[step as usize].state)).collect()
    }

    fn lock_run(&self) -> MutexGuard<'_, SharedRun> {
        self.shared_run.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl fmt::Debug for LocalSearch {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("LocalSearch").field("setup", &self.setup).field("figures", &self.figures()).finish()
    }
}
