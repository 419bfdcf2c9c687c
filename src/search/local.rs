//! `min-conflicts`. A run is short and bounded, so it is made once from its seed and the cursor moves along it.

use std::sync::Arc;

use super::{Event, Figures, Rules, Setup};
use crate::puzzle::{Square, bits};

/// `min-conflicts` gives up after this many moves.
pub const MAX_MOVES: u64 = 10_000;
/// It also gives up after this many starts, which bounds a puzzle on which no queen can move.
pub const MAX_STARTS: u64 = 500;
/// It starts afresh after this many moves for each line of the board.
const PATIENCE_PER_LINE: u64 = 5;

/// SplitMix64. Links depend on its sequence, so it never changes.
#[derive(Clone, Debug)]
pub(crate) struct Random(pub u64);

impl Random {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mut mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        ((mixed ^ mixed >> 31) % bound as u64) as usize
    }

    /// The position of one of the mask's set bits, if it has any.
    pub fn bit_of(&mut self, mask: u64) -> Option<u8> {
        if mask == 0 { None } else { bits(mask).nth(self.below(mask.count_ones() as usize)) }
    }
}

/// A local search, stopped between two events.
#[derive(Clone, Debug)]
pub struct LocalSearch {
    setup: Arc<Setup>,
    run: Arc<[(Event, Figures)]>,
    step: usize,
    placed: Vec<Square>,
}

impl LocalSearch {
    pub(super) fn new(setup: Arc<Setup>) -> Self {
        let run = Climb::new(Rules::new(setup.clone())).run().into();
        Self { setup, run, step: 0, placed: Vec::new() }
    }

    /// What is searched, and how.
    pub fn setup(&self) -> &Arc<Setup> {
        &self.setup
    }

    /// The work done so far.
    pub fn figures(&self) -> Figures {
        self.latest().map(|&(_, figures)| figures).unwrap_or_default()
    }

    /// The work done at the end of the run.
    pub fn final_figures(&self) -> Figures {
        self.run.last().map(|&(_, figures)| figures).unwrap_or_default()
    }

    /// The event that led here. Step 0 has none.
    pub fn event(&self) -> Option<Event> {
        self.latest().map(|&(event, _)| event)
    }

    /// The search's own queens in line order.
    pub fn placed(&self) -> &[Square] {
        &self.placed
    }

    /// Whether it has solved the puzzle or given up.
    pub fn is_finished(&self) -> bool {
        self.step == self.run.len()
    }

    /// Takes one step, unless the search is finished.
    pub fn forward(&mut self) -> bool {
        let Some(&(event, _)) = self.run.get(self.step) else { return false };
        event.apply(&mut self.placed);
        self.step += 1;
        true
    }

    /// Undoes one step, unless the search is at its start.
    pub fn back(&mut self) -> bool {
        let Some(event) = self.event() else { return false };
        event.undo(&mut self.placed);
        self.step -= 1;
        true
    }

    fn latest(&self) -> Option<&(Event, Figures)> {
        self.run.get(self.step.checked_sub(1)?)
    }
}

/// The algorithm itself, which records its events as it goes.
struct Climb {
    rules: Rules,
    random: Random,
    placed: Vec<Square>,
    /// The queens on each column, row and diagonal: see [`Self::lanes`].
    queens_on: [[u8; 127]; 4],
    conflicts: u32,
    figures: Figures,
    events: Vec<(Event, Figures)>,
}

impl Climb {
    fn new(rules: Rules) -> Self {
        let mut climb = Self {
            random: Random(rules.setup.seed()),
            rules,
            placed: Vec::new(),
            queens_on: [[0; 127]; 4],
            conflicts: 0,
            figures: Figures::default(),
            events: Vec::new(),
        };
        climb.rules.givens.clone().into_iter().for_each(|given| climb.put(given));
        climb
    }

    fn run(mut self) -> Vec<(Event, Figures)> {
        let open: Vec<u8> = self.rules.open_lines(&self.rules.root()).map(|(line, _)| line).collect();
        let patience = PATIENCE_PER_LINE * u64::from(self.rules.setup.size().get());
        for _ in 0..MAX_STARTS {
            while let Some(&queen) = self.placed.last() {
                self.lift(queen);
                self.figures.removed += 1;
                self.record(Event::Remove(queen));
            }
            for &line in &open {
                let Some(index) = self.random.bit_of(self.rules.allowed(line)) else { return self.events };
                let queen = self.rules.setup.scan().square(line, index);
                self.put(queen);
                self.figures.placed += 1;
                self.record(Event::Place(queen));
            }
            let last_move = (self.figures.moved + patience).min(MAX_MOVES);
            while self.conflicts > 0 && self.figures.moved < last_move && self.move_one() {}
            if self.conflicts == 0 {
                self.figures.tested += self.placed.len() as u64;
                self.figures.routes = 1;
                self.record(Event::Solution { route: 1 });
            }
            if self.conflicts == 0 || self.figures.moved == MAX_MOVES {
                break;
            }
        }
        self.events
    }

    /// Moves a random attacked queen that has another square no worse than its own, if there is one.
    fn move_one(&mut self) -> bool {
        let scan = self.rules.setup.scan();
        // A queen counts itself once in each of its four lanes.
        let mut attacked: Vec<Square> =
            self.placed.iter().copied().filter(|&q| self.attackers(q) > 4).collect();
        self.figures.tested += self.placed.len() as u64;
        while !attacked.is_empty() {
            let from = attacked.remove(self.random.below(attacked.len()));
            let line = scan.line_of(from);
            self.lift(from);
            let indices = || bits(self.rules.allowed(line));
            let attackers = |index| self.attackers(scan.square(line, index));
            let fewest = indices().map(attackers).min();
            let best =
                indices().filter(|&index| Some(attackers(index)) == fewest).fold(0, |mask, i| mask | 1 << i);
            self.figures.tested += u64::from(self.rules.allowed(line).count_ones());
            let choice = self.random.bit_of(best & !(1 << scan.index_of(from)));
            let to = choice.map_or(from, |index| scan.square(line, index));
            self.put(to);
            if to != from {
                self.figures.moved += 1;
                self.record(Event::Move { from, to, conflicts: self.conflicts });
                return true;
            }
        }
        false
    }

    /// The square's column, row and two diagonals.
    fn lanes(square: Square) -> impl Iterator<Item = (usize, usize)> {
        let (x, y) = (usize::from(square.x()), usize::from(square.y()));
        [x, y, x + y, x + 63 - y].into_iter().enumerate()
    }

    fn attackers(&self, square: Square) -> u32 {
        Self::lanes(square).map(|(kind, lane)| u32::from(self.queens_on[kind][lane])).sum()
    }

    fn put(&mut self, queen: Square) {
        self.conflicts += self.attackers(queen);
        Self::lanes(queen).for_each(|(kind, lane)| self.queens_on[kind][lane] += 1);
    }

    fn lift(&mut self, queen: Square) {
        Self::lanes(queen).for_each(|(kind, lane)| self.queens_on[kind][lane] -= 1);
        self.conflicts -= self.attackers(queen);
    }

    fn record(&mut self, event: Event) {
        event.apply(&mut self.placed);
        self.figures.steps += 1;
        self.events.push((event, self.figures));
    }
}
