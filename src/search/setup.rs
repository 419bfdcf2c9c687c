use crate::{
    puzzle::{Puzzle, Scan, Size, Square},
    words::named_enum,
};

named_enum! {
    /// A way to search.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Strategy as "strategy" {
        /// Tests each square of the lowest open line against the queens.
        #[default]
        Backtrack = "backtrack",
        /// Marks the line's attacked squares first, and visits only the free ones.
        Mark = "mark",
        /// As `Mark`, but turns back as soon as any open line has no free square.
        ForwardCheck = "forward-check",
        /// As `ForwardCheck`, but takes the open line with the fewest free squares.
        Mrv = "mrv",
        /// Local search: fills the board, then moves attacked queens.
        MinConflicts = "min-conflicts",
    }
}

impl Strategy {
    /// Whether it walks a search tree, and so finds every solution.
    pub fn is_tree(self) -> bool {
        self != Self::MinConflicts
    }

    /// Whether it keeps track of the free squares of every open line.
    pub fn looks_ahead(self) -> bool {
        matches!(self, Self::ForwardCheck | Self::Mrv)
    }
}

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

    /// The same search with another seed. Only `min-conflicts` draws on it.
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

    /// The givens in line order.
    pub fn givens(&self) -> Vec<Square> {
        let mut givens: Vec<Square> = self.puzzle.givens().iter().collect();
        givens.sort_by_key(|&given| self.scan.line_of(given));
        givens
    }
}
