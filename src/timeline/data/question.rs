//! A question about what a search does next.

use super::moment::Moment;
use crate::{
    options::ExerciseAnswer,
    puzzle::Square,
    search::{Event, ValueOrder},
    text::{Message, message},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Question {
    /// The board that the question is about.
    pub moment: Moment,
    pub kind: QuestionKind,
    pub next_line: UpcomingLine,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum QuestionKind {
    /// Asks where the next queen goes, or whether the search backtracks.
    NextMove { answer: ExerciseAnswer },
    /// Asks which queen attacks `target`.
    Attacker { target: Square },
}

/// The row or column on which the search places its next queen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct UpcomingLine {
    pub line: u8,
    pub reason: NextLineReason,
    /// The order in which the line's squares are tried.
    pub value_order: ValueOrder,
    /// A mask of the indices on which the search will place a queen.
    pub free_mask: u64,
    /// A mask of the indices that have been tried.
    pub tried_mask: u64,
    /// Whether the search keeps queens off attacked squares.
    pub avoids_attacks: bool,
    /// The squares that arc consistency removes on this board.
    pub struck_squares: Vec<Square>,
}

/// Why a row or column comes next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NextLineReason {
    /// It is the first line without a queen.
    FirstWithoutQueen,
    /// It has the fewest free squares.
    FewestFreeSquares,
    /// Looking ahead found that the line has no free square.
    DeadEndAhead,
}

impl Question {
    pub(crate) fn prompt(&self) -> Message {
        let size = self.moment.size();
        if let QuestionKind::Attacker { target } = self.kind {
            return message!("question-attacker", square = target.to_coordinate(size));
        }
        let latest_step = match self.moment.event {
            Some(Event::Remove(square)) => {
                message!("question-after-removal", square = square.to_coordinate(size))
            }
            Some(Event::Place(square)) => {
                message!("question-after-placement", square = square.to_coordinate(size))
            }
            _ => Message::default(),
        };
        Message::sentences([latest_step, message!("question-next-move")])
    }
}
