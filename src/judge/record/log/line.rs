//! Parses a line of a log's text that states one step: `place 2 1`, or a line of `queens trace`.

use std::borrow::Cow;

use serde::Deserialize;

use crate::{
    judge::record::StepAction,
    puzzle::{Conventions, PairOrder, Square},
};

/// A step in the log's own coordinates, which may count from 1.
pub(super) struct LoggedStep<'a> {
    pub act: StepAction,
    /// The number of the line in the user's program, or 0 if it is unknown.
    pub source_line: u32,
    /// The call stack, outermost first.
    pub call_stack: Vec<Cow<'a, str>>,
    /// The step number, if the step is from a trace.
    pub step_number: Option<u64>,
    /// Whether the step is from the output of `queens trace`, which counts rows and columns from 0.
    pub is_trace: bool,
    /// The queen that attacks a rejected square.
    pub attacker: Option<Square>,
}

/// One line of a `jsonl` trace. The fields' names are its JSON keys.
#[derive(Deserialize)]
struct TraceLine<'a> {
    event: &'a str,
    step: Option<u64>,
    x: Option<i64>,
    y: Option<i64>,
    /// The queen that attacks a rejected square.
    by: Option<[i64; 2]>,
    /// Where a moved queen came from.
    from: Option<[i64; 2]>,
    /// The row or column of a dead end.
    index: Option<u8>,
    /// The number of the line in the user's program.
    #[serde(default)]
    line: u32,
    #[serde(default, borrow)]
    stack: Vec<Cow<'a, str>>,
}

/// Converts logged numbers to a square. They are clamped to ±99, and negative ones wrap around.
pub(super) fn clamped_square([x, y]: [i64; 2]) -> Square {
    Square::new(x.clamp(-99, 99) as u8, y.clamp(-99, 99) as u8)
}

/// The order of a logged pair of numbers: the row first, unless the user says otherwise.
pub(super) fn pair_order(conventions: &Conventions) -> PairOrder {
    conventions.pair_order.unwrap_or(PairOrder::RowColumn)
}

/// Parses a line of text. `order` is the order of the numbers after `place` and `remove`.
pub(super) fn parse_step_line(text: &str, order: PairOrder) -> Option<LoggedStep<'_>> {
    if is_trace_line(text) { parse_trace_line(text) } else { parse_plain_text_line(text, order) }
}

/// Whether the line is from a `jsonl` trace, even if its event is unknown.
pub(super) fn is_trace_line(text: &str) -> bool {
    text.starts_with('{') && text.contains("\"event\"")
}

fn parse_trace_line(text: &str) -> Option<LoggedStep<'_>> {
    let trace: TraceLine = serde_json::from_str(text).ok()?;
    let event_square = || Some(clamped_square([trace.x?, trace.y?]));
    let act = match trace.event {
        "place" => StepAction::Place(event_square()?),
        "remove" => StepAction::Remove(event_square()?),
        "reject" => StepAction::Reject(event_square()?),
        "move" => StepAction::Move { from: clamped_square(trace.from?), to: event_square()? },
        "solution" => StepAction::Solution,
        "dead-end" => StepAction::DeadEnd(trace.index?),
        _ => return None,
    };
    Some(LoggedStep {
        act,
        source_line: trace.line,
        call_stack: trace.stack,
        step_number: trace.step,
        is_trace: true,
        attacker: trace.by.map(clamped_square),
    })
}

/// Parses a line such as `place 2 1`, `remove 2 1` or `solution`.
fn parse_plain_text_line(text: &str, order: PairOrder) -> Option<LoggedStep<'_>> {
    // The first step may share its line with a prompt, such as `Size: `.
    let after_prompt = text.rsplit([':', '?', '>']).next()?;
    let mut words = after_prompt.split([' ', '\t', ',', '(', ')']).filter(|word| !word.is_empty());
    let verb = words.next()?;
    let mut next_square = || {
        let first = words.next()?.parse().ok()?;
        let second = words.next()?.parse().ok()?;
        Some(clamped_square(order.to_xy([first, second])))
    };
    let act = match verb {
        _ if verb.eq_ignore_ascii_case("place") => StepAction::Place(next_square()?),
        _ if verb.eq_ignore_ascii_case("remove") => StepAction::Remove(next_square()?),
        _ if verb.eq_ignore_ascii_case("solution") && after_prompt.len() == text.len() => {
            StepAction::Solution
        }
        _ => return None,
    };
    words.next().is_none().then_some(LoggedStep {
        act,
        source_line: 0,
        call_stack: Vec::new(),
        step_number: None,
        is_trace: false,
        attacker: None,
    })
}
