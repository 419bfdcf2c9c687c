//! Writes a recorded step as one JSON line of a `jsonl` trace.

use serde::Serialize;

use super::describe::{MAX_STACK_FRAMES, event_of};
use crate::{
    judge::record::{Replay, StepAction},
    puzzle::Square,
    search::TraceLine,
};

#[derive(Serialize)]
struct RecordedTraceLine<'a> {
    #[serde(flatten)]
    step_fields: StepFields,
    /// The line number in the user's file.
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<u32>,
    /// The call stack, with the outermost call first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    stack: Vec<&'a str>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum StepFields {
    Event(TraceLine),
    /// A step as plain coordinates, for the cases that an `Event` cannot represent: a square with a negative
    /// coordinate, or a rejection without an attacker.
    RawCoordinates {
        step: u64,
        event: &'static str,
        x: i8,
        y: i8,
    },
}

/// The latest step as a line of a `jsonl` trace, with its source line and its call stack where they are known.
pub(crate) fn trace_line(replay: &Replay) -> Option<String> {
    let step = replay.latest_step()?;
    let step_number = replay.step_number();
    let with_raw_coordinates = |event, square: Square| StepFields::RawCoordinates {
        step: step_number,
        event,
        x: square.x() as i8,
        y: square.y() as i8,
    };
    let step_fields = match (step.action, event_of(replay)) {
        (StepAction::Place(square), _) => with_raw_coordinates("place", square),
        (StepAction::Remove(square) | StepAction::RemoveFromEmptySquare(square), _) => {
            with_raw_coordinates("remove", square)
        }
        (StepAction::Reject(square), None) => with_raw_coordinates("reject", square),
        (_, event) => StepFields::Event(event?.to_trace_line(step_number)),
    };
    let mut stack: Vec<&str> =
        replay.recording.call_stack(step).take(MAX_STACK_FRAMES).map(|call| &*call.text).collect();
    stack.reverse();
    let trace_line =
        RecordedTraceLine { step_fields, line: (step.source_line > 0).then_some(step.source_line), stack };
    Some(serde_json::to_string(&trace_line).expect("a trace line is plain data"))
}
