//! The code that runs in a page's worker: it carries out an order from the app, and produces reports.

use std::task::Poll;

use super::protocol::{Order, RoutesReport, SerializableRoute, WorkerTask, decode, encode};
use crate::search::{Goal, Index, RouteEnumerator, Search};

/// The search cost between two reports, in units of the time of one step. It takes a few milliseconds, and adds no more
/// checkpoints than the app can merge in one frame.
const SEARCH_COST_PER_REPORT: u64 = 200_000;
const POLLS_PER_REPORT: usize = 512;

/// An order in progress, as an iterator over its encoded reports.
pub struct Job {
    /// The state of the unfinished task, or `None` after the last report.
    task_state: Option<TaskState>,
}

enum TaskState {
    ExtendIndex(Box<Index>, Goal),
    ListRoutes(RouteEnumerator),
}

impl Job {
    /// Starts an encoded order. If it cannot be decoded, the job yields nothing.
    pub fn new(order: &[u8]) -> Self {
        Self { task_state: decode(order).map(TaskState::of) }
    }
}

impl TaskState {
    fn of(order: Order) -> Self {
        let setup = order.setup();
        match order.task {
            WorkerTask::ListRoutes => Self::ListRoutes(RouteEnumerator::new(setup)),
            WorkerTask::ExtendIndex { from: index_so_far, goal } => {
                let mut index = Index::new(Search::new(setup));
                index.merge(index_so_far);
                Self::ExtendIndex(index.into(), goal)
            }
        }
    }
}

impl Iterator for Job {
    type Item = Vec<u8>;

    fn next(&mut self) -> Option<Vec<u8>> {
        let (is_last, report) = match self.task_state.as_mut()? {
            TaskState::ExtendIndex(index, goal) => {
                let (is_last, update) = index.extend_and_report(goal, SEARCH_COST_PER_REPORT);
                (is_last, encode(&update))
            }
            TaskState::ListRoutes(lister) => {
                let report = next_routes_report(lister);
                (report.is_last_report, encode(&report))
            }
        };
        if is_last {
            self.task_state = None;
        }
        Some(report)
    }
}

fn next_routes_report(lister: &mut RouteEnumerator) -> RoutesReport {
    let mut routes = Vec::new();
    for _ in 0..POLLS_PER_REPORT {
        match lister.poll() {
            Poll::Ready(Some(route)) => routes.push(SerializableRoute::of(&route)),
            Poll::Ready(None) => {
                return RoutesReport { routes, placed_count: lister.placed_count(), is_last_report: true };
            }
            Poll::Pending => {}
        }
    }
    RoutesReport { routes, placed_count: lister.placed_count(), is_last_report: false }
}
