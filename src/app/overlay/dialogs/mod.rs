//! The dialogs. One at a time is shown, over everything else.

mod export;
mod help;
mod settings;
mod share;
mod text_input;

use bevy_egui::egui::{Align2, Frame, Id, Modal, ScrollArea, Ui, accesskit::Role, vec2};

use super::{
    DialogContext, ModeDialog, UiContext, panels,
    theme::{ColorExt, palette},
    top_bar::TOOL_BUTTONS,
    widgets::{
        Button, Icon, Viewport, allocate_row, child_ui, heading, left_to_right, report_focus_here,
        right_to_left, set_accessible_area_role_and_name, show_scroll_area,
    },
};
use crate::{
    app::{
        command::{Action, Dialog, MENU_MODES, ViewCommand},
        model::Model,
    },
    text::{Message, message},
};

/// The dialogs' state that is kept between frames.
#[derive(Default)]
pub(crate) struct Memory {
    open_dialog: Option<Dialog>,
    text_input: text_input::TextInputDialogsState,
    export: export::ExportDialogState,
    share: share::ShareDialogState,
}

pub(crate) fn show(ui: &Ui, cx: &mut UiContext, memory: &mut Memory, map_viewport: &mut Viewport) {
    let has_just_opened = memory.open_dialog != cx.model.view.dialog;
    memory.open_dialog = cx.model.view.dialog;
    let Some(dialog) = memory.open_dialog else { return };
    let (title, width) = title_and_width(cx.model, dialog);
    let window_size = ui.max_rect().size();
    let inner_margin = if cx.layout.has_compact_bars { 12.0 } else { 20.0 };
    // Anchored at the top, so that a dialog which grows does not move its controls from under the pointer.
    let top_margin = ((window_size.y - 600.0) / 2.0).clamp(8.0, 140.0);
    let id = Id::new(("dialog", dialog));
    let modal = Modal::new(id)
        .area(Modal::default_area(id).anchor(Align2::CENTER_TOP, vec2(0.0, top_margin)))
        .backdrop_color(palette(ui).shadow.color32())
        .frame(Frame::popup(ui.style()).inner_margin(inner_margin));
    let response = modal.show(ui, |ui| {
        ui.set_width(f32::min(width, window_size.x - 2.0 * inner_margin - 16.0));
        ui.set_max_height(window_size.y - top_margin - 2.0 * inner_margin - 12.0);
        let title_row = allocate_row(ui, ui.spacing().interact_size.y);
        let short_title =
            (cx.layout.has_compact_bars && dialog == Dialog::Help).then(|| message!("dialog-help-short"));
        heading(&mut child_ui(ui, "title", title_row, left_to_right()), short_title.unwrap_or(title.clone()));
        let max_content_height = window_size.y - 2.0 * inner_margin - title_row.height() - top_margin - 20.0;
        // The scroll bar gets a margin of its own, since it would otherwise cover the controls.
        ui.spacing_mut().scroll.floating_allocated_width = 10.0;
        let scroll_area = ScrollArea::vertical().max_height(max_content_height).auto_shrink([false, true]);
        show_scroll_area(ui, cx, scroll_area, |ui, cx| match dialog {
            Dialog::Menu => show_main_menu(ui, cx),
            Dialog::Help => help::show(ui),
            Dialog::Settings => settings::show(ui, cx),
            Dialog::Share => share::show(ui, cx, &mut memory.share, has_just_opened),
            Dialog::Export => export::show(ui, cx, &mut memory.export, max_content_height, has_just_opened),
            Dialog::Map => panels::show_enlarged_map(ui, cx, map_viewport, max_content_height),
            Dialog::PastePosition => {
                text_input::show_position_dialog(ui, cx, &mut memory.text_input, has_just_opened)
            }
            Dialog::OpenFile => {
                text_input::show_open_file_dialog(ui, cx, &mut memory.text_input, has_just_opened)
            }
            Dialog::GoToStep | Dialog::GoToRoute => {
                text_input::show_go_to_dialog(ui, cx, &mut memory.text_input, dialog, has_just_opened)
            }
            Dialog::OfMode(name) => (ModeDialog::named(cx.model, name).show)(
                ui,
                cx,
                DialogContext { height: max_content_height - top_margin, has_just_opened },
            ),
        });
        let close_button = Button::new(message!("dialog-close")).icon_only(Icon::Close).flat();
        close_button.show_with_command(
            &mut child_ui(ui, "close", title_row, right_to_left()),
            cx,
            ViewCommand::Dialog(None),
        );
        set_accessible_area_role_and_name(ui, Role::Dialog, &title, ui.min_rect());
        ui.accesskit_node_builder(ui.unique_id(), |node| node.set_modal());
        report_focus_here(ui);
    });
    if response.backdrop_response.clicked() {
        cx.send(ViewCommand::Dialog(None));
    }
}

fn title_and_width(model: &Model, dialog: Dialog) -> (Message, f32) {
    match dialog {
        Dialog::Menu => (message!("app-name"), 320.0),
        Dialog::Help => (message!("dialog-help"), 1000.0),
        Dialog::Settings => (Action::Settings.label(), 440.0),
        Dialog::Share => (message!("dialog-share"), 520.0),
        Dialog::Export => (Action::Export.label(), 600.0),
        Dialog::PastePosition => (message!("dialog-position"), 520.0),
        Dialog::OpenFile => (Action::Open.label(), 520.0),
        Dialog::GoToStep if model.playback.is_race() => (message!("go-to-tested"), 340.0),
        Dialog::GoToStep => (message!("dialog-go-to-step"), 340.0),
        Dialog::GoToRoute => (message!("dialog-go-to-solution"), 340.0),
        Dialog::Map => (Action::Map.label(), 760.0),
        Dialog::OfMode(name) => {
            let dialog = ModeDialog::named(model, name);
            ((dialog.title)(), dialog.width)
        }
    }
}

fn show_main_menu(ui: &mut Ui, cx: &mut UiContext) {
    ui.spacing_mut().item_spacing.y = 2.0;
    let mut chosen_action = None;
    for action in MENU_MODES {
        if Button::for_action(action)
            .menu_item()
            .selected(action.switches_to(cx.model.mode()))
            .show(ui)
            .clicked()
        {
            chosen_action = Some(action);
        }
    }
    ui.separator();
    for (action, icon) in TOOL_BUTTONS {
        if Button::for_action(action).icon(icon).menu_item().show(ui).clicked() {
            chosen_action = Some(action);
        }
    }
    if let Some(action) = chosen_action {
        cx.send(ViewCommand::Dialog(None));
        cx.send(action.command());
    }
}
