//! Writes an event as one line of text in a `jsonl` (JSON Lines) trace, and reads it back.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::Event;
use crate::{
    puzzle::{Along, Square},
    text::{Message, Named, ToMessage, UnknownName, display_as_message},
};

/// One line of a trace. To write it with more keys, flatten it into a struct that has them.
#[derive(Serialize, Deserialize)]
pub(crate) struct TraceLine {
    step: u64,
    #[serde(flatten)]
    event: JsonEvent,
}

/// An [`Event`] with the names of the trace format. `x` and `y` are the event's square, `by` is the attacking queen,
/// `along` is the direction of its attack, and `conflicts` is the number of attacking pairs.
#[derive(Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
enum JsonEvent {
    /// The square is attacked, and so gets no queen.
    Reject { x: u8, y: u8, by: [u8; 2], along: Cow<'static, str> },
    /// A queen is placed.
    Place { x: u8, y: u8 },
    /// The board is a solution, and `route` is the solution's number.
    Solution { route: u64 },
    /// Row or column `index` has no free square.
    DeadEnd { index: u8 },
    /// A queen is taken back.
    Remove { x: u8, y: u8 },
    /// A local search moves a queen to the square.
    Move { x: u8, y: u8, from: [u8; 2], conflicts: u32 },
    /// Arc consistency rules out the square, which attacks all the free squares of row or column `index`.
    Strike { x: u8, y: u8, index: u8 },
    /// A full board fails its test, since the queen on the square is attacked.
    Clash { x: u8, y: u8, by: [u8; 2], along: Cow<'static, str> },
    /// Annealing tries a move to the square, and does not make it.
    Refuse { x: u8, y: u8, from: [u8; 2], conflicts: u32 },
    /// No move lowers `conflicts`, and `level` is the number of moves that would leave it unchanged.
    Stuck { conflicts: u32, level: u32 },
}

impl Event {
    /// The event as one line of a `jsonl` trace.
    pub fn to_json(self, step: u64) -> String {
        serde_json::to_string(&self.to_trace_line(step)).expect("a trace line is plain data")
    }

    pub(crate) fn to_trace_line(self, step: u64) -> TraceLine {
        let [x, y] = self.square().map_or([0; 2], |square| [square.x(), square.y()]);
        let event = match self {
            Self::Reject { by, along, .. } => {
                JsonEvent::Reject { x, y, by: [by.x(), by.y()], along: along.name().into() }
            }
            Self::Place(_) => JsonEvent::Place { x, y },
            Self::Solution { route } => JsonEvent::Solution { route },
            Self::DeadEnd { line } => JsonEvent::DeadEnd { index: line },
            Self::Remove(_) => JsonEvent::Remove { x, y },
            Self::Move { from, conflicts, .. } => {
                JsonEvent::Move { x, y, from: [from.x(), from.y()], conflicts }
            }
            Self::Strike { cause: attacked_line, .. } => JsonEvent::Strike { x, y, index: attacked_line },
            Self::Clash { by, along, .. } => {
                JsonEvent::Clash { x, y, by: [by.x(), by.y()], along: along.name().into() }
            }
            Self::Refuse { from, conflicts, .. } => {
                JsonEvent::Refuse { x, y, from: [from.x(), from.y()], conflicts }
            }
            Self::Stuck { conflicts, level_moves } => JsonEvent::Stuck { conflicts, level: level_moves },
        };
        TraceLine { step, event }
    }

    /// Parses one line of a `jsonl` trace into its step and event. Unknown fields are ignored.
    ///
    /// ```
    /// use queens::{puzzle::Square, search::Event};
    ///
    /// let json = r#"{"step":4,"event":"place","x":2,"y":1}"#;
    /// assert_eq!(Event::from_json(json), Ok((4, Event::Place(Square::new(2, 1)))));
    /// ```
    pub fn from_json(json: &str) -> Result<(u64, Self), TraceError> {
        let TraceLine { step, event } = serde_json::from_str(json)
            .map_err(|error| TraceError::NotAnEvent { json_error: error.to_string() })?;
        let parse_direction = |name: &str| Along::from_name(name).map_err(TraceError::UnknownDirection);
        let event = match event {
            JsonEvent::Reject { x, y, by, along } => Self::Reject {
                square: Square::new(x, y),
                by: Square::new(by[0], by[1]),
                along: parse_direction(&along)?,
            },
            JsonEvent::Place { x, y } => Self::Place(Square::new(x, y)),
            JsonEvent::Solution { route } => Self::Solution { route },
            JsonEvent::DeadEnd { index } => Self::DeadEnd { line: index },
            JsonEvent::Remove { x, y } => Self::Remove(Square::new(x, y)),
            JsonEvent::Move { x, y, from, conflicts } => {
                Self::Move { from: Square::new(from[0], from[1]), to: Square::new(x, y), conflicts }
            }
            JsonEvent::Strike { x, y, index } => Self::Strike { square: Square::new(x, y), cause: index },
            JsonEvent::Clash { x, y, by, along } => Self::Clash {
                square: Square::new(x, y),
                by: Square::new(by[0], by[1]),
                along: parse_direction(&along)?,
            },
            JsonEvent::Refuse { x, y, from, conflicts } => {
                Self::Refuse { from: Square::new(from[0], from[1]), to: Square::new(x, y), conflicts }
            }
            JsonEvent::Stuck { conflicts, level } => Self::Stuck { conflicts, level_moves: level },
        };
        Ok((step, event))
    }
}

/// Why a line of text is not a valid trace line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TraceError {
    /// The line is not JSON, or lacks one of an event's fields.
    NotAnEvent {
        /// What the JSON parser said.
        json_error: String,
    },
    /// The line's `along` field does not name a direction of attack.
    UnknownDirection(UnknownName),
}

impl ToMessage for TraceError {
    fn to_message(&self) -> Message {
        match self {
            Self::NotAnEvent { json_error } => Message::verbatim(json_error),
            Self::UnknownDirection(error) => error.to_message(),
        }
    }
}

display_as_message!(TraceError);

impl std::error::Error for TraceError {}
