//! Answers from the index for what a panel has on screen: found within a small budget, and kept for a while.

use std::{collections::HashMap, sync::Arc, time::Duration};

use bevy_egui::egui::Ui;

use crate::{
    app::frame::Deadline,
    search::{Figures, Goal, Index, Route, Search, Setup},
};

const MOST_KEPT: usize = 2048;
const BUDGET_WHILE_PLAYING: Duration = Duration::from_micros(400);
const BUDGET_WHILE_PAUSED: Duration = Duration::from_millis(3);

pub struct Landmark {
    pub figures: Figures,
    pub route: Option<Route>,
}

#[derive(Default)]
pub struct Lookups {
    setup: Option<Arc<Setup>>,
    found: HashMap<Goal, Landmark>,
    /// Where the last lookup ended. The next row's route is usually just beyond it.
    cursor: Option<Search>,
}

/// One frame's use of the lookups.
pub struct Finder<'a> {
    lookups: &'a mut Lookups,
    index: &'a Index,
    budget: Duration,
    /// Set at the first miss, so that painting does not use up the budget.
    deadline: Option<Deadline>,
    ui: bevy_egui::egui::Context,
}

impl Lookups {
    pub fn finder<'a>(&'a mut self, ui: &Ui, index: &'a Index, is_playing: bool) -> Finder<'a> {
        if is_other_search(&mut self.setup, index.start().setup()) {
            (self.found, self.cursor) = Default::default();
        }
        let budget = if is_playing { BUDGET_WHILE_PLAYING } else { BUDGET_WHILE_PAUSED };
        Finder { lookups: self, index, budget, deadline: None, ui: ui.ctx().clone() }
    }
}

/// Whether the search is another than the one seen last, which it then becomes.
pub fn is_other_search(seen: &mut Option<Arc<Setup>>, setup: &Arc<Setup>) -> bool {
    !seen.replace(setup.clone()).is_some_and(|seen| Arc::ptr_eq(&seen, setup))
}

impl Finder<'_> {
    /// The search at a goal that the index has passed, or nothing if that takes another frame.
    pub fn get(&mut self, goal: &Goal) -> Option<&Landmark> {
        let Lookups { found, cursor, .. } = &mut *self.lookups;
        if !found.contains_key(goal) {
            self.ui.request_repaint();
            let deadline = *self.deadline.get_or_insert(Deadline::after(self.budget));
            if deadline.has_passed() {
                return None;
            }
            let checkpoint = self.index.before(goal);
            let is_on_the_way = |search: &Search| {
                search.step() >= checkpoint.step()
                    && search.as_tree().is_some_and(|tree| !tree.has_reached(goal))
            };
            let nearest = cursor.take().filter(is_on_the_way).unwrap_or(checkpoint);
            let search = cursor.insert(nearest);
            if !deadline.run(|| search.approach(goal, Deadline::SLICE)) {
                return None;
            }
            if found.len() >= MOST_KEPT {
                found.clear();
            }
            found.insert(goal.clone(), Landmark { figures: search.figures(), route: search.route() });
        }
        found.get(goal)
    }

    pub fn route(&mut self, number: u64) -> Option<Route> {
        self.get(&Goal::Route(number))?.route.clone()
    }
}
