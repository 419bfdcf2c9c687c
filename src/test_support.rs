//! Helpers for the unit tests.

use proptest::{prelude::*, test_runner::RngSeed};

use crate::{
    Named,
    options::{Fields, Options},
    puzzle::{Puzzle, Scan, Size, Square},
    search::{self, Climb, Decimal, Goal, Pick, Route, Schedule, Search, Setup, ValueOrder},
    timeline::Timeline,
};

pub(crate) const TREE_STRATEGIES: [search::Strategy; 7] = [
    search::Strategy::BruteForce,
    search::Strategy::Permutations,
    search::Strategy::Backtrack,
    search::Strategy::Mark,
    search::Strategy::ForwardCheck,
    search::Strategy::Mrv,
    search::Strategy::Ac3,
];

pub(crate) fn routes(setup: &Setup) -> Vec<Route> {
    Search::new(setup.clone()).routes().collect()
}

pub(crate) fn reference_file(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/reference/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// A configuration that generates the same cases on every run.
pub(crate) fn seeded_config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1848),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Puzzles with a few given queens and blocked squares.
pub(crate) fn puzzles(max_size: u8) -> impl Strategy<Value = Puzzle> {
    (1..=max_size).prop_flat_map(|side| {
        let random_squares = move |max_count| {
            prop::collection::vec((0..side, 0..side).prop_map(|(x, y)| Square::new(x, y)), 0..=max_count)
        };
        (random_squares(2), random_squares(usize::from(side))).prop_map(
            move |(candidate_givens, mut blocked)| {
                let mut givens: Vec<Square> = Vec::new();
                for square in candidate_givens {
                    if givens.iter().all(|given| given.attacks(square).is_none()) {
                        givens.push(square);
                    }
                }
                blocked.retain(|square| !givens.contains(square));
                Puzzle::new(Size::new(side.into()).unwrap(), givens, blocked).unwrap()
            },
        )
    })
}

/// Setups with random options. The brute-force strategies get smaller boards.
pub(crate) fn setups(max_size: u8, strategies: &'static [search::Strategy]) -> impl Strategy<Value = Setup> {
    prop::sample::select(strategies).prop_flat_map(move |strategy| {
        let max_size = match strategy {
            search::Strategy::BruteForce => max_size.min(5),
            search::Strategy::Permutations => max_size.min(6),
            _ => max_size,
        };
        let choices = (
            prop::sample::select(Scan::ALL),
            prop::sample::select(ValueOrder::ALL),
            prop::sample::select(Pick::ALL),
        );
        let start_indices = prop::collection::vec(prop::option::of(any::<u8>()), 0..=usize::from(max_size));
        (puzzles(max_size), choices, 0..100_u64, [0..4_u32, 0..4], start_indices).prop_map(
            move |(puzzle, (scan, value_order, pick), seed, [sideways, restarts], start_indices)| {
                let setup = Setup::new(puzzle)
                    .with_strategy(strategy)
                    .with_scan(scan)
                    .with_seed(seed)
                    .with_values(value_order);
                // These tune the local searches: the cooling of annealing, and hill climbing's choice of move and its
                // limits on sideways moves and restarts.
                let schedule = Schedule { cooling: Decimal::new(0.97), tries: 200, ..Schedule::default() };
                let setup = setup.with_climb(Climb { pick, sideways, restarts }).with_schedule(schedule);
                let size = setup.size();
                let start_queens = size
                    .lines()
                    .zip(start_indices)
                    .filter_map(|(line, index)| Some(scan.square(line, index? % size.get())));
                setup.clone().with_start(&start_queens.collect::<Vec<_>>()).unwrap_or(setup)
            },
        )
    })
}

/// The options of a link, which must be valid.
pub(crate) fn options(link: &str) -> Options {
    let (options, problems) = Fields::from_link(link).resolve();
    assert_eq!(problems, [], "{link}");
    options
}

/// The search of a link, at its step.
pub(crate) fn search(link: &str) -> Search {
    let options = options(link);
    let mut search = Search::new(options.setup);
    search.seek(&Goal::Step(options.step));
    search
}

pub(crate) fn timeline(link: &str) -> Timeline {
    Timeline::at(search(link))
}

/// One row of `published.tsv`: the OEIS counts for one board size.
pub(crate) struct PublishedCounts {
    pub size: usize,
    pub solution_count: u64,
    /// The number of solutions up to symmetry.
    pub class_count: u64,
    /// The number of nodes in the backtracking tree, including its root.
    pub node_count: u64,
    pub squares_tested_to_first_solution: Option<u64>,
}

pub(crate) fn published_counts(max_size: usize) -> Vec<PublishedCounts> {
    let parse_row = |text_line: &str| {
        let cells: Vec<Option<u64>> = text_line.split('\t').map(|cell| cell.parse().ok()).collect();
        let cell = |column: usize| cells[column].unwrap();
        PublishedCounts {
            size: cell(0) as usize,
            solution_count: cell(1),
            class_count: cell(2),
            node_count: cell(3),
            squares_tested_to_first_solution: cells[4],
        }
    };
    reference_file("published.tsv").lines().skip(1).take(max_size).map(parse_row).collect()
}
