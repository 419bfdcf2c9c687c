//! The page's workers. Their side is `web/core.js`.

use std::{
    cell::RefCell,
    collections::BTreeMap,
    sync::mpsc::{self, Receiver, Sender},
};

use wasm_bindgen::prelude::*;

use crate::worker::{self, Order};

#[wasm_bindgen(js_namespace = queensHost)]
extern "C" {
    /// The listener takes a worker's number and its report, or none when it has ended, and says whether it is still
    /// wanted. Answers whether there can be workers.
    #[wasm_bindgen(js_name = connectWorkers)]
    fn connect_workers(listener: &Closure<dyn Fn(u32, Option<Vec<u64>>) -> bool>) -> bool;
    #[wasm_bindgen(js_name = startWorker)]
    fn start_worker(link: &str, words: &[u64]) -> u32;
}

thread_local! {
    static SENDERS: RefCell<BTreeMap<u32, Sender<Vec<u64>>>> = const { RefCell::new(BTreeMap::new()) };
}

pub(super) fn connect() {
    let listener = Closure::new(pass_on);
    if connect_workers(&listener) {
        worker::set_starter(start);
    }
    listener.forget();
}

fn start(Order { link, words }: Order) -> Receiver<Vec<u64>> {
    let (sender, receiver) = mpsc::channel();
    SENDERS.with_borrow_mut(|senders| senders.insert(start_worker(&link, &words), sender));
    receiver
}

fn pass_on(worker: u32, report: Option<Vec<u64>>) -> bool {
    SENDERS.with_borrow_mut(|senders| {
        let is_wanted =
            report.zip(senders.get(&worker)).is_some_and(|(report, sender)| sender.send(report).is_ok());
        senders.retain(|&other, _| is_wanted || other != worker);
        is_wanted
    })
}
