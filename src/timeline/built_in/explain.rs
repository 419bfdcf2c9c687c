//! One plain sentence for each step of a built-in search.

use crate::{
    puzzle::{Square, clashes, set_bit_positions},
    search::{
        Event, LocalStep, Method, PlacedQueen, Search, SearchNodeKind, Setup, TreeMethod, TreeSearch,
        ValueOrder,
    },
    text::{Message, message},
    timeline::data::sentences,
};

/// A sentence that says what the current step did, and why. At the final step it also says how the search ended.
pub(crate) fn sentence_for_step(search: &Search) -> Message {
    let setup = search.setup();
    let sentence = match (search.event(), &setup.strategy().definition().method, search) {
        (Some(event), Method::Local(method), Search::Local(local)) => {
            let (_, state_before) = local.states([search.step() - 1].into_iter())[0];
            (method.explain)(LocalStep { event, setup, state_before })
        }
        (Some(event), Method::Tree(method), Search::Tree(tree)) => explain_tree_event(event, tree, method),
        _ if setup.has_initial_board() => explain_step_zero_of_chosen_start(setup),
        _ => explain_step_zero(search),
    };
    if search.is_finished() { with_ending(sentence, search) } else { sentence }
}

/// Adds how the search ended to the last step's sentence.
fn with_ending(sentence: Message, search: &Search) -> Message {
    let setup = search.setup();
    let solution_count = search.figures().routes;
    if search.as_tree().is_none() {
        if solution_count > 0 {
            return sentence;
        }
        let strategy = setup.strategy().title();
        return Message::sentences([sentence, message!("search-gives-up", strategy)]);
    }
    let result = if setup.puzzle().is_empty() {
        message!("search-result-for-board", count = solution_count, size = setup.size())
    } else {
        message!("search-result-for-puzzle", count = solution_count)
    };
    match search.event() {
        Some(Event::Remove(_)) => message!("search-over-after-removal", result),
        _ => Message::sentences([sentence, message!("search-over", result)]),
    }
}

fn explain_step_zero(search: &Search) -> Message {
    let setup = search.setup();
    let scan = setup.scan();
    let given_count = setup.puzzle().givens().len();
    let board = message!("start-board", givens = given_count);
    if given_count == usize::from(setup.size()) {
        return message!("start-already-full", board);
    }
    if search.is_finished() {
        return message!("start-no-square", board, scan);
    }
    match search.as_tree().map(|tree| tree.node().kind) {
        None => message!("start-local", board, scan),
        Some(SearchNodeKind::Branch(line)) => {
            message!("start-with-line", board, line = scan.line_name(line, setup.size()))
        }
        Some(_) => message!("start-looking-ahead", board),
    }
}

fn explain_step_zero_of_chosen_start(setup: &Setup) -> Message {
    let queens = [&setup.givens(), setup.start()].concat();
    if queens.len() < setup.size().into() {
        return message!("start-from-some-queens", scan = setup.scan());
    }
    message!("start-from-full-board", pairs = clashes(&queens).count())
}

fn explain_tree_event(event: Event, tree: &TreeSearch, method: &TreeMethod) -> Message {
    let scan = tree.setup().scan();
    let size = tree.setup().size();
    match event {
        Event::Reject { square, by, along } => sentences::rejection_sentence(square, by, along, size),
        Event::Place(square) => explain_placement(square, tree, method),
        Event::Strike { square, cause } => explain_strike(square, cause, tree),
        Event::Clash { square, by, along } => {
            message!("step-clash", by = by.to_coordinate(size), square = square.to_coordinate(size), along)
        }
        Event::Remove(square) => explain_removal(square, tree),
        Event::DeadEnd { line } => message!("step-dead-end", line = scan.line_name(line, size)),
        Event::Solution { route } => sentences::solution_sentence(route, scan),
        Event::Move { .. } | Event::Refuse { .. } | Event::Stuck { .. } => {
            unreachable!("only a local search moves")
        }
    }
}

fn explain_placement(square: Square, tree: &TreeSearch, method: &TreeMethod) -> Message {
    let setup = tree.setup();
    let parent = tree.nodes().nth(tree.depth() - 1).unwrap_or(tree.node());
    let free_square_count = parent.free_mask.count_ones();
    let placement = (method.explain_placement)(PlacedQueen { square, setup, free_square_count });
    let reason_for_square = match setup.values() {
        ValueOrder::MiddleOut if free_square_count > 1 => message!("step-nearest-middle"),
        ValueOrder::LeastConstraining if free_square_count > 1 => {
            let domains = tree.rules().domains(parent, parent.strike_count);
            let count =
                domains.count_attacked_from(setup.scan().line_of(square), setup.scan().index_of(square));
            message!("step-least-constraining", count)
        }
        _ => return placement,
    };
    Message::sentences([placement, reason_for_square])
}

/// Explains why `square` is struck: it attacks every remaining square of `cause_line`.
fn explain_strike(square: Square, cause_line: u8, tree: &TreeSearch) -> Message {
    let scan = tree.setup().scan();
    let size = tree.setup().size();
    let domains = tree.rules().domains(tree.node(), tree.completed_strike_count());
    let remaining_mask = domains
        .open_lines()
        .find(|&(line, _)| line == cause_line)
        .map_or(0, |(_, remaining_mask)| remaining_mask);
    message!(
        "step-strike",
        square = square.to_coordinate(size),
        squares = Message::list(
            set_bit_positions(remaining_mask).map(|index| scan.square(cause_line, index).to_coordinate(size))
        ),
        line = scan.line_name(cause_line, size)
    )
}

fn explain_removal(square: Square, tree: &TreeSearch) -> Message {
    let scan = tree.setup().scan();
    let size = tree.setup().size();
    let removed_node = tree.rules().child(tree.node(), scan.index_of(square));
    let square = square.to_coordinate(size);
    // The queen is no longer on the board, so these sentences use the past tense.
    match removed_node.kind {
        SearchNodeKind::Solution => message!("step-remove-after-solution", square),
        SearchNodeKind::FullWithAttack => message!("step-remove-after-clash", square),
        SearchNodeKind::Branch(_) if removed_node.free_mask != 0 => {
            message!("step-remove-after-subtree", square)
        }
        SearchNodeKind::Branch(line) | SearchNodeKind::DeadEnd(line) => {
            message!("step-remove-after-dead-end", square, line = scan.line_name(line, size))
        }
    }
}
