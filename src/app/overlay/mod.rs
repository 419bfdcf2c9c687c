//! The egui overlay. It reads the [`Model`], and writes only commands and the boards' placements, both of which take
//! effect in the next frame. Its own state is scroll positions, zooms and half-typed text.

mod bare_bar;
mod board_area;
mod board_rect;
mod context;
mod dialogs;
mod figures;
mod fonts;
pub(crate) mod history;
mod input;
mod map_view;
mod mode_ui;
mod notices;
pub(crate) mod paint;
mod panels;
mod playback_bar;
mod race;
mod side;
mod speed_slider;
mod strategy_menu;
pub(crate) mod theme;
mod timeline;
mod top_bar;
pub(crate) mod widgets;
mod wording;

use bevy::{
    prelude::{App, Mut, Resource, World},
    window::RequestRedraw,
};
use bevy_egui::egui::{Rect, Ui};
pub(crate) use board_rect::BoardRect;
pub(crate) use context::UiContext;
#[cfg(target_arch = "wasm32")]
pub(crate) use input::FieldEvent;
pub(crate) use input::{FieldEvents, InputClaims};
use mode_ui::ModeUis;
pub(crate) use mode_ui::{AddModeUi, BelowCards, DialogContext, ModeDialog, ModeUi, with_widget_state};
pub(crate) use panels::min_height as min_panels_height;
use widgets::{FocusRestorer, TabOrder, caption, screen_reader_region, set_wording};

use crate::{
    app::{
        command::{Command, Inbox, ViewCommand},
        model::Model,
        view::BoardPlacements,
    },
    draw::{Layout, LayoutNeeds},
    options::Panels,
    puzzle::Scan,
    text::message,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Memory>()
        .init_resource::<ModeUis>()
        .init_resource::<InputClaims>()
        .init_resource::<FieldEvents>();
}

#[derive(Resource, Default)]
struct Memory {
    style: theme::AppliedStyle,
    board_area: board_area::Memory,
    timeline: timeline::TimelineBarState,
    panels: panels::PanelsState,
    dialogs: dialogs::Memory,
    notices: notices::Memory,
    focus: FocusRestorer,
}

/// Draws the overlay over the whole of `ui`.
pub(crate) fn show(ui: &mut Ui, world: &mut World) {
    world.resource_scope(|world, mut memory: Mut<Memory>| {
        let text_field_events = std::mem::take(&mut world.resource_mut::<FieldEvents>().0);
        let model = Model::of(world);
        let layout = Layout::new(ui.max_rect(), layout_needs(&model));
        input::configure_egui_input(ui, model.host);
        set_wording(ui, model.wording());
        if !memory.style.update(ui, &model, &layout) {
            return;
        }
        let mut cx = UiContext {
            model: &model,
            layout,
            commands: Vec::new(),
            board_placements: BoardPlacements::default(),
            input_claims: InputClaims { is_dark: ui.visuals().dark_mode, ..InputClaims::default() },
            text_field_events,
            flying_picture_target: None,
        };
        show_and_read_input(ui, &mut cx, &mut memory);

        let UiContext { commands, board_placements, input_claims, .. } = cx;
        if !commands.is_empty() || board_placements != *world.resource() {
            world.write_message(RequestRedraw);
        }
        world.resource_mut::<Inbox>().0.extend(commands);
        world.insert_resource(board_placements);
        world.insert_resource(input_claims);
    });
}

fn show_and_read_input(ui: &mut Ui, cx: &mut UiContext, memory: &mut Memory) {
    let model = cx.model;
    memory.panels.map_viewport.sync_from(model.view.zoom_ranges.map);
    memory.timeline.viewport.sync_from(model.view.zoom_ranges.timeline);
    if cx.layout.is_large_enough_to_draw {
        show_areas(ui, cx, memory);
    } else {
        caption(ui, message!("window-too-small"));
    }
    // The zoom commands go first, since they refer to the current search, which the other commands may replace.
    let zoom_commands = [
        memory.panels.map_viewport.take_range_change().map(ViewCommand::MapZoom),
        memory.timeline.viewport.take_range_change().map(ViewCommand::TimelineZoom),
    ];
    cx.commands.splice(..0, zoom_commands.into_iter().flatten().map(Command::from));
    cx.commands.extend(input::read_keys(ui, model, cx.layout.is_small_screen));
    let tab_order = TabOrder::take(ui);
    memory.focus.update(ui, &tab_order, model.view.dialog.is_some());
    claim_tab_key(ui, cx, &tab_order);
    if model.boards.iter().any(|board| board.timeline.lookups.has_unanswered_request()) {
        ui.request_repaint();
    }
}

/// Shows each area of the window. The Tab key and screen readers visit the areas in this order, so the most important
/// comes first.
fn show_areas(ui: &mut Ui, cx: &mut UiContext, memory: &mut Memory) {
    let layout = cx.layout;
    let boards_area = layout.boards[..cx.model.boards.len()]
        .iter()
        .map(|board_layout| board_layout.squares)
        .fold(Rect::NOTHING, Rect::union);
    board_area::show(
        &mut screen_reader_region(ui, message!("area-board"), boards_area),
        cx,
        &mut memory.board_area,
    );
    if cx.model.view.is_bare {
        show_areas_of_bare_figure(ui, cx, memory);
    } else {
        show_areas_of_whole_app(ui, cx, memory);
    }
    board_area::paint_flying_solution(ui, cx);
    notices::show(ui, cx, &mut memory.notices);
    dialogs::show(ui, cx, &mut memory.dialogs, &mut memory.panels.map_viewport);
}

fn show_areas_of_whole_app(ui: &mut Ui, cx: &mut UiContext, memory: &mut Memory) {
    let layout = cx.layout;
    let controls_ui = &mut screen_reader_region(ui, message!("area-controls"), layout.playback_bar);
    playback_bar::show(controls_ui, cx, &mut memory.timeline);
    let side_ui = &mut screen_reader_region(ui, message!("area-side"), layout.panel_area);
    side::show(side_ui, cx, &mut memory.panels);
    top_bar::show(&mut screen_reader_region(ui, message!("area-top"), layout.top_bar), cx);
}

/// An area that the figure lacks is left out, so that a screen reader lists no empty region.
fn show_areas_of_bare_figure(ui: &mut Ui, cx: &mut UiContext, memory: &mut Memory) {
    let layout = cx.layout;
    if layout.playback_bar.is_positive() {
        let controls_ui = &mut screen_reader_region(ui, message!("area-controls"), layout.playback_bar);
        bare_bar::show(controls_ui, cx, &mut memory.timeline);
    }
    if layout.panel_area.is_positive() || layout.tabs.is_positive() {
        let side_ui = &mut screen_reader_region(ui, message!("area-side"), layout.panel_area);
        side::show(side_ui, cx, &mut memory.panels);
    }
}

fn layout_needs(model: &Model) -> LayoutNeeds {
    let status = model.status;
    let is_bare = model.view.is_bare;
    let mode_ui = ModeUi::of(model);
    // A search that tracks each line's free squares shows their number next to the line.
    let has_free_counts = model.boards.iter().any(|board| board.moment.info.lists_free_squares);
    LayoutNeeds {
        is_presenting: model.view.is_presenting,
        is_bare,
        is_race: model.playback.is_race(),
        shows_search: status.shows_search(),
        has_free_counts_below: has_free_counts && model.setup().scan() == Scan::Columns,
        has_tabs: if is_bare { mode_ui.in_place_of_tabs.is_some() } else { status.has_tabs },
        has_no_open_panel: status.can_show_board_alone && model.view.panels == Panels::NONE,
        panel_count: model.view.panels.iter().count(),
        has_cards: mode_ui.cards.is_some(),
        has_tour_caption: status.has_caption,
        is_touch: model.host.uses_touch,
    }
}

/// Tells a web page whether the Tab key moves the focus within the app, or is left to the browser.
fn claim_tab_key(ui: &Ui, cx: &mut UiContext, tab_order: &TabOrder) {
    let focused_id = ui.memory(|memory| memory.focused());
    let is_modal = cx.model.view.dialog.is_some();
    cx.input_claims.keeps_tab = is_modal || focused_id != tab_order.control_ids.last().copied();
    cx.input_claims.keeps_shift_tab =
        is_modal || focused_id.is_some() && focused_id != tab_order.control_ids.first().copied();
}
