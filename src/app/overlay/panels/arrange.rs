//! How the open panels share the side column.

use bevy_egui::egui::Vec2;

use crate::{
    app::overlay::{UiContext, theme::GAP},
    options::{Panel, Panels},
};

/// In a column narrower than this, only the map and the log stand side by side.
const MIN_WIDTH_FOR_TWO_PANELS: f32 = 540.0;
/// The width of the log beside the map. The log's routes wrap to fit.
const NARROW_LOG_WIDTH: f32 = 290.0;

pub(super) type PanelRow = Vec<Panel>;

pub(super) struct RowHeight {
    pub min: f32,
    /// Spare height is shared among the rows in proportion to this.
    pub weight: f32,
}

/// The open panels, grouped into rows for a side column of this height.
pub(super) fn rows(cx: &UiContext, height: f32) -> Vec<PanelRow> {
    let open_panels = cx.model.view.panels;
    let width = cx.layout.panel_area.width();
    let one_per_row: Vec<PanelRow> = open_panels.iter().map(|panel| vec![panel]).collect();
    let keeps_one_per_row = cx.model.view.is_presenting && one_per_row.len() <= 2 && height >= 340.0;
    if cx.layout.is_small_screen {
        rows_on_small_screen(cx, one_per_row)
    } else if open_panels == Panels::default() {
        // The default panels are the map and the log. The map is square, so compare its size in each arrangement.
        let map_size_if_beside_log = (width - NARROW_LOG_WIDTH).min(height);
        let map_size_if_above_log = (height - 150.0).min(width);
        if map_size_if_beside_log > 1.12 * map_size_if_above_log {
            vec![one_per_row.concat()]
        } else {
            one_per_row
        }
    } else if width >= MIN_WIDTH_FOR_TWO_PANELS && !keeps_one_per_row {
        rows_of_two(cx, height)
    } else {
        one_per_row
    }
}

fn rows_on_small_screen(cx: &UiContext, mut rows: Vec<PanelRow>) -> Vec<PanelRow> {
    let has_default_panels = cx.model.view.panels == Panels::default();
    let is_unsolved_local_search =
        !cx.model.source_info().has_tree && cx.model.main_board().moment.figures.routes == 0;
    // A local search shows a plot in the map's panel.
    // Until the search is solved, the plot's legend needs the log's space.
    if has_default_panels && is_unsolved_local_search {
        rows = vec![vec![Panel::Map]];
    } else if rows.len() == 2 && (has_default_panels || cx.layout.panel_area.width() >= 440.0) {
        rows = vec![rows.concat()];
    }
    // A tour's caption may refer to any open panel, and a tour has no tabs to reach a hidden one.
    if !cx.model.status.has_caption {
        rows.truncate(1);
    }
    rows
}

/// The open panels in rows of up to two. Of two possible pairings, this picks the one that overflows `height` less.
fn rows_of_two(cx: &UiContext, height: f32) -> Vec<PanelRow> {
    use Panel::*;
    let pairings: [[&[Panel]; 4]; 2] = [
        [&[Code, Stack], &[Map, Log], &[Tree], &[Gallery, Figures]],
        [&[Code, Stack], &[Map, Tree], &[Log], &[Gallery, Figures]],
    ];
    let open_panels_of = |row: &[Panel]| -> PanelRow {
        row.iter().copied().filter(|&panel| cx.model.view.panels.contains(panel)).collect()
    };
    let overflow = |rows: &Vec<PanelRow>| (min_height_of_rows(cx, rows) - height).max(0.0) as u32;
    let layouts = pairings.map(|pairing| {
        let rows = pairing.into_iter().map(open_panels_of).filter(|row| !row.is_empty()).collect();
        if overflow(&rows) > 0 { pair_single_panels(rows) } else { rows }
    });
    layouts.into_iter().min_by_key(overflow).unwrap_or_default()
}

/// Puts the panels that have a row to themselves side by side.
fn pair_single_panels(rows: Vec<PanelRow>) -> Vec<PanelRow> {
    let mut paired_rows: Vec<PanelRow> = Vec::new();
    for row in rows {
        match paired_rows.iter_mut().find(|earlier_row| earlier_row.len() == 1 && row.len() == 1) {
            Some(earlier_row) => earlier_row.extend(row),
            None => paired_rows.push(row),
        }
    }
    paired_rows
}

pub(super) fn row_height(cx: &UiContext, row: &[Panel]) -> RowHeight {
    let min_height = row.iter().map(|&panel| panel_height(cx, panel).min).fold(0.0, f32::max);
    RowHeight { min: min_height, ..panel_height(cx, row[0]) }
}

fn panel_height(cx: &UiContext, panel: Panel) -> RowHeight {
    let view = cx.model.view;
    let (min_height, weight) = match panel {
        // The log's text is too small to read on a projector, so the map gets the spare height.
        Panel::Log if view.is_presenting && view.panels == Panels::default() => (88.0, 0.0),
        Panel::Map => (190.0, 8.0),
        Panel::Code => (186.0, 1.3),
        Panel::Stack => (130.0, 1.0),
        Panel::Tree => (180.0, 2.0),
        Panel::Log => (112.0, 1.0),
        Panel::Gallery | Panel::Figures => (160.0, 1.5),
    };
    RowHeight { min: min_height, weight }
}

/// The width of a row's first panel.
pub(super) fn first_panel_width(cx: &UiContext, row: &[Panel], row_size: Vec2) -> f32 {
    match row {
        [_] => row_size.x,
        // A local search has a plot in place of the map, and one route at most.
        [Panel::Map, Panel::Log] if !cx.model.source_info().has_tree => {
            (0.56 * row_size.x).max(row_size.x - NARROW_LOG_WIDTH)
        }
        [Panel::Map, Panel::Log] if row_size.x < MIN_WIDTH_FOR_TWO_PANELS => {
            (row_size.y + 36.0).min(0.48 * row_size.x)
        }
        [Panel::Map, Panel::Log] => (row_size.y + 130.0).min(row_size.x - NARROW_LOG_WIDTH),
        [Panel::Map, _] => (row_size.y + 40.0).min(0.5 * row_size.x),
        // The user's source lines are longer than those of the built-in listings.
        [Panel::Code, _] if cx.model.source_info().shows_user_code => {
            (row_size.x - 270.0).clamp(0.58 * row_size.x, 0.7 * row_size.x)
        }
        _ => 0.58 * row_size.x,
    }
}

/// The height that the open panels need, when they are arranged for a column of `available_height`.
pub(crate) fn min_height(cx: &UiContext, available_height: f32) -> f32 {
    min_height_of_rows(cx, &rows(cx, available_height))
}

fn min_height_of_rows(cx: &UiContext, rows: &[PanelRow]) -> f32 {
    rows.iter().map(|row| row_height(cx, row).min + GAP).sum::<f32>() - GAP
}

/// The open panels that fit on screen. A bare figure shows them all.
pub(crate) fn panels_that_fit(cx: &UiContext) -> Panels {
    if cx.model.view.is_bare {
        return cx.model.view.panels;
    }
    rows(cx, cx.layout.panel_area.height())
        .concat()
        .into_iter()
        .fold(Panels::NONE, |panels, panel| panels.with(panel, true))
}
