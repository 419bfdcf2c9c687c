//! Tracks which routes (solutions) playback has reached.

use std::ops::RangeInclusive;

use crate::search::{Goal, Route, Search};

/// A range of consecutive routes. The routes are recomputed on demand, so a batch takes little memory however many
/// it covers.
#[derive(Clone)]
pub(crate) struct RouteBatch {
    search_at_first_route: Search,
    last_route_number: u64,
}

impl RouteBatch {
    /// A batch of the one route that `search` has just found. The search must be at a solution.
    pub(super) fn starting_at(search: &Search) -> Self {
        Self { search_at_first_route: search.clone(), last_route_number: search.figures().routes }
    }

    pub(crate) fn routes(mut self) -> impl Iterator<Item = Route> {
        (self.search_at_first_route.figures().routes..=self.last_route_number).filter_map(move |number| {
            self.search_at_first_route.seek(&Goal::Route(number));
            self.search_at_first_route.route()
        })
    }

    /// Appends `next_batch` if it directly follows this batch. Returns whether it did.
    pub(crate) fn try_append(&mut self, next_batch: &Self) -> bool {
        let is_consecutive = self.last_route_number + 1 == next_batch.search_at_first_route.figures().routes
            && self.search_at_first_route.setup() == next_batch.search_at_first_route.setup();
        if is_consecutive {
            self.last_route_number = next_batch.last_route_number;
        }
        is_consecutive
    }
}

#[derive(Default)]
pub(super) struct RouteLog {
    /// The highest route number that has been passed, by stepping or by a jump.
    highest_passed_route: u64,
    /// The numbers of the routes that playing or stepping has reached. Routes that a jump skipped are not included.
    reached_ranges: Vec<RangeInclusive<u64>>,
    /// The reached routes that `take_new_batches` has not yet returned.
    new_batches: Vec<RouteBatch>,
}

impl RouteLog {
    pub(super) fn highest_passed_route(&self) -> u64 {
        self.highest_passed_route
    }

    pub(super) fn take_new_batches(&mut self) -> Vec<RouteBatch> {
        std::mem::take(&mut self.new_batches)
    }

    pub(super) fn clear_reached_routes(&mut self) {
        self.highest_passed_route = 0;
        self.reached_ranges.clear();
    }

    /// Records that playback has got as far as this route, perhaps by a jump.
    pub(super) fn record_passed(&mut self, route_number: u64) {
        self.highest_passed_route = self.highest_passed_route.max(route_number);
    }

    /// Records a route that a step has reached. `start_batch` is called if the route does not continue the latest
    /// batch.
    pub(super) fn record_reached(
        &mut self,
        route_number: u64,
        start_batch: impl FnOnce() -> Option<RouteBatch>,
    ) {
        self.record_passed(route_number);
        if self.reached_ranges.iter().any(|routes| routes.contains(&route_number)) {
            return;
        }
        match self.reached_ranges.iter_mut().find(|routes| *routes.end() + 1 == route_number) {
            Some(routes) => *routes = *routes.start()..=route_number,
            None => self.reached_ranges.push(route_number..=route_number),
        }
        match self.new_batches.last_mut() {
            Some(batch) if batch.last_route_number + 1 == route_number => {
                batch.last_route_number = route_number
            }
            _ => self.new_batches.extend(start_batch()),
        }
    }
}
