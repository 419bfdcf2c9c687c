//! The shape of the search tree. Here, and nowhere else in the cursor, the tree strategies differ.

use std::sync::Arc;

use super::{LineOrder, Pruning, Setup};
use crate::puzzle::{Square, bits};

/// What the search finds on entering a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// It will try the squares of this line.
    Branch(u8),
    /// This open line has no free square.
    DeadEnd(u8),
    Solution,
}

/// The lines that queens hold and attack. A mask has one bit for each line, index or diagonal.
#[derive(Clone, Copy, Debug, Default)]
struct Attacks {
    lines: u64,
    indices: u64,
    /// Bit `index + line`.
    sums: u128,
    /// Bit `index − line + 63`.
    differences: u128,
}

impl Attacks {
    fn with(self, line: u8, index: u8) -> Self {
        Self {
            lines: self.lines | 1 << line,
            indices: self.indices | 1 << index,
            sums: self.sums | 1 << (index + line),
            differences: self.differences | 1 << (index + 63 - line),
        }
    }

    fn on(&self, line: u8) -> u64 {
        self.indices | (self.sums >> line) as u64 | (self.differences >> (63 - line)) as u64
    }
}

/// One node of the search tree: a board with some queens on it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Node {
    attacks: Attacks,
    pub kind: Kind,
    /// The indices on which a queen will be placed.
    pub free: u64,
    /// One bit for each event that the node starts: each index visited, or bit 0 for a leaf's one event.
    pub visits: u64,
    /// The squares checked on entering, without events.
    pub tested_on_entry: u32,
}

/// A [`Setup`] in the form that the tree search needs.
#[derive(Debug)]
pub(crate) struct Rules {
    pub setup: Arc<Setup>,
    pub pruning: Pruning,
    pub givens: Vec<Square>,
    /// For each line, the indices that are not blocked.
    allowed: [u64; 64],
}

impl Rules {
    pub(crate) fn new(setup: Arc<Setup>, pruning: Pruning) -> Self {
        Self { givens: setup.givens(), allowed: setup.allowed(), pruning, setup }
    }

    pub(crate) fn root(&self) -> Node {
        self.node_with(&[])
    }

    /// The node with these queens beside the givens.
    pub(crate) fn node_with(&self, queens: &[Square]) -> Node {
        let scan = self.setup.scan();
        let add = |attacks: Attacks, &queen: &Square| attacks.with(scan.line_of(queen), scan.index_of(queen));
        self.enter(self.givens.iter().chain(queens).fold(Attacks::default(), add), &Attacks::default())
    }

    /// The node reached by placing a queen at `index` of the line that `parent` branches on.
    #[inline(always)]
    pub(crate) fn child(&self, parent: &Node, index: u8) -> Node {
        self.enter(parent.attacks.with(parent.line(), index), &parent.attacks)
    }

    /// The lines that have no queen at this node, each with its free indices.
    pub(crate) fn open_lines(&self, node: &Node) -> impl Iterator<Item = (u8, u64)> {
        let attacks = node.attacks;
        bits(self.open(&attacks)).map(move |line| (line, self.allowed(line) & !attacks.on(line)))
    }

    pub(crate) fn allowed(&self, line: u8) -> u64 {
        self.allowed[usize::from(line)]
    }

    /// Whether a square's test is an event of its own.
    pub(crate) fn shows_tests(&self) -> bool {
        self.pruning == Pruning::TestEachSquare
    }

    pub(crate) fn looks_ahead(&self) -> bool {
        matches!(self.pruning, Pruning::LookAhead(_))
    }

    pub(crate) fn takes_fewest(&self) -> bool {
        self.pruning == Pruning::LookAhead(LineOrder::FewestFree)
    }

    /// The depth of a solution.
    pub(crate) fn height(&self) -> usize {
        usize::from(self.setup.size()) - self.givens.len()
    }

    fn open(&self, attacks: &Attacks) -> u64 {
        self.setup.size().line_mask() & !attacks.lines
    }

    /// Inlined so that the node is built in place: copying it took a third of a step's time.
    #[inline(always)]
    fn enter(&self, attacks: Attacks, before: &Attacks) -> Node {
        let open = self.open(&attacks);
        if open == 0 {
            return Node { attacks, kind: Kind::Solution, free: 0, visits: 1, tested_on_entry: 0 };
        }
        if self.looks_ahead() {
            let (line, free, tested_on_entry) = self.look_ahead(&attacks, before);
            let (kind, visits) =
                if free == 0 { (Kind::DeadEnd(line), 1) } else { (Kind::Branch(line), free) };
            return Node { attacks, kind, free, visits, tested_on_entry };
        }
        let line = open.trailing_zeros() as u8;
        let allowed = self.allowed(line);
        let free = allowed & !attacks.on(line);
        let (visits, tested_on_entry) =
            if self.shows_tests() { (allowed, 0) } else { (free, allowed.count_ones()) };
        Node { attacks, kind: Kind::Branch(line), free, visits, tested_on_entry }
    }

    /// Checks each square that was still free against the new queen. Answers with the chosen line, its free
    /// squares, and the number of checks.
    #[inline(never)]
    fn look_ahead(&self, attacks: &Attacks, before: &Attacks) -> (u8, u64, u32) {
        let takes_fewest = self.takes_fewest();
        let mut tested_on_entry = 0;
        let (mut line, mut free, mut lowest_rank) = (0, 0, u32::MAX);
        for open in bits(self.open(attacks)) {
            tested_on_entry += (self.allowed(open) & !before.on(open)).count_ones();
            let left = self.allowed(open) & !attacks.on(open);
            let rank = if takes_fewest { left.count_ones() } else { u32::from(left != 0) };
            if rank < lowest_rank {
                (line, free, lowest_rank) = (open, left, rank);
            }
        }
        (line, free, tested_on_entry)
    }
}

impl Node {
    /// The line that the node branches on or is stopped by. A solution has none and answers 0.
    pub(crate) fn line(&self) -> u8 {
        match self.kind {
            Kind::Branch(line) | Kind::DeadEnd(line) => line,
            Kind::Solution => 0,
        }
    }
}
