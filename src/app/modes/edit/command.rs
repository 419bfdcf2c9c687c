use crate::{
    app::command::ModeCommand,
    options::SolverQuestion,
    puzzle::{Board, Square},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum EditCommand {
    /// Uses a tool on a square, or takes away what that tool put there.
    ApplyTool(Tool, Square),
    /// Carries a queen to another square.
    MoveQueen {
        from: Square,
        to: Square,
    },
    ChooseTool(Tool),
    ReplaceDraft(Box<Board>),
    AskSolver(SolverQuestion),
    StopSolver,
    /// Leaves the editor and plays.
    RunSearch,
    /// Like `Run`, after taking back any queens that make the board impossible to complete.
    RunSearchFromCompletableBoard,
    /// Starts a local search from the board, even if its queens attack each other.
    RepairByLocalSearch,
}

impl ModeCommand for EditCommand {}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tool {
    #[default]
    Queen,
    Block,
}
