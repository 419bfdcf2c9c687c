//! The plot of h, the number of conflicts, over time. For a local search, it replaces the map and the depth chart.

use bevy_egui::egui::{Align2, Rect, Ui, Vec2, pos2, vec2};

use crate::{
    app::overlay::{
        paint,
        theme::{ColorExt, palette, regular_font, strong_font},
        widgets::{accessible_label, text_of, wrapped_galley},
    },
    draw::ConflictPlotArt,
    text::{Message, message},
    timeline::{ConflictPlot, Moment},
};

/// The small picture to the left of a legend entry's text.
#[derive(Clone, Copy)]
enum LegendSample {
    PlotLetter(&'static str),
    SquareNumber,
    BestMoveNumber,
}

pub(crate) fn show(ui: &Ui, area: Rect, plot: &ConflictPlot, text_size: f32) {
    accessible_label(ui, ("conflict-plot", area.left() as i32), area, || {
        match plot.current_state().conflicts {
            Some(conflicts) => message!("plot-name-with-value", conflicts),
            None => message!("plot-name"),
        }
    });
    let bounds = [area.left(), area.top(), area.width(), area.height()];
    paint::drawing(ui, ui.painter(), |drawing| {
        ConflictPlotArt { plot, palette: palette(ui), bounds, text_size }.draw(drawing)
    });
}

/// Shows the plot, with a legend beside or under it for the plot's letters and the board's numbers.
pub(crate) fn show_with_legend(ui: &Ui, area: Rect, moment: &Moment, plot: &ConflictPlot, text_size: f32) {
    let is_legend_beside = area.width() > 1.5 * area.height();
    let min_width = if is_legend_beside { 24.0 * text_size } else { 16.0 * text_size };
    if area.width() < min_width {
        return show(ui, area, plot, text_size);
    }
    let color = palette(ui).muted.color32();
    let indent = 2.0 * text_size;
    let legend_width =
        if is_legend_beside { (0.52 * area.width()).min(22.0 * text_size) } else { area.width() };
    let lay_out = |meaning| {
        wrapped_galley(ui, text_of(ui, &meaning), regular_font(text_size), color, legend_width - indent)
    };
    let entries: Vec<_> = legend_entries(moment, plot)
        .into_iter()
        .map(|(sample, meaning)| (sample, lay_out(meaning)))
        .collect();
    let row_height = |text_height: f32| text_height.max(1.5 * text_size) + 0.25 * text_size;
    let legend_height: f32 = entries.iter().map(|(_, galley)| row_height(galley.size().y)).sum();
    let min_plot_height = if is_legend_beside { 0.0 } else { 5.0 * text_size };
    if legend_height + min_plot_height > area.height() {
        return show(ui, area, plot, text_size);
    }

    let mut row_top_left = if is_legend_beside {
        show(ui, area.with_max_x(area.right() - legend_width - 6.0), plot, text_size);
        pos2(area.right() - legend_width, area.center().y - legend_height / 2.0)
    } else {
        let plot_and_legend = Rect::from_center_size(
            area.center(),
            vec2(area.width(), area.height().min(0.9 * area.width() + legend_height)),
        );
        show(
            ui,
            plot_and_legend.with_max_y(plot_and_legend.bottom() - legend_height - 0.5 * text_size),
            plot,
            text_size,
        );
        plot_and_legend.left_bottom() - vec2(0.0, legend_height)
    };
    for (sample, galley) in entries {
        let row = Rect::from_min_size(row_top_left, vec2(legend_width, row_height(galley.size().y)));
        let sample_centre = row.left_center() + vec2(0.8 * text_size, 0.0);
        paint_sample(ui, sample, Rect::from_center_size(sample_centre, Vec2::splat(1.5 * text_size)));
        accessible_label(ui, galley.text(), row, || message!("legend-entry", meaning = galley.text()));
        ui.painter().galley(row.left_center() + vec2(indent, -galley.size().y / 2.0), galley, color);
        row_top_left.y += row.height();
    }
}

fn legend_entries(moment: &Moment, plot: &ConflictPlot) -> Vec<(LegendSample, Message)> {
    let scan = moment.scan();
    let mut entries = vec![(LegendSample::PlotLetter("h"), message!("plot-legend-h"))];
    if plot.current_state().temperature.is_some() {
        entries.push((LegendSample::PlotLetter("T"), message!("plot-legend-temperature")));
    }
    if moment.numbers_are_attackers() {
        entries.push((LegendSample::SquareNumber, message!("plot-legend-attackers", scan)));
    } else if moment.has_square_numbers() {
        entries.push((LegendSample::SquareNumber, message!("plot-legend-after-move", scan)));
        entries.push((LegendSample::BestMoveNumber, message!("plot-legend-best")));
    }
    entries
}

fn paint_sample(ui: &Ui, sample: LegendSample, rect: Rect) {
    let palette = palette(ui);
    let font_size = (0.66 * rect.height()).round();
    let (text, font, fill, color) = match sample {
        LegendSample::PlotLetter(letter) => {
            (letter, strong_font(font_size + 1.0), palette.panel, palette.text)
        }
        LegendSample::SquareNumber => {
            ("7", regular_font(font_size), palette.free_squares[1], palette.faint_mark)
        }
        LegendSample::BestMoveNumber => {
            ("5", strong_font(font_size), palette.best_move, palette.queen_outline)
        }
    };
    ui.painter().rect_filled(rect, 2, fill.color32());
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, text, font, color.color32());
}
