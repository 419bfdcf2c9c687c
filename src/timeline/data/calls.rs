//! The whole search as recursive calls, each with the time for which it is on the stack. The map draws the calls
//! radially, and the timeline draws them from left to right.

use super::tree::NodeProgress;
use crate::{
    puzzle::Square,
    search::{Figures, Goal},
};

/// A tree of up to this many nodes is always drawn whole. That includes 8 × 8.
const MAX_SMALL_TREE_NODES: u64 = 2500;
/// In a larger tree, a call's children are shown if each gets this many points on screen, or if each node below it gets
/// `MIN_POINTS_PER_NODE`.
const MIN_POINTS_PER_CHILD: f64 = 3.0;
const MIN_POINTS_PER_NODE: f64 = 0.8;

/// The unit in which a search's time is measured.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum TimeUnit {
    #[default]
    Steps,
    /// Squares tested, which is comparable between strategies.
    SquaresTested,
}

impl TimeUnit {
    pub(crate) fn position_of(self, figures: Figures) -> u64 {
        match self {
            Self::Steps => figures.steps,
            Self::SquaresTested => figures.tested,
        }
    }

    pub(crate) fn goal_at(self, position: u64) -> Goal {
        match self {
            Self::Steps => Goal::Step(position),
            Self::SquaresTested => Goal::Tested(position),
        }
    }
}

/// The part of a search that a view shows, and at what scale.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TimeRange {
    pub unit: TimeUnit,
    pub from: f64,
    pub to: f64,
    /// The range's length on screen, in points.
    pub screen_length: f32,
    /// The figures at which the search is cut off, as in a race to the first solution.
    pub cutoff: Option<Figures>,
}

impl TimeRange {
    /// A position as a fraction of the range: 0 at its start and 1 at its end.
    pub(crate) fn fraction_of(&self, position: u64) -> f64 {
        (position as f64 - self.from) / (self.to - self.from)
    }

    /// Whether any part of `call` lies within the range.
    pub(crate) fn shows(&self, call: &CallSpan) -> bool {
        let (start, end) = call.start_and_end(self.unit);
        let has_begun = self.cutoff.is_none_or(|cutoff| call.entry_figures.steps <= cutoff.steps);
        has_begun && start as f64 <= self.to && end as f64 >= self.from
    }
}

/// One call, with all that happens before it returns.
#[derive(Clone, Debug, Default)]
pub(crate) struct CallSpan {
    /// The caller's index in [`CallTree::calls`]. The root is its own parent.
    pub parent: usize,
    pub depth: u8,
    /// The queen whose placement makes the call. The root has none.
    pub square: Option<Square>,
    /// The figures at the step that makes the call.
    pub entry_figures: Figures,
    /// The number of squares tested before the step that makes the call.
    pub tested_before_entry: u64,
    /// The figures on leaving the call: at the step that removes its queen, or else at the furthest step known.
    pub exit_figures: Figures,
    pub has_returned: bool,
    pub child_count: u8,
    /// The depth with the most nodes below this call.
    pub widest_depth: u8,
    /// The greatest depth with any node below this call.
    pub max_depth: u8,
    /// The children's indices in [`CallTree::calls`]. It is empty until they have been looked up.
    pub children: Vec<usize>,
    /// The recording's length in steps when `children` was listed. A log that is still growing may add more children.
    pub children_listed_until_step: u64,
}

impl CallSpan {
    /// Sets the child count, and the widest and greatest depths, from the nodes per depth before and after the call.
    pub(crate) fn set_child_count_and_depths(&mut self, before: &[u64], after: &[u64]) {
        let nodes_by_depth_below = || {
            let added_nodes = after
                .iter()
                .zip(before.iter().chain(std::iter::repeat(&0)))
                .map(|(after, before)| after - before);
            (0_u8..).zip(added_nodes).filter(|&(_, node_count)| node_count > 0)
        };
        self.child_count =
            nodes_by_depth_below().next().map_or(0, |(_, node_count)| node_count.min(u8::MAX.into()) as u8);
        self.widest_depth = nodes_by_depth_below()
            .max_by_key(|&(_, node_count)| node_count)
            .map_or(self.depth, |(depth, _)| depth);
        self.max_depth = nodes_by_depth_below().last().map_or(self.depth, |(depth, _)| depth);
    }

    /// The number of nodes in the call's subtree, its own included.
    pub(crate) fn node_count(&self) -> u64 {
        self.exit_figures.placed - self.entry_figures.placed + 1
    }

    pub(crate) fn solution_count(&self) -> u64 {
        self.exit_figures.routes - self.entry_figures.routes
    }

    pub(crate) fn is_solution(&self) -> bool {
        self.child_count == 0 && self.solution_count() > 0
    }

    /// The call's start and end, in `measure`.
    pub(crate) fn start_and_end(&self, measure: TimeUnit) -> (u64, u64) {
        let start =
            if measure == TimeUnit::Steps { self.entry_figures.steps } else { self.tested_before_entry };
        (start, measure.position_of(self.exit_figures))
    }

    /// The step that shows the call's board. For a solution, that is the step that finds it.
    pub(crate) fn step(&self) -> u64 {
        self.entry_figures.steps + u64::from(self.is_solution())
    }

    pub(crate) fn progress_at(&self, step: u64) -> NodeProgress {
        if step < self.entry_figures.steps {
            NodeProgress::NotYetEntered
        } else if self.has_returned && step >= self.exit_figures.steps {
            NodeProgress::Done
        } else {
            NodeProgress::OnCurrentPath
        }
    }
}

/// The calls that have been looked up, the root first.
#[derive(Debug, Default)]
pub(crate) struct CallTree {
    pub calls: Vec<CallSpan>,
}

/// A call as it is drawn within a [`TimeRange`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct CallMark<'a> {
    pub call: &'a CallSpan,
    /// The parent's index among the marks.
    pub parent_index: usize,
    /// The call's start and end as fractions of the range, clamped to 0 and 1.
    pub start_fraction: f32,
    pub end_fraction: f32,
    /// Whether the call's children are hidden, so that the mark represents its whole subtree.
    pub is_folded: bool,
}

impl CallTree {
    /// The root's index in `calls`.
    pub(crate) const ROOT: usize = 0;

    /// Whether `call` is long enough on screen, at the scale of `range`, to show its children.
    pub(crate) fn has_space_for_children(&self, call: &CallSpan, range: &TimeRange) -> bool {
        let (start, end) = call.start_and_end(range.unit);
        let length_on_screen =
            (end - start) as f64 / (range.to - range.from) * f64::from(range.screen_length);
        let length_needed = (MIN_POINTS_PER_CHILD * f64::from(call.child_count))
            .min(MIN_POINTS_PER_NODE * call.node_count() as f64);
        call.child_count > 0 && (length_on_screen >= length_needed || self.is_always_drawn_whole())
    }

    /// Whether the whole tree is known, and small enough always to be drawn whole.
    pub(crate) fn is_always_drawn_whole(&self) -> bool {
        self.calls.first().is_some_and(|root| root.has_returned && root.node_count() <= MAX_SMALL_TREE_NODES)
    }

    /// The calls to draw in this range, parents before their children.
    pub(crate) fn marks(&self, range: &TimeRange) -> Vec<CallMark<'_>> {
        let last_position = range.cutoff.map_or(u64::MAX, |cutoff| range.unit.position_of(cutoff));
        let fraction_of_range =
            |position: u64| range.fraction_of(position.min(last_position)).clamp(0.0, 1.0) as f32;
        let mut marks = Vec::new();
        let mut pending_calls = Vec::from_iter(self.calls.first().map(|root| (root, 0)));
        while let Some((call, parent_index)) = pending_calls.pop() {
            let (start, end) = call.start_and_end(range.unit);
            let shows_children = !call.children.is_empty() && self.has_space_for_children(call, range);
            if shows_children {
                let children = call.children.iter().rev().map(|&child| &self.calls[child]);
                pending_calls
                    .extend(children.filter(|child| range.shows(child)).map(|child| (child, marks.len())));
            }
            let is_folded = !shows_children && call.child_count > 0;
            marks.push(CallMark {
                call,
                parent_index,
                start_fraction: fraction_of_range(start),
                end_fraction: fraction_of_range(end),
                is_folded,
            });
        }
        marks
    }

    /// The queens that the search has placed when it makes this call.
    pub(crate) fn queens(&self, call: &CallSpan) -> Vec<Square> {
        let ancestors = std::iter::successors(Some(call), |call| Some(&self.calls[call.parent]));
        let mut queens: Vec<Square> = ancestors.map_while(|call| call.square).collect();
        queens.reverse();
        queens
    }
}

/// The depth down to which a single call fills the view. It is fractional, so that it changes smoothly while zooming:
/// a level counts as 0 if its widest call is up to half as wide as the root, rising to 1 at nine tenths.
pub(crate) fn single_call_depth(marks: &[CallMark]) -> f32 {
    let mut max_width_by_depth = [0.0_f32; 65];
    for mark in marks {
        let width = &mut max_width_by_depth[usize::from(mark.call.depth)];
        *width = width.max(mark.end_fraction - mark.start_fraction);
    }
    max_width_by_depth[1..]
        .iter()
        .map(|width| ((width / max_width_by_depth[0].max(1e-9) - 0.5) / 0.4).clamp(0.0, 1.0))
        .sum()
}
