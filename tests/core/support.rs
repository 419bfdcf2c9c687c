use proptest::{prelude::*, test_runner::RngSeed};
use queens::{
    Named,
    puzzle::{Puzzle, Scan, Size, Square},
    search::{self, Route, Search, Setup},
};

pub const TREE_STRATEGIES: [search::Strategy; 4] = [
    search::Strategy::Backtrack,
    search::Strategy::Mark,
    search::Strategy::ForwardCheck,
    search::Strategy::Mrv,
];

pub fn routes(setup: &Setup) -> Vec<Route> {
    Search::new(setup.clone()).routes().collect()
}

pub fn reference(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/reference/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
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
