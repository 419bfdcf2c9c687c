//! Why a film cannot be made.

use std::io;

use super::limits::{ALLOWED_SECONDS, ALLOWED_SIDES, MAX_ASPECT_RATIO};
use crate::{
    search::Figures,
    text::{Message, ToMessage, display_as_message, message},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum FilmError {
    /// Holds an excerpt of the text that is not an allowed frame size.
    BadFrameSize(String),
    OddFrameSize,
    BadLength {
        min_seconds: u32,
    },
    /// The range of steps ends before it starts.
    RangeBackwards,
    /// The requested `step` is after the run's last step, whose figures are `end`.
    PastTheEnd {
        step: u64,
        end: Figures,
    },
    #[cfg(not(target_arch = "wasm32"))]
    FfmpegMissing,
    /// Holds the first line that `ffmpeg` printed.
    #[cfg(not(target_arch = "wasm32"))]
    FfmpegFailed(String),
    /// Holds the message of the encoder or of the system.
    Encoding(String),
    /// Holds the page's own sentence on why the browser cannot encode the video.
    #[cfg(target_arch = "wasm32")]
    BrowserFailed(String),
    #[cfg(not(target_arch = "wasm32"))]
    Cancelled,
}

impl ToMessage for FilmError {
    fn to_message(&self) -> Message {
        match self {
            Self::BadFrameSize(text) => message!(
                "film-error-frame-size",
                text,
                least = *ALLOWED_SIDES.start(),
                most = *ALLOWED_SIDES.end(),
                ratio = MAX_ASPECT_RATIO
            ),
            Self::OddFrameSize => message!("film-error-odd-frame"),
            &Self::BadLength { min_seconds } => {
                message!("film-error-length", least = min_seconds, most = *ALLOWED_SECONDS.end())
            }
            Self::RangeBackwards => message!("export-error-range-backwards"),
            &Self::PastTheEnd { step, end } => end.past_the_end_message(step),
            #[cfg(not(target_arch = "wasm32"))]
            Self::FfmpegMissing => message!("film-error-no-ffmpeg"),
            #[cfg(not(target_arch = "wasm32"))]
            Self::FfmpegFailed(cause) => message!("film-error-ffmpeg", cause),
            Self::Encoding(cause) => message!("export-error-encoding", cause),
            #[cfg(target_arch = "wasm32")]
            Self::BrowserFailed(sentence) => Message::verbatim(sentence),
            #[cfg(not(target_arch = "wasm32"))]
            Self::Cancelled => message!("film-error-cancelled"),
        }
    }
}

display_as_message!(FilmError);

impl std::error::Error for FilmError {}

impl From<io::Error> for FilmError {
    fn from(error: io::Error) -> Self {
        Self::Encoding(error.to_string())
    }
}

impl From<gif::EncodingError> for FilmError {
    fn from(error: gif::EncodingError) -> Self {
        Self::Encoding(error.to_string())
    }
}
