//! Decides which of two searches has won a race, and explains why. The one that tests fewer squares wins.

use super::{moment::Moment, source_info::SolutionCoverage};
use crate::{
    options::RaceFinish,
    search::Figures,
    text::{Argument, Message, message},
};

/// One of the two searches.
#[derive(Clone, Copy)]
pub(crate) struct Racer<'a> {
    pub moment: &'a Moment,
    /// Whether the racer has reached the finish or the end of its search.
    pub has_stopped: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct RaceResult {
    /// The winner's index among the racers.
    pub winner: Option<usize>,
    pub verdict: Message,
}

/// Why a search has stopped before the race's finish.
#[derive(Clone, Copy, PartialEq, Eq)]
enum EarlyStop {
    /// It looks for one solution, and found none.
    GaveUp,
    /// It stops at its first solution, but the race is to find them all.
    AtFirstSolution,
}

impl Racer<'_> {
    fn early_stop(self, finish: RaceFinish) -> Option<EarlyStop> {
        let solution_count = self.moment.figures.routes;
        let stops_at_first_solution = match self.moment.info.solution_coverage {
            SolutionCoverage::Every => false,
            SolutionCoverage::AtMostOne => true,
            SolutionCoverage::Unknown => solution_count == 1,
        };
        if !self.has_stopped || !stops_at_first_solution {
            None
        } else if solution_count == 0 {
            Some(EarlyStop::GaveUp)
        } else {
            (finish == RaceFinish::End).then_some(EarlyStop::AtFirstSolution)
        }
    }

    /// A remark that this search found no solution, to precede a verdict in its favour.
    fn no_solution_remark(self) -> Option<Message> {
        (self.moment.figures.routes == 0).then(|| message!("race-no-solution"))
    }
}

impl RaceResult {
    /// The result, or `None` until one of the searches has stopped.
    pub(crate) fn of(racers: [Racer; 2], finish: RaceFinish) -> Option<Self> {
        let early_stops = racers.map(|racer| racer.early_stop(finish));
        if early_stops != [None; 2] {
            return Some(Self::with_early_stops(racers, early_stops));
        }
        let squares_tested_by = |index: usize| racers[index].moment.figures.tested;
        let leader_index = (0..2)
            .filter(|&index| racers[index].has_stopped)
            .min_by_key(|&index| squares_tested_by(index))?;
        let leader = racers[leader_index];
        let runner_up = racers[1 - leader_index];
        let winner =
            (squares_tested_by(leader_index) < squares_tested_by(1 - leader_index)).then_some(leader_index);

        let mut sentences = Vec::from_iter(leader.no_solution_remark());
        sentences.push(describe_margin(leader, runner_up));
        if winner.is_some() && runner_up.has_stopped && leader.moment.step() > runner_up.moment.step() {
            sentences.push(explain_win_with_more_steps(leader.moment, runner_up.moment));
        }
        Some(Self { winner, verdict: Message::sentences(sentences) })
    }

    /// The result when a racer has stopped short of the finish. There is a winner only if one racer gave up and the
    /// other reached the finish.
    fn with_early_stops(racers: [Racer; 2], early_stops: [Option<EarlyStop>; 2]) -> Self {
        let has_won = |&index: &usize| {
            racers[index].has_stopped
                && early_stops[index].is_none()
                && early_stops[1 - index] == Some(EarlyStop::GaveUp)
        };
        let winner = (0..2).find(has_won);
        let mut sentences = Vec::new();
        if let Some(winner) = winner {
            sentences.extend(racers[winner].no_solution_remark());
            sentences.push(message!("race-wins", name = racers[winner].moment.title()));
        }
        for (racer, early_stop) in racers.into_iter().zip(early_stops) {
            let name = racer.moment.title();
            sentences.extend(early_stop.map(|early_stop| match early_stop {
                EarlyStop::GaveUp => message!("race-gave-up", name),
                EarlyStop::AtFirstSolution => message!("race-stops-at-one", name),
            }));
        }
        Self { winner, verdict: Message::sentences(sentences) }
    }
}

fn describe_margin(leader: Racer, runner_up: Racer) -> Message {
    let name = leader.moment.title();
    let leader_tested_count = leader.moment.figures.tested;
    let runner_up_tested_count = runner_up.moment.figures.tested;
    let ratio = runner_up_tested_count as f64 / leader_tested_count.max(1) as f64;
    if !runner_up.has_stopped {
        message!("race-other-still-going", name, other = runner_up.moment.title())
    } else if leader_tested_count == runner_up_tested_count {
        message!("race-dead-heat")
    } else if ratio >= 10.0 {
        message!("race-wins-by-ratio", name, ratio = Message::roughly(ratio))
    } else {
        message!("race-wins-by-count", name, fewer = leader_tested_count, more = runner_up_tested_count)
    }
}

/// Explains that the winner took more steps than the loser, but tested fewer squares in each.
fn explain_win_with_more_steps(winner: &Moment, loser: &Moment) -> Message {
    let tests_per_step =
        |figures: Figures| Argument::Decimal(figures.tested as f64 / figures.steps.max(1) as f64, 1);
    message!(
        "race-more-steps-won",
        winner = winner.title(),
        winner_steps = winner.step(),
        winner_tests = tests_per_step(winner.figures),
        loser = loser.title(),
        loser_steps = loser.step(),
        loser_tests = tests_per_step(loser.figures)
    )
}
