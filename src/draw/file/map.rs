//! Draws the map of the search tree as a page for export, with a caption and a legend.

use super::{Style, legend};
use crate::{
    draw::scene::{Drawing, LegendEntry, MapArt},
    search::Figures,
    text::{Message, message},
    timeline::{Moment, TimeRange, TimeUnit, Timeline, single_call_depth},
};

const RADIUS: f32 = 400.0;

/// Draws the map at the timeline's step. Returns `None` while some of the map's calls are still being looked up.
pub(super) fn drawing(timeline: &Timeline, style: Style) -> Option<Drawing> {
    let step_count = timeline.extent(TimeUnit::Steps, false).map_length() as f64;
    let range = TimeRange {
        unit: TimeUnit::Steps,
        from: 0.0,
        to: step_count,
        screen_length: MapArt::circumference(RADIUS),
        cutoff: None,
    };
    let calls = timeline.lookups.calls(range);
    if timeline.lookups.has_unanswered_request() {
        return None;
    }
    let palette = style.palette();
    let moment = timeline.moment();
    let marks = calls.marks(&range);
    let centre_offset = RADIUS + legend::MARGIN;
    let mut page = Drawing::with_background(
        style.wording,
        [2.0 * centre_offset, 2.0 * centre_offset + legend::HEIGHT - 12.0],
        palette.panel,
    );
    let figures = moment.figures;
    let compressed_depth = if calls.is_always_drawn_whole() { 0.0 } else { single_call_depth(&marks) };
    let queens_placed = moment.placed_queens.len() as u8;
    let queens_per_solution = moment.nodes_per_depth().len() as u8 - 1;
    MapArt {
        marks: &marks,
        range,
        current_figures: figures,
        current_depth: queens_placed,
        tree_height: queens_per_solution,
        compressed_depth,
        centre: [centre_offset; 2],
        radius: RADIUS,
        palette,
    }
    .draw(&mut page);

    legend::draw(&mut page, &caption(&moment, timeline.total_figures()), &LegendEntry::MAP_ENTRIES, style);
    Some(page)
}

/// The caption. It includes the whole search's figures if they are known and differ from the current ones.
fn caption(moment: &Moment, total_figures: Option<Figures>) -> Message {
    let current_figures = moment.figures;
    let total_figures = total_figures.unwrap_or(current_figures);
    // There is a node for each queen placed, and one more for the root.
    let nodes = if current_figures.placed == total_figures.placed {
        message!("node-count", count = current_figures.placed + 1)
    } else {
        message!("map-nodes-of-total", count = current_figures.placed + 1, total = total_figures.placed + 1)
    };
    let solutions = if current_figures.routes == total_figures.routes {
        message!("solution-count", count = current_figures.routes)
    } else {
        message!("map-solutions-of-total", count = current_figures.routes, total = total_figures.routes)
    };
    message!(
        "map-caption",
        nodes,
        solutions,
        search = moment.title(),
        size = moment.size(),
        step = current_figures.steps
    )
}
