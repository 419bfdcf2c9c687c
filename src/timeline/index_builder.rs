//! Fills in the index ahead of playback, where the whole search can be counted soon.

use std::sync::{
    Mutex, PoisonError,
    mpsc::{self, Receiver, TryRecvError},
};

use super::seek::SLICE;
use crate::search::{Goal, Index, Pruning};

const HAS_THREADS: bool = cfg!(not(target_arch = "wasm32"));
/// A tree with more nodes than this is worth a thread.
const NODES_FOR_A_THREAD: f64 = 2e6;
/// The effort between two reports from the thread: some tens of milliseconds.
const EFFORT_PER_REPORT: u64 = 2_000_000;

pub(crate) enum IndexBuilder {
    /// It will get a thread in its first frame, so that a search which is replaced at once costs none.
    WantsThread,
    /// The thread ends when this is dropped.
    OnThread(Mutex<Receiver<Index>>),
    InSlices,
    /// The index is complete, or out of reach.
    Finished,
}

impl IndexBuilder {
    pub(crate) fn of(index: &Index) -> Self {
        match index.estimate().nodes {
            nodes if index.total().is_some() || nodes > reach(index) => Self::Finished,
            nodes if HAS_THREADS && nodes > NODES_FOR_A_THREAD => Self::WantsThread,
            _ => Self::InSlices,
        }
    }

    /// Does one slice, and says whether there is more to do in this frame.
    pub(crate) fn advance(&mut self, index: &mut Index) -> bool {
        let has_more = match self {
            Self::WantsThread => {
                *self = Self::on_thread(index);
                false
            }
            Self::OnThread(reports) => {
                match reports.get_mut().unwrap_or_else(PoisonError::into_inner).try_recv() {
                    Ok(report) => {
                        index.merge(&report);
                        true
                    }
                    Err(TryRecvError::Empty) => false,
                    Err(TryRecvError::Disconnected) => {
                        *self = Self::Finished;
                        false
                    }
                }
            }
            Self::InSlices => !index.extend(&Goal::End, SLICE),
            Self::Finished => false,
        };
        // An estimate can be far too low on an odd puzzle.
        if index.total().is_some() || index.frontier().figures().placed as f64 > 2.0 * reach(index) {
            *self = Self::Finished;
        }
        has_more
    }

    fn on_thread(index: &Index) -> Self {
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
            .map_or(Self::InSlices, |_| Self::OnThread(receiver.into()))
    }
}

/// The most nodes that can be counted in some tens of seconds: 17 × 17 in batches on a thread, else 16 × 16.
fn reach(index: &Index) -> f64 {
    match index.start().setup().strategy().pruning() {
        Some(Pruning::Nothing | Pruning::UsedIndices) => 2e13,
        Some(Pruning::ArcConsistency) if HAS_THREADS => 6e7,
        Some(Pruning::ArcConsistency) => 1e7,
        Some(Pruning::TestEachSquare | Pruning::MarkLine) | None if HAS_THREADS => 1.2e10,
        _ => 1.6e9,
    }
}
