//! Tests each tree strategy and value order against a simple recursive model that shares no code with the cursor.

use std::collections::BTreeMap;

use proptest::prelude::*;

use crate::{
    puzzle::{Puzzle, Size, Square},
    search::{Event, Goal, Index, Search, Setup, Strategy::*, ValueOrder},
    test_support::{TREE_STRATEGIES, seeded_config, setups},
};

type Domains = BTreeMap<u8, Vec<Square>>;

fn attack(a: Square, b: Square) -> bool {
    let across = a.x().abs_diff(b.x());
    let down = a.y().abs_diff(b.y());
    across == 0 || down == 0 || across == down
}

struct Model<'a> {
    setup: &'a Setup,
    queens: Vec<Square>,
    events: Vec<Event>,
    routes: u64,
}

impl Model<'_> {
    fn squares(&self, line: u8) -> Vec<Square> {
        let squares = self.setup.size().lines().map(|index| self.setup.scan().square(line, index));
        squares.filter(|&square| !self.setup.puzzle().blocked().contains(square)).collect()
    }

    fn propagate(&mut self, domains: &mut Domains) {
        let mut waiting: Vec<u8> = domains.keys().copied().collect();
        while !waiting.is_empty() && domains.values().all(|left| !left.is_empty()) {
            waiting.sort();
            waiting.dedup();
            let cause = waiting.remove(0);
            let left_in_cause = domains[&cause].clone();
            for (&line, left) in domains.iter_mut().filter(|(line, _)| **line != cause) {
                for square in
                    left.extract_if(.., |square| left_in_cause.iter().all(|&other| attack(*square, other)))
                {
                    self.events.push(Event::Strike { square, cause });
                    waiting.push(line);
                }
                if left.is_empty() {
                    return;
                }
            }
        }
    }

    fn test_full_board(&mut self) {
        let mut pairs =
            (0..self.queens.len()).flat_map(|later| (0..later).map(move |earlier| (earlier, later)));
        self.events.push(
            match pairs.find(|&(earlier, later)| attack(self.queens[earlier], self.queens[later])) {
                Some((earlier, later)) => {
                    let by = self.queens[earlier];
                    let square = self.queens[later];
                    Event::Clash { square, by, along: by.attacks(square).unwrap() }
                }
                None => {
                    self.routes += 1;
                    Event::Solution { route: self.routes }
                }
            },
        );
    }

    fn solve(&mut self, mut domains: Domains) {
        let strategy = self.setup.strategy();
        let scan = self.setup.scan();
        if strategy == Ac3 {
            self.propagate(&mut domains);
        }
        let empty = domains
            .iter()
            .find(|(_, left)| left.is_empty())
            .filter(|_| matches!(strategy, ForwardCheck | Mrv | Ac3));
        if let Some((&line, _)) = empty {
            return self.events.push(Event::DeadEnd { line });
        }
        let chosen = domains.iter().min_by_key(|(_, left)| if strategy == Mrv { left.len() } else { 0 });
        let Some(line) = chosen.map(|(&line, _)| line) else { return self.test_full_board() };
        let free = domains.remove(&line).unwrap();
        let mut squares =
            if matches!(strategy, BruteForce | Permutations | Backtrack) { self.squares(line) } else { free };
        let is_used =
            |square: &Square| self.queens.iter().any(|&queen| scan.index_of(queen) == scan.index_of(*square));
        squares.retain(|square| strategy != Permutations || !is_used(square));
        squares.sort_by_key(|&square| match self.setup.values() {
            ValueOrder::MiddleOut => {
                (2 * i32::from(scan.index_of(square)) + 1 - i32::from(self.setup.size().get())).abs()
            }
            ValueOrder::LeastConstraining => {
                domains.values().flatten().filter(|&&other| attack(square, other)).count() as i32
            }
            _ => 0,
        });
        for square in squares {
            if let Some(&by) =
                self.queens.iter().find(|&&queen| strategy == Backtrack && attack(queen, square))
            {
                self.events.push(Event::Reject { square, by, along: by.attacks(square).unwrap() });
                continue;
            }
            let mut below = domains.clone();
            for left in below.values_mut() {
                left.retain(|&other| !attack(square, other));
            }
            self.events.push(Event::Place(square));
            self.queens.push(square);
            self.solve(below);
            self.queens.pop();
            self.events.push(Event::Remove(square));
        }
    }
}

fn modelled(setup: &Setup) -> Vec<Event> {
    let mut model = Model { setup, queens: setup.givens(), events: Vec::new(), routes: 0 };
    let open = setup
        .size()
        .lines()
        .filter(|&line| model.queens.iter().all(|&given| setup.scan().line_of(given) != line));
    let is_free = |&square: &Square| !model.queens.iter().any(|&given| attack(given, square));
    let domains =
        open.map(|line| (line, model.squares(line).into_iter().filter(is_free).collect())).collect();
    model.solve(domains);
    model.events
}

/// Checks the events forward, then back, and then by seeks.
pub(crate) fn assert_follows(setup: &Setup, events: &[Event]) {
    let mut search = Search::new(setup.clone());
    let mut figures = Vec::new();
    for &event in events {
        assert!(search.forward());
        assert_eq!(search.event(), Some(event), "step {}", search.step());
        figures.push(search.figures());
    }
    assert!(search.is_finished() && !search.forward());
    for &event in events.iter().rev() {
        assert_eq!((search.event(), search.back()), (Some(event), true));
    }
    let mut index = Index::new(search.clone());
    while !index.extend(&Goal::End, 1000) {}
    for at in (0..events.len()).rev().step_by(events.len() / 9 + 1) {
        let goal = Goal::Step(at as u64 + 1);
        let mut cold = search.clone();
        cold.seek(&goal);
        for found in [cold, index.seek(&goal)] {
            assert_eq!((found.event(), found.figures()), (Some(events[at]), figures[at]));
        }
    }
}

proptest! {
    #![proptest_config(seeded_config(400))]

    #[test]
    fn a_tree_search_takes_the_models_steps(setup in setups(10, &TREE_STRATEGIES)) {
        assert_follows(&setup, &modelled(&setup));
    }

    /// Subtrees are counted only with eight or more open lines. That is too large for the model, so compare with
    /// stepping.
    #[test]
    fn trying_everything_is_counted_as_it_is_walked(
        blocked in prop::collection::vec((0..9_u8, 0..9_u8), 50..70),
        strategy in prop::sample::select(&[BruteForce, Permutations][..]),
        solution in 1..300_u64,
    ) {
        let size = Size::new(9).unwrap();
        let mut first = Search::new(Setup::new(Puzzle::empty(size)).with_strategy(Mark));
        first.seek(&Goal::Route(solution));
        let kept = first.placed();
        let is_blocked = |square: &Square| (square.x() + square.y()).is_multiple_of(3) || blocked.contains(&(square.x(), square.y()));
        let puzzle = Puzzle::new(size, [], size.squares().filter(is_blocked).filter(|square| !kept.contains(square)));
        let mut walked = Search::new(Setup::new(puzzle.unwrap()).with_strategy(strategy));
        let mut counted = walked.clone();
        while walked.forward() {}
        counted.seek(&Goal::End);
        prop_assert!(walked.figures().routes > 0);
        prop_assert_eq!(counted.figures(), walked.figures());
        prop_assert_eq!(counted.as_tree().unwrap().nodes_per_depth(), walked.as_tree().unwrap().nodes_per_depth());
    }
}
