//! How a board looks, as data. Sprites, thumbnails and exported pictures all draw the same [`Scene`].

mod compose;
mod drawing;
mod palette;
mod stamp;

pub use drawing::{Anchor, Drawing, Shape};
pub use palette::{Color, Palette, Theme};
pub use stamp::Stamp;

use crate::puzzle::{Scan, Size, Square, SquareSet};

/// The bundled fonts. Their licence is in the same folder.
pub mod fonts {
    pub const REGULAR: &[u8] = include_bytes!("../../assets/fonts/Inter-Regular.otf");
    pub const STRONG: &[u8] = include_bytes!("../../assets/fonts/Inter-SemiBold.otf");
    pub const CODE: &[u8] = include_bytes!("../../assets/fonts/JetBrainsMono-Regular.ttf");
    pub const CHESS: &[u8] = include_bytes!("../../assets/fonts/NotoSansSymbols2-Regular.ttf");
}

/// All that is on one board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub size: Size,
    /// The squares to shade.
    pub attacked: SquareSet,
    pub queens: Vec<(Square, Stamp)>,
    pub marks: Vec<(Square, Stamp)>,
    /// From an attacker to what it attacks.
    pub rays: Vec<(Square, Square)>,
    pub band: Option<Band>,
    /// The number of queens that attack each square, where the strategy knows it.
    pub conflicts: Vec<(Square, u8)>,
    /// The free squares left in each open line, where the strategy knows them.
    pub free_counts: Vec<(u8, u8)>,
    pub scan: Scan,
    /// Whether a queen that changes square within its line slides there.
    pub slides: bool,
    pub is_solved: bool,
}

impl Scene {
    /// Whether a ray passes over the square, so that a number there needs a backing.
    pub fn is_under_ray(&self, square: Square) -> bool {
        self.rays.iter().any(|&(from, to)| {
            let [(x0, y0), (x1, y1)] = [from, to].map(|end| {
                (i32::from(end.x()) - i32::from(square.x()), i32::from(end.y()) - i32::from(square.y()))
            });
            x0 * y1 == x1 * y0 && x0 * x1 + y0 * y1 < 0
        })
    }

    /// On a large board stripes would be a blur, and brightness alone tells attacked squares from free ones.
    pub fn is_hatched(&self) -> bool {
        self.size.get() <= 20
    }
}

/// The frame around the line that the search is working on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Band {
    pub line: u8,
    /// Whether the line has run out of squares.
    pub is_dead: bool,
}

impl Band {
    /// Its left, top, width and height, in squares.
    pub fn bounds(self, scene: &Scene) -> [f32; 4] {
        let (line, side) = (f32::from(self.line), f32::from(scene.size.get()));
        match scene.scan {
            Scan::Rows => [0.0, line, side, 1.0],
            Scan::Columns => [line, 0.0, 1.0, side],
        }
    }
}

/// The ends of a ray, in squares from the board's corner. It starts at the attacker's ring.
pub fn ray_ends((from, to): (Square, Square)) -> [[f32; 2]; 2] {
    let centre = |square: Square| [f32::from(square.x()) + 0.5, f32::from(square.y()) + 0.5];
    let ([x0, y0], [x1, y1]) = (centre(from), centre(to));
    let inset = stamp::RING_RADIUS / 100.0 / (x1 - x0).hypot(y1 - y0).max(1.0);
    [[x0 + (x1 - x0) * inset, y0 + (y1 - y0) * inset], [x1, y1]]
}

/// The width of rays and of the band's frame, for squares of this side.
pub fn stroke_width(square_side: f32) -> f32 {
    (square_side * 0.055).max(1.5).round()
}

/// Every how many lines there is room for a label of this size, on squares of this side.
pub fn label_stride(square_side: f32, label_size: f32) -> u8 {
    [1, 2, 4, 8, 16]
        .into_iter()
        .find(|&stride| f32::from(stride) * square_side >= label_size * 1.7)
        .unwrap_or(32)
}
