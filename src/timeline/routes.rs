//! Which routes the user has come to.

use std::ops::RangeInclusive;

use crate::search::{Goal, Route, Search};

/// Routes that follow one another. They are found again when they are wanted, so a batch is small however long.
#[derive(Clone)]
pub(crate) struct RouteBatch {
    first: Search,
    last: u64,
}

impl RouteBatch {
    pub(crate) fn routes(mut self) -> impl Iterator<Item = Route> {
        (self.first.figures().routes..=self.last).filter_map(move |number| {
            self.first.seek(&Goal::Route(number));
            self.first.route()
        })
    }

    /// Takes in the batch, if it comes straight after this one.
    pub(crate) fn absorb(&mut self, next: &Self) -> bool {
        let follows =
            self.last + 1 == next.first.figures().routes && self.first.setup() == next.first.setup();
        self.last = if follows { next.last } else { self.last };
        follows
    }
}

#[derive(Default)]
pub(crate) struct RouteLog {
    /// The highest route that has been passed, by any means.
    pub listed: u64,
    /// The routes that playing or stepping has reached.
    reached: Vec<RangeInclusive<u64>>,
    /// Those of them that have not been handed on.
    pub new: Vec<RouteBatch>,
}

impl RouteLog {
    pub(crate) fn forget(&mut self) {
        (self.listed, self.reached) = Default::default();
    }

    pub(crate) fn pass(&mut self, route: u64) {
        self.listed = self.listed.max(route);
    }

    pub(crate) fn reach(&mut self, search: &Search) {
        let route = search.figures().routes;
        self.pass(route);
        if self.reached.iter().any(|routes| routes.contains(&route)) {
            return;
        }
        match self.reached.iter_mut().find(|routes| *routes.end() + 1 == route) {
            Some(routes) => *routes = *routes.start()..=route,
            None => self.reached.push(route..=route),
        }
        match self.new.last_mut() {
            Some(batch) if batch.last + 1 == route => batch.last = route,
            _ => self.new.push(RouteBatch { first: search.clone(), last: route }),
        }
    }
}
