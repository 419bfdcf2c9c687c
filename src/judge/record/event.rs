//! What a recorder writes: one JSON object on each line of text. The names of the deserialised variants and fields
//! are those in the JSON.

use std::{collections::BTreeMap, sync::Arc};

use serde::Deserialize;
use serde_json::Value as Json;

/// One event of the recorded program. Each `line` is a line number in the user's file, or 0 if it is unknown.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum RecorderEvent {
    /// A function was called. This is written only when the first event inside the call happens. `numbers` are the
    /// caller's integer variables, and `line` is the call site.
    Call { name: Box<str>, arguments: Box<str>, numbers: BTreeMap<Box<str>, i64>, line: u32 },
    /// A function returned.
    Return { line: u32 },
    /// A container has a new value.
    Set(ContainerUpdate),
    /// A variable now names a container that already had a name, or an object that holds one.
    Rebind(ContainerUpdate),
    /// A node of the syntax tree was evaluated, in a call at this depth.
    Watch { node: usize, depth: usize, value: Json },
    /// An index is outside its array. Only the first is reported.
    OutOfBounds(OutOfBounds),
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
#[derive(Clone, Debug, Deserialize)]
pub(super) struct ContainerUpdate {
    /// The variable, as `function:variable`.
    pub name: Box<str>,
    pub value: ContainerValue,
    /// The line number in the user's file, or 0 if it is unknown.
    pub line: u32,
    /// The integer variables of the call that made the change.
    #[serde(default)]
    pub numbers: BTreeMap<Box<str>, i64>,
    /// Whether several rows are the same object.
    #[serde(default)]
    pub has_shared_rows: bool,
    /// Whether the items have no order.
    #[serde(default)]
    pub is_set: bool,
    /// Whether the container was changed in place, instead of being assigned to the variable.
    #[serde(default)]
    pub is_change: bool,
    /// The index of the item that was assigned, even if its value did not change.
    pub index: Option<u8>,
    /// Whether the assigned value is a constant, which probably clears the item, as in `board[row] = -1`.
    #[serde(default)]
    pub clears_item: bool,
}

impl ContainerUpdate {
    /// The variable's name as the user wrote it, without its function.
    pub(super) fn variable_name(&self) -> &str {
        name_without_function(&self.name)
    }

    /// Whether it is a set of numbers, which has no order and so does not say where the queens are.
    pub(super) fn is_set_of_numbers(&self) -> bool {
        self.is_set && matches!(&self.value, ContainerValue::List(cells) if !cells.is_empty())
    }
}

pub(super) fn name_without_function(variable: &str) -> &str {
    variable.split_once(':').map_or(variable, |(_, name)| name)
}

#[derive(Clone, Debug, Deserialize)]
pub(in crate::judge) struct OutOfBounds {
    /// The array, as it is written in the source.
    pub name: Box<str>,
    pub index: i64,
    pub length: i64,
    pub line: u32,
}

/// How the recorded run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(tag = "how", rename_all = "kebab-case")]
pub(super) enum RecordedEnding {
    Finished,
    /// The program ended with an error. Only the recorder of C and C++ says on which line.
    Failed {
        line: u32,
    },
    /// The call on this line recursed until the stack was full.
    TooDeep {
        line: u32,
    },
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
pub(in crate::judge) enum Cell {
    Number(i32),
    Boolean(bool),
    /// A string, as its hash and the character that stands for it on screen.
    Symbol {
        hash: u32,
        shown: char,
    },
    /// Any other value, or none.
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(from = "Vec<Json>")]
pub(super) enum ContainerValue {
    List(Arc<[Cell]>),
    Table(Arc<[Box<[Cell]>]>),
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
            Json::String(text) => text.chars().map(|c| symbol_cell(c.encode_utf8(&mut [0; 4]))).collect(),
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
        Json::Bool(flag) => Cell::Boolean(*flag),
        _ => Cell::Unknown,
    }
}

fn symbol_cell(text: &str) -> Cell {
    let hash = text.chars().fold(0, |hash: u32, c| hash.wrapping_mul(31).wrapping_add(c.into()));
    let first_visible = || text.chars().find(|c| !c.is_whitespace() && !c.is_control());
    Cell::Symbol {
        hash,
        shown: text.chars().find(|c| c.is_alphanumeric()).or_else(first_visible).unwrap_or('_'),
    }
}
