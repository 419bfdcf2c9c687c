//! Draws the call stack over time, as a flame chart: one bar for each call, below its caller.

use super::{BranchState, Color, Drawing, Palette, map_art::depth_fraction};
use crate::{
    search::Figures,
    timeline::{CallMark, TimeRange},
};

/// The timeline of a search at one step, with its position and size.
pub(crate) struct TimelineArt<'a> {
    /// The calls to draw, each with its place in `range`.
    pub marks: &'a [CallMark<'a>],
    pub range: TimeRange,
    /// The search's figures at the current step.
    pub current_figures: Figures,
    /// The number of queens that the search has on the board.
    pub current_depth: u8,
    /// The height of the tree: the number of queens that the search places for a solution.
    pub tree_height: u8,
    /// The greatest depth at which a single call spans the whole of `range`. The chart's rows down to this depth are
    /// drawn thin.
    pub compressed_depth: f32,
    /// Left, top, width and height.
    pub bounds: [f32; 4],
    pub pixels_per_point: f32,
    pub palette: &'static Palette,
}

impl TimelineArt<'_> {
    /// The deepest call at this fraction of the width whose bar starts above `y`.
    pub(crate) fn mark_at(&self, fraction: f32, y: f32) -> Option<&CallMark<'_>> {
        self.marks.iter().rfind(|mark| {
            (mark.start_fraction..mark.end_fraction).contains(&fraction)
                && self.top_of_row(mark.call.depth) <= y
        })
    }

    pub(crate) fn draw(&self, drawing: &mut Drawing) {
        let palette = self.palette;
        let step = self.current_figures.steps;
        let current_fraction =
            self.range.fraction_of(self.range.unit.position_of(self.current_figures)) as f32;
        for state in BranchState::ALL {
            for mark in self.marks.iter().filter(|mark| BranchState::of(mark, step) == state) {
                let call = mark.call;
                let color = state.color(palette);
                if mark.is_folded {
                    self.draw_folded_subtree(drawing, mark, state);
                }
                if state == BranchState::Current {
                    let elapsed_end_fraction = current_fraction.clamp(mark.start_fraction, mark.end_fraction);
                    self.draw_bar(
                        drawing,
                        [mark.start_fraction, mark.end_fraction],
                        [call.depth; 2],
                        color.mix(palette.panel, 0.5),
                    );
                    self.draw_bar(
                        drawing,
                        [mark.start_fraction, elapsed_end_fraction],
                        [call.depth; 2],
                        color,
                    );
                } else {
                    self.draw_bar(drawing, [mark.start_fraction, mark.end_fraction], [call.depth; 2], color);
                }
                if state == BranchState::Current && mark.is_folded && self.current_depth > call.depth {
                    self.draw_bar(
                        drawing,
                        [current_fraction.clamp(mark.start_fraction, mark.end_fraction); 2],
                        [call.depth + 1, self.current_depth],
                        color,
                    );
                }
            }
        }
        // The chart's last row shows only solutions, even those narrower than a pixel and those not yet found.
        let holds_solutions =
            |mark: &&CallMark| mark.call.solution_count() > 0 && (mark.is_folded || mark.call.is_solution());
        for mark in self.marks.iter().filter(holds_solutions) {
            let is_found = mark.call.exit_figures.routes <= self.current_figures.routes;
            let color =
                if is_found { palette.solution } else { palette.unreached_branch.mix(palette.muted, 0.4) };
            let middle = mark.start_fraction.midpoint(mark.end_fraction);
            let [_, _, chart_width, _] = self.bounds;
            let min_half_width = 1.0 / chart_width;
            self.draw_bar(
                drawing,
                [
                    mark.start_fraction.min(middle - min_half_width),
                    mark.end_fraction.max(middle + min_half_width),
                ],
                [self.tree_height; 2],
                color,
            );
        }
    }

    /// Draws the descendants of a folded call as one block, which is narrower below the depth that has the most calls.
    fn draw_folded_subtree(&self, drawing: &mut Drawing, mark: &CallMark, state: BranchState) {
        let call = mark.call;
        let quarter_width = (mark.end_fraction - mark.start_fraction) / 4.0;
        // Even in a subtree with solutions, most calls are dead ends.
        let state = if state == BranchState::LeadsToSolution { BranchState::DeadEnd } else { state };
        let color = state.color(self.palette).mix(self.palette.panel, 0.3);
        self.draw_bar(
            drawing,
            [mark.start_fraction + quarter_width, mark.end_fraction - quarter_width],
            [call.depth + 1, call.max_depth],
            color,
        );
        self.draw_bar(
            drawing,
            [mark.start_fraction, mark.end_fraction],
            [call.depth + 1, call.widest_depth],
            color,
        );
    }

    /// Draws a bar on whole pixels, at least one pixel wide, and with a gap to its neighbour if there is space.
    fn draw_bar(
        &self,
        drawing: &mut Drawing,
        fractions: [f32; 2],
        [first_depth, last_depth]: [u8; 2],
        color: Color,
    ) {
        let pixel_size = 1.0 / self.pixels_per_point;
        let [left, _, width, _] = self.bounds;
        let start_and_length = |edges: [f32; 2]| {
            let [from, to] = edges.map(|edge| (edge / pixel_size).round() * pixel_size);
            (from, (to - from - if to - from >= 3.0 { pixel_size } else { 0.0 }).max(pixel_size))
        };
        let (x, width) = start_and_length(fractions.map(|fraction| left + fraction * width));
        let (y, height) = start_and_length([self.top_of_row(first_depth), self.top_of_row(last_depth + 1)]);
        drawing.fill_rect([x, y, width, height], color);
    }

    fn top_of_row(&self, depth: u8) -> f32 {
        let [_, top, _, height] = self.bounds;
        // The root's row is compressed like the rows of the calls that fill the view.
        top + height
            * depth_fraction(depth.into(), self.compressed_depth + 0.6, f32::from(self.tree_height) + 1.0)
    }
}
