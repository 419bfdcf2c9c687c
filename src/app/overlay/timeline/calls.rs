//! Paints the timeline as the call stack over time. A race has one horizontal lane for each search.

use bevy_egui::egui::{Align2, Pos2, Rect, Ui, pos2, vec2};

use crate::{
    app::{
        model::Model,
        overlay::{
            paint,
            theme::{ColorExt, palette, regular_font},
            widgets::text_of,
        },
    },
    draw::TimelineArt,
    text::{Message, message},
    timeline::single_call_depth,
};

/// Dividers are drawn between the steps once a step is at least this wide, in points.
const MIN_STEP_WIDTH_FOR_DIVIDERS: f64 = 7.0;

/// Paints the calls within `visible_range`, and returns a description of the call under `pointer`.
/// The range is a first and a last position on the timeline.
pub(super) fn paint(
    ui: &Ui,
    model: &Model,
    area: Rect,
    visible_range: [f64; 2],
    is_zoomed: bool,
    pointer: Option<Pos2>,
) -> Option<Message> {
    let palette = palette(ui);
    let painter = ui.painter();
    let [start, end] = visible_range;
    let mut hovered_call_description = None;
    let x_at = |position: f64| area.left() + area.width() * ((position - start) / (end - start)) as f32;
    let lane_height = (area.height() + 4.0) / model.boards.len() as f32;
    for (index, board) in model.boards.iter().enumerate() {
        let lane = Rect::from_min_size(
            area.min + vec2(0.0, lane_height * index as f32),
            vec2(area.width(), lane_height - 4.0),
        );
        let range = model.playback.time_range(board.timeline, visible_range, area.width());
        let call_tree = board.timeline.lookups.calls(range);
        let call_marks = call_tree.marks(&range);
        let timeline_art = TimelineArt {
            marks: &call_marks,
            range,
            current_figures: board.moment.figures,
            current_depth: board.moment.placed_queens.len() as u8,
            tree_height: board.moment.nodes_per_depth().len().saturating_sub(1) as u8,
            compressed_depth: if call_tree.is_always_drawn_whole() && !is_zoomed {
                0.0
            } else {
                single_call_depth(&call_marks)
            },
            bounds: [lane.left(), lane.top(), lane.width(), lane.height()],
            pixels_per_point: ui.pixels_per_point(),
            palette,
        };
        painter.rect_filled(lane, 0, palette.background.mix(palette.panel, 0.5).color32());
        paint::drawing(ui, painter, |drawing| timeline_art.draw(drawing));
        if let Some(pointer) = pointer.filter(|pointer| lane.expand(2.0).contains(*pointer))
            && let Some(mark) = timeline_art.mark_at((pointer.x - area.left()) / area.width(), pointer.y)
            && let Some(square) = mark.call.square
        {
            hovered_call_description = Some(message!(
                "timeline-call",
                queen = square.to_coordinate(board.scene.size),
                count = mark.call.node_count()
            ));
        }
    }
    if f64::from(area.width()) / (end - start) >= MIN_STEP_WIDTH_FOR_DIVIDERS && is_zoomed {
        for position in start.ceil() as u64..=end as u64 {
            painter.vline(x_at(position as f64), area.y_range(), palette.panel.with_alpha(110).stroke(1.0));
        }
    }
    for (position, corner, align) in
        [(start, area.left_bottom(), Align2::LEFT_BOTTOM), (end, area.right_bottom(), Align2::RIGHT_BOTTOM)]
    {
        if is_zoomed {
            let galley = painter.layout_no_wrap(
                text_of(ui, &Message::verbatim(position.round() as u64)),
                regular_font(11.0),
                palette.text.color32(),
            );
            let rect = align.anchor_size(corner, galley.size());
            painter.rect_filled(rect.expand2(vec2(3.0, 0.0)), 3, palette.panel.color32());
            painter.galley(rect.min, galley, palette.text.color32());
        }
    }
    let playhead_x = x_at(model.playback.position_on_scale() as f64);
    if area.x_range().expand(0.5).contains(playhead_x) {
        painter.vline(playhead_x, area.y_range().expand(3.0), palette.text.stroke(2.0));
        painter.circle_filled(pos2(playhead_x, area.top() - 2.0), 4.5, palette.text.color32());
    }
    hovered_call_description
}
