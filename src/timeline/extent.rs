//! How long a search is, as far as that is known.

/// The length of a search, in steps or in squares tested. The known length is that of the part indexed so far.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Extent {
    Exact(u64),
    /// The index is still being built, so `total` is an estimate.
    Estimated {
        total: f64,
        known_length: u64,
    },
    /// No end is in sight: the search is too large to index, or stops at a solution that has not been looked up yet.
    OpenEnded {
        total: Option<f64>,
        known_length: u64,
    },
}

impl Extent {
    /// The length of a slider. With no end in sight, it is the next power of ten beyond what is known.
    pub(crate) fn slider_length(self) -> u64 {
        match self {
            Self::OpenEnded { known_length, .. } => {
                10_u64.saturating_pow(known_length.max(10_000).ilog10() + 1)
            }
            _ => self.map_length(),
        }
    }

    /// The length of a map. With no end in sight, it is a little more than the search so far.
    pub(crate) fn map_length(self) -> u64 {
        match self {
            Self::Exact(total) => total.max(1),
            Self::Estimated { total, known_length } => known_length.max(total as u64),
            Self::OpenEnded { known_length, .. } => known_length.saturating_add(known_length / 12).max(400),
        }
    }

    /// The longer of two extents, which sets the scale of a race.
    pub(crate) fn longer(self, other: Self) -> Self {
        std::cmp::max_by_key(self, other, |extent| (!matches!(extent, Self::Exact(_)), extent.map_length()))
    }
}
