//! Why a text is not a valid tour.

use crate::{
    options::{Key, OptionProblem},
    text::{Message, Named, ToMessage, display_as_message, message},
};

/// The limit on a tour's stops. A stop is one link with its caption.
pub(super) const MAX_STOPS: usize = 200;
pub(super) const MAX_CAPTION_CHARS: usize = 400;
/// The limit on a title's length. It is far more than the screen shows, so that a tour whose title is a whole
/// paragraph still opens.
pub(super) const MAX_TITLE_CHARS: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum TourError {
    TooLarge,
    NoStops,
    /// A line of the text is invalid. Lines are numbered from 1.
    BadLine {
        line_number: usize,
        fault: LineFault,
    },
}

/// What is wrong with one line of a tour's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum LineFault {
    TitleTooLong,
    TooManyStops,
    /// The line does not start with a link. Holds an excerpt of what was found instead.
    NoLink(String),
    /// The stop's link has an option that a tour may not use.
    ForbiddenKey(Key),
    /// The stop's link asks for both a race and an exercise.
    RaceAndExercise,
    /// An option in the stop's link has an invalid value.
    BadValue(OptionProblem),
    NoCaption,
    CaptionTooLong,
}

impl ToMessage for TourError {
    fn to_message(&self) -> Message {
        match self {
            Self::TooLarge => message!("tour-error-too-large"),
            Self::NoStops => message!("tour-error-no-stop"),
            Self::BadLine { line_number: line, fault } => message!("tour-error-in-line", fault, line = *line),
        }
    }
}

impl ToMessage for LineFault {
    fn to_message(&self) -> Message {
        match self {
            Self::TitleTooLong => message!("tour-error-title-too-long", most = MAX_TITLE_CHARS),
            Self::TooManyStops => message!("tour-error-too-many-stops", most = MAX_STOPS),
            Self::NoLink(text) => message!("tour-error-no-link", text),
            Self::ForbiddenKey(key) => message!("tour-error-forbidden-key", key = key.name()),
            Self::RaceAndExercise => message!("tour-error-race-and-questions"),
            Self::BadValue(problem) => problem.to_message(),
            Self::NoCaption => message!("tour-error-no-caption"),
            Self::CaptionTooLong => message!("tour-error-caption-too-long", most = MAX_CAPTION_CHARS),
        }
    }
}

display_as_message!(TourError);

impl std::error::Error for TourError {}
