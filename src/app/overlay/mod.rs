//! The egui overlay. It reads the [`Model`], and writes only commands and the boards' places, both of which take
//! effect in the next frame. What it remembers itself is scroll positions, half-typed text and caches.

mod cards;
mod dialogs;
mod keys;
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
use bevy_egui::egui::{OutputCommand, Rect, Ui};
use layout::Layout;

use super::{
    command::{Command, Inbox},
    dispatch::Model,
    view::Stage,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Memory>().init_resource::<Claims>();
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

/// The input that the overlay has a use for. A page leaves the rest to the browser.
#[derive(Resource, Default)]
pub struct Claims {
    pub is_typing: bool,
    /// Whether there is a further control for Tab to go to.
    pub keeps_tab: bool,
    pub keeps_shift_tab: bool,
    /// Left, top, right and bottom, as shares of the window.
    pub scrolling_areas: Vec<[f32; 4]>,
    /// Text that was copied from a field in this frame.
    pub copied: Option<String>,
}

/// What every part of the overlay is handed.
struct Cx<'a> {
    model: &'a Model<'a>,
    layout: Layout,
    commands: Vec<Command>,
    stage: Stage,
    scrolling_areas: Vec<Rect>,
}

impl Cx<'_> {
    fn send(&mut self, command: impl Into<Command>) {
        self.commands.push(command.into());
    }
}

/// Draws the overlay over the whole of `ui`.
pub fn show(ui: &mut Ui, world: &mut World) {
    world.resource_scope(|world, memory: Mut<Memory>| {
        let (memory, model) = (memory.into_inner(), Model::of(world));
        let layout = Layout::new(ui.max_rect(), &model);
        if !memory.theme.update(ui, &model, &layout) {
            return;
        }
        let mut cx = Cx {
            model: &model,
            layout,
            commands: Vec::new(),
            stage: Stage::default(),
            scrolling_areas: Vec::new(),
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
        keys::read(ui, &mut cx);

        let (claims, Cx { commands, stage, .. }) = (claims(ui, &cx), cx);
        if !commands.is_empty() || stage != *world.resource() {
            world.write_message(RequestRedraw);
        }
        world.resource_mut::<Inbox>().0.extend(commands);
        world.insert_resource(stage);
        world.insert_resource(claims);
    });
}

fn claims(ui: &Ui, cx: &Cx) -> Claims {
    let (focused, order, size) =
        (ui.memory(|memory| memory.focused()), widgets::TabOrder::get(ui), ui.max_rect().size());
    let is_modal = cx.model.view.dialog.is_some();
    let shares = |area: &Rect| {
        [area.left() / size.x, area.top() / size.y, area.right() / size.x, area.bottom() / size.y]
    };
    let copied = |command: &OutputCommand| match command {
        OutputCommand::CopyText(text) => Some(text.clone()),
        _ => None,
    };
    Claims {
        is_typing: ui.text_edit_focused(),
        keeps_tab: is_modal || focused != order.last,
        keeps_shift_tab: is_modal || focused.is_some() && focused != order.first,
        scrolling_areas: cx.scrolling_areas.iter().map(shares).collect(),
        copied: ui.output(|output| output.commands.iter().find_map(copied)),
    }
}
