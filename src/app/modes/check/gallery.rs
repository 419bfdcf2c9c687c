//! The gallery of several pasted boards: each solution as found, missed or repeated, and the boards that are not
//! solutions.

use bevy_egui::egui::{Align2, CursorIcon, Pos2, Rect, StrokeKind, Ui, Vec2, accesskit::Action, vec2};

use super::{
    answer_check::{AnswerCheck, CheckCommand},
    checked_list::CheckedList,
    verdict_card,
};
use crate::{
    app::overlay::{
        BelowCards, UiContext, paint,
        theme::{CARD_CORNER_RADIUS, ColorExt, palette, regular_font},
        widgets::{
            AccessibleParts, Button, Icon, ScrollingList, allocate_row, child_ui, is_accessibility_on,
            left_to_right, take_arrow_keys, text_of, top_down,
        },
        with_widget_state,
    },
    draw::Scene,
    options::BoardCategory,
    text::{Message, Named, message},
};

const LABEL_HEIGHT: f32 = 20.0;
const MIN_HEIGHT: f32 = 160.0;

pub(super) fn show(ui: &mut Ui, cx: &mut UiContext, height: f32) -> BelowCards {
    let check: &AnswerCheck = cx.model.resource();
    let top = ui.cursor().top();
    if let Some(text) = check.checked_text() {
        verdict_card::show(ui, cx, check, text);
    }
    if let Some(boards) = check.board_list() {
        let available_height = height - (ui.cursor().top() - top);
        let area = allocate_row(ui, (available_height - 0.5).max(MIN_HEIGHT));
        ui.painter().rect_filled(area, CARD_CORNER_RADIUS, palette(ui).panel.color32());
        let margin = if cx.layout.has_compact_bars { vec2(10.0, 4.0) } else { vec2(16.0, 12.0) };
        with_widget_state(
            &mut child_ui(ui, "check", area.shrink2(margin), top_down()),
            |ui, list_state: &mut ScrollingList| {
                ui.spacing_mut().item_spacing.y = if cx.layout.has_compact_bars { 0.0 } else { 6.0 };
                category_buttons(ui, cx, boards, check.selected_index(), list_state);
                ui.add_space(4.0);
                board_grid(ui, cx, boards, check.selected_index(), list_state);
            },
        );
    }
    BelowCards::Nothing
}

/// Shows a button for each category, which gives its number of boards and selects the first of them.
fn category_buttons(
    ui: &mut Ui,
    cx: &mut UiContext,
    boards: &CheckedList,
    selected_index: usize,
    list_state: &mut ScrollingList,
) {
    let row = allocate_row(ui, ui.spacing().interact_size.y);
    let ui = &mut child_ui(ui, "counts", row, left_to_right());
    ui.spacing_mut().item_spacing.x = 4.0;
    for &category in BoardCategory::ALL {
        let Some(first_index) = boards.indices_of(category).next() else { continue };
        let count = boards.count(category);
        let label = match category {
            BoardCategory::Invalid => message!("check-count-invalid", count),
            BoardCategory::Repeated => message!("check-count-repeated", count),
            BoardCategory::Missed if boards.is_missed_count_final() => message!("check-count-missed", count),
            BoardCategory::Missed => message!("check-count-missed-so-far", count),
            BoardCategory::Found if boards.count(BoardCategory::Repeated) > 0 => {
                message!("check-count-found-once", count)
            }
            BoardCategory::Found => message!("check-count-found", count),
        };
        let button = Button::new(label).selected(boards.indices_of(category).contains(&selected_index));
        if button.show_with_command(ui, cx, CheckCommand::Select(first_index)).clicked() {
            list_state.has_stopped_following = false;
        }
    }
}

fn board_grid(
    ui: &Ui,
    cx: &mut UiContext,
    boards: &CheckedList,
    selected_index: usize,
    list_state: &mut ScrollingList,
) {
    let area = ui.available_rect_before_wrap();
    let palette = palette(ui);
    let column_count = (ScrollingList::row_width(area) / (area.height() - LABEL_HEIGHT).clamp(72.0, 108.0))
        .ceil()
        .max(1.0) as usize;
    let cell_size =
        Vec2::splat(ScrollingList::row_width(area) / column_count as f32) + vec2(0.0, LABEL_HEIGHT - 4.0);
    let row_count_and_height = (boards.boards().len().div_ceil(column_count) as u64, cell_size.y);
    let name = message!("check-gallery");
    let list_view = list_state.show(
        ui,
        cx,
        name,
        area,
        row_count_and_height,
        Some((selected_index / column_count) as u64),
    );
    let (columns_right, rows_down) = take_arrow_keys(ui, &list_view.response);
    if (columns_right, rows_down) != (0, 0) {
        list_state.has_stopped_following = false;
        let offset = isize::from(columns_right) + isize::from(rows_down) * column_count as isize;
        cx.send(CheckCommand::Select(selected_index.saturating_add_signed(offset)));
    }
    let painter = ui.painter().with_clip_rect(area);
    let mut accessible_parts = AccessibleParts::of(&list_view.response);
    if let Some(index) = accessible_parts.part_requested_for(Action::Click) {
        cx.send(CheckCommand::Select(index as usize));
    }
    for (row, rect) in list_view.rows() {
        for (index, board) in
            boards.boards().iter().enumerate().skip(row as usize * column_count).take(column_count)
        {
            let cell = Rect::from_min_size(
                rect.min + vec2(cell_size.x * (index % column_count) as f32, 0.0),
                cell_size,
            );
            let picture_area = Rect::from_min_size(cell.min, Vec2::splat(cell.width())).shrink(5.0);
            let is_hovered = list_view.pointer().is_some_and(|pointer| cell.contains(pointer));
            let is_faded = board.category() == BoardCategory::Missed && !is_hovered;
            let paint_board = if is_faded { paint::faded_board } else { paint::small_board };
            let scene = Scene::of_user_board(&boards.to_board(board)).without_attacks().with_plain_queens();
            let picture_rect = paint_board(ui, &painter, &scene, picture_area);
            if is_accessibility_on(ui) {
                let name = message!(
                    "check-board-name",
                    mark = category_name(board.category()),
                    queens = scene.in_words()
                );
                accessible_parts.add_option(index as u64, picture_rect, name, index == selected_index);
            }
            if index == selected_index || is_hovered {
                let color = if index == selected_index { palette.accent } else { palette.muted };
                painter.rect_stroke(picture_rect, 3, color.stroke(2.5), StrokeKind::Outside);
            }
            paint_category_label(ui, area, picture_rect.center_bottom() + vec2(0.0, 11.0), board.category());
            if is_hovered {
                ui.set_cursor_icon(CursorIcon::PointingHand);
            }
            if is_hovered && list_view.response.clicked() {
                cx.send(CheckCommand::Select(index));
            }
        }
    }
    accessible_parts.finish(Some(selected_index as u64));
}

fn category_name(category: BoardCategory) -> Message {
    match category {
        BoardCategory::Invalid => message!("check-mark-invalid"),
        BoardCategory::Repeated => message!("check-mark-repeated"),
        BoardCategory::Missed => message!("check-mark-missed"),
        BoardCategory::Found => message!("check-mark-found"),
    }
}

/// Paints a category's icon and name, so that colour is not the only thing that tells the categories apart.
fn paint_category_label(ui: &Ui, clip: Rect, centre: Pos2, category: BoardCategory) {
    let palette = palette(ui);
    let painter = ui.painter().with_clip_rect(clip);
    let (icon, color) = match category {
        BoardCategory::Invalid => (Icon::Close, palette.danger),
        BoardCategory::Repeated => (Icon::Copy, palette.gold),
        BoardCategory::Missed => (Icon::Minus, palette.danger),
        BoardCategory::Found => (Icon::CheckMark, palette.accent),
    };
    let name = text_of(ui, &category_name(category));
    let label_rect = painter.text(
        centre + vec2(7.0, 0.0),
        Align2::CENTER_CENTER,
        name,
        regular_font(11.0),
        color.color32(),
    );
    icon.paint(&painter, label_rect.left_center() - vec2(8.0, 0.0), 10.0, color);
}
