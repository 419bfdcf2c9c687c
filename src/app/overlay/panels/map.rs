//! The Map panel: the radial map of the search, with the node count, the solution count and the legend in its corners.

use bevy_egui::egui::{Align2, FontId, Rect, Ui, Vec2, vec2};

use super::{common::panel_font_size, conflict_plot};
use crate::{
    app::{
        command::{Dialog, ViewCommand},
        model::BoardModel,
        overlay::{
            UiContext, map_view,
            map_view::map_palette,
            theme::{ColorExt, palette, regular_font, strong_font},
            timeline,
            widgets::{
                Button, Icon, Viewport, ZoomTarget, accessible_label, allocate_row, caption, child_ui,
                paint_legend_entry, right_to_left, text_of, text_width, top_down,
            },
        },
    },
    draw::LegendEntry,
    text::{Message, message},
};

/// The width that the counts and the legend need in a corner, in points.
const CORNER_TEXT_WIDTH: f32 = 80.0;
/// The height that the title and the legend need, one above the other.
const MIN_HEIGHT_FOR_CORNER_TEXT: f32 = 112.0;
const OPEN_ENLARGED_MAP: ViewCommand = ViewCommand::Dialog(Some(Dialog::Map));

pub(crate) fn show(ui: &mut Ui, cx: &mut UiContext, viewport: &mut Viewport) {
    let board = cx.model.main_board();
    let area = ui.available_rect_before_wrap();
    if let Some(plot) = board.moment.conflict_plot() {
        return conflict_plot::show_with_legend(
            ui,
            area.shrink(4.0),
            board.moment,
            plot,
            panel_font_size(ui, cx),
        );
    }
    let is_tall = area.height() >= area.width() + CORNER_TEXT_WIDTH;
    // How far a corner's text can reach along the top before it meets the map.
    let free_corner_width = area.width() / 2.0 - if is_tall { 0.0 } else { 0.29 * area.size().min_elem() };
    let has_corner_text =
        free_corner_width >= CORNER_TEXT_WIDTH && area.height() >= MIN_HEIGHT_FOR_CORNER_TEXT;
    let is_presenting = cx.model.view.is_presenting;
    // While presenting, the text is enlarged, but only if the map then keeps nearly its full size.
    let large_text_scale = (free_corner_width / CORNER_TEXT_WIDTH).clamp(1.0, 1.35);
    let has_large_text =
        is_presenting && radius_clear_of_legend(area, large_text_scale) >= 0.42 * area.size().min_elem();
    let text_scale = if has_large_text { large_text_scale } else { 1.0 };
    let can_enlarge = cx.layout.is_small_screen
        && cx.model.view.dialog != Some(Dialog::Map)
        && cx.model.allows(&OPEN_ENLARGED_MAP.into());
    let map_area = if has_corner_text {
        let radius = radius_clear_of_legend(area, text_scale) + 8.0;
        Rect::from_center_size(area.center(), area.size().min(Vec2::splat(2.0 * radius)))
    } else if can_enlarge {
        area.with_max_x(area.right().min(area.left() + area.height()))
    } else {
        area
    };
    map_view::show(ui, cx, viewport, &[(board, map_area)]);

    let title = title(board, viewport);
    let nodes_message =
        node_count_message(ui, board, if has_corner_text { free_corner_width } else { 0.0 }, text_scale);
    accessible_label(ui, "counts", area.with_max_y(area.top()), || {
        message!("name-and-value", name = &title, value = &nodes_message)
    });
    if has_corner_text {
        paint_title_and_node_count(ui, area, &title, &nodes_message, text_scale);
        paint_solution_count(ui, area, board, text_scale);
        for (entry, row_from_bottom) in
            LegendEntry::MAP_ENTRIES.into_iter().zip((0..LegendEntry::MAP_ENTRIES.len()).rev())
        {
            let entry_position =
                area.left_bottom() - vec2(0.0, 10.0 + 14.0 * text_scale * row_from_bottom as f32);
            paint_legend_entry(ui, entry, entry_position, (11.0 * text_scale).round(), map_palette(ui, cx));
        }
    }

    let buttons_row = area.with_min_y(area.bottom() - ui.spacing().interact_size.y - 2.0);
    let buttons_ui = &mut child_ui(ui, "zoom", buttons_row, right_to_left());
    buttons_ui.spacing_mut().item_spacing.x = 0.0;
    if can_enlarge {
        let enlarge_button = Button::new(message!("map-enlarge")).icon_only(Icon::Enlarge).flat();
        enlarge_button.show_with_command(buttons_ui, cx, OPEN_ENLARGED_MAP);
    }
    if free_corner_width >= 60.0 || viewport.is_zoomed() && !can_enlarge {
        viewport.show_zoom_buttons(buttons_ui, ZoomTarget::Map);
    }
}

/// The distance from the centre of `area` to the legend, which is the largest of the texts in its corners.
fn radius_clear_of_legend(area: Rect, text_scale: f32) -> f32 {
    let legend = Rect::from_two_pos(area.left_bottom(), area.left_bottom() + text_scale * vec2(92.0, -70.0));
    legend.distance_to_pos(area.center())
}

/// Shows the map in a dialog that fills a small screen. The dialog hides the timeline, so a caption gives the current
/// step.
pub(crate) fn show_enlarged(ui: &mut Ui, cx: &mut UiContext, viewport: &mut Viewport, height: f32) {
    let area = allocate_row(ui, (height - 26.0).min(ui.available_width() + 130.0));
    show(&mut child_ui(ui, "map", area, top_down()), cx, viewport);
    caption(ui, timeline::position_and_length_message(cx.model));
}

fn title(board: BoardModel, viewport: &Viewport) -> Message {
    if viewport.is_zoomed() {
        message!("map-title-zoomed")
    } else if board.timeline.total_figures().is_none() && !board.timeline.is_indexing() {
        message!("map-title-so-far")
    } else {
        message!("map-title-whole")
    }
}

/// The count of nodes so far, with the total if that is known and either is small or will fit in `width` even
/// once the count has reached it.
fn node_count_message(ui: &Ui, board: BoardModel, width: f32, text_scale: f32) -> Message {
    // The root is a node too.
    let node_count = board.moment.figures.placed + 1;
    let count_with_total = |nodes: u64, total: u64| message!("map-nodes-of", nodes, total);
    let fits_at_last_step = |total| {
        text_width(ui, &text_of(ui, &count_with_total(total, total)), small_font(text_scale)) <= width
    };
    match board.timeline.total_figures().map(|total| total.placed + 1) {
        Some(total) if total <= 100_000 || fits_at_last_step(total) => count_with_total(node_count, total),
        _ if node_count <= 10_000 => message!("nodes-so-far", nodes = node_count),
        _ => message!("nodes-so-far", nodes = Message::abbreviated(node_count)),
    }
}

fn paint_title_and_node_count(
    ui: &Ui,
    area: Rect,
    title: &Message,
    nodes_message: &Message,
    text_scale: f32,
) {
    let palette = palette(ui);
    let font = strong_font((13.0 * text_scale).round());
    let title_rect = ui.painter().text(
        area.left_top() + vec2(2.0, 5.0),
        Align2::LEFT_TOP,
        text_of(ui, title),
        font,
        palette.text.color32(),
    );
    ui.painter().text(
        title_rect.left_bottom(),
        Align2::LEFT_TOP,
        text_of(ui, nodes_message),
        small_font(text_scale),
        palette.muted.color32(),
    );
}

fn paint_solution_count(ui: &Ui, area: Rect, board: BoardModel, text_scale: f32) {
    let palette = palette(ui);
    let solution_count = board.moment.figures.routes;
    let font = strong_font((text_scale * if solution_count < 10_000 { 26.0 } else { 16.0 }).round());
    let number = text_of(ui, &Message::verbatim(solution_count));
    let number_rect = ui.painter().text(
        area.right_top() + vec2(0.0, 1.0),
        Align2::RIGHT_TOP,
        number,
        font,
        palette.gold.color32(),
    );
    let unit_label = match board.timeline.total_figures() {
        Some(total) => message!("map-solutions-of", total = total.routes),
        None => message!("figure-solutions-short", count = solution_count),
    };
    ui.painter().text(
        number_rect.right_bottom(),
        Align2::RIGHT_TOP,
        text_of(ui, &unit_label),
        small_font(text_scale),
        palette.muted.color32(),
    );
}

fn small_font(text_scale: f32) -> FontId {
    regular_font((11.0 * text_scale).round())
}
