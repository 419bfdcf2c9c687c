//! One board's search, with what is known of it.

use std::ops::RangeInclusive;

use bevy::prelude::*;

use super::{Change, SolverQueue, survey::Survey};
use crate::{
    app::{command::Direction, frame::Deadline},
    lesson::Moment,
    search::{Goal, Index, Search, Setup},
};

#[derive(Component)]
pub struct Run {
    search: Search,
    pub(super) index: Index,
    pub(super) survey: Survey,
    jump: Option<Jump>,
    routes_listed: u64,
    /// The routes that playing or stepping has reached.
    announced: Vec<RangeInclusive<u64>>,
    reached: Vec<RoutesReached>,
    /// Whether the board has missed a change, and needs a snapshot.
    is_ahead_of_board: bool,
}

/// Playing or stepping has reached these routes for the first time.
#[derive(Message, Clone)]
pub struct RoutesReached {
    /// The search, at the first of them.
    pub first: Search,
    pub last: u64,
}

struct Jump {
    goal: Goal,
    /// Starts from a checkpoint once the index reaches the goal.
    cursor: Option<Search>,
}

impl Run {
    pub fn new(setup: Setup) -> Self {
        let search = Search::new(setup);
        let index = Index::new(search.clone());
        Self {
            survey: Survey::of(&index),
            search,
            index,
            jump: None,
            routes_listed: 0,
            announced: Vec::new(),
            reached: Vec::new(),
            is_ahead_of_board: true,
        }
    }

    pub fn search(&self) -> &Search {
        &self.search
    }

    pub fn index(&self) -> &Index {
        &self.index
    }

    /// The highest route that has been passed since the last restart.
    pub fn routes_listed(&self) -> u64 {
        self.routes_listed
    }

    /// Where a jump is going that has not yet arrived.
    pub fn jump_goal(&self) -> Option<&Goal> {
        self.jump.as_ref().map(|jump| &jump.goal)
    }

    pub fn is_indexing(&self) -> bool {
        !matches!(self.survey, Survey::Over)
    }

    pub fn is_busy(&self) -> bool {
        self.jump.is_some() || self.is_indexing()
    }

    /// Takes or undoes one step, if there is one, and tells the board.
    #[inline]
    pub(super) fn step(&mut self, direction: Direction, board: Entity, queue: &mut SolverQueue) -> bool {
        let is_forward = direction == Direction::Forward;
        if !(if is_forward { self.search.forward() } else { self.search.back() }) {
            return false;
        }
        if is_forward && self.search.is_at_solution() {
            self.reach_route();
        }
        self.is_ahead_of_board = self.is_ahead_of_board || queue.is_full();
        if !self.is_ahead_of_board {
            let change = match self.search.event() {
                Some(event) if is_forward => Change::Forward { event, is_last: self.search.is_finished() },
                earlier => Change::Back { earlier },
            };
            queue.push(board, change);
        }
        true
    }

    /// The squares tested before the latest step, if there has been one.
    pub(super) fn tested_before_latest_step(&mut self) -> Option<u64> {
        let tested = self.search.back().then(|| self.search.figures().tested)?;
        self.search.forward();
        Some(tested)
    }

    /// Lets the index learn from playback that has gone beyond it.
    pub(super) fn feed_index(&mut self) {
        self.index.absorb(&self.search);
    }

    pub(super) fn restart(&mut self) {
        self.arrive(self.index.start().clone());
        self.routes_listed = 0;
        self.announced.clear();
    }

    pub(super) fn set_jump(&mut self, goal: Option<Goal>) {
        self.jump = goal.map(|goal| Jump { goal, cursor: None });
    }

    /// Works on the jump, and hands back its goal on arrival.
    pub(super) fn continue_jump(&mut self, deadline: Deadline) -> Option<Goal> {
        let (Jump { goal, cursor }, index) = (self.jump.as_mut()?, &mut self.index);
        let has_arrived = deadline.run(|| {
            (cursor.is_some() || index.extend(goal, Deadline::SLICE))
                && cursor.get_or_insert_with(|| index.before(goal)).approach(goal, Deadline::SLICE)
        });
        let Jump { goal, cursor } = self.jump.take_if(|_| has_arrived)?;
        self.arrive(cursor?);
        Some(goal)
    }

    pub(super) fn send_snapshot_if_due(&mut self, board: Entity, queue: &mut SolverQueue) {
        if std::mem::take(&mut self.is_ahead_of_board) {
            queue.push(board, Change::Snapshot(Moment::of(&self.search)));
        }
    }

    pub(super) fn take_routes_reached(&mut self) -> Vec<RoutesReached> {
        std::mem::take(&mut self.reached)
    }

    fn arrive(&mut self, search: Search) {
        self.routes_listed = self.routes_listed.max(search.figures().routes);
        (self.search, self.jump, self.is_ahead_of_board) = (search, None, true);
    }

    fn reach_route(&mut self) {
        let route = self.search.figures().routes;
        self.routes_listed = self.routes_listed.max(route);
        if self.announced.iter().any(|routes| routes.contains(&route)) {
            return;
        }
        match self.announced.iter_mut().find(|routes| *routes.end() + 1 == route) {
            Some(routes) => *routes = *routes.start()..=route,
            None => self.announced.push(route..=route),
        }
        match self.reached.last_mut() {
            Some(batch) if batch.last + 1 == route => batch.last = route,
            _ => self.reached.push(RoutesReached { first: self.search.clone(), last: route }),
        }
    }
}
