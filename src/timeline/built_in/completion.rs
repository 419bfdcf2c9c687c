//! Finds how many of a player's queens must be taken back before the board can be completed.

use crate::{
    puzzle::{Board, Square},
    search::{Goal, Search, Setup, Strategy},
};

/// The search steps allowed for all the boards tried, together. They take a few milliseconds, since the player is
/// waiting.
const TOTAL_STEP_BUDGET: u64 = 200_000;

/// `board` after taking back its latest queens, but no more than are needed to make it completable. A board counts
/// as completable if its search runs out of steps.
pub(crate) fn completable_board(board: &Board, queens_in_order: &[Square]) -> Board {
    let board_with_first_queens = |kept_count: usize| {
        let queens = board.queens.iter().filter(|queen| !queens_in_order[kept_count..].contains(queen));
        Board { queens: queens.collect(), ..board.clone() }
    };
    let may_be_completed = |board: &Board| {
        let Ok(puzzle) = board.puzzle() else { return false };
        let mut search = Search::new(Setup::new(puzzle).with_strategy(Strategy::Mrv));
        let step_budget = TOTAL_STEP_BUDGET / u64::from(board.size.get());
        let is_out_of_steps = !search.approach(&Goal::Route(1), step_budget);
        is_out_of_steps || search.is_at_solution()
    };
    (1..=queens_in_order.len())
        .rev()
        .map(board_with_first_queens)
        .find(may_be_completed)
        .unwrap_or_else(|| board_with_first_queens(0))
}
