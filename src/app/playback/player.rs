//! Moves one search, or the two of a race, under the transport.
//!
//! A race is paced by work: the search that has tested fewer squares takes the next step. Steps would not be fair,
//! since only `backtrack` spends one on each test.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Clock, Run, SolverQueue, Transport};
use crate::{
    app::{
        command::Direction,
        frame::FrameTime,
        view::{Notices, Slot},
    },
    options::Finish,
    search::{Goal, Search},
    words::{counted, grouped},
};

const STEPS_BETWEEN_LOOKS_AT_THE_CLOCK: u64 = 512;
const REST_BEFORE_LOOPING: Duration = Duration::from_secs(2);

#[derive(SystemParam)]
pub struct Player<'w, 's> {
    runs: Query<'w, 's, (Entity, &'static Slot, &'static mut Run)>,
    transport: ResMut<'w, Transport>,
    queue: ResMut<'w, SolverQueue>,
}

impl Player<'_, '_> {
    pub(super) fn deck(&mut self) -> Deck<'_> {
        let mut runs: Vec<_> = self.runs.iter_mut().collect();
        runs.sort_by_key(|&(_, &slot, _)| slot);
        let lanes = runs.into_iter().map(|(board, _, run)| (board, run.into_inner())).collect();
        Deck { lanes, transport: &mut self.transport, queue: &mut self.queue }
    }
}

/// The player, borrowed once so that its inner loop is plain code.
pub(super) struct Deck<'a> {
    /// The main board first.
    pub lanes: Vec<(Entity, &'a mut Run)>,
    pub transport: &'a mut Transport,
    queue: &'a mut SolverQueue,
}

impl Transport {
    /// Whether a search has nowhere further to go, alone or in a race.
    #[inline]
    pub fn is_done(&self, search: &Search, is_race: bool) -> bool {
        search.is_finished() || is_race && self.finish == Finish::FirstSolution && search.figures().routes > 0
    }
}

impl Deck<'_> {
    pub fn main(&self) -> &Search {
        self.lanes[0].1.search()
    }

    pub fn is_done(&self) -> bool {
        self.lanes.iter().all(|(_, run)| self.transport.is_done(run.search(), self.lanes.len() > 1))
    }

    pub fn is_jumping(&self) -> bool {
        self.lanes.iter().any(|(_, run)| run.jump_goal().is_some())
    }

    pub fn races_to_first_solution(&self) -> bool {
        self.lanes.len() > 1 && self.transport.finish == Finish::FirstSolution
    }

    /// Moves one search by one step, and says which.
    #[inline]
    fn step(&mut self, direction: Direction) -> Option<usize> {
        let lane = match (&mut self.lanes[..], direction) {
            ([_], _) => 0,
            (lanes, Direction::Forward) => {
                let running =
                    (0..lanes.len()).filter(|&lane| !self.transport.is_done(lanes[lane].1.search(), true));
                running.min_by_key(|&lane| lanes[lane].1.search().figures().tested)?
            }
            (lanes, Direction::Back) => {
                (0..lanes.len()).max_by_key(|&lane| lanes[lane].1.tested_before_latest_step())?
            }
        };
        let (board, run) = &mut self.lanes[lane];
        run.step(direction, *board, self.queue).then_some(lane)
    }

    /// One step, or as many as it takes to get past rejections without passing `stop`. Says whether it ended on a
    /// solution, or nothing if there was no step to take.
    #[inline]
    pub fn advance(
        &mut self,
        direction: Direction,
        skips_rejections: bool,
        stop: Option<u64>,
    ) -> Option<bool> {
        let mut lane = self.step(direction)?;
        while skips_rejections
            && self.lanes[lane].1.search().is_at_rejection()
            && Some(self.main().step()) != stop
        {
            let Some(next) = self.step(direction) else { break };
            lane = next;
        }
        Some(self.lanes[lane].1.search().is_at_solution())
    }

    pub fn feed_indexes(&mut self) {
        self.lanes.iter_mut().for_each(|(_, run)| run.feed_index());
    }

    pub fn cancel_jumps(&mut self) {
        self.lanes.iter_mut().for_each(|(_, run)| run.set_jump(None));
    }

    /// Starts a jump. A goal that means the same to both searches of a race goes to both; for any other, the rival
    /// follows once the main search has arrived.
    pub fn jump(&mut self, goal: Goal) {
        let goal = if goal == Goal::End && self.races_to_first_solution() { Goal::Route(1) } else { goal };
        let is_shared = self.is_shared(&goal);
        for (lane, (_, run)) in self.lanes.iter_mut().enumerate() {
            run.set_jump((lane == 0 || is_shared).then(|| goal.clone()));
        }
    }

    fn is_shared(&self, goal: &Goal) -> bool {
        matches!(goal, Goal::Tested(_) | Goal::End)
            || *goal == Goal::Route(1) && self.races_to_first_solution()
    }

    /// What is left to do when a lane's jump arrives.
    fn land(&mut self, lane: usize, goal: &Goal, notices: &mut Notices) {
        let (search, to_first) = (self.lanes[lane].1.search(), self.races_to_first_solution());
        let figures = search.figures();
        match *goal {
            // The timeline's length is an estimate while the index is on its way, and a drag may pass the end.
            Goal::Step(step) if figures.steps < step && !self.transport.is_dragged => {
                notices.problem(search.past_the_end(step))
            }
            Goal::Route(route) if figures.routes + 1 < route => {
                notices.problem(format!(
                    "there is no route {}: this search has {}",
                    grouped(route),
                    counted(figures.routes, "route")
                ));
            }
            _ => {}
        }
        if to_first && figures.routes > 0 && !(figures.routes == 1 && search.is_at_solution()) {
            self.lanes[lane].1.set_jump(Some(Goal::Route(1)));
        }
        let both_were_sent =
            self.is_shared(goal) || self.lanes.get(1).is_some_and(|(_, rival)| rival.jump_goal().is_some());
        if let (0, false, Some((_, rival))) = (lane, both_were_sent, self.lanes.get_mut(1)) {
            rival.set_jump(Some(Goal::Tested(figures.tested)));
        }
    }

    /// Pauses at the end of the stretch, or loops.
    fn reach_the_end(&mut self) {
        if self.transport.is_looping && self.transport.direction == Some(Direction::Forward) {
            self.transport.clock.linger(REST_BEFORE_LOOPING);
        } else {
            self.transport.direction = None;
        }
    }
}

pub(super) fn finish_jumps(mut player: Player, frame: Res<FrameTime>, mut notices: ResMut<Notices>) {
    let mut deck = player.deck();
    for lane in 0..deck.lanes.len() {
        while let Some(goal) = deck.lanes[lane].1.continue_jump(frame.deadline) {
            deck.land(lane, &goal, &mut notices);
        }
    }
}

pub(super) fn play(mut player: Player, frame: Res<FrameTime>) {
    let mut deck = player.deck();
    let Some(direction) = deck.transport.direction.filter(|_| !deck.is_jumping()) else { return };
    let Transport { speed, skip_rejections, pause_at_solutions, is_looping, stretch, .. } = *deck.transport;
    let (due, stop) = (
        deck.transport.clock.tick(speed, frame.elapsed),
        stretch.to.filter(|_| direction == Direction::Forward),
    );
    let is_at_the_end = |deck: &Deck| match direction {
        Direction::Forward => Some(deck.main().step()) == stop || deck.is_done(),
        Direction::Back => deck.lanes.iter().all(|(_, run)| run.search().step() == 0),
    };
    if is_at_the_end(&deck) {
        if !is_looping || direction == Direction::Back {
            deck.transport.direction = None;
        } else if due > 0 {
            deck.jump(Goal::Step(if stretch.from < deck.main().step() { stretch.from } else { 0 }));
            deck.transport.clock = Clock::default();
        }
        return;
    }

    let mut taken = 0;
    while taken < due && Some(deck.main().step()) != stop {
        let Some(is_solution) = deck.advance(direction, skip_rejections, stop) else { break };
        taken += 1;
        if is_solution && pause_at_solutions {
            deck.transport.direction = None;
            break;
        }
        if is_solution && deck.transport.clock.linger_on_solution(speed, is_looping) {
            break;
        }
        if taken.is_multiple_of(STEPS_BETWEEN_LOOKS_AT_THE_CLOCK) {
            deck.feed_indexes();
            if frame.deadline.has_passed() {
                deck.transport.clock.owe(0);
                break;
            }
        }
    }
    deck.transport.clock.spend(taken);
    deck.feed_indexes();
    if is_at_the_end(&deck) {
        deck.reach_the_end();
    }
}
