use super::Strategy;
use crate::puzzle::{Puzzle, Scan, Size, Square};

/// All that decides a search's events.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    puzzle: Puzzle,
    strategy: Strategy,
    scan: Scan,
    seed: u64,
}

impl Setup {
    /// Backtracking by rows on this puzzle.
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, ..Self::default() }
    }

    /// The same search on another puzzle.
    pub fn with_puzzle(self, puzzle: Puzzle) -> Self {
        Self { puzzle, ..self }
    }

    /// The same search with another strategy.
    pub fn with_strategy(self, strategy: Strategy) -> Self {
        Self { strategy, ..self }
    }

    /// The same search with another scan.
    pub fn with_scan(self, scan: Scan) -> Self {
        Self { scan, ..self }
    }

    /// The same search with another seed. Only a local search draws on it.
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// The board to fill.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The puzzle's size.
    pub fn size(&self) -> Size {
        self.puzzle.size()
    }

    /// The way to search.
    pub fn strategy(&self) -> Strategy {
        self.strategy
    }

    /// Whether lines are rows or columns.
    pub fn scan(&self) -> Scan {
        self.scan
    }

    /// Where the random choices start.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// For each line, a bit for each index that is not blocked.
    pub(crate) fn allowed(&self) -> [u64; 64] {
        let mut allowed = [self.size().line_mask(); 64];
        for square in self.puzzle.blocked().iter() {
            allowed[usize::from(self.scan.line_of(square))] &= !(1 << self.scan.index_of(square));
        }
        allowed
    }

    /// The givens in line order.
    pub fn givens(&self) -> Vec<Square> {
        let mut givens: Vec<Square> = self.puzzle.givens().iter().collect();
        givens.sort_by_key(|&given| self.scan.line_of(given));
        givens
    }
}
