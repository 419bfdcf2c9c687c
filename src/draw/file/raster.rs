//! Rasterises a `Drawing`, and encodes the pixels as a PNG.

use std::collections::HashMap;

use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Pixmap, Rect, Stroke, Transform};

use super::glyphs;
use crate::draw::scene::{Color, Drawing, Outline, Palette, Point, Shape, SquareSymbol};

/// Rasterises drawings, and caches the pixels of the symbols that go on squares, such as queens.
pub(super) struct Rasteriser {
    palette: &'static Palette,
    /// The pixels of each symbol, keyed by the symbol and its side in pixels.
    symbol_cache: HashMap<(SquareSymbol, u32), Pixmap>,
}

/// A square's symbol as rows of RGBA with straight alpha.
pub(crate) fn symbol_pixels(symbol: SquareSymbol, side: u32, palette: &'static Palette) -> Vec<u8> {
    Rasteriser::new(palette).rasterise(&symbol.drawing(palette), side as f32 / 100.0).take_demultiplied()
}

impl Rasteriser {
    pub(super) fn new(palette: &'static Palette) -> Self {
        Self { palette, symbol_cache: HashMap::new() }
    }

    /// An empty pixmap for this drawing, with `scale` pixels per unit.
    pub(super) fn new_canvas(drawing: &Drawing, scale: f32) -> Pixmap {
        let to_pixels = |length: f32| ((length * scale).round() as u32).max(1);
        Pixmap::new(to_pixels(drawing.width), to_pixels(drawing.height))
            .expect("no side is empty, and exports are bounded")
    }

    pub(super) fn rasterise(&mut self, drawing: &Drawing, scale: f32) -> Pixmap {
        let mut canvas = Self::new_canvas(drawing, scale);
        for shape in &drawing.shapes {
            self.paint(&mut canvas, shape, scale);
        }
        canvas
    }

    /// The pixels of `symbol` on a square of `side` pixels.
    pub(super) fn symbol_image(&mut self, symbol: SquareSymbol, side: u32) -> &Pixmap {
        let palette = self.palette;
        let draw = || Self::new(palette).rasterise(&symbol.drawing(palette), side as f32 / 100.0);
        self.symbol_cache.entry((symbol, side)).or_insert_with(draw)
    }

    pub(super) fn paint(&mut self, canvas: &mut Pixmap, shape: &Shape, scale: f32) {
        self.paint_transformed(canvas, shape, Transform::from_scale(scale, scale));
    }

    /// `transform` may scale evenly, and move by whole pixels.
    pub(super) fn paint_transformed(&mut self, canvas: &mut Pixmap, shape: &Shape, transform: Transform) {
        match shape {
            Shape::FilledRect(rect, color) => fill_rect(canvas, *rect, *color, transform),
            Shape::Fill(outline, color) => {
                let Some(path) = outline.path() else { return };
                canvas.fill_path(&path, &paint_of(*color), FillRule::Winding, transform, None)
            }
            &Shape::Stroke(ref outline, color, width) => {
                let Some(path) = outline.path() else { return };
                let stroke = Stroke {
                    width,
                    line_cap: LineCap::Round,
                    line_join: LineJoin::Round,
                    ..Stroke::default()
                };
                canvas.stroke_path(&path, &paint_of(color), &stroke, transform, None);
            }
            &Shape::Symbol { symbol, corner, side } => {
                let pixels = self.symbol_image(symbol, (side * transform.sx).round() as u32);
                blend_symbol(canvas, pixels, nearest_pixel(corner, transform));
            }
            &Shape::Text { ref text, position, font, anchor, color } => {
                if let Some(path) =
                    glyphs::outline(text, font, glyphs::baseline_origin(text, font, position, anchor))
                {
                    self.paint_transformed(canvas, &Shape::Fill(Outline::Curves(path), color), transform);
                }
            }
        }
    }
}

fn paint_of(Color([r, g, b, a]): Color) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(r, g, b, a);
    paint
}

/// Fills a rectangle by writing pixels directly. Rectangles and symbols are pixel-aligned and make up most of a board,
/// so they bypass `tiny_skia` for speed.
fn fill_rect(canvas: &mut Pixmap, rect: Rect, color: Color, transform: Transform) {
    let width = canvas.width() as usize;
    let [[left, top], [right, bottom]] = [[rect.left(), rect.top()], [rect.right(), rect.bottom()]]
        .map(|corner| nearest_pixel(corner, transform).map(|edge| edge.max(0) as usize));
    for row in canvas.data_mut().as_chunks_mut().0.chunks_mut(width).take(bottom).skip(top) {
        row[left.min(width)..right.min(width)].fill(color.0);
    }
}

fn nearest_pixel([x, y]: Point, transform: Transform) -> [isize; 2] {
    [(x * transform.sx).round() + transform.tx, (y * transform.sy).round() + transform.ty]
        .map(|edge| edge as isize)
}

fn blend_symbol(canvas: &mut Pixmap, symbol: &Pixmap, corner: [isize; 2]) {
    let [left, top] = corner.map(|edge| edge.max(0) as usize);
    let [hidden_columns, hidden_rows] = corner.map(|edge| edge.min(0).unsigned_abs());
    let width = canvas.width() as usize;
    let rows = canvas.data_mut().as_chunks_mut::<4>().0.chunks_mut(width).skip(top);
    let symbol_rows = symbol.data().as_chunks::<4>().0.chunks(symbol.width() as usize).skip(hidden_rows);
    for (row, symbol_row) in rows.zip(symbol_rows) {
        let pixel_pairs = row.iter_mut().skip(left).zip(symbol_row.iter().skip(hidden_columns));
        for (canvas_pixel, symbol_pixel) in pixel_pairs.filter(|(_, symbol_pixel)| symbol_pixel[3] != 0) {
            let transparency = u16::from(255 - symbol_pixel[3]);
            *canvas_pixel = std::array::from_fn(|channel| {
                symbol_pixel[channel]
                    .saturating_add(((u16::from(canvas_pixel[channel]) * transparency + 127) / 255) as u8)
            });
        }
    }
}

pub(super) fn encode_png(picture: &Pixmap) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, picture.width(), picture.height());
    encoder.set_color(png::ColorType::Rgba);
    // Encoding is not spread over frames, so it must be fast or the UI freezes.
    encoder.set_compression(png::Compression::Fast);
    // Every picture starts with an opaque background, so no pixel needs demultiplying.
    encoder.write_header()?.write_image_data(picture.data())?;
    Ok(bytes)
}
