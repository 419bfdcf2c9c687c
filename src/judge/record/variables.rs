//! The values of the program's own collections, such as its board and its flags, at each step.

use super::event::{Cell, ContainerUpdate, ContainerValue};
use crate::puzzle::Size;

const MAX_TRACKED_VARIABLES: usize = 40;
const MAX_SHOWN_VARIABLES: usize = 6;
/// A variable is shown if it changes at least once in this many steps.
const MAX_STEPS_PER_CHANGE: u64 = 5;

/// One variable as it is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct VariableText {
    pub name: String,
    /// One line for a list or a set, and one for each row of a grid.
    pub lines: Vec<String>,
}

#[derive(Clone, Debug)]
enum VariableValue {
    Recorded(ContainerValue),
    /// A value from a saved run, as it is shown.
    Text(Vec<String>),
}

/// A variable's name, and each of its values as it is shown, with the first step at which it has it.
pub(super) type SavedVariable = (String, Vec<(u64, Vec<String>)>);

#[derive(Clone, Debug)]
struct VariableHistory {
    name: Box<str>,
    is_set: bool,
    /// Each value, and the first step at which the variable has it.
    values: Vec<(u64, VariableValue)>,
    /// The number of changes on the way to a solution, and not in storing or printing one.
    search_change_count: u64,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Variables(Vec<VariableHistory>);

impl VariableHistory {
    fn lines_of(&self, value: &VariableValue, size: Size) -> Vec<String> {
        match value {
            VariableValue::Recorded(value) => value_lines(value, self.is_set, size),
            VariableValue::Text(lines) => lines.clone(),
        }
    }
}

impl Variables {
    pub(super) fn from_saved(variables: Vec<SavedVariable>) -> Self {
        let history_of = |(name, values): SavedVariable| VariableHistory {
            name: name.into(),
            is_set: false,
            values: values.into_iter().map(|(step, lines)| (step, VariableValue::Text(lines))).collect(),
            search_change_count: 0,
        };
        Self(variables.into_iter().take(MAX_SHOWN_VARIABLES).map(history_of).collect())
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub(super) fn to_saved(&self, last_step: u64, size: Size) -> Vec<SavedVariable> {
        let saved = |variable: &VariableHistory| {
            let values = variable.values.iter().take_while(|&&(step, _)| step <= last_step);
            (
                variable.name.to_string(),
                values.map(|(step, value)| (*step, variable.lines_of(value, size))).collect(),
            )
        };
        self.0.iter().map(saved).collect()
    }

    pub(super) fn record(&mut self, update: &ContainerUpdate, step: u64, is_board_full: bool) {
        let name = update.variable_name();
        let index = self.0.iter().position(|variable| *variable.name == *name).unwrap_or(self.0.len());
        if index == self.0.len() && index < MAX_TRACKED_VARIABLES {
            let is_set = update.is_set;
            self.0.push(VariableHistory {
                name: name.into(),
                is_set,
                values: Vec::new(),
                search_change_count: 0,
            });
        }
        let Some(variable) = self.0.get_mut(index) else { return };
        if variable.values.last().is_some_and(
            |(_, value)| matches!(value, VariableValue::Recorded(value) if *value == update.value),
        ) {
            return;
        }
        let is_first_change_in_step = variable.values.pop_if(|(last_step, _)| *last_step == step).is_none();
        variable.search_change_count += u64::from(is_first_change_in_step && !is_board_full);
        variable.values.push((step, VariableValue::Recorded(update.value.clone())));
    }

    /// Keeps the board, first, and the variables that change as the search goes.
    pub(super) fn keep_search_state(&mut self, board_name: Option<&str>, step_count: u64) {
        let is_board = |variable: &VariableHistory| Some(&*variable.name) == board_name;
        let min_change_count = (step_count / MAX_STEPS_PER_CHANGE).max(1);
        self.0.retain(|variable| is_board(variable) || variable.search_change_count >= min_change_count);
        self.0.sort_by_cached_key(|variable| usize::from(!is_board(variable)));
        self.0.truncate(MAX_SHOWN_VARIABLES);
    }

    /// The variables that have a value at this step.
    pub(super) fn texts_at(&self, step: u64, size: Size) -> Vec<VariableText> {
        let text_of = |variable: &VariableHistory| {
            let value_count = variable.values.partition_point(|&(first_step, _)| first_step <= step);
            let (_, value) = &variable.values[value_count.checked_sub(1)?];
            Some(VariableText { name: variable.name.to_string(), lines: variable.lines_of(value, size) })
        };
        self.0.iter().filter_map(text_of).collect()
    }
}

/// An array is often longer than the board needs, so it is cut where a board's rows or diagonals would end.
fn value_lines(value: &ContainerValue, is_set: bool, size: Size) -> Vec<String> {
    let side = usize::from(size);
    let [open, close] = if is_set { ['{', '}'] } else { ['[', ']'] };
    match value {
        ContainerValue::List(cells) if cells.len() == side * side && !is_set => {
            cells.chunks(side).map(|row| cells_text(row, side, " ")).collect()
        }
        ContainerValue::List(cells) => {
            vec![format!("{open}{}{close}", cells_text(cells, 2 * side + 1, ", "))]
        }
        ContainerValue::Table(rows) if rows.iter().all(|row| row.len() == 2) => {
            let pairs: Vec<String> =
                rows.iter().map(|pair| format!("({})", cells_text(pair, 2, ", "))).collect();
            vec![format!("{open}{}{close}", pairs.join(", "))]
        }
        ContainerValue::Table(rows) => {
            rows.iter().take(side + 1).map(|row| cells_text(row, side + 1, " ")).collect()
        }
    }
}

/// Not translated: this function's string literals stand for values in source code.
fn cells_text(cells: &[Cell], max_count: usize, separator: &str) -> String {
    let cell_text = |cell: &Cell| match *cell {
        Cell::Number(number) => number.to_string(),
        Cell::Boolean(flag) => if flag { "T" } else { "F" }.to_owned(),
        Cell::Symbol { shown, .. } => shown.to_string(),
        Cell::Unknown => "_".to_owned(),
    };
    let ellipsis = (cells.len() > max_count).then(|| "…".to_owned());
    cells.iter().take(max_count).map(cell_text).chain(ellipsis).collect::<Vec<_>>().join(separator)
}
