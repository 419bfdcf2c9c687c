//! Reasons to withhold a verdict, because the text has another plausible reading.

use crate::{judge::note::Note, puzzle::Size, text::message};

/// Another plausible reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ReadingDoubt {
    /// A board that is not a solution may be a step of the search, or other text that looks like a board.
    BoardsMayBeSteps,
    /// The number on this line may not be a total.
    NumberMayNotBeTotal(usize),
    /// The text may answer for classes under rotation and reflection.
    MayCountClasses,
    /// The text may be meant to show only some solutions.
    MayBeSample,
    /// The text may answer for a board on which a queen is given.
    MayHaveGivenQueen,
    /// The text's count is the true total for this other size.
    CountFitsOtherSize(Size),
    /// The text mentions this size, but its solutions have another.
    MentionsOtherSize(usize),
    /// The text has titles such as `Solution 1`, but no board could be read under them.
    UnreadBoards,
    /// The titles of the boards count up to this number, which is more than there are.
    MoreTitlesThanBoards(u64),
    /// The program may have crashed before it finished.
    MayHaveCrashed,
}

impl ReadingDoubt {
    pub(super) fn to_note(self) -> Note {
        let size_advice = || message!("doubt-size-advice");
        match self {
            Self::BoardsMayBeSteps => message!("doubt-steps").into(),
            Self::NumberMayNotBeTotal(line) => message!("doubt-other-number", line).into(),
            Self::MayCountClasses => {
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
            Self::UnreadBoards => message!("doubt-unread-boards").into(),
            Self::MoreTitlesThanBoards(number) => message!("doubt-title-number", number).into(),
            Self::MayHaveCrashed => {
                Note::with_advice(message!("doubt-error"), message!("doubt-error-advice"))
            }
        }
    }
}
