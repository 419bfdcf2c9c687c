//! Fills in the index: ahead of playback where the whole search can be counted soon, and on the way to a far jump.

use std::{
    sync::{
        Mutex, PoisonError,
        mpsc::{self, Receiver, TryRecvError},
    },
    task::Poll,
};

use super::seek::SLICE;
use crate::{
    search::{Goal, Index, Pruning},
    worker::{self, Worker},
};

const HAS_THREADS: bool = cfg!(not(target_arch = "wasm32"));
/// A tree with more nodes than this is worth a thread or a worker.
const NODES_FOR_A_THREAD: f64 = 2e6;
/// The effort between two reports from the thread: some tens of milliseconds.
const EFFORT_PER_REPORT: u64 = 2_000_000;
/// Most jumps arrive within so many slices, which is sooner than a worker could start.
const SLICES_BEFORE_A_WORKER: u32 = 64;
const SLICES_BESIDE_A_WORKER: u32 = 4;

pub(crate) struct IndexBuilder {
    whole: Stage,
    /// The worker on the way to a jump's goal, where none is on the way to the end.
    for_jump: Option<Worker>,
    slices_of_jump: u32,
}

enum Stage {
    /// It will get a thread or a worker in its first frame, so that a search which is replaced at once costs none.
    WantsHelp,
    /// The thread ends when this is dropped.
    OnThread(Mutex<Receiver<Index>>),
    OnWorker(Worker),
    InSlices,
    /// The index is complete, or out of reach.
    Finished,
}

impl IndexBuilder {
    pub(crate) fn of(index: &Index) -> Self {
        let whole = match index.estimate().nodes {
            nodes if index.total().is_some() || nodes > reach(index) => Stage::Finished,
            nodes if has_help() && nodes > NODES_FOR_A_THREAD => Stage::WantsHelp,
            _ => Stage::InSlices,
        };
        Self { whole, for_jump: None, slices_of_jump: 0 }
    }

    pub(crate) fn is_finished(&self) -> bool {
        matches!(self.whole, Stage::Finished)
    }

    /// The worker that is at work, if any.
    pub(crate) fn worker(&self) -> Option<&Worker> {
        if let Stage::OnWorker(worker) = &self.whole { Some(worker) } else { self.for_jump.as_ref() }
    }

    /// Does one slice, and says whether there is more to do in this frame.
    pub(crate) fn advance(&mut self, index: &mut Index) -> bool {
        let has_more = match &mut self.whole {
            Stage::WantsHelp => {
                self.whole =
                    Worker::extending(index, &Goal::End).map_or_else(|| on_thread(index), Stage::OnWorker);
                self.for_jump = None;
                false
            }
            Stage::OnThread(reports) => {
                match reports.get_mut().unwrap_or_else(PoisonError::into_inner).try_recv() {
                    Ok(report) => {
                        index.merge(&report);
                        true
                    }
                    Err(TryRecvError::Empty) => false,
                    Err(TryRecvError::Disconnected) => {
                        self.whole = Stage::Finished;
                        false
                    }
                }
            }
            Stage::OnWorker(worker) => {
                let (is_well, has_reported) = (take_report(worker, index), !worker.is_awaited);
                if !is_well {
                    self.whole = Stage::InSlices;
                }
                has_reported
            }
            Stage::InSlices => !index.extend(&Goal::End, SLICE),
            Stage::Finished => false,
        };
        // An estimate can be far too low on an odd puzzle.
        if index.total().is_some() || index.frontier().figures().placed as f64 > 2.0 * reach(index) {
            self.whole = Stage::Finished;
        }
        has_more
    }

    /// Does one slice towards a jump's goal, and says whether the index has reached it.
    pub(crate) fn approach(&mut self, index: &mut Index, goal: &Goal) -> bool {
        self.slices_of_jump = self.slices_of_jump.saturating_add(1);
        if index.extend(goal, 0) {
            self.for_jump = None;
            return true;
        } else if matches!(self.whole, Stage::OnWorker(_)) && self.slices_of_jump > SLICES_BESIDE_A_WORKER {
            self.advance(index);
            return index.extend(goal, 0);
        } else if self.for_jump.is_none() && self.slices_of_jump > SLICES_BEFORE_A_WORKER {
            self.for_jump = Worker::extending(index, goal);
        }
        self.for_jump.take_if(|worker| !take_report(worker, index));
        index.extend(goal, if self.for_jump.is_some() { 0 } else { SLICE })
    }

    pub(crate) fn forget_jump(&mut self) {
        (self.for_jump, self.slices_of_jump) = (None, 0);
    }
}

/// Says whether the worker is still there.
fn take_report(worker: &mut Worker, index: &mut Index) -> bool {
    let report = worker.poll();
    if let Poll::Ready(Some(news)) = &report {
        index.read_news(news);
    }
    report != Poll::Ready(None)
}

fn on_thread(index: &Index) -> Stage {
    let (mut own, (reports, receiver)) = (index.clone(), mpsc::sync_channel(64));
    let work = move || {
        while own.total().is_none() {
            own.extend(&Goal::End, EFFORT_PER_REPORT);
            if reports.send(own.take_news()).is_err() {
                break;
            }
        }
    };
    std::thread::Builder::new()
        .name("index".into())
        .spawn(work)
        .map_or(Stage::InSlices, |_| Stage::OnThread(receiver.into()))
}

fn has_help() -> bool {
    HAS_THREADS || worker::is_available()
}

/// The most nodes that can be counted in some tens of seconds: 17 × 17 on a thread or a worker, else 16 × 16.
fn reach(index: &Index) -> f64 {
    match index.start().setup().strategy().pruning() {
        Some(Pruning::Nothing | Pruning::UsedIndices) => 2e13,
        Some(Pruning::ArcConsistency) if has_help() => 6e7,
        Some(Pruning::ArcConsistency) => 1e7,
        _ if has_help() => 1.2e10,
        _ => 1.6e9,
    }
}
