//! Ways round faults in dependencies. Each says when it can go.

use bevy::prelude::*;
use bevy_egui::{
    EguiInput, EguiInputSet, EguiPreUpdateSet,
    egui::{Event, Key, Modifiers},
};

pub(super) fn plugin(app: &mut App) {
    let fixes = (drop_unchanged_modifiers, mark_pasted_text);
    app.add_systems(
        PreUpdate,
        fixes.after(EguiInputSet::WriteEguiEvents).before(EguiPreUpdateSet::BeginPass),
    );
}

/// bevy_egui 0.42 reports the modifiers on every frame, which egui takes for input, so the app would never idle.
/// This can go when it reports only changes.
fn drop_unchanged_modifiers(mut input: Single<&mut EguiInput>, mut last: Local<Modifiers>) {
    input.events.retain(|event| match *event {
        Event::ModifiersChanged(now) => std::mem::replace(&mut *last, now) != now,
        _ => true,
    });
}

/// bevy_egui 0.42 sends the clipboard's text as if it had been typed, so only a text field would get it.
/// This can go when it sends `Event::Paste`.
fn mark_pasted_text(mut input: Single<&mut EguiInput>) {
    let mut follows_paste_key = false;
    for event in &mut input.events {
        if let (true, Event::Text(text)) = (follows_paste_key, &mut *event) {
            *event = Event::Paste(std::mem::take(text));
        }
        follows_paste_key =
            matches!(event, Event::Key { key: Key::V, pressed: true, modifiers, .. } if modifiers.command);
    }
}
