//! Turns the key presses that no widget has consumed into commands.

use bevy_egui::egui::{Event, FocusDirection, Id, Key, Popup, Ui};

use crate::{
    app::{
        command::{Action, Command, ShortcutPlatform, ViewCommand},
        model::Model,
    },
    text::Message,
};

/// Stores the kind of keyboard in egui's context, for [`key_label`].
pub(super) fn set_keyboard(ui: &Ui, keyboard: ShortcutPlatform) {
    ui.data_mut(|data| data.insert_temp(Id::NULL, keyboard));
}

/// The name of the action's key on this keyboard, if it has one.
pub(crate) fn key_label(ui: &Ui, action: Action) -> Option<Message> {
    action.key_label(ui.data(|data| data.get_temp(Id::NULL)).unwrap_or_default())
}

/// The commands for this frame's keys and pastes.
/// On a small screen, a panel's key also closes the other panels.
pub(crate) fn read(ui: &Ui, model: &Model, is_small_screen: bool) -> Vec<Command> {
    let mut commands = Vec::new();
    let focused_id = ui.memory(|memory| memory.focused());
    // This also covers typing, because every text field is in a dialog.
    let has_dialog_or_popup = model.view.dialog.is_some() || Popup::is_any_open(ui);
    for event in ui.input(|input| input.events.clone()) {
        match event {
            Event::WindowFocused(false) => {
                if let Some(id) = focused_id {
                    ui.memory_mut(|memory| memory.surrender_focus(id));
                }
            }
            Event::Paste(text) if !has_dialog_or_popup => commands.push(Command::Paste(text)),
            Event::Key { key, pressed: true, modifiers, .. } => {
                let Some(action) = Action::of_key(key, modifiers, model.host.keyboard()) else { continue };
                let is_allowed = match action {
                    Action::Escape | Action::ZoomIn | Action::ZoomOut | Action::ZoomReset => true,
                    // Space presses the focused button.
                    _ => !has_dialog_or_popup && (key != Key::Space || focused_id.is_none()),
                };
                if is_allowed {
                    // Stops egui from also using the key to move the focus.
                    ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
                    commands.push(match action.command() {
                        Command::View(ViewCommand::TogglePanel(panel)) if is_small_screen => {
                            ViewCommand::ShowOnlyPanel(panel).into()
                        }
                        command => command,
                    });
                }
            }
            _ => {}
        }
    }
    commands
}
