//! The egui overlay. It reads the [`Model`], and writes only commands and the boards' places, both of which take
//! effect in the next frame. What it remembers itself is scroll positions, zooms and half-typed text.

mod board_area;
mod cards;
mod context;
mod dialogs;
mod input;
mod layout;
mod notices;
mod paint;
mod panels;
mod playback_bar;
mod side;
mod strategy_menu;
mod theme;
mod timeline;
mod top_bar;
mod wheel;
mod widgets;

use bevy::{
    prelude::{App, Mut, Resource, World},
    window::RequestRedraw,
};
use bevy_egui::egui::Ui;
use context::UiContext;
#[cfg(target_arch = "wasm32")]
pub(crate) use input::FieldEvent;
pub(crate) use input::{FieldEvents, InputClaims};
use layout::Layout;

use super::{command::Inbox, model::Model, view::BoardPlacements};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Memory>().init_resource::<InputClaims>().init_resource::<FieldEvents>();
}

#[derive(Resource, Default)]
struct Memory {
    theme: theme::Applied,
    board_area: board_area::Memory,
    timeline: timeline::Memory,
    panels: panels::Memory,
    dialogs: dialogs::Memory,
    notices: notices::Memory,
}

/// Draws the overlay over the whole of `ui`.
pub(crate) fn show(ui: &mut Ui, world: &mut World) {
    world.resource_scope(|world, memory: Mut<Memory>| {
        let field_events = std::mem::take(&mut world.resource_mut::<FieldEvents>().0);
        let (memory, model) = (memory.into_inner(), Model::of(world));
        let layout = Layout::new(ui.max_rect(), &model);
        input::prepare(ui, model.host);
        if !memory.theme.update(ui, &model, &layout) {
            return;
        }
        let mut cx = UiContext {
            model: &model,
            layout,
            commands: Vec::new(),
            placements: BoardPlacements::default(),
            claims: InputClaims { is_dark: ui.visuals().dark_mode, ..InputClaims::default() },
            field_events,
            landing: None,
        };
        widgets::TabOrder::reset(ui);
        if layout.has_room {
            top_bar::show(ui, &mut cx);
            board_area::show(ui, &mut cx, &mut memory.board_area);
            side::show(ui, &mut cx, &mut memory.panels);
            playback_bar::show(ui, &mut cx, &mut memory.timeline);
            board_area::paint_flight(ui, &cx);
            notices::show(ui, &mut cx, &mut memory.notices);
            dialogs::show(ui, &mut cx, &mut memory.dialogs);
        } else {
            widgets::caption(ui, "The window is too small for the board.");
        }
        input::read_keys(ui, &mut cx);
        claim_tab(ui, &mut cx);
        if model.boards.iter().any(|board| board.timeline.lookups.has_unanswered()) {
            ui.request_repaint();
        }

        let UiContext { commands, placements, claims, .. } = cx;
        if !commands.is_empty() || placements != *world.resource() {
            world.write_message(RequestRedraw);
        }
        world.resource_mut::<Inbox>().0.extend(commands);
        world.insert_resource(placements);
        world.insert_resource(claims);
    });
}

fn claim_tab(ui: &Ui, cx: &mut UiContext) {
    let (focused, order) = (ui.memory(|memory| memory.focused()), widgets::TabOrder::get(ui));
    let is_modal = cx.model.view.dialog.is_some();
    cx.claims.keeps_tab = is_modal || focused != order.last;
    cx.claims.keeps_shift_tab = is_modal || focused.is_some() && focused != order.first;
}
