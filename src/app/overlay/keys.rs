//! Turns the keys that no widget has used into commands.

use bevy_egui::egui::{Event, FocusDirection, Key, Popup, Ui};

use super::Cx;
use crate::app::command::{Action, Command};

pub fn read(ui: &Ui, cx: &mut Cx) {
    let focused = ui.memory(|memory| memory.focused());
    let is_covered = cx.model.view.dialog.is_some() || Popup::is_any_open(ui);
    for event in ui.input(|input| input.events.clone()) {
        match event {
            Event::WindowFocused(false) if !ui.text_edit_focused() => {
                focused.into_iter().for_each(|id| ui.memory_mut(|m| m.surrender_focus(id)))
            }
            Event::Paste(text) if !ui.text_edit_focused() && !is_covered => cx.send(Command::Paste(text)),
            Event::Key { key, pressed: true, modifiers, .. } => {
                let Some(action) =
                    Action::ALL.iter().copied().find(|action| action.shortcut().matches(key, modifiers))
                else {
                    continue;
                };
                let is_zoom = matches!(action, Action::ZoomIn | Action::ZoomOut | Action::ZoomReset);
                let applies = match action {
                    // In a page, these keys are the browser's.
                    _ if is_zoom => cx.model.host.page.is_none(),
                    Action::Escape => true,
                    _ if is_covered || ui.text_edit_focused() => false,
                    // Space presses the focused button.
                    _ => key != Key::Space || focused.is_none(),
                };
                if applies {
                    ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
                    cx.send(action.command());
                }
            }
            _ => {}
        }
    }
}
