//! The timeline as a plain slider, with a tick at each solution. It is used when there is no room to draw the search's
//! calls.

use bevy_egui::egui::{Mesh, Rect, Ui, emath::GuiRounding};

use crate::{
    app::{
        model::Model,
        overlay::{
            theme::{ColorExt, palette},
            widgets::Slider,
        },
    },
    search::Goal,
    timeline::SearchLength,
};

/// With more routes than this, the ticks become a histogram.
const MAX_TICKS: u64 = 160;
/// The width of one bar of the histogram.
const BAR_WIDTH: f32 = 3.0;

/// Paints the slider for a run of `total_length`: its steps or, in a race, its squares tested.
pub(super) fn paint(ui: &Ui, model: &Model, slider: &Slider, total_length: u64) {
    // While the run's length is only an estimate, the slider marks the part that has been counted.
    let counted_length = match model.playback.extent() {
        SearchLength::Estimated { known_length, .. } | SearchLength::OpenEnded { known_length, .. } => {
            known_length
        }
        SearchLength::Exact(_) => 0,
    };
    if !model.playback.is_race() {
        paint_routes(ui, model, slider, total_length);
    }
    let current_fraction = model.playback.position_on_scale() as f64 / total_length as f64;
    let counted_fraction = counted_length as f64 / total_length as f64;
    slider.paint(ui, slider.drag_fraction.unwrap_or(current_fraction), counted_fraction);
}

/// Paints under the rail a tick for each route, or a histogram of the routes if there are many.
fn paint_routes(ui: &Ui, model: &Model, slider: &Slider, total_length: u64) {
    let timeline = model.main_board().timeline;
    let current_step = model.main_board().moment.step();
    let known_figures = timeline.known_figures();
    let palette = palette(ui);
    let mut mesh = Mesh::default();
    let mut add_tick = |step: u64, width: f32, height: f32| {
        let x = slider.x_at(step as f64 / total_length as f64);
        let top = slider.rail.bottom() + 4.0;
        let rect = Rect::from_x_y_ranges(x - width / 2.0..=x + width / 2.0, top..=top + height);
        let color = if step <= current_step { palette.gold } else { palette.muted.mix(palette.panel, 0.45) };
        mesh.add_colored_rect(rect.round_to_pixels(ui.pixels_per_point()), color.color32());
    };
    if known_figures.routes <= MAX_TICKS {
        for number in 1..=known_figures.routes {
            if let Some(summary) = timeline.lookups.step_summary(&Goal::Route(number)) {
                add_tick(summary.figures.steps, 2.0, 8.0);
            }
        }
    } else {
        let bar_count = (slider.rail.width() / BAR_WIDTH).max(1.0) as u64;
        let first_step_of = |bar: u64| (total_length as f64 * bar as f64 / bar_count as f64) as u64;
        let cumulative_route_counts: Vec<u64> =
            (0..=bar_count).map(|bar| timeline.route_count_at_step(first_step_of(bar))).collect();
        let max_routes_per_bar =
            cumulative_route_counts.windows(2).map(|pair| pair[1] - pair[0]).max().unwrap_or(0);
        for (pair, bar) in cumulative_route_counts.windows(2).zip(0..).filter(|(pair, _)| pair[1] > pair[0]) {
            add_tick(
                first_step_of(bar).midpoint(first_step_of(bar + 1)),
                BAR_WIDTH,
                1.0 + 9.0 * (pair[1] - pair[0]) as f32 / max_routes_per_bar as f32,
            );
        }
    }
    ui.painter().add(mesh);
}
