//! Finds the board among a program's variables: each is read in every way that fits, and scored by the different legal
//! boards that it reaches.

mod decoding;
mod recursion;

use std::collections::{HashMap, HashSet};

pub(super) use decoding::{Decoder, Decoding};
pub(super) use recursion::Recursion;

use super::{
    audit::fingerprint,
    builder::{changes, likely_scan},
    entry::{Cell, Entry, Set, Value},
};
use crate::puzzle::{Scan, Size, Square, clashes};

/// The start of a run is enough to go by.
pub(super) const ENTRIES_TO_SCORE: usize = 12_000;
const MOST_CANDIDATES: usize = 600;
const MOST_SYMBOLS: usize = 6;

struct Candidate {
    decoder: Decoder,
    board: Vec<Square>,
    /// Of two queens or more, since a list of flags can pass for one.
    legal_boards: HashSet<u64>,
    placements: Vec<Square>,
    /// The changes that placed a single queen, and all the steps.
    single_placements: usize,
    steps: usize,
    /// Its first board of two queens, if they came one at a time, and the entry that made it.
    first_pair: Option<(usize, [Square; 2])>,
    has_shared_rows: bool,
    most_queens: usize,
    /// Signs that its numbers count as it assumes: the last index has come up, and no 0 stood among numbers from 1.
    has_reached_the_edge: bool,
    has_gaps: bool,
    /// Whether it has had a queen on every line from the start, and whether they are written one by one.
    is_always_full: bool,
    has_writes: bool,
}

impl Candidate {
    fn see(&mut self, at: usize, entry: &Entry, depth: Option<usize>) {
        let Some(target) = self.decoder.decode(entry, depth, &self.board) else { return };
        let ((gone, new), size) = (changes(&self.board, &target), self.decoder.size);
        self.has_shared_rows |= matches!(entry, Entry::Set(set) if set.has_shared_rows && set.is_change)
            && new.len() == usize::from(size);
        let lines = || target.iter().map(|&queen| usize::from(self.decoder.lines.line_of(queen)));
        let is_from_one = matches!(self.decoder.decoding, Decoding::List { base: 1, .. });
        self.has_gaps |= is_from_one
            && lines().max().zip(lines().min()).is_some_and(|(last, first)| last - first >= target.len());
        self.has_reached_the_edge |=
            new.iter().any(|&queen| self.decoder.lines.index_of(queen) == size.get() - 1);
        self.is_always_full &= target.len() >= size.into();
        self.has_writes |= matches!(entry, Entry::Set(set) if set.index.is_some());
        self.most_queens = self.most_queens.max(target.len().min(size.into()));
        self.board.retain(|queen| !gone.contains(queen));
        self.single_placements += usize::from(new.len() == 1);
        self.steps += gone.len() + new.len();
        for &queen in &new {
            self.board.push(queen);
            self.placements.extend((self.placements.len() < 200).then_some(queen));
            if let (&[first, second], 1) = (&self.board[..], new.len()) {
                self.first_pair.get_or_insert((at, [first, second]));
            }
            let board = &self.board;
            let is_on_board = board.len() <= size.into() && board.iter().all(|&queen| size.contains(queen));
            if board.len() >= 2 && is_on_board && clashes(board).next().is_none() {
                self.legal_boards.insert(fingerprint(board.iter().copied()));
            }
        }
    }

    fn score(&self) -> impl Ord + use<> {
        let weight = 1 + usize::from(self.has_reached_the_edge && !self.has_gaps) * 2;
        let is_gradual = self.single_placements > 1;
        let rank = self.decoder.decoding.rank();
        (
            weight * self.legal_boards.len(),
            self.has_shared_rows,
            rank,
            is_gradual,
            self.most_queens,
            std::cmp::Reverse(self.steps),
        )
    }

    /// Two queens that follow each other in one row or column show which way it goes, if it tests them later.
    fn scan(&self) -> Scan {
        match self.first_pair {
            Some((_, [first, second])) if first.x() == second.x() => Scan::Rows,
            Some((_, [first, second])) if first.y() == second.y() => Scan::Columns,
            _ if self.decoder.decoding.rank() <= 1 => self.decoder.lines,
            _ => likely_scan(&self.placements),
        }
    }

    fn is_credible(&self) -> bool {
        !self.legal_boards.is_empty() || self.decoder.decoding.rank() > 1 && self.single_placements > 0
    }

    /// Whether the two start alike, and so are the same board.
    fn agrees_with(&self, other: &Self) -> bool {
        let Some(((at, own), (other_at, others))) = self.first_pair.zip(other.first_pair) else {
            return false;
        };
        at.abs_diff(other_at) <= 12
            && (own == others || own.map(|queen| Square::new(queen.y(), queen.x())) == others)
    }
}

/// The board that was found, and the other variables that might be it.
pub(super) struct Finding {
    pub board: Option<(Decoder, Scan)>,
    pub names: Vec<String>,
}

pub(super) struct Finder {
    size: Size,
    recursion: Recursion,
    candidates: Vec<Candidate>,
    /// The cells that each variable has held as a grid, the blank one first.
    symbols: HashMap<Box<str>, Vec<Cell>>,
    seen: usize,
}

impl Finder {
    pub(super) fn new(size: Size, recursion: Recursion) -> Self {
        Self { size, recursion, candidates: Vec::new(), symbols: HashMap::new(), seen: 0 }
    }

    pub(super) fn see(&mut self, entry: &Entry) {
        let depth = self.recursion.follow(entry);
        match entry {
            Entry::Set(set) => self.consider_value(set),
            Entry::Call { numbers, .. } if depth > Some(0) => {
                for name in numbers.keys() {
                    self.consider(
                        name,
                        [Decoding::Loop { base: 0 }, Decoding::Loop { base: 1 }, Decoding::Bit],
                    );
                }
            }
            _ => {}
        }
        self.candidates.iter_mut().for_each(|candidate| candidate.see(self.seen, entry, depth));
        self.seen += 1;
    }

    fn consider_value(&mut self, set: &Set) {
        let side = usize::from(self.size);
        let cells: Vec<Cell> = match &set.value {
            Value::Table(rows) if rows.iter().all(|row| row.len() == 2) && side != 2 => {
                return self.consider(&set.name, [0, 1].map(|base| Decoding::Pairs { base }));
            }
            Value::Table(rows) => rows.iter().filter(|row| row.len() >= side).flatten().copied().collect(),
            Value::List(cells) => {
                if cells.iter().any(|cell| matches!(cell, Cell::Number(_))) {
                    self.consider(&set.name, Decoding::of_list());
                }
                if cells.len() == side * side { cells.to_vec() } else { Vec::new() }
            }
        };
        let known = self.symbols.entry(set.name.clone()).or_default();
        let mut new = Vec::new();
        if known.is_empty() {
            known
                .extend(cells.iter().max_by_key(|&cell| cells.iter().filter(|&other| other == cell).count()));
            new.extend(known.first().map(|&blank| (blank, false)));
        }
        for cell in cells {
            if known.len() < MOST_SYMBOLS && !known.contains(&cell) {
                known.push(cell);
                new.push((cell, true));
            }
        }
        for (cell, is_queen) in new {
            self.consider(&set.name, [0, 1].map(|base| Decoding::Grid { cell, is_queen, base }));
        }
    }

    fn consider(&mut self, variable: &str, decodings: impl IntoIterator<Item = Decoding>) {
        for decoding in decodings {
            let is_same =
                |own: &Candidate| own.decoder.decoding == decoding && *own.decoder.variable == *variable;
            if self.candidates.len() == MOST_CANDIDATES || self.candidates.iter().any(is_same) {
                return;
            }
            self.candidates.push(Candidate {
                decoder: Decoder::new(variable, decoding, self.size, self.recursion.lines),
                board: Vec::new(),
                legal_boards: HashSet::new(),
                placements: Vec::new(),
                single_placements: 0,
                steps: 0,
                first_pair: None,
                has_shared_rows: false,
                most_queens: 0,
                has_reached_the_edge: false,
                has_gaps: false,
                is_always_full: true,
                has_writes: false,
            });
        }
    }

    /// `wanted` is the variable that the user has named.
    pub(super) fn finding(&self, wanted: Option<&str>) -> Finding {
        // The best reading of each variable. Of equal readings, the first is the plainest.
        let mut readings: Vec<&Candidate> = Vec::new();
        // A recursion that writes over a full list does not count what is left further on.
        let is_stale = |own: &Candidate| own.is_always_full && own.has_writes && self.recursion.exists();
        for candidate in
            self.candidates.iter().filter(|candidate| candidate.steps > 0 && !is_stale(candidate))
        {
            match readings.iter_mut().find(|own| own.decoder.variable == candidate.decoder.variable) {
                Some(own) if candidate.score() > own.score() => *own = candidate,
                Some(_) => {}
                None => readings.push(candidate),
            }
        }
        readings.sort_by_key(|reading| std::cmp::Reverse(reading.score()));
        let mut names: Vec<String> = Vec::new();
        for name in
            readings.iter().filter(|reading| reading.is_credible()).map(|reading| reading.decoder.name())
        {
            names.extend((!names.iter().any(|own| own == name)).then(|| name.to_owned()));
        }
        let is_named =
            |name: &str, wanted: &str| name.trim_start_matches("self.") == wanted.trim_start_matches("self.");
        let chosen = match wanted {
            Some(wanted) => readings.iter().copied().find(|reading| is_named(reading.decoder.name(), wanted)),
            None => choose(&readings),
        };
        Finding { board: chosen.map(|chosen| (chosen.decoder.clone(), chosen.scan())), names }
    }
}

/// A fault can spoil the real board's score, so that outranks a better score that starts in the same way.
fn choose<'a>(best_first: &[&'a Candidate]) -> Option<&'a Candidate> {
    let readings = || best_first.iter().copied();
    let rank = |reading: &Candidate| reading.decoder.decoding.rank();
    let best = readings().find(|reading| reading.is_credible());
    let real = best.map(|best| {
        readings()
            .rev()
            .filter(|other| rank(other) > rank(best) && other.agrees_with(best))
            .max_by_key(|other| rank(other))
            .unwrap_or(best)
    });
    real.filter(|real| rank(real) > 0)
        .or_else(|| readings().find(|reading| reading.has_shared_rows))
        .or(real)
        // A search that never gets two queens down has only its first placements to show.
        .or_else(|| {
            readings()
                .filter(|reading| rank(reading) > 0 && reading.single_placements > 0)
                .max_by_key(|reading| reading.single_placements)
        })
}
