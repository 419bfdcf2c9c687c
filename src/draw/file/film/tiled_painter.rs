//! Paints frames a tile at a time, and only the tiles whose shapes differ from the previous frame's. Most of a frame
//! stands still, and a map has thousands of strokes.

use emath::Rect;
use tiny_skia::{FilterQuality, Pixmap, PixmapPaint, Transform};

use super::{
    FrameSize,
    frame_drawing::{Item, PosedSymbol},
};
use crate::draw::{file::raster::Rasteriser, scene::Palette};

/// In pixels.
const TILE_SIDE: u32 = 120;
/// How far antialiasing and rounding can reach beyond a shape's bounds, in pixels.
const BOUNDS_MARGIN: f32 = 2.0;

pub(super) struct TiledPainter {
    frame: Pixmap,
    /// Pixels for each unit of the drawing.
    scale: f32,
    rasteriser: Rasteriser,
    items: Vec<Item>,
    /// Row by row.
    tiles: Vec<Tile>,
    /// The indices of the tiles that are still to be painted in this frame.
    changed_tiles: Vec<usize>,
    tile_pixels: Pixmap,
}

#[derive(Clone, Default)]
struct Tile {
    /// The indices of the items that may touch the tile, from the back to the front.
    item_indices: Vec<usize>,
    /// A hash of those items.
    hash: u64,
    painted_hash: Option<u64>,
}

impl TiledPainter {
    pub(super) fn new(FrameSize { width, height }: FrameSize, scale: f32, palette: &'static Palette) -> Self {
        let tile_count = width.div_ceil(TILE_SIDE) * height.div_ceil(TILE_SIDE);
        Self {
            frame: Pixmap::new(width, height).expect("a frame's sides are bounded, and not zero"),
            scale,
            rasteriser: Rasteriser::new(palette),
            items: Vec::new(),
            tiles: vec![Tile::default(); tile_count as usize],
            changed_tiles: Vec::new(),
            tile_pixels: Pixmap::new(TILE_SIDE, TILE_SIDE).expect("a tile is not empty"),
        }
    }

    pub(super) fn frame(&self) -> &Pixmap {
        &self.frame
    }

    fn column_count(&self) -> usize {
        self.frame.width().div_ceil(TILE_SIDE) as usize
    }

    /// `items` must start with an opaque background.
    pub(super) fn start_frame(&mut self, items: Vec<Item>) {
        for tile in &mut self.tiles {
            tile.item_indices.clear();
            tile.hash = 0;
        }
        for (item_index, item) in items.iter().enumerate() {
            let (bounds, item_hash) = item.bounds_and_hash();
            for tile_index in self.tiles_within(bounds) {
                let tile = &mut self.tiles[tile_index];
                tile.item_indices.push(item_index);
                // The multiplication makes the hash depend on the items' order.
                tile.hash = (tile.hash ^ item_hash).wrapping_mul(0x9E37_79B9_7F4A_7C15);
            }
        }
        self.items = items;
        let has_changed = |&index: &usize| self.tiles[index].painted_hash != Some(self.tiles[index].hash);
        self.changed_tiles = (0..self.tiles.len()).filter(has_changed).collect();
    }

    fn tiles_within(&self, bounds: Rect) -> impl Iterator<Item = usize> + use<> {
        let column_count = self.column_count();
        let row_count = self.tiles.len() / column_count;
        let bounds = (bounds * self.scale).expand(BOUNDS_MARGIN) / TILE_SIDE as f32;
        let columns = bounds.left() as usize..(bounds.right().ceil() as usize).min(column_count);
        let rows = bounds.top() as usize..(bounds.bottom().ceil() as usize).min(row_count);
        rows.flat_map(move |row| columns.clone().map(move |column| row * column_count + column))
    }

    /// Paints one tile, if any is left. Returns whether the frame is finished.
    pub(super) fn paint_next_tile(&mut self) -> bool {
        let Some(tile_index) = self.changed_tiles.pop() else { return true };
        let origin = [tile_index % self.column_count(), tile_index / self.column_count()]
            .map(|index| index * TILE_SIDE as usize);
        let transform = Transform::from_scale(self.scale, self.scale)
            .post_translate(-(origin[0] as f32), -(origin[1] as f32));
        let tile = &mut self.tiles[tile_index];
        for &item_index in &tile.item_indices {
            match &self.items[item_index] {
                Item::Shape(shape) => {
                    self.rasteriser.paint_transformed(&mut self.tile_pixels, shape, transform)
                }
                Item::Symbol(posed) => {
                    paint_symbol(&mut self.rasteriser, &mut self.tile_pixels, posed, transform)
                }
            }
        }
        tile.painted_hash = Some(tile.hash);
        self.copy_tile_to_frame(origin);
        false
    }

    fn copy_tile_to_frame(&mut self, [left, top]: [usize; 2]) {
        let frame_width = self.frame.width() as usize;
        let copied_width = (frame_width - left).min(TILE_SIDE as usize);
        let frame_rows = self.frame.pixels_mut().chunks_mut(frame_width).skip(top);
        for (frame_row, tile_row) in frame_rows.zip(self.tile_pixels.pixels().chunks(TILE_SIDE as usize)) {
            frame_row[left..left + copied_width].copy_from_slice(&tile_row[..copied_width]);
        }
    }
}

/// Scales and moves the symbol's image of a square's size, as the window does with a sprite.
fn paint_symbol(rasteriser: &mut Rasteriser, canvas: &mut Pixmap, posed: &PosedSymbol, transform: Transform) {
    let image_side = (posed.square_side * transform.sx).round();
    let side = image_side * posed.scale;
    let left = posed.centre[0] * transform.sx + transform.tx - side / 2.0;
    let top = posed.centre[1] * transform.sy + transform.ty - side / 2.0;
    let is_at_rest = posed.scale == 1.0 && (left - left.round()).hypot(top - top.round()) < 0.01;
    let quality = if is_at_rest { FilterQuality::Nearest } else { FilterQuality::Bilinear };
    let [left, top] = [left, top].map(|edge| if is_at_rest { edge.round() } else { edge });
    canvas.draw_pixmap(
        0,
        0,
        rasteriser.symbol_image(posed.symbol, image_side as u32).as_ref(),
        &PixmapPaint { opacity: posed.opacity, quality, ..PixmapPaint::default() },
        Transform::from_row(posed.scale, 0.0, 0.0, posed.scale, left, top),
        None,
    );
}
