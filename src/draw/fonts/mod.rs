//! The glyph for each character, for the screen and for files.
//!
//! A few fonts are bundled. When a text has a character that they lack, a fallback font is looked for: among the
//! system's fonts, or by a page among the files of its site.

mod bundled;
mod face;
pub(crate) mod fallback;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod system;

pub(crate) use bundled::Typeface;
pub(crate) use face::{Face, Glyph};

/// The glyph of each visible character, or a box where no font has one.
///
/// On the desktop this waits for a fallback font. A page cannot wait, so it gets a box while the font is on its way,
/// and [`fallback::provisional_text_count`] goes up.
pub(crate) fn glyphs_of(text: &str, typeface: Typeface) -> impl Iterator<Item = (Glyph, char)> {
    let awaited_characters = fallback::request(text);
    if !awaited_characters.is_empty() {
        #[cfg(not(target_arch = "wasm32"))]
        system::load_fonts_for(&awaited_characters);
        #[cfg(target_arch = "wasm32")]
        fallback::count_provisional_text();
    }
    text.chars().filter(|&character| !fallback::is_invisible(character)).map(move |character| {
        let glyph = typeface.glyph_of(character).or_else(|| fallback::glyph_of(character));
        (glyph.unwrap_or_else(|| Typeface::Regular.face().placeholder_glyph()), character)
    })
}

/// Whether any of the text's glyphs comes from a fallback font.
pub(crate) fn uses_fallback(text: &str) -> bool {
    glyphs_of(text, Typeface::Regular).any(|(_, character)| {
        Typeface::Regular.glyph_of(character).is_none() && fallback::glyph_of(character).is_some()
    })
}
