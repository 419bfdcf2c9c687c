//! Workarounds for faults in the keyboard handling of bevy_egui 0.42.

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

use super::AmendInputSystems;

pub(super) fn plugin(app: &mut App) {
    let input_settings =
        &mut app.world_mut().resource_mut::<EguiGlobalSettings>().into_inner().input_system_settings;
    input_settings.run_write_modifiers_keys_state_system = false;
    input_settings.run_write_keyboard_input_messages_system = false;
    app.add_systems(PreUpdate, read_keys.in_set(EguiInputSet::InitReading))
        .add_systems(PreUpdate, drop_unchanged_modifiers.in_set(AmendInputSystems));
}

/// Removes each `ModifiersChanged` event that changes nothing.
///
/// bevy_egui reports the modifiers on every frame, which egui takes for input, so the app would never idle. This can be
/// removed when bevy_egui reports only changes.
fn drop_unchanged_modifiers(mut input: Single<&mut EguiInput>, mut last_modifiers: Local<Modifiers>) {
    input.events.retain(|event| match *event {
        Event::ModifiersChanged(modifiers) => std::mem::replace(&mut *last_modifiers, modifiers) != modifiers,
        _ => true,
    });
}

/// Turns Bevy's keyboard input into egui events, in place of bevy_egui's own systems.
///
/// bevy_egui gives each key the modifiers held at the end of its frame, so a quick Ctrl+Z in a slow frame is a plain Z.
/// It also sends the clipboard's text as if typed, so only a text field would get a paste. This can be removed when
/// bevy_egui reads modifiers in order and sends `Event::Paste`.
fn read_keys(
    mut keys: MessageReader<KeyboardInput>,
    mut focus_losses: MessageReader<KeyboardFocusLost>,
    mut held_modifiers: Local<HeldModifierKeys>,
    mut modifier_state: ResMut<ModifierKeysState>,
    mut input: Single<&mut EguiInput>,
    #[cfg(not(target_arch = "wasm32"))] mut clipboard: ResMut<bevy_egui::EguiClipboard>,
) {
    for KeyboardInput { logical_key, key_code, state, text, .. } in keys.read() {
        let pressed = state.is_pressed();
        held_modifiers.record(*key_code, pressed.then_some(logical_key));
        held_modifiers.write_to(&mut modifier_state);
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
        held_modifiers.0.clear();
        held_modifiers.write_to(&mut modifier_state);
    }
}

/// The modifier keys that are down, by physical key. The logical key can change while a key is down: on X11,
/// Alt is released as Meta if Shift is held by then.
#[derive(Default)]
struct HeldModifierKeys(HashMap<KeyCode, LogicalKey>);

impl HeldModifierKeys {
    /// Records that the key at `key_code` was pressed as `pressed_key`, or was released if that is `None`.
    fn record(&mut self, key_code: KeyCode, pressed_key: Option<&LogicalKey>) {
        let modifier = match pressed_key {
            Some(LogicalKey::Meta) if matches!(key_code, KeyCode::AltLeft | KeyCode::AltRight) => {
                LogicalKey::Alt
            }
            Some(LogicalKey::Meta | LogicalKey::Super) => LogicalKey::Super,
            Some(key @ (LogicalKey::Shift | LogicalKey::Control | LogicalKey::Alt)) => key.clone(),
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
