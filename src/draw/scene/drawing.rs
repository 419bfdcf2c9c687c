//! Vector art as a list of shapes. It has four back ends: egui, pixels, SVG and PDF.

use tiny_skia::{Path, PathBuilder, Rect};

use super::{Color, SquareSymbol};
use crate::text::{Message, Wording};

pub(crate) type Point = [f32; 2];

#[derive(Clone, Debug, Default)]
pub(crate) struct Drawing {
    pub width: f32,
    pub height: f32,
    /// Turns the drawing's messages into text.
    pub wording: Wording,
    /// The shapes in drawing order, from the back to the front.
    pub shapes: Vec<Shape>,
}

#[derive(Clone, Debug)]
pub(crate) enum Shape {
    /// A rectangle without antialiasing, so that adjacent ones meet without a seam.
    FilledRect(Rect, Color),
    Fill(Outline, Color),
    /// A stroked outline, with the stroke's colour and width.
    Stroke(Outline, Color, f32),
    /// The symbol on a board square, such as a queen. `corner` is the square's top left, and `side` its side length.
    Symbol {
        symbol: SquareSymbol,
        corner: Point,
        side: f32,
    },
    /// One line of text, vertically centred on its position.
    Text {
        text: String,
        position: Point,
        font: Font,
        anchor: Anchor,
        color: Color,
    },
}

#[derive(Clone, Debug)]
pub(crate) enum Outline {
    /// A polyline, or a polygon. A polygon's points must run clockwise.
    Points(Vec<Point>),
    /// The centre and the radius.
    Circle(Point, f32),
    /// A path with curves. It may be used only within a square's symbol.
    Curves(Path),
}

/// A font face and its size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Font {
    Regular(f32),
    Strong(f32),
    Code(f32),
}

/// Which part of a text lies at its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Anchor {
    Start,
    Middle,
    End,
}

impl Font {
    pub(crate) fn size(self) -> f32 {
        let (Self::Regular(size) | Self::Strong(size) | Self::Code(size)) = self;
        size
    }
}

impl Outline {
    pub(crate) fn path(&self) -> Option<Path> {
        match self {
            Self::Points(points) => {
                let mut path = PathBuilder::new();
                let (&[x, y], rest) = points.split_first()?;
                path.move_to(x, y);
                for &[x, y] in rest.iter() {
                    path.line_to(x, y);
                }
                path.finish()
            }
            &Self::Circle([x, y], radius) => PathBuilder::from_circle(x, y, radius),
            Self::Curves(path) => Some(path.clone()),
        }
    }
}

impl Drawing {
    /// An empty drawing whose width and height are zero, since a drawing for the screen needs no size.
    pub(crate) fn new(wording: Wording) -> Self {
        Self { wording, ..Self::default() }
    }

    /// A drawing of this width and height, filled with its background.
    pub(crate) fn with_background(wording: Wording, [width, height]: [f32; 2], background: Color) -> Self {
        let mut page = Self { width, height, wording, shapes: Vec::new() };
        page.fill_rect([0.0, 0.0, width, height], background);
        page
    }

    /// Adds a filled rectangle without antialiasing.
    pub(crate) fn fill_rect(&mut self, [left, top, width, height]: [f32; 4], color: Color) {
        self.shapes
            .extend(Rect::from_xywh(left, top, width, height).map(|rect| Shape::FilledRect(rect, color)));
    }

    pub(crate) fn line(&mut self, points: &[Point], color: Color, width: f32) {
        if points.len() > 1 {
            self.shapes.push(Shape::Stroke(Outline::Points(points.into()), color, width));
        }
    }

    /// Adds the outline of a rectangle.
    pub(crate) fn stroke_rect(
        &mut self,
        [left, top, width, height]: [f32; 4],
        color: Color,
        line_width: f32,
    ) {
        let right = left + width;
        let bottom = top + height;
        self.line(
            &[[left, top], [right, top], [right, bottom], [left, bottom], [left, top]],
            color,
            line_width,
        );
    }

    pub(crate) fn polygon(&mut self, points: &[Point], color: Color) {
        self.shapes.push(Shape::Fill(Outline::Points(points.into()), color));
    }

    pub(crate) fn fill_circle(&mut self, centre: Point, radius: f32, color: Color) {
        self.shapes.push(Shape::Fill(Outline::Circle(centre, radius), color));
    }

    pub(crate) fn stroke_circle(&mut self, centre: Point, radius: f32, color: Color, width: f32) {
        self.shapes.push(Shape::Stroke(Outline::Circle(centre, radius), color, width));
    }

    /// Adds a filled diamond. This shape is reserved for marking solutions.
    pub(crate) fn diamond(&mut self, [x, y]: Point, radius: f32, color: Color) {
        self.polygon(&[[x, y - radius], [x + radius, y], [x, y + radius], [x - radius, y]], color);
    }

    pub(crate) fn cross(&mut self, [x, y]: Point, half_side: f32, color: Color, width: f32) {
        self.line(&[[x - half_side, y - half_side], [x + half_side, y + half_side]], color, width);
        self.line(&[[x - half_side, y + half_side], [x + half_side, y - half_side]], color, width);
    }

    pub(crate) fn text(
        &mut self,
        message: &Message,
        position: Point,
        font: Font,
        anchor: Anchor,
        color: Color,
    ) {
        self.raw_text(self.wording.text(message), position, font, anchor, color);
    }

    /// Adds a bare number, or text that is already formatted, such as one line of a paragraph.
    pub(crate) fn raw_text(
        &mut self,
        text: impl ToString,
        position: Point,
        font: Font,
        anchor: Anchor,
        color: Color,
    ) {
        self.shapes.push(Shape::Text { text: text.to_string(), position, font, anchor, color });
    }
}
