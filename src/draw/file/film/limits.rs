//! The lengths and frame sizes that a film may have.

use std::ops::RangeInclusive;

pub(super) const ALLOWED_SECONDS: RangeInclusive<u32> = 1..=3600;
pub(super) const ALLOWED_SIDES: RangeInclusive<u32> = 180..=3840;
/// The most times that a frame may be as wide as it is high, or as high as it is wide.
pub(super) const MAX_ASPECT_RATIO: u32 = 3;
