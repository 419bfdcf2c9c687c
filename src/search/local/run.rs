//! A local search's board, and the record of its steps.

use std::sync::Arc;

use super::ConflictCounter;
use crate::{
    puzzle::{Square, set_bit_positions},
    search::{Decimal, Event, Figures, Random, Setup},
};

/// Every local search gives up after this many steps, because every step is kept in memory.
pub(crate) const MAX_LOCAL_STEPS: u64 = 200_000;

pub(crate) trait LocalAlgorithm: Send {
    /// Takes the next few steps, or gives up. It is called only when the board is full and not a solution.
    fn advance(&mut self, run: &mut LocalRun);

    /// The temperature of the next move to be tried, if the algorithm has one.
    fn temperature(&self) -> Option<f64>;

    /// The number of squares that the algorithm tests to confirm a solution.
    fn squares_tested_to_confirm_solution(&self, run: &LocalRun) -> u64;
}

/// The values that are plotted for a local search after each step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct LocalState {
    /// The number of attacking pairs, if the board is full.
    pub conflicts: Option<u16>,
    pub temperature: Option<Decimal>,
}

/// A move within a line, and the number of attacking pairs after it.
#[derive(Clone, Copy)]
pub(crate) struct Move {
    pub from: Square,
    pub to: Square,
    pub conflicts: u32,
}

#[derive(Clone, Copy)]
pub(super) struct RecordedStep {
    /// `None` at step 0.
    pub event: Option<Event>,
    pub figures: Figures,
    pub state: LocalState,
}

/// The current board of a local search, and every step so far.
pub(crate) struct LocalRun {
    pub setup: Arc<Setup>,
    pub random: Random,
    pub figures: Figures,
    /// The queens on the board, other than the givens.
    pub placed_queens: Vec<Square>,
    /// The number of queens on each row, column and diagonal, from which the conflicts are counted.
    pub conflict_counter: ConflictCounter,
    pub(super) steps: Vec<RecordedStep>,
    pub(super) is_finished: bool,
    /// For each line, a mask of the indices that are not blocked.
    unblocked_masks: [u64; 64],
    givens: Vec<Square>,
}

impl LocalRun {
    pub(super) fn new(setup: Arc<Setup>) -> Self {
        let givens = setup.givens();
        let placed_queens = setup.start().to_vec();
        let mut run = Self {
            random: Random(setup.seed()),
            figures: Figures::default(),
            conflict_counter: ConflictCounter::of(givens.iter().chain(&placed_queens).copied()),
            steps: Vec::new(),
            is_finished: false,
            unblocked_masks: setup.unblocked_masks(),
            placed_queens,
            givens,
            setup,
        };
        run.add_step(None);
        run
    }

    pub(super) fn advance(&mut self, algorithm: &mut dyn LocalAlgorithm) {
        let first_new_step = self.steps.len();
        if !self.is_full() {
            self.fill_at_random();
        } else if self.conflict_counter.conflicts() == 0 {
            self.figures.tested += algorithm.squares_tested_to_confirm_solution(self);
            self.figures.routes = 1;
            self.record(Event::Solution { route: 1 });
            self.is_finished = true;
        } else if self.figures.steps >= MAX_LOCAL_STEPS {
            self.give_up();
        } else {
            algorithm.advance(self);
        }
        self.record_temperature(first_new_step, algorithm);
    }

    pub(super) fn record_temperature(&mut self, first_step: usize, algorithm: &dyn LocalAlgorithm) {
        let temperature = algorithm.temperature().map(Decimal::new);
        for step in self.steps[first_step..].iter_mut() {
            step.state.temperature = temperature;
        }
    }

    pub(crate) fn give_up(&mut self) {
        self.is_finished = true;
    }

    /// Takes every queen off. The board is then filled again at random.
    pub(crate) fn restart(&mut self) {
        while let Some(&queen) = self.placed_queens.last() {
            self.conflict_counter.remove_queen(queen);
            self.figures.removed += 1;
            self.record(Event::Remove(queen));
        }
    }

    /// A mask of the unblocked indices of a queen's line, including the queen's own.
    pub(crate) fn allowed_indices(&self, queen: Square) -> u64 {
        self.unblocked_masks[usize::from(self.setup.scan().line_of(queen))]
    }

    /// The move of the queen on `from` to `index` of its line. This does not make the move.
    pub(crate) fn candidate_move(&self, from: Square, index: u8) -> Move {
        let to = self.setup.scan().square(self.setup.scan().line_of(from), index);
        Move { from, to, conflicts: self.conflict_counter.conflicts_after_move(from, to) }
    }

    /// Every move, by queen in the order placed and then by index.
    pub(crate) fn moves(&self) -> impl Iterator<Item = Move> {
        self.placed_queens.iter().flat_map(move |&from| {
            let other_indices = self.allowed_indices(from) ^ 1 << self.setup.scan().index_of(from);
            set_bit_positions(other_indices).map(move |index| self.candidate_move(from, index))
        })
    }

    pub(crate) fn make_move(&mut self, Move { from, to, conflicts }: Move) {
        self.conflict_counter.remove_queen(from);
        self.conflict_counter.add_queen(to);
        self.figures.moved += 1;
        self.record(Event::Move { from, to, conflicts });
    }

    /// Applies the event to the list of queens, and records it as a step.
    pub(crate) fn record(&mut self, event: Event) {
        event.apply(&mut self.placed_queens);
        self.figures.steps += 1;
        self.add_step(Some(event));
    }

    fn add_step(&mut self, event: Option<Event>) {
        let conflicts = self.is_full().then_some(self.conflict_counter.conflicts() as u16);
        self.steps.push(RecordedStep {
            event,
            figures: self.figures,
            state: LocalState { conflicts, temperature: None },
        });
    }

    fn is_full(&self) -> bool {
        self.givens.len() + self.placed_queens.len() == usize::from(self.setup.size())
    }

    /// Puts a queen on a random square of each line that has no queen. Gives up if such a line is wholly blocked.
    fn fill_at_random(&mut self) {
        let size = self.setup.size();
        let scan = self.setup.scan();
        let occupied_lines = self
            .givens
            .iter()
            .chain(&self.placed_queens)
            .fold(0, |mask, &queen| mask | 1 << scan.line_of(queen));
        for line in set_bit_positions(size.line_mask() & !occupied_lines) {
            let Some(index) = self.random.set_bit_position(self.unblocked_masks[usize::from(line)]) else {
                return self.give_up();
            };
            self.conflict_counter.add_queen(scan.square(line, index));
            self.figures.placed += 1;
            self.record(Event::Place(scan.square(line, index)));
        }
    }
}
