//! `min-conflicts`: moves an attacked queen to the least attacked square of its line.

use super::{
    definition::{Definition, Family, LocalMethod, LocalStep, Method, SquareNumbers, listings},
    pseudocode::{self, LineRole, PseudocodeLine, pseudocode_line},
    sentences::explain_common_local_step,
};
use crate::{
    puzzle::{Square, set_bit_positions},
    search::{Event, LocalAlgorithm, LocalRun, Setup},
    text::{Message, message},
};

/// `min-conflicts` gives up after this many moves.
pub(crate) const MAX_MOVES: u64 = 10_000;
/// The search also gives up after this many starts, so that it ends even if no queen can ever move.
const MAX_STARTS: u64 = 500;
/// The search restarts after this many moves per line of the board.
const MOVES_PER_LINE_BEFORE_RESTART: u64 = 5;

pub(crate) const DEFINITION: Definition = Definition {
    title: || message!("strategy-min-conflicts"),
    summary: || message!("strategy-min-conflicts-summary"),
    family: Family::LocalSearch,
    pseudocode,
    listings: listings!("min_conflicts", "MinConflicts.java"),
    method: Method::Local(LocalMethod {
        new_algorithm: |_| Box::new(MinConflicts { start_count: 1, move_count_at_last_start: 0 }),
        explain: explain_step,
        square_numbers: SquareNumbers::Attackers,
        tuning: None,
        describe_limits: |_| {
            message!("strategy-min-conflicts-limits", moves = MAX_MOVES, starts = MAX_STARTS)
        },
    }),
};

fn explain_step(step: LocalStep) -> Message {
    let Event::Move { from, to, conflicts } = step.event else { return explain_common_local_step(step) };
    let scan = step.setup.scan();
    let size = step.setup.size();
    message!(
        "step-min-conflicts-move",
        conflicts,
        from = from.to_coordinate(size),
        to = to.to_coordinate(size),
        line = scan.line_name(scan.line_of(to), size)
    )
}

fn pseudocode(setup: &Setup) -> Vec<PseudocodeLine> {
    let fill_board_message = message!("pseudocode-refill-at-random", scan = setup.scan());
    let index_name = pseudocode::index_variable_name(setup);
    vec![
        pseudocode_line(0, LineRole::Entry, message!("pseudocode-repeat-within-limit")),
        pseudocode_line(1, LineRole::Remove, message!("pseudocode-clear-board")),
        pseudocode_line(1, LineRole::Place, fill_board_message),
        pseudocode_line(1, None, message!("pseudocode-until-solved-or-stuck")),
        pseudocode_line(2, None, message!("pseudocode-pick-attacked-queen")),
        pseudocode_line(2, LineRole::Move, message!("pseudocode-move-to-least-attacked", index = index_name)),
        pseudocode_line(1, LineRole::Solution, message!("pseudocode-stop-if-solved")),
    ]
}

struct MinConflicts {
    start_count: u64,
    move_count_at_last_start: u64,
}

impl LocalAlgorithm for MinConflicts {
    fn advance(&mut self, run: &mut LocalRun) {
        let moves_per_start = MOVES_PER_LINE_BEFORE_RESTART * u64::from(run.setup.size().get());
        if run.figures.moved < (self.move_count_at_last_start + moves_per_start).min(MAX_MOVES)
            && move_attacked_queen(run)
        {
            return;
        }
        if run.figures.moved == MAX_MOVES || self.start_count == MAX_STARTS {
            return run.give_up();
        }
        self.start_count += 1;
        self.move_count_at_last_start = run.figures.moved;
        run.restart();
    }

    fn temperature(&self) -> Option<f64> {
        None
    }

    fn squares_tested_to_confirm_solution(&self, run: &LocalRun) -> u64 {
        run.placed_queens.len() as u64
    }
}

/// Moves a random attacked queen that has another square no worse than its own. Returns whether a queen moved.
fn move_attacked_queen(run: &mut LocalRun) -> bool {
    let mut attacked_queens: Vec<Square> = run
        .placed_queens
        .iter()
        .copied()
        .filter(|&queen| run.conflict_counter.attacker_count(queen, queen) > 0)
        .collect();
    run.figures.tested += run.placed_queens.len() as u64;
    while !attacked_queens.is_empty() {
        let from = attacked_queens.remove(run.random.below(attacked_queens.len()));
        let allowed_index_mask = run.allowed_indices(from);
        let conflicts_at = |index| run.candidate_move(from, index).conflicts;
        let min_conflicts = set_bit_positions(allowed_index_mask).map(conflicts_at).min();
        let best_index_mask = set_bit_positions(allowed_index_mask)
            .filter(|&index| Some(conflicts_at(index)) == min_conflicts)
            .fold(0, |mask, index| mask | 1 << index);
        run.figures.tested += u64::from(allowed_index_mask.count_ones());
        let current_index = run.setup.scan().index_of(from);
        if let Some(index) = run.random.set_bit_position(best_index_mask & !(1 << current_index)) {
            run.make_move(run.candidate_move(from, index));
            return true;
        }
    }
    false
}
