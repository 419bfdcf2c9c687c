//! Workarounds for faults in how bevy_egui 0.42 talks to an input method.

use bevy::prelude::*;
use bevy_egui::{
    EguiInput, EguiOutput,
    egui::{Event, ImeEvent},
    input::process_ime_system,
    output::process_output_system,
};

use super::AmendInputSystems;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, count_preedit_range_in_characters.in_set(AmendInputSystems)).add_systems(
        PostUpdate,
        put_candidates_under_cursor.after(process_output_system).before(process_ime_system),
    );
}

/// bevy_egui gives the whole field as the place for the list of candidates, which then covers the field's first line.
/// This can be removed when it gives the cursor's place.
fn put_candidates_under_cursor(mut output: Single<&mut EguiOutput>) {
    if let Some(ime) = &mut output.platform_output.ime {
        ime.rect = ime.cursor_rect.with_min_y(ime.cursor_rect.bottom());
    }
}

/// winit gives the active part of the text in bytes, and egui expects characters. This can be removed when bevy_egui
/// converts the range.
fn count_preedit_range_in_characters(mut input: Single<&mut EguiInput>) {
    for event in &mut input.events {
        if let Event::Ime(ImeEvent::Preedit { text, active_range_chars: Some(range) }) = event {
            let characters_before =
                |offset| text.char_indices().take_while(|&(start, _)| start < offset).count();
            *range = characters_before(range.start)..characters_before(range.end);
        }
    }
}
