//! Commands that change what is searched.

use crate::{
    options::RaceFinish,
    puzzle::{Board, Puzzle, Scan, Size},
    search::{Climb, Schedule, Setup, Strategy, ValueOrder},
    text::Named,
};

/// A change to the search's setup. Each starts the search afresh.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SetupCommand {
    Size(Size),
    LargerBoard,
    SmallerBoard,
    Strategy(Strategy),
    NextStrategy,
    Scan(Scan),
    ToggleScan,
    Seed(u64),
    ValueOrder(ValueOrder),
    /// How hill climbing moves, and when it gives up.
    Climb(Climb),
    /// The cooling schedule of simulated annealing.
    Schedule(Schedule),
    /// Makes a local search start from a random board instead of the user's own.
    RandomInitialBoard,
    /// The second strategy of a race.
    Rival(Strategy),
    RaceFinish(RaceFinish),
}

impl SetupCommand {
    /// The main board's setup after this command.
    pub(crate) fn apply(self, old_setup: &Setup) -> Setup {
        let setup = old_setup.clone();
        let side = usize::from(old_setup.size());
        match self {
            Self::Size(size) => resized(setup, size.into()),
            Self::LargerBoard => resized(setup, side + 1),
            Self::SmallerBoard => resized(setup, side - 1),
            Self::Strategy(strategy) => setup.with_strategy(strategy),
            Self::NextStrategy => setup.with_strategy(strategy_after(old_setup.strategy())),
            Self::Scan(scan) => setup.with_scan(scan),
            Self::ToggleScan => setup.with_scan(old_setup.scan().other()),
            Self::Seed(seed) => setup.with_seed(seed),
            Self::ValueOrder(value_order) => setup.with_values(value_order),
            Self::Climb(climb) => setup.with_climb(climb),
            Self::Schedule(schedule) => setup.with_schedule(schedule),
            Self::RandomInitialBoard => setup.without_start(),
            Self::Rival(_) | Self::RaceFinish(_) => setup,
        }
    }

    pub(crate) fn is_resize(self) -> bool {
        matches!(self, Self::Size(_) | Self::LargerBoard | Self::SmallerBoard)
    }

    /// The size that a board of this size has after this command.
    pub(crate) fn size_after(self, size: Size) -> Size {
        self.apply(&Setup::new(Puzzle::empty(size))).size()
    }
}

/// `setup` on a board with this `side`, or unchanged if no such board is possible.
fn resized(setup: Setup, side: usize) -> Setup {
    let board = Board::from(setup.puzzle());
    match Size::new(side).ok().and_then(|size| board.resized(size).puzzle().ok()) {
        Some(puzzle) => setup.with_puzzle(puzzle),
        None => setup,
    }
}

fn strategy_after(strategy: Strategy) -> Strategy {
    let mut from_current = Strategy::ALL.iter().copied().cycle().skip_while(|&other| other != strategy);
    from_current.nth(1).unwrap_or_default()
}
