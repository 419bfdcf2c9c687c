//! What a recorder writes: one JSON object on each line of text. The names of the deserialised variants and fields
//! are those in the JSON.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value as Json;

/// One event of the recorded program. Each `line` is a line number in the user's file, or 0 if it is unknown.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum RecorderEvent {
    /// A function was called. This is written only when the first event inside the call happens. `numbers` are the
    /// caller's integer variables, and `line` is the call site.
    Call { name: Box<str>, arguments: Box<str>, numbers: BTreeMap<Box<str>, i64>, line: u32 },
    /// A function returned.
    Return { line: u32 },
    /// A container has a new value.
    Set(ContainerUpdate),
    /// A value as long as a board was appended to a list, so it may be a stored solution.
    Keep { line: u32 },
    /// The program printed this text.
    Print { text: Box<str>, line: u32 },
    /// Values that may be stored solutions were modified after they were appended. `keeps` are the indices of their
    /// `Keep` events.
    Altered { keeps: Vec<usize> },
    /// Names the active loop with the most iterations. This event is written periodically.
    Loop { line: u32 },
    /// The event limit was reached. From here on, only printed output is recorded.
    Full {},
    /// The run ended.
    End(RecordedEnding),
}

/// A container variable and its new value.
#[derive(Debug, Deserialize)]
pub(super) struct ContainerUpdate {
    /// The variable, as `function:variable`.
    pub name: Box<str>,
    pub value: ContainerValue,
    /// The line number in the user's file, or 0 if it is unknown.
    pub line: u32,
    /// Whether several rows are the same object.
    pub has_shared_rows: bool,
    /// Whether the container was changed in place, instead of being assigned to the variable.
    #[serde(default)]
    pub is_change: bool,
    /// The index of the item that was assigned, even if its value did not change.
    pub index: Option<u8>,
    /// Whether the assigned value is a constant, which probably clears the item, as in `board[row] = -1`.
    #[serde(default)]
    pub clears_item: bool,
}

/// How the recorded run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(tag = "how", rename_all = "kebab-case")]
pub(super) enum RecordedEnding {
    Finished,
    /// The program ended with an error.
    Failed,
    TooMuchOutput,
    OutOfMemory {
        line: u32,
    },
    /// The loop at this line number returned to an earlier state, so it never ends.
    Repeats {
        line: u32,
    },
}

/// One item of a recorded list or table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cell {
    Number(i32),
    /// A hash of an item that is not a number.
    Symbol(u32),
}

#[derive(Debug, Deserialize)]
#[serde(from = "Vec<Json>")]
pub(super) enum ContainerValue {
    List(Box<[Cell]>),
    Table(Box<[Box<[Cell]>]>),
}

impl From<Vec<Json>> for ContainerValue {
    fn from(items: Vec<Json>) -> Self {
        let is_row =
            |item: &Json| item.is_array() || item.as_str().is_some_and(|text| text.chars().count() >= 4);
        let row_of = |item: &Json| match item {
            Json::Array(cells) => cells.iter().map(cell_of).collect(),
            Json::String(text) if text.split_whitespace().count() >= 4 => {
                text.split_whitespace().map(symbol_cell).collect()
            }
            Json::String(text) => text.chars().map(|c| Cell::Symbol(c.into())).collect(),
            _ => Box::default(),
        };
        if items.iter().any(is_row) {
            Self::Table(items.iter().map(row_of).collect())
        } else {
            Self::List(items.iter().map(cell_of).collect())
        }
    }
}

fn cell_of(item: &Json) -> Cell {
    match item {
        Json::Number(number) => Cell::Number(number.as_i64().unwrap_or(-1).clamp(-999, 999) as i32),
        Json::String(text) => symbol_cell(text),
        Json::Bool(true) => Cell::Symbol(1),
        _ => Cell::Symbol(0),
    }
}

fn symbol_cell(text: &str) -> Cell {
    Cell::Symbol(text.chars().fold(0, |hash: u32, c| hash.wrapping_mul(31).wrapping_add(c.into())))
}
