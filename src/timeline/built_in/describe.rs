//! Builds the `Moment` for the current step of a built-in search.

use std::sync::Arc;

use super::{explain::sentence_for_step, local_search_detail};
use crate::{
    puzzle::{Square, set_bit_positions},
    search::{BoardSetup, Event, LineRole, Node, Pruning, Rules, Search, SearchNodeKind, Setup, TreeSearch},
    text::{Message, message},
    timeline::data::{
        Call, CallState, CandidateStatus, CurrentLine, Domain, Moment, MomentDetail, SolutionCoverage,
        SourceInfo, TreeDetail, index_list,
    },
};

pub(crate) fn source_info_of(setup: &Arc<Setup>) -> Arc<SourceInfo> {
    let strategy = setup.strategy();
    let has_tree = strategy.is_tree();
    Arc::new(SourceInfo {
        title: strategy.title(),
        board: Arc::new(BoardSetup::of(setup)),
        setup: Some(setup.clone()),
        solution_coverage: if has_tree { SolutionCoverage::Every } else { SolutionCoverage::AtMostOne },
        has_tree,
        lists_free_squares: strategy.looks_ahead(),
        moves_queens: !has_tree,
        full_boards_are_solutions: !strategy.pruning().is_some_and(Pruning::tests_only_full_boards),
        can_group_by_symmetry: has_tree,
        can_be_predicted: has_tree,
        can_show_arrays: strategy.tests_each_square(),
        shows_user_code: false,
        may_break_rules: false,
        infers_tested_squares: false,
    })
}

pub(crate) fn moment_of_search(search: &Search) -> Moment {
    describe_with_info(search, source_info_of(search.setup()))
}

pub(super) fn describe_with_info(search: &Search, info: Arc<SourceInfo>) -> Moment {
    let mut moment = Moment {
        info,
        figures: search.figures(),
        placed_queens: search.placed(),
        event: search.event(),
        is_last_step: search.is_finished(),
        explanation: sentence_for_step(search),
        code_line_role: search.event().map_or(LineRole::Entry, code_line_role_of),
        ..Moment::default()
    };
    match search {
        Search::Tree(tree) => {
            add_calls(&mut moment, tree);
            add_tree_detail(&mut moment, tree);
        }
        Search::Local(local) => local_search_detail::add_local_search_detail(&mut moment, local),
    }
    moment
}

fn code_line_role_of(event: Event) -> LineRole {
    match event {
        Event::Reject { .. } | Event::Strike { .. } | Event::Clash { .. } | Event::Refuse { .. } => {
            LineRole::Test
        }
        Event::Place(_) => LineRole::Place,
        Event::Solution { .. } => LineRole::Solution,
        Event::DeadEnd { .. } | Event::Stuck { .. } => LineRole::DeadEnd,
        Event::Move { .. } => LineRole::Move,
        Event::Remove(_) => LineRole::Remove,
    }
}

/// The remaining squares of each line that has no queen yet.
pub(crate) fn domains_of(search: &Search) -> Vec<Domain> {
    search.as_tree().map(tree_domains).unwrap_or_default()
}

fn tree_domains(tree: &TreeSearch) -> Vec<Domain> {
    let domains = tree.rules().domains(tree.node(), tree.completed_strike_count());
    domains.open_lines().map(|(line, remaining_mask)| Domain { line, remaining_mask }).collect()
}

/// The unattacked squares that arc consistency has ruled out, once the current node's first `strike_count` strikes
/// are done.
pub(super) fn struck_squares(tree: &TreeSearch, strike_count: u16) -> Vec<Square> {
    let scan = tree.setup().scan();
    let domains = tree.rules().domains(tree.node(), strike_count);
    let lines = tree.rules().open_lines(tree.node()).zip(domains.open_lines());
    lines
        .flat_map(|((line, free_mask), (_, remaining_mask))| {
            set_bit_positions(free_mask & !remaining_mask).map(move |index| scan.square(line, index))
        })
        .collect()
}

fn add_calls(moment: &mut Moment, tree: &TreeSearch) {
    let rules = tree.rules();
    let latest_index = tree.latest_index();
    for (node, index) in tree.nodes().zip(tree.path()) {
        moment.calls.push(describe_call(rules, node, Some(index), CallState::Waiting));
    }

    let has_just_placed = matches!(moment.event, Some(Event::Place(_)));
    let state = if has_just_placed { CallState::Pushed } else { CallState::Running };
    let mut current_call = describe_call(rules, tree.node(), latest_index, state);
    if latest_index.is_none() && tree.node().strike_count > 0 {
        current_call.variables = message!("call-struck", count = tree.completed_strike_count());
    }
    moment.calls.push(current_call);
    moment.related_code_line_role = has_just_placed.then_some(LineRole::Call);

    if let (Some(Event::Remove(_)), Some(index)) = (moment.event, latest_index) {
        let returned_node = rules.child(tree.node(), index);
        moment.calls.push(describe_call(rules, &returned_node, None, CallState::Popped));
        moment.related_code_line_role = Some(match returned_node.kind {
            SearchNodeKind::Branch(_) => LineRole::Loop,
            SearchNodeKind::DeadEnd(_) => LineRole::DeadEnd,
            SearchNodeKind::Solution => LineRole::Solution,
            SearchNodeKind::FullWithAttack => LineRole::Test,
        });
    }
}

/// Describes one stack frame. `index` is the position within the node's line that its loop has reached.
fn describe_call(rules: &Rules, node: &Node, index: Option<u8>, state: CallState) -> Call {
    let scan = rules.setup.scan();
    let label = scan.line_label(node.line(), rules.setup.size());
    let is_branch = matches!(node.kind, SearchNodeKind::Branch(_));
    let name = if is_branch && !rules.looks_ahead() {
        message!("call-solve-line", label, variable = scan.axis_name())
    } else {
        message!("call-solve")
    };
    let variables = match node.kind {
        SearchNodeKind::Solution | SearchNodeKind::FullWithAttack => message!("call-board-full"),
        SearchNodeKind::DeadEnd(line) => Domain { line, remaining_mask: 0 }.message(scan, rules.setup.size()),
        SearchNodeKind::Branch(_) if state == CallState::Popped => message!("call-loop-ended"),
        SearchNodeKind::Branch(_) if rules.looks_ahead() => {
            message!(
                "call-chosen-line",
                label,
                variable = scan.axis_name(),
                progress = loop_progress(rules, node, index)
            )
        }
        SearchNodeKind::Branch(_) => loop_progress(rules, node, index),
    };
    Call { name, variables, state }
}

/// Where a call's loop has got to, such as `x = 2 of [2, 3]`. The list is left out if the loop tries every square.
fn loop_progress(rules: &Rules, node: &Node, index: Option<u8>) -> Message {
    let scan = rules.setup.scan();
    let size = rules.setup.size();
    let variable = scan.other().axis_name();
    let free_squares_text = || index_list(rules.sorted_in_order(node, node.free_mask), scan, size);
    let tries_every_square = rules.has_step_for_each_test() || rules.pruning == Pruning::KeepEverySquare;
    match index.map(|index| scan.other().line_label(index, size)) {
        Some(label) if tries_every_square => message!("call-loop-at", variable, label),
        Some(label) => message!("call-loop-at-one-of", variable, label, free = free_squares_text()),
        None if tries_every_square => Message::default(),
        None => message!("call-loop-over", variable, free = free_squares_text()),
    }
}

fn add_tree_detail(moment: &mut Moment, tree: &TreeSearch) {
    let mut detail = TreeDetail { nodes_per_depth: tree.nodes_per_depth().to_vec(), ..TreeDetail::default() };
    let has_search_ended = moment.is_last_step && !matches!(moment.event, Some(Event::DeadEnd { .. }));
    if !moment.is_solution() && !has_search_ended {
        if tree.rules().looks_ahead() {
            detail.domains = tree_domains(tree);
            detail.struck_squares = struck_squares(tree, tree.completed_strike_count());
        }
        (moment.current_line, detail.current_line_squares) = current_line_and_candidates(tree);
        detail.current_line_squares.retain(|(square, _)| !detail.struck_squares.contains(square));
    }
    moment.detail = MomentDetail::Tree(detail);
}

/// The row or column that the search is working on, and those of its squares that are tried or ruled out.
fn current_line_and_candidates(tree: &TreeSearch) -> (Option<CurrentLine>, Vec<(Square, CandidateStatus)>) {
    let rules = tree.rules();
    let scan = tree.setup().scan();
    let mask_up_to = |node: &Node, square| rules.mask_up_to(node, scan.index_of(square));
    let mask_before = |node: &Node, square| mask_up_to(node, square) ^ 1 << scan.index_of(square);
    // The node whose line is current, and a mask of that line's squares that have been tried.
    let (node, tried_mask) = match tree.event() {
        Some(Event::Place(square)) => {
            let parent = tree.nodes().nth(tree.depth() - 1).unwrap_or(tree.node());
            (parent, mask_before(parent, square))
        }
        Some(Event::Remove(square)) => (tree.node(), mask_up_to(tree.node(), square)),
        Some(Event::Reject { square, .. }) => (tree.node(), mask_before(tree.node(), square)),
        Some(Event::Strike { cause: causing_line, .. }) => {
            return (Some(CurrentLine { line: causing_line, is_dead_end: false }), Vec::new());
        }
        None if tree.node().strike_count > 0 => return (None, Vec::new()),
        _ => (tree.node(), 0),
    };
    let current_line = match node.kind {
        SearchNodeKind::Branch(line) => CurrentLine { line, is_dead_end: false },
        SearchNodeKind::DeadEnd(line) if tree.event().is_some() => CurrentLine { line, is_dead_end: true },
        _ => return (None, Vec::new()),
    };
    let status_of = |index: u8| {
        let is_tried = tried_mask >> index & 1 == 1;
        if node.free_mask >> index & 1 == 1 {
            is_tried.then_some(CandidateStatus::Tried)
        } else {
            (is_tried || !rules.has_step_for_each_test()).then_some(CandidateStatus::RuledOut)
        }
    };
    let candidates = set_bit_positions(rules.unblocked_mask(current_line.line))
        .filter_map(|index| Some((scan.square(current_line.line, index), status_of(index)?)));
    (Some(current_line), candidates.collect())
}
