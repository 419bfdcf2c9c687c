use std::sync::Arc;

use crate::{
    puzzle::{Square, clashes},
    search::{Event, Node, Rules, Search, Setup},
};

/// One step of a search as a viewer sees it. All that is said or drawn about a step is derived from this.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    pub setup: Arc<Setup>,
    pub step: u64,
    /// The search's own queens, in the order placed.
    pub placed: Vec<Square>,
    pub event: Option<Event>,
    pub routes: u64,
    pub is_last: bool,
}

impl Moment {
    pub fn of(search: &Search) -> Self {
        Self {
            setup: search.setup().clone(),
            step: search.step(),
            placed: search.placed(),
            event: search.event(),
            routes: search.figures().routes,
            is_last: search.is_finished(),
        }
    }

    /// Takes the next event.
    pub fn advance(&mut self, event: Event, is_last: bool) {
        event.apply(&mut self.placed);
        self.step += 1;
        self.routes += u64::from(matches!(event, Event::Solution { .. }));
        (self.event, self.is_last) = (Some(event), is_last);
    }

    /// Undoes the latest event, which came after `earlier`.
    pub fn retreat(&mut self, earlier: Option<Event>) {
        let Some(event) = self.event else { return };
        event.undo(&mut self.placed);
        self.step -= 1;
        self.routes -= u64::from(self.is_solution());
        (self.event, self.is_last) = (earlier, false);
    }

    /// The givens in line order, then the queens as placed.
    pub fn queens(&self) -> Vec<Square> {
        [self.setup.givens(), self.placed.clone()].concat()
    }

    pub fn is_solution(&self) -> bool {
        matches!(self.event, Some(Event::Solution { .. }))
    }

    /// The number of pairs of queens that attack each other.
    pub fn conflicts(&self) -> usize {
        clashes(&self.queens()).count()
    }

    pub(crate) fn rules(&self) -> Rules {
        Rules::new(self.setup.clone())
    }

    /// The node of the search tree that the search is in.
    pub(crate) fn node(&self) -> Node {
        self.rules().node_with(&self.placed)
    }

    /// The node that the search would be in with one more queen.
    pub(crate) fn node_after(&self, queen: Square) -> Node {
        self.rules().node_with(&[&self.placed[..], &[queen]].concat())
    }
}
