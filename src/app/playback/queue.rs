use std::collections::VecDeque;

use bevy::prelude::Resource;

use crate::{
    app::board_id::BoardId,
    search::Event,
    timeline::{Direction, Moment},
};

/// The queue of events and moments from each timeline to its board, which gets them in no other way. It is emptied in
/// every frame.
#[derive(Resource, Default)]
pub(crate) struct SolverQueue(VecDeque<(BoardId, SolverQueueEntry)>);

pub(crate) enum SolverQueueEntry {
    /// An event that was done or undone. It decides how the pieces are animated.
    Event(Event, Direction),
    /// The timeline jumped, or took more steps than a frame can show, so no events are sent.
    Jump,
    /// The step that the timeline is at now. It decides where the pieces end up.
    Moment(Box<Moment>),
}

impl SolverQueue {
    pub(crate) fn push(&mut self, board: BoardId, message: SolverQueueEntry) {
        self.0.push_back((board, message));
    }

    pub(crate) fn pop(&mut self) -> Option<(BoardId, SolverQueueEntry)> {
        self.0.pop_front()
    }
}
