use std::{collections::BTreeSet, fs};

use skrifa::{FontRef, MetadataProvider};

use crate::{
    draw::fonts::Typeface,
    text::{Locale, Named},
};

fn is_bundled(character: char) -> bool {
    Typeface::ALL.iter().any(|typeface| typeface.face().glyph_of(character).is_some())
}

#[test]
fn the_fonts_have_the_letters_of_the_alphabets_that_the_manual_names() {
    let vietnamese = ('\u{1ea0}'..='\u{1ef9}').chain("đơư".chars());
    let samples = "șțȘȚ ğşİı łżő ħŵ ǎǚ ə ʻ ґєії ђћџ әғқңөұүһ άΐώς ἀῷ ♛♕ ┼│".chars();
    assert_eq!(vietnamese.chain(samples).filter(|&letter| !is_bundled(letter)).collect::<String>(), "");
}

#[test]
fn each_language_needs_no_font_of_the_system() {
    for locale in Locale::ALL {
        let own_charmap = locale.font().map(|bytes| FontRef::new(bytes).unwrap().charmap());
        let is_missing = |&character: &char| {
            character != '\n'
                && !is_bundled(character)
                && own_charmap.as_ref().and_then(|charmap| charmap.map(character)).is_none()
        };
        let paths = fs::read_dir(format!("assets/locales/{}", locale.name()))
            .unwrap()
            .map(|entry| entry.unwrap().path());
        let text: String = paths
            .filter(|path| !path.ends_with("font.otf"))
            .map(|path| fs::read_to_string(path).unwrap())
            .collect();
        let missing: BTreeSet<char> = text.chars().filter(is_missing).collect();
        assert!(missing.is_empty(), "run assets/fonts/subset.py for {}: {missing:?}", locale.name());
    }
}
