//! The cursor of the local searches. Their choices cannot be undone, so the events are logged as they are first needed,
//! and cursors move along the log.

use std::{
    fmt,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use super::{Event, Figures, Setup};
use crate::puzzle::Square;

pub(crate) trait LocalAlgorithm: Send {
    /// Logs the next few events, or marks the log as complete.
    fn advance(&mut self, log: &mut EventLog);
}

#[derive(Default)]
pub(crate) struct EventLog {
    events: Vec<(Event, Figures)>,
    /// The board and the figures after the last event.
    pub placed: Vec<Square>,
    pub figures: Figures,
    pub is_complete: bool,
}

impl EventLog {
    pub(crate) fn record(&mut self, event: Event) {
        event.apply(&mut self.placed);
        self.figures.steps += 1;
        self.events.push((event, self.figures));
    }
}

/// Shared by all the cursors of one search.
struct Recording(Box<dyn LocalAlgorithm>, EventLog);

impl Recording {
    fn event(&mut self, at: usize) -> Option<(Event, Figures)> {
        let Self(algorithm, log) = self;
        while log.events.len() <= at && !log.is_complete {
            algorithm.advance(log);
        }
        log.events.get(at).copied()
    }
}

/// A local search, stopped between two events.
#[derive(Clone)]
pub struct LocalSearch {
    setup: Arc<Setup>,
    run: Arc<Mutex<Recording>>,
    latest: Option<(Event, Figures)>,
    next: Option<(Event, Figures)>,
    placed: Vec<Square>,
}

impl LocalSearch {
    pub(super) fn new(setup: Arc<Setup>, algorithm: Box<dyn LocalAlgorithm>) -> Self {
        let mut run = Recording(algorithm, EventLog::default());
        Self { setup, latest: None, next: run.event(0), run: Arc::new(run.into()), placed: Vec::new() }
    }

    /// What is searched, and how.
    pub fn setup(&self) -> &Arc<Setup> {
        &self.setup
    }

    /// The work done so far.
    pub fn figures(&self) -> Figures {
        self.latest.map(|(_, figures)| figures).unwrap_or_default()
    }

    /// The work done at the end of the run.
    pub fn final_figures(&self) -> Figures {
        let mut run = self.run();
        run.event(usize::MAX);
        run.1.events.last().map(|&(_, figures)| figures).unwrap_or_default()
    }

    /// The event that led here. Step 0 has none.
    pub fn event(&self) -> Option<Event> {
        self.latest.map(|(event, _)| event)
    }

    /// The search's own queens in line order.
    pub fn placed(&self) -> &[Square] {
        &self.placed
    }

    /// Whether it has solved the puzzle or given up.
    pub fn is_finished(&self) -> bool {
        self.next.is_none()
    }

    /// Takes one step, unless the search is finished.
    pub fn forward(&mut self) -> bool {
        let Some((event, figures)) = self.next else { return false };
        event.apply(&mut self.placed);
        let next = self.run().event(figures.steps as usize);
        (self.latest, self.next) = (self.next, next);
        true
    }

    /// Undoes one step, unless the search is at its start.
    pub fn back(&mut self) -> bool {
        let Some((event, figures)) = self.latest else { return false };
        event.undo(&mut self.placed);
        let earlier = (figures.steps as usize).checked_sub(2).and_then(|at| self.run().event(at));
        (self.latest, self.next) = (earlier, self.latest);
        true
    }

    fn run(&self) -> MutexGuard<'_, Recording> {
        self.run.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl fmt::Debug for LocalSearch {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("LocalSearch").field("setup", &self.setup).field("latest", &self.latest).finish()
    }
}
