//! Prints routes on a thread of its own, so that a full pipe cannot freeze the window.
//!
//! The thread is told which routes to print and finds them again itself. However long the reader waits, no route is
//! lost and no text piles up.

use std::{
    collections::VecDeque,
    io::{self, BufWriter, Write},
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use bevy::prelude::*;

use crate::{app::playback::RoutesReached, timeline::RouteBatch};

/// How long a window that the user has closed waits for a reader that is not reading.
const PATIENCE: Duration = Duration::from_millis(500);

#[derive(Resource, Clone, Default)]
pub(crate) struct Printer(Arc<(Mutex<Backlog>, Condvar)>);

#[derive(Default)]
struct Backlog {
    waiting: VecDeque<RouteBatch>,
    is_printing: bool,
    /// What stopped the printing, if anything has.
    error: Option<io::Error>,
}

impl Printer {
    pub(crate) fn start() -> Self {
        let printer = Self::default();
        let shared = printer.clone();
        std::thread::spawn(move || {
            loop {
                let routes = shared.next();
                let is_open = shared.backlog().error.is_none();
                if is_open && let Err(error) = print(routes) {
                    shared.backlog().error = Some(error);
                }
            }
        });
        printer
    }

    /// Waits until all is printed; unless `is_patient`, only for a moment.
    pub(crate) fn finish(&self, is_patient: bool) -> io::Result<()> {
        let is_busy = |backlog: &mut Backlog| backlog.is_printing || !backlog.waiting.is_empty();
        if is_patient {
            drop(self.0.1.wait_while(self.backlog(), is_busy));
        } else {
            drop(self.0.1.wait_timeout_while(self.backlog(), PATIENCE, is_busy));
        }
        self.backlog().error.take().map_or(Ok(()), Err)
    }

    fn backlog(&self) -> MutexGuard<'_, Backlog> {
        self.0.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn next(&self) -> RouteBatch {
        let mut backlog = self.backlog();
        loop {
            let next = backlog.waiting.pop_front();
            backlog.is_printing = next.is_some();
            self.0.1.notify_all();
            match next {
                Some(routes) => return routes,
                None => backlog = self.0.1.wait(backlog).unwrap_or_else(PoisonError::into_inner),
            }
        }
    }
}

fn print(batch: RouteBatch) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout());
    batch.routes().try_for_each(|route| writeln!(out, "{route}"))?;
    out.flush()
}

pub(crate) fn print_routes(mut reached: MessageReader<RoutesReached>, printer: Res<Printer>) {
    for RoutesReached(batch) in reached.read() {
        let mut backlog = printer.backlog();
        if !backlog.waiting.back_mut().is_some_and(|before| before.absorb(batch)) {
            backlog.waiting.push_back(batch.clone());
        }
        printer.0.1.notify_all();
    }
}
