//! Follows a run, and records the first step of each kind that a textbook search would not take.

use std::collections::{HashMap, hash_map::Entry};

use super::{
    fault_kind::FaultKind,
    recording::{Step, StepAction, StepCause},
    suspect_step::{SuspectStep, earliest_suspect},
};
use crate::{
    puzzle::{Puzzle, Scan, Size, Square, set_bit_positions},
    search::Random,
};

/// A hash of the queens that does not depend on their order.
pub(super) fn unordered_hash(queens: impl Iterator<Item = Square>) -> u64 {
    let hash_of = |queen: Square| Random(u64::from(queen.y()) << 8 | u64::from(queen.x())).next_u64();
    queens.map(hash_of).fold(0, u64::wrapping_add)
}

/// The squares on which the next queen has been tried, while the earlier queens stayed where they are.
#[derive(Clone, Copy, Default)]
struct TriedSquares {
    latest_square: Option<Square>,
    /// A bit for each square of the line that has had a queen.
    tried_mask: u64,
    /// Whether the tries are too irregular to show which squares were skipped.
    is_irregular: bool,
    /// The first step that tries a square beyond a free one that has had no queen.
    first_jump: Option<SuspectStep>,
}

/// A queen on the board, with the step and the source line that placed it.
#[derive(Clone, Copy)]
struct PlacedQueen {
    square: Square,
    step: u64,
    source_line: u32,
    /// The index of the recursive call that must remove this queen, or 0 if there is none.
    owner_call: u32,
    /// The first attack among the queens up to this one.
    first_clash_so_far: Option<SuspectStep>,
    /// Whether this queen or an earlier one is off the board.
    is_any_queen_off_board: bool,
    /// The squares on which the queen after this one has been tried.
    tried_squares: TriedSquares,
}

/// The suspect steps of a run so far, and the state needed to detect them.
#[derive(Default)]
pub(in crate::judge) struct Audit {
    size: Size,
    scan: Scan,
    /// The givens and blocked squares that the program was told of.
    pub(super) puzzle: Puzzle,
    /// Whether a queen was put on a square that is blocked if rows and columns are swapped.
    has_used_swapped_blocked_square: bool,
    /// The first step that puts a queen on a blocked square.
    pub blocked_square_step: Option<SuspectStep>,
    queens: Vec<PlacedQueen>,
    first_line_tried_squares: TriedSquares,
    latest_placement_source_line: u32,
    /// The step at which a call returned and left its queen on the board. That step is suspect unless the queen is
    /// removed before the next placement.
    pending_unremoved_queen_step: Option<SuspectStep>,
    first_clash: Option<SuspectStep>,
    /// The first clash that was still on the board when another queen was placed.
    first_clash_not_undone: Option<SuspectStep>,
    /// Whether the search ever skips a square, which shows that it tests before it places.
    skips_squares: bool,
    /// Whether the search ever abandons a clashing board before it is full.
    abandons_clashing_boards: bool,
    full_clashing_board_count: u64,
    /// The step at which each solution was first reached, keyed by the solution's [`unordered_hash`].
    first_step_by_solution: HashMap<u64, u64>,
    /// The first step that fills the board although queens clash, and the first attack on that board.
    pub first_full_clashing_board: Option<(u64, SuspectStep)>,
    /// The first step that leaves a line on which a free square was never tried.
    pub skipped_square_step: Option<SuspectStep>,
    /// The first step that goes past a free square, which is then never tried.
    passed_square_step: Option<SuspectStep>,
    /// Whether a square was ever tried after one with a lower index, and after one with a higher index.
    tries_upwards: bool,
    tries_downwards: bool,
    /// The first step at which a queen should have been removed, and was not.
    pub unremoved_queen_step: Option<SuspectStep>,
    /// The first step that reports a board as a solution although it is not one.
    pub false_solution_step: Option<SuspectStep>,
    /// The number of boards that are falsely reported as solutions.
    pub false_solution_count: u64,
    /// The first step that reaches a solution for the second time.
    pub repeated_solution_step: Option<SuspectStep>,
    /// Whether a queen was placed after the first solution.
    pub continues_after_solution: bool,
    pub max_queen_count: usize,
}

impl Audit {
    pub(super) fn new(size: Size, scan: Scan) -> Self {
        Self { size, scan, ..Self::default() }
    }

    /// Whether all the queens are within the board, and none attacks another.
    pub(super) fn is_legal(&self) -> bool {
        self.queens
            .last()
            .is_none_or(|queen| queen.first_clash_so_far.is_none() && !queen.is_any_queen_off_board)
    }

    pub(in crate::judge) fn has_had_clash(&self) -> bool {
        self.first_clash.is_some()
    }

    /// Whether the steps keep off the blocked squares only if their rows are taken for columns.
    pub(in crate::judge) fn has_swapped_rows_and_columns(&self) -> bool {
        self.blocked_square_step.is_some() && !self.has_used_swapped_blocked_square
    }

    fn is_blocked(&self, square: Square) -> bool {
        self.size.contains(square) && self.puzzle.blocked().contains(square)
    }

    pub(super) fn is_solved(&self) -> bool {
        self.queens.len() == usize::from(self.size)
            && self.is_legal()
            && !self.queens.iter().any(|queen| self.is_blocked(queen.square))
    }

    /// The number of different true solutions reached.
    pub(in crate::judge) fn distinct_solution_count(&self) -> u64 {
        self.first_step_by_solution.len() as u64
    }

    /// Whether the last square of the first line has been tried, so that the search may be over.
    pub(super) fn has_finished_first_line(&self) -> bool {
        let tried_mask = self.first_line_tried_squares.tried_mask;
        let last_index = self.size.get() - 1;
        tried_mask != 0
            && (self.queens.is_empty() || tried_mask >> last_index & 1 == 1 && tried_mask.count_ones() > 1)
    }

    /// Whether exactly the first half of the first line was tried, as by a search that mirrors its solutions.
    pub(super) fn has_tried_only_half_of_first_line(&self) -> bool {
        self.first_line_tried_squares.tried_mask == (1 << self.size.get().div_ceil(2)) - 1
    }

    /// The first step that is known to skip a free square. In a search that goes along its lines in order, that may be
    /// long before the line is left.
    pub(in crate::judge) fn earliest_skip(&self) -> Option<SuspectStep> {
        let passed_square_step =
            self.passed_square_step.filter(|_| self.tries_upwards && !self.tries_downwards);
        earliest_suspect([passed_square_step, Some(self.skipped_square_step?)])
    }

    /// The step that places the first attacked queen that the program accepted. `attack_in_answer` is the first attack
    /// on a board that the program gave as an answer, and `wrong_answer_count` is the number of such boards.
    pub(in crate::judge) fn attacked_queen_step(
        &self,
        attack_in_answer: Option<SuspectStep>,
        wrong_answer_count: u64,
    ) -> Option<SuspectStep> {
        let tests_only_full_boards =
            !self.abandons_clashing_boards && self.full_clashing_board_count > wrong_answer_count;
        match self.first_clash_not_undone.or(attack_in_answer) {
            _ if tests_only_full_boards => attack_in_answer,
            Some(_) if self.skips_squares => self.first_clash.or(attack_in_answer),
            attack_step => attack_step,
        }
    }

    /// The first attack on the way to a full board with clashes, unless the search clearly tests each queen after
    /// placing it. Only the program's answer can show whether the program accepts those boards.
    pub(super) fn possibly_accepted_attack_step(&self) -> Option<SuspectStep> {
        let attack_step = if self.skips_squares { self.first_clash } else { self.first_clash_not_undone };
        attack_step.filter(|_| self.full_clashing_board_count > 0)
    }

    /// Audits one step. `owner_call` is the index of the recursive call that must remove any queen that the step places,
    /// or 0 if there is none.
    pub(super) fn note_step(&mut self, step_number: u64, step: &Step, owner_call: u32) {
        match step.action {
            StepAction::Place(square) => {
                self.note_placement(step_number, square, step, owner_call);
                self.add_queen(PlacedQueen {
                    square,
                    step: step_number,
                    source_line: step.source_line,
                    owner_call,
                    first_clash_so_far: None,
                    is_any_queen_off_board: false,
                    tried_squares: TriedSquares::default(),
                });
                self.max_queen_count = self.max_queen_count.max(self.queens.len());
                let clash = self.queens[self.queens.len() - 1].first_clash_so_far;
                self.first_clash = self.first_clash.or(clash);
                if let Some(clash) = clash.filter(|_| self.queens.len() == usize::from(self.size)) {
                    self.full_clashing_board_count += 1;
                    self.first_full_clashing_board.get_or_insert((step_number, clash));
                }
            }
            StepAction::Remove(square) => {
                self.pending_unremoved_queen_step
                    .take_if(|suspect| suspect.kind == FaultKind::NotRemoved(square));
                if self.queens.last().is_some_and(|queen| queen.square == square) {
                    self.backtrack_from_line(step_number);
                    self.queens.pop();
                } else {
                    self.move_or_remove_queen(square, None);
                }
            }
            StepAction::Move { from, to } => self.move_or_remove_queen(from, Some(to)),
            StepAction::Solution => self.note_solution(step_number, step.source_line),
            StepAction::DeadEnd(_) => self.current_tried_squares().is_irregular = true,
            StepAction::RemoveFromEmptySquare(_) | StepAction::Reject(_) => {}
        }
    }

    /// Handles the return of the call with this index, which should have removed its queen.
    pub(super) fn note_return(&mut self, call: u32, step: u64) {
        let unremoved_queen = self.queens.iter().rfind(|queen| queen.owner_call == call && call > 0);
        if let Some(queen) = unremoved_queen.filter(|_| self.queens.len() < self.size.into()) {
            self.pending_unremoved_queen_step.get_or_insert(SuspectStep {
                step,
                source_line: queen.source_line,
                kind: FaultKind::NotRemoved(queen.square),
            });
        }
    }

    /// Handles the end of the run, as if the search backtracked out of every line that it had reached.
    pub(super) fn record_end_of_run(&mut self, step: u64) {
        self.unremoved_queen_step = self.unremoved_queen_step.or(self.pending_unremoved_queen_step);
        if self.queens.len() < self.size.into() {
            self.backtrack_from_line(step);
            while self.queens.pop().is_some() {
                self.backtrack_from_line(step);
            }
        }
    }

    fn current_tried_squares(&mut self) -> &mut TriedSquares {
        self.queens.last_mut().map_or(&mut self.first_line_tried_squares, |queen| &mut queen.tried_squares)
    }

    fn note_placement(&mut self, step_number: u64, square: Square, step: &Step, owner_call: u32) {
        let scan = self.scan;
        let last_index = self.size.get() - 1;
        let is_replaced_by_new_queen = |queen: &&PlacedQueen| {
            let is_from_same_loop = if owner_call > 0 {
                queen.owner_call == owner_call
            } else {
                scan.line_of(queen.square) == scan.line_of(square)
            };
            is_from_same_loop && step.cause == StepCause::OwnChange
        };
        let replaced_queen = self.queens.last().filter(is_replaced_by_new_queen);
        let missed_removal = replaced_queen.map(|queen| SuspectStep {
            step: step_number,
            source_line: queen.source_line,
            kind: FaultKind::NotRemoved(queen.square),
        });
        self.unremoved_queen_step =
            self.unremoved_queen_step.or(self.pending_unremoved_queen_step).or(missed_removal);
        self.first_clash_not_undone =
            self.first_clash_not_undone.or(self.queens.last().and_then(|queen| queen.first_clash_so_far));
        self.continues_after_solution |=
            !self.first_step_by_solution.is_empty() || self.false_solution_count > 0;
        self.latest_placement_source_line = step.source_line;
        self.has_used_swapped_blocked_square |= self.is_blocked(Square::new(square.y(), square.x()));
        if self.is_blocked(square) {
            let kind = FaultKind::OnBlockedSquare(square);
            self.blocked_square_step.get_or_insert(SuspectStep {
                step: step_number,
                source_line: step.source_line,
                kind,
            });
        }
        self.note_order_of_try(step_number, square, step.source_line);
        let tried_squares = self.current_tried_squares();
        let index = scan.index_of(square);
        let is_next_square_in_order = match tried_squares.latest_square.replace(square) {
            Some(latest_square) => {
                tried_squares.is_irregular |= scan.line_of(latest_square) != scan.line_of(square);
                scan.index_of(latest_square).abs_diff(index) <= 1
            }
            None => index == 0 || index == last_index,
        };
        tried_squares.tried_mask |= 1_u64.checked_shl(index.into()).unwrap_or(0);
        self.skips_squares |= !is_next_square_in_order;
    }

    fn note_order_of_try(&mut self, step: u64, square: Square, source_line: u32) {
        let scan = self.scan;
        let index = scan.index_of(square);
        let tried_squares = *self.current_tried_squares();
        if let Some(latest_index) =
            tried_squares.latest_square.map(|latest_square| scan.index_of(latest_square))
        {
            self.tries_upwards |= latest_index < index;
            self.tries_downwards |= latest_index > index;
        }
        if tried_squares.first_jump.is_some() || !self.size.contains(square) {
            return;
        }
        let passed_square = self
            .first_untried_free_square(scan.line_of(square), tried_squares)
            .filter(|&free_square| scan.index_of(free_square) < index);
        let newest_queen = self.queens.last().map(|queen| queen.square);
        self.current_tried_squares().first_jump = passed_square.map(|passed_square| SuspectStep {
            step,
            source_line,
            kind: FaultKind::Skipped { square: passed_square, scan, newest_queen, passed_for: Some(square) },
        });
    }

    fn first_untried_free_square(&self, line: u8, tried_squares: TriedSquares) -> Option<Square> {
        let is_free = |square: &Square| {
            !self.is_blocked(*square)
                && self
                    .queens
                    .iter()
                    .all(|queen| queen.square != *square && queen.square.attacks(*square).is_none())
        };
        set_bit_positions(self.size.line_mask() & !tried_squares.tried_mask)
            .map(|index| self.scan.square(line, index))
            .find(is_free)
    }

    fn add_queen(&mut self, queen: PlacedQueen) {
        let previous = self.queens.last();
        let square = queen.square;
        let attacker = || {
            self.queens.iter().find(|other| other.square == square || other.square.attacks(square).is_some())
        };
        let is_any_queen_off_board =
            !self.size.contains(square) || previous.is_some_and(|previous| previous.is_any_queen_off_board);
        let new_clash = || {
            let kind = FaultKind::Attacked {
                queen: square,
                attacker: attacker().filter(|_| !is_any_queen_off_board)?.square,
            };
            Some(SuspectStep { step: queen.step, source_line: queen.source_line, kind })
        };
        let clash = previous.and_then(|previous| previous.first_clash_so_far).or_else(new_clash);
        self.queens.push(PlacedQueen { first_clash_so_far: clash, is_any_queen_off_board, ..queen });
    }

    /// Moves or removes a queen that is not the newest.
    fn move_or_remove_queen(&mut self, from: Square, to: Option<Square>) {
        let position =
            self.queens.iter().rposition(|queen| queen.square == from).unwrap_or(self.queens.len());
        let later_queens = self.queens.split_off(position);
        let moved_queen =
            later_queens.first().zip(to).map(|(&queen, square)| PlacedQueen { square, ..queen });
        self.current_tried_squares().is_irregular = true;
        for queen in moved_queen.into_iter().chain(later_queens.into_iter().skip(1)) {
            self.add_queen(PlacedQueen {
                tried_squares: TriedSquares { is_irregular: true, ..queen.tried_squares },
                ..queen
            });
        }
    }

    /// Handles backtracking out of the current line, and records any free square on it that was never tried.
    fn backtrack_from_line(&mut self, step: u64) {
        let tried_squares = *self.current_tried_squares();
        let is_full = self.queens.len() >= self.size.into();
        self.abandons_clashing_boards |=
            !is_full && !self.is_legal() && tried_squares.latest_square.is_none();
        // A program may rule squares out by a given that it has not placed yet.
        let has_givens = !self.puzzle.givens().is_empty();
        if is_full || has_givens || tried_squares.is_irregular || !self.is_legal() {
            return;
        }
        self.passed_square_step = earliest_suspect([self.passed_square_step, tried_squares.first_jump]);
        if self.skipped_square_step.is_some() {
            return;
        }
        let scan = self.scan;
        let previous_queen = self.queens.last().map(|queen| queen.square);
        let line = tried_squares
            .latest_square
            .map(|latest_square| scan.line_of(latest_square))
            .or_else(|| self.next_line());
        let Some(line) = line.filter(|&line| line < self.size.get()) else { return };
        let skipped_square = self.first_untried_free_square(line, tried_squares);
        self.skipped_square_step = skipped_square.map(|square| SuspectStep {
            step,
            source_line: self.latest_placement_source_line,
            kind: FaultKind::Skipped { square, scan, newest_queen: previous_queen, passed_for: None },
        });
    }

    /// The line that comes after the newest queen's, in the direction that the search has taken.
    fn next_line(&self) -> Option<u8> {
        let line_of = |queen: &PlacedQueen| self.scan.line_of(queen.square);
        let first_line = line_of(self.queens.first()?);
        let newest_line = line_of(self.queens.last()?);
        if first_line == self.size.get() - 1 { newest_line.checked_sub(1) } else { Some(newest_line + 1) }
    }

    fn note_solution(&mut self, step: u64, source_line: u32) {
        let newest_queen = self.queens.last();
        let queen_count = self.queens.len();
        let kind = match newest_queen.and_then(|queen| queen.first_clash_so_far) {
            Some(clash) => clash.kind,
            None if !self.is_legal() => FaultKind::OffBoard,
            None if !self.is_solved() => FaultKind::Incomplete { queen_count },
            None => {
                match self
                    .first_step_by_solution
                    .entry(unordered_hash(self.queens.iter().map(|queen| queen.square)))
                {
                    Entry::Occupied(first) => {
                        self.repeated_solution_step.get_or_insert(SuspectStep {
                            step,
                            source_line,
                            kind: FaultKind::Repeat { earlier_step: *first.get() },
                        });
                    }
                    Entry::Vacant(entry) => {
                        entry.insert(step);
                    }
                }
                return;
            }
        };
        self.current_tried_squares().is_irregular = true;
        self.false_solution_count += 1;
        self.false_solution_step.get_or_insert(SuspectStep { step, source_line, kind });
    }
}
