//! What film to make.

use std::{fmt, str::FromStr, sync::Arc};

use strum::{IntoStaticStr, VariantArray};

use super::{
    FilmError,
    limits::{ALLOWED_SECONDS, ALLOWED_SIDES, MAX_ASPECT_RATIO},
    script::PLAYING_SHARE_OF_STOP,
};
use crate::{
    draw::scene::Theme,
    options::{Options, Speed, Tour, TourStop},
    text::{Message, Wording, east_asian::column_count, excerpt, message},
};

pub(crate) const DEFAULT_SECONDS: u32 = 40;
/// Quicker cuts between a tour's stops would flash.
const MIN_SECONDS_PER_STOP: f64 = 0.5;
const COLUMNS_READ_PER_SECOND: f64 = 17.0;
/// The time that a stop gets for looking at its board, besides that for reading its caption.
const SECONDS_TO_LOOK: f64 = 2.0;
const MAX_PLAYING_SECONDS: f64 = 15.0;
/// For a stop that plays with no last step, or with no fixed speed.
const OPEN_ENDED_PLAYING_SECONDS: f64 = 8.0;

/// A film's file format, named by its extension.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum FilmFormat {
    #[default]
    Mp4,
    Webm,
    Gif,
}

impl FilmFormat {
    pub(crate) fn frames_per_second(self) -> u32 {
        // A GIF counts time in hundredths of a second, so it cannot have 30.
        if self == Self::Gif { 20 } else { 30 }
    }
}

/// A frame's width and height in pixels, written `1920x1080`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FrameSize {
    pub width: u32,
    pub height: u32,
}

impl Default for FrameSize {
    fn default() -> Self {
        Self { width: 1920, height: 1080 }
    }
}

impl FromStr for FrameSize {
    type Err = FilmError;

    fn from_str(text: &str) -> Result<Self, FilmError> {
        let side = |digits: &str| digits.trim().parse().ok().filter(|side| ALLOWED_SIDES.contains(side));
        let size = text
            .split_once(['x', 'X', '×'])
            .and_then(|(width, height)| Some(Self { width: side(width)?, height: side(height)? }));
        size.filter(|size| size.width.max(size.height) <= MAX_ASPECT_RATIO * size.width.min(size.height))
            .ok_or_else(|| FilmError::BadFrameSize(excerpt(text)))
    }
}

impl fmt::Display for FrameSize {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}x{}", self.width, self.height)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FilmRequest {
    pub format: FilmFormat,
    pub frame: FrameSize,
    /// The length. Without one, a run gets [`DEFAULT_SECONDS`], and a tour the time that its stops need.
    pub seconds: Option<u32>,
    pub theme: Theme,
    pub wording: Wording,
    pub subject: FilmSubject,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum FilmSubject {
    /// A search, a race or the user's own run, from `options.step` to `options.end_step` and with `options.panels`.
    Run {
        options: Box<Options>,
        /// The source of the user's program, for the code panel.
        user_code: Option<Arc<str>>,
    },
    Tour(Arc<Tour>),
}

impl FilmRequest {
    /// The film's length in seconds, or why the film cannot be made.
    pub(super) fn validated_seconds(&self) -> Result<u32, FilmError> {
        let FrameSize { width, height } = self.frame;
        // Video stores colour for blocks of two by two pixels.
        if self.format != FilmFormat::Gif && !(width.is_multiple_of(2) && height.is_multiple_of(2)) {
            return Err(FilmError::OddFrameSize);
        }
        let (default_seconds, min_seconds) = match &self.subject {
            FilmSubject::Run { options, .. } if options.end_step.is_some_and(|end| end < options.step) => {
                return Err(FilmError::RangeBackwards);
            }
            FilmSubject::Run { .. } => (DEFAULT_SECONDS, *ALLOWED_SECONDS.start()),
            FilmSubject::Tour(tour) => {
                let stop_seconds = || tour.stops().iter().map(|stop| self.stop_seconds(stop));
                let total_seconds: f64 = stop_seconds().sum();
                let shortest_seconds = stop_seconds().fold(f64::INFINITY, f64::min);
                let min_seconds = total_seconds * MIN_SECONDS_PER_STOP / shortest_seconds;
                ((total_seconds.ceil() as u32).min(*ALLOWED_SECONDS.end()), min_seconds.ceil() as u32)
            }
        };
        let seconds = self.seconds.unwrap_or(default_seconds);
        if !(min_seconds..=*ALLOWED_SECONDS.end()).contains(&seconds) {
            return Err(FilmError::BadLength { min_seconds });
        }
        Ok(seconds)
    }

    /// The film's length and size, in words.
    pub(crate) fn summary(&self) -> Result<Message, FilmError> {
        let FrameSize { width, height } = self.frame;
        Ok(message!("film-summary", seconds = self.validated_seconds()?, width, height))
    }

    /// The time that a viewer needs for a tour's stop: to read its caption, and to see it play at its own speed.
    pub(super) fn stop_seconds(&self, stop: &TourStop) -> f64 {
        let reading_seconds = SECONDS_TO_LOOK
            + column_count(&self.wording.text(&stop.caption)) as f64 / COLUMNS_READ_PER_SECOND;
        let playing_seconds = match stop.options {
            Options { play: false, .. } => 0.0,
            Options { step, end_step: Some(end_step), speed: Speed::StepsPerSecond(rate), .. } => {
                end_step.saturating_sub(step) as f64 / rate
            }
            _ => OPEN_ENDED_PLAYING_SECONDS,
        };
        reading_seconds.max(playing_seconds.min(MAX_PLAYING_SECONDS) / PLAYING_SHARE_OF_STOP)
    }

    /// The most bits a second that the video may take. It keeps 40 seconds at 1920 × 1080 under 10 MB.
    pub(crate) fn max_bit_rate(&self) -> u32 {
        const BITS_PER_PIXEL_PER_SECOND: f64 = 0.85;
        const MIN_BIT_RATE: u32 = 600_000;
        let pixel_count = f64::from(self.frame.width * self.frame.height);
        ((pixel_count * BITS_PER_PIXEL_PER_SECOND) as u32).max(MIN_BIT_RATE)
    }
}
