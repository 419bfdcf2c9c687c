//! The board being set up or solved by hand, and its earlier states.

use std::mem::replace;

use bevy::prelude::Resource;

use super::{command::Tool, presets::presets, solver_query::SolverQuery};
use crate::{
    options::SolverQuestion,
    puzzle::{Board, Puzzle, Reading, Size, Square, SquareSet},
    search::{Setup, StartError, Strategy, Tuning},
};

const MAX_UNDOS: usize = 500;

#[derive(Resource)]
pub(crate) struct Editor {
    /// The board being edited, which may break the rules.
    pub draft: Board,
    /// The queens that came with the puzzle. The others are the player's.
    givens: SquareSet,
    pub tool: Tool,
    /// The latest question to the solver about this draft.
    pub solver_query: Option<SolverQuery>,
    /// The boards that the latest pasted text could mean.
    paste_readings: Vec<Reading>,
    undo_stack: Vec<Snapshot>,
    redo_stack: Vec<Snapshot>,
    /// The search's board when the editor was last left.
    pub(super) search_board_on_exit: Option<Board>,
}

struct Snapshot {
    draft: Board,
    givens: SquareSet,
}

impl Default for Editor {
    fn default() -> Self {
        Self {
            draft: Board::empty(Size::default()),
            givens: SquareSet::default(),
            tool: Tool::default(),
            solver_query: None,
            paste_readings: Vec::new(),
            undo_stack: Vec::new(),
            redo_stack: Vec::new(),
            search_board_on_exit: None,
        }
    }
}

impl Editor {
    /// The readings of the latest paste, while the board shows one of them.
    pub(super) fn current_paste_readings(&self) -> &[Reading] {
        if self.paste_readings.iter().any(|reading| reading.board == self.draft) {
            &self.paste_readings
        } else {
            &[]
        }
    }

    pub(super) fn is_draft_legal(&self) -> bool {
        self.draft.puzzle().is_ok()
    }

    /// The setup of a local search that starts from the draft. It keeps the strategy of `setup` if that accepts an
    /// initial board, and otherwise uses hill climbing.
    pub(super) fn local_search_setup(&self, setup: &Setup) -> Result<Setup, StartError> {
        let strategy = if setup.strategy().accepts_tuning(Tuning::InitialBoard) {
            setup.strategy()
        } else {
            Strategy::HillClimb
        };
        let setup = setup.clone().with_strategy(strategy);
        if board_of_setup(&setup) == self.draft {
            return Ok(setup);
        }
        let puzzle_without_givens =
            Puzzle::new(self.draft.size, [], self.draft.blocked.iter()).unwrap_or_default();
        setup
            .with_puzzle(puzzle_without_givens)
            .with_start_inferring_scan(&self.draft.queens.iter().collect::<Vec<_>>())
    }

    pub(super) fn draft_without_players_queens(&self) -> Board {
        let queens = self.draft.queens.iter().filter(|&queen| self.givens.contains(queen)).collect();
        Board { queens, ..self.draft.clone() }
    }

    /// The queens that the player has placed, in the order in which they came onto the board.
    pub(super) fn players_queens(&self) -> Vec<Square> {
        let mut queens: Vec<Square> =
            self.draft.queens.iter().filter(|&queen| !self.givens.contains(queen)).collect();
        queens.sort_by_cached_key(|&queen| {
            self.undo_stack.iter().rposition(|snapshot| !snapshot.draft.queens.contains(queen))
        });
        queens
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.undo_stack.is_empty()
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.redo_stack.is_empty()
    }

    pub(super) fn undo(&mut self) {
        if let Some(earlier) = self.undo_stack.pop() {
            let current = self.swap_snapshot(earlier);
            self.redo_stack.push(current);
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some(later) = self.redo_stack.pop() {
            let current = self.swap_snapshot(later);
            self.undo_stack.push(current);
        }
    }

    pub(super) fn choose_tool(&mut self, tool: Tool) {
        self.tool = tool;
        // Dismiss any hint: it asks the user to press a square, and the block tool would then block that square.
        self.solver_query
            .take_if(|query| tool == Tool::Block && query.question() == Some(SolverQuestion::Hint));
    }

    pub(super) fn ask_solver(&mut self, question: SolverQuestion) {
        if question == SolverQuestion::Hint {
            self.tool = Tool::Queen;
        }
        self.solver_query = self.draft.puzzle().ok().map(|puzzle| SolverQuery::new(question, puzzle));
    }

    pub(super) fn apply_tool(&mut self, tool: Tool, square: Square) {
        if self.draft.size.contains(square) {
            let mut draft = self.draft.clone();
            draft.queens.set(square, tool == Tool::Queen && !draft.queens.contains(square));
            draft.blocked.set(square, tool == Tool::Block && !draft.blocked.contains(square));
            self.set_draft_undoably(draft);
        }
    }

    pub(super) fn move_queen(&mut self, from: Square, to: Square) {
        let mut draft = self.draft.clone();
        if draft.queens.contains(from) && draft.size.contains(to) && !draft.queens.contains(to) {
            draft.queens.set(from, false);
            draft.queens.set(to, true);
            self.set_draft_undoably(draft);
        }
    }

    /// Changes the draft as an edit of the same puzzle, which Undo can take back.
    pub(super) fn set_draft_undoably(&mut self, draft: Board) {
        if draft != self.draft {
            let givens = draft.queens.iter().filter(|&queen| self.givens.contains(queen)).collect();
            let earlier = self.swap_snapshot(Snapshot { draft, givens });
            self.undo_stack.push(earlier);
            self.undo_stack.drain(..self.undo_stack.len().saturating_sub(MAX_UNDOS));
            self.redo_stack.clear();
        }
    }

    /// Replaces the draft with another puzzle.
    pub(super) fn replace_draft(&mut self, board: Board) {
        let givens = givens_of(&board);
        // Choosing another reading of the same paste adds no undo entry, so one Undo still takes the paste back.
        if self.current_paste_readings().iter().any(|reading| reading.board == board) {
            self.swap_snapshot(Snapshot { draft: board, givens });
        } else {
            self.set_draft_undoably(board);
            self.givens = givens;
        }
    }

    /// Shows the first reading, and offers the others.
    pub(super) fn paste(&mut self, readings: &[Reading]) {
        self.paste_readings.clear();
        if let Some(first) = readings.first() {
            self.replace_draft(first.board.clone());
        }
        self.paste_readings = readings.to_vec();
    }

    /// Loads a board from a link or from the search. If the editor has been used before, Undo restores its old draft.
    pub(super) fn load_board(&mut self, board: Board) {
        if board == self.draft {
            return;
        }
        let givens = givens_of(&board);
        match self.search_board_on_exit {
            Some(_) => self.set_draft_undoably(board),
            None => self.draft = board,
        }
        self.givens = givens;
    }

    /// Restores a draft from before a reload. The draft does not say which queens were givens, so it has givens only
    /// if it equals a preset puzzle.
    pub(super) fn restore(&mut self, draft: Board) {
        let is_preset = presets().iter().any(|preset| Board::from(&preset.puzzle) == draft);
        self.givens = if is_preset { draft.queens.clone() } else { SquareSet::default() };
        self.draft = draft;
    }

    fn swap_snapshot(&mut self, other: Snapshot) -> Snapshot {
        self.solver_query = None;
        Snapshot {
            draft: replace(&mut self.draft, other.draft),
            givens: replace(&mut self.givens, other.givens),
        }
    }
}

/// The queens of `board`, as givens. A board that is solved, or that breaks the rules, has no givens.
fn givens_of(board: &Board) -> SquareSet {
    if board.is_solved() || board.puzzle().is_err() { SquareSet::default() } else { board.queens.clone() }
}

/// The board of the puzzle in `setup`. The queens of a local search's start are included only if some attack each
/// other, since they cannot then be mistaken for givens.
pub(super) fn board_of_setup(setup: &Setup) -> Board {
    let puzzle_board = Board::from(setup.puzzle());
    let queens = puzzle_board.queens.iter().chain(setup.start().iter().copied()).collect();
    let board_with_start = Board { queens, ..puzzle_board.clone() };
    if setup.has_initial_board() && board_with_start.puzzle().is_err() {
        board_with_start
    } else {
        puzzle_board
    }
}
