//! The table of an experiment as charts: lines over the sizes, or bars where there is one size.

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
const FONT: Font = Font::Regular(12.0);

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
        value_in: |row| Some(row.means?.tested),
    },
    Quantity {
        title: || message!("plot-placed"),
        is_percentage: false,
        value_in: |row| Some(row.means?.placed),
    },
    Quantity {
        title: || message!("plot-moves"),
        is_percentage: false,
        value_in: |row| Some(row.means?.moved).filter(|_| !row.strategy.is_tree()),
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

    let mut art = Drawing::page(wording, [2.0 * (CHART_SIZE[0] + MARGIN), height], palette.panel);
    art.text(title, [MARGIN, 32.0], Font::Strong(17.0), Anchor::Start, palette.text);
    for (index, quantity) in quantities.iter().enumerate() {
        let left = MARGIN + CHART_SIZE[0] * (index % 2) as f32;
        let top = 64.0 + legend_height + chart_height * (index / 2) as f32;
        let mut heading = (quantity.title)();
        if is_line_chart && !quantity.is_percentage {
            heading = message!("plot-logarithmic", quantity = heading);
        }
        art.text(&heading, [left, top + 8.0], Font::Strong(13.0), Anchor::Start, palette.text);
        if is_line_chart {
            plot.draw_lines(&mut art, quantity, [left, top]);
        } else {
            plot.draw_bars(&mut art, quantity, [left, top]);
        }
    }
    if is_line_chart {
        plot.draw_legend(&mut art);
    }
    art.text(&plot.footnote(), [MARGIN, height - 22.0], FONT, Anchor::Start, palette.muted);
    art
}

impl Plot<'_> {
    fn has_local_search(&self) -> bool {
        self.strategies.iter().any(|strategy| !strategy.is_tree())
    }

    fn draw_legend(&self, art: &mut Drawing) {
        for (series, strategy) in self.strategies.iter().enumerate() {
            let x = MARGIN + 14.0 + 176.0 * (series % 5) as f32;
            let y = 62.0 + 22.0 * (series / 5) as f32;
            art.line(&[[x - 14.0, y], [x + 14.0, y]], self.series_color(series), 1.6);
            self.draw_marker(art, series, [x, y]);
            art.text(&strategy.title(), [x + 21.0, y], FONT, Anchor::Start, self.palette.text);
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

    fn draw_lines(&self, art: &mut Drawing, quantity: &Quantity, [left, top]: Point) {
        let palette = self.palette;
        let [smallest, largest] = self.size_range;
        let axis_left = left + 40.0;
        let axis_right = left + CHART_SIZE[0] - 30.0;
        let axis_bottom = top + CHART_SIZE[1] - 50.0;
        let axis_top = top + 32.0;
        // Zero has no logarithm, so it is drawn as 1.
        let to_ticks =
            |value: f64| if quantity.is_percentage { value / 25.0 } else { value.max(1.0).log10() };
        let highest_in_ticks =
            self.rows.iter().filter_map(quantity.value_in).map(to_ticks).fold(1.0, f64::max);
        let tick_count = if quantity.is_percentage { 4 } else { highest_in_ticks.ceil() as u32 };
        let x_of = |board_size: u8| {
            axis_left
                + (axis_right - axis_left) * f32::from(board_size - smallest) / f32::from(largest - smallest)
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
            art.line(
                &[[axis_left, y], [axis_right, y]],
                if tick == 0 { palette.muted } else { palette.control },
                1.0,
            );
            art.raw_text(label, [axis_left - 10.0, y], FONT, Anchor::End, palette.muted);
        }
        for board_size in (smallest..=largest).step_by((largest - smallest).div_ceil(14).into()) {
            art.raw_text(
                board_size,
                [x_of(board_size), axis_bottom + 14.0],
                FONT,
                Anchor::Middle,
                palette.muted,
            );
        }
        art.text(
            &message!("plot-size-axis"),
            [axis_left.midpoint(axis_right), axis_bottom + 30.0],
            FONT,
            Anchor::Middle,
            palette.muted,
        );
        for (series, &strategy) in self.strategies.iter().enumerate() {
            let rows = self.rows.iter().filter(|row| row.strategy == strategy);
            let points: Vec<Option<Point>> = rows
                .map(|row| Some([x_of(row.size.get()), y_of(to_ticks((quantity.value_in)(row)?))]))
                .collect();
            for unbroken_run in points.split(Option::is_none) {
                art.line(
                    &unbroken_run.iter().flatten().copied().collect::<Vec<_>>(),
                    self.series_color(series),
                    1.6,
                );
            }
            // Two strategies can have equal values, so offset the markers of neighbouring series slightly.
            let offset = if self.strategies.len() == 1 {
                0.0
            } else if series % 2 == 0 {
                -2.5
            } else {
                2.5
            };
            for [x, y] in points.into_iter().flatten() {
                self.draw_marker(art, series, [x + offset, y]);
            }
        }
    }

    fn draw_bars(&self, art: &mut Drawing, quantity: &Quantity, [left, top]: Point) {
        let name_width = |strategy: &Strategy| glyphs::width(&art.wording.text(&strategy.title()), FONT);
        let names_width = self.strategies.iter().map(name_width).fold(0.0, f32::max) + 10.0;
        let max_value = if quantity.is_percentage {
            100.0
        } else {
            self.rows.iter().filter_map(quantity.value_in).fold(1.0, f64::max)
        };
        let values = self.rows.iter().filter_map(|row| Some((row.strategy, (quantity.value_in)(row)?)));
        for (index, (strategy, value)) in values.enumerate() {
            let y = top + 36.0 + 26.0 * index as f32;
            let bar_length = ((CHART_SIZE[0] - names_width - 110.0) * (value / max_value) as f32).max(1.0);
            art.text(&strategy.title(), [left, y], FONT, Anchor::Start, self.palette.text);
            art.fill_rect([left + names_width, y - 8.0, bar_length, 16.0], self.palette.accent);
            let label = if value < 10.0 && value.fract() != 0.0 {
                Argument::two_significant_digits(value)
            } else {
                Argument::from(value.round() as u64)
            };
            art.text(
                &Message::verbatim(label),
                [left + names_width + bar_length + 6.0, y],
                FONT,
                Anchor::Start,
                self.palette.text,
            );
        }
    }

    fn series_color(&self, series: usize) -> Color {
        let palette = self.palette;
        [palette.accent, palette.ray, palette.right_answer, palette.solution, palette.text]
            [(series + series / 5) % 5]
    }

    /// Draws a series' marker. Five shapes, filled or hollow, tell the series apart without their colours.
    fn draw_marker(&self, art: &mut Drawing, series: usize, [x, y]: Point) {
        let vertices = |radius: f32| {
            let (corner_count, rotation) = [(16, 0.0), (4, 0.5), (3, 0.0), (3, 0.5), (4, 0.0)][series % 5];
            let corner = |index: u8| {
                let (sin, cos) = ((f32::from(index) + rotation) * std::f32::consts::TAU
                    / f32::from(corner_count))
                .sin_cos();
                let radius = radius * (0.85 + 1.4 / f32::from(corner_count));
                [x + radius * sin, y - radius * cos]
            };
            (0..corner_count).map(corner).collect::<Vec<_>>()
        };
        art.polygon(&vertices(4.2), self.series_color(series));
        if series >= 5 {
            art.polygon(&vertices(2.4), self.palette.panel);
        }
    }
}
