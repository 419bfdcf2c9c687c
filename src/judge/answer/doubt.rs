//! Reasons to withhold a verdict, because the text has another plausible reading.

use crate::{judge::note::Note, puzzle::Size, text::message};

/// A plausible other reading of a program's output, under which an objection to it would not hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ReadingDoubt {
    /// A board that is not a solution may be a step of the search, or other text that looks like a board.
    BoardsMayBeSteps,
    /// The number on this line of the text may not be the total number of solutions. Holds the line number.
    NumberMayNotBeTotal(usize),
    /// The text may count solutions that are rotations or reflections of each other only once.
    MayCountSymmetryClasses,
    /// The text may be meant to show only some solutions.
    MayBeSample,
    /// The text may list only the solutions that contain one fixed queen.
    MayHaveGivenQueen,
    /// The text's count is the true number of solutions for this other size.
    CountFitsOtherSize(Size),
    /// The text mentions this size, but its solutions are of another size.
    MentionsOtherSize(usize),
    /// The text has titles such as `Solution 1`, but no board could be read under them.
    TitlesWithoutReadableBoards,
    /// Titles such as `Solution 1` go up to this number, but there are fewer boards.
    MoreTitlesThanBoards(u64),
    /// The program may have crashed before it finished.
    MayHaveCrashed,
    /// The text ends in `NaN`, which may be meant as the total.
    TotalMayBeNan,
}

impl ReadingDoubt {
    pub(super) fn to_note(self) -> Note {
        let size_advice = || message!("doubt-size-advice");
        match self {
            Self::BoardsMayBeSteps => message!("doubt-steps").into(),
            Self::NumberMayNotBeTotal(line_number) => {
                message!("doubt-other-number", line = line_number).into()
            }
            Self::MayCountSymmetryClasses => {
                Note::with_advice(message!("doubt-classes"), message!("doubt-classes-advice"))
            }
            Self::MayBeSample => Note::with_advice(message!("doubt-sample"), message!("doubt-sample-advice")),
            Self::MayHaveGivenQueen => {
                Note::with_advice(message!("doubt-given"), message!("doubt-given-advice"))
            }
            Self::CountFitsOtherSize(size) => {
                Note::with_advice(message!("doubt-size-of-count", size), size_advice())
            }
            Self::MentionsOtherSize(side) => {
                Note::with_advice(message!("doubt-size-in-words", side), size_advice())
            }
            Self::TitlesWithoutReadableBoards => message!("doubt-unread-boards").into(),
            Self::MoreTitlesThanBoards(number) => message!("doubt-title-number", number).into(),
            Self::TotalMayBeNan => message!("doubt-nan").into(),
            Self::MayHaveCrashed => {
                Note::with_advice(message!("doubt-error"), message!("doubt-error-advice"))
            }
        }
    }
}
