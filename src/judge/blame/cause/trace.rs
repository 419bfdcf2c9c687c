//! The tests that a run made and the turns of its loops, in order.

use serde_json::Value as Json;

use super::search_shape::SearchShape;
use crate::{
    judge::{
        record::{RecordedRun, StepAction, WatchedValue},
        source::{Kind, Node},
    },
    puzzle::Square,
    text::{Message, message, shortened_to_one_line},
};

const MAX_CODE_LENGTH: usize = 70;

/// One evaluation of a test, or one turn of a loop.
pub(super) struct Entry<'a> {
    pub node: Node<'a>,
    pub is_turn: bool,
    pub watched: &'a WatchedValue,
    /// The values of a test's parts.
    parts: Vec<(Node<'a>, &'a Json)>,
}

pub(super) struct Trace<'a> {
    pub shape: &'a SearchShape<'a>,
    pub run: &'a RecordedRun,
    pub entries: Vec<Entry<'a>>,
}

impl<'a> Trace<'a> {
    /// What the run did before the step after `last_step`.
    pub(super) fn until_step(shape: &'a SearchShape, run: &'a RecordedRun, last_step: u64) -> Self {
        let is_test: Vec<bool> = shape.tree.nodes().map(Node::is_test).collect();
        let mut entries = Vec::new();
        let mut waiting_parts: Vec<(Node, &WatchedValue)> = Vec::new();
        for watched in run.results.watched_values.iter().take_while(|watched| watched.step <= last_step) {
            let Some(node) = shape.tree.node(watched.node) else { continue };
            let is_turn = node.is_loop() || node.is(Kind::Comprehension);
            if !is_turn && !is_test[node.id] {
                waiting_parts.push((node, watched));
                continue;
            }
            let mut parts = Vec::new();
            while let Some((part, its_value)) =
                waiting_parts.pop_if(|(part, _)| !is_turn && node.contains(*part))
            {
                parts.push((part, &its_value.value));
            }
            parts.sort_by_key(|(part, _)| (part.span().start, usize::MAX - part.id));
            entries.push(Entry { node, is_turn, watched, parts });
        }
        Self { shape, run, entries }
    }

    pub(super) fn is_square_turn(&self, entry: &Entry) -> bool {
        entry.is_turn && self.shape.square_loops.contains(&entry.node)
    }

    pub(super) fn is_square_test(&self, entry: &Entry) -> bool {
        !entry.is_turn && self.shape.is_square_test(entry.node)
    }

    /// The position of the turn in which the queen of this step was placed.
    pub(super) fn turn_before(&self, step: u64) -> Option<usize> {
        self.entries.iter().rposition(|entry| entry.watched.step < step && self.is_square_turn(entry))
    }

    /// The entries that follow the turn at `position`, up to the next square's turn.
    pub(super) fn entries_in_turn(&self, position: usize) -> &[Entry<'a>] {
        let later_entries = &self.entries[position + 1..];
        &later_entries[..later_entries.iter().take_while(|entry| !self.is_square_turn(entry)).count()]
    }

    /// The last step up to `last_step` that places a queen, on `square` if that is given.
    pub(super) fn placing_step(&self, last_step: u64, square: Option<Square>) -> Option<u64> {
        (1..=last_step).rfind(|&number| match self.run.recording().step(number).map(|step| step.action) {
            Some(StepAction::Place(placed)) => square.is_none_or(|square| square == placed),
            _ => false,
        })
    }
}

impl Entry<'_> {
    pub(super) fn line_number(&self) -> u32 {
        self.node.line_number()
    }

    /// The indices and keys that a test looked up, in the order written.
    pub(super) fn lookups(&self) -> Vec<i64> {
        let lookups = self.parts.iter().filter(|(part, _)| part.has_parent(Kind::Brackets));
        lookups.filter_map(|(_, value)| value.as_i64()).collect()
    }

    /// Says what a test gave, with the values that it had.
    pub(super) fn describe(&self) -> Message {
        let line = self.line_number();
        let result = match self.watched.value.as_bool() {
            Some(true) => "true",
            Some(false) => "false",
            None => "unknown",
        };
        let code = code_excerpt(self.node.text());
        let values = code_excerpt(&self.text_with_values());
        if values == code {
            message!("decision-test", line, code, result)
        } else {
            message!("decision-test-with-values", line, code, values, result)
        }
    }

    /// The test's text, with its outermost parts replaced by their values.
    fn text_with_values(&self) -> String {
        let source = self.node.tree().text;
        let mut text = String::new();
        let mut copied_until = self.node.span().start;
        for (part, value) in &self.parts {
            if part.span().start >= copied_until && !value.is_null() && !value.is_array() {
                text += &source[copied_until..part.span().start];
                text += &value.as_str().map_or_else(|| value.to_string(), |string| format!("'{string}'"));
                copied_until = part.span().end;
            }
        }
        text + &source[copied_until..self.node.span().end]
    }
}

pub(super) fn code_excerpt(code: &str) -> String {
    shortened_to_one_line(&code.split_whitespace().collect::<Vec<_>>().join(" "), MAX_CODE_LENGTH)
}
