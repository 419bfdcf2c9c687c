//! Why an option's value cannot be used.

use super::NumberError;
use crate::{
    puzzle::{PuzzleError, ReadError, SizeError},
    search::{DecimalError, Strategy},
    text::{Message, Named, ToMessage, UnknownName, message},
};

/// Why an option's value is invalid. Each `String` is an excerpt of that value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ValueError {
    UnknownName(UnknownName),
    NotANumber(NumberError),
    NotADecimal(DecimalError),
    NotASize(SizeError),
    NotABoolean(String),
    NotASpeed(String),
    NotBetweenZeroAndOne(String),
    NotATreePath(String),
    NotARange(String),
    NotAPosition(ReadError),
    IllegalPuzzle(PuzzleError),
    /// A local search's start position is invalid. Holds a message, so that its squares are in the link's notation.
    BadStartPosition(Message),
    /// The step at which to stop is before the step at which to start.
    EndBeforeStart {
        start: u64,
        end: u64,
    },
    ExerciseNeedsTreeSearch(Strategy),
    NotAQuestionCount {
        text: String,
        max: u8,
    },
    NotAnAnswer(String),
    ReviewBeforeExerciseEnds,
    NoSuchQuestion(String),
    /// The value is not a category and a number, such as `missed-2`, which select a board in Check mode.
    NotABoardSelection(String),
    /// The tour is invalid. Holds a message to avoid a recursive type, since a `TourError` can hold a `ValueError`.
    BadTour(Message),
    NoSuchTourStop {
        text: String,
        stop_count: usize,
    },
}

impl ToMessage for ValueError {
    fn to_message(&self) -> Message {
        match self {
            Self::UnknownName(error) => error.to_message(),
            Self::NotANumber(error) => error.to_message(),
            Self::NotADecimal(error) => error.to_message(),
            Self::NotASize(error) => error.to_message(),
            Self::NotAPosition(error) => error.to_message(),
            Self::IllegalPuzzle(error) => error.to_message(),
            Self::BadStartPosition(message) | Self::BadTour(message) => message.clone(),
            Self::NotABoolean(text) => message!("option-not-a-switch", text),
            Self::NotASpeed(text) => message!("option-not-a-speed", text),
            Self::NotBetweenZeroAndOne(text) => message!("option-not-a-factor", text),
            Self::NotATreePath(text) => message!("option-not-a-tree-path", text),
            Self::NotARange(text) => message!("option-not-a-range", text),
            Self::EndBeforeStart { start, end } => {
                message!("option-end-before-start", start = *start, end = *end)
            }
            Self::ExerciseNeedsTreeSearch(strategy) => {
                message!("option-unpredictable", strategy = strategy.name())
            }
            Self::NotAQuestionCount { text, max } => {
                message!("option-not-a-question-count", text, max = *max)
            }
            Self::NotAnAnswer(text) => message!("option-not-an-answer", text),
            Self::ReviewBeforeExerciseEnds => message!("option-review-too-soon"),
            Self::NoSuchQuestion(text) => message!("option-no-such-question", text),
            Self::NotABoardSelection(text) => message!("option-not-a-checked-board", text),
            Self::NoSuchTourStop { text, stop_count } => {
                message!("option-no-such-stop", text, stops = *stop_count)
            }
        }
    }
}
