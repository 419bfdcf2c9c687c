//! Finds the decision behind a wrong step: the test that said yes or no, the loop, the base case, the counter or the
//! print. The step's own line only carries that decision out.

mod answer;
mod attack;
mod cause_lines;
mod data_flow;
mod search_shape;
mod skip;
mod trace;

pub(super) use cause_lines::Cause;

use self::{data_flow::lines_feeding, search_shape::SearchShape, trace::Trace};
use super::step::{ignores_solutions, never_fills_board};
use crate::{
    judge::{
        answer::Fault,
        ending::Ending,
        record::{FaultKind, FaultyStep, RecordedRun},
        source::{Kind, Node, SyntaxTree},
        verdict::Decision,
    },
    text::message,
};

/// `faulty_step` is `None` if the steps could not be followed.
pub(super) fn find(
    tree: &SyntaxTree,
    decision: &Decision,
    recorded_run: &RecordedRun,
    faulty_step: Option<&FaultyStep>,
) -> Cause {
    let shape = SearchShape::of(tree, recorded_run.recording());
    let mut cause =
        faulty_step.map_or_else(Cause::default, |step| cause_of_step(&shape, decision, recorded_run, step));
    let mistake_line = faulty_step.map(|step| step.mistake.source_line);
    let crash_line = decision.shown_run.plain_run.ending.error_line_number();
    cause.add_lines(mistake_line.into_iter().chain(crash_line));
    cause.add_lines(shape.base_case_tests().chain(shape.square_tests()).map(Node::line_number));
    cause.add_lines(
        shape.last_print().into_iter().flat_map(|print| lines_feeding(&shape, print.line_number())),
    );
    cause
}

fn cause_of_step(
    shape: &SearchShape,
    decision: &Decision,
    recorded_run: &RecordedRun,
    step: &FaultyStep,
) -> Cause {
    let FaultyStep { fault, kind, mistake } = step;
    let trace = || Trace::until_step(shape, recorded_run, mistake.step);
    let report = &decision.report;
    let has_finished = decision.shown_run.plain_run.ending == Ending::Finished;
    match (*kind, fault) {
        (Some(FaultKind::Attacked { attacker, .. }), _) => attack::cause(&trace(), mistake.step, attacker),
        (Some(FaultKind::Skipped { square, newest_queen, .. }), _) => {
            // The loop goes on after a step that passes a square over.
            skip::cause(&Trace::until_step(shape, recorded_run, u64::MAX), mistake.step, square, newest_queen)
        }
        (Some(FaultKind::NotRemoved(_)), _) => missing_removal(shape),
        (Some(FaultKind::OnBlockedSquare(_)), _) => {
            Cause::of_lines(shape.square_tests().map(Node::line_number))
        }
        (Some(FaultKind::SharedRows), _) => {
            Cause::of_lines(lines_feeding(shape, mistake.source_line).into_iter().skip(1))
        }
        (Some(FaultKind::Incomplete { .. } | FaultKind::OffBoard), _) => {
            answer::base_case(&trace(), mistake.step)
        }
        (Some(FaultKind::SolutionStoredWithoutCopy | FaultKind::Repeat { .. }), _) => Cause::default(),
        (None, Fault::Endless) => Cause::of_lines(
            [mistake.source_line].into_iter().chain(shape.base_case_tests().map(Node::line_number)),
        ),
        (None, _) if !has_finished || *fault == Fault::Bounds => {
            Cause::of_lines(lines_feeding(shape, mistake.source_line))
        }
        // No solution is missing, so they come in the wrong order.
        (None, Fault::Missing) if report.missing_solution_count == Some(0) => {
            Cause::of_lines(shape.square_loops.iter().map(|node| node.line_number()))
        }
        (None, _) if never_fills_board(report, recorded_run) => answer::base_case(&trace(), mistake.step),
        (None, _) if ignores_solutions(report, recorded_run) => {
            answer::ignored_solution(&trace(), mistake.step)
        }
        (None, _) => answer::count_or_print(shape, decision, recorded_run),
    }
}

/// A queen should be taken back just after the call that searches below it.
fn missing_removal(shape: &SearchShape) -> Cause {
    let Some(call) = shape.recursion.calls.iter().find(|call| call.enclosing_loop().is_some()) else {
        return Cause::default();
    };
    let statement = call.statement();
    let mut later_statements: Vec<Node> = statement.later_siblings().collect();
    // A `pass` stands where the removal should be.
    later_statements.sort_by_cached_key(|later| usize::from(!later.is(Kind::OtherStatement)));
    let later_lines = later_statements.into_iter().map(Node::line_number);
    Cause {
        explanation: Some(message!("decision-no-removal", line = call.line_number())),
        ..Cause::of_lines(later_lines.chain([statement.last_line_number() + 1, call.line_number()]))
    }
}
