//! Finds fallback fonts among those that are installed.
//!
//! Not translated: this file's string literals are the names of fonts.

use std::sync::{LazyLock, Mutex, PoisonError};

use fontdb::{Database, FaceInfo, Style, Weight};
use skrifa::{FontRef, MetadataProvider, instance::Size, outline::pen::PathElement};

use super::fallback;
use crate::text::{Locale, Named};

/// The usual sans-serif fonts of Linux, macOS and Windows.
const CHINESE_FAMILIES: [&str; 6] = [
    "Noto Sans CJK SC",
    "Noto Sans SC",
    "Source Han Sans SC",
    "PingFang SC",
    "Hiragino Sans GB",
    "Microsoft YaHei",
];
const JAPANESE_FAMILIES: [&str; 5] =
    ["Noto Sans CJK JP", "Noto Sans JP", "Hiragino Sans", "Yu Gothic", "Meiryo"];
const KOREAN_FAMILIES: [&str; 4] =
    ["Noto Sans CJK KR", "Noto Sans KR", "Apple SD Gothic Neo", "Malgun Gothic"];
/// This font of macOS has a placeholder for every character.
const PLACEHOLDER_FAMILY: &str = "LastResort";

/// Adds fonts that have these characters to the fallbacks. The first call reads the header of every installed font.
pub(crate) fn load_fonts_for(characters: &str) {
    static DATABASE: LazyLock<Mutex<Database>> = LazyLock::new(|| {
        let mut database = Database::new();
        database.load_system_fonts();
        Mutex::new(database)
    });
    // The lock also keeps two threads from adding the same font.
    let database = DATABASE.lock().unwrap_or_else(PoisonError::into_inner);
    let mut awaited_characters = fallback::request(characters);
    for face in likeliest_first(&database, characters) {
        if awaited_characters.is_empty() {
            break;
        }
        database.with_face_data(face.id, |bytes, index| {
            if has_any_outline(bytes, index, &awaited_characters) {
                fallback::add_font(bytes.to_vec().leak(), index);
                awaited_characters = fallback::request(characters);
            }
        });
    }
    for &locale in Locale::ALL {
        if locale.font().is_some_and(|bytes| has_any_outline(bytes, 0, &awaited_characters)) {
            fallback::add_font_of(locale);
        }
    }
    fallback::finish_loading(characters);
}

fn likeliest_first<'a>(database: &'a Database, characters: &str) -> Vec<&'a FaceInfo> {
    // The three languages draw some of the same Han characters differently.
    let preferred_families: &[&str] = if characters.contains(|c| matches!(c, 'ぁ'..='ヿ')) {
        &JAPANESE_FAMILIES
    } else if characters.contains(|c| matches!(c, '가'..='힣')) {
        &KOREAN_FAMILIES
    } else {
        &CHINESE_FAMILIES
    };
    let mut faces: Vec<&FaceInfo> =
        database.faces().filter(|face| !face.post_script_name.contains(PLACEHOLDER_FAMILY)).collect();
    faces.sort_by_cached_key(|face| {
        let has_name = |family: &&str| face.families.iter().any(|(name, _)| name == family);
        (
            preferred_families.iter().position(has_name).unwrap_or(usize::MAX),
            face.style != Style::Normal,
            face.weight.0.abs_diff(Weight::NORMAL.0),
            !face.post_script_name.contains("Sans"),
            face.post_script_name.clone(),
        )
    });
    faces
}

/// A font of coloured emoji may have a character, but no outline to draw for it.
fn has_any_outline(bytes: &[u8], index: u32, characters: &str) -> bool {
    let Ok(font) = FontRef::from_index(bytes, index) else { return false };
    let charmap = font.charmap();
    characters.chars().any(|character| {
        let Some(glyph) = charmap.map(character).and_then(|id| font.outline_glyphs().get(id)) else {
            return false;
        };
        let mut path: Vec<PathElement> = Vec::new();
        glyph.draw(Size::unscaled(), &mut path).is_ok() && (character.is_whitespace() || !path.is_empty())
    })
}
