//! The egui overlay. It reads the [`Model`], and writes only commands and the boards' places, both of which take
//! effect in the next frame. What it remembers itself is scroll positions, half-typed text and caches.

mod cards;
mod dialogs;
mod input;
mod layout;
mod lookups;
mod notices;
mod panels;
mod side;
mod stage;
mod theme;
mod thumbnail;
mod timeline;
mod top_bar;
mod transport_bar;
mod widgets;

use bevy::{
    prelude::{App, Mut, Resource, World},
    window::RequestRedraw,
};
use bevy_egui::egui::{Rect, Ui};
pub use input::{Claims, FieldChange, FieldEvent, FieldEvents};
use layout::Layout;

use super::{
    command::{Command, Inbox},
    dispatch::Model,
    view::Stage,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Memory>().init_resource::<Claims>().init_resource::<FieldEvents>();
}

#[derive(Resource, Default)]
struct Memory {
    theme: theme::Applied,
    stage: stage::Memory,
    timeline: timeline::Memory,
    panels: panels::Memory,
    dialogs: dialogs::Memory,
    notices: notices::Memory,
}

/// What every part of the overlay is handed.
struct Cx<'a> {
    model: &'a Model<'a>,
    layout: Layout,
    commands: Vec<Command>,
    stage: Stage,
    claims: Claims,
    field_events: Vec<FieldEvent>,
}

impl Cx<'_> {
    fn send(&mut self, command: impl Into<Command>) {
        self.commands.push(command.into());
    }

    /// Asks a page for the wheel and for swipes over this area.
    fn claim_scrolling(&mut self, ui: &Ui, area: Rect) {
        self.claims.scrolling_areas.push(input::shares_of(ui, area));
    }
}

/// Draws the overlay over the whole of `ui`.
pub fn show(ui: &mut Ui, world: &mut World) {
    world.resource_scope(|world, memory: Mut<Memory>| {
        let field_events = std::mem::take(&mut world.resource_mut::<FieldEvents>().0);
        let (memory, model) = (memory.into_inner(), Model::of(world));
        let layout = Layout::new(ui.max_rect(), &model);
        input::prepare(ui, model.host);
        if !memory.theme.update(ui, &model, &layout) {
            return;
        }
        let mut cx = Cx {
            model: &model,
            layout,
            commands: Vec::new(),
            stage: Stage::default(),
            claims: Claims { is_dark: ui.visuals().dark_mode, ..Claims::default() },
            field_events,
        };
        widgets::TabOrder::reset(ui);
        if layout.has_room {
            top_bar::show(ui, &mut cx);
            stage::show(ui, &mut cx, &mut memory.stage);
            side::show(ui, &mut cx, &mut memory.panels);
            transport_bar::show(ui, &mut cx, &mut memory.timeline);
            notices::show(ui, &mut cx, &mut memory.notices);
            dialogs::show(ui, &mut cx, &mut memory.dialogs);
        } else {
            widgets::caption(ui, "The window is too small for the board.");
        }
        input::read_keys(ui, &mut cx);
        claim_tab(ui, &mut cx);

        let Cx { commands, stage, claims, .. } = cx;
        if !commands.is_empty() || stage != *world.resource() {
            world.write_message(RequestRedraw);
        }
        world.resource_mut::<Inbox>().0.extend(commands);
        world.insert_resource(stage);
        world.insert_resource(claims);
    });
}

fn claim_tab(ui: &Ui, cx: &mut Cx) {
    let (focused, order) = (ui.memory(|memory| memory.focused()), widgets::TabOrder::get(ui));
    let is_modal = cx.model.view.dialog.is_some();
    cx.claims.keeps_tab = is_modal || focused != order.last;
    cx.claims.keeps_shift_tab = is_modal || focused.is_some() && focused != order.first;
}
