//! Why the answer is wrong although the search keeps the rules: its base case, its counter or its print.

use super::{cause_lines::Cause, data_flow::lines_feeding, search_shape::SearchShape, trace::Trace};
use crate::{
    judge::{
        answer::solution_count,
        record::RecordedRun,
        source::{Kind, Node},
        verdict::Decision,
    },
    text::{Message, message},
};

/// The base case's test on the board of this step.
pub(super) fn base_case(trace: &Trace, step: u64) -> Cause {
    let tests: Vec<Node> = trace.shape.base_case_tests().collect();
    let placing_step = trace.placing_step(step, None).unwrap_or(0);
    let mut evaluations = trace.entries.iter().filter(|entry| tests.contains(&entry.node));
    let Some(test) = evaluations.find(|entry| entry.watched.step >= placing_step) else {
        return Cause::default();
    };
    let is_start_or_step =
        |node: &Node| trace.shape.recursion.callee(*node).is_some_and(|callee| callee.contains(test.node));
    let call_lines = trace.shape.tree.nodes_of(Kind::Call).filter(is_start_or_step).map(Node::line_number);
    Cause::new(
        [message!("decision-base-case"), test.describe()],
        [test.line_number()].into_iter().chain(call_lines),
    )
}

/// The search is on a solution at this step, and the program ends with none.
pub(super) fn ignored_solution(trace: &Trace, step: u64) -> Cause {
    let mut cause = base_case(trace, step);
    let shape = trace.shape;
    let base_case_statements = shape.base_case_tests().flat_map(|test| test.statement().subtree());
    cause.add_lines(base_case_statements.filter(|node| node.is_simple_statement()).map(Node::line_number));
    cause.add_lines(
        shape.last_print().into_iter().flat_map(|print| lines_feeding(shape, print.line_number())),
    );
    cause
}

pub(super) fn count_or_print(
    shape: &SearchShape,
    Decision { report, .. }: &Decision,
    run: &RecordedRun,
) -> Cause {
    let reached_count = run.audit().distinct_solution_count();
    let origins = &run.results.printed_line_origins;
    let origin = report.line_number.and_then(|line| origins.get(line.checked_sub(1)?)).or(origins.last());
    let print_line =
        origin.map(|&(_, line)| line).filter(|&line| line > 0).or(shape.last_print().map(Node::line_number));
    let Some(print_line) = print_line else { return Cause::default() };
    let board = &run.recording().board;
    let has_reached_all = solution_count(board.puzzle(), false) == Some(reached_count);
    let are_boards_valid = report.valid_board_count == report.board_count;
    if are_boards_valid && report.stated_count.is_some_and(|count| count != reached_count) {
        let mut lines = lines_feeding(shape, print_line);
        // The counter is likelier to be at fault than the line that prints it.
        lines.rotate_left(1);
        let sentence = message!("decision-count", reached = reached_count, line = print_line);
        return Cause { explanation: (reached_count > 0).then_some(sentence), ..Cause::of_lines(lines) };
    }
    let lines = lines_printing_with(shape, print_line);
    let prints = Message::list(lines.iter().map(u32::to_string));
    let sentence = message!("decision-print", reached = reached_count, count = lines.len(), lines = prints);
    let is_search_right = has_reached_all || reached_count > 0 && !are_boards_valid;
    let mut cause =
        Cause { explanation: is_search_right.then_some(sentence), ..Cause::of_lines(lines.clone()) };
    cause.add_lines(lines.into_iter().flat_map(|line| lines_feeding(shape, line)));
    cause
}

/// The lines that print together with this one. A board is often printed by one line for its squares, and another for
/// the ends of its rows.
fn lines_printing_with(shape: &SearchShape, print_line: u32) -> Vec<u32> {
    let print = shape.printing_statements().find(|statement| statement.line_number() == print_line);
    let loop_before =
        print.and_then(|print| print.earlier_siblings().last()).filter(|statement| statement.is_loop());
    let inner_prints =
        shape.printing_statements().filter(|&inner| loop_before.is_some_and(|outer| outer.contains(inner)));
    let mut lines: Vec<u32> = inner_prints.map(Node::line_number).chain([print_line]).collect();
    lines.dedup();
    lines
}
