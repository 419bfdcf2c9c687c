//! A tour is a list of stops, each a link with a caption.

mod built_in;
mod error;
mod text;

use std::str::FromStr;

pub(crate) use built_in::Lesson;
pub(crate) use error::TourError;

use super::{Tour, TourStop, values::TourTitle};
use crate::text::{Message, message, shortened_to_one_line};

const MAX_SHOWN_TITLE_CHARS: usize = 120;

impl Tour {
    /// The title, shortened to fit on a card.
    pub(crate) fn short_title(&self) -> Message {
        match &self.title {
            TourTitle::BuiltIn(title) => title.clone(),
            TourTitle::FromUserText(title) => {
                Message::verbatim(shortened_to_one_line(title, MAX_SHOWN_TITLE_CHARS))
            }
            TourTitle::Missing => message!("tour-untitled"),
        }
    }

    pub(crate) fn stops(&self) -> &[TourStop] {
        &self.stops
    }
}

impl FromStr for Tour {
    type Err = TourError;

    fn from_str(text: &str) -> Result<Self, TourError> {
        text::read(text).map(built_in::translatable_if_built_in)
    }
}
