//! The `Timeline`: the current step of a run, the ways to move to another, and what is known about the whole run.

use std::sync::Arc;

use super::{
    built_in::BuiltInSource,
    data::{Moment, Question, SourceInfo, TimeUnit},
    extent::SearchLength,
    lookups::{Lookups, is_unfolded},
    movement::{Direction, Movement, StepLimits},
    recorded::RecordedSource,
    routes::{RouteBatch, RouteLog},
    source::{Source, StepStatus},
};
use crate::{
    judge::record::{Recording, Replay},
    options::TreeViewSettings,
    search::{BoardSetup, Estimate, Event, Figures, Goal, Route, Search, Setup},
};

/// One run through time: a source of steps, with jumps and lookups.
pub(crate) struct Timeline {
    source: Box<dyn Source>,
    /// A copy of the source's status after its latest move.
    status: StepStatus,
    /// The goal of the jump in progress.
    jump_goal: Option<Goal>,
    /// How the current step has changed since `take_movement` was last called.
    movement: Movement,
    route_log: RouteLog,
    pub lookups: Lookups,
}

impl Timeline {
    pub(crate) fn new(setup: Setup) -> Self {
        Self::at(Search::new(setup))
    }

    pub(crate) fn at(search: Search) -> Self {
        Self::from_source(Box::new(BuiltInSource::at(search)))
    }

    pub(crate) fn recorded(replay: Replay) -> Self {
        Self::from_source(Box::new(RecordedSource::new(replay)))
    }

    /// An independent copy, with the same current step and `Index`.
    pub(crate) fn fork(&self) -> Self {
        Self::from_source(self.source.fork())
    }

    fn from_source(source: Box<dyn Source>) -> Self {
        Self {
            status: source.status(),
            source,
            jump_goal: None,
            movement: Movement::Jump,
            route_log: RouteLog::default(),
            lookups: Lookups::default(),
        }
    }

    /// Switches to a newer snapshot of the same log, and stays at the current step.
    pub(crate) fn update_recording(&mut self, recording: Arc<Recording>) {
        let is_same_board = Arc::ptr_eq(&self.info().board, &recording.board);
        self.source = Box::new(RecordedSource::new(Replay::new(recording, self.step())));
        self.status = self.source.status();
        self.movement = Movement::Jump;
        if is_same_board {
            self.lookups.clear_cached_steps();
        } else {
            self.lookups = Lookups::default();
            self.route_log = RouteLog::default();
            self.route_log.record_passed(self.figures().routes);
        }
    }

    pub(crate) fn info(&self) -> &Arc<SourceInfo> {
        self.source.info()
    }

    pub(crate) fn board(&self) -> &BoardSetup {
        &self.info().board
    }

    /// The options of the search, if it has any.
    pub(crate) fn setup(&self) -> Option<&Arc<Setup>> {
        self.info().setup.as_ref()
    }
}

/// The current step.
impl Timeline {
    pub(crate) fn moment(&self) -> Moment {
        self.source.moment()
    }

    pub(crate) fn figures(&self) -> Figures {
        self.status.figures
    }

    pub(crate) fn step(&self) -> u64 {
        self.status.figures.steps
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.status.is_finished
    }

    pub(crate) fn is_at_solution(&self) -> bool {
        self.status.is_at_solution
    }

    pub(crate) fn is_at_rejection(&self) -> bool {
        self.status.is_at_rejection
    }

    /// Whether the timeline is at the last step so far, and more may arrive.
    pub(crate) fn awaits_steps(&self) -> bool {
        self.source.is_growing() && self.step() == self.known_figures().steps
    }

    pub(crate) fn route(&self) -> Option<Route> {
        self.source.route()
    }

    pub(crate) fn has_reached(&self, goal: &Goal) -> bool {
        self.source.has_reached(goal)
    }

    /// The questions of an exercise that starts at the current step.
    pub(crate) fn questions(&self, question_count: u8) -> Vec<Question> {
        self.source.questions(question_count)
    }

    /// The questions of a worksheet on the search from the current step on. A short search has fewer.
    pub(crate) fn worksheet_questions(&self, question_count: u8, seed: u64) -> Vec<Question> {
        self.source.worksheet_questions(question_count, seed)
    }

    /// The step from which to start an exercise, so that its first question depends on the seed.
    pub(crate) fn exercise_start_step(&self) -> u64 {
        self.source.exercise_start_step()
    }

    /// The number of squares tested before the latest step, if there has been one.
    pub(crate) fn tested_count_before_latest_step(&mut self) -> Option<u64> {
        if !self.source.step(Direction::Back) {
            return None;
        }
        let tested_count = self.source.figures().tested;
        self.source.step(Direction::Forward);
        Some(tested_count)
    }

    /// The step that removes the queen that the latest step placed, or `None` if it placed none.
    pub(crate) fn end_of_just_entered_call(&self) -> Option<Goal> {
        let has_just_placed = matches!(self.source.event(), Some(Event::Place(_)));
        self.source.end_of_call(0).filter(|_| has_just_placed)
    }

    /// The step at which the current call has returned and its caller removes its queen.
    pub(crate) fn end_of_current_call(&self) -> Goal {
        let newer_queen_count = usize::from(self.end_of_just_entered_call().is_some());
        self.source.end_of_call(newer_queen_count).unwrap_or(Goal::End)
    }

    /// The next step that takes a queen back.
    pub(crate) fn next_backtrack(&self) -> Option<Goal> {
        self.source.next_backtrack()
    }
}

/// The whole run.
impl Timeline {
    /// The figures at the last step, once that is known.
    pub(crate) fn total_figures(&self) -> Option<Figures> {
        self.source.total_figures()
    }

    /// The figures at the furthest step known.
    pub(crate) fn known_figures(&self) -> Figures {
        self.source.known_figures()
    }

    /// Whether the goal is within the known steps, so that looking it up is fast.
    pub(crate) fn is_goal_known(&self, goal: &Goal) -> bool {
        self.source.is_goal_known(goal)
    }

    pub(crate) fn estimate(&self) -> Estimate {
        self.source.estimate()
    }

    /// The work done up to the first solution, once that has been looked up.
    pub(crate) fn first_solution_figures(&self) -> Option<Figures> {
        if self.known_figures().routes == 0 {
            return None;
        }
        self.lookups.step_summary(&Goal::Route(1)).map(|summary| summary.figures)
    }

    /// The length of the run in `measure`, as far as it is known.
    pub(crate) fn extent(&self, measure: TimeUnit, ends_at_first_solution: bool) -> SearchLength {
        let known_length = measure.position_of(self.known_figures());
        let estimated_length = match measure {
            TimeUnit::Steps => self.estimate().steps,
            TimeUnit::SquaresTested => self.estimate().tested,
        };
        if ends_at_first_solution && self.known_figures().routes > 0 {
            return match self.first_solution_figures() {
                Some(figures) => SearchLength::Exact(measure.position_of(figures)),
                None => SearchLength::OpenEnded { total: None, known_length },
            };
        }
        match self.total_figures() {
            Some(_) => SearchLength::Exact(known_length),
            None if ends_at_first_solution => SearchLength::OpenEnded { total: None, known_length },
            None if self.is_indexing() => SearchLength::Estimated { total: estimated_length, known_length },
            None => SearchLength::OpenEnded { total: Some(estimated_length), known_length },
        }
    }

    pub(crate) fn total_nodes_per_depth(&self) -> Option<&[u64]> {
        self.source.total_nodes_per_depth()
    }

    /// The approximate number of routes found by `step`, for plots.
    pub(crate) fn route_count_at_step(&self, step: u64) -> u64 {
        self.source.route_count_at_step(step)
    }

    pub(crate) fn first_wrong_step(&self) -> Option<u64> {
        self.source.first_wrong_step()
    }

    /// Whether the tree view, with these settings, shows finished subtrees unfolded unless the user folds them.
    pub(crate) fn unfolds_finished_subtrees(&self, unfolding: &TreeViewSettings) -> bool {
        is_unfolded(unfolding, &*self.source)
    }

    /// The highest route that has been passed since the last restart.
    pub(crate) fn highest_route_reached(&self) -> u64 {
        self.route_log.highest_passed_route()
    }
}

/// Work that is done a slice at a time.
impl Timeline {
    pub(crate) fn is_indexing(&self) -> bool {
        self.source.is_indexing()
    }

    /// Whether a web worker is building the index, so that the app need spend little of each frame on it.
    pub(crate) fn has_worker(&self) -> bool {
        self.source.has_worker()
    }

    /// Whether a jump is blocked until the worker reports.
    pub(crate) fn is_waiting_for_worker(&self) -> bool {
        self.jump_goal.as_ref().is_some_and(|goal| !self.is_goal_known(goal))
            && self.source.is_waiting_for_worker()
    }

    /// Does one slice of indexing. Returns whether there is more to do in this frame.
    pub(crate) fn extend_index(&mut self) -> bool {
        self.source.extend_index()
    }

    /// Extends the index to the current step, if that lies beyond the index's end.
    pub(crate) fn extend_index_to_current_step(&mut self) {
        self.source.extend_index_to_current_step();
    }

    /// Queues the lookups that views have requested since the last call, for `answer_lookups`.
    pub(crate) fn take_lookup_requests(&mut self) {
        self.lookups.take_requests(&mut *self.source);
    }

    /// Does one slice of the lookups. Returns whether all are answered.
    pub(crate) fn answer_lookups(&mut self) -> bool {
        self.lookups.answer_requests(&mut *self.source)
    }
}

/// Moving.
impl Timeline {
    /// Takes or undoes one step. Returns whether there was one.
    pub(crate) fn take_step(&mut self, direction: Direction) -> bool {
        self.take_steps(StepLimits::one_step(direction)) > 0
    }

    /// Takes steps up to the limits or a solution, and returns their number. This is much faster than single steps.
    pub(crate) fn take_steps(&mut self, limits: StepLimits) -> u64 {
        let (taken_count, status) = self.source.take_steps(limits, &mut self.movement);
        self.status = status;
        if taken_count > 0 && limits.direction == Direction::Forward && status.is_at_solution {
            self.route_log.record_reached(status.figures.routes, || self.source.route_batch());
        }
        taken_count
    }

    pub(crate) fn rewind(&mut self) {
        self.source.rewind();
        self.end_jump();
    }

    /// Goes to step 0, and forgets which routes were reached.
    pub(crate) fn restart(&mut self) {
        self.rewind();
        self.route_log.clear_reached_routes();
    }

    pub(crate) fn set_jump_goal(&mut self, goal: Option<Goal>) {
        if self.jump_goal != goal {
            self.source.cancel_jump();
        }
        self.jump_goal = goal;
    }

    /// The goal of the jump in progress, if any.
    pub(crate) fn jump_goal(&self) -> Option<&Goal> {
        self.jump_goal.as_ref()
    }

    /// The current step, or the target of a jump to a step.
    pub(crate) fn target_step(&self) -> u64 {
        if let Some(Goal::Step(step)) = self.jump_goal { step } else { self.step() }
    }

    /// Does one slice of the jump in progress. Returns whether no jump remains.
    pub(crate) fn advance_jump(&mut self) -> bool {
        let Some(goal) = &self.jump_goal else { return true };
        let has_arrived = self.source.advance_jump(goal);
        if has_arrived {
            self.end_jump();
        }
        has_arrived
    }

    pub(crate) fn take_movement(&mut self) -> Movement {
        std::mem::replace(&mut self.movement, Movement::Steps(Vec::new()))
    }

    /// Takes the routes that stepping has reached for the first time since the previous call.
    pub(crate) fn take_new_routes(&mut self) -> Vec<RouteBatch> {
        self.route_log.take_new_batches()
    }

    fn end_jump(&mut self) {
        self.status = self.source.status();
        self.route_log.record_passed(self.figures().routes);
        self.set_jump_goal(None);
        self.movement = Movement::Jump;
    }
}
