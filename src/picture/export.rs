//! An export as a job that is done a slice at a time, in memory. Nothing is written until it is whole.

use tiny_skia::Pixmap;

use super::{
    ExportError, FileFormat, Request, Style, View,
    animation::Animation,
    board::Sheet,
    raster::{self, Painter},
    svg::Svg,
    tree,
};
use crate::{
    lesson::{Moment, TreeLayout, Unfolding},
    options::Speed,
    scene::Drawing,
    search::{Goal, Index, RouteWriter, Search},
    words::{counted, grouped, roughly},
};

const MAX_PIXELS: f32 = 12e6;
const MAX_ROUTES: u64 = 400_000;
const SHAPES_PER_SLICE: usize = 32;

/// An export in progress.
pub struct Export {
    style: Style,
    work: Work,
}

enum Work {
    Still(Box<Still>),
    Gif { moments: Vec<Moment>, painter: Painter, animation: Box<Animation>, added: usize },
    Routes { search: Search, writer: Box<RouteWriter<Vec<u8>>>, expected_steps: f64 },
}

/// One picture. Its boards are drawn one at a time, and their shapes put on the surface a few at a time.
struct Still {
    drawing: Drawing,
    shapes_done: usize,
    sheet: Sheet,
    moments: Vec<Moment>,
    boards_drawn: usize,
    surface: Surface,
}

enum Surface {
    Vector(Svg),
    Pixels { painter: Painter, canvas: Pixmap, scale: f32 },
}

impl Still {
    fn new(request: Request, search: Search) -> Result<Self, ExportError> {
        let (style, setup) = (request.style, search.setup().clone());
        let title = format!("Queens on {}, step {}", setup.size(), grouped(search.step()));
        let layout = search.as_tree().filter(|_| request.view == View::Tree).map(|search| {
            TreeLayout::new(search, &Unfolding { all: true, pruned: style.pruned, ..Unfolding::default() })
        });
        let moments = if layout.is_some() { Vec::new() } else { request.moments(search)? };
        let sheet = Sheet::new(setup.size(), moments.len(), style);
        let drawing = match layout {
            Some(layout) if layout.is_cut_short => return Err(Export::tree_too_large()),
            Some(layout) => tree::drawing(&layout, &setup, style),
            None => sheet.blank(),
        };
        let surface = match drawing.width * drawing.height {
            _ if request.format == FileFormat::Svg => {
                Surface::Vector(Svg::new(&drawing, &title, style.palette()))
            }
            area if area > MAX_PIXELS => {
                return Err(ExportError(format!(
                    "a PNG holds at most {} pixels; use SVG",
                    roughly(MAX_PIXELS.into())
                )));
            }
            area => {
                let scale = if area < 1.5e6 { 2.0 } else { 1.0 };
                Surface::Pixels {
                    painter: Painter::new(style.palette()),
                    canvas: Painter::canvas(&drawing, scale),
                    scale,
                }
            }
        };
        Ok(Self { drawing, shapes_done: 0, sheet, moments, boards_drawn: 0, surface })
    }

    fn advance(&mut self) -> bool {
        if self.shapes_done == self.drawing.shapes.len() {
            let Some(moment) = self.moments.get(self.boards_drawn) else { return true };
            self.drawing.shapes.clear();
            self.sheet.draw(&mut self.drawing, self.boards_drawn, moment);
            (self.shapes_done, self.boards_drawn) = (0, self.boards_drawn + 1);
        }
        for shape in self.drawing.shapes.iter().skip(self.shapes_done).take(SHAPES_PER_SLICE) {
            match &mut self.surface {
                Surface::Vector(svg) => svg.add(shape),
                Surface::Pixels { painter, canvas, scale } => painter.paint(canvas, shape, *scale),
            }
            self.shapes_done += 1;
        }
        false
    }

    fn progress(&self) -> f32 {
        (self.boards_drawn as f32 + self.shapes_done as f32 / self.drawing.shapes.len() as f32)
            / (self.moments.len() + 1) as f32
    }
}

impl Export {
    /// Starts an export. `search` is at the request's step.
    pub fn new(request: Request, search: Search) -> Result<Self, ExportError> {
        let (index, style) = (Index::new(search.clone()), request.style);
        request.check(&index)?;
        let work = match request.route_format() {
            Some(format) => Work::Routes {
                writer: RouteWriter::new(Vec::new(), format, search.setup())?.into(),
                search: index.start().clone(),
                expected_steps: index.estimate().steps,
            },
            None if request.format == FileFormat::Gif => {
                let blank = Painter::canvas(&Sheet::new(search.setup().size(), 1, style).blank(), 1.0);
                let animation = Animation::new(&blank, style.palette())?.into();
                Work::Gif {
                    moments: request.moments(search)?,
                    painter: Painter::new(style.palette()),
                    animation,
                    added: 0,
                }
            }
            None => Work::Still(Still::new(request, search)?.into()),
        };
        Ok(Self { style, work })
    }

    pub fn tree_too_large() -> ExportError {
        let most = counted(TreeLayout::MAX_NODES as u64, "node");
        ExportError(format!(
            "a picture of the tree holds at most {most}; choose a smaller board or an earlier step"
        ))
    }

    /// How much is done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        match &self.work {
            Work::Still(still) => still.progress(),
            Work::Gif { moments, added, .. } => *added as f32 / moments.len() as f32,
            Work::Routes { search, expected_steps, .. } => {
                (search.step() as f64 / expected_steps.max(1.0)).min(1.0) as f32
            }
        }
    }

    /// Does a few milliseconds of the work, and says whether it is all done.
    pub fn advance(&mut self) -> Result<bool, ExportError> {
        match &mut self.work {
            Work::Still(still) => Ok(still.advance()),
            Work::Gif { moments, painter, animation, added } => {
                let Some(moment) = moments.get(*added) else { return Ok(true) };
                let sheet = Sheet::new(moment.setup.size(), 1, self.style);
                let mut drawing = sheet.blank();
                sheet.draw(&mut drawing, 0, moment);
                let picture = painter.picture(&drawing, 1.0);
                *added += 1;
                let lingers = moment.is_solution() || *added == moments.len();
                animation.add(&picture, centiseconds(self.style.speed).max(if lingers { 200 } else { 0 }))?;
                Ok(*added == moments.len())
            }
            Work::Routes { search, writer, .. } => {
                search.approach(&Goal::Route(writer.written() + 1), 20_000);
                if let Some(route) = search.route().filter(|route| route.number() > writer.written()) {
                    writer.write(&route)?;
                }
                if writer.written() > MAX_ROUTES {
                    let most = counted(MAX_ROUTES, "route");
                    return Err(ExportError(format!(
                        "an export lists at most {most}; `queens solve` streams any number"
                    )));
                }
                Ok(search.is_finished())
            }
        }
    }

    /// The file, once [`Self::advance`] has said that all is done.
    pub fn finish(self) -> Result<Vec<u8>, ExportError> {
        Ok(match self.work {
            Work::Still(still) => match still.surface {
                Surface::Vector(svg) => svg.finish(),
                Surface::Pixels { canvas, .. } => raster::png(&canvas)?,
            },
            Work::Gif { animation, .. } => animation.finish()?,
            Work::Routes { writer, .. } => writer.finish()?,
        })
    }
}

/// How long a frame stays. Browsers slow down any that is shorter than two hundredths of a second.
fn centiseconds(speed: Speed) -> u16 {
    match speed {
        Speed::Auto => 60,
        Speed::Steady(rate) => ((100.0 / rate).round() as u16).max(2),
        Speed::Max => 2,
    }
}
