//! The map as a widget. The map is a radial timeline: hovering previews a node, a click goes there, and it can be zoomed.

use bevy_egui::egui::{
    CursorIcon, Pos2, Rect, Response, Sense, Ui, Vec2,
    accesskit::{Action, Role},
};

use super::{
    UiContext, paint,
    theme::palette,
    widgets::{
        AccessibleParts, Viewport, caption, instant_tooltip, is_accessibility_on, label, make_focusable,
        set_accessible_role_and_name, take_arrow_keys, text_of,
    },
};
use crate::{
    app::{command::PlayCommand, model::BoardModel},
    draw::{MapArt, Palette, Scene},
    text::{Message, message},
    timeline::{CallMark, CallSpan, CallTree, NodeProgress, TimeRange, single_call_depth},
};

/// The greatest distance from the pointer, in points, at which a node counts as hovered.
const HOVER_RADIUS: f32 = 22.0;
/// The space around the map, for the symbols on its rim.
const MARGIN: f32 = 8.0;

/// One board's calls within the range that is in view.
struct MapData<'a> {
    board: BoardModel<'a>,
    area: Rect,
    range: TimeRange,
    calls: &'a CallTree,
    marks: Vec<CallMark<'a>>,
}

/// Draws each board's map in its area. The maps share one viewport, so they have the same scale.
pub(crate) fn show(ui: &Ui, cx: &mut UiContext, viewport: &mut Viewport, boards: &[(BoardModel, Rect)]) {
    let playback = cx.model.playback;
    let visible_range = viewport.update(ui, playback, playback.extent().map_length());
    let mut maps = Vec::new();
    for &(board, area) in boards {
        let range =
            playback.time_range(board.timeline, visible_range, MapArt::circumference(radius_in(area)));
        let calls = board.timeline.lookups.calls(range);
        maps.push(MapData { board, area, range, calls, marks: calls.marks(&range) });
    }
    // Each depth is a ring. The inner rings in which one call fills the view are compressed, unless a tree is small.
    let shows_every_ring = !viewport.is_zoomed() && maps.iter().any(|map| map.calls.is_always_drawn_whole());
    let depths = maps.iter().map(|map| if shows_every_ring { 0.0 } else { single_call_depth(&map.marks) });
    let compressed_depth = depths.reduce(f32::min).unwrap_or(0.0);
    for map in &maps {
        let moment = map.board.moment;
        let art = MapArt {
            marks: &map.marks,
            range: map.range,
            current_figures: moment.figures,
            current_depth: moment.placed_queens.len() as u8,
            tree_height: moment.nodes_per_depth().len().saturating_sub(1) as u8,
            compressed_depth,
            centre: map.area.center().into(),
            radius: radius_in(map.area),
            palette: map_palette(ui, cx),
        };
        let name = match maps.len() {
            1 => message!("map-name"),
            _ => message!("map-name-in-race", title = moment.title()),
        };
        show_map(ui, cx, viewport, map, &art, name);
    }
}

pub(crate) fn map_palette(ui: &Ui, cx: &UiContext) -> &'static Palette {
    if cx.model.view.is_presenting { palette(ui).for_projector() } else { palette(ui) }
}

fn radius_in(area: Rect) -> f32 {
    (area.size().min_elem() / 2.0 - MARGIN).max(1.0)
}

fn show_map(
    ui: &Ui,
    cx: &mut UiContext,
    viewport: &mut Viewport,
    map: &MapData,
    art: &MapArt,
    name: Message,
) {
    let rect = Rect::from_center_size(map.area.center(), Vec2::splat(map.area.size().min_elem()));
    let response = ui.interact(rect, ui.id().with(("map", map.board.id as u8)), Sense::click_and_drag());
    set_accessible_role_and_name(&response, Role::Group, name);
    cx.claim_zooming(ui, rect.intersect(ui.clip_rect()));
    let is_in_gesture = zoom_and_pan(ui, &response, viewport);
    let is_pointer_active = has_pointer_moved(ui, &response);
    let pointer = response
        .hover_pos()
        .or(response.interact_pointer_pos())
        .filter(|_| is_pointer_active && !is_in_gesture);
    let hovered_mark =
        pointer.and_then(|pointer| art.mark_at(pointer.into(), HOVER_RADIUS)).map(|index| &map.marks[index]);
    paint::drawing(ui, ui.painter(), |drawing| {
        art.draw(drawing);
        if let Some(mark) = hovered_mark {
            drawing.stroke_circle(art.position_of(mark), 6.5, art.palette.text, 2.0);
        }
    });
    make_focusable(ui, &response);
    let screen_reader_clicked_mark =
        add_accessible_branches(ui, &response, map, art).and_then(|index| map.marks.get(index));
    if let (Some(mark), Some(pointer)) = (hovered_mark, pointer) {
        ui.set_cursor_icon(CursorIcon::PointingHand);
        let around_pointer = Rect::from_center_size(pointer, Vec2::splat(2.0 * HOVER_RADIUS));
        instant_tooltip(ui, around_pointer, |ui| show_preview(ui, cx, map, mark));
    }
    if let Some(mark) = screen_reader_clicked_mark.or(hovered_mark.filter(|_| response.clicked())) {
        cx.send(PlayCommand::SeekInRace {
            board: map.board.id,
            step: mark.call.step(),
            tested: mark.call.entry_figures.tested,
        });
        if mark.is_folded {
            let (start, end) = mark.call.start_and_end(map.range.unit);
            viewport.set_range(start as f64, end as f64);
        }
    }
}

/// Lists for a screen reader the branches of the root and of each call in progress.
/// Returns the index in `map.marks` of the branch that the screen reader pressed.
fn add_accessible_branches(ui: &Ui, response: &Response, map: &MapData, art: &MapArt) -> Option<usize> {
    let mut accessible_parts = AccessibleParts::of(response);
    let step = map.board.moment.step();
    let is_listed = |(_, mark): &(usize, &CallMark)| {
        mark.call.depth == 1
            || map.marks[mark.parent_index].call.progress_at(step) == NodeProgress::OnCurrentPath
    };
    if is_accessibility_on(ui) {
        for (index, mark) in map.marks.iter().enumerate().skip(1).filter(is_listed) {
            let queens = map
                .calls
                .queens(mark.call)
                .into_iter()
                .map(|queen| queen.to_coordinate(map.board.scene.size));
            let progress = match mark.call.progress_at(step) {
                NodeProgress::Done => message!("node-finished"),
                NodeProgress::OnCurrentPath => message!("node-on-path"),
                NodeProgress::NotYetEntered => message!("map-branch-waiting"),
            };
            let name = message!(
                "map-branch",
                progress,
                queens = Message::with_commas(queens),
                size = subtree_summary(mark.call)
            );
            let node = accessible_parts.add(
                index as u64,
                Role::Button,
                Rect::from_center_size(art.position_of(mark).into(), Vec2::splat(12.0)),
            );
            node.set_label(text_of(ui, &name));
            node.add_action(Action::Click);
        }
    }
    let pressed_index = accessible_parts.part_requested_for(Action::Click);
    accessible_parts.finish(None);
    pressed_index.map(|index| index as usize)
}

/// Whether the pointer has moved or pressed since the map appeared. A map that opens under a resting pointer shows no
/// preview.
fn has_pointer_moved(ui: &Ui, response: &Response) -> bool {
    let pass_number = ui.cumulative_pass_nr();
    let previous_state: Option<(u64, Option<Pos2>)> = ui.data(|data| data.get_temp(response.id));
    let resting_position = match previous_state {
        Some((last_pass_number, resting_position)) if last_pass_number + 1 == pass_number => resting_position,
        _ => ui.input(|input| input.pointer.latest_pos()),
    };
    let resting_position = resting_position
        .filter(|position| response.hover_pos().is_none_or(|pointer| pointer.distance(*position) < 3.0));
    ui.data_mut(|data| data.insert_temp(response.id, (pass_number, resting_position)));
    resting_position.is_none() || response.interact_pointer_pos().is_some()
}

/// Applies the pointer's gestures and the arrow keys. Returns whether a drag or a pinch is in progress.
fn zoom_and_pan(ui: &Ui, response: &Response, viewport: &mut Viewport) -> bool {
    let turn_fraction_at =
        |point: Pos2| f64::from(MapArt::fraction_at(response.rect.center().into(), point.into()));
    let pinch = ui.input(|input| input.multi_touch()).filter(|pinch| response.rect.contains(pinch.start_pos));
    if let Some(zoom_centre) = pinch.map(|pinch| pinch.center_pos).or(response.hover_pos()) {
        viewport.handle_gestures(ui, response, turn_fraction_at(zoom_centre));
    }
    // A map that is not zoomed cannot pan, so dragging on it previews one node after another.
    let is_panning = response.dragged() && viewport.is_zoomed() && pinch.is_none();
    if let Some(pointer) = response.interact_pointer_pos().filter(|_| is_panning) {
        let turns = turn_fraction_at(pointer - response.drag_delta()) - turn_fraction_at(pointer);
        viewport.pan(turns - turns.round());
    }
    match take_arrow_keys(ui, response) {
        (0, 0) => {}
        (right, 0) => viewport.pan(0.2 * f64::from(right)),
        (_, down) => viewport.zoom_about_current_step(0.5_f64.powi(down.into())),
    }
    is_panning || pinch.is_some()
}

fn show_preview(ui: &mut Ui, cx: &UiContext, map: &MapData, mark: &CallMark) {
    let side = if cx.layout.is_small_screen { 112.0 } else { 176.0 };
    let rect = ui.allocate_exact_size(Vec2::splat(side), Sense::hover()).0;
    let scene = Scene::of_placement(map.board.moment.board(), &map.calls.queens(mark.call));
    paint::small_board(ui, ui.painter(), &scene, rect);
    label(ui, message!("map-go-to-step", step = mark.call.step()));
    caption(ui, message!("capitalized", phrase = subtree_summary(mark.call)));
    if mark.is_folded {
        caption(ui, message!("map-folded"));
    }
}

fn subtree_summary(call: &CallSpan) -> Message {
    let node_count = call.node_count();
    if !call.has_returned {
        message!("nodes-so-far", nodes = node_count)
    } else if call.is_solution() {
        message!("map-solution", number = call.exit_figures.routes)
    } else if call.child_count == 0 {
        message!("node-dead-end")
    } else if call.solution_count() == 0 {
        message!("map-no-solution", nodes = node_count)
    } else {
        Message::with_commas([
            message!("node-count", count = node_count),
            message!("solution-count", count = call.solution_count()),
        ])
    }
}
