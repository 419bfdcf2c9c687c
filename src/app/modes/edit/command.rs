use crate::{
    app::command::ModeCommand,
    options::SolverQuestion,
    puzzle::{Board, Square},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum EditCommand {
    /// Uses a tool on a square, or takes away what that tool put there.
    ApplyTool(Tool, Square),
    /// Moves a queen to another square.
    MoveQueen {
        from: Square,
        to: Square,
    },
    ChooseTool(Tool),
    /// Replaces the board that is being edited.
    ReplaceDraft(Box<Board>),
    AskSolver(SolverQuestion),
    StopSolver,
    /// Leaves the editor and plays the search from the edited board.
    RunSearch,
    /// Like `RunSearch`, after taking back any queens that make the board impossible to complete.
    RunSearchFromCompletableBoard,
    /// Starts a local search from the board, even if its queens attack each other.
    RepairByLocalSearch,
}

impl ModeCommand for EditCommand {}

/// What a click on a square puts there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tool {
    #[default]
    Queen,
    /// Blocks the square, so that no queen may stand on it.
    Block,
}
