//! A plot of a local search over time: its conflicts (the number of attacking pairs, shown to the user as h), and its
//! temperature if it has one.

use super::{Anchor, Drawing, Font, Palette, Point};
use crate::{
    search::LocalState,
    text::{Argument, Message, east_asian::column_count, message},
    timeline::ConflictPlot,
};

pub(crate) struct ConflictPlotArt<'a> {
    pub plot: &'a ConflictPlot,
    pub palette: &'static Palette,
    /// Left, top, width and height.
    pub bounds: [f32; 4],
    pub text_size: f32,
}

/// The edges of the plotted area, and the values at the ends of its axes.
struct Axes {
    left: f32,
    right: f32,
    bottom: f32,
    top: f32,
    last_step: u64,
    max_conflicts: u16,
}

impl Axes {
    /// The position in the drawing for a step. `height_fraction` is 0 at the plot's bottom and 1 at its top.
    fn point(&self, step: u64, height_fraction: f32) -> Point {
        let x = self.left + (self.right - self.left) * step as f32 / self.last_step as f32;
        [x, self.bottom + (self.top - self.bottom) * height_fraction]
    }

    fn point_of_conflicts(&self, &(step, state): &(u64, LocalState)) -> Option<Point> {
        Some(self.point(step, f32::from(state.conflicts?) / f32::from(self.max_conflicts)))
    }
}

impl ConflictPlotArt<'_> {
    pub(crate) fn draw(&self, drawing: &mut Drawing) {
        let axes = self.axes();
        self.draw_grid(drawing, &axes);
        self.draw_temperature(drawing, &axes);
        self.draw_conflicts(drawing, &axes);
        self.draw_heading(drawing);
        self.draw_current_point(drawing, &axes);
    }

    fn axes(&self) -> Axes {
        let [left, top, width, height] = self.bounds;
        let text_size = self.text_size;
        let history = &self.plot.history;
        let current_step = history.last().map_or(0, |&(step, _)| step);
        let max_conflicts = history.iter().filter_map(|(_, state)| state.conflicts).max().unwrap_or(0);
        Axes {
            left: left + 2.4 * text_size,
            right: left + width
                - if self.first_temperature().is_some() { 2.4 * text_size } else { text_size },
            bottom: top + height - 1.6 * text_size,
            top: top + 2.4 * text_size,
            last_step: round_up_axis_end(current_step.max(10)),
            max_conflicts: max_conflicts.max(4).next_multiple_of(2),
        }
    }

    fn draw_grid(&self, drawing: &mut Drawing, axes: &Axes) {
        let Self { palette, text_size, .. } = *self;
        let font = Font::Regular(text_size);
        let has_middle_tick = axes.bottom - axes.top >= 4.0 * text_size;
        let tick_stride = if has_middle_tick { 1 } else { 2 };
        for tick in [0, axes.max_conflicts / 2, axes.max_conflicts].into_iter().step_by(tick_stride) {
            let [_, y] = axes.point(0, f32::from(tick) / f32::from(axes.max_conflicts));
            let color = if tick == 0 { palette.border } else { palette.control };
            drawing.line(&[[axes.left, y], [axes.right, y]], color, 1.0);
            drawing.raw_text(tick, [axes.left - 6.0, y], font, Anchor::End, palette.muted);
        }
        let y = axes.bottom + text_size;
        drawing.text(
            &message!("conflict-plot-first-step"),
            [axes.left, y],
            font,
            Anchor::Start,
            palette.muted,
        );
        drawing.text(&Message::verbatim(axes.last_step), [axes.right, y], font, Anchor::End, palette.muted);
    }

    fn draw_temperature(&self, drawing: &mut Drawing, axes: &Axes) {
        let current_state = self.plot.current_state();
        let Some(first_temperature) = self.first_temperature() else { return };
        let Some(temperature) = temperature_of(current_state) else { return };
        let color = self.palette.danger;
        let point = |&(step, state): &(u64, LocalState)| {
            Some(axes.point(step, temperature_of(state)? / first_temperature.max(1e-6)))
        };
        drawing.line(&self.plot.history.iter().filter_map(point).collect::<Vec<_>>(), color, 1.2);
        drawing.raw_text(
            first_temperature,
            [axes.right + 6.0, axes.top],
            Font::Regular(self.text_size),
            Anchor::Start,
            color,
        );
        if !self.is_narrow() || current_state.conflicts > Some(0) {
            let [left, top, width, _] = self.bounds;
            let label = message!(
                "conflict-plot-temperature",
                temperature = Argument::two_significant_digits(temperature.into())
            );
            drawing.text(
                &label,
                [left + width - 4.0, top + 0.8 * self.text_size],
                self.heading_font(),
                Anchor::End,
                color,
            );
        }
    }

    /// Draws the curve of attacking pairs. It has a gap during a restart, when the board is not full.
    fn draw_conflicts(&self, drawing: &mut Drawing, axes: &Axes) {
        let history = &self.plot.history;
        for curve_segment in history.split(|(_, state)| state.conflicts.is_none()) {
            let points: Vec<Point> =
                curve_segment.iter().filter_map(|sample| axes.point_of_conflicts(sample)).collect();
            drawing.line(&points, self.palette.accent, if history.len() > 150 { 1.5 } else { 2.5 });
            if history.len() < 60 || points.len() == 1 {
                for point in points {
                    drawing.fill_circle(point, 3.0, self.palette.accent);
                }
            }
        }
    }

    fn draw_heading(&self, drawing: &mut Drawing) {
        let palette = self.palette;
        let (heading, color) = match self.plot.current_state().conflicts {
            None if self.is_narrow() => (message!("conflict-plot-meaning-short"), palette.muted),
            None => (message!("conflict-plot-meaning"), palette.muted),
            Some(0) => (message!("conflict-plot-solution"), palette.gold),
            Some(conflicts) if self.plot.is_local_minimum => {
                (message!("conflict-plot-local-minimum", h = conflicts), palette.danger)
            }
            Some(conflicts) => (message!("conflict-plot-h", h = conflicts), palette.accent),
        };
        let [left, top, ..] = self.bounds;
        drawing.text(
            &heading,
            [left + 4.0, top + 0.8 * self.text_size],
            self.heading_font(),
            Anchor::Start,
            color,
        );
    }

    fn draw_current_point(&self, drawing: &mut Drawing, axes: &Axes) {
        let Self { plot, palette, .. } = *self;
        match plot.history.last().and_then(|sample| axes.point_of_conflicts(sample)) {
            Some(point) if plot.current_state().conflicts == Some(0) => {
                drawing.diamond(point, 7.0, palette.solution)
            }
            Some(point) if plot.is_local_minimum => drawing.stroke_circle(point, 7.0, palette.danger, 2.0),
            Some(point) => drawing.fill_circle(point, 4.5, palette.accent),
            None if plot.history.iter().all(|(_, state)| state.conflicts.is_none()) => {
                let middle = [axes.left.midpoint(axes.right), axes.bottom + 0.75 * (axes.top - axes.bottom)];
                let text = drawing.wording.text(&message!("conflict-plot-empty"));
                let size_to_fit = (axes.right - axes.left) / (0.55 * column_count(&text) as f32);
                let font = Font::Regular(self.text_size.min(size_to_fit).max(8.0).floor());
                drawing.raw_text(text, middle, font, Anchor::Middle, palette.muted);
            }
            None => {}
        }
    }

    fn first_temperature(&self) -> Option<f32> {
        temperature_of(self.plot.history.first()?.1)
    }

    fn is_narrow(&self) -> bool {
        let [_, _, width, _] = self.bounds;
        width < 22.0 * self.text_size
    }

    fn heading_font(&self) -> Font {
        Font::Strong(if self.is_narrow() { self.text_size } else { self.text_size + 2.0 })
    }
}

fn temperature_of(state: LocalState) -> Option<f32> {
    state.temperature.map(|temperature| temperature.get() as f32)
}

/// Rounds up to 1, 2 or 5 times a power of ten, so that the axis rarely changes.
fn round_up_axis_end(step: u64) -> u64 {
    let power = 10_u64.pow(step.ilog10());
    [1, 2, 5].map(|factor| factor * power).into_iter().find(|&rounded| rounded >= step).unwrap_or(10 * power)
}
