//! The whole search as a line to drag along, with ticks where the solutions lie.

use bevy_egui::egui::{Mesh, Rect, RectAlign, Tooltip, Ui, emath::GuiRounding, pos2};

use super::{
    UiContext,
    theme::{Ink, palette},
    widgets::Slider,
};
use crate::{
    app::{
        command::PlayCommand,
        model::{BoardModel, Model},
    },
    search::{Figures, Goal},
    timeline::Direction,
    words::{grouped, roughly},
};

/// With more routes than this, the ticks become a density.
const MOST_TICKS: u64 = 160;
const COLUMN_WIDTH: f32 = 3.0;

#[derive(Default)]
pub(crate) struct Memory {
    /// The length of the line when the drag began, and the place last asked for.
    drag: Option<(u64, u64)>,
}

/// How long the search is, in the line's unit.
#[derive(Clone, Copy)]
enum Length {
    Exact(u64),
    /// The index is on its way, and has come this far.
    Estimated {
        total: f64,
        known: u64,
    },
    /// The index will never be complete, so the line covers a round stretch beyond what is known.
    OutOfReach {
        total: Option<f64>,
        known: u64,
    },
}

impl Length {
    fn span(self) -> u64 {
        match self {
            Self::Exact(total) => total,
            Self::Estimated { total, known } => known.max(total as u64),
            Self::OutOfReach { known, .. } => 10_u64.saturating_pow(known.max(10_000).ilog10() + 1),
        }
    }
}

/// A race is measured in work, and a single search in steps.
fn position(model: &Model, figures: Figures) -> u64 {
    if model.playback.is_race() { figures.tested } else { figures.steps }
}

fn length(model: &Model, board: BoardModel) -> Length {
    let (timeline, ends_early) = (board.timeline, model.playback.races_to_first_solution());
    let (frontier, estimate) = (timeline.known(), timeline.estimate());
    let (known, total) =
        (position(model, frontier), if model.playback.is_race() { estimate.tested } else { estimate.steps });
    if ends_early && frontier.routes > 0 {
        let first = timeline.lookups.step(&Goal::Route(1)).map(|first| first.figures.tested);
        return first.map_or(Length::OutOfReach { total: None, known }, Length::Exact);
    }
    match timeline.total() {
        Some(_) => Length::Exact(known),
        None if timeline.is_indexing() && !ends_early => Length::Estimated { total, known },
        None => Length::OutOfReach { total: (!ends_early).then_some(total), known },
    }
}

/// Shows the line in `area` with its rail at height `y`, and answers with the words that go with it.
pub(crate) fn show(ui: &mut Ui, cx: &mut UiContext, memory: &mut Memory, area: Rect, y: f32) -> String {
    let model = cx.model;
    let lengths = model.boards.iter().map(|&board| length(model, board));
    let length = lengths
        .max_by_key(|length| (!matches!(length, Length::Exact(_)), length.span()))
        .unwrap_or(Length::Exact(0));
    let now = model.boards.iter().map(|board| position(model, board.moment.figures)).max().unwrap_or(0);

    let slider = Slider::new(ui, "Timeline", area, y);
    let span = memory.drag.map_or(length.span(), |(span, _)| span).max(1);
    let place_at = |share: f64| (share * span as f64).round() as u64;
    let drag = slider.held_at.map(|share| (span, place_at(share).min(length.span())));
    if let Some((_, place)) = drag.filter(|_| drag != memory.drag) {
        cx.send(PlayCommand::Drag(match length {
            Length::Exact(_) | Length::Estimated { .. } if place >= span => Goal::End,
            _ if model.playback.is_race() => Goal::Tested(place),
            _ => Goal::Step(place),
        }));
    }
    memory.drag = drag;
    for _ in 0..slider.nudge.unsigned_abs() {
        cx.send(PlayCommand::Step(if slider.nudge > 0 { Direction::Forward } else { Direction::Back }));
    }

    if let Length::Estimated { known, .. } | Length::OutOfReach { known, .. } = length {
        ui.painter().rect_filled(
            slider.rail.with_max_x(slider.x_at(known as f64 / span as f64)),
            3,
            palette(ui).border.ink(),
        );
    }
    if !model.playback.is_race() {
        paint_routes(ui, model, &slider, span);
    }
    slider.paint(ui, slider.held_at.unwrap_or(now as f64 / span as f64));
    if let Some(pointer) = slider.response.hover_pos() {
        let unit = if model.playback.is_race() { "Squares tested:" } else { "Step" };
        let text = format!("{unit} {}", grouped(place_at(slider.share_at(pointer.x))));
        let mut tooltip = Tooltip::for_enabled(&slider.response);
        tooltip.popup = tooltip.popup.at_position(pos2(pointer.x, area.top())).align(RectAlign::TOP);
        tooltip.show(|ui| ui.label(text));
    }
    readout(model, now, length)
}

fn readout(model: &Model, now: u64, length: Length) -> String {
    let total = match length {
        Length::Exact(total) => format!(" of {}", grouped(total)),
        Length::Estimated { total, known } => {
            format!(
                " of about {} (counting: {:.0}%)",
                roughly(total),
                (100.0 * known as f64 / total).min(99.0)
            )
        }
        Length::OutOfReach { total, .. } => {
            total.map_or(String::new(), |total| format!(" of about {} (estimated)", roughly(total)))
        }
    };
    format!("{} {}{total}", if model.playback.is_race() { "Squares tested:" } else { "Step" }, grouped(now))
}

/// Under the rail: a tick for each route, or for each column a bar as high as its share of them.
fn paint_routes(ui: &Ui, model: &Model, slider: &Slider, span: u64) {
    let (timeline, now) = (model.main().timeline, model.main().moment.step());
    let (known, palette) = (timeline.known(), palette(ui));
    let mut mesh = Mesh::default();
    let mut tick = |step: u64, width: f32, height: f32| {
        let (x, top) = (slider.x_at(step as f64 / span as f64), slider.rail.bottom() + 4.0);
        let rect = Rect::from_x_y_ranges(x - width / 2.0..=x + width / 2.0, top..=top + height);
        let color = if step <= now { palette.gold } else { palette.muted.mix(palette.panel, 0.45) };
        mesh.add_colored_rect(rect.round_to_pixels(ui.pixels_per_point()), color.ink());
    };
    if known.routes <= MOST_TICKS {
        (1..=known.routes).for_each(|route| {
            timeline
                .lookups
                .step(&Goal::Route(route))
                .into_iter()
                .for_each(|at| tick(at.figures.steps, 2.0, 8.0))
        });
    } else {
        let checkpoints = timeline.checkpoints();
        let routes_by = |step: u64| {
            let after = checkpoints.partition_point(|checkpoint| checkpoint.figures().steps <= step);
            after.checked_sub(1).map_or(0, |at| checkpoints[at].figures().routes)
        };
        let columns = (slider.rail.width() / COLUMN_WIDTH).max(1.0) as u64;
        let edge = |column: u64| (span as f64 * column as f64 / columns as f64) as u64;
        let totals: Vec<u64> = (0..=columns).map(|column| routes_by(edge(column))).collect();
        let most = totals.windows(2).map(|pair| pair[1] - pair[0]).max().unwrap_or(0);
        for (pair, column) in totals.windows(2).zip(0..).filter(|(pair, _)| pair[1] > pair[0]) {
            tick(
                edge(column).midpoint(edge(column + 1)),
                COLUMN_WIDTH,
                1.0 + 9.0 * (pair[1] - pair[0]) as f32 / most as f32,
            );
        }
    }
    ui.painter().add(mesh);
}
