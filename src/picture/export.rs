//! An export as a job that is done a slice at a time, in memory. Nothing is written until it is whole.

use std::task::Poll;

use tiny_skia::Pixmap;

use super::{
    ExportError, FileFormat, Plan, Request, Style,
    animation::Animation,
    board::Sheet,
    plan::Contents,
    raster::{self, Painter},
    request::check_route_limits,
    svg::Svg,
};
use crate::{
    lesson::Moment,
    puzzle::Size,
    scene::Drawing,
    search::{Lister, RouteWriter},
    words::grouped,
};

const SHAPES_PER_SLICE: usize = 32;

/// An export in progress.
pub struct Export {
    style: Style,
    work: Work,
}

enum Work {
    Still(Box<Still>),
    Gif { moments: Vec<Moment>, painter: Painter, animation: Box<Animation>, added: usize },
    Routes { lister: Lister, writer: Box<RouteWriter<Vec<u8>>>, expected_nodes: f64 },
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
    /// The picture of these boards, or else of the tree.
    fn new(request: Request, size: Size, moments: Vec<Moment>, tree: Option<Drawing>) -> Self {
        let (palette, sheet) = (request.style.palette(), Sheet::new(size, moments.len(), request.style));
        let drawing = tree.unwrap_or_else(|| sheet.blank());
        let surface = if request.format == FileFormat::Svg {
            Surface::Vector(Svg::new(
                &drawing,
                &format!("Queens on {size}, step {}", grouped(request.step)),
                palette,
            ))
        } else {
            let scale = if drawing.width * drawing.height < 1.5e6 { 2.0 } else { 1.0 };
            Surface::Pixels {
                painter: Painter::new(palette),
                canvas: Painter::canvas(&drawing, scale),
                scale,
            }
        };
        Self { drawing, shapes_done: 0, sheet, moments, boards_drawn: 0, surface }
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
    pub fn new(Plan { request, index, contents }: Plan) -> Result<Self, ExportError> {
        let (style, setup) = (request.style, index.start().setup());
        let work = match contents {
            Contents::Routes(format) => Work::Routes {
                writer: RouteWriter::new(Vec::new(), format, setup)?.into(),
                lister: Lister::new((**setup).clone()),
                expected_nodes: index.estimate().nodes,
            },
            Contents::Boards(moments) if request.format == FileFormat::Gif => {
                let blank = Painter::canvas(&Sheet::new(setup.size(), 1, style).blank(), 1.0);
                let animation = Animation::new(&blank, style.palette())?.into();
                Work::Gif { moments, painter: Painter::new(style.palette()), animation, added: 0 }
            }
            Contents::Boards(moments) => Work::Still(Still::new(request, setup.size(), moments, None).into()),
            Contents::Tree(tree) => {
                Work::Still(Still::new(request, setup.size(), Vec::new(), Some(tree)).into())
            }
        };
        Ok(Self { style, work })
    }

    /// How much is done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        match &self.work {
            Work::Still(still) => still.progress(),
            Work::Gif { moments, added, .. } => *added as f32 / moments.len() as f32,
            Work::Routes { lister, expected_nodes, .. } => {
                (lister.placed() as f64 / expected_nodes.max(1.0)).min(1.0) as f32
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
                animation.add(&picture, self.style.frame_rate.centiseconds(lingers))?;
                Ok(*added == moments.len())
            }
            Work::Routes { lister, writer, .. } => {
                let next = lister.poll();
                if let Poll::Ready(Some(route)) = &next {
                    writer.write(route)?;
                }
                check_route_limits(lister.placed(), writer.written())?;
                Ok(next == Poll::Ready(None))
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
