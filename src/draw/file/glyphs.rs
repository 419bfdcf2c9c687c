//! Measures, wraps and outlines text.

use skrifa::outline::OutlinePen;
use tiny_skia::{Path, PathBuilder};

use crate::{
    draw::{
        fonts::{self, Glyph, Typeface},
        scene::{Anchor, Font, Point},
    },
    text::east_asian::can_break_at,
};

/// The distance from the middle of a line of text down to its baseline, as a fraction of the font size.
pub(super) const BASELINE_OFFSET: f32 = 0.36;

pub(super) fn typeface_of(font: Font) -> Typeface {
    match font {
        Font::Regular(_) => Typeface::Regular,
        Font::Strong(_) => Typeface::Strong,
        Font::Code(_) => Typeface::Code,
    }
}

pub(super) fn glyphs_of(text: &str, font: Font) -> impl Iterator<Item = (Glyph, char)> {
    fonts::glyphs_of(text, typeface_of(font))
}

pub(super) fn width(text: &str, font: Font) -> f32 {
    glyphs_of(text, font).map(|(glyph, _)| glyph.advance(font.size())).sum()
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
    let fits = |(glyph, _): &(Glyph, char)| {
        remaining_width -= glyph.advance(font.size());
        remaining_width >= 0.0
    };
    glyphs_of(text, font).take_while(fits).map(|(_, character)| character).chain(['…']).collect()
}

/// Breaks text into lines that fit, except where one word alone is too wide.
pub(super) fn wrap(text: &str, font: Font, max_width: f32) -> Vec<String> {
    let mut text_lines = Vec::new();
    let mut line_start = 0;
    let mut line_end = 0;
    for word_end in break_offsets(text).chain([text.len()]) {
        if line_end > line_start && width(text[line_start..word_end].trim_end(), font) > max_width {
            text_lines.push(text[line_start..line_end].trim_end().to_owned());
            line_start = line_end;
        }
        line_end = word_end;
    }
    text_lines.push(text[line_start..].trim_end().to_owned());
    text_lines
}

/// The byte offsets at which a new line may start. A coordinate such as `(2, 3)` and a size such as `8 × 8` stay on one line.
fn break_offsets(text: &str) -> impl Iterator<Item = usize> {
    let mut is_inside_coordinate = false;
    text.chars().zip(text.char_indices().skip(1)).filter_map(move |(before, (offset, after))| {
        is_inside_coordinate =
            before == '(' || is_inside_coordinate && matches!(before, '0'..='9' | ',' | ' ');
        let is_inside_size = after == '×' || text[..offset].ends_with("× ");
        (!is_inside_coordinate && !is_inside_size && can_break_at(text, offset)).then_some(offset)
    })
}

/// The outline of text whose baseline starts at `origin`.
pub(super) fn outline(text: &str, font: Font, origin: Point) -> Option<Path> {
    let mut pen = Pen { path: PathBuilder::new(), glyph_origin_x: origin[0], baseline_y: origin[1] };
    for (glyph, _) in glyphs_of(text, font) {
        glyph.draw(font.size(), &mut pen);
        pen.glyph_origin_x += glyph.advance(font.size());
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_at_spaces_or_between_chinese_characters_but_keep_their_punctuation() {
        let font = Font::Regular(10.0);
        assert_eq!(wrap("A queen on (2, 3) attacks", font, 70.0), ["A queen on", "(2, 3) attacks"]);
        assert_eq!(
            wrap("第一个皇后，放在（第二）行上。", font, 51.0),
            ["第一个皇", "后，放在", "（第二）", "行上。"]
        );
        assert_eq!(wrap("放在第 3 行的皇后。", font, 45.0), ["放在", "第 3 行的", "皇后。"]);
    }
}
