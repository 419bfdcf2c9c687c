//! Building the index, and seeking with it. Arguments: the sizes, 16 by default.

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

use queens::{
    Named,
    puzzle::{Puzzle, Size},
    search::{Goal, Index, Search, Setup, Strategy},
};

const SEEKS: u64 = 2000;

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (black_box(work()), start.elapsed())
}

fn main() {
    let sizes: Vec<Size> = std::env::args().filter_map(|argument| argument.parse().ok()).collect();
    for size in if sizes.is_empty() { Size::new(16).into_iter().collect() } else { sizes } {
        for strategy in [Strategy::Backtrack, Strategy::Mark, Strategy::ForwardCheck, Strategy::Mrv] {
            let mut index = Index::new(Search::new(Setup::new(Puzzle::empty(size)).with_strategy(strategy)));
            let (_, building) = timed(|| index.extend(&Goal::End, u64::MAX));
            let total = index.total().expect("the index is complete");
            // Multiples of the golden ratio spread evenly and never line up with the tree.
            let spread =
                |seek: u64, most: u64| ((seek as f64 * 0.618_033_988_749).fract() * most as f64) as u64 + 1;
            let goals = (0..SEEKS).flat_map(|seek| {
                [Goal::Step(spread(seek, total.steps)), Goal::Route(spread(seek, total.routes))]
            });
            let mut seeks: Vec<Duration> = goals.map(|goal| timed(|| index.seek(&goal)).1).collect();
            seeks.sort();
            println!(
                "{size} {:<14}{:>12} steps; index {building:.2?}, {:.1} MB; seek median {:.2?}, worst {:.2?}",
                strategy.name(),
                total.steps,
                index.bytes() as f64 / 1e6,
                seeks[seeks.len() / 2],
                seeks[seeks.len() - 1],
            );
        }
    }
    for strategy in [Strategy::Mrv, Strategy::MinConflicts] {
        let (route, time) = timed(|| {
            Search::new(Setup::new(Puzzle::empty(Size::MAX)).with_strategy(strategy)).routes().next()
        });
        println!("{} {:<14}first route in {time:.2?}", Size::MAX, strategy.name());
        assert!(route.is_some());
    }
}
