//! The ways in which a step can differ from a textbook search's.

use crate::puzzle::{Scan, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::judge) enum FaultKind {
    /// A queen was accepted although another attacks it.
    Attacked { queen: Square, attacker: Square },
    /// The search backtracked from a row or column without trying this free square.
    Skipped {
        square: Square,
        scan: Scan,
        /// The newest queen on the board at the time.
        newest_queen: Option<Square>,
        /// The later square of the same line that the step tries instead. Without it, the step leaves the line.
        passed_for: Option<Square>,
    },
    /// This queen stayed on the board when the search backtracked.
    NotRemoved(Square),
    /// Several rows of the board are the same list.
    SharedRows,
    /// A solution was stored without a copy, and changed afterwards.
    SolutionStoredWithoutCopy,
    /// A reported solution has a queen off the board.
    OffBoard,
    /// A queen is put on this blocked square.
    OnBlockedSquare(Square),
    /// A reported solution has the wrong number of queens.
    Incomplete { queen_count: usize },
    /// The same solution was reported at an earlier step.
    Repeat { earlier_step: u64 },
}
