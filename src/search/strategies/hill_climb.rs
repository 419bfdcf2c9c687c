//! `hill-climb`: hill climbing, with optional restarts and sideways moves. A sideways move leaves the number of
//! conflicts (pairs of queens that attack each other) unchanged.

use super::{
    definition::{Definition, Family, LocalMethod, LocalStep, Method, SquareNumbers, listings},
    pseudocode::{self, LineRole, PseudocodeLine, pseudocode_line},
    sentences::explain_common_local_step,
};
use crate::{
    search::{Climb, Event, LocalAlgorithm, LocalRun, Move, Pick, Random, Setup, Tuning},
    text::{Message, Named, message},
};

pub(crate) const DEFINITION: Definition = Definition {
    title: || message!("strategy-hill-climb"),
    summary: || message!("strategy-hill-climb-summary"),
    family: Family::LocalSearch,
    pseudocode,
    listings: listings!("hill_climb"),
    method: Method::Local(LocalMethod {
        new_algorithm: |setup| {
            Box::new(HillClimb { settings: setup.climb(), sideways_move_count: 0, restart_count: 0 })
        },
        explain,
        square_numbers: SquareNumbers::ConflictsAfterMove,
        tuning: Some(Tuning::HillClimb),
        describe_limits,
    }),
};

fn describe_limits(setup: &Setup) -> Message {
    let Climb { sideways: max_sideways_moves, restarts: max_restarts, .. } = setup.climb();
    message!("strategy-hill-climb-limits", sideways = max_sideways_moves, restarts = max_restarts)
}

fn explain(step: LocalStep) -> Message {
    let Climb { pick: move_choice, sideways: max_sideways_moves, .. } = step.setup.climb();
    let size = step.setup.size();
    let conflicts_before = u32::from(step.state_before.conflicts.unwrap_or(0));
    match step.event {
        Event::Move { from, to, conflicts } if conflicts == conflicts_before => {
            message!(
                "step-climb-sideways",
                before = conflicts_before,
                from = from.to_coordinate(size),
                to = to.to_coordinate(size)
            )
        }
        Event::Move { from, to, conflicts } => message!(
            "step-climb-better",
            before = conflicts_before,
            after = conflicts,
            from = from.to_coordinate(size),
            to = to.to_coordinate(size),
            pick = move_choice.name()
        ),
        // `level_moves` is the number of sideways moves that exist.
        Event::Stuck { conflicts, level_moves: 0 } => message!("step-climb-strict-minimum", conflicts),
        Event::Stuck { conflicts, .. } if max_sideways_moves == 0 => {
            message!("step-climb-minimum", conflicts)
        }
        Event::Stuck { conflicts, .. } => {
            message!("step-climb-flat-minimum", sideways = max_sideways_moves, conflicts)
        }
        _ => explain_common_local_step(step),
    }
}

fn pseudocode(setup: &Setup) -> Vec<PseudocodeLine> {
    let move_choice = match setup.climb().pick {
        Pick::Steepest => message!("pseudocode-pick-steepest"),
        Pick::Stochastic => message!("pseudocode-pick-stochastic"),
        Pick::FirstChoice => message!("pseudocode-pick-first-choice"),
    };
    let max_sideways_moves = setup.climb().sideways;
    let stop_condition = match max_sideways_moves {
        0 => message!("pseudocode-break-if-no-better"),
        _ => message!("pseudocode-break-if-worse"),
    };
    vec![
        pseudocode_line(0, LineRole::Entry, message!("pseudocode-for-each-start")),
        pseudocode::fill_at_random(setup),
        pseudocode_line(1, None, message!("pseudocode-while-unsolved")),
        pseudocode_line(2, None, move_choice),
        pseudocode_line(2, LineRole::DeadEnd, stop_condition),
        pseudocode_line(2, LineRole::Move, message!("pseudocode-make-move")),
        pseudocode_line(1, LineRole::Solution, message!("pseudocode-stop-if-no-conflict")),
        pseudocode_line(1, LineRole::Remove, message!("pseudocode-clear-board")),
    ]
}

struct HillClimb {
    settings: Climb,
    /// The number of consecutive sideways moves so far.
    sideways_move_count: u32,
    restart_count: u32,
}

impl LocalAlgorithm for HillClimb {
    fn advance(&mut self, run: &mut LocalRun) {
        let Climb { sideways: max_sideways_moves, restarts: max_restarts, .. } = self.settings;
        let conflicts = run.conflict_counter.conflicts();
        let moves = run.moves().collect::<Vec<_>>();
        let (improving_move, tested_count) = self.pick_improving_move(&moves, conflicts, &mut run.random);
        run.figures.tested += tested_count as u64;
        if let Some(improving_move) = improving_move {
            self.sideways_move_count = 0;
            return run.make_move(improving_move);
        }
        let sideways_moves = moves_where_conflicts(&moves, |new_conflicts| new_conflicts == conflicts);
        if self.sideways_move_count < max_sideways_moves
            && let Some(sideways_move) = run.random.one_of(&sideways_moves)
        {
            self.sideways_move_count += 1;
            return run.make_move(sideways_move);
        }
        run.record(Event::Stuck { conflicts, level_moves: sideways_moves.len() as u32 });
        if self.restart_count == max_restarts {
            return run.give_up();
        }
        self.restart_count += 1;
        self.sideways_move_count = 0;
        run.restart();
    }

    fn temperature(&self) -> Option<f64> {
        None
    }

    fn squares_tested_to_confirm_solution(&self, _: &LocalRun) -> u64 {
        0
    }
}

impl HillClimb {
    /// Picks a move that lowers `conflicts`, if there is one. Also returns the number of moves examined.
    fn pick_improving_move(
        &self,
        moves: &[Move],
        conflicts: u32,
        random: &mut Random,
    ) -> (Option<Move>, usize) {
        let min_conflicts = moves
            .iter()
            .map(|candidate| candidate.conflicts)
            .min()
            .filter(|&min_conflicts| min_conflicts < conflicts);
        match self.settings.pick {
            Pick::Steepest => (
                random.one_of(&moves_where_conflicts(moves, |new_conflicts| {
                    Some(new_conflicts) == min_conflicts
                })),
                moves.len(),
            ),
            Pick::Stochastic => (
                random.one_of(&moves_where_conflicts(moves, |new_conflicts| new_conflicts < conflicts)),
                moves.len(),
            ),
            Pick::FirstChoice => {
                let mut untried_moves = moves.to_vec();
                let take_random_move = || {
                    (!untried_moves.is_empty())
                        .then(|| untried_moves.swap_remove(random.below(untried_moves.len())))
                };
                let improving_move =
                    std::iter::from_fn(take_random_move).find(|candidate| candidate.conflicts < conflicts);
                (improving_move, moves.len() - untried_moves.len())
            }
        }
    }
}

fn moves_where_conflicts(moves: &[Move], is_wanted: impl Fn(u32) -> bool) -> Vec<Move> {
    moves.iter().copied().filter(|candidate| is_wanted(candidate.conflicts)).collect()
}
