//! Where a search is, how it moves, and what is known of the whole of it.

use std::sync::Arc;

use super::{
    RouteBatch,
    describe::describe,
    index_builder::IndexBuilder,
    lookups::{Lookups, is_unfolded},
    questions::questions,
    routes::RouteLog,
    seek::{SLICE, Seeker},
};
use crate::{
    lesson::{Moment, Question},
    options::Unfolding,
    search::{Checkpoint, Estimate, Event, Figures, Goal, Index, Route, Search, Setup},
};

/// More steps than this between two looks at a timeline count as a jump, so no backlog can build.
const MOST_EVENTS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Forward,
    Back,
}

/// How a timeline has moved since it was last asked.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Movement {
    /// By these events, each done or undone. Without any, it has not moved.
    Steps(Vec<(Event, Direction)>),
    Jump,
}

pub(crate) struct Timeline {
    search: Search,
    index: Index,
    index_builder: IndexBuilder,
    jump: Option<Goal>,
    seeker: Seeker,
    movement: Movement,
    routes: RouteLog,
    pub lookups: Lookups,
}

impl Timeline {
    pub(crate) fn new(setup: Setup) -> Self {
        Self::at(Search::new(setup))
    }

    pub(crate) fn at(search: Search) -> Self {
        let mut index = Index::unexplored(search.clone());
        index.absorb(&search);
        Self::with_index(search, index)
    }

    /// A copy that knows as much, and moves by itself.
    pub(crate) fn fork(&self) -> Self {
        Self::with_index(self.search.clone(), self.index.clone())
    }

    fn with_index(search: Search, index: Index) -> Self {
        let (seeker, routes, lookups) = Default::default();
        let index_builder = IndexBuilder::of(&index);
        Self { search, index, index_builder, jump: None, seeker, movement: Movement::Jump, routes, lookups }
    }
}

/// The current step.
impl Timeline {
    pub(crate) fn setup(&self) -> &Arc<Setup> {
        self.search.setup()
    }

    pub(crate) fn moment(&self) -> Moment {
        describe(&self.search)
    }

    pub(crate) fn figures(&self) -> Figures {
        self.search.figures()
    }

    pub(crate) fn step(&self) -> u64 {
        self.search.step()
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.search.is_finished()
    }

    pub(crate) fn is_at_solution(&self) -> bool {
        self.search.is_at_solution()
    }

    pub(crate) fn is_at_rejection(&self) -> bool {
        self.search.is_at_rejection()
    }

    pub(crate) fn route(&self) -> Option<Route> {
        self.search.route()
    }

    pub(crate) fn has_reached(&self, goal: &Goal) -> bool {
        self.search.has_reached(goal)
    }

    /// The questions of an exercise that starts here.
    pub(crate) fn questions(&self, length: u8) -> Vec<Question> {
        questions(&self.search, length)
    }

    /// The squares tested before the latest step, if there has been one.
    pub(crate) fn tested_before_latest_step(&mut self) -> Option<u64> {
        let tested = self.search.back().then(|| self.search.figures().tested)?;
        self.search.forward();
        Some(tested)
    }

    /// Where the queen that has just been placed is taken back.
    pub(crate) fn end_of_new_call(&self) -> Option<Goal> {
        let is_new = matches!(self.search.event(), Some(Event::Place(_)));
        Some(Goal::Leave(self.search.as_tree().filter(|_| is_new)?.path().collect()))
    }

    /// Where the loop that took the latest step has ended, and its caller's queen is taken back.
    pub(crate) fn end_of_current_call(&self) -> Goal {
        let mut path: Vec<u8> = self.search.as_tree().into_iter().flat_map(|tree| tree.path()).collect();
        path.pop_if(|_| self.end_of_new_call().is_some());
        if path.is_empty() { Goal::End } else { Goal::Leave(path) }
    }

    /// The next step that takes a queen back. One is never far off, so this is quick.
    pub(crate) fn next_backtrack(&self) -> Option<Goal> {
        let mut ahead = self.search.clone();
        while ahead.figures().removed == self.figures().removed {
            ahead.forward().then_some(())?;
        }
        Some(Goal::Step(ahead.step()))
    }
}

/// The whole search.
impl Timeline {
    pub(crate) fn total(&self) -> Option<Figures> {
        self.index.total()
    }

    /// The figures at the furthest step known.
    pub(crate) fn known(&self) -> Figures {
        self.index.frontier().figures()
    }

    /// Whether the goal lies within what is known, so that looking it up is quick.
    pub(crate) fn knows(&self, goal: &Goal) -> bool {
        self.index.frontier().has_reached(goal)
    }

    pub(crate) fn estimate(&self) -> &Estimate {
        self.index.estimate()
    }

    pub(crate) fn total_nodes_per_depth(&self) -> Option<&[u64]> {
        Some(self.total().and(self.index.frontier().as_tree())?.nodes_per_depth())
    }

    /// Steps along the way, in order, for plots.
    pub(crate) fn checkpoints(&self) -> &[Checkpoint] {
        self.index.checkpoints()
    }

    /// Whether this unfolding opens finished subtrees, unless they are toggled.
    pub(crate) fn is_unfolded(&self, unfolding: &Unfolding) -> bool {
        is_unfolded(unfolding, &self.index)
    }

    /// The highest route that has been passed since the last restart.
    pub(crate) fn routes_listed(&self) -> u64 {
        self.routes.listed
    }

    pub(crate) fn is_indexing(&self) -> bool {
        !matches!(self.index_builder, IndexBuilder::Finished)
    }

    /// Does one slice of the index, and says whether there is more to do in this frame.
    pub(crate) fn extend_index(&mut self) -> bool {
        self.index_builder.advance(&mut self.index)
    }

    pub(crate) fn take_requests(&mut self) {
        self.lookups.take_requests(&self.search, &self.index);
    }

    /// Does one slice of the lookups, and says whether all are answered.
    pub(crate) fn answer_lookups(&mut self) -> bool {
        self.lookups.answer(&self.index)
    }
}

/// Moving.
impl Timeline {
    /// Takes or undoes one step, if there is one.
    #[inline]
    pub(crate) fn take_step(&mut self, direction: Direction) -> bool {
        let is_forward = direction == Direction::Forward;
        let undone = (!is_forward && self.movement != Movement::Jump).then(|| self.search.event()).flatten();
        if !(if is_forward { self.search.forward() } else { self.search.back() }) {
            return false;
        }
        if is_forward && self.search.is_at_solution() {
            self.routes.reach(&self.search);
        }
        match &mut self.movement {
            Movement::Steps(events) if events.len() < MOST_EVENTS => {
                events.extend(undone.or_else(|| self.search.event()).map(|event| (event, direction)));
            }
            Movement::Steps(_) => self.movement = Movement::Jump,
            Movement::Jump => {}
        }
        true
    }

    /// Lets the index learn from steps that have gone beyond it.
    pub(crate) fn feed_index(&mut self) {
        self.index.absorb(&self.search);
    }

    pub(crate) fn rewind(&mut self) {
        self.arrive(self.index.start().clone());
    }

    /// Goes to step 0, and forgets which routes were reached.
    pub(crate) fn restart(&mut self) {
        self.rewind();
        self.routes.forget();
    }

    pub(crate) fn set_jump(&mut self, goal: Option<Goal>) {
        self.jump = goal;
    }

    /// Where a jump is going that has not yet arrived.
    pub(crate) fn jump_goal(&self) -> Option<&Goal> {
        self.jump.as_ref()
    }

    /// The step that it is at, or is jumping to if that is known.
    pub(crate) fn target_step(&self) -> u64 {
        if let Some(Goal::Step(step)) = self.jump { step } else { self.step() }
    }

    /// Does one slice of any jump, and says whether none is left.
    pub(crate) fn advance_jump(&mut self) -> bool {
        if let Some(goal) = &self.jump
            && self.index.extend(goal, SLICE)
            && let Some(search) = self.seeker.advance(&self.index, goal).cloned()
        {
            self.arrive(search);
        }
        self.jump.is_none()
    }

    pub(crate) fn take_movement(&mut self) -> Movement {
        std::mem::replace(&mut self.movement, Movement::Steps(Vec::new()))
    }

    /// The routes that steps have reached for the first time, since this was last asked.
    pub(crate) fn take_new_routes(&mut self) -> Vec<RouteBatch> {
        std::mem::take(&mut self.routes.new)
    }

    fn arrive(&mut self, search: Search) {
        self.routes.listed = self.routes.listed.max(search.figures().routes);
        (self.search, self.jump, self.movement) = (search, None, Movement::Jump);
    }
}
