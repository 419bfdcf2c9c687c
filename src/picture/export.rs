//! An export as a job that is done a slice at a time, in memory. Nothing is written until it is whole.

use std::task::Poll;

use tiny_skia::Pixmap;

use super::{
    CaptionedScene, ExportError, FileFormat, Plan, Style,
    animation::Animation,
    plan::Contents,
    raster::{self, Painter},
    request::check_route_limits,
    sheet::Sheet,
    svg::Svg,
};
use crate::{
    puzzle::Size,
    scene::Drawing,
    search::{Lister, RouteWriter},
};

const SHAPES_PER_SLICE: usize = 32;

/// An export in progress.
pub(crate) struct Export(Work);

enum Work {
    Still(Box<Still>),
    Written(Vec<u8>),
    Gif {
        frames: Vec<(CaptionedScene, u16)>,
        sheet: Sheet,
        painter: Painter,
        animation: Box<Animation>,
        added: usize,
    },
    Routes {
        lister: Lister,
        writer: Box<RouteWriter<Vec<u8>>>,
        expected_nodes: f64,
    },
}

/// One picture. Its boards are drawn one at a time, and their shapes put on the surface a few at a time.
struct Still {
    drawing: Drawing,
    shapes_done: usize,
    sheet: Sheet,
    boards: Vec<CaptionedScene>,
    boards_drawn: usize,
    surface: Surface,
}

enum Surface {
    Vector(Svg),
    Pixels { painter: Painter, canvas: Pixmap, scale: f32 },
}

impl Still {
    /// The picture of these boards, or else the diagram.
    fn new(
        format: FileFormat,
        style: Style,
        size: Size,
        boards: Vec<CaptionedScene>,
        diagram: Option<Drawing>,
    ) -> Self {
        let size = boards.first().map_or(size, |board| board.scene.size);
        let (palette, sheet) = (style.palette(), Sheet::new(size, boards.len(), style));
        let drawing = diagram.unwrap_or_else(|| sheet.blank());
        let surface = if format == FileFormat::Svg {
            Surface::Vector(Svg::new(&drawing, &format!("Queens on {size}"), palette))
        } else {
            let scale = if drawing.width * drawing.height < 1.5e6 { 2.0 } else { 1.0 };
            Surface::Pixels {
                painter: Painter::new(palette),
                canvas: Painter::canvas(&drawing, scale),
                scale,
            }
        };
        Self { drawing, shapes_done: 0, sheet, boards, boards_drawn: 0, surface }
    }

    fn advance(&mut self) -> bool {
        if self.shapes_done == self.drawing.shapes.len() {
            let Some(board) = self.boards.get(self.boards_drawn) else { return true };
            self.drawing.shapes.clear();
            self.sheet.draw(&mut self.drawing, self.boards_drawn, board);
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
            / (self.boards.len() + 1) as f32
    }
}

impl Export {
    pub(crate) fn new(Plan { format, style, setup, contents, .. }: Plan) -> Result<Self, ExportError> {
        Ok(Self(match contents {
            Contents::Routes { format, expected_nodes } => Work::Routes {
                writer: RouteWriter::new(Vec::new(), format, &setup)?.into(),
                lister: Lister::new((*setup).clone()),
                expected_nodes,
            },
            Contents::Written(bytes) => Work::Written(bytes),
            Contents::Frames(frames) => {
                let sheet = Sheet::new(setup.size(), 1, style);
                let animation =
                    Animation::new(&Painter::canvas(&sheet.blank(), 1.0), style.palette())?.into();
                Work::Gif { frames, sheet, painter: Painter::new(style.palette()), animation, added: 0 }
            }
            Contents::Boards(boards) => {
                Work::Still(Still::new(format, style, setup.size(), boards, None).into())
            }
            Contents::Diagram(diagram) => {
                Work::Still(Still::new(format, style, setup.size(), Vec::new(), Some(diagram)).into())
            }
        }))
    }

    /// How much is done, from 0 to 1.
    pub(crate) fn progress(&self) -> f32 {
        match &self.0 {
            Work::Still(still) => still.progress(),
            Work::Written(_) => 1.0,
            Work::Gif { frames, added, .. } => *added as f32 / frames.len() as f32,
            Work::Routes { lister, expected_nodes, .. } => {
                (lister.placed() as f64 / expected_nodes.max(1.0)).min(1.0) as f32
            }
        }
    }

    /// Does a few milliseconds of the work, and says whether it is all done.
    pub(crate) fn advance(&mut self) -> Result<bool, ExportError> {
        match &mut self.0 {
            Work::Still(still) => Ok(still.advance()),
            Work::Written(_) => Ok(true),
            Work::Gif { frames, sheet, painter, animation, added } => {
                let Some((board, centiseconds)) = frames.get(*added) else { return Ok(true) };
                let mut drawing = sheet.blank();
                sheet.draw(&mut drawing, 0, board);
                animation.add(&painter.picture(&drawing, 1.0), *centiseconds)?;
                *added += 1;
                Ok(false)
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
    pub(crate) fn finish(self) -> Result<Vec<u8>, ExportError> {
        Ok(match self.0 {
            Work::Still(still) => match still.surface {
                Surface::Vector(svg) => svg.finish(),
                Surface::Pixels { canvas, .. } => raster::png(&canvas)?,
            },
            Work::Written(bytes) => bytes,
            Work::Gif { animation, .. } => animation.finish()?,
            Work::Routes { writer, .. } => writer.finish()?,
        })
    }
}
