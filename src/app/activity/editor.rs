//! A board being set up or solved by hand.

use super::Finding;
use crate::{
    app::command::{Edit, Tool},
    puzzle::{Board, Notation, Puzzle, Reading, Size, read_squares},
    words::{capitalised, counted},
};

const MOST_UNDOS: usize = 500;

pub struct Editor {
    pub draft: Board,
    pub tool: Tool,
    /// The answer to the last question about this draft.
    pub finding: Option<Finding>,
    /// The ways to understand the latest paste.
    readings: Vec<Reading>,
    earlier: Vec<Board>,
    undone: Vec<Board>,
}

impl Editor {
    pub fn new(draft: Board) -> Self {
        Self {
            draft,
            readings: Vec::new(),
            tool: Tool::Queen,
            finding: None,
            earlier: Vec::new(),
            undone: Vec::new(),
        }
    }

    /// How the board stands.
    pub fn sentence(&self, notation: Notation) -> String {
        let (size, placed) = (self.draft.size, self.draft.queens.len());
        match (self.draft.puzzle(), usize::from(size).saturating_sub(placed)) {
            (Err(error), _) => capitalised(&error.describe(|square| notation.square(square, size))) + ".",
            (_, 0) => "Solved! The board is full, and no queen attacks another.".into(),
            _ if placed == 0 => "Choose a square to put a queen on it.".into(),
            (_, to_go) => format!("{} placed, and {to_go} to go.", counted(placed as u64, "queen")),
        }
    }

    /// Shows the first of these readings of a paste, and keeps the others at hand.
    pub fn paste(&mut self, readings: Vec<Reading>) {
        readings.first().into_iter().for_each(|first| self.change_to(first.board.clone()));
        self.readings = readings;
    }

    /// The readings of the latest paste, while the board shows one of them.
    pub fn readings(&self) -> &[Reading] {
        if self.readings.iter().any(|reading| reading.board == self.draft) { &self.readings } else { &[] }
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn apply(&mut self, command: Edit) {
        match command {
            Edit::Apply(tool, square) if self.draft.size.contains(square) => {
                let mut draft = self.draft.clone();
                draft.queens.set(square, tool == Tool::Queen && !draft.queens.contains(square));
                draft.blocked.set(square, tool == Tool::Block && !draft.blocked.contains(square));
                self.change_to(draft);
            }
            Edit::Choose(tool) => self.tool = tool,
            Edit::Clear => self.change_to(Board::empty(self.draft.size)),
            Edit::Replace(board) => self.change_to(*board),
            Edit::Undo | Edit::Redo => {
                let (from, to) = match command {
                    Edit::Undo => (&mut self.earlier, &mut self.undone),
                    _ => (&mut self.undone, &mut self.earlier),
                };
                if let Some(draft) = from.pop() {
                    to.push(std::mem::replace(&mut self.draft, draft));
                    self.finding = None;
                }
            }
            Edit::Ask(inquiry) => {
                self.finding = self.draft.puzzle().ok().map(|puzzle| Finding::new(inquiry, puzzle))
            }
            Edit::StopAsking => self.finding.iter_mut().for_each(Finding::stop),
            Edit::Apply(..) | Edit::Run => {}
        }
    }

    pub fn resize(&mut self, size: Size) {
        self.change_to(Board {
            size,
            queens: self.draft.queens.within(size),
            blocked: self.draft.blocked.within(size),
        });
    }

    fn change_to(&mut self, draft: Board) {
        if draft != self.draft {
            self.earlier.push(std::mem::replace(&mut self.draft, draft));
            self.earlier.drain(..self.earlier.len().saturating_sub(MOST_UNDOS));
            self.undone.clear();
            self.finding = None;
        }
    }
}

/// Puzzles worth trying, each with a name and a line about it.
pub fn presets() -> Vec<(&'static str, &'static str, Puzzle)> {
    let preset = |(name, about, side, queens, blocked)| {
        let size = Size::new(side).ok()?;
        let givens = read_squares(queens, size).ok()?;
        Some((name, about, Puzzle::new(size, givens, read_squares(blocked, size).ok()?).ok()?))
    };
    let presets = [
        ("Nauck’s puzzle, 1850", "Queens on b4 and d5: two completions", 8, "b4 d5", ""),
        ("A queen in the corner", "Only four of the 92 solutions start here", 8, "a8", ""),
        (
            "No long diagonals",
            "Both are blocked, which leaves 12 solutions",
            8,
            "",
            "a1 b2 c3 d4 e5 f6 g7 h8 a8 b7 c6 d5 e4 f3 g2 h1",
        ),
        ("Doomed from the start", "It looks harmless, and has no completion", 6, "a6", ""),
    ];
    presets.into_iter().filter_map(preset).collect()
}
