//! Builds the index of checkpoints: in the background if the whole search can be counted soon, and on demand for a far
//! jump.

use std::sync::{
    Mutex, PoisonError,
    mpsc::{self, Receiver, TryRecvError},
};

use super::seeker::SLICE_BUDGET;
use crate::{
    search::{Goal, Index, IndexUpdate, Pruning},
    worker::{self, Worker},
};

const HAS_THREADS: bool = cfg!(not(target_arch = "wasm32"));
/// A tree with more nodes than this is worth a thread or a worker.
const MIN_NODES_FOR_THREAD: f64 = 2e6;
/// The work between two reports from the thread, in search steps. It takes some tens of milliseconds.
const BUDGET_PER_REPORT: u64 = 2_000_000;
/// The slices of work that a jump gets before a worker is started for it. Most jumps finish within this many, which is
/// sooner than a worker could start.
const SLICES_BEFORE_STARTING_WORKER: u32 = 64;
/// The slices of work that a jump gets before it waits for the worker that is indexing the whole search.
const SLICES_BEFORE_WAITING_FOR_WORKER: u32 = 4;

pub(super) struct IndexBuilder {
    /// How the whole search is being counted.
    counting_state: CountingState,
    /// A worker that indexes up to a jump's goal, if no other worker is indexing the whole search.
    jump_worker: Option<Worker>,
    /// The slices of work spent on the current jump.
    jump_slice_count: u32,
}

enum CountingState {
    /// A thread or worker will start in the first frame, so that a search which is replaced at once never needs one.
    NotStarted,
    /// A thread is counting. The thread ends when the receiver is dropped.
    OnThread(Mutex<Receiver<IndexUpdate>>),
    OnWorker(Worker),
    /// The counting is done on the main thread, a little in each frame.
    OnMainThread,
    /// The index is complete, or the search is too large to index.
    Finished,
}

impl IndexBuilder {
    pub(super) fn of(index: &Index) -> Self {
        let counting_state = match index.estimate().nodes {
            nodes if index.total().is_some() || nodes > max_countable_nodes(index) => CountingState::Finished,
            nodes if can_run_in_background() && nodes > MIN_NODES_FOR_THREAD => CountingState::NotStarted,
            _ => CountingState::OnMainThread,
        };
        Self { counting_state, jump_worker: None, jump_slice_count: 0 }
    }

    pub(super) fn is_finished(&self) -> bool {
        matches!(self.counting_state, CountingState::Finished)
    }

    /// The running worker, if any.
    pub(super) fn worker(&self) -> Option<&Worker> {
        if let CountingState::OnWorker(worker) = &self.counting_state {
            Some(worker)
        } else {
            self.jump_worker.as_ref()
        }
    }

    /// Does one slice of work. Returns whether there is more to do in this frame.
    pub(super) fn advance(&mut self, index: &mut Index) -> bool {
        let has_more_work = match &mut self.counting_state {
            CountingState::NotStarted => {
                self.counting_state = Worker::start_extending_index(index, &Goal::End)
                    .map_or_else(|| start_thread(index), CountingState::OnWorker);
                self.jump_worker = None;
                false
            }
            CountingState::OnThread(receiver) => {
                match receiver.get_mut().unwrap_or_else(PoisonError::into_inner).try_recv() {
                    Ok(report) => {
                        index.merge(report);
                        true
                    }
                    Err(TryRecvError::Empty) => false,
                    Err(TryRecvError::Disconnected) => {
                        self.counting_state = CountingState::Finished;
                        false
                    }
                }
            }
            CountingState::OnWorker(worker) => {
                let is_alive = worker.merge_next_report(index);
                let has_reported = !worker.is_awaiting_report;
                if !is_alive {
                    self.counting_state = CountingState::OnMainThread;
                }
                has_reported
            }
            CountingState::OnMainThread => !index.extend(&Goal::End, SLICE_BUDGET),
            CountingState::Finished => false,
        };
        // Finish when the index is complete. Also give up well past `max_countable_nodes`, since an estimate can be far
        // too low on an unusual puzzle.
        if index.total().is_some()
            || index.frontier().figures().placed as f64 > 2.0 * max_countable_nodes(index)
        {
            self.counting_state = CountingState::Finished;
        }
        has_more_work
    }

    /// Does one slice of work towards a jump's goal. Returns whether `index` has reached `goal`.
    pub(super) fn advance_towards(&mut self, index: &mut Index, goal: &Goal) -> bool {
        self.jump_slice_count = self.jump_slice_count.saturating_add(1);
        // With a budget of 0, `extend` only reports whether the index has reached the goal.
        if index.extend(goal, 0) {
            self.jump_worker = None;
            return true;
        }
        if matches!(self.counting_state, CountingState::OnWorker(_))
            && self.jump_slice_count > SLICES_BEFORE_WAITING_FOR_WORKER
        {
            self.advance(index);
            return index.extend(goal, 0);
        }
        if self.jump_worker.is_none() && self.jump_slice_count > SLICES_BEFORE_STARTING_WORKER {
            self.jump_worker = Worker::start_extending_index(index, goal);
        }
        self.jump_worker.take_if(|worker| !worker.merge_next_report(index));
        index.extend(goal, if self.jump_worker.is_some() { 0 } else { SLICE_BUDGET })
    }

    pub(super) fn cancel_jump(&mut self) {
        self.jump_worker = None;
        self.jump_slice_count = 0;
    }
}

fn start_thread(index: &Index) -> CountingState {
    let mut index = index.clone();
    let (sender, receiver) = mpsc::sync_channel(64);
    let build_index = move || {
        while index.total().is_none() {
            let (_, update) = index.extend_and_report(&Goal::End, BUDGET_PER_REPORT);
            if sender.send(update).is_err() {
                break;
            }
        }
    };
    std::thread::Builder::new()
        .name("index".into())
        .spawn(build_index)
        .map_or(CountingState::OnMainThread, |_| CountingState::OnThread(receiver.into()))
}

fn can_run_in_background() -> bool {
    HAS_THREADS || worker::is_available()
}

/// The most nodes that can be counted in some tens of seconds. For most strategies that is the tree of a 17 × 17
/// board on a thread or a worker, and otherwise of a 16 × 16 board.
fn max_countable_nodes(index: &Index) -> f64 {
    match index.start().setup().strategy().pruning() {
        Some(Pruning::KeepEverySquare | Pruning::SkipUsedIndices) => 2e13,
        Some(Pruning::ArcConsistency) if can_run_in_background() => 6e7,
        Some(Pruning::ArcConsistency) => 1e7,
        _ if can_run_in_background() => 1.2e10,
        _ => 1.6e9,
    }
}
