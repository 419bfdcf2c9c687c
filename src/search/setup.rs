use super::{Climb, Schedule, StartError, Strategy, ValueOrder, start};
use crate::puzzle::{Puzzle, Scan, Size, Square};

/// Everything that determines a search's events.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    puzzle: Puzzle,
    strategy: Strategy,
    scan: Scan,
    seed: u64,
    value_order: ValueOrder,
    start: Vec<Square>,
    /// The settings for hill climbing.
    climb: Climb,
    /// The cooling schedule for simulated annealing.
    schedule: Schedule,
}

impl Setup {
    /// The default search of this puzzle: backtracking, row by row.
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, ..Self::default() }
    }

    /// The same search on another puzzle, without its initial board if that no longer fits.
    pub fn with_puzzle(self, puzzle: Puzzle) -> Self {
        Self { puzzle, ..self }.without_invalid_start()
    }

    /// The same search with another strategy.
    pub fn with_strategy(self, strategy: Strategy) -> Self {
        Self { strategy, ..self }
    }

    /// The same search with another scan, without its initial board if that no longer fits.
    pub fn with_scan(self, scan: Scan) -> Self {
        Self { scan, ..self }.without_invalid_start()
    }

    /// The same search with another seed. Only a local search uses the seed.
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// The same search with another order in which to try each line's squares. Only a tree search uses the order.
    pub fn with_values(self, value_order: ValueOrder) -> Self {
        Self { value_order, ..self }
    }

    /// The same search from an initial board, whose queens may attack each other. Only a local search uses the
    /// board. It puts a queen at random on any line that has none.
    pub fn with_start(self, queens: &[Square]) -> Result<Self, StartError> {
        Ok(Self { start: start::validate(queens, &self.puzzle, self.scan)?, ..self })
    }

    /// Like [`Self::with_start`], but switches to the other scan if the queens only fit that scan.
    pub(crate) fn with_start_inferring_scan(self, queens: &[Square]) -> Result<Self, StartError> {
        let with_other_scan = self.clone().with_scan(self.scan.other());
        self.with_start(queens).or_else(|error| with_other_scan.with_start(queens).map_err(|_| error))
    }

    /// The same search from a random board.
    pub fn without_start(self) -> Self {
        Self { start: Vec::new(), ..self }
    }

    /// The same search with other settings for the `hill-climb` strategy.
    pub fn with_climb(self, climb: Climb) -> Self {
        Self { climb, ..self }
    }

    /// The same search with another cooling schedule for the `anneal` strategy.
    pub fn with_schedule(self, schedule: Schedule) -> Self {
        Self { schedule, ..self }
    }

    pub(crate) fn with_changed_climb(mut self, change: impl FnOnce(&mut Climb)) -> Self {
        change(&mut self.climb);
        self
    }

    pub(crate) fn with_changed_schedule(mut self, change: impl FnOnce(&mut Schedule)) -> Self {
        change(&mut self.schedule);
        self
    }

    fn without_invalid_start(self) -> Self {
        Self { start: start::validate(&self.start, &self.puzzle, self.scan).unwrap_or_default(), ..self }
    }

    /// The board to fill.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The puzzle's size.
    pub fn size(&self) -> Size {
        self.puzzle.size()
    }

    /// The search algorithm.
    pub fn strategy(&self) -> Strategy {
        self.strategy
    }

    /// Whether lines are rows or columns.
    pub fn scan(&self) -> Scan {
        self.scan
    }

    /// The seed of the random choices.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The order in which a tree search tries a line's squares.
    pub fn values(&self) -> ValueOrder {
        self.value_order
    }

    /// The queens that a local search has at step 0, in line order.
    pub fn start(&self) -> &[Square] {
        &self.start
    }

    /// The settings of the `hill-climb` strategy.
    pub fn climb(&self) -> Climb {
        self.climb
    }

    /// The cooling schedule of the `anneal` strategy.
    pub fn schedule(&self) -> Schedule {
        self.schedule
    }

    /// Whether this is a local search with a chosen initial board, not a random one.
    pub(crate) fn has_initial_board(&self) -> bool {
        !self.start.is_empty() && !self.strategy.is_tree()
    }

    /// For each line, a mask of the indices that are not blocked.
    pub(crate) fn unblocked_masks(&self) -> [u64; 64] {
        let mut unblocked_masks = [self.size().line_mask(); 64];
        for square in self.puzzle.blocked().iter() {
            unblocked_masks[usize::from(self.scan.line_of(square))] &= !(1 << self.scan.index_of(square));
        }
        unblocked_masks
    }

    /// The puzzle's given queens in line order.
    pub fn givens(&self) -> Vec<Square> {
        self.puzzle.givens_in_line_order(self.scan)
    }
}
