//! Asks the page for the messages of a language, and for fallback fonts. Both arrive as a `PageEvent`.

use bevy::prelude::*;

use super::page;
use crate::{
    app::view::{Host, Preferences, View},
    draw::fonts::fallback,
    text::{Locale, Named},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, request_language_and_fonts);
}

fn request_language_and_fonts(
    view: Res<View>,
    preferences: Res<Preferences>,
    host: Res<Host>,
    mut requested_locale: Local<Option<Locale>>,
) {
    let locale = view.locale(&preferences, &host);
    if requested_locale.replace(locale) != Some(locale) {
        page::set_language(locale.name());
    }
    let characters = fallback::start_loading();
    if !characters.is_empty() {
        page::load_fonts(&characters);
    }
}

/// Adds the fonts that the page has downloaded since the last call.
pub(super) fn add_downloaded_fonts() {
    while let Some(bytes) = page::take_font() {
        fallback::add_font(bytes.leak(), 0);
    }
}
