//! The one scale that the timeline, the maps and Go to share.

use super::Playback;
use crate::{
    lesson::{Measure, Stretch},
    timeline::{Extent, Timeline},
};

impl Playback {
    /// A race is measured in work, and a single search in steps.
    pub(crate) fn measure(&self) -> Measure {
        if self.is_race() { Measure::Tested } else { Measure::Steps }
    }

    pub(crate) fn position(&self) -> u64 {
        self.timelines.iter().map(|timeline| self.measure().of(timeline.figures())).max().unwrap_or(0)
    }

    pub(crate) fn extent(&self) -> Extent {
        let extent = |timeline: &Timeline| timeline.extent(self.measure(), self.races_to_first_solution());
        self.timelines.iter().map(extent).reduce(Extent::longer).unwrap_or(Extent::Exact(0))
    }

    /// This part of one of the searches, for a view that is `points` long.
    pub(crate) fn stretch(&self, timeline: &Timeline, [from, to]: [f64; 2], points: f32) -> Stretch {
        let finish = self.races_to_first_solution().then(|| timeline.first_solution()).flatten();
        Stretch { measure: self.measure(), from, to, points, finish }
    }
}
