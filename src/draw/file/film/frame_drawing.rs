//! What one frame shows: ordinary shapes, and symbols that are moving or fading.

use std::hash::{DefaultHasher, Hash, Hasher};

use emath::{Pos2, Rect, Vec2, pos2, vec2};

use crate::draw::{
    file::glyphs,
    scene::{Anchor, Drawing, Outline, Point, Shape, SquareSymbol},
};

/// A symbol in the middle of a transition.
#[derive(Clone, Copy)]
pub(super) struct PosedSymbol {
    pub symbol: SquareSymbol,
    pub centre: Point,
    pub square_side: f32,
    pub scale: f32,
    pub opacity: f32,
}

pub(super) enum Item {
    Shape(Shape),
    Symbol(PosedSymbol),
}

pub(super) struct FrameDrawing {
    /// The shapes that have been added since the last posed symbol.
    pub drawing: Drawing,
    earlier_items: Vec<Item>,
}

impl FrameDrawing {
    pub(super) fn new(drawing: Drawing) -> Self {
        Self { drawing, earlier_items: Vec::new() }
    }

    pub(super) fn add_symbol(&mut self, symbol: PosedSymbol) {
        self.earlier_items.extend(self.drawing.shapes.drain(..).map(Item::Shape));
        self.earlier_items.push(Item::Symbol(symbol));
    }

    /// All items, from the back to the front.
    pub(super) fn into_items(mut self) -> Vec<Item> {
        self.earlier_items.extend(self.drawing.shapes.into_iter().map(Item::Shape));
        self.earlier_items
    }
}

impl Item {
    /// Starts loading any font that the item needs.
    pub(super) fn request_glyphs(&self) {
        if let Self::Shape(Shape::Text { text, font, .. }) = self {
            _ = glyphs::glyphs_of(text, *font);
        }
    }

    /// A rectangle that holds all of the item, and a hash of its appearance.
    pub(super) fn bounds_and_hash(&self) -> (Rect, u64) {
        let mut hasher = DefaultHasher::new();
        let bounds = match self {
            Self::Symbol(posed) => {
                (posed.symbol, posed.opacity.to_bits()).hash(&mut hasher);
                Rect::from_center_size(posed.centre.into(), Vec2::splat(posed.square_side * posed.scale))
            }
            Self::Shape(shape) => hash_shape(shape, &mut hasher),
        };
        [bounds.min.x, bounds.min.y, bounds.max.x, bounds.max.y].map(f32::to_bits).hash(&mut hasher);
        (bounds, hasher.finish())
    }
}

/// Hashes what a shape's bounds do not determine, and returns the bounds.
fn hash_shape(shape: &Shape, hasher: &mut DefaultHasher) -> Rect {
    std::mem::discriminant(shape).hash(hasher);
    match shape {
        Shape::FilledRect(rect, color) => {
            color.hash(hasher);
            to_emath(*rect)
        }
        Shape::Fill(outline, color) => {
            color.hash(hasher);
            hash_outline(outline, hasher)
        }
        Shape::Stroke(outline, color, width) => {
            color.hash(hasher);
            hash_outline(outline, hasher).expand(width / 2.0)
        }
        &Shape::Symbol { symbol, corner, side } => {
            symbol.hash(hasher);
            Rect::from_min_size(corner.into(), Vec2::splat(side))
        }
        Shape::Text { text, position: [x, y], font, anchor, color } => {
            (text, color, std::mem::discriminant(font)).hash(hasher);
            // Measuring is slow, so every character is taken to be as wide as the widest.
            let size = font.size() * vec2(1.1 * text.chars().count() as f32, 1.6);
            let centre_x = match anchor {
                Anchor::Start => x + size.x / 2.0,
                Anchor::Middle => *x,
                Anchor::End => x - size.x / 2.0,
            };
            Rect::from_center_size(pos2(centre_x, *y), size)
        }
    }
}

fn hash_outline(outline: &Outline, hasher: &mut DefaultHasher) -> Rect {
    match outline {
        Outline::Points(points) => points.iter().fold(Rect::NOTHING, |bounds, &point| {
            point.map(f32::to_bits).hash(hasher);
            bounds.union(Rect::from_pos(Pos2::from(point)))
        }),
        &Outline::Circle(centre, radius) => Rect::from_center_size(centre.into(), Vec2::splat(2.0 * radius)),
        Outline::Curves(path) => to_emath(path.bounds()),
    }
}

fn to_emath(rect: tiny_skia::Rect) -> Rect {
    Rect::from_x_y_ranges(rect.left()..=rect.right(), rect.top()..=rect.bottom())
}
