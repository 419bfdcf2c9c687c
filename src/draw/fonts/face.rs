//! One font, and a glyph of it.

use skrifa::{
    FontRef, GlyphId, MetadataProvider,
    charmap::Charmap,
    instance::{Location, Size},
    outline::OutlinePen,
};

#[cfg_attr(not(feature = "app"), allow(dead_code, reason = "only egui needs `bytes` and `index`"))]
pub(crate) struct Face {
    pub bytes: &'static [u8],
    /// The font's place in a file that holds several.
    pub index: u32,
    font: FontRef<'static>,
    charmap: Charmap<'static>,
    location: Location,
}

impl Face {
    /// The setting for a variable font. Some are thin by default.
    pub(crate) const REGULAR_WEIGHT: (&str, f32) = ("wght", 400.0);

    /// `None` if the bytes are no font.
    pub(super) fn new(bytes: &'static [u8], index: u32) -> Option<Self> {
        let font = FontRef::from_index(bytes, index).ok()?;
        let location = font.axes().location([Self::REGULAR_WEIGHT]);
        Some(Self { bytes, index, charmap: font.charmap(), font, location })
    }

    pub(crate) fn glyph_of(&'static self, character: char) -> Option<Glyph> {
        let id = self.charmap.map(character).filter(|&id| id != GlyphId::NOTDEF)?;
        Some(Glyph { face: self, id })
    }

    pub(super) fn placeholder_glyph(&'static self) -> Glyph {
        Glyph { face: self, id: GlyphId::NOTDEF }
    }

    /// The distance from the middle of a line down to its baseline, as a fraction of the font size.
    #[cfg(feature = "app")]
    pub(crate) fn baseline_offset(&self) -> f32 {
        let metrics = self.font.metrics(Size::new(1000.0), &self.location);
        (metrics.ascent + metrics.descent - metrics.leading) / 2000.0
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Glyph {
    face: &'static Face,
    id: GlyphId,
}

impl Glyph {
    /// How far the glyph moves the pen to the right.
    pub(crate) fn advance(self, size: f32) -> f32 {
        let metrics = self.face.font.glyph_metrics(Size::new(size), &self.face.location);
        metrics.advance_width(self.id).unwrap_or_default()
    }

    /// Draws the outline, with y measured up from the baseline. A damaged glyph draws nothing.
    pub(crate) fn draw(self, size: f32, pen: &mut impl OutlinePen) {
        if let Some(outline) = self.face.font.outline_glyphs().get(self.id) {
            _ = outline.draw((Size::new(size), &self.face.location), pen);
        }
    }
}
