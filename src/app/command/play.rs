//! Commands that move through a search.

use crate::{app::board_id::BoardId, options::Speed, search::Goal, timeline::Direction};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum PlayCommand {
    /// Plays forward, or pauses if playing.
    TogglePlay,
    /// Like `TogglePlay`, but plays backwards.
    TogglePlayBackwards,
    Step(Direction),
    /// Moves to the nearest step that is not a rejection.
    StepToQueenMove(Direction),
    GoToSolution(Direction),
    GoToNextBacktrack,
    /// Goes to the first wrong step of the user's own run.
    GoToFirstWrongStep,
    StepOver,
    StepOut,
    Restart,
    Seek(Goal),
    /// Like `Seek`, for a drag. The user typed no step number, so a goal past the end is not reported as a problem.
    SeekByDrag(Goal),
    /// Takes `board` to `step`, and the other board of a race to the point where it has tested `tested` squares.
    SeekInRace {
        board: BoardId,
        step: u64,
        tested: u64,
    },
    CancelJump,
    SetSpeed(Speed),
    Faster,
    Slower,
    ToggleSkipRejections,
    TogglePauseAtSolutions,
    ToggleLoop,
}

impl PlayCommand {
    /// Whether the command changes how the search is played, as opposed to moving through it.
    pub(crate) fn changes_setting(&self) -> bool {
        matches!(
            self,
            Self::SetSpeed(_)
                | Self::Faster
                | Self::Slower
                | Self::ToggleSkipRejections
                | Self::TogglePauseAtSolutions
                | Self::ToggleLoop
        )
    }
}
