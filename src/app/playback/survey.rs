//! Fills in the index ahead of playback, where the whole search can be counted soon.

use std::sync::{
    Mutex,
    mpsc::{self, Receiver, TryRecvError},
};

use bevy::prelude::*;

use super::Run;
use crate::{
    app::frame::{Deadline, FrameTime},
    search::{Goal, Index},
};

const HAS_THREADS: bool = cfg!(not(target_arch = "wasm32"));
/// A tree with more nodes than this is worth a thread.
const NODES_FOR_A_THREAD: f64 = 2e6;
/// The effort between two reports from the thread: some tens of milliseconds.
const EFFORT_PER_REPORT: u64 = 2_000_000;

pub(super) enum Survey {
    /// It will get a thread in its first frame, so that a search which is replaced at once costs none.
    WantsThread,
    /// The thread ends when this is dropped.
    OnThread(Mutex<Receiver<Index>>),
    InSlices,
    /// The index is complete, or out of reach.
    Over,
}

impl Survey {
    pub fn of(index: &Index) -> Self {
        match index.estimate().nodes {
            nodes if index.total().is_some() || nodes > reach(index) => Self::Over,
            nodes if HAS_THREADS && nodes > NODES_FOR_A_THREAD => Self::WantsThread,
            _ => Self::InSlices,
        }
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
    if HAS_THREADS && !index.start().setup().strategy().looks_ahead() { 1.2e10 } else { 1.6e9 }
}

pub(super) fn extend_indexes(mut runs: Query<&mut Run>, frame: Res<FrameTime>) {
    for run in &mut runs {
        let Run { index, survey, .. } = run.into_inner();
        let mut is_cut_off = false;
        match survey {
            Survey::WantsThread => *survey = Survey::on_thread(index),
            Survey::OnThread(reports) => {
                _ = frame.deadline.run(|| {
                    let report = reports
                        .get_mut()
                        .map_or(Err(TryRecvError::Disconnected), |reports| reports.try_recv());
                    is_cut_off = matches!(report, Err(TryRecvError::Disconnected));
                    report.map(|news| index.merge(&news)).is_err()
                })
            }
            Survey::InSlices => _ = frame.deadline.run(|| index.extend(&Goal::End, Deadline::SLICE)),
            Survey::Over => continue,
        }
        // An estimate can be far too low on an odd puzzle.
        if is_cut_off
            || index.total().is_some()
            || index.frontier().figures().placed as f64 > 2.0 * reach(index)
        {
            *survey = Survey::Over;
        }
    }
}
