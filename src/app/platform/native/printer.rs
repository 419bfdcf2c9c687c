//! Prints routes on a thread of its own, so that a full pipe cannot freeze the window.
//!
//! The thread is told which routes to print, and recomputes them itself. So however slowly standard output is read, no
//! route is lost and no text piles up.

use std::{
    collections::VecDeque,
    io,
    io::{BufWriter, Write},
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use bevy::prelude::*;

use crate::{app::playback::RoutesReached, timeline::RouteBatch};

/// How long the app waits for printing to finish after the user has closed the window. Standard output may be blocked.
const WAIT_AFTER_CLOSE: Duration = Duration::from_millis(500);

#[derive(Resource, Clone, Default)]
pub(crate) struct Printer {
    backlog: Arc<Mutex<Backlog>>,
    backlog_changed: Arc<Condvar>,
}

#[derive(Default)]
struct Backlog {
    pending_batches: VecDeque<RouteBatch>,
    is_printing: bool,
    /// What stopped the printing, if anything has.
    error: Option<io::Error>,
}

impl Printer {
    pub(crate) fn start() -> Self {
        let printer = Self::default();
        let thread_printer = printer.clone();
        std::thread::spawn(move || {
            loop {
                let batch = thread_printer.wait_for_batch();
                let is_output_open = thread_printer.backlog().error.is_none();
                if is_output_open && let Err(error) = print(batch) {
                    thread_printer.backlog().error = Some(error);
                }
            }
        });
        printer
    }

    /// Waits until everything is printed. Without `waits_forever`, it gives up after `WAIT_AFTER_CLOSE`.
    pub(crate) fn finish(&self, waits_forever: bool) -> io::Result<()> {
        let is_busy = |backlog: &mut Backlog| backlog.is_printing || !backlog.pending_batches.is_empty();
        if waits_forever {
            drop(self.backlog_changed.wait_while(self.backlog(), is_busy));
        } else {
            drop(self.backlog_changed.wait_timeout_while(self.backlog(), WAIT_AFTER_CLOSE, is_busy));
        }
        self.backlog().error.take().map_or(Ok(()), Err)
    }

    fn backlog(&self) -> MutexGuard<'_, Backlog> {
        self.backlog.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn wait_for_batch(&self) -> RouteBatch {
        let mut backlog = self.backlog();
        loop {
            let next = backlog.pending_batches.pop_front();
            backlog.is_printing = next.is_some();
            self.backlog_changed.notify_all();
            match next {
                Some(batch) => return batch,
                None => backlog = self.backlog_changed.wait(backlog).unwrap_or_else(PoisonError::into_inner),
            }
        }
    }
}

fn print(batch: RouteBatch) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout());
    batch.routes().try_for_each(|route| writeln!(out, "{route}"))?;
    out.flush()
}

pub(crate) fn print_routes(mut routes_reached: MessageReader<RoutesReached>, printer: Res<Printer>) {
    for RoutesReached(batch) in routes_reached.read() {
        let mut backlog = printer.backlog();
        if !backlog.pending_batches.back_mut().is_some_and(|last_batch| last_batch.try_append(batch)) {
            backlog.pending_batches.push_back(batch.clone());
        }
        printer.backlog_changed.notify_all();
    }
}
