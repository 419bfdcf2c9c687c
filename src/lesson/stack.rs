//! The call stack and the variables of the listings, at one step. As in the listings, they count from 0.

use super::Moment;
use crate::{
    puzzle::{Along, Scan, Square, bits},
    search::{Event, Kind, Node, Strategy},
};

/// One frame of the call stack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Call {
    /// `solve(3)`
    pub name: String,
    /// `x = 5`
    pub variables: String,
    pub state: CallState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CallState {
    /// It waits for the call above it to return.
    Waiting,
    Running,
    /// This step made the call.
    Pushed,
    /// It has just returned, and is no longer on the stack.
    Popped,
}

impl Moment {
    /// The frames, the first call first.
    pub fn stack(&self) -> Vec<Call> {
        if !self.setup.strategy().is_tree() {
            let variables = format!("conflicts = {}", self.conflicts());
            return vec![Call { name: "solve()".into(), variables, state: CallState::Running }];
        }
        let (rules, scan) = (self.rules(), self.setup.scan());
        let (mut node, mut calls) = (rules.root(), Vec::new());
        for &queen in &self.placed {
            calls.push(self.call(&node, Some(queen), CallState::Waiting));
            node = rules.child(&node, scan.index_of(queen));
        }
        match self.event {
            Some(Event::Place(_)) => calls.push(self.call(&node, None, CallState::Pushed)),
            Some(Event::Remove(queen)) => {
                calls.push(self.call(&node, Some(queen), CallState::Running));
                calls.push(self.call(&rules.child(&node, scan.index_of(queen)), None, CallState::Popped));
            }
            event => calls.push(self.call(&node, event.and_then(Event::square), CallState::Running)),
        }
        calls
    }

    fn call(&self, node: &Node, square: Option<Square>, state: CallState) -> Call {
        let (scan, strategy) = (self.setup.scan(), self.setup.strategy());
        let (line_name, index_name) = if scan == Scan::Rows { ('y', 'x') } else { ('x', 'y') };
        let line = if node.kind == Kind::Solution { self.setup.size().get() } else { node.line() };
        let choices = || format!("[{}]", joined(bits(node.free).map(|index| index.to_string())));
        let mut variables = match (node.kind, square.map(|square| scan.index_of(square)), strategy) {
            (Kind::Solution, ..) => "board full".to_owned(),
            (Kind::DeadEnd(_), ..) => format!("free[{line}] = []"),
            (_, Some(index), Strategy::Backtrack) => format!("{index_name} = {index}"),
            (_, Some(index), _) => format!("{index_name} = {index} of {}", choices()),
            (_, None, _) if state == CallState::Popped => "loop ran out".to_owned(),
            (_, None, Strategy::Backtrack) => String::new(),
            (_, None, _) => format!("{index_name} in {}", choices()),
        };
        if strategy.looks_ahead() && matches!(node.kind, Kind::Branch(_)) && state != CallState::Popped {
            variables = format!("{line_name} = {line}, {variables}");
        }
        let name = if strategy.looks_ahead() { "solve(…)".to_owned() } else { format!("solve({line})") };
        Call { name, variables, state }
    }

    /// `queens = [1, 4, 6]`, or with each queen's line where its place in the list does not tell.
    pub fn queens_variable(&self) -> String {
        let (scan, queens) = (self.setup.scan(), self.queens());
        if self.setup.strategy().looks_ahead() || !self.setup.puzzle().givens().is_empty() {
            let entries =
                queens.iter().map(|&queen| format!("{}: {}", scan.line_of(queen), scan.index_of(queen)));
            format!("queens = {{{}}}", joined(entries))
        } else {
            format!("queens = [{}]", joined(queens.iter().map(|&queen| scan.index_of(queen).to_string())))
        }
    }

    /// The test that rejected a square, in letters and in numbers.
    pub fn failed_test(&self) -> Option<(&'static str, String)> {
        let Event::Reject { square, by, along } = self.event? else { return None };
        let (x, y, qx, qy) = (square.x(), square.y(), by.x(), by.y());
        Some(match along {
            Along::Column => ("x = qx", format!("{x} = {qx}")),
            Along::Row => ("y = qy", format!("{y} = {qy}")),
            Along::Diagonal => ("|x − qx| = |y − qy|", format!("|{x} − {qx}| = |{y} − {qy}|")),
        })
    }
}

fn joined(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(", ")
}
