//! Starts the page's Web Workers and receives their reports. The code that runs in them is `web/core.js`.

use std::{
    cell::RefCell,
    collections::BTreeMap,
    sync::{
        mpsc,
        mpsc::{Receiver, Sender},
    },
};

use wasm_bindgen::prelude::Closure;

use super::page;
use crate::worker;

thread_local! {
    /// The channel for each running worker's reports, by the worker's id.
    static REPORT_SENDERS: RefCell<BTreeMap<u32, Sender<Vec<u8>>>> = const { RefCell::new(BTreeMap::new()) };
}

/// Listens for workers' reports and, if the page can run workers, lets the `worker` module start them.
pub(super) fn connect() {
    let listener = Closure::new(forward_report);
    if page::connect_workers(&listener) {
        worker::set_start_worker_fn(start_worker);
    }
    listener.forget();
}

/// Starts a worker on an encoded order, and returns the receiver of its encoded reports.
fn start_worker(order: Vec<u8>) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    REPORT_SENDERS.with_borrow_mut(|senders| senders.insert(page::start_worker(order), sender));
    receiver
}

/// Passes a worker's report to its receiver, and returns whether the worker is still wanted. `report` is `None` once
/// the worker has ended.
fn forward_report(worker_id: u32, report: Option<Vec<u8>>) -> bool {
    REPORT_SENDERS.with_borrow_mut(|senders| {
        let is_wanted =
            report.zip(senders.get(&worker_id)).is_some_and(|(report, sender)| sender.send(report).is_ok());
        senders.retain(|&id, _| is_wanted || id != worker_id);
        is_wanted
    })
}
