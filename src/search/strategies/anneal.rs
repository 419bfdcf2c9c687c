//! `anneal`: simulated annealing.

use super::{
    definition::{Definition, Family, LocalMethod, LocalStep, Method, SquareNumbers, listings},
    pseudocode::{self, LineRole, PseudocodeLine, pseudocode_line},
    sentences::explain_common_local_step,
};
use crate::{
    puzzle::Square,
    search::{Decimal, Event, LocalAlgorithm, LocalRun, Move, Schedule, Setup, Tuning},
    text::{Argument, Message, message},
};

pub(crate) const DEFINITION: Definition = Definition {
    title: || message!("strategy-anneal"),
    summary: || message!("strategy-anneal-summary"),
    family: Family::LocalSearch,
    pseudocode,
    listings: listings!("anneal"),
    method: Method::Local(LocalMethod {
        new_algorithm: |setup| {
            let schedule = setup.schedule();
            Box::new(Anneal { schedule, temperature: schedule.temperature.get(), try_count: 0 })
        },
        explain: explain_step,
        square_numbers: SquareNumbers::ConflictsAfterMove,
        tuning: Some(Tuning::CoolingSchedule),
        describe_limits: |setup| message!("strategy-anneal-limits", tries = setup.schedule().tries),
    }),
};

fn explain_step(step: LocalStep) -> Message {
    let (Event::Move { from, to, conflicts: conflicts_after }
    | Event::Refuse { from, to, conflicts: conflicts_after }) = step.event
    else {
        return explain_common_local_step(step);
    };
    let [from, to] = [from, to].map(|square| square.to_coordinate(step.setup.size()));
    let conflicts_before = u32::from(step.state_before.conflicts.unwrap_or(0));
    if conflicts_after == conflicts_before {
        return message!("step-anneal-level", from, to, before = conflicts_before);
    }
    if conflicts_after < conflicts_before {
        return message!("step-anneal-better", from, to, before = conflicts_before, after = conflicts_after);
    }
    let temperature = step.state_before.temperature.map_or(0.0, Decimal::get);
    let chance = match 100.0 * acceptance_probability(conflicts_after - conflicts_before, temperature) {
        ..1.0 => message!("chance-tiny"),
        99.5.. => message!("chance-nearly-certain"),
        percent => message!("chance-percent", percent = Argument::Decimal(percent, 0)),
    };
    let temperature = Argument::two_significant_digits(temperature);
    if matches!(step.event, Event::Refuse { .. }) {
        message!(
            "step-anneal-refused",
            from,
            to,
            before = conflicts_before,
            after = conflicts_after,
            temperature,
            chance
        )
    } else {
        message!(
            "step-anneal-worse",
            from,
            to,
            before = conflicts_before,
            after = conflicts_after,
            temperature,
            chance
        )
    }
}

fn pseudocode(setup: &Setup) -> Vec<PseudocodeLine> {
    vec![
        pseudocode_line(0, LineRole::Entry, message!("pseudocode-anneal")),
        pseudocode::fill_at_random(setup),
        pseudocode_line(1, None, message!("pseudocode-while-unsolved-within-limit")),
        pseudocode_line(2, None, message!("pseudocode-pick-any-move")),
        pseudocode_line(2, None, message!("pseudocode-if-accepted")),
        pseudocode_line(3, LineRole::Move, message!("pseudocode-make-move")),
        pseudocode_line(2, LineRole::Test, message!("pseudocode-else-refuse")),
        pseudocode_line(2, None, message!("pseudocode-cool")),
        pseudocode_line(1, LineRole::Solution, message!("pseudocode-if-solved")),
    ]
}

struct Anneal {
    schedule: Schedule,
    temperature: f64,
    /// The number of moves tried so far, whether made or refused.
    try_count: u32,
}

impl LocalAlgorithm for Anneal {
    fn advance(&mut self, run: &mut LocalRun) {
        let Some(candidate_move) = (self.try_count < self.schedule.tries).then(|| random_move(run)).flatten()
        else {
            return run.give_up();
        };
        let added_conflicts = candidate_move.conflicts.saturating_sub(run.conflict_counter.conflicts());
        let temperature = self.temperature;
        self.try_count += 1;
        self.temperature *= self.schedule.cooling.get();
        run.figures.tested += 1;
        if added_conflicts == 0
            || run.random.fraction() < acceptance_probability(added_conflicts, temperature)
        {
            run.make_move(candidate_move);
        } else {
            run.record(Event::Refuse {
                from: candidate_move.from,
                to: candidate_move.to,
                conflicts: candidate_move.conflicts,
            });
        }
    }

    fn temperature(&self) -> Option<f64> {
        Some(self.temperature)
    }

    fn squares_tested_to_confirm_solution(&self, _: &LocalRun) -> u64 {
        0
    }
}

/// Picks a random queen that can move, and then a random other square in its line.
fn random_move(run: &mut LocalRun) -> Option<Move> {
    let movable_queens: Vec<Square> = run
        .placed_queens
        .iter()
        .copied()
        .filter(|&queen| run.allowed_indices(queen).count_ones() > 1)
        .collect();
    let from = run.random.one_of(&movable_queens)?;
    let other_indices_mask = run.allowed_indices(from) ^ 1 << run.setup.scan().index_of(from);
    let index = run.random.set_bit_position(other_indices_mask)?;
    Some(run.candidate_move(from, index))
}

/// The probability of making a worse move: e^(−`added_conflicts` / `temperature`). It uses only basic arithmetic,
/// because `f64::exp` differs between platforms.
fn acceptance_probability(added_conflicts: u32, temperature: f64) -> f64 {
    const HALVINGS: u32 = 6;
    let exponent = f64::from(added_conflicts) / temperature;
    if exponent > 40.0 {
        return 0.0;
    }
    // The Taylor series converges quickly for a small exponent. Each squaring then undoes one halving.
    let reduced_exponent = exponent / f64::from(1 << HALVINGS);
    let series = (1..=16).rev().fold(1.0, |rest, term| 1.0 - rest * reduced_exponent / f64::from(term));
    (0..HALVINGS).fold(series, |power, _| power * power)
}

#[cfg(test)]
mod tests {
    use super::acceptance_probability;

    #[test]
    fn the_chance_is_the_exponential() {
        for (added_conflicts, temperature) in [(1, 1000.0), (1, 2.0), (3, 0.7), (2, 0.051)] {
            let exact = (-f64::from(added_conflicts) / temperature).exp();
            assert!((acceptance_probability(added_conflicts, temperature) / exact - 1.0).abs() < 1e-12);
        }
        assert_eq!(acceptance_probability(1, 0.0), 0.0);
    }
}
