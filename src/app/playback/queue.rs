use std::collections::VecDeque;

use bevy::prelude::*;

use crate::{lesson::Moment, search::Event};

/// The only way from a search to its board. It is bounded, so no backlog can build.
#[derive(Resource, Default)]
pub struct SolverQueue(VecDeque<(Entity, Change)>);

#[derive(Clone, Debug)]
pub enum Change {
    Forward {
        event: Event,
        is_last: bool,
    },
    /// The latest event is undone, which leaves this one the latest.
    Back {
        earlier: Option<Event>,
    },
    /// Stands for a jump, or for more steps than a frame can show.
    Snapshot(Moment),
}

impl SolverQueue {
    const MOST_STEPS: usize = 64;

    pub(super) fn is_full(&self) -> bool {
        self.0.len() >= Self::MOST_STEPS
    }

    pub(super) fn push(&mut self, board: Entity, change: Change) {
        if matches!(change, Change::Snapshot(_)) {
            self.0.retain(|&(other, _)| other != board);
        }
        self.0.push_back((board, change));
    }

    pub fn pop(&mut self) -> Option<(Entity, Change)> {
        self.0.pop_front()
    }
}
