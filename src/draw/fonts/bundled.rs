//! The bundled fonts. `assets/fonts` has their licence, and the script that makes them.

use std::sync::LazyLock;

use strum::{IntoStaticStr, VariantArray};

use super::face::{Face, Glyph};

/// The glyphs of the languages' own names, for the menu that lists them.
pub(super) const LANGUAGE_NAMES: &[u8] = include_bytes!("../../../assets/fonts/NotoSansCJKsc-Regular.otf");

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Typeface {
    Regular,
    Strong,
    Code,
    Symbols,
}

impl Typeface {
    pub(crate) fn face(self) -> &'static Face {
        const FILES: [&[u8]; 4] = [
            include_bytes!("../../../assets/fonts/Inter-Regular.otf"),
            include_bytes!("../../../assets/fonts/Inter-SemiBold.otf"),
            include_bytes!("../../../assets/fonts/JetBrainsMono-Regular.ttf"),
            include_bytes!("../../../assets/fonts/NotoSansSymbols2-Regular.ttf"),
        ];
        static FACES: LazyLock<[Face; 4]> =
            LazyLock::new(|| FILES.map(|bytes| Face::new(bytes, 0).expect("a test draws text")));
        &FACES[self as usize]
    }

    /// The typefaces in which a character is looked for. The regular one has the most alphabets, and that for code has
    /// the box-drawing characters of text boards.
    pub(crate) fn lookup_order(self) -> [Self; 4] {
        [self, Self::Regular, Self::Code, Self::Symbols]
    }

    pub(super) fn glyph_of(self, character: char) -> Option<Glyph> {
        self.lookup_order().into_iter().find_map(|typeface| typeface.face().glyph_of(character))
    }
}
