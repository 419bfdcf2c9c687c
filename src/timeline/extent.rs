//! How long a search is, as far as that is known.

/// The length of a search, in steps or in squares tested. `known_length` is the length of the part that its `Index`
/// covers so far.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SearchLength {
    Exact(u64),
    /// The `Index` is still being built, so `total` is an estimate.
    Estimated {
        total: f64,
        known_length: u64,
    },
    /// The end is unknown: the search is too large to index, or stops at a solution that has not been looked up yet.
    OpenEnded {
        /// An estimate of the whole length, if there is one.
        total: Option<f64>,
        known_length: u64,
    },
}

impl SearchLength {
    /// The length of search that the slider spans. If the end is unknown, it is the next power of ten above
    /// `known_length`.
    pub(crate) fn slider_length(self) -> u64 {
        match self {
            Self::OpenEnded { known_length, .. } => {
                10_u64.saturating_pow(known_length.max(10_000).ilog10() + 1)
            }
            _ => self.map_length(),
        }
    }

    /// The length of search that the map spans. If the end is unknown, it is a little more than `known_length`.
    pub(crate) fn map_length(self) -> u64 {
        match self {
            Self::Exact(total) => total.max(1),
            Self::Estimated { total, known_length } => known_length.max(total as u64),
            Self::OpenEnded { known_length, .. } => known_length.saturating_add(known_length / 12).max(400),
        }
    }

    /// The longer of two extents, where an inexact one counts as longer than an exact one. A race draws both searches
    /// to that scale.
    pub(crate) fn longer(self, other: Self) -> Self {
        std::cmp::max_by_key(self, other, |extent| (!matches!(extent, Self::Exact(_)), extent.map_length()))
    }
}
