//! The fonts that have been added while running, and the characters that are waiting for one.
//!
//! Text is measured deep inside layout code and on several threads, so there is one list for the whole process.

use std::{
    collections::BTreeMap,
    sync::{LazyLock, Mutex, MutexGuard, PoisonError},
};

use super::{
    bundled::{LANGUAGE_NAMES, Typeface},
    face::{Face, Glyph},
};
use crate::text::{Locale, Message, message};

struct Fallbacks {
    /// In the order in which a character is looked for.
    faces: Vec<&'static Face>,
    /// Each character beyond ASCII that a text has had.
    coverage: BTreeMap<char, Coverage>,
    provisional_text_count: u64,
}

#[derive(Clone, Copy, PartialEq)]
enum Coverage {
    Covered,
    /// Nobody is looking for its font yet.
    Wanted,
    Loading,
    Missing,
}

fn fallbacks() -> MutexGuard<'static, Fallbacks> {
    static FALLBACKS: LazyLock<Mutex<Fallbacks>> = LazyLock::new(|| {
        let faces = Vec::from_iter(leaked_face(LANGUAGE_NAMES, 0));
        Mutex::new(Fallbacks { faces, coverage: BTreeMap::new(), provisional_text_count: 0 })
    });
    FALLBACKS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn leaked_face(bytes: &'static [u8], index: u32) -> Option<&'static Face> {
    Some(Box::leak(Box::new(Face::new(bytes, index)?)))
}

fn first_glyph(faces: &[&'static Face], character: char) -> Option<Glyph> {
    faces.iter().find_map(|face| face.glyph_of(character))
}

impl Fallbacks {
    fn insert_face(&mut self, position: usize, bytes: &'static [u8], index: u32) {
        let Some(face) = leaked_face(bytes, index) else { return };
        self.faces.insert(position, face);
        for (&character, coverage) in &mut self.coverage {
            if face.glyph_of(character).is_some() {
                *coverage = Coverage::Covered;
            }
        }
    }
}

/// Whether the character is a control, a joiner, a direction mark or a variation selector, which need no glyph.
pub(super) fn is_invisible(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}')
        || matches!(character, '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{e0000}'..='\u{e01ef}')
}

pub(super) fn glyph_of(character: char) -> Option<Glyph> {
    first_glyph(&fallbacks().faces, character)
}

/// Notes that `text` is to be drawn. Returns its characters whose font has yet to be found.
pub(crate) fn request(text: &str) -> String {
    if text.is_ascii() {
        return String::new();
    }
    let Fallbacks { faces, coverage, .. } = &mut *fallbacks();
    let is_awaited = |&character: &char| {
        let coverage = coverage.entry(character).or_insert_with(|| {
            let glyph = Typeface::Regular.glyph_of(character).or_else(|| first_glyph(faces, character));
            // The replacement character stands for bytes that were not UTF-8, which no font can mend.
            if glyph.is_some() || is_invisible(character) || character == char::REPLACEMENT_CHARACTER {
                Coverage::Covered
            } else {
                Coverage::Wanted
            }
        });
        matches!(coverage, Coverage::Wanted | Coverage::Loading)
    };
    text.chars().filter(|character| !character.is_ascii()).filter(is_awaited).collect()
}

/// The requested characters whose font nobody is looking for. The caller must, and then call [`finish_loading`].
#[cfg(feature = "app")]
pub(crate) fn start_loading() -> String {
    let mut characters = String::new();
    for (&character, coverage) in &mut fallbacks().coverage {
        if *coverage == Coverage::Wanted {
            *coverage = Coverage::Loading;
            characters.push(character);
        }
    }
    characters
}

/// Records that every font which can be found for these characters has been added.
pub(crate) fn finish_loading(characters: &str) {
    let mut fallbacks = fallbacks();
    for character in characters.chars() {
        if let Some(coverage @ (Coverage::Wanted | Coverage::Loading)) =
            fallbacks.coverage.get_mut(&character)
        {
            *coverage = Coverage::Missing;
        }
    }
}

#[cfg(feature = "app")]
pub(crate) fn is_loading() -> bool {
    fallbacks().coverage.values().any(|coverage| matches!(coverage, Coverage::Wanted | Coverage::Loading))
}

pub(crate) fn add_font(bytes: &'static [u8], index: u32) {
    let mut fallbacks = fallbacks();
    let end = fallbacks.faces.len();
    fallbacks.insert_face(end, bytes, index);
}

/// Puts the language's own font, if it has one, before all others, so that its text has one look.
pub(crate) fn add_font_of(locale: Locale) {
    let Some(bytes) = locale.font() else { return };
    let mut fallbacks = fallbacks();
    if fallbacks.faces.iter().all(|face| face.bytes != bytes) {
        fallbacks.insert_face(0, bytes, 0);
    }
}

/// The fonts so far. None is ever removed.
#[cfg(feature = "app")]
pub(crate) fn faces() -> Vec<&'static Face> {
    fallbacks().faces.clone()
}

#[cfg(target_arch = "wasm32")]
pub(super) fn count_provisional_text() {
    fallbacks().provisional_text_count += 1;
}

/// How often a text has been measured or drawn before its font arrived. Work during which this rose must be redone.
pub(crate) fn provisional_text_count() -> u64 {
    fallbacks().provisional_text_count
}

/// What to tell the user, if a text has had a character that no font has, or one that runs from right to left.
pub(crate) fn missing_glyph_problem() -> Option<Message> {
    glyph_problem(&fallbacks().coverage)
}

fn glyph_problem(coverage: &BTreeMap<char, Coverage>) -> Option<Message> {
    let first_with = |wanted: Coverage, is_of_kind: fn(char) -> bool| {
        coverage
            .iter()
            .find(|&(&character, &found)| found == wanted && is_of_kind(character))
            .map(|(&character, _)| character)
    };
    if let Some(character) = first_with(Coverage::Missing, |_| true) {
        let code = format!("U+{:04X}", u32::from(character));
        return Some(message!(
            "font-missing",
            character,
            code,
            can_install = cfg!(not(target_arch = "wasm32"))
        ));
    }
    first_with(Coverage::Covered, runs_right_to_left)
        .map(|character| message!("font-right-to-left", character))
}

/// Whether the character is in a block of Hebrew, Arabic or their neighbours, which are laid out like any other.
fn runs_right_to_left(character: char) -> bool {
    matches!(character, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Wording;

    #[test]
    fn text_from_right_to_left_is_reported_although_it_has_a_font() {
        let problem = |character| glyph_problem(&BTreeMap::from([(character, Coverage::Covered)]));
        assert!(Wording::default().text(&problem('ש').unwrap()).contains("wrong order"));
        assert_eq!(problem('é'), None);
    }
}
