//! Why a free square was not tried.

use super::{
    cause_lines::Cause,
    trace::{Entry, Trace, code_excerpt},
};
use crate::{
    judge::{
        record::StepAction,
        source::{Kind, Node},
    },
    puzzle::Square,
    text::{Message, message},
};

/// `newest_queen` is the last on the board when `square` should have been tried.
pub(super) fn cause(trace: &Trace, step: u64, square: Square, newest_queen: Option<Square>) -> Cause {
    let loop_lines = trace.shape.square_loops.iter().map(|node| node.line_number());
    let Some(positions) = entries_below(trace, step, newest_queen) else {
        return Cause::of_lines(loop_lines);
    };
    let turn_positions: Vec<usize> =
        positions.clone().filter(|&position| trace.is_square_turn(&trace.entries[position])).collect();
    let depth_at = |&position: &usize| trace.entries[position].watched.depth;
    let Some(own_depth) = turn_positions.iter().map(depth_at).min() else {
        return call_without_turns(trace, &trace.entries[positions]);
    };
    let own_turns: Vec<usize> =
        turn_positions.into_iter().filter(|position| depth_at(position) == own_depth).collect();
    let values: Option<Vec<i64>> =
        own_turns.iter().map(|&turn| trace.entries[turn].watched.value.as_i64()).collect();
    let Some((values, base)) = values.zip(loop_base(trace)) else { return Cause::of_lines(loop_lines) };
    let wanted_value = i64::from(trace.run.recording().board.scan().index_of(square)) + base;
    if let Some(turn_index) = values.iter().position(|&value| value == wanted_value) {
        return rejecting_test(trace, trace.entries_in_turn(own_turns[turn_index]));
    }
    let square_loop = trace.entries[own_turns[0]].node;
    let sentence = message!(
        "decision-loop-missed",
        line = square_loop.line_number(),
        values = Message::list(values.iter().map(i64::to_string)),
        wanted = wanted_value.to_string()
    );
    let exits = square_loop.subtree().filter(|node| matches!(node.kind(), Kind::Return | Kind::Jump));
    Cause::new([sentence], loop_lines.chain(exits.map(Node::line_number)))
}

/// The positions of the entries of the call that looks for the queen after `queen`, and of the calls that it makes.
fn entries_below(trace: &Trace, step: u64, queen: Option<Square>) -> Option<std::ops::Range<usize>> {
    // Without recursion, the depth does not say which row or column a turn belongs to.
    trace.shape.recursion.calls.first()?;
    let Some(queen) = queen else { return Some(0..trace.entries.len()) };
    let placing_step = trace.placing_step(step, Some(queen))?;
    let placing_depth = trace.entries[trace.turn_before(placing_step)?].watched.depth;
    let start = trace.entries.partition_point(|entry| entry.watched.step < placing_step);
    let is_back_in_caller =
        |entry: &Entry| trace.is_square_turn(entry) && entry.watched.depth <= placing_depth;
    Some(start..start + trace.entries[start..].iter().take_while(|entry| !is_back_in_caller(entry)).count())
}

/// The loop's value for the first square of a row or column, if it counts squares from 0 or from 1.
fn loop_base(trace: &Trace) -> Option<i64> {
    let recording = trace.run.recording();
    let StepAction::Place(first_square) = recording.step(1)?.action else { return None };
    let value = trace.entries[trace.turn_before(1)?].watched.value.as_i64()?;
    Some(value - i64::from(recording.board.scan().index_of(first_square)))
        .filter(|base| (0..=1).contains(base))
}

fn call_without_turns(trace: &Trace, entries: &[Entry]) -> Cause {
    let loop_lines = trace.shape.square_loops.iter().map(|node| node.line_number());
    let call_lines = trace.shape.recursion.calls.iter().map(|call| call.line_number());
    let base_case_tests: Vec<Node> = trace.shape.base_case_tests().collect();
    let ends_call = |entry: &&Entry| base_case_tests.contains(&entry.node) && entry.watched.value == true;
    match entries.iter().find(ends_call) {
        Some(test) => Cause::new(
            [message!("decision-no-turn"), test.describe()],
            [test.line_number()].into_iter().chain(call_lines),
        ),
        None => Cause::new([message!("decision-no-turn")], loop_lines.chain(call_lines)),
    }
}

/// A condition stops at the test that decides it, so that is the last of the turn.
fn rejecting_test(trace: &Trace, entries: &[Entry]) -> Cause {
    let Some(test) = entries.iter().rfind(|entry| trace.is_square_test(entry)) else {
        return Cause::default();
    };
    let opening = [message!("decision-said-no"), test.describe()];
    let scanning_loop = trace.shape.scanning_loop(test.node);
    let writes = if scanning_loop.is_none() { writes_to_marks(trace, test.node) } else { Vec::new() };
    let write_lines = writes.iter().map(|write| write.line_number());
    let name = writes
        .first()
        .and_then(|write| write.changed_place()?.root_variable())
        .map(|name| code_excerpt(name.text()));
    let remark = name.map(|name| match writes[..] {
        [only_write] => message!("decision-mark-never-undone", name, line = only_write.line_number()),
        _ => message!(
            "decision-marks-changed",
            name,
            lines = Message::list(write_lines.clone().map(|line| line.to_string()))
        ),
    });
    let lines =
        [test.line_number()].into_iter().chain(write_lines.rev()).chain(scanning_loop.map(Node::line_number));
    Cause::new(opening.into_iter().chain(remark), lines)
}

/// The expressions in the search that change the collection which this test reads.
fn writes_to_marks<'a>(trace: &Trace<'a>, test: Node) -> Vec<Node<'a>> {
    let shape = trace.shape;
    let is_read =
        |variable: Node| test.subtree().any(|node| node.is_variable() && node.text() == variable.text());
    let is_write = |node: &Node| {
        let place = node.changed_place().filter(|place| node.is(Kind::Call) || place.is(Kind::Index));
        place.and_then(Node::root_variable).is_some_and(is_read) && shape.is_in_square_loop(*node)
    };
    shape.tree.nodes().filter(is_write).collect()
}
