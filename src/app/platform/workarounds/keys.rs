//! What bevy_egui 0.42 gets wrong about the keyboard.

use bevy::{
    input::keyboard::{Key as LogicalKey, KeyboardFocusLost, KeyboardInput},
    platform::collections::HashMap,
    prelude::*,
};
use bevy_egui::{
    EguiGlobalSettings, EguiInput, EguiInputSet,
    egui::{Event, Modifiers},
    helpers::{bevy_to_egui_key, bevy_to_egui_physical_key},
    input::ModifierKeysState,
};

use super::AmendInput;

pub(super) fn plugin(app: &mut App) {
    let input_settings =
        &mut app.world_mut().resource_mut::<EguiGlobalSettings>().into_inner().input_system_settings;
    input_settings.run_write_modifiers_keys_state_system = false;
    input_settings.run_write_keyboard_input_messages_system = false;
    app.add_systems(PreUpdate, read_keys.in_set(EguiInputSet::InitReading))
        .add_systems(PreUpdate, drop_unchanged_modifiers.in_set(AmendInput));
}

/// bevy_egui reports the modifiers on every frame, which egui takes for input, so the app would never idle. This can be removed when it
/// reports only changes.
fn drop_unchanged_modifiers(mut input: Single<&mut EguiInput>, mut last_modifiers: Local<Modifiers>) {
    input.events.retain(|event| match *event {
        Event::ModifiersChanged(modifiers) => std::mem::replace(&mut *last_modifiers, modifiers) != modifiers,
        _ => true,
    });
}

/// bevy_egui gives each key the modifiers held at the end of its frame, so a quick Ctrl Z in a slow frame is a plain Z. It
/// also sends the clipboard's text as if typed, so only a field would get it. This can be removed when it reads modifiers in
/// order and sends `Event::Paste`.
fn read_keys(
    mut keys: MessageReader<KeyboardInput>,
    mut focus_losses: MessageReader<KeyboardFocusLost>,
    mut keys_down: Local<ModifierKeys>,
    mut modifier_state: ResMut<ModifierKeysState>,
    mut input: Single<&mut EguiInput>,
    #[cfg(not(target_arch = "wasm32"))] mut clipboard: ResMut<bevy_egui::EguiClipboard>,
) {
    for KeyboardInput { logical_key, key_code, state, text, .. } in keys.read() {
        let pressed = state.is_pressed();
        keys_down.record(*key_code, pressed.then_some(logical_key));
        keys_down.write_to(&mut modifier_state);
        let typed_text = text.as_deref().filter(|text| {
            pressed && modifier_state.text_input_is_allowed() && !text.contains(char::is_control)
        });
        input.events.extend(typed_text.map(|text| Event::Text(text.to_owned())));

        // On a keyboard without Latin letters, the physical key is used instead.
        let physical_key = bevy_to_egui_physical_key(key_code);
        let modifiers = modifier_state.to_egui_modifiers();
        let Some(key) = bevy_to_egui_key(logical_key).or(physical_key) else { continue };
        input.events.push(Event::Key { key, physical_key, pressed, repeat: false, modifiers });
        // In a page, copy, cut and paste come from the browser's own clipboard events.
        #[cfg(not(target_arch = "wasm32"))]
        if pressed && modifiers.command {
            use bevy_egui::egui::Key;
            input.events.extend(match key {
                Key::C => Some(Event::Copy),
                Key::X => Some(Event::Cut),
                Key::V => clipboard.get_text().map(Event::Paste),
                _ => None,
            });
        }
    }
    if focus_losses.read().count() > 0 {
        keys_down.0.clear();
        keys_down.write_to(&mut modifier_state);
    }
}

/// The modifier keys that are down, by their place on the keyboard. A key's name can change while it is down: on X11,
/// Alt comes up as Meta if Shift is held by then.
#[derive(Default)]
struct ModifierKeys(HashMap<KeyCode, LogicalKey>);

impl ModifierKeys {
    /// Records that the key at `key_code` went down as `name`, or came up if there is no name.
    fn record(&mut self, key_code: KeyCode, name: Option<&LogicalKey>) {
        let modifier = match name {
            Some(LogicalKey::Meta) if matches!(key_code, KeyCode::AltLeft | KeyCode::AltRight) => {
                LogicalKey::Alt
            }
            Some(LogicalKey::Meta | LogicalKey::Super) => LogicalKey::Super,
            Some(name @ (LogicalKey::Shift | LogicalKey::Control | LogicalKey::Alt)) => name.clone(),
            _ => return drop(self.0.remove(&key_code)),
        };
        self.0.insert(key_code, modifier);
    }

    fn write_to(&self, modifier_state: &mut ModifierKeysState) {
        [modifier_state.shift, modifier_state.ctrl, modifier_state.alt, modifier_state.win] =
            [LogicalKey::Shift, LogicalKey::Control, LogicalKey::Alt, LogicalKey::Super]
                .map(|modifier| self.0.values().any(|key| *key == modifier));
    }
}
