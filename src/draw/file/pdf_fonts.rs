//! Embeds the app's fonts in a PDF, with the tables that make its text searchable and copyable.

use std::{collections::BTreeMap, io::Write};

use flate2::{Compression, write::ZlibEncoder};
use pdf_writer::{
    Filter, Name, Pdf, Rect, Ref, Str,
    types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap},
};
use skrifa::{
    GlyphId, MetadataProvider,
    instance::{LocationRef, Size},
};

use super::glyphs::{self, FontFace};
use crate::draw::scene::Font;

/// A PDF measures glyphs in thousandths of the font size.
const UNITS_PER_EM: f32 = 1000.0;
const IDENTITY_SYSTEM_INFO: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// For each font face, the ids of the glyphs that the PDF uses, each with its character.
#[derive(Default)]
pub(super) struct UsedFonts(BTreeMap<FontFace, BTreeMap<u16, char>>);

pub(super) fn pdf_font_name(face: FontFace) -> Name<'static> {
    Name(match face {
        FontFace::Regular => b"Inter-Regular",
        FontFace::Strong => b"Inter-SemiBold",
        FontFace::Code => b"JetBrainsMono-Regular",
    })
}

pub(super) fn zlib_compress(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("memory takes every write")
}

impl UsedFonts {
    /// Encodes the text as runs of one face, with two bytes per glyph, and records the glyphs as used.
    pub(super) fn encode(&mut self, text: &str, font: Font) -> Vec<(FontFace, Vec<u8>)> {
        let mut runs: Vec<(FontFace, Vec<u8>)> = Vec::new();
        for (face, glyph, character) in glyphs::glyphs_of(text, font) {
            let glyph = glyph.to_u32() as u16;
            // Glyph 0 is the placeholder for a character that the font lacks.
            let unicode_character = if glyph == 0 { char::REPLACEMENT_CHARACTER } else { character };
            self.0.entry(face).or_default().entry(glyph).or_insert(unicode_character);
            match runs.last_mut() {
                Some((last_face, bytes)) if *last_face == face => bytes.extend(glyph.to_be_bytes()),
                _ => runs.push((face, glyph.to_be_bytes().into())),
            }
        }
        runs
    }

    /// Writes each used font to `file`, and returns their names and object ids.
    pub(super) fn embed(&self, file: &mut Pdf, next_id: &mut Ref) -> Vec<(Name<'static>, Ref)> {
        self.0
            .iter()
            .map(|(&face, glyphs)| (pdf_font_name(face), embed_face(face, glyphs, file, next_id)))
            .collect()
    }
}

/// Writes one font to `file`, and returns its object id.
fn embed_face(face: FontFace, glyphs: &BTreeMap<u16, char>, file: &mut Pdf, next_id: &mut Ref) -> Ref {
    let [font_id, cid_font_id, descriptor_id, font_file_id, unicode_map_id] =
        [(); 5].map(|()| next_id.bump());
    let name = pdf_font_name(face);
    let is_true_type = !face.bytes().starts_with(b"OTTO");
    file.type0_font(font_id)
        .base_font(name)
        .encoding_predefined(Name(b"Identity-H"))
        .descendant_font(cid_font_id)
        .to_unicode(unicode_map_id);
    {
        let mut font = file.cid_font(cid_font_id);
        font.subtype(if is_true_type { CidFontType::Type2 } else { CidFontType::Type0 });
        font.base_font(name).system_info(IDENTITY_SYSTEM_INFO).font_descriptor(descriptor_id);
        if is_true_type {
            font.cid_to_gid_map_predefined(Name(b"Identity"));
        }
        let mut widths = font.widths();
        for &glyph in glyphs.keys() {
            widths.same(glyph, glyph, face.glyph_advance(GlyphId::from(glyph), UNITS_PER_EM));
        }
    }
    {
        let metrics = face.font().metrics(Size::new(UNITS_PER_EM), LocationRef::default());
        let bounds = metrics.bounds.unwrap_or_default();
        let mut descriptor = file.font_descriptor(descriptor_id);
        descriptor.name(name).flags(FontFlags::SYMBOLIC).bbox(Rect::new(
            bounds.x_min,
            bounds.y_min,
            bounds.x_max,
            bounds.y_max,
        ));
        descriptor.italic_angle(0.0).ascent(metrics.ascent).descent(metrics.descent).stem_v(80.0);
        descriptor.cap_height(metrics.cap_height.unwrap_or(metrics.ascent));
        if is_true_type {
            descriptor.font_file2(font_file_id)
        } else {
            descriptor.font_file3(font_file_id)
        };
    }
    {
        let bytes = zlib_compress(face.bytes());
        let mut stream = file.stream(font_file_id, &bytes);
        stream.filter(Filter::FlateDecode);
        if is_true_type {
            stream.pair(Name(b"Length1"), face.bytes().len() as i32);
        } else {
            stream.pair(Name(b"Subtype"), Name(b"OpenType"));
        }
    }
    let mut unicode_map = UnicodeCmap::new(Name(b"Custom"), IDENTITY_SYSTEM_INFO);
    for (&glyph, &character) in glyphs.iter() {
        unicode_map.pair(glyph, character);
    }
    file.cmap(unicode_map_id, &unicode_map.finish());
    font_id
}
