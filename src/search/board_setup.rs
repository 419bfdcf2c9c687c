use super::Setup;
use crate::puzzle::{Puzzle, Scan, Size, Square};

/// The puzzle and scan of a run. Unlike a full [`Setup`], it also applies to recordings of a user's program.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct BoardSetup {
    puzzle: Puzzle,
    scan: Scan,
}

impl BoardSetup {
    pub(crate) fn new(puzzle: Puzzle, scan: Scan) -> Self {
        Self { puzzle, scan }
    }

    pub(crate) fn of(setup: &Setup) -> Self {
        Self::new(setup.puzzle().clone(), setup.scan())
    }

    /// The default search on this board.
    pub(crate) fn default_setup(&self) -> Setup {
        Setup::new(self.puzzle.clone()).with_scan(self.scan)
    }

    pub(crate) fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub(crate) fn size(&self) -> Size {
        self.puzzle.size()
    }

    pub(crate) fn scan(&self) -> Scan {
        self.scan
    }

    /// The puzzle's given queens in line order.
    pub(crate) fn givens(&self) -> Vec<Square> {
        self.puzzle.givens_in_line_order(self.scan)
    }
}
