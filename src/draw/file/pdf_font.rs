//! A PDF's one font, which has only the glyphs that are used, and the table that makes their text searchable.

use std::{
    collections::BTreeMap,
    hash::{DefaultHasher, Hash, Hasher},
    io::Write,
};

use flate2::{Compression, write::ZlibEncoder};
use pdf_writer::{
    Filter, Name, Pdf, Rect, Ref, Str,
    types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap},
};

use super::{cff, glyphs};
use crate::draw::{
    fonts::{Glyph, Typeface},
    scene::Font,
};

const IDENTITY_SYSTEM_INFO: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

#[derive(Default)]
pub(super) struct PdfFont {
    /// In the order of their codes, which start at 1.
    glyphs: Vec<Glyph>,
    codes: BTreeMap<(Typeface, char), u16>,
}

pub(super) fn zlib_compress(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("memory takes every write")
}

impl PdfFont {
    /// The font's name among the pages' resources.
    pub(super) const RESOURCE_NAME: Name<'static> = Name(b"text");

    /// Encodes the text with two bytes for each glyph, and adds its glyphs to the font.
    pub(super) fn encode(&mut self, text: &str, font: Font) -> Vec<u8> {
        let code_of = |(glyph, character)| {
            *self.codes.entry((glyphs::typeface_of(font), character)).or_insert_with(|| {
                self.glyphs.push(glyph);
                self.glyphs.len() as u16
            })
        };
        glyphs::glyphs_of(text, font).map(code_of).flat_map(u16::to_be_bytes).collect()
    }

    /// Writes the font to `file`, unless it has no glyph, and returns its object id.
    pub(super) fn embed(&self, file: &mut Pdf, next_id: &mut Ref) -> Option<Ref> {
        if self.glyphs.is_empty() {
            return None;
        }
        let [font_id, cid_font_id, descriptor_id, font_file_id, unicode_map_id] =
            [(); 5].map(|()| next_id.bump());
        let subset_name = self.subset_name();
        let name = Name(subset_name.as_bytes());
        file.type0_font(font_id)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(cid_font_id)
            .to_unicode(unicode_map_id);
        file.cid_font(cid_font_id)
            .subtype(CidFontType::Type0)
            .base_font(name)
            .system_info(IDENTITY_SYSTEM_INFO)
            .font_descriptor(descriptor_id)
            .widths()
            .consecutive(1, self.glyphs.iter().map(|glyph| glyph.advance(cff::UNITS_PER_EM)));
        let [left, bottom, right, top] = cff::BOUNDS.map(|edge| edge as f32);
        // The measures are those of the regular typeface.
        file.font_descriptor(descriptor_id)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(left, bottom, right, top))
            .italic_angle(0.0)
            .ascent(969.0)
            .descent(-241.0)
            .cap_height(727.0)
            .stem_v(80.0)
            .font_file3(font_file_id);
        file.stream(font_file_id, &zlib_compress(&cff::font_file(&subset_name, &self.glyphs)))
            .filter(Filter::FlateDecode)
            .pair(Name(b"Subtype"), Name(b"CIDFontType0C"));
        let mut unicode_map = UnicodeCmap::new(Name(b"Custom"), IDENTITY_SYSTEM_INFO);
        for (&(_, character), &code) in &self.codes {
            unicode_map.pair(code, character);
        }
        file.cmap(unicode_map_id, &unicode_map.finish());
        Some(font_id)
    }

    /// A subset's name starts with six capitals that differ with its glyphs, so that merged PDFs keep their fonts apart.
    fn subset_name(&self) -> String {
        let mut hasher = DefaultHasher::new();
        for (&(typeface, character), code) in &self.codes {
            (typeface as u8, character, code).hash(&mut hasher);
        }
        let tag: String =
            hasher.finish().to_le_bytes()[..6].iter().map(|byte| char::from(b'A' + byte % 26)).collect();
        format!("{tag}+queens")
    }
}
