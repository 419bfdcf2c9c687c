//! Adds what is specific to a local search to a `Moment`: the numbers on the squares, the plot and the call stack.

use crate::{
    puzzle::Square,
    search::{ConflictCounter, Event, LocalSearch, Method, SquareNumbers},
    text::{Argument, Message, message},
    timeline::data::{Call, CallState, ConflictPlot, CurrentLine, LocalSearchDetail, Moment, MomentDetail},
};

/// The largest board with a number on every square. On a larger one they would be too small to read, so only the
/// current row or column has them.
const MAX_FULLY_NUMBERED_SIZE: u8 = 24;

pub(super) fn add_local_search_detail(moment: &mut Moment, search: &LocalSearch) {
    let Method::Local(method) = &search.setup().strategy().definition().method else { return };
    // The number of queens on each row, column and diagonal.
    let line_counts = ConflictCounter::of(moment.queens());
    let mut detail = LocalSearchDetail {
        plot: conflict_plot(moment, search),
        numbers_are_attackers: method.square_numbers == SquareNumbers::Attackers,
        ..LocalSearchDetail::default()
    };
    let variables = call_variables(&detail, &line_counts);
    moment.calls = vec![Call { name: message!("call-solve-local"), variables, state: CallState::Running }];
    if !moment.is_solution() {
        let line = moment.event.and_then(Event::square).map(|square| moment.scan().line_of(square));
        moment.current_line = line.map(|line| CurrentLine { line, is_dead_end: false });
        add_square_numbers(&mut detail, moment, &line_counts);
    }
    moment.detail = MomentDetail::LocalSearch(detail);
}

fn conflict_plot(moment: &Moment, search: &LocalSearch) -> ConflictPlot {
    ConflictPlot {
        history: search.states(ConflictPlot::plotted_steps(moment.step())),
        is_local_minimum: matches!(moment.event, Some(Event::Stuck { .. })),
    }
}

/// The variables that the call stack shows. `h` is the textbook name for the number of attacking pairs.
fn call_variables(detail: &LocalSearchDetail, line_counts: &ConflictCounter) -> Message {
    let conflicts = line_counts.conflicts();
    match detail.plot.current_state().temperature {
        Some(temperature) => message!(
            "call-h-and-temperature",
            conflicts,
            temperature = Argument::two_significant_digits(temperature.get())
        ),
        None if detail.numbers_are_attackers => message!("call-conflicts", conflicts),
        None => message!("call-h", conflicts),
    }
}

fn add_square_numbers(detail: &mut LocalSearchDetail, moment: &Moment, line_counts: &ConflictCounter) {
    let conflicts = detail.plot.current_state().conflicts;
    if detail.numbers_are_attackers {
        detail.square_numbers = attacker_counts(moment, line_counts);
    } else if conflicts > Some(0) {
        detail.square_numbers = conflicts_after_each_move(moment, line_counts);
    }
    let lowest_number = detail.square_numbers.iter().map(|&(_, number)| number).min();
    if !detail.numbers_are_attackers {
        let best_moves = detail.square_numbers.iter().filter(|&&(_, number)| Some(number) == lowest_number);
        detail.best_moves = best_moves.map(|&(square, _)| square).collect();
    }
    detail.best_moves_improve = lowest_number < conflicts;
    if moment.size().get() > MAX_FULLY_NUMBERED_SIZE {
        let current_line = moment.current_line.map(|current| current.line);
        detail.square_numbers.retain(|&(square, _)| Some(moment.scan().line_of(square)) == current_line);
    }
}

/// The unblocked squares of a row or column, except the one with `queen`.
fn move_targets(moment: &Moment, line: u8, queen: Option<Square>) -> impl Iterator<Item = Square> {
    let blocked = moment.board().puzzle().blocked();
    let squares = moment.size().lines().map(move |index| moment.scan().square(line, index));
    squares.filter(move |&square| Some(square) != queen && !blocked.contains(square))
}

/// The number of attackers of each square that a queen could move to.
fn attacker_counts(moment: &Moment, line_counts: &ConflictCounter) -> Vec<(Square, u16)> {
    let queens = moment.queens();
    let scan = moment.scan();
    let attacker_counts_in_line = |line| {
        // The line's own queen would move there, so it does not count.
        let queen = queens.iter().copied().find(|&queen| scan.line_of(queen) == line);
        move_targets(moment, line, queen).map(move |square| {
            (square, line_counts.aligned_queen_count(square) as u16 - u16::from(queen.is_some()))
        })
    };
    moment.size().lines().filter(|_| !queens.is_empty()).flat_map(attacker_counts_in_line).collect()
}

/// For each square that a queen could move to, the number of attacking pairs after that move.
fn conflicts_after_each_move(moment: &Moment, line_counts: &ConflictCounter) -> Vec<(Square, u16)> {
    let conflicts_of_moves_from = |&from: &Square| {
        move_targets(moment, moment.scan().line_of(from), Some(from))
            .map(move |to| (to, line_counts.conflicts_after_move(from, to) as u16))
    };
    moment.placed_queens.iter().flat_map(conflicts_of_moves_from).collect()
}
