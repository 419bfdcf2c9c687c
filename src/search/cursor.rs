//! One cursor type for both tree searches and local searches.

use std::sync::Arc;

use super::{Event, Figures, Goal, LocalSearch, Method, Route, Rules, Setup, TreeSearch};
use crate::puzzle::Square;

/// A search under any strategy, stopped between two events.
///
/// ```
/// use queens::{puzzle::Square, search::{Event, Search, Setup}};
///
/// let mut search = Search::new(Setup::default());
/// search.forward();
/// assert_eq!(search.event(), Some(Event::Place(Square::new(0, 0))));
/// search.back();
/// assert_eq!((search.step(), search.placed()), (0, vec![]));
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Search {
    /// One of the strategies that walk a tree.
    Tree(TreeSearch),
    /// A local search, which has no tree and finds one solution at most.
    Local(LocalSearch),
}

macro_rules! delegate {
    ($self:ident, $search:ident => $body:expr) => {
        match $self {
            Search::Tree($search) => $body,
            Search::Local($search) => $body,
        }
    };
}

impl Search {
    /// The search at step 0.
    pub fn new(setup: Setup) -> Self {
        let setup = Arc::new(setup);
        match &setup.strategy().definition().method {
            Method::Tree(tree) => Self::Tree(TreeSearch::at_root(Rules::new(setup, tree.pruning).into())),
            Method::Local(local) => {
                Self::Local(LocalSearch::new(setup.clone(), (local.new_algorithm)(&setup)))
            }
        }
    }

    /// The tree search, if this is one.
    pub fn as_tree(&self) -> Option<&TreeSearch> {
        match self {
            Self::Tree(tree) => Some(tree),
            Self::Local(_) => None,
        }
    }

    /// What is searched, and how.
    pub fn setup(&self) -> &Arc<Setup> {
        delegate!(self, search => search.setup())
    }

    /// Takes one step, unless the search is finished. Returns whether it moved.
    #[inline]
    pub fn forward(&mut self) -> bool {
        delegate!(self, search => search.forward())
    }

    /// Undoes one step, unless the search is at its start. Returns whether it moved.
    pub fn back(&mut self) -> bool {
        delegate!(self, search => search.back())
    }

    /// The event of the current step. Step 0 has none.
    pub fn event(&self) -> Option<Event> {
        delegate!(self, search => search.event())
    }

    /// The counts of the work done so far.
    #[inline]
    pub fn figures(&self) -> Figures {
        delegate!(self, search => search.figures())
    }

    /// The number of events so far.
    #[inline]
    pub fn step(&self) -> u64 {
        self.figures().steps
    }

    /// Whether no event is left.
    #[inline]
    pub fn is_finished(&self) -> bool {
        delegate!(self, search => search.is_finished())
    }

    /// Whether the latest event was a solution.
    #[inline]
    pub fn is_at_solution(&self) -> bool {
        match self {
            Self::Tree(tree) => tree.is_at_solution(),
            Self::Local(local) => local.figures().routes > 0,
        }
    }

    /// Whether the latest event only ruled something out: `Reject`, `Strike`, `Clash` or `Refuse`.
    #[inline]
    pub fn is_at_rejection(&self) -> bool {
        match self {
            Self::Tree(tree) => tree.is_at_rejection(),
            Self::Local(local) => matches!(local.event(), Some(Event::Refuse { .. })),
        }
    }

    /// The search's own queens in the order placed, without the givens.
    pub fn placed(&self) -> Vec<Square> {
        match self {
            Self::Tree(tree) => tree.placed().collect(),
            Self::Local(local) => local.placed().to_vec(),
        }
    }

    /// The solution on the board, if the latest event was one.
    pub fn route(&self) -> Option<Route> {
        self.is_at_solution().then(|| {
            let setup = self.setup();
            let queens = setup.puzzle().givens().iter().chain(self.placed());
            Route::new(self.figures().routes, queens, setup.scan())
        })
    }

    /// Steps the search forward, and yields each remaining route in order.
    pub fn routes(&mut self) -> impl Iterator<Item = Route> + '_ {
        std::iter::from_fn(move || {
            while self.forward() {
                if self.is_at_solution() {
                    return self.route();
                }
            }
            None
        })
    }

    /// Goes forward to the goal, or to the end if the search stops short of it. This can take any length of
    /// time; [`Self::approach`] does the same in slices.
    pub fn seek(&mut self, goal: &Goal) {
        while !self.approach(goal, u64::MAX) {}
    }

    /// Moves towards the goal until about `max_cost` is spent, where a unit of cost is the time that one step takes.
    /// Returns whether it reached the goal or the end.
    pub fn approach(&mut self, goal: &Goal, max_cost: u64) -> bool {
        self.approach_and_return_cost(goal, max_cost, u64::MAX);
        self.has_reached(goal) || self.is_finished()
    }

    /// Whether the search is at the goal or past it.
    pub(crate) fn has_reached(&self, goal: &Goal) -> bool {
        self.as_tree().map_or_else(|| goal.is_met_by(self.figures()), |tree| tree.has_reached(goal))
    }

    /// Like [`Self::approach`], but returns the cost spent. A tree search also stops once it has passed `last_step`.
    pub(crate) fn approach_and_return_cost(&mut self, goal: &Goal, max_cost: u64, last_step: u64) -> u64 {
        match self {
            Self::Tree(tree) => tree.approach_and_return_cost(goal, max_cost, last_step),
            Self::Local(local) => {
                let initial_figures = local.figures();
                let side = u64::from(local.setup().size().get());
                let cost_so_far = |current: Figures| {
                    (current.steps - initial_figures.steps) * side
                        + (current.tested - initial_figures.tested) / 2
                };
                while cost_so_far(local.figures()) <= max_cost && !goal.is_met_by(local.figures()) {
                    if !local.forward() {
                        break;
                    }
                }
                cost_so_far(local.figures())
            }
        }
    }
}
