//! One of a program's variables with one decoding (a way to read its value as queens), and the evidence that the
//! variable is the board.
//!
//! A decoding's base is the number that the program is assumed to give to the first row or column: 0 or 1.

use std::collections::HashSet;

use super::decoding::{Decoder, Decoding, ListExtent};
use crate::{
    judge::record::{
        audit::unordered_hash,
        builder::{likely_scan, removals_and_placements},
        event::{Cell, ContainerUpdate, ContainerValue, RecorderEvent},
    },
    puzzle::{Scan, Square, clashes},
};

/// Enough placements to tell whether the search goes by rows or by columns.
const MAX_PLACEMENTS_KEPT: usize = 200;
/// Two variables that hold the same board change within this many events of each other.
const MAX_EVENTS_APART: usize = 12;

pub(super) struct VariableCandidate {
    pub decoder: Decoder,
    /// The queens that the variable holds now.
    board: Vec<Square>,
    /// Hashes of the legal boards reached. Only boards with two or more queens count, since a list of flags can look
    /// like a board with one queen.
    legal_board_fingerprints: HashSet<u64>,
    /// The first queens placed, in order.
    placements: Vec<Square>,
    /// The number of changes that placed a single queen.
    pub single_placement_count: usize,
    /// The number of queens placed or removed.
    pub step_count: usize,
    /// The event index and the queens of the first two-queen board, if they were placed one at a time.
    first_two_queens: Option<(usize, [Square; 2])>,
    /// Whether one change filled a whole line because the grid's rows are the same object.
    pub has_aliased_rows: bool,
    max_queen_count: usize,
    /// Whether a queen has had the last index of a line, which supports the assumed base.
    has_queen_reached_last_index: bool,
    /// Whether a 0 has appeared between values that count from 1, which contradicts the assumed base.
    has_zero_between_queens: bool,
    /// Whether every line has had a queen from the start.
    has_board_always_been_full: bool,
    /// The index of the first item that was assigned, not counting resets.
    first_written_index: Option<u8>,
    /// Whether any item was reset: assigned a constant, as in `board[row] = -1`.
    clears_items: bool,
    /// Whether a queen was placed where a stale entry on a later line would attack it.
    has_ignored_attack_from_later_line: bool,
    /// Whether a pair was assigned in an array that has the same pair twice, as one does whose later items are unused.
    has_unused_pairs: bool,
    /// Whether the list has more than N items, and no assignment but a reset has used 0 as its index or value.
    counts_from_one: bool,
}

impl VariableCandidate {
    pub(super) fn new(decoder: Decoder) -> Self {
        Self {
            decoder,
            board: Vec::new(),
            legal_board_fingerprints: HashSet::new(),
            placements: Vec::new(),
            single_placement_count: 0,
            step_count: 0,
            first_two_queens: None,
            has_aliased_rows: false,
            max_queen_count: 0,
            has_queen_reached_last_index: false,
            has_zero_between_queens: false,
            has_board_always_been_full: true,
            first_written_index: None,
            clears_items: false,
            has_ignored_attack_from_later_line: false,
            has_unused_pairs: false,
            counts_from_one: true,
        }
    }

    pub(super) fn observe_event(
        &mut self,
        event_index: usize,
        event: &RecorderEvent,
        recursion_depth: Option<usize>,
    ) {
        let decoded_board = self.decoder.decode(event, recursion_depth, &self.board);
        if let RecorderEvent::Set(update) = event
            && update.name == self.decoder.variable
        {
            self.observe_list_assignment(update);
            if let (ContainerValue::Table(pairs), Some(_)) = (&update.value, update.index) {
                self.has_unused_pairs |= pairs.windows(2).any(|neighbours| neighbours[0] == neighbours[1]);
            }
        }
        let Some(decoded_board) = decoded_board else { return };
        let (removed_queens, added_queens) = removals_and_placements(&self.board, &decoded_board);
        let size = self.decoder.size;
        self.has_aliased_rows |= matches!(event, RecorderEvent::Set(update) if update.has_shared_rows && update.is_change)
            && added_queens.len() == usize::from(size);
        let occupied_lines =
            || decoded_board.iter().map(|&queen| usize::from(self.decoder.scan.line_of(queen)));
        let is_one_based = matches!(self.decoder.decoding, Decoding::List { base: 1, .. });
        self.has_zero_between_queens |= is_one_based
            && occupied_lines()
                .max()
                .zip(occupied_lines().min())
                .is_some_and(|(last, first)| last - first >= decoded_board.len());
        self.has_queen_reached_last_index |=
            added_queens.iter().any(|&queen| self.decoder.scan.index_of(queen) == size.get() - 1);
        self.has_board_always_been_full &= decoded_board.len() >= size.into();
        let line_of = |&queen: &Square| self.decoder.scan.line_of(queen);
        let is_attacked_from_later_line = |queen: &Square| {
            decoded_board
                .iter()
                .any(|other| line_of(other) > line_of(queen) && other.attacks(*queen).is_some())
        };
        self.has_ignored_attack_from_later_line |= added_queens.iter().any(is_attacked_from_later_line);
        self.max_queen_count = self.max_queen_count.max(decoded_board.len().min(size.into()));
        self.board.retain(|queen| !removed_queens.contains(queen));
        self.single_placement_count += usize::from(added_queens.len() == 1);
        self.step_count += removed_queens.len() + added_queens.len();
        for &queen in &added_queens {
            self.board.push(queen);
            if self.placements.len() < MAX_PLACEMENTS_KEPT {
                self.placements.push(queen);
            }
            if added_queens.len() == 1
                && let [first, second] = self.board[..]
            {
                self.first_two_queens.get_or_insert((event_index, [first, second]));
            }
            let board = &self.board;
            let do_queens_fit_board =
                board.len() <= size.into() && board.iter().all(|&queen| size.contains(queen));
            if board.len() >= 2 && do_queens_fit_board && clashes(board).next().is_none() {
                self.legal_board_fingerprints.insert(unordered_hash(board.iter().copied()));
            }
        }
    }

    fn observe_list_assignment(&mut self, update: &ContainerUpdate) {
        let (ContainerValue::List(cells), Some(index)) = (&update.value, update.index) else { return };
        self.clears_items |= update.clears_item;
        self.first_written_index = self.first_written_index.or((!update.clears_item).then_some(index));
        self.counts_from_one &= cells.len() > usize::from(self.decoder.size)
            && (update.clears_item || index > 0 && cells.get(usize::from(index)) != Some(&Cell::Number(0)));
    }

    /// Whether this decoding of a list is implausible. The score is not enough, because a bug can make a wrong decoding
    /// score higher than the right one.
    pub(super) fn is_implausible_list_decoding(&self, is_recursive: bool) -> bool {
        let Decoding::List { extent, first_line_position, base } = self.decoder.decoding else {
            return self.has_unused_pairs
                && matches!(self.decoder.decoding, Decoding::Pairs { ends_at_last_write: false, .. });
        };
        // A recursion that overwrites a list ignores the stale entries beyond its depth.
        let includes_stale_entries = self.has_board_always_been_full
            || extent == ListExtent::Whole && !self.clears_items && self.has_ignored_attack_from_later_line;
        self.first_written_index.is_some_and(|first_index| {
            is_recursive && includes_stale_entries
                || self.counts_from_one && (first_line_position, base) != (1, 1)
                || extent == ListExtent::FromLastWrite && first_index < self.decoder.size.get() - 1
        })
    }

    /// Whether `other` takes this same grid to count from 1, although its first queen is in row or column 0. Such a
    /// decoding can score higher, since the queens that it drops may be the attacked ones.
    pub(super) fn rules_out_base_of(&self, other: &Self) -> bool {
        let Decoding::Grid { marker, marker_means_queen, base: 0 } = self.decoder.decoding else {
            return false;
        };
        // A grid that counts from 1 may have a border of marks.
        let has_only_queens = self.board.len() <= self.decoder.size.into();
        other.decoder.variable == self.decoder.variable
            && other.decoder.decoding == Decoding::Grid { marker, marker_means_queen, base: 1 }
            && has_only_queens
            && self.placements.first().is_some_and(|queen| queen.x() == 0 || queen.y() == 0)
    }

    /// How likely this candidate is to be the board: the weighted number of legal boards that it reaches, followed by
    /// tie-breakers.
    pub(super) fn score(&self) -> impl Ord + use<> {
        let is_base_confirmed = self.has_queen_reached_last_index && !self.has_zero_between_queens
            || self.first_written_index.is_some() && self.counts_from_one;
        let weight = 1 + usize::from(is_base_confirmed) * 2;
        let places_queens_one_by_one = self.single_placement_count > 1;
        let evidence_strength = self.decoder.decoding.evidence_strength();
        (
            weight * self.legal_board_fingerprints.len(),
            self.has_aliased_rows,
            evidence_strength,
            places_queens_one_by_one,
            self.max_queen_count,
            std::cmp::Reverse(self.step_count),
        )
    }

    /// Whether the search goes by rows or by columns. A search that places queens before testing them puts its first
    /// two in one column if it goes by rows, and in one row if it goes by columns.
    pub(super) fn scan(&self) -> Scan {
        match self.first_two_queens {
            Some((_, [first, second])) if first.x() == second.x() => Scan::Rows,
            Some((_, [first, second])) if first.y() == second.y() => Scan::Columns,
            _ if !self.is_grid_or_pairs() => self.decoder.scan,
            _ => likely_scan(&self.placements),
        }
    }

    pub(super) fn may_be_board(&self) -> bool {
        !self.legal_board_fingerprints.is_empty()
            || self.is_grid_or_pairs() && self.single_placement_count > 0
    }

    fn is_grid_or_pairs(&self) -> bool {
        matches!(self.decoder.decoding, Decoding::Grid { .. } | Decoding::Pairs { .. })
    }

    /// Whether both candidates start with the same two queens at about the same time, and so represent the same board.
    pub(super) fn starts_with_same_queens(&self, other: &Self) -> bool {
        let Some(((event_index, queens), (other_event_index, other_queens))) =
            self.first_two_queens.zip(other.first_two_queens)
        else {
            return false;
        };
        event_index.abs_diff(other_event_index) <= MAX_EVENTS_APART
            && (queens == other_queens
                || queens.map(|queen| Square::new(queen.y(), queen.x())) == other_queens)
    }
}
