//! Draws the map, which is a radial timeline of the whole search. The root is at the centre, each ring is one more
//! queen, and time runs clockwise from the top.

use std::f32::consts::TAU;

use super::{Color, Drawing, Palette, Point};
use crate::{
    search::Figures,
    timeline::{CallMark, NodeProgress, TimeRange},
};

/// The fraction of the circle that stays empty at the top, to separate the end from the start.
const GAP_FRACTION: f32 = 0.012;

/// The map of a search at one step, with its position and size.
pub(crate) struct MapArt<'a> {
    /// The calls to draw, each with its place in `range`.
    pub marks: &'a [CallMark<'a>],
    pub range: TimeRange,
    /// The search's figures at the current step.
    pub current_figures: Figures,
    /// The number of queens that the search has on the board.
    pub current_depth: u8,
    /// The height of the tree: the number of queens that the search places for a solution.
    pub tree_height: u8,
    /// The greatest depth at which a single call spans the whole range, as happens when zoomed in. The rings down to
    /// that depth are drawn close together.
    pub compressed_depth: f32,
    pub centre: Point,
    pub radius: f32,
    pub palette: &'static Palette,
}

/// How far the search has got with a call, which decides the call's colour. Later variants are drawn on top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BranchState {
    /// The search has not reached the call yet.
    Unreached,
    DeadEnd,
    LeadsToSolution,
    Current,
}

impl BranchState {
    pub(crate) const ALL: [Self; 4] = [Self::Unreached, Self::DeadEnd, Self::LeadsToSolution, Self::Current];

    pub(crate) fn of(mark: &CallMark, step: u64) -> Self {
        match mark.call.progress_at(step) {
            NodeProgress::NotYetEntered => Self::Unreached,
            NodeProgress::OnCurrentPath => Self::Current,
            NodeProgress::Done if mark.call.solution_count() > 0 => Self::LeadsToSolution,
            NodeProgress::Done => Self::DeadEnd,
        }
    }

    pub(crate) fn color(self, palette: &Palette) -> Color {
        match self {
            Self::Unreached => palette.unreached_branch,
            Self::DeadEnd => palette.dead_branch,
            Self::LeadsToSolution => palette.solution,
            Self::Current => palette.accent,
        }
    }
}

/// Polar coordinates: a fraction of a full turn, and a distance from the centre.
type Polar = (f32, f32);

impl MapArt<'_> {
    /// The circumference of a map of this radius.
    pub(crate) fn circumference(radius: f32) -> f32 {
        radius * TAU
    }

    /// The angular position of a point, from 0 at the start of the range to 1 at its end.
    pub(crate) fn fraction_at(centre: Point, [x, y]: Point) -> f32 {
        let turn = ((x - centre[0]).atan2(centre[1] - y) / TAU).rem_euclid(1.0);
        ((turn - GAP_FRACTION / 2.0) / (1.0 - GAP_FRACTION)).clamp(0.0, 1.0)
    }

    /// The position of a call on the map.
    pub(crate) fn position_of(&self, mark: &CallMark) -> Point {
        self.to_cartesian(self.polar_position(mark))
    }

    /// The index in `marks` of the call nearest to a point, if any is within `max_distance`.
    pub(crate) fn mark_at(&self, [x, y]: Point, max_distance: f32) -> Option<usize> {
        let distance_from_centre = (x - self.centre[0]).hypot(y - self.centre[1]);
        let distance = |mark: &CallMark| {
            let (fraction, inner_radius) = self.polar_position(mark);
            let outer_radius =
                if mark.is_folded { self.ring_radius(mark.call.max_depth) } else { inner_radius };
            let [near_x, near_y] =
                self.to_cartesian((fraction, distance_from_centre.min(outer_radius).max(inner_radius)));
            (x - near_x).hypot(y - near_y)
        };
        let nearby_marks =
            self.marks.iter().map(distance).enumerate().filter(|&(_, distance)| distance <= max_distance);
        nearby_marks.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
    }

    pub(crate) fn draw(&self, drawing: &mut Drawing) {
        let palette = self.palette;
        let step = self.current_figures.steps;
        for depth in (1..=self.tree_height).rev().step_by(usize::from(self.tree_height) / 20 + 1) {
            drawing.stroke_circle(
                self.centre,
                self.ring_radius(depth),
                palette.unreached_branch.mix(palette.panel, 0.55),
                1.0,
            );
        }
        let current_fraction =
            self.range.fraction_of(self.range.unit.position_of(self.current_figures)) as f32;
        if current_fraction > 0.0 && current_fraction < 1.0 {
            drawing.line(
                &[self.centre, self.to_cartesian((current_fraction, self.radius))],
                palette.accent.mix(palette.panel, 0.75),
                1.0,
            );
        }
        // A sparse map has space for thicker strokes, and for a dot at every node.
        let covered_fraction = self.marks.first().map_or(1.0, |root| root.end_fraction - root.start_fraction);
        let circumference_per_call =
            covered_fraction * Self::circumference(self.radius) / self.marks.len() as f32;
        let base_stroke_width = (1.15 * circumference_per_call.powf(0.3)).clamp(0.7, 2.0);
        for state in BranchState::ALL {
            for mark in self.marks.iter().filter(|mark| BranchState::of(mark, step) == state) {
                self.draw_call(drawing, mark, state, base_stroke_width, current_fraction);
            }
        }
    }

    /// Draws one call. `current_fraction` is the current step as a fraction of the range.
    fn draw_call(
        &self,
        drawing: &mut Drawing,
        mark: &CallMark,
        state: BranchState,
        base_stroke_width: f32,
        current_fraction: f32,
    ) {
        let call = mark.call;
        let position = self.polar_position(mark);
        let mut color = state.color(self.palette);
        let scale = (self.radius / 200.0).clamp(0.6, 1.3);
        let width = match state {
            BranchState::Unreached | BranchState::DeadEnd => base_stroke_width,
            BranchState::LeadsToSolution => 1.1 * base_stroke_width + 0.25,
            BranchState::Current => (2.6 * scale).max(1.3 * base_stroke_width),
        };
        // If a stroke is thinner than a pixel, renderers draw it translucent, which looks grey on a light panel. So
        // draw it one pixel wide, in a colour that is mixed with the panel's.
        if width < 1.0 {
            color = self.palette.panel.mix(color, width);
        }
        let width = width.max(1.0);
        if mark.is_folded {
            self.draw_folded_subtree(drawing, mark, state, base_stroke_width);
        }
        if call.depth > 0 {
            self.draw_branch(
                drawing,
                self.polar_position(&self.marks[mark.parent_index]),
                position,
                color,
                width,
            );
        }
        if state == BranchState::Current && mark.is_folded && self.current_depth > call.depth {
            let tip = (
                current_fraction.clamp(mark.start_fraction, mark.end_fraction),
                self.ring_radius(self.current_depth),
            );
            self.draw_branch(drawing, position, tip, color, width);
            if self.current_depth == self.tree_height
                && self.current_figures.routes > call.entry_figures.routes
            {
                drawing.diamond(self.to_cartesian(tip), 9.0 * scale, self.palette.solution);
            } else {
                drawing.fill_circle(self.to_cartesian(tip), 4.0 * scale, color);
            }
        }
        let centre = self.to_cartesian(position);
        if call.is_solution() && call.step() <= self.current_figures.steps {
            let is_current = state == BranchState::Current;
            drawing.diamond(
                centre,
                scale * if is_current { 9.0 } else { 2.2 + 2.0 * base_stroke_width },
                self.palette.solution,
            );
        } else if call.is_solution() && self.shows_unreached_solutions() {
            drawing.diamond(centre, scale * (2.2 + 2.0 * base_stroke_width), self.unreached_solution_color());
        } else if state == BranchState::Current || call.depth == 0 {
            drawing.fill_circle(centre, (4.0 * scale).max(2.2 * base_stroke_width), color);
        } else if base_stroke_width > 1.75 {
            drawing.fill_circle(centre, 1.8 * base_stroke_width, color);
        }
    }

    /// Draws a subtree whose calls are hidden as a kite shape. Its width shows the subtree's share of the time, and it
    /// is widest at the depth with the most nodes.
    fn draw_folded_subtree(
        &self,
        drawing: &mut Drawing,
        mark: &CallMark,
        state: BranchState,
        base_stroke_width: f32,
    ) {
        let palette = self.palette;
        let call = mark.call;
        let (fraction, inner_radius) = self.polar_position(mark);
        let outer_radius = self.ring_radius(call.max_depth);
        let half_width = (0.42 * (mark.end_fraction - mark.start_fraction)).min(0.02);
        let widest_radius =
            self.ring_radius(call.widest_depth).min(inner_radius + 0.85 * (outer_radius - inner_radius));
        let fill = match state {
            BranchState::Unreached => palette.unreached_branch,
            BranchState::DeadEnd | BranchState::LeadsToSolution => palette.dead_branch,
            BranchState::Current => palette.accent.mix(palette.panel, 0.55),
        };
        let [base, tip] =
            [(fraction, inner_radius), (fraction, outer_radius)].map(|end| self.to_cartesian(end));
        if 2.0 * half_width * Self::circumference(widest_radius) > 1.5 {
            drawing.polygon(
                &[
                    base,
                    self.to_cartesian((fraction - half_width, widest_radius)),
                    tip,
                    self.to_cartesian((fraction + half_width, widest_radius)),
                ],
                fill,
            );
        } else {
            drawing.line(&[base, tip], palette.panel.mix(fill, base_stroke_width.min(1.0)), 1.0);
        }
        if state == BranchState::LeadsToSolution {
            // The more solutions the subtree has, the stronger its centre line.
            let strength = (0.5 + 0.1 * (call.solution_count() as f32).ln()).min(1.0);
            drawing.line(&[base, tip], palette.dead_branch.mix(palette.solution, strength), 1.0);
            drawing.fill_circle(tip, 1.6, palette.solution);
        } else if call.solution_count() > 0 && self.shows_unreached_solutions() {
            drawing.fill_circle(tip, 1.6, self.unreached_solution_color());
        }
    }

    /// Whether solutions not yet found are shown. They are shown only when zoomed in, so that they do not spoil
    /// watching the search.
    fn shows_unreached_solutions(&self) -> bool {
        self.compressed_depth > 0.0
    }

    fn unreached_solution_color(&self) -> Color {
        self.palette.unreached_branch.mix(self.palette.solution, 0.5)
    }

    /// Draws a curve that leaves one ring and meets the next at a right angle.
    fn draw_branch(&self, drawing: &mut Drawing, from: Polar, to: Polar, color: Color, width: f32) {
        let turn = if from.1 == 0.0 { 0.0 } else { to.0 - from.0 };
        let segment_count =
            (0.75 * (turn.abs() * Self::circumference(to.1)).powf(0.7)).ceil().clamp(1.0, 48.0);
        let point = |segment: u8| {
            let progress = f32::from(segment) / segment_count;
            let eased_progress = progress * progress * (3.0 - 2.0 * progress);
            self.to_cartesian((to.0 - turn * (1.0 - eased_progress), from.1 + (to.1 - from.1) * progress))
        };
        drawing.line(&(0..=segment_count as u8).map(point).collect::<Vec<_>>(), color, width);
    }

    fn ring_radius(&self, depth: u8) -> f32 {
        // A deep tree branches most near its root, so there the inner rings get more of the radius.
        let exponent = (8.0 / (f32::from(self.tree_height) - self.compressed_depth).max(8.0)).powf(0.6);
        self.radius
            * depth_fraction(depth.into(), self.compressed_depth, self.tree_height.into()).powf(exponent)
    }

    fn polar_position(&self, mark: &CallMark) -> Polar {
        (mark.start_fraction.midpoint(mark.end_fraction), self.ring_radius(mark.call.depth))
    }

    fn to_cartesian(&self, (fraction, distance): Polar) -> Point {
        let (sin, cos) = (TAU * (GAP_FRACTION / 2.0 + fraction * (1.0 - GAP_FRACTION))).sin_cos();
        [self.centre[0] + distance * sin, self.centre[1] - distance * cos]
    }
}

/// The position of a depth, from 0 at the root to 1 at `tree_height`. Depths down to `compressed_depth` are closer
/// together than the rest.
pub(super) fn depth_fraction(depth: f32, compressed_depth: f32, tree_height: f32) -> f32 {
    let distance_from_root =
        |depth: f32| 0.15 * depth.min(compressed_depth) + (depth - compressed_depth).max(0.0);
    distance_from_root(depth) / distance_from_root(tree_height).max(f32::EPSILON)
}
