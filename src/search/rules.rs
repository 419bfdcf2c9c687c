//! The shape of the search tree. This is the only part of the cursor that differs between tree strategies.
//!
//! An open line is a row or column that has no queen yet. Its domain is the set of its squares that are not ruled out.

use std::sync::Arc;

use super::{Domains, LineOrder, Pruning, Setup, Strike, ValueOrder, attacks::AttackMasks};
use crate::puzzle::{Square, set_bit_positions};

/// What the search finds on entering a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SearchNodeKind {
    /// The search will try the squares of this line.
    Branch(u8),
    /// This open line has no free square, so the search backtracks.
    DeadEnd(u8),
    Solution,
    /// The board is full, and two of its queens attack each other.
    FullWithAttack,
}

/// One node of the search tree: a board with some queens on it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Node {
    attacks: AttackMasks,
    pub kind: SearchNodeKind,
    /// A mask of the indices of the node's line on which the search will try a queen.
    pub free_mask: u64,
    /// A mask of the indices of the node's line at which the search places or rejects a queen. A leaf has only bit 0
    /// set, for the one event that reports its solution, clash or dead end.
    pub visit_mask: u64,
    /// The number of squares tested on entering the node. These tests are not events.
    pub squares_tested_on_entry: u32,
    /// The number of `Strike` events that come before the events of `visit_mask`.
    pub strike_count: u16,
    /// Whether two of the node's queens attack each other. This happens only in a strategy that tests only full boards.
    pub has_clash: bool,
    /// The line and index of the last queen placed. Only arc consistency keeps it, to recompute the parent's domains.
    newest_queen: Option<[u8; 2]>,
}

/// A [`Setup`] in the form that the tree search needs.
#[derive(Debug)]
pub(crate) struct Rules {
    pub setup: Arc<Setup>,
    pub pruning: Pruning,
    pub value_order: ValueOrder,
    pub givens: Vec<Square>,
    /// For each line, a mask of the indices that are not blocked.
    unblocked_masks: [u64; 64],
}

impl Rules {
    pub(crate) fn new(setup: Arc<Setup>, pruning: Pruning) -> Self {
        Self {
            givens: setup.givens(),
            unblocked_masks: setup.unblocked_masks(),
            value_order: setup.values(),
            pruning,
            setup,
        }
    }

    pub(crate) fn root(&self) -> Node {
        self.node_with_queens(&[])
    }

    /// The root of the tree in which `queens` are fixed as well as the givens.
    pub(crate) fn node_with_queens(&self, queens: &[Square]) -> Node {
        let scan = self.setup.scan();
        let add_queen = |attacks: AttackMasks, &queen: &Square| {
            attacks.with_queen(scan.line_of(queen), scan.index_of(queen))
        };
        self.build_node(self.givens.iter().chain(queens).fold(AttackMasks::default(), add_queen), None)
    }

    /// The node reached by placing a queen at `index` of the line that `parent` branches on.
    #[inline(always)]
    pub(crate) fn child(&self, parent: &Node, index: u8) -> Node {
        self.build_node(parent.attacks.with_queen(parent.line(), index), Some((parent, index)))
    }

    /// The lines that have no queen at this node, each with a mask of the indices that no queen attacks.
    pub(crate) fn open_lines(&self, node: &Node) -> impl Iterator<Item = (u8, u64)> {
        let attacks = node.attacks;
        set_bit_positions(self.open_line_mask(&attacks))
            .map(move |line| (line, self.unblocked_mask(line) & !attacks.attacked_indices_in(line)))
    }

    /// The domains of the open lines after the first `strike_count` of the node's strikes.
    pub(crate) fn domains(&self, node: &Node, strike_count: u16) -> Domains {
        if self.pruning != Pruning::ArcConsistency {
            return self.unattacked_domains(&node.attacks);
        }
        let (mut domains, _) = self.domains_before_strikes(&node.attacks, node.newest_queen);
        let mut applied_count = 0;
        domains.clone().propagate(|strike| {
            if applied_count < strike_count {
                domains.strike(strike);
                applied_count += 1;
            }
        });
        domains
    }

    /// The node's strike at `strike_index`, counted from 0.
    pub(crate) fn strike(&self, node: &Node, strike_index: u16) -> Option<Strike> {
        let mut strikes = Vec::new();
        self.domains_before_strikes(&node.attacks, node.newest_queen)
            .0
            .propagate(|strike| strikes.push(strike));
        strikes.get(usize::from(strike_index)).copied()
    }

    /// A mask of the indices of `line` that are not blocked.
    pub(crate) fn unblocked_mask(&self, line: u8) -> u64 {
        self.unblocked_masks[usize::from(line)]
    }

    /// A mask of the indices of `line` that are tried by a strategy that tests only full boards.
    pub(super) fn indices_tried_without_test(&self, node: &Node, line: u8) -> u64 {
        self.unblocked_mask(line)
            & if self.pruning == Pruning::SkipUsedIndices { !node.attacks.occupied_indices } else { u64::MAX }
    }

    /// Whether a square's test is an event of its own.
    pub(crate) fn has_step_for_each_test(&self) -> bool {
        self.pruning == Pruning::TestEachSquare
    }

    pub(crate) fn looks_ahead(&self) -> bool {
        self.pruning.looks_ahead()
    }

    /// Whether a node branches on the open line with the fewest free squares, as `mrv` does.
    pub(crate) fn picks_fewest_free_line(&self) -> bool {
        self.pruning == Pruning::LookAhead(LineOrder::FewestFreeSquares)
    }

    /// The height of the search tree, which is the depth of a solution.
    pub(crate) fn tree_height(&self) -> usize {
        usize::from(self.setup.size()) - self.givens.len()
    }

    /// The approximate cost of a step, relative to a step of `backtrack`.
    pub(super) fn step_cost(&self) -> u64 {
        let side = u64::from(self.setup.size().get());
        let ordering_cost = match self.value_order {
            ValueOrder::Ascending => 0,
            ValueOrder::MiddleOut => side / 4,
            ValueOrder::LeastConstraining => side * side / 8,
        };
        ordering_cost + if self.pruning == Pruning::ArcConsistency { 3 * side } else { 1 }
    }

    fn open_line_mask(&self, attacks: &AttackMasks) -> u64 {
        self.setup.size().line_mask() & !attacks.occupied_lines
    }

    /// Builds the node that has these attacks. It is inlined so that the node is built in place: copying it took a
    /// third of a step's time.
    #[inline(always)]
    fn build_node(&self, attacks: AttackMasks, parent_and_index: Option<(&Node, u8)>) -> Node {
        let open_line_mask = self.open_line_mask(&attacks);
        match self.pruning {
            Pruning::KeepEverySquare | Pruning::SkipUsedIndices => {
                self.build_node_without_test(attacks, parent_and_index)
            }
            _ if open_line_mask == 0 => Node::solution(attacks),
            Pruning::TestEachSquare | Pruning::RuleOutInFirstLine => {
                let line = open_line_mask.trailing_zeros() as u8;
                let unblocked_mask = self.unblocked_mask(line);
                let free_mask = unblocked_mask & !attacks.attacked_indices_in(line);
                let (visit_mask, squares_tested_on_entry) = if self.has_step_for_each_test() {
                    (unblocked_mask, 0)
                } else {
                    (free_mask, unblocked_mask.count_ones())
                };
                Node {
                    kind: SearchNodeKind::Branch(line),
                    free_mask,
                    visit_mask,
                    squares_tested_on_entry,
                    ..Node::solution(attacks)
                }
            }
            Pruning::LookAhead(_) => {
                let parent_attacks =
                    parent_and_index.map_or(AttackMasks::default(), |(parent, _)| parent.attacks);
                let (line, free_mask, squares_tested_on_entry) =
                    self.choose_line_by_look_ahead(&attacks, &parent_attacks);
                Node { squares_tested_on_entry, ..Node::branch_or_dead_end(attacks, line, free_mask) }
            }
            Pruning::ArcConsistency => self.build_node_with_arc_consistency(
                attacks,
                parent_and_index.map(|(parent, index)| [parent.line(), index]),
            ),
        }
    }

    /// [`Self::build_node`] for a strategy that tests only full boards.
    #[inline(never)]
    fn build_node_without_test(&self, attacks: AttackMasks, parent_and_index: Option<(&Node, u8)>) -> Node {
        let has_clash = parent_and_index.is_some_and(|(parent, index)| {
            parent.has_clash || parent.attacks.attacked_indices_in(parent.line()) >> index & 1 == 1
        });
        let node = Node { has_clash, ..Node::solution(attacks) };
        match set_bit_positions(self.open_line_mask(&attacks)).next() {
            Some(line) => {
                let free_mask = self.indices_tried_without_test(&node, line);
                Node { kind: SearchNodeKind::Branch(line), free_mask, visit_mask: free_mask, ..node }
            }
            None => Node {
                kind: if has_clash { SearchNodeKind::FullWithAttack } else { SearchNodeKind::Solution },
                squares_tested_on_entry: self.setup.size().get().into(),
                ..node
            },
        }
    }

    /// Chooses a look-ahead strategy's next line, after testing each square that was still free against the new queen.
    /// Returns that line, its mask of free squares, and the number of squares tested.
    #[inline(never)]
    fn choose_line_by_look_ahead(
        &self,
        attacks: &AttackMasks,
        parent_attacks: &AttackMasks,
    ) -> (u8, u64, u32) {
        let picks_fewest_free_line = self.picks_fewest_free_line();
        let mut tested_on_entry = 0;
        let mut chosen_line = 0;
        let mut chosen_free_mask = 0;
        let mut lowest_rank = u32::MAX;
        for open_line in set_bit_positions(self.open_line_mask(attacks)) {
            tested_on_entry += (self.unblocked_mask(open_line)
                & !parent_attacks.attacked_indices_in(open_line))
            .count_ones();
            let free_mask = self.unblocked_mask(open_line) & !attacks.attacked_indices_in(open_line);
            let rank =
                if picks_fewest_free_line { free_mask.count_ones() } else { u32::from(free_mask != 0) };
            if rank < lowest_rank {
                chosen_line = open_line;
                chosen_free_mask = free_mask;
                lowest_rank = rank;
            }
        }
        (chosen_line, chosen_free_mask, tested_on_entry)
    }

    /// [`Self::build_node`] for arc consistency.
    #[inline(never)]
    fn build_node_with_arc_consistency(&self, attacks: AttackMasks, newest_queen: Option<[u8; 2]>) -> Node {
        let (mut domains, test_count) = self.domains_before_strikes(&attacks, newest_queen);
        let mut strike_count = 0;
        let squares_tested_on_entry = test_count + domains.propagate(|_| strike_count += 1);
        // The first line with no square left, or else the first open line.
        let (line, free_mask) =
            domains.open_lines().min_by_key(|&(_, remaining)| remaining != 0).unwrap_or_default();
        Node {
            squares_tested_on_entry,
            strike_count,
            newest_queen,
            ..Node::branch_or_dead_end(attacks, line, free_mask)
        }
    }

    /// A node's domains before its own strikes, and the number of squares tested to get them. Arc consistency gives the
    /// same result in any order, so the parent's domains are recomputed instead of stored in each node.
    fn domains_before_strikes(&self, attacks: &AttackMasks, newest_queen: Option<[u8; 2]>) -> (Domains, u32) {
        let Some([line, index]) = newest_queen else {
            let test_count = set_bit_positions(self.open_line_mask(attacks))
                .map(|line| self.unblocked_mask(line).count_ones())
                .sum();
            return (self.unattacked_domains(attacks), test_count);
        };
        let mut domains = self.unattacked_domains(&attacks.without_queen(line, index));
        domains.propagate(|_| {});
        let test_count = domains.place(line, index);
        (domains, test_count)
    }

    fn unattacked_domains(&self, attacks: &AttackMasks) -> Domains {
        Domains::new(self.open_line_mask(attacks), |line| {
            self.unblocked_mask(line) & !attacks.attacked_indices_in(line)
        })
    }
}

impl Node {
    /// A solution's node. Other kinds of node use it for the defaults of their fields.
    #[inline(always)]
    fn solution(attacks: AttackMasks) -> Self {
        Self {
            attacks,
            kind: SearchNodeKind::Solution,
            free_mask: 0,
            visit_mask: 1,
            squares_tested_on_entry: 0,
            strike_count: 0,
            has_clash: false,
            newest_queen: None,
        }
    }

    #[inline(always)]
    fn branch_or_dead_end(attacks: AttackMasks, line: u8, free_mask: u64) -> Self {
        let (kind, visit_mask) = if free_mask == 0 {
            (SearchNodeKind::DeadEnd(line), 1)
        } else {
            (SearchNodeKind::Branch(line), free_mask)
        };
        Self { kind, free_mask, visit_mask, ..Self::solution(attacks) }
    }

    /// The line that the node branches on, or that is its dead end. It is 0 for a full board.
    pub(crate) fn line(&self) -> u8 {
        match self.kind {
            SearchNodeKind::Branch(line) | SearchNodeKind::DeadEnd(line) => line,
            SearchNodeKind::Solution | SearchNodeKind::FullWithAttack => 0,
        }
    }
}
