//! The app's side of the worker protocol.

use std::{
    cell::Cell,
    collections::VecDeque,
    sync::{
        Mutex, PoisonError,
        mpsc::{Receiver, TryRecvError},
    },
    task::Poll,
};

use serde::de::DeserializeOwned;

use super::protocol::{Order, RoutesReport, WorkerTask, decode, encode};
use crate::search::{Goal, Index, IndexUpdate, Route, RouteEnumerator, Setup};

/// The tree size above which a worker lists the routes. A smaller tree takes less time than starting a worker.
const MIN_NODES_FOR_WORKER: f64 = 1e6;

/// Starts a worker on an encoded [`Order`]. The worker ends when the receiver of its reports is dropped.
type StartWorkerFn = fn(Vec<u8>) -> Receiver<Vec<u8>>;

thread_local! {
    static START_WORKER: Cell<Option<StartWorkerFn>> = const { Cell::new(None) };
}

#[cfg(any(all(target_arch = "wasm32", feature = "app"), test))]
pub(crate) fn set_start_worker_fn(start_worker: StartWorkerFn) {
    START_WORKER.set(Some(start_worker));
}

/// Whether workers can be started.
pub(crate) fn is_available() -> bool {
    START_WORKER.get().is_some()
}

/// A handle to a running worker.
pub(crate) struct Worker {
    report_receiver: Mutex<Receiver<Vec<u8>>>,
    /// Whether the last poll found no report.
    pub is_awaiting_report: bool,
}

impl Worker {
    /// Starts a worker that extends `index` from its furthest step. Returns `None` if workers are unavailable, if the
    /// search is a local search, or if the goal names a node, since such a goal is always quick to reach.
    pub(crate) fn start_extending_index(index: &Index, goal: &Goal) -> Option<Self> {
        let start_worker = START_WORKER.get()?;
        let initial_search = index.start();
        let setup = initial_search.as_tree()?.setup();
        if matches!(goal, Goal::Enter(_) | Goal::Leave(_)) {
            return None;
        }
        // No checkpoint comes after `u64::MAX`, so the worker is sent only the state that it continues from.
        let task = WorkerTask::ExtendIndex { from: index.changes_since(u64::MAX), goal: goal.clone() };
        Some(Self::new(start_worker, &Order::new(setup, task)))
    }

    fn start_listing_routes(setup: &Setup) -> Option<Self> {
        Some(Self::new(START_WORKER.get()?, &Order::new(setup, WorkerTask::ListRoutes)))
    }

    fn new(start_worker: StartWorkerFn, order: &Order) -> Self {
        Self { report_receiver: start_worker(encode(order)).into(), is_awaiting_report: false }
    }

    /// Merges the next report into the index, if one has arrived. Returns whether the worker is still running.
    pub(crate) fn merge_next_report(&mut self, index: &mut Index) -> bool {
        match self.poll::<IndexUpdate>() {
            Poll::Ready(Some(update)) => index.merge(update),
            Poll::Ready(None) => return false,
            Poll::Pending => {}
        }
        true
    }

    /// The next report. Callers never poll after the last report, so `None` means that the worker failed. After a
    /// failure, no further worker is started.
    fn poll<T: DeserializeOwned>(&mut self) -> Poll<Option<T>> {
        let received = self.report_receiver.get_mut().unwrap_or_else(PoisonError::into_inner).try_recv();
        self.is_awaiting_report = received == Err(TryRecvError::Empty);
        if self.is_awaiting_report {
            return Poll::Pending;
        }
        let report = received.ok().and_then(|bytes| decode(&bytes));
        if report.is_none() {
            START_WORKER.set(None);
        }
        Poll::Ready(report)
    }
}

/// Lists a search's routes on a worker if the search is large. It falls back to this thread if there is no worker, or
/// if the worker fails.
pub(crate) struct RouteLister {
    setup: Setup,
    fallback_lister: RouteEnumerator,
    worker: Option<Worker>,
    received_routes: VecDeque<Route>,
    last_reported_route_number: u64,
    /// The number of queens placed, as of the worker's latest report.
    reported_placed_count: u64,
    has_received_last_report: bool,
}

impl RouteLister {
    pub(crate) fn new(setup: Setup, expected_node_count: f64) -> Self {
        let worker = if expected_node_count > MIN_NODES_FOR_WORKER {
            Worker::start_listing_routes(&setup)
        } else {
            None
        };
        Self {
            fallback_lister: RouteEnumerator::new(setup.clone()),
            setup,
            worker,
            received_routes: VecDeque::new(),
            last_reported_route_number: 0,
            reported_placed_count: 0,
            has_received_last_report: false,
        }
    }

    /// The number of queens that the search has placed so far.
    pub(crate) fn placed_count(&self) -> u64 {
        self.reported_placed_count.max(self.fallback_lister.placed_count())
    }

    /// Whether the last poll found no report from the worker.
    pub(crate) fn is_waiting_for_worker(&self) -> bool {
        self.worker.as_ref().is_some_and(|worker| worker.is_awaiting_report)
    }

    /// Like [`RouteEnumerator::poll`].
    pub(crate) fn poll(&mut self) -> Poll<Option<Route>> {
        if !self.received_routes.is_empty() || self.has_received_last_report {
            return Poll::Ready(self.received_routes.pop_front());
        }
        let Some(worker) = &mut self.worker else {
            return match self.fallback_lister.poll() {
                // The worker already reported this route before it failed.
                Poll::Ready(Some(route)) if route.number() <= self.last_reported_route_number => {
                    Poll::Pending
                }
                next => next,
            };
        };
        match worker.poll::<RoutesReport>() {
            Poll::Ready(Some(report)) => {
                self.received_routes
                    .extend(report.routes.into_iter().map(|route| route.into_route(&self.setup)));
                self.last_reported_route_number =
                    self.received_routes.back().map_or(self.last_reported_route_number, Route::number);
                self.reported_placed_count = report.placed_count;
                self.has_received_last_report = report.is_last_report;
            }
            Poll::Ready(None) => self.worker = None,
            Poll::Pending => {}
        }
        Poll::Pending
    }
}
