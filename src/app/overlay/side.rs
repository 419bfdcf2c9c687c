//! The column beside the board, or under it: the mode's cards, the running totals, and the panels.

use bevy_egui::egui::{Id, Rect, ScrollArea, Ui, vec2};

use super::{
    BelowCards, ModeUi, UiContext, figures, panels, race,
    theme::GAP,
    widgets::{Button, allocate_row, child_ui, left_to_right, show_scroll_area, top_down},
};
use crate::{
    app::command::{Action, ViewCommand},
    options::Panel,
    text::Named,
};

pub(crate) fn show(ui: &mut Ui, cx: &mut UiContext, memory: &mut panels::PanelsState) {
    let layout = cx.layout;
    let model = cx.model;
    // The layout gives an empty rectangle to an area that is not shown.
    if layout.tabs.is_positive() {
        let show_tabs = ModeUi::of(model).in_place_of_tabs.unwrap_or(show_panel_tabs);
        show_tabs(ui, cx, layout.tabs);
    }
    if !layout.panel_area.is_positive() {
        return;
    }
    // When the column's contents change, scroll back to the top.
    let contents_id = Id::new((model.mode(), model.status.hides_search, model.status.side_column_content_id));
    let mut scroll_area = ScrollArea::vertical().auto_shrink(false);
    if memory.contents_id.replace(contents_id) != Some(contents_id) {
        scroll_area = scroll_area.vertical_scroll_offset(0.0);
    }
    let ui = &mut child_ui(ui, "side", layout.panel_area, top_down());
    show_scroll_area(ui, cx, scroll_area, |ui, cx| show_column(ui, cx, memory));
}

fn show_column(ui: &mut Ui, cx: &mut UiContext, memory: &mut panels::PanelsState) {
    let model = cx.model;
    let height = cx.layout.panel_area.height();
    let top = ui.cursor().top();
    let remaining_height = |ui: &Ui| height - (ui.cursor().top() - top);
    if let Some(show_cards) = ModeUi::of(model).cards
        && show_cards(ui, cx, height) == BelowCards::Nothing
    {
        return;
    }
    if model.playback.is_race() {
        return race::show(ui, cx, &mut memory.map_viewport, remaining_height(ui));
    }
    if !model.view.is_presenting && !model.view.is_bare && !cx.layout.is_small_screen {
        let tabs_height = ui.spacing().interact_size.y;
        let spare_height =
            remaining_height(ui) - panels::min_height(cx, remaining_height(ui)) - tabs_height - 2.0 * GAP;
        let is_built_in_search = model.status.user_run.is_none();
        if spare_height >= 18.0 && is_built_in_search {
            let min_height_for_large_figures =
                if model.view.panels.contains(Panel::Map) { 520.0 } else { 90.0 };
            let has_large_figures =
                spare_height >= min_height_for_large_figures && ui.available_width() > 470.0;
            figures::show(ui, model.main_board().moment, has_large_figures);
        }
        let row = allocate_row(ui, tabs_height);
        show_panel_tabs(ui, cx, row);
    }
    panels::show(ui, cx, memory, remaining_height(ui));
}

/// Shows the panels' tabs: in one row, or in two columns in a tall area. On a small screen, pressing a tab closes the
/// other panels.
fn show_panel_tabs(ui: &mut Ui, cx: &mut UiContext, area: Rect) {
    let tab_count = Panel::ALL.len();
    let gap = if area.width() < 480.0 { 2.0 } else { 6.0 };
    let column_count = if area.height() > area.width() { 2 } else { tab_count };
    let tab_stride =
        (area.size() + vec2(gap, gap)) / vec2(column_count as f32, tab_count.div_ceil(column_count) as f32);
    let tab_stride = tab_stride.min(vec2(tab_stride.x, 66.0));
    let shown_panels = panels::panels_that_fit(cx);
    for (index, &panel) in Panel::ALL.iter().enumerate() {
        let corner =
            area.min + tab_stride * vec2((index % column_count) as f32, (index / column_count) as f32);
        let rect = Rect::from_min_size(corner, tab_stride - vec2(gap, gap));
        let command = if cx.layout.is_small_screen {
            ViewCommand::ShowOnlyPanel(panel)
        } else {
            ViewCommand::TogglePanel(panel)
        };
        let button = Button::for_action(Action::of_panel(panel))
            .selected(shown_panels.contains(panel))
            .width(rect.width())
            .height(rect.height());
        button.show_with_command(&mut child_ui(ui, panel.name(), rect, left_to_right()), cx, command);
    }
}
