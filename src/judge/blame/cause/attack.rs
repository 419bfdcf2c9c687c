//! Why a queen was let onto an attacked square.

use serde_json::json;

use super::{
    cause_lines::Cause,
    trace::{Entry, Trace},
};
use crate::{
    judge::{
        record::{Decoding, square_in_words},
        source::Node,
    },
    puzzle::Square,
    text::message,
};

const MAX_DESCRIBED_TESTS: usize = 3;

/// The tests of one turn of a loop over other squares or queens, and that turn.
struct Look<'a> {
    turn: &'a Entry<'a>,
    tests: Vec<&'a Entry<'a>>,
}

pub(super) fn cause(trace: &Trace, step: u64, attacker: Square) -> Cause {
    let shape = trace.shape;
    let Some(position) = trace.turn_before(step) else { return Cause::default() };
    let entries = deciding_entries(trace, trace.entries_in_turn(position), step);
    let tests: Vec<&Entry> = entries.iter().filter(|entry| trace.is_square_test(entry)).collect();
    let looks = looks_in(trace, entries);
    let mut scanning_loops: Vec<Node> =
        shape.square_tests().filter_map(|test| shape.scanning_loop(test)).collect();
    // A loop that looked nowhere is the likeliest to have missed the attacker.
    scanning_loops.sort_by_cached_key(|&node| usize::from(looks.iter().any(|look| look.turn.node == node)));
    let loop_lines = scanning_loops.iter().map(|node| node.line_number());
    let answers: Vec<Option<bool>> = looks.iter().map(|look| is_look_at(look, attacker, trace)).collect();
    let looks_at_attacker = looks.iter().zip(&answers).filter(|(_, answer)| **answer == Some(true));
    let attacker_tests: Vec<&Entry> = looks_at_attacker.flat_map(|(look, _)| look.tests.clone()).collect();
    let attacker = square_in_words(attacker, trace.run.recording().board.size());
    let tests_only_by_scanning = tests.iter().all(|test| shape.scanning_loop(test.node).is_some());

    if attacker_tests.is_empty()
        && !scanning_loops.is_empty()
        && tests_only_by_scanning
        && !answers.contains(&None)
    {
        let lines = loop_lines.chain(shape.square_tests().map(Node::line_number));
        return Cause::new([message!("decision-never-looked", attacker)], lines);
    }
    let (opening, mut described_tests) = if attacker_tests.is_empty() {
        (message!("decision-said-yes"), last_evaluations(&tests))
    } else {
        (message!("decision-said-yes-to-attacker", attacker), last_evaluations(&attacker_tests))
    };
    if described_tests.is_empty() {
        return Cause::default();
    }
    described_tests.truncate(MAX_DESCRIBED_TESTS);
    let sentences = [opening].into_iter().chain(described_tests.iter().map(|test| test.describe()));
    Cause::new(sentences, described_tests.iter().map(|test| test.line_number()).chain(loop_lines))
}

/// The entries before the placement, unless the program tests its queen only after placing it.
fn deciding_entries<'a>(trace: &Trace, entries: &'a [Entry<'a>], step: u64) -> &'a [Entry<'a>] {
    let earlier_entries = &entries[..entries.partition_point(|entry| entry.watched.step < step)];
    if earlier_entries.iter().any(|entry| !entry.is_turn && trace.shape.is_in_square_loop(entry.node)) {
        earlier_entries
    } else {
        entries
    }
}

fn looks_in<'a>(trace: &Trace, entries: &'a [Entry<'a>]) -> Vec<Look<'a>> {
    let mut looks: Vec<Look> = Vec::new();
    for entry in entries {
        if entry.is_turn {
            looks.push(Look { turn: entry, tests: Vec::new() });
        } else if let Some(look) = looks.last_mut().filter(|_| trace.is_square_test(entry)) {
            look.tests.push(entry);
        }
    }
    looks.retain(|look| !look.tests.is_empty());
    looks
}

/// Whether the turn is about this queen, or `None` if its values do not show what it is about.
fn is_look_at(Look { turn, tests }: &Look, queen: Square, trace: &Trace) -> Option<bool> {
    let scan = trace.run.recording().board.scan();
    let lookups: Vec<Vec<i64>> =
        tests.iter().map(|test| test.lookups()).filter(|found| !found.is_empty()).collect();
    let turn_value = &turn.watched.value;
    match trace.run.board_decoding()? {
        Decoding::Grid { base, .. } => {
            let square = [queen.y(), queen.x()].map(|coordinate| i64::from(coordinate + base));
            let is_bounds_test = |test: &&Entry| matches!(test.node.label(), "<" | "<=" | ">" | ">=");
            let is_clear = lookups.iter().all(|found| found.len() == 2)
                && (!lookups.is_empty() || tests.iter().all(is_bounds_test));
            is_clear.then(|| lookups.iter().any(|found| *found == square))
        }
        Decoding::List { first_line_position, base, .. } => {
            let position = i64::from(scan.line_of(queen) + first_line_position);
            let value = scan.index_of(queen) + base;
            if !lookups.is_empty() {
                Some(lookups.iter().any(|found| found.contains(&position)))
            } else {
                turn_value.is_array().then(|| *turn_value == json!([position, value]))
            }
        }
        Decoding::Pairs { base, .. } => {
            turn_value.is_array().then(|| *turn_value == json!([queen.y() + base, queen.x() + base]))
        }
        Decoding::LoopVariable { .. } | Decoding::BitMask => None,
    }
}

/// The last evaluation of each test, in the order of the source.
fn last_evaluations<'a>(tests: &[&'a Entry<'a>]) -> Vec<&'a Entry<'a>> {
    let mut evaluations: Vec<&Entry> = tests.iter().rev().copied().collect();
    evaluations.sort_by_cached_key(|test| test.node.id);
    evaluations.dedup_by_key(|test| test.node.id);
    evaluations
}
