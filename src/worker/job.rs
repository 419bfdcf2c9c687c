//! The worker's side of the protocol.

use std::task::Poll;

use super::protocol::{Order, RoutesReport, SerializableRoute, WorkerTask, decode, encode};
use crate::search::{Goal, Index, Lister, Search};

/// The search budget between two reports: a few milliseconds, and no more checkpoints than the app can merge in one
/// frame.
const BUDGET_PER_REPORT: u64 = 200_000;
const POLLS_PER_REPORT: usize = 512;

/// An order in progress, as an iterator over its encoded reports.
pub struct Job {
    /// The work still to do, or `None` after the last report.
    work: Option<Work>,
}

enum Work {
    ExtendIndex(Box<Index>, Goal),
    ListRoutes(Lister),
}

impl Job {
    /// Starts an encoded order. If it cannot be decoded, the job yields nothing.
    pub fn new(order: &[u8]) -> Self {
        Self { work: decode(order).map(Work::of) }
    }
}

impl Work {
    fn of(order: Order) -> Self {
        let setup = order.setup();
        match order.task {
            WorkerTask::ListRoutes => Self::ListRoutes(Lister::new(setup)),
            WorkerTask::ExtendIndex { from, goal } => {
                let mut index = Index::new(Search::new(setup));
                index.merge(from);
                Self::ExtendIndex(index.into(), goal)
            }
        }
    }
}

impl Iterator for Job {
    type Item = Vec<u8>;

    fn next(&mut self) -> Option<Vec<u8>> {
        let (is_last, report) = match self.work.as_mut()? {
            Work::ExtendIndex(index, goal) => {
                let (is_last, update) = index.extend_and_report(goal, BUDGET_PER_REPORT);
                (is_last, encode(&update))
            }
            Work::ListRoutes(lister) => {
                let report = next_routes_report(lister);
                (report.is_last, encode(&report))
            }
        };
        if is_last {
            self.work = None;
        }
        Some(report)
    }
}

fn next_routes_report(lister: &mut Lister) -> RoutesReport {
    let mut routes = Vec::new();
    for _ in 0..POLLS_PER_REPORT {
        match lister.poll() {
            Poll::Ready(Some(route)) => routes.push(SerializableRoute::of(&route)),
            Poll::Ready(None) => {
                return RoutesReport { routes, placed_count: lister.placed_count(), is_last: true };
            }
            Poll::Pending => {}
        }
    }
    RoutesReport { routes, placed_count: lister.placed_count(), is_last: false }
}
