//! The verdict on one file.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::doubt::ReadingDoubt;
use crate::{
    judge::note::Note,
    options::Task,
    puzzle::{Board, Size},
    text::{Message, message},
};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Verdict {
    Right,
    Wrong,
    #[default]
    Unknown,
}

/// Why a verdict is `wrong`. The first four are faults of an answer, in the order in which they are checked. The rest
/// are faults of a program.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Fault {
    /// Queens attack each other or break the puzzle, a board has the wrong shape, or a count is too high.
    Invalid,
    /// A board has too few queens.
    Incomplete,
    /// A solution is repeated.
    Duplicate,
    /// A solution is absent, or a count is too low.
    Missing,
    /// The program continues from a board where two queens attack each other, or saves that board.
    Attacked,
    /// The program leaves a row or column without trying one of its free squares.
    Skipped,
    /// A call gives up, but its queen stays on the board.
    NotRemoved,
    /// The program's saved solutions, or the rows of its board, are all the same object.
    Aliased,
    /// The program raises an error, or does not compile.
    Crash,
    /// A C or C++ program uses an index that is outside its array.
    Bounds,
    /// The program recurses until the stack overflows, or loops for ever.
    Endless,
}

/// The most lines that a report suspects.
pub(in crate::judge) const MAX_SUSPECT_LINES: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Report {
    pub verdict: Verdict,
    pub fault: Option<Fault>,
    pub size: Option<Size>,
    /// The number of boards offered as the answer.
    pub board_count: Option<usize>,
    /// The number of those boards that are solutions.
    pub valid_board_count: Option<usize>,
    /// The number of solutions that the answer lacks.
    pub missing_solution_count: Option<u64>,
    /// The line of the text, or of the program's source, that the message is about.
    pub line_number: Option<usize>,
    /// The first wrong step of a program's run.
    pub first_wrong_step: Option<u64>,
    /// The lines of a program that may have to change, the likeliest first. Where no fault is certain, they are only
    /// those on which an edit was seen to give a right answer.
    pub suspect_lines: Vec<u32>,
    /// What the program decided that led to its first wrong step.
    pub decision: Option<Message>,
    /// The number of solutions that the text states, alone or beside boards.
    pub stated_count: Option<u64>,
    /// The task that the answer was judged against, if it was judged.
    pub task: Option<Task>,
    /// Whether the text ends by saying that its search has failed.
    pub says_search_failed: bool,
    /// The assumptions that the judge made in reading the text or starting the program.
    pub notes: Vec<Note>,
    /// What the judge found, written for the student. It never mentions a command-line flag.
    pub message: Message,
    /// Advice on command-line flags that goes with `message`.
    pub advice: Option<Message>,
    /// The board that the message is about.
    pub board: Option<Board>,
    /// The first few of the solutions that the file lacks.
    pub missing_boards: Vec<Board>,
}

impl Report {
    /// A report with the verdict `Unknown`, and `cause` as its message.
    pub(crate) fn unknown(cause: impl Into<Note>) -> Self {
        Self::default().with_finding(cause)
    }

    /// The message with its advice.
    pub(crate) fn message_with_advice(&self) -> Note {
        Note { message: self.message.clone(), advice: self.advice.clone() }
    }

    /// Replaces the message and its advice.
    pub(crate) fn with_finding(self, finding: impl Into<Note>) -> Self {
        let Note { message, advice } = finding.into();
        Self { message, advice, ..self }
    }

    /// Appends the message and the advice of `addition` to the report's own.
    pub(in crate::judge) fn add_to_finding(&mut self, addition: impl Into<Note>) {
        let Note { message, advice } = addition.into();
        self.message = Message::sentences([std::mem::take(&mut self.message), message]);
        if let Some(advice) = advice {
            self.add_advice(advice);
        }
    }

    pub(in crate::judge) fn add_advice(&mut self, advice: Message) {
        self.advice = Some(Message::sentences(self.advice.take().into_iter().chain([advice])));
    }

    pub(in crate::judge) fn with_right_verdict(self, message: Message) -> Self {
        Self { verdict: Verdict::Right, message, ..self }
    }

    pub(in crate::judge) fn with_wrong_verdict(self, fault: Fault, message: Message) -> Self {
        Self { verdict: Verdict::Wrong, fault: Some(fault), message, ..self }
    }

    /// If there is a doubt, changes the verdict to `Unknown` and adds the doubt to the message.
    pub(super) fn with_doubt(mut self, doubt: Option<ReadingDoubt>) -> Self {
        let Some(doubt) = doubt else { return self };
        self.add_to_finding(doubt.to_note());
        Self { verdict: Verdict::Unknown, fault: None, ..self }
    }

    /// Names the suspect lines, if there are any.
    pub(crate) fn suspects_message(&self) -> Option<Message> {
        let advice = match *self.suspect_lines {
            [] => return None,
            [first] => message!("suspects-one", first),
            [first, second] => message!("suspects-two", first, second),
            [first, second, third, ..] => message!("suspects-three", first, second, third),
        };
        let has_fault = self.verdict == Verdict::Wrong || self.first_wrong_step.is_some();
        Some(if has_fault { advice } else { message!("suspects-without-fault", advice) })
    }
}
