//! Paints a still picture incrementally: one board at a time, and a few shapes in each slice of work.

use std::collections::VecDeque;

use tiny_skia::Pixmap;

use super::{
    CaptionedScene, ExportError, FileFormat, PageScaling,
    board_sheet::BoardSheet,
    glyphs,
    pdf::Pdf,
    raster::{self, Rasteriser},
    svg::Svg,
};
use crate::draw::{
    fonts,
    scene::{Color, Drawing, Outline, Palette, Shape},
};

const SHAPES_PER_SLICE: usize = 32;

/// A PNG, SVG or PDF that is being painted.
pub(super) struct StillPicture {
    surface: Surface,
    /// The layout of the boards on a page, if the picture has any boards to add.
    sheet: Option<BoardSheet>,
    remaining_parts: VecDeque<Part>,
    total_part_count: usize,
    current_part_shapes: Vec<Shape>,
    painted_shape_count: usize,
}

/// A page or a board, which is painted as a unit.
enum Part {
    Page(Drawing),
    /// A board, with its index on the page.
    Board(usize, Box<CaptionedScene>),
}

enum Surface {
    Svg(Svg),
    Pdf(Box<Pdf>),
    Pixels { painter: Rasteriser, canvas: Pixmap, scale: f32 },
}

impl StillPicture {
    /// Starts a picture of `pages`, of which there must be at least one.
    pub(super) fn of_pages(
        pages: Vec<Drawing>,
        format: FileFormat,
        page_scaling: PageScaling,
        title: &str,
        palette: &'static Palette,
    ) -> Self {
        let first_page = &pages[0];
        let surface = match format {
            FileFormat::Svg => Surface::Svg(Svg::with_page_scaling(first_page, title, palette, page_scaling)),
            FileFormat::Pdf => Surface::Pdf(Pdf::new(title, palette, page_scaling).into()),
            _ => {
                // A small page is painted at twice the resolution.
                let scale = if first_page.width * first_page.height < 1.5e6 { 2.0 } else { 1.0 };
                Surface::Pixels {
                    painter: Rasteriser::new(palette),
                    canvas: Rasteriser::new_canvas(first_page, scale),
                    scale,
                }
            }
        };
        let total_part_count = pages.len();
        let remaining_parts = pages.into_iter().map(Part::Page).collect();
        Self {
            surface,
            sheet: None,
            remaining_parts,
            total_part_count,
            current_part_shapes: Vec::new(),
            painted_shape_count: 0,
        }
    }

    /// Adds `boards` to the first page, which must be a blank page of `sheet`, and to as many more pages as they need.
    pub(super) fn with_boards(mut self, sheet: BoardSheet, boards: Vec<CaptionedScene>) -> Self {
        for (index, board) in boards.into_iter().enumerate() {
            let index_on_page = index % sheet.boards_per_page;
            if index_on_page == 0 && index > 0 {
                self.remaining_parts.push_back(Part::Page(sheet.blank_page()));
            }
            self.remaining_parts.push_back(Part::Board(index_on_page, board.into()));
        }
        Self { sheet: Some(sheet), total_part_count: self.remaining_parts.len(), ..self }
    }

    /// Paints the next few shapes. Returns whether the picture is complete.
    pub(super) fn advance(&mut self) -> bool {
        if self.painted_shape_count == self.current_part_shapes.len() {
            let Some(part) = self.remaining_parts.pop_front() else { return true };
            self.current_part_shapes = self.begin_part(part);
            self.painted_shape_count = 0;
        }
        for shape in self.current_part_shapes.iter().skip(self.painted_shape_count).take(SHAPES_PER_SLICE) {
            match &mut self.surface {
                Surface::Svg(svg) => add_to_svg(svg, shape),
                Surface::Pdf(pdf) => pdf.add(shape),
                Surface::Pixels { painter, canvas, scale } => painter.paint(canvas, shape, *scale),
            }
            self.painted_shape_count += 1;
        }
        false
    }

    /// Starts a part, and returns its shapes.
    fn begin_part(&mut self, part: Part) -> Vec<Shape> {
        match part {
            Part::Page(page) => {
                if let Surface::Pdf(pdf) = &mut self.surface {
                    pdf.start_page(&page);
                }
                page.shapes
            }
            Part::Board(index_on_page, board) => {
                self.sheet.as_ref().map(|sheet| sheet.shapes_of(index_on_page, &board)).unwrap_or_default()
            }
        }
    }

    pub(super) fn progress(&self) -> f32 {
        let unpainted_fraction = (self.current_part_shapes.len() - self.painted_shape_count) as f32
            / self.current_part_shapes.len().max(1) as f32;
        1.0 - (self.remaining_parts.len() as f32 + unpainted_fraction) / self.total_part_count as f32
    }

    pub(super) fn finish(self) -> Result<Vec<u8>, ExportError> {
        Ok(match self.surface {
            Surface::Svg(svg) => svg.finish(),
            Surface::Pdf(pdf) => pdf.finish(),
            Surface::Pixels { canvas, .. } => raster::encode_png(&canvas)?,
        })
    }
}

/// An SVG's text is drawn in its viewer's fonts, which may lack what needed a fallback font here. Such a text is added
/// as outlines, and again as clear text that can be searched.
fn add_to_svg(svg: &mut Svg, shape: &Shape) {
    if let &Shape::Text { ref text, position, font, anchor, color } = shape
        && fonts::uses_fallback(text)
        && let Some(path) = glyphs::outline(text, font, glyphs::baseline_origin(text, font, position, anchor))
    {
        svg.add(&Shape::Fill(Outline::Curves(path), color));
        svg.add(&Shape::Text { text: text.clone(), position, font, anchor, color: Color([0; 4]) });
    } else {
        svg.add(shape);
    }
}
