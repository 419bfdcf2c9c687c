//! Properties that must hold for every puzzle, strategy and scan.

use std::{collections::BTreeSet, task::Poll};

use proptest::prelude::*;

use crate::{
    Named,
    draw::Scene,
    puzzle::{Puzzle, Square, clashes},
    search::{self, Event, Goal, Index, RouteEnumerator, Search, Setup},
    test_support::{TREE_STRATEGIES, puzzles, routes, seeded_config, setups},
    timeline::{Moment, moment_of_search},
};

fn state(search: &Search) -> Moment {
    moment_of_search(search)
}

/// The state at each step, by single steps.
fn walk(setup: &Setup) -> Vec<Moment> {
    let mut search = Search::new(setup.clone());
    let first = state(&search);
    [first].into_iter().chain(std::iter::from_fn(|| search.forward().then(|| state(&search)))).collect()
}

/// Every way to put one queen in each row and column, checked afterwards.
fn brute_force(puzzle: &Puzzle, queens: &mut Vec<Square>, found: &mut BTreeSet<BTreeSet<Square>>) {
    if queens.len() == usize::from(puzzle.size()) && clashes(queens).count() == 0 {
        let keeps_givens = puzzle.givens().iter().all(|given| queens.contains(&given));
        if keeps_givens && puzzle.blocked().iter().all(|blocked| !queens.contains(&blocked)) {
            found.insert(queens.iter().copied().collect());
        }
    }
    for x in puzzle.size().lines() {
        if queens.iter().all(|queen| queen.x() != x) {
            queens.push(Square::new(x, queens.len() as u8));
            brute_force(puzzle, queens, found);
            queens.pop();
        }
    }
}

proptest! {
    #![proptest_config(seeded_config(96))]

    #[test]
    fn going_back_restores_every_state(setup in setups(7, search::Strategy::ALL)) {
        let mut search = Search::new(setup.clone());
        search.seek(&Goal::End);
        for (step, expected) in walk(&setup).into_iter().enumerate().rev() {
            prop_assert_eq!(state(&search), expected);
            prop_assert_eq!(search.back(), step > 0);
        }
    }

    #[test]
    fn a_trace_reads_back(setup in setups(6, search::Strategy::ALL)) {
        for moment in walk(&setup).into_iter().skip(1) {
            let event = moment.event.unwrap();
            prop_assert_eq!(Event::from_json(&event.to_json(moment.step())), Ok((moment.step(), event)));
        }
    }

    #[test]
    fn highlights_equal_attacks_recomputed_from_scratch(setup in setups(6, &TREE_STRATEGIES)) {
        for moment in walk(&setup) {
let scene = Scene::of(&moment);
let queens = moment.queens();
            for square in setup.size().squares() {
                let is_attacked = queens.iter().filter(|&&queen| queen != square).any(|queen| {
let across = queen.x().abs_diff(square.x());
let down = queen.y().abs_diff(square.y());
                    across == 0 || down == 0 || across == down
                });
                prop_assert_eq!(scene.attacked_squares.contains(square), is_attacked);
            }
        }
    }

    #[test]
    fn seeking_equals_stepping(setup in setups(9, search::Strategy::ALL), picks in prop::collection::vec(any::<prop::sample::Index>(), 12)) {
        let states = walk(&setup);
        let mut index = Index::new(Search::new(setup.clone()));
        for pick in picks {
            let expected = pick.get(&states);
            let goal = Goal::Step(expected.step());
            let mut cold = Search::new(setup.clone());
            while !cold.approach(&goal, 50) {}
            prop_assert_eq!(&state(&cold), expected);
            prop_assert_eq!(&state(&index.seek(&goal)), expected);
            index.extend(&Goal::End, 300);

            let first_with_work = states.iter().find(|state| state.figures.tested >= expected.figures.tested).unwrap();
            prop_assert_eq!(&state(&index.seek(&Goal::Tested(expected.figures.tested))), first_with_work);
        }
        prop_assert_eq!(&state(&index.seek(&Goal::Step(u64::MAX))), states.last().unwrap());
    }

    #[test]
    fn a_node_is_entered_and_left_where_stepping_says(setup in setups(8, &TREE_STRATEGIES)) {
        let mut index = Index::new(Search::new(setup.clone()));
        index.extend(&Goal::End, 2000);
        for moment in walk(&setup).into_iter().step_by(7) {
            let path = |queens: &[Square]| queens.iter().map(|&queen| setup.scan().index_of(queen)).collect();
            let with = |square| path(&[&moment.placed_queens[..], &[square]].concat());
            let goal = match moment.event {
                Some(Event::Place(_)) => Goal::Enter(path(&moment.placed_queens)),
                Some(Event::Reject { square, .. }) => Goal::Enter(with(square)),
                Some(Event::Remove(square)) => Goal::Leave(with(square)),
                _ => continue,
            };
            prop_assert_eq!(index.seek(&goal).step(), moment.step(), "{:?}", goal);
        }
    }

    #[test]
    fn a_route_by_lookup_equals_that_route_by_enumeration(setup in setups(9, &TREE_STRATEGIES)) {
        let mut index = Index::new(Search::new(setup.clone()));
        while !index.extend(&Goal::End, 500) {}
        for route in routes(&setup) {
            prop_assert_eq!(index.seek(&Goal::Route(route.number())).route(), Some(route));
        }
    }

    #[test]
    fn listing_equals_enumeration(setup in setups(10, search::Strategy::ALL)) {
let mut lister = RouteEnumerator::new(setup.clone());
let mut listed = Vec::new();
        loop {
            match lister.poll() {
                Poll::Ready(None) => break,
                Poll::Ready(Some(route)) => listed.push(route),
                Poll::Pending => {}
            }
        }
        prop_assert_eq!(listed, routes(&setup));
    }

    #[test]
    fn every_tree_strategy_finds_what_brute_force_finds(puzzle in puzzles(7)) {
        let mut expected = BTreeSet::new();
        brute_force(&puzzle, &mut Vec::new(), &mut expected);
        for &scan in crate::puzzle::Scan::ALL {
            let is_quick = |strategy: &&search::Strategy| **strategy != search::Strategy::BruteForce || puzzle.size().get() <= 6;
            for &strategy in search::Strategy::ALL.iter().filter(is_quick) {
                let found = routes(&Setup::new(puzzle.clone()).with_strategy(strategy).with_scan(scan));
                let boards: BTreeSet<BTreeSet<Square>> = found.iter().map(|route| route.queens().iter().copied().collect()).collect();
                prop_assert!(boards.is_subset(&expected));
                prop_assert!(!strategy.is_tree() || found.len() == expected.len() && boards == expected);
            }
        }
    }
}
