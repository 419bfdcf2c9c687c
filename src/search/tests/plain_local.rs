//! Tests hill climbing and annealing against simple models, which recount every pair at each step.

use proptest::prelude::*;

use super::plain_tree::assert_follows;
use crate::{
    puzzle::Square,
    search::{self, Event, Pick, Random, Setup},
    test_support::{seeded_config, setups},
};

struct Model<'a> {
    setup: &'a Setup,
    random: Random,
    queens: Vec<Square>,
    events: Vec<Event>,
}

/// The queen's index, its destination, and the number of attacking pairs afterwards.
type Move = (usize, Square, u32);

impl Model<'_> {
    fn h(&self, queens: &[Square]) -> u32 {
        let all = [&self.setup.givens(), queens].concat();
        let attack = |a: &Square, b: &Square| {
            a.x() == b.x() || a.y() == b.y() || a.x().abs_diff(b.x()) == a.y().abs_diff(b.y())
        };
        (0..all.len()).map(|at| all[..at].iter().filter(|other| attack(&all[at], other)).count() as u32).sum()
    }

    fn squares(&self, line: u8) -> Vec<Square> {
        let squares = self.setup.size().lines().map(|index| self.setup.scan().square(line, index));
        squares.filter(|&square| !self.setup.puzzle().blocked().contains(square)).collect()
    }

    fn draw<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[(self.random.next_u64() % items.len() as u64) as usize])
    }

    fn fill(&mut self) -> Option<()> {
        for line in self.setup.size().lines() {
            if !self
                .queens
                .iter()
                .chain(&self.setup.givens())
                .any(|&queen| self.setup.scan().line_of(queen) == line)
            {
                let queen = self.draw(&self.squares(line))?;
                self.queens.push(queen);
                self.events.push(Event::Place(queen));
            }
        }
        Some(())
    }

    fn moves_of(&self, at: usize) -> Vec<Move> {
        let others = self
            .squares(self.setup.scan().line_of(self.queens[at]))
            .into_iter()
            .filter(|&to| to != self.queens[at]);
        others
            .map(|to| (at, to, self.h(&[&self.queens[..at], &[to], &self.queens[at + 1..]].concat())))
            .collect()
    }

    fn make(&mut self, (at, to, conflicts): Move) {
        self.events.push(Event::Move { from: std::mem::replace(&mut self.queens[at], to), to, conflicts });
    }

    fn lowering(&mut self, mut moves: Vec<Move>, h: u32) -> Option<Move> {
        let pick = self.setup.climb().pick;
        let lowest = moves.iter().map(|candidate| candidate.2).min();
        while pick == Pick::FirstChoice && !moves.is_empty() {
            let tried = moves.swap_remove((self.random.next_u64() % moves.len() as u64) as usize);
            if tried.2 < h {
                return Some(tried);
            }
        }
        moves
            .retain(|candidate| candidate.2 < h && (pick == Pick::Stochastic || Some(candidate.2) == lowest));
        self.draw(&moves)
    }

    /// Returns `Some` if it solves the board.
    fn climb(&mut self) -> Option<()> {
        let mut in_a_row = 0;
        let mut restarts = 0;
        while let h @ 1.. = self.h(&self.queens) {
            let moves: Vec<Move> = (0..self.queens.len()).flat_map(|at| self.moves_of(at)).collect();
            let level: Vec<Move> = moves.iter().copied().filter(|candidate| candidate.2 == h).collect();
            let may_go_sideways = in_a_row < self.setup.climb().sideways;
            if let Some(chosen) =
                self.lowering(moves, h).or_else(|| may_go_sideways.then(|| self.draw(&level))?)
            {
                in_a_row = if chosen.2 == h { in_a_row + 1 } else { 0 };
                self.make(chosen);
                continue;
            }
            self.events.push(Event::Stuck { conflicts: h, level_moves: level.len() as u32 });
            (restarts < self.setup.climb().restarts).then_some(())?;
            in_a_row = 0;
            restarts += 1;
            self.events.extend(self.queens.drain(..).rev().map(Event::Remove));
            self.fill()?;
        }
        Some(())
    }

    fn anneal(&mut self) -> Option<()> {
        let schedule = self.setup.schedule();
        let mut tries = 0;
        while let h @ 1.. = self.h(&self.queens) {
            (tries < schedule.tries).then_some(())?;
            let movable: Vec<usize> =
                (0..self.queens.len()).filter(|&at| !self.moves_of(at).is_empty()).collect();
            let at = self.draw(&movable)?;
            let tried @ (_, to, conflicts) = self.draw(&self.moves_of(at))?;
            let temperature = schedule.temperature.get() * schedule.cooling.get().powi(tries as i32);
            let chance = ((f64::from(h) - f64::from(conflicts)) / temperature).exp();
            if conflicts <= h || (self.random.next_u64() as f64 / 2_f64.powi(64)) < chance {
                self.make(tried);
            } else {
                self.events.push(Event::Refuse { from: self.queens[at], to, conflicts });
            }
            tries += 1;
        }
        Some(())
    }
}

proptest! {
    #![proptest_config(seeded_config(300))]

    #[test]
    fn a_local_search_takes_the_models_steps(setup in setups(9, &[search::Strategy::HillClimb, search::Strategy::Anneal])) {
        let mut model = Model { setup: &setup, random: Random(setup.seed()), queens: setup.start().into(), events: Vec::new() };
        let is_climb = setup.strategy() == search::Strategy::HillClimb;
        let solved = model.fill().and_then(|()| if is_climb { model.climb() } else { model.anneal() });
        model.events.extend(solved.map(|()| Event::Solution { route: 1 }));
        assert_follows(&setup, &model.events);
    }
}
