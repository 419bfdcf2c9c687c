//! The route log, which lists the solutions. It stores no text: each row on screen is looked up by its number.

use std::cmp::Ordering;

use bevy_egui::egui::{Align2, CursorIcon, Painter, Rect, RichText, Ui, accesskit, vec2};

use super::common::{CHARACTER_WIDTH_RATIO, Header, show_placeholder};
use crate::{
    app::{
        command::{Action, JobCommand, PlayCommand},
        model::BoardModel,
        overlay::{
            UiContext,
            theme::{ColorExt, code_font, palette, regular_font},
            widgets::{
                AccessibleParts, Button, Icon, ScrollingList, is_accessibility_on, show_label,
                take_arrow_keys, text_of,
            },
        },
    },
    draw::Color,
    puzzle::Size,
    search::{Goal, Route},
    text::{Message, message},
    timeline::{Moment, SolutionCoverage},
};

pub(crate) fn show(ui: &mut Ui, cx: &mut UiContext, list: &mut ScrollingList) {
    let BoardModel { timeline, moment, .. } = cx.model.main_board();
    let listed_route_count = timeline.highest_route_reached();
    if listed_route_count == 0 || timeline.jump_goal().is_some() || cx.model.view.dialog.is_some() {
        list.has_stopped_following = false;
    }
    Header::new(message!("log-title"))
        .with_highlighted_remark(found_count_remark(cx.model.main_board()))
        .show(ui, cx, |ui, cx| {
            if listed_route_count > 0 {
                show_controls(ui, cx, list);
            }
        });
    if listed_route_count == 0 {
        return show_placeholder(
            ui,
            match moment.is_last_step {
                true => message!("log-none"),
                false => message!("log-none-yet"),
            },
        );
    }
    // The empty log's placeholder has explained the format of a route. So where space is tight, the explanation is
    // hidden once there is a second route.
    let is_space_tight = cx.layout.is_small_screen || cx.model.view.is_presenting;
    if !is_space_tight || listed_route_count == 1 {
        let explanation = match ui.available_width() < 230.0 {
            true => message!("log-explanation-short"),
            false => message!("log-explanation"),
        };
        show_label(
            ui,
            RichText::new(text_of(ui, &explanation))
                .font(regular_font(11.0))
                .color(palette(ui).muted.color32()),
        );
    }
    show_routes(ui, cx, list, listed_route_count);
}

fn found_count_remark(board: BoardModel) -> Message {
    let found_count = board.moment.figures.routes;
    // A local search stops at its first solution, so it has no total.
    let total = board
        .timeline
        .total_figures()
        .filter(|_| board.moment.info.solution_coverage != SolutionCoverage::AtMostOne);
    match total.map(|total| total.routes) {
        Some(total) if board.moment.is_last_step && total > 1 => message!("log-all-found", total),
        Some(total) if total > 0 && found_count > 0 => message!("log-found-of", found = found_count, total),
        _ if found_count > 0 => message!("log-found", found = found_count),
        _ => Message::default(),
    }
}

fn show_controls(ui: &mut Ui, cx: &mut UiContext, list: &mut ScrollingList) {
    Button::new(message!("log-copy")).icon_only(Icon::Copy).flat().show_with_command(
        ui,
        cx,
        JobCommand::CopyRoutes,
    );
    Button::for_action(Action::GoToRoute).label(message!("log-go-to")).flat().show_with_action(ui, cx);
    let follow_button = Button::new(message!("log-follow")).tooltip(message!("log-follow-help"));
    if list.has_stopped_following && follow_button.show(ui).clicked() {
        list.has_stopped_following = false;
    }
}

fn show_routes(ui: &Ui, cx: &mut UiContext, list: &mut ScrollingList, listed_route_count: u64) {
    let board = cx.model.main_board();
    let found_count = board.moment.figures.routes;
    let area = ui.available_rect_before_wrap();
    let wrapping =
        RouteWrapping::new(board.moment.size(), listed_route_count, ScrollingList::row_width(area) - 12.0);
    let row_height = (wrapping.font_size * 1.35).round() * wrapping.text_line_count as f32
        + if wrapping.text_line_count > 1 { 6.0 } else { 4.0 };
    let list_view = list.show(
        ui,
        cx,
        message!("log-name"),
        area,
        (listed_route_count, row_height),
        Some(found_count.saturating_sub(1)),
    );
    let (_, rows_down) = take_arrow_keys(ui, &list_view.response);
    if rows_down != 0 {
        list.has_stopped_following = false;
        cx.send(PlayCommand::Seek(Goal::Route(
            found_count.saturating_add_signed(rows_down.into()).clamp(1, listed_route_count),
        )));
    }
    if !list.has_stopped_following {
        board.timeline.lookups.prefetch_recent_routes(list_view.rows().count() as u64);
    }

    let painter = ui.painter().with_clip_rect(area);
    let mut accessible_rows = AccessibleParts::of(&list_view.response);
    let mut clicked_route_number = accessible_rows.part_requested_for(accesskit::Action::Click);
    for (row, rect) in list_view.rows() {
        let number = row + 1;
        let route = board.timeline.lookups.route(number);
        let placeholder_text = || format!("route{number}:…");
        let is_hovered = list_view.pointer().is_some_and(|pointer| rect.contains(pointer));
        let color = paint_background(ui, &painter, rect, board.moment, number, is_hovered);
        let text = route.map_or_else(placeholder_text, |route| wrapping.apply(route));
        painter.text(
            rect.left_center() + vec2(9.0, 0.0),
            Align2::LEFT_CENTER,
            text,
            code_font(wrapping.font_size),
            color.color32(),
        );
        if board.flying_picture.is_some_and(|picture| picture.solution_number == number) {
            cx.flying_picture_target = Some(rect.intersect(area));
        }
        if is_accessibility_on(ui) {
            accessible_rows.add_option(
                number,
                rect,
                Message::verbatim(route.map_or_else(placeholder_text, Route::to_string)),
                number == found_count,
            );
        }
        if is_hovered {
            ui.set_cursor_icon(CursorIcon::PointingHand);
        }
        if is_hovered && list_view.response.clicked() {
            clicked_route_number = Some(number);
        }
    }
    let focused_route_number = (!cx.model.playback.is_playing()).then_some(found_count);
    accessible_rows.finish(focused_route_number);
    if let Some(number) = clicked_route_number {
        cx.send(PlayCommand::Seek(Goal::Route(number)));
    }
}

/// Paints the background of the row for route `number`, and returns the colour for its text.
fn paint_background(
    ui: &Ui,
    painter: &Painter,
    rect: Rect,
    moment: &Moment,
    number: u64,
    is_hovered: bool,
) -> Color {
    let palette = palette(ui);
    let found_count = moment.figures.routes;
    if number == found_count && moment.is_solution() {
        painter.rect_filled(rect, 5, palette.gold_background.color32());
    } else if is_hovered {
        painter.rect_filled(rect, 5, palette.control.color32());
    }
    if number == found_count {
        painter.rect_filled(rect.with_max_x(rect.left() + 3.0), 2, palette.gold.color32());
    }
    match number.cmp(&found_count) {
        Ordering::Less => palette.text,
        Ordering::Equal => palette.gold,
        Ordering::Greater => palette.muted,
    }
}

/// How the text of a route is wrapped. It breaks only between squares, and every route takes the same number of text
/// lines.
struct RouteWrapping {
    font_size: f32,
    characters_per_text_line: usize,
    text_line_count: usize,
}

impl RouteWrapping {
    const INDENT: usize = 2;

    fn new(board_size: Size, last_route_number: u64, width: f32) -> Self {
        // Every route of a board has the same digits in it, and so the same length.
        let label_length = format!("route{last_route_number}:").len();
        // A square is written `(x, y)`: four characters and two numbers.
        let route_length =
            label_length + board_size.lines().map(|line| 4 + 2 * line.to_string().len()).sum::<usize>();
        let font_size = (width / (CHARACTER_WIDTH_RATIO * route_length as f32)).floor().min(15.0);
        if font_size >= 12.0 {
            return Self { font_size, characters_per_text_line: route_length, text_line_count: 1 };
        }
        let font_size = 12.0;
        let max_square_length = if board_size.get() > 10 { 8 } else { 6 };
        let characters_per_text_line =
            ((width / (CHARACTER_WIDTH_RATIO * font_size)) as usize).max(label_length + max_square_length);
        let squares_on_later_text_lines = usize::from(board_size)
            .saturating_sub((characters_per_text_line - label_length) / max_square_length);
        Self {
            font_size,
            characters_per_text_line,
            text_line_count: 1 + squares_on_later_text_lines
                .div_ceil((characters_per_text_line - Self::INDENT) / max_square_length),
        }
    }

    fn apply(&self, route: &Route) -> String {
        let mut text = format!("route{}:", route.number());
        let mut text_column = text.len();
        for queen in route.queens().iter().map(ToString::to_string) {
            if text_column + queen.len() > self.characters_per_text_line {
                text += &format!("\n{:1$}", "", Self::INDENT);
                text_column = Self::INDENT;
            }
            text_column += queen.len();
            text += &queen;
        }
        text
    }
}
