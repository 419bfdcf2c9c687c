//! Finds the steps of one run that a film dwells on.

use crate::{
    search::{Event, Figures, Goal},
    timeline::{Direction, StepLimits, Timeline},
};

/// How many steps after the start are searched for the first dead end.
const MAX_OPENING_STEPS: u64 = 20_000;
/// A search that cannot be counted to its end is followed to its next solution, or else for this many steps.
const MAX_UNCOUNTED_STEPS: u64 = 20_000_000;
const STEPS_PER_SLICE: u64 = 512;

/// Where a clip's run ends.
#[derive(Clone, PartialEq)]
pub(super) enum EndRule {
    At(Goal),
    NextSolution,
    /// The last step, or `NextSolution` if the search is too large to count.
    LastStep,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Landmarks {
    pub start: Figures,
    pub end: Figures,
    /// The step before the first queen is taken back.
    pub dead_end_step: Option<u64>,
    /// The first step after the dead end that places a queen.
    pub recovery_step: Option<u64>,
    /// The last step of a local search that fills its first board.
    pub filled_step: Option<u64>,
    /// The squares that the first step tests.
    pub first_step_tests: u64,
    /// The first solution after the start, if the run reaches one by `end`.
    pub first_solution: Option<Figures>,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    GoingToStart,
    ScanningOpening,
    Counting,
    FindingEnd,
    FindingFirstSolution,
    Returning,
}

pub(super) struct Survey {
    start: Goal,
    end_rule: EndRule,
    /// Whether to count the whole search even if the clip ends sooner, for a map of all of it.
    counts_whole_search: bool,
    stage: Stage,
    landmarks: Landmarks,
}

impl Survey {
    pub(super) fn new(start: Goal, end_rule: EndRule, counts_whole_search: bool) -> Self {
        Self {
            start,
            end_rule,
            counts_whole_search,
            stage: Stage::GoingToStart,
            landmarks: Landmarks::default(),
        }
    }

    /// Does one slice of work. Returns the landmarks once they are found and `timeline` is back at the start.
    pub(super) fn advance(&mut self, timeline: &mut Timeline) -> Option<Landmarks> {
        let Landmarks { start, end, .. } = self.landmarks;
        let stage = self.stage;
        match stage {
            Stage::GoingToStart if jump_to(timeline, self.start.clone()) => {
                self.landmarks.start = timeline.figures();
                self.stage = Stage::ScanningOpening;
            }
            Stage::ScanningOpening if self.scan_opening(timeline) => self.stage = Stage::Counting,
            Stage::Counting => {
                let is_wanted = self.counts_whole_search || self.end_rule == EndRule::LastStep;
                if is_wanted && timeline.is_indexing() {
                    timeline.extend_index();
                } else {
                    self.stage = Stage::FindingEnd;
                }
            }
            Stage::FindingEnd if self.go_to_end(timeline) => {
                self.landmarks.end = timeline.figures();
                self.stage = Stage::FindingFirstSolution;
            }
            Stage::FindingFirstSolution if end.routes == start.routes => self.stage = Stage::Returning,
            Stage::FindingFirstSolution if jump_to(timeline, Goal::Route(start.routes + 1)) => {
                self.landmarks.first_solution = Some(timeline.figures());
                self.stage = Stage::Returning;
            }
            Stage::Returning if jump_to(timeline, Goal::Step(start.steps)) => return Some(self.landmarks),
            _ => {}
        }
        None
    }

    /// Takes one step. Returns whether the opening's landmarks are known, or will not be.
    fn scan_opening(&mut self, timeline: &mut Timeline) -> bool {
        let landmarks = &mut self.landmarks;
        let previous_step = timeline.step();
        let has_gone_too_far = previous_step - landmarks.start.steps >= MAX_OPENING_STEPS
            || timeline.figures().routes > landmarks.start.routes;
        timeline.take_movement();
        if has_gone_too_far || !timeline.take_step(Direction::Forward) {
            return true;
        }
        timeline.extend_index_to_current_step();
        if previous_step == landmarks.start.steps {
            landmarks.first_step_tests = timeline.figures().tested - landmarks.start.tested;
        }
        match timeline.take_movement().last_event() {
            Some(Event::Place(_)) if timeline.info().moves_queens => {
                landmarks.filled_step = Some(timeline.step())
            }
            _ if !timeline.info().has_tree => return true,
            Some(Event::Remove(_)) => _ = landmarks.dead_end_step.get_or_insert(previous_step),
            Some(Event::Place(_)) if landmarks.dead_end_step.is_some() => {
                landmarks.recovery_step = Some(timeline.step());
            }
            _ => {}
        }
        landmarks.recovery_step.is_some()
    }

    /// Does one slice of work. Returns whether `timeline` is at the clip's end.
    fn go_to_end(&self, timeline: &mut Timeline) -> bool {
        let start = self.landmarks.start;
        match &self.end_rule {
            EndRule::At(goal) => jump_to(timeline, goal.clone()),
            EndRule::LastStep if timeline.total_figures().is_some() => jump_to(timeline, Goal::End),
            _ if timeline.figures().routes > start.routes => jump_to(timeline, Goal::Route(start.routes + 1)),
            EndRule::NextSolution | EndRule::LastStep => {
                let taken_count = timeline.take_steps(StepLimits {
                    direction: Direction::Forward,
                    max_steps: STEPS_PER_SLICE,
                    skips_rejections: false,
                    stop_at_step: Some(start.steps.saturating_add(MAX_UNCOUNTED_STEPS)),
                });
                timeline.extend_index_to_current_step();
                taken_count == 0
            }
        }
    }
}

/// Does one slice of a jump. Returns whether it has arrived, or reached the run's end.
pub(super) fn jump_to(timeline: &mut Timeline, goal: Goal) -> bool {
    timeline.set_jump_goal(Some(goal));
    timeline.advance_jump()
}
