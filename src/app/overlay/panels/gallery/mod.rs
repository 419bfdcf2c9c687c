//! The Gallery panel: the solutions as small boards, one by one or in their classes under symmetry.

mod picture;

use std::sync::Arc;

use bevy_egui::egui::{CursorIcon, Rect, Ui, Vec2, accesskit, vec2};
use picture::SolutionPicture;

use super::common::{Header, show_placeholder};
use crate::{
    app::{
        command::{Action, PlayCommand, ViewCommand},
        model::BoardModel,
        overlay::{
            UiContext,
            theme::{ColorExt, palette},
            widgets::{
                AccessibleParts, Button, ListView, ScrollingList, is_accessibility_on, switch,
                take_arrow_keys, text_of,
            },
        },
    },
    search::{Goal, Setup},
    text::{Message, message},
    timeline::SolutionCoverage,
};

const LABEL_HEIGHT: f32 = 20.0;
/// This many classes are looked up beyond the last one on screen. Up to 11 × 11, that covers every class.
const CLASS_LOOKAHEAD: usize = 400;
/// The most solutions in a class: one for each rotation and reflection.
const MAX_CLASS_SIZE: u64 = 8;

#[derive(Default)]
pub(crate) struct Memory {
    /// The search whose solutions are listed, and whether they are grouped. A change resets the list.
    list_key: Option<(Arc<Setup>, bool)>,
    list: ScrollingList,
    last_row_shown: usize,
}

pub(crate) fn show(ui: &mut Ui, cx: &mut UiContext, memory: &mut Memory) {
    let BoardModel { timeline, moment, .. } = cx.model.main_board();
    // A local search may fail, and showing its solution in advance would give that away.
    let (solution_count, is_count_final) = match moment.info.solution_coverage {
        SolutionCoverage::AtMostOne => (moment.figures.routes, moment.is_last_step),
        SolutionCoverage::Every | SolutionCoverage::Unknown => {
            (timeline.known_figures().routes, timeline.total_figures().is_some())
        }
    };
    let is_grouped = moment.info.can_group_by_symmetry && cx.model.view.is_gallery_grouped;
    let list_key = Some((cx.model.playback.setup().clone(), is_grouped));
    if memory.list_key != list_key {
        *memory = Memory { list_key, ..Memory::default() };
    }
    let wanted_class_count = if is_grouped { memory.last_row_shown + CLASS_LOOKAHEAD } else { 0 };
    let (class_count, solutions_in_classes) =
        timeline.lookups.class_and_route_counts(wanted_class_count, solution_count);
    let summary = if !is_grouped {
        message!("gallery-solutions", solutions = solution_count, is_complete = is_count_final)
    } else if solutions_in_classes < solution_count {
        message!("gallery-first-classes", classes = class_count)
    } else {
        message!(
            "gallery-classes",
            solutions = solution_count,
            classes = class_count,
            is_complete = is_count_final
        )
    };
    Header::new(Action::Gallery.label())
        .with_remark(summary)
        .show(ui, cx, |ui, cx| show_grouping_switch(ui, cx, is_grouped));
    match solution_count {
        0 if is_count_final => show_placeholder(ui, message!("gallery-none")),
        0 => show_placeholder(ui, message!("gallery-none-yet")),
        _ if is_grouped => show_classes(ui, cx, memory, class_count as u64),
        _ => show_solutions(ui, cx, &mut memory.list, solution_count),
    }
}

fn show_grouping_switch(ui: &mut Ui, cx: &mut UiContext, is_grouped: bool) {
    if !cx.model.source_info().can_group_by_symmetry {
        return;
    }
    let label = if ui.available_width() > 400.0 {
        message!("gallery-group")
    } else {
        message!("gallery-group-short")
    };
    let button = Button::new(label).tooltip(message!("gallery-group-help"));
    switch(button, is_grouped).show_with_command(ui, cx, ViewCommand::ToggleGalleryGrouping);
}

fn show_solutions(ui: &Ui, cx: &mut UiContext, list: &mut ScrollingList, solution_count: u64) {
    let BoardModel { timeline, moment, .. } = cx.model.main_board();
    let area = ui.available_rect_before_wrap();
    let width = ScrollingList::row_width(area);
    let column_count = (width / (area.height() - LABEL_HEIGHT).clamp(60.0, 108.0)).ceil().max(1.0) as u64;
    let cell_size = Vec2::splat(width / column_count as f32) + vec2(0.0, LABEL_HEIGHT - 6.0);
    let current_route_number = moment.figures.routes;
    let followed_row =
        (!cx.model.playback.is_playing()).then(|| current_route_number.saturating_sub(1) / column_count);
    let list_view = list.show(
        ui,
        cx,
        list_name(),
        area,
        (solution_count.div_ceil(column_count), cell_size.y),
        followed_row,
    );
    let (columns_right, rows_down) = take_arrow_keys(ui, &list_view.response);
    if (columns_right, rows_down) != (0, 0) {
        list.has_stopped_following = false;
        let offset = i64::from(columns_right) + i64::from(rows_down) * column_count as i64;
        cx.send(PlayCommand::Seek(Goal::Route(
            current_route_number.saturating_add_signed(offset).clamp(1, solution_count),
        )));
    }

    let mut accessible_parts = AccessibleParts::of(&list_view.response);
    for (row, rect) in list_view.rows() {
        for index in row * column_count..solution_count.min((row + 1) * column_count) {
            let Some(route) = timeline.lookups.route(index + 1) else { continue };
            let cell = Rect::from_min_size(
                rect.min + vec2(cell_size.x * (index % column_count) as f32, 0.0),
                cell_size,
            );
            show_picture(
                ui,
                cx,
                &list_view,
                &mut accessible_parts,
                index,
                cell,
                SolutionPicture::of_route(route),
            );
        }
    }
    accessible_parts.finish(current_route_number.checked_sub(1).filter(|_| followed_row.is_some()));
}

/// Shows the solutions by symmetry class. Each row of the list is one class, in one or two rows of pictures.
fn show_classes(ui: &Ui, cx: &mut UiContext, memory: &mut Memory, class_count: u64) {
    let timeline = cx.model.main_board().timeline;
    let area = ui.available_rect_before_wrap();
    let width = ScrollingList::row_width(area);
    let column_count = if width > 560.0 { MAX_CLASS_SIZE } else { MAX_CLASS_SIZE / 2 };
    let cell_size = Vec2::splat(width / column_count as f32) + vec2(0.0, LABEL_HEIGHT + 6.0);
    let row_height = cell_size.y * (MAX_CLASS_SIZE / column_count) as f32 + 8.0;
    let list_view = memory.list.show(ui, cx, list_name(), area, (class_count, row_height), None);
    let (_, rows_down) = take_arrow_keys(ui, &list_view.response);
    memory.list.scroll_by(rows_down);

    let mut accessible_parts = AccessibleParts::of(&list_view.response);
    for (row, rect) in list_view.rows() {
        memory.last_row_shown = row as usize;
        ui.painter().with_clip_rect(area).hline(
            rect.x_range(),
            rect.bottom() - 5.0,
            palette(ui).border.stroke(1.0),
        );
        let Some(class) = timeline.lookups.class(row as usize) else { continue };
        for (member, index) in class.members().iter().zip(0..) {
            let corner =
                rect.min + cell_size * vec2((index % column_count) as f32, (index / column_count) as f32);
            let picture = SolutionPicture::of_class_member(member, class, timeline);
            show_picture(
                ui,
                cx,
                &list_view,
                &mut accessible_parts,
                row * MAX_CLASS_SIZE + index,
                Rect::from_min_size(corner, cell_size),
                picture,
            );
        }
    }
    accessible_parts.finish(None);
}

fn list_name() -> Message {
    message!("gallery-name")
}

/// Shows a picture as one option of the list box, and goes to its solution when it is chosen.
fn show_picture(
    ui: &Ui,
    cx: &mut UiContext,
    list_view: &ListView,
    accessible_parts: &mut AccessibleParts,
    option_number: u64,
    cell: Rect,
    picture: SolutionPicture,
) {
    let board = cx.model.main_board();
    let is_hovered = list_view.pointer().is_some_and(|pointer| cell.contains(pointer));
    let rect =
        picture.paint(ui, &ui.painter().with_clip_rect(list_view.response.rect), board, cell, is_hovered);
    if is_accessibility_on(ui) {
        let description = text_of(ui, &picture.description(board));
        accessible_parts
            .add_option(option_number, rect, picture.name(board), picture.is_current(board))
            .set_description(description);
    }
    if is_hovered {
        ui.set_cursor_icon(CursorIcon::PointingHand);
        picture.show_symmetry_tooltip(&list_view.response, board);
    }
    if is_hovered && list_view.response.clicked()
        || accessible_parts.part_requested_for(accesskit::Action::Click) == Some(option_number)
    {
        cx.send(PlayCommand::Seek(picture.goal));
    }
}
