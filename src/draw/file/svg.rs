//! A drawing as SVG. Each square symbol is defined once, and used by its name.
//!
//! Not translated: this file's string literals are SVG syntax.

use std::collections::BTreeSet;

use tiny_skia::{PathSegment, Point};

use super::{PageScaling, glyphs, paper};
use crate::{
    draw::scene::{Anchor, Color, Drawing, Font, Outline, Palette, Shape, SquareSymbol},
    text::Named,
};

/// An SVG document that is built one shape at a time.
pub(crate) struct Svg {
    text: String,
    palette: &'static Palette,
    defined_symbols: BTreeSet<SquareSymbol>,
}

impl Svg {
    pub(crate) fn new(drawing: &Drawing, title: &str, palette: &'static Palette) -> Self {
        Self::with_page_scaling(drawing, title, palette, PageScaling::FullSize)
    }

    /// Starts a document whose displayed size follows `page_scaling`.
    pub(super) fn with_page_scaling(
        &Drawing { width, height, .. }: &Drawing,
        title: &str,
        palette: &'static Palette,
        page_scaling: PageScaling,
    ) -> Self {
        let [shown_width, shown_height] = match page_scaling {
            PageScaling::FitToPaper => {
                [width, height].map(|side| (side * paper::scale_to_fit_in_pixels([width, height])).floor())
            }
            PageScaling::FullSize => [width, height],
        };
        let text = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
             width=\"{shown_width}\" height=\"{shown_height}\" viewBox=\"0 0 {width} {height}\" \
             font-family=\"Inter, Helvetica, Arial, sans-serif\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n\
             <title>{}</title>\n",
            escaped(title),
        );
        Self { text, palette, defined_symbols: BTreeSet::new() }
    }

    pub(crate) fn add(&mut self, shape: &Shape) {
        if let &Shape::Symbol { symbol, .. } = shape
            && self.defined_symbols.insert(symbol)
        {
            let symbol_elements = elements(&symbol.drawing(self.palette).shapes);
            self.text += &format!(
                "<symbol id=\"{}\" viewBox=\"0 0 100 100\">\n{symbol_elements}</symbol>\n",
                symbol.name()
            );
        }
        self.text += &elements(std::slice::from_ref(shape));
    }

    pub(crate) fn finish(self) -> Vec<u8> {
        (self.text + "</svg>\n").into_bytes()
    }
}

fn elements(shapes: &[Shape]) -> String {
    shapes.iter().map(|shape| element(shape) + "\n").collect()
}

fn element(shape: &Shape) -> String {
    match shape {
        Shape::FilledRect(rect, color) => {
            let geometry = format!(
                r#"x="{}" y="{}" width="{}" height="{}""#,
                rect.x(),
                rect.y(),
                rect.width(),
                rect.height()
            );
            format!(r#"<rect {geometry} {} shape-rendering="crispEdges"/>"#, color_attributes("fill", *color))
        }
        Shape::Fill(outline, color) => {
            format!(r#"<path d="{}" {}/>"#, path_data(outline), color_attributes("fill", *color))
        }
        Shape::Stroke(outline, color, width) => {
            format!(
                r#"<path d="{}" fill="none" {} stroke-width="{width}"/>"#,
                path_data(outline),
                color_attributes("stroke", *color)
            )
        }
        Shape::Symbol { symbol, corner: [x, y], side } => {
            format!(
                r##"<use xlink:href="#{}" x="{x}" y="{y}" width="{side}" height="{side}"/>"##,
                symbol.name()
            )
        }
        Shape::Text { text, position: [x, y], font, anchor, color } => {
            let anchor = match anchor {
                Anchor::Start => "start",
                Anchor::Middle => "middle",
                Anchor::End => "end",
            };
            let (size, weight) = match *font {
                Font::Regular(size) => (size, ""),
                Font::Strong(size) => (size, r#" font-weight="600""#),
                Font::Code(size) => {
                    (size, r#" font-family="JetBrains Mono, monospace" xml:space="preserve""#)
                }
            };
            let y = y + glyphs::BASELINE_OFFSET * size;
            let fill = color_attributes("fill", *color);
            let text = escaped(text);
            format!(
                r#"<text x="{x}" y="{y:.1}" font-size="{size}"{weight} text-anchor="{anchor}" {fill}>{text}</text>"#
            )
        }
    }
}

/// The attributes that set `property` (`fill` or `stroke`) to a colour.
fn color_attributes(property: &str, Color([r, g, b, a]): Color) -> String {
    let opacity = if a == 255 {
        String::new()
    } else {
        format!(r#" {property}-opacity="{:.2}""#, f32::from(a) / 255.0)
    };
    format!(r##"{property}="#{r:02x}{g:02x}{b:02x}"{opacity}"##)
}

/// The `d` attribute of a path.
fn path_data(outline: &Outline) -> String {
    let coordinates =
        |point: Point| format!("{} {}", (point.x * 100.0).round() / 100.0, (point.y * 100.0).round() / 100.0);
    let command = |segment| match segment {
        PathSegment::MoveTo(to) => format!("M{}", coordinates(to)),
        PathSegment::LineTo(to) => format!("L{}", coordinates(to)),
        PathSegment::QuadTo(control, to) => format!("Q{} {}", coordinates(control), coordinates(to)),
        PathSegment::CubicTo(first, second, to) => {
            format!("C{} {} {}", coordinates(first), coordinates(second), coordinates(to))
        }
        PathSegment::Close => "Z".to_owned(),
    };
    outline.path().map_or(String::new(), |path| path.segments().map(command).collect())
}

fn escaped(text: &str) -> String {
    // XML cannot represent these characters.
    let text = text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ");
    html_escape::encode_text(&text).into_owned()
}
