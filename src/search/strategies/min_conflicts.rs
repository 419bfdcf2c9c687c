use std::sync::Arc;

use super::definition::{Definition, LocalMethod, Method, listings};
use crate::{
    puzzle::{Line, Phrase, Scan, Square, bits, phrase},
    search::{Event, EventLog, LocalAlgorithm, Random, Setup},
    words::counted,
};

/// `min-conflicts` gives up after this many moves.
pub const MAX_MOVES: u64 = 10_000;
/// It also gives up after this many starts, which bounds a puzzle on which no queen can move.
pub const MAX_STARTS: u64 = 500;
/// It starts afresh after this many moves for each line of the board.
const PATIENCE_PER_LINE: u64 = 5;

pub(crate) const DEFINITION: Definition = Definition {
    title: "Min-conflicts",
    summary: "Fills the board at random, then moves attacked queens",
    listings: listings!("min_conflicts", "MinConflicts"),
    method: Method::Local(LocalMethod {
        start: |setup| Box::new(MinConflicts::new(setup)),
        explain,
        limits: || format!("{MAX_MOVES} moves or {MAX_STARTS} starts"),
    }),
};

fn explain(event: Event, scan: Scan) -> Phrase {
    match event {
        Event::Place(square) => phrase!["A queen goes on ", square, " at random, attacked or not."],
        Event::Remove(square) => {
            phrase!["The search is stuck, so the queen on ", square, " comes off for a fresh start."]
        }
        Event::Move { from, to, conflicts } => {
            let mut words = phrase!["The attacked queen on ", from, " moves to ", to];
            let left = if conflicts == 0 { "no conflict".to_owned() } else { counted(conflicts, "conflict") };
            words += phrase![
                ", a least attacked square of ",
                Line(scan, scan.line_of(to)),
                ", leaving ",
                left,
                "."
            ];
            words
        }
        _ => phrase!["No queen attacks another: this is a solution."],
    }
}

struct MinConflicts {
    setup: Arc<Setup>,
    allowed: [u64; 64],
    random: Random,
    /// The queens on each column, row and diagonal: see [`Self::lanes`].
    queens_on: [[u8; 127]; 4],
    conflicts: u32,
    starts: u64,
    /// The number of moves at which the current start is given up.
    last_move: u64,
}

impl LocalAlgorithm for MinConflicts {
    fn advance(&mut self, log: &mut EventLog) {
        if self.starts > 0 && self.conflicts == 0 {
            log.figures.tested += log.placed.len() as u64;
            log.figures.routes = 1;
            log.record(Event::Solution { route: 1 });
            log.is_complete = true;
        } else if !(log.figures.moved < self.last_move && self.move_one(log)) {
            log.is_complete = log.figures.moved == MAX_MOVES
                || self.starts == MAX_STARTS
                || self.start_afresh(log).is_none();
        }
    }
}

impl MinConflicts {
    fn new(setup: Arc<Setup>) -> Self {
        let (allowed, random, givens) = (setup.allowed(), Random(setup.seed()), setup.givens());
        let mut search =
            Self { setup, allowed, random, queens_on: [[0; 127]; 4], conflicts: 0, starts: 0, last_move: 0 };
        givens.into_iter().for_each(|given| search.put(given));
        search
    }

    /// Clears the board and fills it at random, unless a line has no square.
    fn start_afresh(&mut self, log: &mut EventLog) -> Option<()> {
        while let Some(&queen) = log.placed.last() {
            self.lift(queen);
            log.figures.removed += 1;
            log.record(Event::Remove(queen));
        }
        let (size, scan, givens) = (self.setup.size(), self.setup.scan(), self.setup.givens());
        for line in size.lines().filter(|&line| givens.iter().all(|&given| scan.line_of(given) != line)) {
            let queen = scan.square(line, self.random.bit_of(self.allowed[usize::from(line)])?);
            self.put(queen);
            log.figures.placed += 1;
            log.record(Event::Place(queen));
        }
        self.starts += 1;
        self.last_move = (log.figures.moved + PATIENCE_PER_LINE * u64::from(size.get())).min(MAX_MOVES);
        Some(())
    }

    /// Moves a random attacked queen that has another square no worse than its own, if there is one.
    fn move_one(&mut self, log: &mut EventLog) -> bool {
        let scan = self.setup.scan();
        // A queen counts itself once in each of its four lanes.
        let mut attacked: Vec<Square> =
            log.placed.iter().copied().filter(|&q| self.attackers(q) > 4).collect();
        log.figures.tested += log.placed.len() as u64;
        while !attacked.is_empty() {
            let from = attacked.remove(self.random.below(attacked.len()));
            let line = scan.line_of(from);
            self.lift(from);
            let indices = || bits(self.allowed[usize::from(line)]);
            let attackers = |index| self.attackers(scan.square(line, index));
            let fewest = indices().map(attackers).min();
            let best =
                indices().filter(|&index| Some(attackers(index)) == fewest).fold(0, |mask, i| mask | 1 << i);
            log.figures.tested += u64::from(self.allowed[usize::from(line)].count_ones());
            let choice = self.random.bit_of(best & !(1 << scan.index_of(from)));
            let to = choice.map_or(from, |index| scan.square(line, index));
            self.put(to);
            if to != from {
                log.figures.moved += 1;
                log.record(Event::Move { from, to, conflicts: self.conflicts });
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
}
