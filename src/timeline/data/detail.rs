//! The part of a `Moment` that differs between a tree search, a local search and the user's program.

use crate::{
    judge::record::VariableText,
    puzzle::{Scan, Size, Square, set_bit_positions},
    search::LocalState,
    text::{Argument, Message, message},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum MomentDetail {
    Tree(TreeDetail),
    LocalSearch(LocalSearchDetail),
    Program(ProgramDetail),
}

impl Default for MomentDetail {
    fn default() -> Self {
        Self::Tree(TreeDetail::default())
    }
}

/// What a tree search has tried and ruled out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct TreeDetail {
    /// The number of nodes entered so far at each depth.
    pub nodes_per_depth: Vec<u64>,
    /// What is known of the current line's squares.
    pub current_line_squares: Vec<(Square, CandidateStatus)>,
    /// The free squares of each line that has no queen yet, if the strategy tracks them.
    pub domains: Vec<Domain>,
    /// The unattacked squares that arc consistency has removed.
    pub struck_squares: Vec<Square>,
}

/// What is known of one square of the current row or column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CandidateStatus {
    Tried,
    RuledOut,
}

/// The free squares of a row or column that has no queen yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Domain {
    pub line: u8,
    /// A mask of the squares that remain, with a bit for each index in the line.
    pub remaining_mask: u64,
}

impl Domain {
    /// The domain as text, written as in the listings: `free[2] = [1, 3]`.
    pub(crate) fn message(self, scan: Scan, size: Size) -> Message {
        message!(
            "call-domain",
            label = scan.line_label(self.line, size),
            free = index_list(set_bit_positions(self.remaining_mask), scan, size)
        )
    }
}

/// Indices within a line, written as `[1, 3]`.
pub(crate) fn index_list(indices: impl IntoIterator<Item = u8>, scan: Scan, size: Size) -> Argument {
    Argument::CodeList(indices.into_iter().map(|index| scan.other().line_label(index, size)).collect())
}

/// A local search's scores for the moves that it could make, and its progress so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct LocalSearchDetail {
    /// The number shown on each square: the attacking pairs after moving there, or the square's attackers.
    pub square_numbers: Vec<(Square, u16)>,
    /// Whether `square_numbers` counts attackers, instead of attacking pairs.
    pub numbers_are_attackers: bool,
    /// The squares of the moves that leave the fewest attacking pairs. It is empty if the numbers count attackers.
    pub best_moves: Vec<Square>,
    /// Whether one of the best moves would reduce the number of attacking pairs.
    pub best_moves_improve: bool,
    pub plot: ConflictPlot,
}

/// The number of attacking pairs (h, in the literature) over time.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ConflictPlot {
    /// The states from step 0 to the current step: all of them, or a few hundred evenly spaced ones.
    pub history: Vec<(u64, LocalState)>,
    pub is_local_minimum: bool,
}

/// The approximate limit on the number of points in the plot of attacking pairs.
const MAX_PLOT_POINTS: u64 = 600;

impl ConflictPlot {
    /// The steps that the plot shows at `step`.
    pub(crate) fn plotted_steps(step: u64) -> impl Iterator<Item = u64> {
        // The stride is a power of two, so that the same steps stay plotted as the search goes on.
        let stride = step.div_ceil(MAX_PLOT_POINTS).next_power_of_two() as usize;
        (0..step).step_by(stride).chain([step])
    }

    /// The local search's state at the current step.
    pub(crate) fn current_state(&self) -> LocalState {
        self.history.last().map(|&(_, state)| state).unwrap_or_default()
    }
}

/// The source line that the user's program has reached, and the mistakes that it has made.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ProgramDetail {
    /// The number of nodes entered so far at each depth.
    pub nodes_per_depth: Vec<u64>,
    /// The program's board and flags.
    pub variables: Vec<VariableText>,
    /// The plot of h, if the program is a local search.
    pub plot: Option<ConflictPlot>,
    /// The line number in the user's file, from 1.
    pub line_number: Option<usize>,
    /// Whether the current step is the first wrong one.
    pub is_wrong_step: bool,
    /// Whether the run has a wrong step anywhere.
    pub has_mistake: bool,
    /// The column and row of each queen that is off the board.
    pub off_board_queens: Vec<[i8; 2]>,
    /// A queen that is on the board, but should not be.
    pub leftover_queen: Option<Square>,
    /// A square that should have been tried.
    pub skipped_square: Option<Square>,
    /// A square from which the program removed a queen, although there was none.
    pub empty_removal_square: Option<Square>,
}
