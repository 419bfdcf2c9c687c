use proptest::{prelude::*, test_runner::RngSeed};
use queens::{
    Named,
    options::{Fields, Options},
    puzzle::{Puzzle, Scan, Size, Square},
    search::{self, Goal, Route, Search, Setup},
};

pub const TREE_STRATEGIES: [search::Strategy; 4] = [
    search::Strategy::Backtrack,
    search::Strategy::Mark,
    search::Strategy::ForwardCheck,
    search::Strategy::Mrv,
];

pub fn options(link: &str) -> Options {
    let (options, problems) = Fields::from_link(link).resolve();
    assert_eq!(problems, [], "{link}");
    options
}

/// The search of a link, at its step.
pub fn search(link: &str) -> Search {
    let options = options(link);
    let mut search = Search::new(options.setup);
    search.seek(&Goal::Step(options.step));
    search
}

pub fn routes(setup: &Setup) -> Vec<Route> {
    Search::new(setup.clone()).routes().collect()
}

pub fn reference(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/reference/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub struct Published {
    pub size: usize,
    pub solutions: u64,
    pub classes: u64,
    pub nodes: u64,
    pub tests_to_first: Option<u64>,
}

pub fn published(largest: usize) -> Vec<Published> {
    let row = |line: &str| {
        let cells: Vec<Option<u64>> = line.split('\t').map(|cell| cell.parse().ok()).collect();
        let cell = |at: usize| cells[at].unwrap();
        Published {
            size: cell(0) as usize,
            solutions: cell(1),
            classes: cell(2),
            nodes: cell(3),
            tests_to_first: cells[4],
        }
    };
    reference("published.tsv").lines().skip(1).take(largest).map(row).collect()
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1848),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Puzzles with a few givens and blocks.
pub fn puzzles(largest: u8) -> impl Strategy<Value = Puzzle> {
    (1..=largest).prop_flat_map(|side| {
        let squares = move |most| {
            prop::collection::vec((0..side, 0..side).prop_map(|(x, y)| Square::new(x, y)), 0..=most)
        };
        (squares(2), squares(usize::from(side))).prop_map(move |(wanted, mut blocked)| {
            let mut givens: Vec<Square> = Vec::new();
            for square in wanted {
                if givens.iter().all(|given| given.attacks(square).is_none()) {
                    givens.push(square);
                }
            }
            blocked.retain(|square| !givens.contains(square));
            Puzzle::new(Size::new(side.into()).unwrap(), givens, blocked).unwrap()
        })
    })
}

pub fn setups(largest: u8, strategies: &'static [search::Strategy]) -> impl Strategy<Value = Setup> {
    (puzzles(largest), prop::sample::select(strategies), prop::sample::select(Scan::ALL), 0..100_u64)
        .prop_map(|(puzzle, strategy, scan, seed)| {
            Setup::new(puzzle).with_strategy(strategy).with_scan(scan).with_seed(seed)
        })
}
