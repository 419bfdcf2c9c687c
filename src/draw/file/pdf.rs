//! Writes drawings as the pages of a PDF. Text is written as text rather than outlines, and each `SquareSymbol` is
//! defined once and reused.

use std::collections::{BTreeMap, BTreeSet};

use pdf_writer::{
    Content, Filter, Name, Rect, Ref, Str, TextStr,
    types::{LineCapStyle, LineJoinStyle},
    writers::Resources,
};
use tiny_skia::{PathSegment, Point};

use super::{
    glyphs,
    paper::{PageScaling, scale_to_fit},
    pdf_font::{PdfFont, zlib_compress},
};
use crate::{
    draw::scene::{Color, Drawing, Outline, Palette, Shape, SquareSymbol},
    text::Named,
};

/// The maximum side of a page, in points. PDF viewers reject a longer one.
const MAX_PAGE_SIDE: f32 = 14_400.0;

/// A PDF that is built one shape at a time. One unit of a drawing is one point, unless the page is scaled down.
pub(super) struct Pdf {
    file: pdf_writer::Pdf,
    next_id: Ref,
    palette: &'static Palette,
    page_scaling: PageScaling,
    /// The size and the contents of each finished page.
    pages: Vec<(Rect, Ref)>,
    current_page: Option<(Rect, Content)>,
    font: PdfFont,
    /// The object that defines each symbol used so far.
    symbol_ids: BTreeMap<SquareSymbol, Ref>,
    /// The alpha values used so far. Each needs a graphics state in the resources.
    used_alphas: BTreeSet<u8>,
}

impl Pdf {
    pub(super) fn new(title: &str, palette: &'static Palette, page_scaling: PageScaling) -> Self {
        let mut file = pdf_writer::Pdf::new();
        let mut next_id = Ref::new(1);
        file.document_info(next_id.bump()).title(TextStr(title));
        Self {
            file,
            next_id,
            palette,
            page_scaling,
            pages: Vec::new(),
            current_page: None,
            font: PdfFont::default(),
            symbol_ids: BTreeMap::new(),
            used_alphas: BTreeSet::new(),
        }
    }

    pub(super) fn start_page(&mut self, &Drawing { width, height, .. }: &Drawing) {
        self.end_page();
        let scale = match self.page_scaling {
            PageScaling::FitToPaper => scale_to_fit([width, height]),
            PageScaling::FullSize => (MAX_PAGE_SIDE / width.max(height)).min(1.0),
        };
        let mut content = new_content();
        // Flip y, since a drawing measures down from the top.
        content.transform([scale, 0.0, 0.0, -scale, 0.0, scale * height]);
        self.current_page = Some((Rect::new(0.0, 0.0, scale * width, scale * height), content));
    }

    pub(super) fn add(&mut self, shape: &Shape) {
        if let Some((bounds, mut content)) = self.current_page.take() {
            self.paint(&mut content, shape);
            self.current_page = Some((bounds, content));
        }
    }

    pub(super) fn finish(mut self) -> Vec<u8> {
        self.end_page();
        let font_id = self.font.embed(&mut self.file, &mut self.next_id);
        let [catalog, page_tree, shared_resources] = [(); 3].map(|()| self.next_id.bump());
        let mut resources = self.file.indirect(shared_resources).start::<Resources>();
        resources.fonts().pairs(font_id.map(|id| (PdfFont::RESOURCE_NAME, id)));
        resources
            .x_objects()
            .pairs(self.symbol_ids.iter().map(|(symbol, &id)| (Name(symbol.name().as_bytes()), id)));
        let mut states = resources.ext_g_states();
        for &alpha in &self.used_alphas {
            let name = format!("alpha{alpha}");
            let opacity = f32::from(alpha) / 255.0;
            states.insert(Name(name.as_bytes())).dict().pair(Name(b"CA"), opacity).pair(Name(b"ca"), opacity);
        }
        drop(states);
        drop(resources);
        let pages: Vec<Ref> = self.pages.iter().map(|_| self.next_id.bump()).collect();
        for (&page, &(bounds, contents)) in pages.iter().zip(&self.pages) {
            self.file
                .page(page)
                .parent(page_tree)
                .media_box(bounds)
                .contents(contents)
                .pair(Name(b"Resources"), shared_resources);
        }
        self.file.pages(page_tree).count(pages.len() as i32).kids(pages);
        self.file.catalog(catalog).pages(page_tree);
        self.file.finish()
    }

    fn end_page(&mut self) {
        if let Some((bounds, content)) = self.current_page.take() {
            let id = self.next_id.bump();
            self.file.stream(id, &zlib_compress(&content.finish())).filter(Filter::FlateDecode);
            self.pages.push((bounds, id));
        }
    }

    fn paint(&mut self, content: &mut Content, shape: &Shape) {
        match *shape {
            Shape::FilledRect(rect, color) => self.with_color(content, color, |content| {
                content.rect(rect.x(), rect.y(), rect.width(), rect.height()).fill_nonzero();
            }),
            Shape::Fill(ref outline, color) => self.with_color(content, color, |content| {
                if let Some(content) = add_path(content, outline) {
                    content.fill_nonzero();
                }
            }),
            Shape::Stroke(ref outline, color, width) => self.with_color(content, color, |content| {
                content.set_line_width(width);
                if let Some(content) = add_path(content, outline) {
                    content.stroke();
                }
            }),
            Shape::Symbol { symbol, corner: [x, y], side } => {
                self.define_symbol(symbol);
                // A symbol is defined in a box of 100 × 100 units.
                content.save_state().transform([side / 100.0, 0.0, 0.0, side / 100.0, x, y]);
                content.x_object(Name(symbol.name().as_bytes())).restore_state();
            }
            Shape::Text { ref text, position, font, anchor, color } => {
                let [x, y] = glyphs::baseline_origin(text, font, position, anchor);
                let codes = self.font.encode(text, font);
                self.with_color(content, color, |content| {
                    content.begin_text().set_text_matrix([1.0, 0.0, 0.0, -1.0, x, y]);
                    content.set_font(PdfFont::RESOURCE_NAME, font.size()).show(Str(&codes));
                    content.end_text();
                });
            }
        }
    }

    fn with_color(
        &mut self,
        content: &mut Content,
        Color([r, g, b, alpha]): Color,
        draw: impl FnOnce(&mut Content),
    ) {
        // Each channel is scaled to 0 to 1, and rounded to three decimal places.
        let [r, g, b] = [r, g, b].map(|channel| (f32::from(channel) / 0.255).round() / 1000.0);
        content.save_state().set_fill_rgb(r, g, b).set_stroke_rgb(r, g, b);
        if alpha < 255 {
            self.used_alphas.insert(alpha);
            content.set_parameters(Name(format!("alpha{alpha}").as_bytes()));
        }
        draw(content);
        content.restore_state();
    }

    fn define_symbol(&mut self, symbol: SquareSymbol) {
        if !self.symbol_ids.contains_key(&symbol) {
            let id = self.next_id.bump();
            let mut content = new_content();
            for shape in symbol.drawing(self.palette).shapes.iter() {
                self.paint(&mut content, shape);
            }
            self.file.form_xobject(id, &content.finish()).bbox(Rect::new(0.0, 0.0, 100.0, 100.0)).resources();
            self.symbol_ids.insert(symbol, id);
        }
    }
}

fn new_content() -> Content {
    let mut content = Content::new();
    content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
    content
}

/// Makes the outline the current path of `content`. Returns `None` if the outline is empty.
fn add_path<'a>(content: &'a mut Content, outline: &Outline) -> Option<&'a mut Content> {
    let mut current_point = Point::zero();
    for segment in outline.path()?.segments() {
        let [first_control, second_control, to] = match segment {
            PathSegment::MoveTo(to) | PathSegment::LineTo(to) => [to; 3],
            PathSegment::QuadTo(control, to) => {
                let cubic_control_near = |end: Point| {
                    Point::from_xy((end.x + 2.0 * control.x) / 3.0, (end.y + 2.0 * control.y) / 3.0)
                };
                [cubic_control_near(current_point), cubic_control_near(to), to]
            }
            PathSegment::CubicTo(first_control, second_control, to) => [first_control, second_control, to],
            PathSegment::Close => [current_point; 3],
        };
        match segment {
            PathSegment::MoveTo(_) => content.move_to(to.x, to.y),
            PathSegment::LineTo(_) => content.line_to(to.x, to.y),
            PathSegment::Close => content.close_path(),
            _ => content.cubic_to(
                first_control.x,
                first_control.y,
                second_control.x,
                second_control.y,
                to.x,
                to.y,
            ),
        };
        current_point = to;
    }
    Some(content)
}
