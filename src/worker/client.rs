//! The app's side.

use std::{
    cell::Cell,
    collections::VecDeque,
    sync::{
        Mutex, PoisonError,
        mpsc::{Receiver, TryRecvError},
    },
    task::Poll,
};

use super::job::{Order, read_routes};
use crate::search::{Goal, Index, Lister, Route, Setup};

/// A tree with fewer nodes than this is listed before a worker could start.
const NODES_FOR_A_WORKER: f64 = 1e6;

/// Starts a worker, which ends when the receiver of its reports is dropped.
type Starter = fn(Order) -> Receiver<Vec<u64>>;

thread_local! {
    static STARTER: Cell<Option<Starter>> = const { Cell::new(None) };
}

#[cfg(any(all(target_arch = "wasm32", feature = "app"), test))]
pub(crate) fn set_starter(starter: Starter) {
    STARTER.set(Some(starter));
}

pub(crate) fn is_available() -> bool {
    STARTER.get().is_some()
}

/// A worker at work.
pub(crate) struct Worker {
    reports: Mutex<Receiver<Vec<u64>>>,
    /// Whether it had no report when it was last asked.
    pub is_awaited: bool,
}

impl Worker {
    /// Its reports are for [`Index::read_news`].
    pub(crate) fn extending(index: &Index, goal: &Goal) -> Option<Self> {
        Self::start(|| Order::to_extend(index, goal))
    }

    fn start(order: impl FnOnce() -> Option<Order>) -> Option<Self> {
        Some(Self { reports: STARTER.get()?(order()?).into(), is_awaited: false })
    }

    /// Nobody asks after the last report, so `None` means that it has failed. No other is started then.
    pub(crate) fn poll(&mut self) -> Poll<Option<Vec<u64>>> {
        let report = self.reports.get_mut().unwrap_or_else(PoisonError::into_inner).try_recv();
        self.is_awaited = report == Err(TryRecvError::Empty);
        if report == Err(TryRecvError::Disconnected) {
            STARTER.set(None);
        }
        if self.is_awaited { Poll::Pending } else { Poll::Ready(report.ok()) }
    }
}

/// A search's routes: from a worker where that is worth it, and from here if there is none or it fails.
pub(crate) struct RouteLister {
    setup: Setup,
    own: Lister,
    worker: Option<Worker>,
    arrived: VecDeque<Route>,
    /// The number of the worker's latest route.
    reported: u64,
    placed: u64,
    is_done: bool,
}

impl RouteLister {
    pub(crate) fn new(setup: Setup, expected_nodes: f64) -> Self {
        let worker = Worker::start(|| (expected_nodes > NODES_FOR_A_WORKER).then(|| Order::to_list(&setup)));
        Self {
            own: Lister::new(setup.clone()),
            setup,
            worker,
            arrived: VecDeque::new(),
            reported: 0,
            placed: 0,
            is_done: false,
        }
    }

    pub(crate) fn placed(&self) -> u64 {
        self.placed.max(self.own.placed())
    }

    pub(crate) fn is_waiting(&self) -> bool {
        self.worker.as_ref().is_some_and(|worker| worker.is_awaited)
    }

    /// As [`Lister::poll`].
    pub(crate) fn poll(&mut self) -> Poll<Option<Route>> {
        if !self.arrived.is_empty() || self.is_done {
            return Poll::Ready(self.arrived.pop_front());
        }
        match self.worker.as_mut().map(Worker::poll) {
            None => match self.own.poll() {
                Poll::Ready(Some(route)) if route.number() <= self.reported => {}
                next => return next,
            },
            Some(Poll::Pending) => {}
            Some(Poll::Ready(report)) => match report.as_deref() {
                Some(&[ref routes @ .., placed, is_done]) => {
                    self.arrived.extend(read_routes(routes, &self.setup));
                    self.reported = self.arrived.back().map_or(self.reported, Route::number);
                    (self.placed, self.is_done) = (placed, is_done == 1);
                }
                _ => self.worker = None,
            },
        }
        Poll::Pending
    }
}
