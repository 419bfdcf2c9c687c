//! Measures, wraps and outlines text in the app's own fonts.

use std::sync::LazyLock;

use skrifa::{
    FontRef, GlyphId, MetadataProvider,
    instance::{LocationRef, Size},
    outline::OutlinePen,
};
use tiny_skia::{Path, PathBuilder};

use crate::draw::scene::{Anchor, Font, Point, fonts};

/// The distance from the middle of a line of text down to its baseline, as a fraction of the font size.
pub(super) const BASELINE_OFFSET: f32 = 0.36;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum FontFace {
    Regular,
    Strong,
    Code,
}

impl FontFace {
    pub(super) fn bytes(self) -> &'static [u8] {
        [fonts::REGULAR, fonts::STRONG, fonts::CODE][self as usize]
    }

    pub(super) fn font(self) -> &'static FontRef<'static> {
        static FONTS: LazyLock<[FontRef; 3]> = LazyLock::new(|| {
            [FontFace::Regular, FontFace::Strong, FontFace::Code]
                .map(|face| FontRef::new(face.bytes()).expect("a test draws text"))
        });
        &FONTS[self as usize]
    }

    /// How far a glyph moves the pen to the right.
    pub(super) fn glyph_advance(self, glyph: GlyphId, size: f32) -> f32 {
        self.font()
            .glyph_metrics(Size::new(size), LocationRef::default())
            .advance_width(glyph)
            .unwrap_or_default()
    }
}

/// The glyph of each character. Only the regular face has every alphabet, so the others fall back on it.
pub(super) fn glyphs_of(text: &str, font: Font) -> impl Iterator<Item = (FontFace, GlyphId, char)> {
    let preferred_face = match font {
        Font::Regular(_) => FontFace::Regular,
        Font::Strong(_) => FontFace::Strong,
        Font::Code(_) => FontFace::Code,
    };
    let charmap = preferred_face.font().charmap();
    text.chars().map(move |character| match charmap.map(character) {
        Some(glyph) => (preferred_face, glyph, character),
        None => (
            FontFace::Regular,
            FontFace::Regular.font().charmap().map(character).unwrap_or_default(),
            character,
        ),
    })
}

pub(super) fn width(text: &str, font: Font) -> f32 {
    glyphs_of(text, font).map(|(face, glyph, _)| face.glyph_advance(glyph, font.size())).sum()
}

/// The start of the baseline, for a line of text that is anchored and vertically centred at `[x, y]`.
pub(super) fn baseline_origin(text: &str, font: Font, [x, y]: Point, anchor: Anchor) -> Point {
    let fraction_left_of_anchor = match anchor {
        Anchor::Start => 0.0,
        Anchor::Middle => 0.5,
        Anchor::End => 1.0,
    };
    [x - fraction_left_of_anchor * width(text, font), (y + BASELINE_OFFSET * font.size()).round()]
}

/// The text, cut short with `…` if it does not fit.
pub(super) fn truncate_to_width(text: &str, font: Font, max_width: f32) -> String {
    if width(text, font) <= max_width {
        return text.to_owned();
    }
    let mut remaining_width = max_width - width("…", font);
    let fits = |&(face, glyph, _): &(FontFace, GlyphId, char)| {
        remaining_width -= face.glyph_advance(glyph, font.size());
        remaining_width >= 0.0
    };
    glyphs_of(text, font).take_while(fits).map(|(.., character)| character).chain(['…']).collect()
}

/// Breaks text into lines that fit, at spaces outside brackets.
pub(super) fn wrap(text: &str, font: Font, max_width: f32) -> Vec<String> {
    let mut is_inside_brackets = false;
    let words = text.split(move |character| {
        is_inside_brackets = character == '(' || is_inside_brackets && character != ')';
        character == ' ' && !is_inside_brackets
    });
    let mut text_lines: Vec<String> = Vec::new();
    for word in words {
        match text_lines.last_mut() {
            Some(line) if width(&format!("{line} {word}"), font) <= max_width => *line += &format!(" {word}"),
            _ => text_lines.push(word.to_owned()),
        }
    }
    text_lines
}

/// The outline of text whose baseline starts at `origin`.
pub(super) fn outline(text: &str, font: Font, origin: Point) -> Option<Path> {
    let mut pen = Pen { path: PathBuilder::new(), glyph_origin_x: origin[0], baseline_y: origin[1] };
    for (face, glyph, _) in glyphs_of(text, font) {
        face.font().outline_glyphs().get(glyph)?.draw(Size::new(font.size()), &mut pen).ok()?;
        pen.glyph_origin_x += face.glyph_advance(glyph, font.size());
    }
    pen.path.finish()
}

/// Draws glyph outlines with y flipped, since fonts measure up from the baseline and pictures down from the top.
struct Pen {
    path: PathBuilder,
    glyph_origin_x: f32,
    baseline_y: f32,
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.glyph_origin_x + x, self.baseline_y - y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.glyph_origin_x + x, self.baseline_y - y);
    }

    fn quad_to(&mut self, x0: f32, y0: f32, x: f32, y: f32) {
        self.path.quad_to(
            self.glyph_origin_x + x0,
            self.baseline_y - y0,
            self.glyph_origin_x + x,
            self.baseline_y - y,
        );
    }

    fn curve_to(&mut self, x0: f32, y0: f32, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.cubic_to(
            self.glyph_origin_x + x0,
            self.baseline_y - y0,
            self.glyph_origin_x + x1,
            self.baseline_y - y1,
            self.glyph_origin_x + x,
            self.baseline_y - y,
        );
    }

    fn close(&mut self) {
        self.path.close();
    }
}
