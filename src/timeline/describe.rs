//! Fills in the moment of a built-in search.

use super::explain;
use crate::{
    lesson::{Call, CallState, Candidate, CurrentLine, Moment, Role},
    puzzle::{Axis, Label, Phrase, bits, clashes, phrase},
    search::{Event, Kind, Node, Rules, Search, TreeSearch},
};

/// On larger boards the conflict counts would be too small to read, so only the current line has them.
const LARGEST_NUMBERED: u8 = 24;

pub(crate) fn describe(search: &Search) -> Moment {
    let mut moment = Moment {
        setup: search.setup().clone(),
        figures: search.figures(),
        placed: search.placed(),
        event: search.event(),
        is_last: search.is_finished(),
        explanation: explain(search),
        code_line: match search.event() {
            None => Role::Entry,
            Some(Event::Reject { .. }) => Role::Test,
            Some(Event::Place(_)) => Role::Place,
            Some(Event::Solution { .. }) => Role::Solution,
            Some(Event::DeadEnd { .. }) => Role::DeadEnd,
            Some(Event::Move { .. }) => Role::Move,
            Some(Event::Remove(_)) => Role::Remove,
        },
        ..Moment::default()
    };

    match search {
        Search::Tree(tree) => {
            moment.nodes_per_depth = tree.nodes_per_depth().to_vec();
            add_calls(&mut moment, tree);
            add_candidates(&mut moment, tree);
        }
        Search::Local(_) => add_conflicts(&mut moment),
    }
    moment
}

fn add_calls(moment: &mut Moment, tree: &TreeSearch) {
    let (rules, latest) = (tree.rules(), tree.latest_index());
    let waiting =
        tree.nodes().zip(tree.path()).map(|(node, index)| call(rules, node, Some(index), CallState::Waiting));
    moment.calls = waiting.collect();
    let is_new = matches!(moment.event, Some(Event::Place(_)));
    moment.calls.push(call(
        rules,
        tree.node(),
        latest,
        if is_new { CallState::Pushed } else { CallState::Running },
    ));
    moment.related_code_line = is_new.then_some(Role::Call);
    if let (Some(Event::Remove(_)), Some(index)) = (moment.event, latest) {
        let ended = rules.child(tree.node(), index);
        moment.calls.push(call(rules, &ended, None, CallState::Popped));
        moment.related_code_line = Some(match ended.kind {
            Kind::Branch(_) => Role::Loop,
            Kind::DeadEnd(_) => Role::DeadEnd,
            Kind::Solution => Role::Solution,
        });
    }
}

fn call(rules: &Rules, node: &Node, index: Option<u8>, state: CallState) -> Call {
    let (scan, across) = (rules.setup.scan(), rules.setup.scan().other());
    let line = Label(scan, node.line());
    let free = || {
        phrase!["[", Phrase::joined(bits(node.free).map(|index| phrase![Label(across, index)]), ", "), "]"]
    };
    let mut variables = match (node.kind, index) {
        (Kind::Solution, _) => phrase!["board full"],
        (Kind::DeadEnd(_), _) => phrase!["free[", line, "] = []"],
        (_, Some(index)) if rules.shows_tests() => phrase![Axis(across), " = ", Label(across, index)],
        (_, Some(index)) => phrase![Axis(across), " = ", Label(across, index), " of ", free()],
        (_, None) if state == CallState::Popped => phrase!["loop ran out"],
        (_, None) if rules.shows_tests() => Phrase::default(),
        (_, None) => phrase![Axis(across), " in ", free()],
    };
    if rules.looks_ahead() && matches!(node.kind, Kind::Branch(_)) && state != CallState::Popped {
        variables = phrase![Axis(scan), " = ", line, ", ", variables];
    }
    let name = match node.kind {
        Kind::Branch(_) if !rules.looks_ahead() => phrase!["solve(", Axis(scan), " = ", line, ")"],
        _ => phrase!["solve(…)"],
    };
    Call { name, variables, state }
}

fn add_candidates(moment: &mut Moment, tree: &TreeSearch) {
    if moment.is_solution() || moment.is_last && !matches!(moment.event, Some(Event::DeadEnd { .. })) {
        return;
    }
    let (rules, node, scan) = (tree.rules(), tree.node(), moment.setup.scan());
    if rules.looks_ahead() {
        moment.free_counts =
            rules.open_lines(node).map(|(line, free)| (line, free.count_ones() as u8)).collect();
    }
    // The node whose line is being worked on, and how many of that line's squares have had their turn.
    let (working, tried) = match moment.event {
        Some(Event::Place(square)) => {
            (tree.nodes().nth(tree.depth() - 1).unwrap_or(node), scan.index_of(square))
        }
        Some(Event::Remove(square)) => (node, scan.index_of(square) + 1),
        Some(Event::Reject { square, .. }) => (node, scan.index_of(square)),
        _ => (node, 0),
    };
    let (line, is_dead) = match working.kind {
        Kind::Branch(line) => (line, false),
        Kind::DeadEnd(line) if moment.event.is_some() => (line, true),
        _ => return,
    };
    moment.current_line = Some(CurrentLine { line, is_dead });
    let known = |index: u8| match working.free >> index & 1 == 1 {
        true => (index < tried).then_some(Candidate::Tried),
        false => (index < tried || !rules.shows_tests()).then_some(Candidate::RuledOut),
    };
    moment.candidates = bits(rules.allowed(line))
        .filter_map(|index| Some((scan.square(line, index), known(index)?)))
        .collect();
}

fn add_conflicts(moment: &mut Moment) {
    let (size, scan, queens) = (moment.setup.size(), moment.setup.scan(), moment.queens());
    let variables = phrase![format!("conflicts = {}", clashes(&queens).count())];
    moment.calls = vec![Call { name: phrase!["solve()"], variables, state: CallState::Running }];
    if moment.is_solution() {
        return;
    }
    let current = moment.event.and_then(Event::square).map(|square| scan.line_of(square));
    moment.current_line = current.map(|line| CurrentLine { line, is_dead: false });
    let mut counts = Vec::new();
    for square in size.squares().filter(|_| !queens.is_empty()) {
        let line = scan.line_of(square);
        let is_shown = size.get() <= LARGEST_NUMBERED || current == Some(line);
        if is_shown && !queens.contains(&square) && !moment.setup.puzzle().blocked().contains(square) {
            // The line's own queen would move there, so it does not count.
            let others = queens.iter().filter(|&&queen| scan.line_of(queen) != line);
            counts.push((square, others.filter_map(|queen| queen.attacks(square)).count() as u8));
        }
    }
    moment.conflict_counts = Some(counts);
}
