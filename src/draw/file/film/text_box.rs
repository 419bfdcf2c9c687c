//! A paragraph in the middle of a rectangle, in the largest font that fits.

use emath::Rect;

use crate::draw::{
    file::glyphs,
    scene::{Anchor, Color, Drawing, Font},
};

const LINE_SPACING: f32 = 1.28;
const MIN_FONT_SIZE: f32 = 11.0;

pub(super) fn draw_paragraph(
    drawing: &mut Drawing,
    text: &str,
    area: Rect,
    largest_font: Font,
    color: Color,
) {
    let mut font = largest_font;
    let mut text_lines = glyphs::wrap(text, font, area.width());
    while text_lines.len() as f32 * LINE_SPACING * font.size() > area.height() && font.size() > MIN_FONT_SIZE
    {
        font = with_size(font, font.size() - 1.5);
        text_lines = glyphs::wrap(text, font, area.width());
    }
    let line_height = LINE_SPACING * font.size();
    let first_y = area.center().y - line_height * (text_lines.len() as f32 - 1.0) / 2.0;
    for (index, text_line) in text_lines.iter().enumerate() {
        let position = [area.center().x, first_y + line_height * index as f32];
        let text_line = glyphs::truncate_to_width(text_line, font, area.width());
        drawing.raw_text(text_line, position, font, Anchor::Middle, color);
    }
}

fn with_size(font: Font, size: f32) -> Font {
    match font {
        Font::Regular(_) => Font::Regular(size),
        Font::Strong(_) => Font::Strong(size),
        Font::Code(_) => Font::Code(size),
    }
}
