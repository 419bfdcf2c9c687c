//! How fast a GIF plays.

use crate::{options::Speed, text::Argument};

/// A GIF's frame rate, stored as the time for which each frame is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FrameRate {
    centiseconds: u16,
}

impl FrameRate {
    /// Five frames a second. A flash is two changes, so this stays under the accessibility limit of three flashes a
    /// second.
    pub(crate) const FASTEST: Self = Self { centiseconds: 20 };
    /// The frame rates that the user is offered.
    pub(crate) const CHOICES: [Self; 4] =
        [Self { centiseconds: 200 }, Self::ONE_PER_SECOND, Self { centiseconds: 50 }, Self::FASTEST];
    const ONE_PER_SECOND: Self = Self { centiseconds: 100 };

    /// The frame rate for a playback speed, or `None` if that would exceed [`Self::FASTEST`].
    pub(crate) fn of(speed: Speed) -> Option<Self> {
        match speed {
            Speed::Auto => Some(Self::ONE_PER_SECOND),
            Speed::StepsPerSecond(rate) => Some(Self { centiseconds: (100.0 / rate).round() as u16 })
                .filter(|frame_rate| frame_rate.centiseconds >= Self::FASTEST.centiseconds),
            Speed::Max => None,
        }
    }

    /// How long a frame is shown. `is_held_longer` makes it at least two seconds, for a solution or the last frame.
    pub(super) fn centiseconds(self, is_held_longer: bool) -> u16 {
        self.centiseconds.max(if is_held_longer { 200 } else { 0 })
    }
}

impl Default for FrameRate {
    fn default() -> Self {
        Self::ONE_PER_SECOND
    }
}

/// Converts to a message argument that shows the frames per second, such as `0.5` or `3.03`.
impl From<FrameRate> for Argument {
    fn from(rate: FrameRate) -> Self {
        let hundredths = (1e4 / f64::from(rate.centiseconds)).round() as u32;
        let decimal_places = if hundredths.is_multiple_of(100) {
            0
        } else if hundredths.is_multiple_of(10) {
            1
        } else {
            2
        };
        Self::Decimal(f64::from(hundredths) / 100.0, decimal_places)
    }
}
