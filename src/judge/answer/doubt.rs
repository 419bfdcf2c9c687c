//! Reasons to withhold a verdict, because the text has another plausible reading.

use crate::{judge::note::Note, puzzle::Size, text::message};

/// Another plausible reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ReadingDoubt {
    /// A board that is not a solution may be a step of the search, or other text that looks like a board.
    Steps,
    /// The number on this line may not be a total.
    OtherNumber(usize),
    /// The text may answer for classes under rotation and reflection.
    Classes,
    /// The text may be meant to show only some solutions.
    Sample,
    /// The text may answer for a board on which a queen is given.
    Given,
    /// The text's count is the true total for this other size.
    SizeOfCount(Size),
    /// The text mentions this size, but its solutions have another.
    SizeInWords(usize),
    /// The text has titles such as `Solution 1`, but no board could be read under them.
    UnreadBoards,
    /// The titles of the boards count up to this number, which is more than there are.
    TitleNumber(u64),
    /// The program may have crashed before it finished.
    Error,
}

impl ReadingDoubt {
    pub(super) fn to_note(self) -> Note {
        let size_advice = || message!("doubt-size-advice");
        match self {
            Self::Steps => message!("doubt-steps").into(),
            Self::OtherNumber(line) => message!("doubt-other-number", line).into(),
            Self::Classes => Note::with_advice(message!("doubt-classes"), message!("doubt-classes-advice")),
            Self::Sample => Note::with_advice(message!("doubt-sample"), message!("doubt-sample-advice")),
            Self::Given => Note::with_advice(message!("doubt-given"), message!("doubt-given-advice")),
            Self::SizeOfCount(size) => {
                Note::with_advice(message!("doubt-size-of-count", size), size_advice())
            }
            Self::SizeInWords(side) => {
                Note::with_advice(message!("doubt-size-in-words", side), size_advice())
            }
            Self::UnreadBoards => message!("doubt-unread-boards").into(),
            Self::TitleNumber(number) => message!("doubt-title-number", number).into(),
            Self::Error => Note::with_advice(message!("doubt-error"), message!("doubt-error-advice")),
        }
    }
}
