//! The scale, in steps or in squares tested, on which the timeline, the maps and the "Go to" dialog show progress.

use super::Playback;
use crate::timeline::{SearchLength, TimeRange, TimeUnit, Timeline};

/// Above this many steps a second, the label that says that one search of a race is waiting would flicker.
const MAX_STEPS_PER_SECOND_WITH_WAITING_LABEL: f64 = 30.0;

impl Playback {
    /// The unit of the scale: squares tested for a race, and steps for a single search.
    pub(crate) fn time_unit(&self) -> TimeUnit {
        if self.is_race() { TimeUnit::SquaresTested } else { TimeUnit::Steps }
    }

    /// The current position on the scale. In a race it is that of the search which is behind: one step can test many
    /// squares, so the two searches are seldom at the same position.
    pub(crate) fn position_on_scale(&self) -> u64 {
        let position_of = |timeline: &Timeline| self.time_unit().position_of(timeline.figures());
        let unfinished_timelines = self.timelines.iter().filter(|timeline| !self.has_finished(timeline));
        unfinished_timelines
            .map(position_of)
            .min()
            .or(self.timelines.iter().map(position_of).max())
            .unwrap_or(0)
    }

    /// Whether one search of a race stands still, for long enough to be seen, while the other catches up.
    pub(crate) fn is_waiting_for_rival(&self, timeline: &Timeline) -> bool {
        let lead_over_rival =
            self.time_unit().position_of(timeline.figures()).saturating_sub(self.position_on_scale());
        !self.has_finished(timeline)
            && lead_over_rival > u64::from(self.setup().size().get())
            && self.visible_rate() < MAX_STEPS_PER_SECOND_WITH_WAITING_LABEL
    }

    /// The length of the scale, which is that of the longer search in a race.
    pub(crate) fn extent(&self) -> SearchLength {
        let extent_of =
            |timeline: &Timeline| timeline.extent(self.time_unit(), self.races_to_first_solution());
        self.timelines.iter().map(extent_of).reduce(SearchLength::longer).unwrap_or(SearchLength::Exact(0))
    }

    /// The part of `timeline` between `from` and `to`, for a view that is `screen_length` long.
    pub(crate) fn time_range(
        &self,
        timeline: &Timeline,
        [from, to]: [f64; 2],
        screen_length: f32,
    ) -> TimeRange {
        let cutoff = self.races_to_first_solution().then(|| timeline.first_solution_figures()).flatten();
        TimeRange { unit: self.time_unit(), from, to, screen_length, cutoff }
    }
}
