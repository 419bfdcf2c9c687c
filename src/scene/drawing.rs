//! Vector art as a list of shapes, from which come both SVG and pixels.

use tiny_skia::{Path, PathBuilder, Rect};

use super::{Color, Stamp};

#[derive(Clone, Debug)]
pub struct Drawing {
    pub width: f32,
    pub height: f32,
    /// From the back to the front.
    pub shapes: Vec<Shape>,
}

#[derive(Clone, Debug)]
pub enum Shape {
    /// A rectangle whose edges are not smoothed, so that neighbours meet without a seam.
    Block(Rect, Color),
    Fill(Path, Color),
    /// A line of this width, with round ends and corners.
    Stroke(Path, Color, f32),
    Stamp {
        stamp: Stamp,
        corner: [f32; 2],
        side: f32,
    },
    /// One line of text, centred in height on `at`.
    Text {
        text: String,
        at: [f32; 2],
        size: f32,
        anchor: Anchor,
        color: Color,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

impl Drawing {
    pub fn new(width: f32, height: f32) -> Self {
        Self { width, height, shapes: Vec::new() }
    }

    pub fn block(&mut self, [left, top, width, height]: [f32; 4], color: Color) {
        self.shapes.extend(Rect::from_xywh(left, top, width, height).map(|rect| Shape::Block(rect, color)));
    }

    pub fn line(&mut self, points: &[[f32; 2]], color: Color, width: f32) {
        self.shapes.extend(through(points).map(|path| Shape::Stroke(path, color, width)));
    }

    pub fn frame(&mut self, [left, top, width, height]: [f32; 4], color: Color, line_width: f32) {
        let (right, bottom) = (left + width, top + height);
        self.line(
            &[[left, top], [right, top], [right, bottom], [left, bottom], [left, top]],
            color,
            line_width,
        );
    }

    pub fn polygon(&mut self, points: &[[f32; 2]], color: Color) {
        self.shapes.extend(through(points).map(|path| Shape::Fill(path, color)));
    }

    pub fn disc(&mut self, [x, y]: [f32; 2], radius: f32, color: Color) {
        self.shapes.extend(PathBuilder::from_circle(x, y, radius).map(|path| Shape::Fill(path, color)));
    }

    pub fn circle(&mut self, [x, y]: [f32; 2], radius: f32, color: Color, width: f32) {
        self.shapes
            .extend(PathBuilder::from_circle(x, y, radius).map(|path| Shape::Stroke(path, color, width)));
    }

    pub fn cross(&mut self, [x, y]: [f32; 2], reach: f32, color: Color, width: f32) {
        self.line(&[[x - reach, y - reach], [x + reach, y + reach]], color, width);
        self.line(&[[x - reach, y + reach], [x + reach, y - reach]], color, width);
    }

    pub fn text(&mut self, text: impl Into<String>, at: [f32; 2], size: f32, anchor: Anchor, color: Color) {
        self.shapes.push(Shape::Text { text: text.into(), at, size, anchor, color });
    }
}

fn through(points: &[[f32; 2]]) -> Option<Path> {
    let (&[x, y], rest) = points.split_first()?;
    let mut path = PathBuilder::new();
    path.move_to(x, y);
    rest.iter().for_each(|&[x, y]| path.line_to(x, y));
    path.finish()
}
