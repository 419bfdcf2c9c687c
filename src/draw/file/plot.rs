//! Draws an experiment's results as line charts against the board size, or as bar charts if there is only one size.

use super::glyphs;
use crate::{
    draw::scene::{Anchor, Color, Drawing, Font, Palette, Point},
    experiment::ExperimentRow,
    search::Strategy,
    text::{Argument, Message, Named, Wording, message, superscript},
};

/// The width and height of one chart.
const CHART_SIZE: [f32; 2] = [440.0, 300.0];
const MARGIN: f32 = 28.0;
const LABEL_FONT: Font = Font::Regular(12.0);

/// What one chart plots.
struct Quantity {
    title: fn() -> Message,
    is_percentage: bool,
    value_in: fn(&ExperimentRow) -> Option<f64>,
}

const QUANTITIES: [Quantity; 4] = [
    Quantity {
        title: || message!("plot-tested"),
        is_percentage: false,
        value_in: |row| Some(row.means?.squares_tested),
    },
    Quantity {
        title: || message!("plot-placed"),
        is_percentage: false,
        value_in: |row| Some(row.means?.queens_placed),
    },
    Quantity {
        title: || message!("plot-moves"),
        is_percentage: false,
        value_in: |row| Some(row.means?.queens_moved).filter(|_| !row.strategy.is_tree()),
    },
    Quantity {
        title: || message!("plot-solved"),
        is_percentage: true,
        value_in: |row| {
            Some(100.0 * row.means?.solved_run_count as f64 / row.run_count as f64)
                .filter(|_| !row.strategy.is_tree())
        },
    },
];

struct Plot<'a> {
    rows: &'a [ExperimentRow],
    strategies: Vec<Strategy>,
    /// The smallest and the largest board size.
    size_range: [u8; 2],
    palette: &'static Palette,
}

/// Draws one chart for each quantity, two to a row.
pub(crate) fn plot(
    rows: &[ExperimentRow],
    title: &Message,
    palette: &'static Palette,
    wording: Wording,
) -> Drawing {
    let has_rows = |strategy: &Strategy| rows.iter().any(|row| row.strategy == *strategy);
    let board_sizes = || rows.iter().map(|row| row.size.get());
    let plot = Plot {
        rows,
        strategies: Strategy::ALL.iter().copied().filter(has_rows).collect(),
        size_range: [board_sizes().min().unwrap_or(0), board_sizes().max().unwrap_or(0)],
        palette,
    };
    let is_line_chart = plot.size_range[0] < plot.size_range[1];
    let quantities = if plot.has_local_search() { &QUANTITIES[..] } else { &QUANTITIES[..2] };
    let chart_height = if is_line_chart { CHART_SIZE[1] } else { 50.0 + 26.0 * plot.strategies.len() as f32 };
    let legend_height = if is_line_chart { 22.0 * plot.strategies.len().div_ceil(5) as f32 } else { 0.0 };
    let height = 100.0 + legend_height + chart_height * (quantities.len() / 2) as f32;

    let mut drawing =
        Drawing::with_background(wording, [2.0 * (CHART_SIZE[0] + MARGIN), height], palette.panel);
    drawing.text(title, [MARGIN, 32.0], Font::Strong(17.0), Anchor::Start, palette.text);
    for (index, quantity) in quantities.iter().enumerate() {
        let left = MARGIN + CHART_SIZE[0] * (index % 2) as f32;
        let top = 64.0 + legend_height + chart_height * (index / 2) as f32;
        let mut heading = (quantity.title)();
        if is_line_chart && !quantity.is_percentage {
            heading = message!("plot-logarithmic", quantity = heading);
        }
        drawing.text(&heading, [left, top + 8.0], Font::Strong(13.0), Anchor::Start, palette.text);
        if is_line_chart {
            plot.draw_line_chart(&mut drawing, quantity, [left, top]);
        } else {
            plot.draw_bar_chart(&mut drawing, quantity, [left, top]);
        }
    }
    if is_line_chart {
        plot.draw_legend(&mut drawing);
    }
    drawing.text(&plot.footnote(), [MARGIN, height - 22.0], LABEL_FONT, Anchor::Start, palette.muted);
    drawing
}

impl Plot<'_> {
    fn has_local_search(&self) -> bool {
        self.strategies.iter().any(|strategy| !strategy.is_tree())
    }

    fn draw_legend(&self, drawing: &mut Drawing) {
        for (series_index, strategy) in self.strategies.iter().enumerate() {
            let x = MARGIN + 14.0 + 176.0 * (series_index % 5) as f32;
            let y = 62.0 + 22.0 * (series_index / 5) as f32;
            drawing.line(&[[x - 14.0, y], [x + 14.0, y]], self.series_color(series_index), 1.6);
            self.draw_marker(drawing, series_index, [x, y]);
            drawing.text(&strategy.title(), [x + 21.0, y], LABEL_FONT, Anchor::Start, self.palette.text);
        }
    }

    fn footnote(&self) -> Message {
        let mut sentences = vec![message!("plot-note-means")];
        if self.has_local_search() {
            sentences.push(message!("plot-note-local-search"));
        }
        if self.rows.iter().any(|row| row.means.is_none()) {
            sentences.push(message!("plot-note-over-budget"));
        }
        Message::sentences(sentences)
    }

    fn draw_line_chart(&self, drawing: &mut Drawing, quantity: &Quantity, [left, top]: Point) {
        let palette = self.palette;
        let [min_size, max_size] = self.size_range;
        let axis_left = left + 40.0;
        let axis_right = left + CHART_SIZE[0] - 30.0;
        let axis_bottom = top + CHART_SIZE[1] - 50.0;
        let axis_top = top + 32.0;
        // One tick of the y axis is 25% or a factor of ten. Zero has no logarithm, so it is drawn as 1.
        let to_ticks =
            |value: f64| if quantity.is_percentage { value / 25.0 } else { value.max(1.0).log10() };
        let highest_in_ticks =
            self.rows.iter().filter_map(quantity.value_in).map(to_ticks).fold(1.0, f64::max);
        let tick_count = if quantity.is_percentage { 4 } else { highest_in_ticks.ceil() as u32 };
        let x_of = |board_size: u8| {
            axis_left
                + (axis_right - axis_left) * f32::from(board_size - min_size) / f32::from(max_size - min_size)
        };
        let y_of = |value_in_ticks: f64| {
            axis_bottom + (axis_top - axis_bottom) * (value_in_ticks / f64::from(tick_count)) as f32
        };
        for tick in (0..=tick_count).step_by(tick_count.div_ceil(10) as usize) {
            let label = match tick {
                _ if quantity.is_percentage => (25 * tick).to_string(),
                ..3 => 10_u32.pow(tick).to_string(),
                _ => format!("10{}", superscript(&tick.to_string())),
            };
            let y = y_of(tick.into());
            drawing.line(
                &[[axis_left, y], [axis_right, y]],
                if tick == 0 { palette.muted } else { palette.control },
                1.0,
            );
            drawing.raw_text(label, [axis_left - 10.0, y], LABEL_FONT, Anchor::End, palette.muted);
        }
        for board_size in (min_size..=max_size).step_by((max_size - min_size).div_ceil(14).into()) {
            drawing.raw_text(
                board_size,
                [x_of(board_size), axis_bottom + 14.0],
                LABEL_FONT,
                Anchor::Middle,
                palette.muted,
            );
        }
        drawing.text(
            &message!("plot-size-axis"),
            [axis_left.midpoint(axis_right), axis_bottom + 30.0],
            LABEL_FONT,
            Anchor::Middle,
            palette.muted,
        );
        for (series_index, &strategy) in self.strategies.iter().enumerate() {
            let rows = self.rows.iter().filter(|row| row.strategy == strategy);
            let points: Vec<Option<Point>> = rows
                .map(|row| Some([x_of(row.size.get()), y_of(to_ticks((quantity.value_in)(row)?))]))
                .collect();
            for unbroken_run in points.split(Option::is_none) {
                drawing.line(
                    &unbroken_run.iter().flatten().copied().collect::<Vec<_>>(),
                    self.series_color(series_index),
                    1.6,
                );
            }
            // Two strategies can have equal values, so offset the markers of neighbouring series slightly.
            let offset = if self.strategies.len() == 1 {
                0.0
            } else if series_index % 2 == 0 {
                -2.5
            } else {
                2.5
            };
            for [x, y] in points.into_iter().flatten() {
                self.draw_marker(drawing, series_index, [x + offset, y]);
            }
        }
    }

    fn draw_bar_chart(&self, drawing: &mut Drawing, quantity: &Quantity, [left, top]: Point) {
        let name_width =
            |strategy: &Strategy| glyphs::width(&drawing.wording.text(&strategy.title()), LABEL_FONT);
        let name_column_width = self.strategies.iter().map(name_width).fold(0.0, f32::max) + 10.0;
        let max_value = if quantity.is_percentage {
            100.0
        } else {
            self.rows.iter().filter_map(quantity.value_in).fold(1.0, f64::max)
        };
        let values = self.rows.iter().filter_map(|row| Some((row.strategy, (quantity.value_in)(row)?)));
        for (index, (strategy, value)) in values.enumerate() {
            let y = top + 36.0 + 26.0 * index as f32;
            let bar_length =
                ((CHART_SIZE[0] - name_column_width - 110.0) * (value / max_value) as f32).max(1.0);
            drawing.text(&strategy.title(), [left, y], LABEL_FONT, Anchor::Start, self.palette.text);
            drawing.fill_rect([left + name_column_width, y - 8.0, bar_length, 16.0], self.palette.accent);
            let label = if value < 10.0 && value.fract() != 0.0 {
                Argument::two_significant_digits(value)
            } else {
                Argument::from(value.round() as u64)
            };
            drawing.text(
                &Message::verbatim(label),
                [left + name_column_width + bar_length + 6.0, y],
                LABEL_FONT,
                Anchor::Start,
                self.palette.text,
            );
        }
    }

    fn series_color(&self, series_index: usize) -> Color {
        let palette = self.palette;
        [palette.accent, palette.ray, palette.right_answer, palette.solution, palette.text]
            [(series_index + series_index / 5) % 5]
    }

    /// Draws a series' marker. Five shapes, filled or hollow, tell the series apart without their colours.
    fn draw_marker(&self, drawing: &mut Drawing, series_index: usize, [x, y]: Point) {
        let vertices = |radius: f32| {
            let (corner_count, rotation) =
                [(16, 0.0), (4, 0.5), (3, 0.0), (3, 0.5), (4, 0.0)][series_index % 5];
            let corner = |index: u8| {
                let (sin, cos) = ((f32::from(index) + rotation) * std::f32::consts::TAU
                    / f32::from(corner_count))
                .sin_cos();
                let radius = radius * (0.85 + 1.4 / f32::from(corner_count));
                [x + radius * sin, y - radius * cos]
            };
            (0..corner_count).map(corner).collect::<Vec<_>>()
        };
        drawing.polygon(&vertices(4.2), self.series_color(series_index));
        if series_index >= 5 {
            drawing.polygon(&vertices(2.4), self.palette.panel);
        }
    }
}
