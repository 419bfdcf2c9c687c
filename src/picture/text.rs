//! Text in the app's own font, measured and outlined.

use std::sync::LazyLock;

use skrifa::{
    FontRef, GlyphId, MetadataProvider,
    instance::{LocationRef, Size},
    outline::OutlinePen,
};
use tiny_skia::{Path, PathBuilder};

use crate::scene::{Font, Point, fonts};

/// How far the baseline lies below the middle of a line, as a share of the font's size.
pub(crate) const BASELINE: f32 = 0.36;

fn face(font: Font) -> &'static FontRef<'static> {
    static FACES: LazyLock<[FontRef; 2]> = LazyLock::new(|| {
        [fonts::REGULAR, fonts::STRONG].map(|bytes| FontRef::new(bytes).expect("a test draws text"))
    });
    &FACES[usize::from(matches!(font, Font::Strong(_)))]
}

fn glyphs(text: &str, font: Font) -> impl Iterator<Item = (GlyphId, f32)> {
    let (characters, metrics) =
        (face(font).charmap(), face(font).glyph_metrics(Size::new(font.size()), LocationRef::default()));
    text.chars().map(move |character| {
        let glyph = characters.map(character).unwrap_or_default();
        (glyph, metrics.advance_width(glyph).unwrap_or_default())
    })
}

pub(crate) fn width(text: &str, font: Font) -> f32 {
    glyphs(text, font).map(|(_, advance)| advance).sum()
}

/// Breaks text into lines that fit, at spaces outside brackets.
pub(crate) fn wrap(text: &str, font: Font, room: f32) -> Vec<String> {
    let mut is_bracketed = false;
    let words = text.split(move |character| {
        is_bracketed = character == '(' || is_bracketed && character != ')';
        character == ' ' && !is_bracketed
    });
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut() {
            Some(line) if width(&format!("{line} {word}"), font) <= room => *line += &format!(" {word}"),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

/// The outline of text whose baseline starts at `origin`.
pub(crate) fn outline(text: &str, font: Font, origin: Point) -> Option<Path> {
    let (mut pen, outlines) =
        (Pen { path: PathBuilder::new(), x: origin[0], y: origin[1] }, face(font).outline_glyphs());
    for (glyph, advance) in glyphs(text, font) {
        outlines.get(glyph)?.draw(Size::new(font.size()), &mut pen).ok()?;
        pen.x += advance;
    }
    pen.path.finish()
}

/// Fonts measure upwards from the baseline, and pictures downwards from the top.
struct Pen {
    path: PathBuilder,
    x: f32,
    y: f32,
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.x + x, self.y - y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.x + x, self.y - y);
    }

    fn quad_to(&mut self, x0: f32, y0: f32, x: f32, y: f32) {
        self.path.quad_to(self.x + x0, self.y - y0, self.x + x, self.y - y);
    }

    fn curve_to(&mut self, x0: f32, y0: f32, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.cubic_to(self.x + x0, self.y - y0, self.x + x1, self.y - y1, self.x + x, self.y - y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
