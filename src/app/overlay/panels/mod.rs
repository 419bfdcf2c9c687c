//! The panels beside the board.

mod arrange;
mod code;
mod code_line;
mod common;
pub(super) mod conflict_plot;
mod domains;
mod figures;
mod gallery;
mod grid;
mod log;
mod map;
mod program_variables;
mod stack;
mod tree;
mod variables;

use arrange::RowHeight;
pub(crate) use arrange::{min_height, panels_that_fit};
use bevy_egui::egui::{Id, Rect, Ui, accesskit::Role, vec2};
pub(crate) use map::show_enlarged as show_enlarged_map;

use super::{
    UiContext,
    theme::{CARD_CORNER_RADIUS, ColorExt, GAP, palette},
    widgets::{ScrollingList, Viewport, allocate_row, child_ui, set_accessible_area_role_and_name, top_down},
};
use crate::{
    app::command::{Action, Dialog},
    options::Panel,
    text::{Named, message},
};

/// The state that the panels keep from frame to frame.
#[derive(Default)]
pub(crate) struct PanelsState {
    /// The map's zoom. A race's two maps share it.
    pub map_viewport: Viewport,
    code: code::CodePanelState,
    tree: tree::Memory,
    log: ScrollingList,
    gallery: gallery::Memory,
    /// Identifies what the side column showed in the last frame, so that it can scroll to the top when that changes.
    pub contents_id: Option<Id>,
}

pub(crate) fn show(ui: &mut Ui, cx: &mut UiContext, memory: &mut PanelsState, height: f32) {
    // The rows would leave out some panels on a small screen, and would scroll if they were too high.
    if cx.model.view.is_bare && (cx.layout.is_small_screen || min_height(cx, height) > height) {
        show_in_grid(ui, cx, memory, height);
    } else {
        show_in_rows(ui, cx, memory, height);
    }
}

fn show_in_grid(ui: &mut Ui, cx: &mut UiContext, memory: &mut PanelsState, height: f32) {
    let panels = cx.model.view.panels;
    // Half a point is left over, so that rounding never brings a scroll bar.
    let cells = grid::allocate_cells(ui, panels.iter().count(), height - 0.5);
    for (panel, cell) in panels.iter().zip(cells) {
        show_panel(ui, cx, memory, panel, cell);
    }
}

fn show_in_rows(ui: &mut Ui, cx: &mut UiContext, memory: &mut PanelsState, height: f32) {
    let rows = arrange::rows(cx, height);
    let spare_height = (height - min_height(cx, height) - 0.5).max(0.0);
    let total_weight: f32 = rows.iter().map(|row| arrange::row_height(cx, row).weight).sum();
    // A single row takes exactly the available height, which avoids a scroll bar within a scroll bar.
    let each_row_fills_height = rows.len() == 1 || cx.layout.is_small_screen;
    for row in rows {
        let RowHeight { min: min_row_height, weight } = arrange::row_height(cx, &row);
        let row_height = if each_row_fills_height {
            (height - 0.5).max(84.0)
        } else {
            min_row_height + spare_height * weight / total_weight
        };
        let row_rect = allocate_row(ui, row_height);
        let (left, right) = row_rect
            .split_left_right_at_x(row_rect.left() + arrange::first_panel_width(cx, &row, row_rect.size()));
        for (panel, rect) in row.into_iter().zip([left, right.with_min_x(right.left() + GAP)]) {
            show_panel(ui, cx, memory, panel, rect);
        }
    }
}

fn show_panel(ui: &mut Ui, cx: &mut UiContext, memory: &mut PanelsState, panel: Panel, rect: Rect) {
    ui.painter().rect_filled(rect, CARD_CORNER_RADIUS, palette(ui).panel.color32());
    let margin = if cx.layout.is_small_screen { vec2(4.0, 3.0) } else { vec2(10.0, 4.0) };
    let ui = &mut child_ui(ui, ("panel", panel.name()), rect.shrink2(margin), top_down());
    set_accessible_area_role_and_name(
        ui,
        Role::Region,
        &message!("panel-name", name = Action::of_panel(panel).label()),
        rect,
    );
    ui.spacing_mut().item_spacing.y = 2.0;
    match panel {
        // The map is not drawn twice while its dialog is open.
        Panel::Map if cx.model.view.dialog == Some(Dialog::Map) => {}
        Panel::Map => map::show(ui, cx, &mut memory.map_viewport),
        Panel::Code => code::show(ui, cx, &mut memory.code),
        Panel::Stack => {
            let has_variables_row = !panels_that_fit(cx).contains(Panel::Code);
            stack::show(ui, cx, has_variables_row);
        }
        Panel::Tree => tree::show(ui, cx, &mut memory.tree),
        Panel::Log => log::show(ui, cx, &mut memory.log),
        Panel::Gallery => gallery::show(ui, cx, &mut memory.gallery),
        Panel::Figures => figures::show(ui, cx),
    }
}
