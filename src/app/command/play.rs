//! Commands that move through a search.

use crate::{app::board_id::BoardId, options::Speed, search::Goal, timeline::Direction};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum PlayCommand {
    /// Plays forward, or pauses if playing.
    TogglePlay,
    ToggleBackwards,
    Step(Direction),
    /// Moves to the nearest step that is not a rejection.
    StepToQueenMove(Direction),
    GoToSolution(Direction),
    NextBacktrack,
    FirstWrongStep,
    StepOver,
    StepOut,
    Restart,
    Seek(Goal),
    /// A seek by dragging. The user has named no number, so passing the end is not reported as a problem.
    SeekByDrag(Goal),
    /// Takes `board` to `step`, and the other board of a race to the point where it has tested `tested` squares.
    SeekInRace {
        board: BoardId,
        step: u64,
        tested: u64,
    },
    CancelJump,
    Speed(Speed),
    Faster,
    Slower,
    ToggleSkipRejections,
    TogglePauseAtSolutions,
    ToggleLoop,
}
