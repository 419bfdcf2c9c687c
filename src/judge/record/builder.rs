//! Builds a recording from changes of the board.

use std::sync::Arc;

use super::{
    audit::Audit,
    recording::{
        MAX_STEPS, ProgramCall, RecordedNode, Recording, STEPS_PER_CHECKPOINT, Step, StepAction, StepCause,
    },
};
use crate::{
    puzzle::{Puzzle, Scan, Size, Square, clashes},
    search::BoardSetup,
};

/// A recording is cut short if more queens than this are on the board.
pub(super) const MAX_QUEENS: usize = 250;
const MAX_NODE_DEPTH: u8 = 64;
/// A swap moves two queens. A change of more is a fresh start.
pub(super) const MAX_QUEENS_PER_MOVE: usize = 2;

/// The properties of a run that must be known before its steps can be interpreted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct RunFormat {
    pub size: Size,
    pub scan: Scan,
    /// The program's numbers for its first column and its first row, usually 0 or 1.
    pub coordinate_base: [u8; 2],
    /// Whether the run reports rejections. If not, each skipped square counts as tested.
    pub reports_rejections: bool,
    /// Whether the run reports solutions. If not, every valid full board counts as one.
    pub reports_solutions: bool,
    /// Whether placing a queen implicitly removes the queen on the same row or column, and all later queens.
    pub placement_overwrites: bool,
    pub is_local_search: bool,
}

/// Guesses the scan: columns if consecutive placements are more often in adjacent columns than in adjacent rows.
pub(super) fn likely_scan(placements: &[Square]) -> Scan {
    let adjacent_pair_count = |scan: Scan| {
        placements
            .windows(2)
            .filter(|pair| scan.line_of(pair[0]).abs_diff(scan.line_of(pair[1])) <= 1)
            .count()
    };
    if adjacent_pair_count(Scan::Columns) > adjacent_pair_count(Scan::Rows) {
        Scan::Columns
    } else {
        Scan::Rows
    }
}

/// The removals and then the placements that lead from one board to another.
pub(super) fn removals_and_placements(board: &[Square], target: &[Square]) -> (Vec<Square>, Vec<Square>) {
    let difference = |from: &[Square], other: &[Square]| -> Vec<Square> {
        from.iter().copied().filter(|queen| !other.contains(queen)).collect()
    };
    let mut removed = difference(board, target);
    let mut added = difference(target, board);
    // If several queens are removed and any is added, assume that the search backtracked to the first queen in which
    // the boards differ.
    if removed.len() > 1 && !added.is_empty() {
        let shared_count = board.iter().take_while(|queen| target.contains(queen)).count();
        removed = board[shared_count..].to_vec();
        added = difference(target, &board[..shared_count]);
    }
    removed.reverse();
    (removed, added)
}

fn cause_of_change(step_count: usize) -> StepCause {
    if step_count > 1 { StepCause::LargerChange } else { StepCause::OwnChange }
}

/// A node of the search tree whose queen is still on the board.
#[derive(Clone, Copy, Default)]
struct OpenNode {
    node_index: u32,
    /// The number of queens on the board before this node's queen was placed.
    queen_count_before: usize,
    /// The number of squares tested so far on the row or column after this node's.
    tested_count: u8,
}

pub(super) struct RecordingBuilder {
    pub recording: Recording,
    pub audit: Audit,
    pub format: RunFormat,
    /// Whether steps were dropped because a limit was reached.
    pub is_cut_short: bool,
    /// The source line and the call that the next steps are attributed to.
    pub source_line: u32,
    pub call_index: u32,
    /// The integer variables of that call.
    pub call_variables: Box<str>,
    open_nodes: Vec<OpenNode>,
    /// The cause of the steps now being added.
    cause: StepCause,
    /// Whether the last step solved the board, in a run that does not report solutions, so a solution step is due.
    has_pending_solution: bool,
}

impl RecordingBuilder {
    pub(super) fn new(title: Arc<str>, format: RunFormat) -> Self {
        let board = Arc::new(BoardSetup::new(Puzzle::empty(format.size), format.scan));
        let mut recording =
            Recording { title, board, coordinate_base: format.coordinate_base, ..Recording::default() };
        recording.last_state.nodes_per_depth = vec![0; usize::from(format.size) + 1];
        recording.last_state.nodes_per_depth[0] = 1;
        recording.nodes.push(RecordedNode::default());
        recording.calls.push(ProgramCall::default());
        recording.call_variables.push(Box::default());
        recording.checkpoints.push(recording.last_state.clone());
        let audit = Audit::new(format.size, format.scan);
        let open_nodes = vec![OpenNode::default()];
        Self {
            recording,
            audit,
            format,
            is_cut_short: false,
            source_line: 0,
            call_index: 0,
            call_variables: Box::default(),
            open_nodes,
            cause: StepCause::OwnChange,
            has_pending_solution: false,
        }
    }

    /// Blocks the puzzle's squares. Its givens are not put on the board, since a program places those itself.
    pub(super) fn set_puzzle(&mut self, puzzle: &Puzzle) {
        let without_givens = Puzzle::new(puzzle.size(), [], puzzle.blocked().iter());
        self.recording.board =
            BoardSetup::new(without_givens.expect("the squares are on the board"), self.format.scan).into();
        self.audit.puzzle = puzzle.clone();
    }

    pub(super) fn queens(&self) -> &[Square] {
        &self.recording.last_state.queens
    }

    pub(super) fn is_board_full(&self) -> bool {
        self.queens().len() == usize::from(self.format.size)
    }

    pub(super) fn enter_call(&mut self, text: Box<str>, caller_variables: Box<str>, is_recursive: bool) {
        let parent = self.call_index;
        let call_index = self.recording.calls.len() as u32;
        let innermost_recursive_call = if is_recursive {
            call_index
        } else {
            self.recording.calls[parent as usize].innermost_recursive_call
        };
        self.recording.calls.push(ProgramCall { parent, innermost_recursive_call, text, caller_variables });
        self.call_index = call_index;
    }

    pub(super) fn leave_call(&mut self) {
        self.audit.note_return(self.call_index, self.recording.step_count());
        self.call_index = self.recording.calls[self.call_index as usize].parent;
    }

    /// Adds a solution step for the current board, if one is due.
    pub(super) fn add_pending_solution(&mut self) {
        if std::mem::take(&mut self.has_pending_solution) {
            self.push_step(StepAction::Solution);
        }
    }

    /// Adds a step, after any steps that it implies.
    pub(super) fn add_step(&mut self, act: StepAction) {
        self.add_pending_solution();
        let scan = self.format.scan;
        match act {
            StepAction::Place(square) if self.format.placement_overwrites => {
                let replaced_index =
                    self.queens().iter().position(|&queen| scan.line_of(queen) == scan.line_of(square));
                self.cause = StepCause::LargerChange;
                for index in (replaced_index.unwrap_or(MAX_QUEENS)..self.queens().len()).rev() {
                    self.push_step(StepAction::Remove(self.queens()[index]));
                }
                self.cause = StepCause::OwnChange;
                self.push_step(act);
            }
            StepAction::Remove(square) if !self.queens().contains(&square) => {
                self.push_step(StepAction::RemoveFromEmptySquare(square))
            }
            StepAction::Move { from, to } if !self.queens().contains(&from) => {
                self.push_step(StepAction::Place(to))
            }
            _ => self.push_step(act),
        }
    }

    /// Adds the steps that change the current board into `target`.
    pub(super) fn change_board_to(&mut self, target: &[Square]) {
        let (removed, added) = removals_and_placements(self.queens(), target);
        if !removed.is_empty() || !added.is_empty() {
            self.add_pending_solution();
        }
        self.cause = cause_of_change(removed.len() + added.len());
        for square in removed {
            self.push_step(StepAction::Remove(square));
        }
        self.cause = cause_of_change(added.len());
        for square in added {
            self.push_step(StepAction::Place(square));
        }
        self.cause = StepCause::OwnChange;
    }

    /// Takes off the newest queen, if the current call placed her, and is about to return.
    pub(super) fn remove_queen_on_return(&mut self, queen: Square) {
        let node = self.recording.nodes[self.open_nodes[self.open_nodes.len() - 1].node_index as usize];
        // Calls are numbered in order, so the calls that the current one has made have higher indices.
        let is_placed_by_call = |step: &Step| step.call_index >= self.call_index;
        if self.recording.step(node.entry_step()).is_some_and(is_placed_by_call) {
            self.cause = StepCause::Return;
            self.push_step(StepAction::Remove(queen));
            self.cause = StepCause::OwnChange;
        }
    }

    /// Adds the steps that lead to the next full board of a local search.
    pub(super) fn go_to_full_board(&mut self, target: &[Square]) {
        let moved_count = target.iter().filter(|queen| !self.queens().contains(queen)).count();
        if moved_count > MAX_QUEENS_PER_MOVE {
            self.add_pending_solution();
            self.cause = StepCause::Restart;
            for queen in self.queens().to_vec().into_iter().rev() {
                self.push_step(StepAction::Remove(queen));
            }
            self.change_board_to(target);
        } else {
            self.move_queens_to(target);
        }
        if let Some(conflicts) = self.recording.conflicts_by_step.last_mut().filter(|_| !self.is_cut_short) {
            *conflicts = Some(clashes(target).count() as u16);
        }
    }

    /// Adds the moves that change the current full board into `target`. A queen keeps to its row or column if it can.
    fn move_queens_to(&mut self, target: &[Square]) {
        let mut leaving: Vec<Square> =
            self.queens().iter().copied().filter(|queen| !target.contains(queen)).collect();
        let arriving: Vec<Square> =
            target.iter().copied().filter(|queen| !self.queens().contains(queen)).collect();
        self.cause = cause_of_change(arriving.len());
        for to in arriving.into_iter().take(leaving.len()) {
            let in_same_line =
                |scan: Scan| leaving.iter().position(|&from| scan.line_of(from) == scan.line_of(to));
            let from = leaving.remove(in_same_line(Scan::Rows).or(in_same_line(Scan::Columns)).unwrap_or(0));
            self.add_step(StepAction::Move { from, to });
        }
        self.cause = StepCause::OwnChange;
    }

    /// Appends a step that is already known in full.
    pub(super) fn push_saved_step(&mut self, action: StepAction, cause: StepCause) {
        self.cause = cause;
        self.push_step(action);
    }

    /// Appends exactly one step, and updates the tree, the checkpoints and the audit.
    fn push_step(&mut self, action: StepAction) {
        let exceeds_max_queens = matches!(action, StepAction::Place(_)) && self.queens().len() == MAX_QUEENS;
        self.is_cut_short |= exceeds_max_queens || self.recording.steps.len() == MAX_STEPS;
        if self.is_cut_short {
            return;
        }
        let step_number = self.recording.steps.len() as u32 + 1;
        let (tested_square_count, entered_node_depth) = match action {
            StepAction::Place(square) => (self.count_tested_squares(square), self.enter_node(step_number)),
            StepAction::Remove(square) => (self.leave_nodes(square, step_number), 0),
            StepAction::Reject(_) => (1, 0),
            StepAction::Move { .. } => (self.format.size.get(), 0),
            StepAction::RemoveFromEmptySquare(_) | StepAction::Solution | StepAction::DeadEnd(_) => (0, 0),
        };
        let node_index = self.open_nodes[self.open_nodes.len() - 1].node_index;
        let texts = &mut self.recording.call_variables;
        let call_variables_index =
            if self.call_variables.is_empty() { 0 } else { texts.push(self.call_variables.clone()) as u32 };
        let step = Step {
            action,
            cause: self.cause,
            tested_square_count,
            entered_node_depth,
            source_line: self.source_line,
            call_index: self.call_index,
            call_variables_index,
            node_index,
        };
        let recording = &mut self.recording;
        recording.steps.push(step);
        recording.last_state.apply(&step);
        if self.format.is_local_search {
            let latest_conflicts = recording.conflicts_by_step.last().copied().flatten();
            recording.conflicts_by_step.push(latest_conflicts.filter(|_| action == StepAction::Solution));
        }
        if recording.steps.len().is_multiple_of(STEPS_PER_CHECKPOINT) {
            recording.checkpoints.push(recording.last_state.clone());
        }
        self.audit.note_step(
            step_number.into(),
            &step,
            recording.calls[self.call_index as usize].innermost_recursive_call,
        );
        self.has_pending_solution = !self.format.reports_solutions
            && matches!(action, StepAction::Place(_) | StepAction::Move { .. })
            && self.audit.is_solved();
    }

    /// Returns the number of squares that placing a queen on `square` counts as tested.
    fn count_tested_squares(&mut self, square: Square) -> u8 {
        let RunFormat { size, scan, reports_rejections, .. } = self.format;
        let last_index = self.open_nodes.len() - 1;
        let tested_count_before = self.open_nodes[last_index].tested_count;
        self.open_nodes[last_index].tested_count =
            scan.index_of(square).saturating_add(1).max(tested_count_before + 1).min(size.get());
        if reports_rejections { 1 } else { self.open_nodes[last_index].tested_count - tested_count_before }
    }

    /// Opens a node and returns its depth, or 0 if the tree is already too deep.
    fn enter_node(&mut self, entry_step: u32) -> u8 {
        let parent = self.open_nodes[self.open_nodes.len() - 1].node_index;
        let depth = self.open_nodes.len() as u8;
        if depth > MAX_NODE_DEPTH {
            return 0;
        }
        let node_index =
            self.recording.nodes.push(RecordedNode { parent, depth, entry_step, exit_step: 0 }) as u32;
        self.open_nodes.push(OpenNode {
            node_index,
            queen_count_before: self.queens().len(),
            tested_count: 0,
        });
        depth
    }

    /// Closes the node of the queen on `square`, and any below it. Returns the number of squares skipped at the end of
    /// the row or column that the search backtracks from.
    fn leave_nodes(&mut self, square: Square, exit_step: u32) -> u8 {
        let size = self.format.size.get();
        let queen_count = self.queens().len();
        let queen_index = self.queens().iter().rposition(|&queen| queen == square).unwrap_or(queen_count);
        let counts_skipped_squares =
            !self.format.reports_rejections && queen_count < size.into() && self.audit.is_legal();
        let mut skipped_count = 0;
        while let Some(closed_node) =
            self.open_nodes.pop_if(|top| top.node_index > 0 && top.queen_count_before >= queen_index)
        {
            self.recording.nodes.get_mut(closed_node.node_index as usize).exit_step = exit_step;
            skipped_count = if counts_skipped_squares { size - closed_node.tested_count } else { 0 };
        }
        skipped_count
    }
}
