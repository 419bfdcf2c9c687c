//! An export as a job that is done a slice at a time, in memory. Nothing is written until it is whole.

use std::fmt;

use tiny_skia::Pixmap;

use super::{animation::Animation, board, raster, raster::Painter, svg, tree};
use crate::{
    lesson::{Moment, TreeLayout, Unfolding},
    options::Speed,
    puzzle::Notation,
    scene::{Drawing, Palette, Theme},
    search::{Goal, Index, RouteFormat, RouteWriter, Search},
    words::{Named, counted, grouped, named_enum, roughly},
};

const MAX_FRAMES: u64 = 1000;
const MAX_STRIP_BOARDS: u64 = 100;
const MAX_PIXELS: f32 = 40e6;
const MAX_ROUTES: u64 = 400_000;
/// Routes are listed only from a tree that is this small: 14 × 14 has 27 million nodes.
const MAX_NODES_FOR_ROUTES: f64 = 60e6;

named_enum! {
    /// A kind of file, by its ending.
    pub enum FileFormat as "file type" {
        Png = "png",
        Svg = "svg",
        Gif = "gif",
        Text = "txt",
        Csv = "csv",
        Json = "json",
    }
}

named_enum! {
    /// What a picture shows.
    #[derive(Default)]
    pub enum View as "view" {
        #[default]
        Board = "board",
        Strip = "strip",
        Tree = "tree",
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Style {
    pub theme: Theme,
    pub notation: Notation,
    pub hide_attacks: bool,
    pub pruned: bool,
    pub skip_rejections: bool,
    pub speed: Speed,
}

impl Style {
    pub(super) fn palette(self) -> &'static Palette {
        self.theme.palette()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Request {
    pub format: FileFormat,
    pub view: View,
    pub step: u64,
    /// The last step of a range. Without one, it ends at the next solution.
    pub to: Option<u64>,
    pub style: Style,
}

/// Why an export cannot be made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExportError(String);

impl fmt::Display for ExportError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl<E: std::error::Error> From<E> for ExportError {
    fn from(error: E) -> Self {
        Self(format!("the file could not be encoded: {error}"))
    }
}

impl Request {
    /// The format of the routes, if routes are asked for and not a picture.
    pub fn route_format(&self) -> Option<RouteFormat> {
        match self.format {
            FileFormat::Text => Some(RouteFormat::Route),
            FileFormat::Csv => Some(RouteFormat::Csv),
            FileFormat::Json => Some(RouteFormat::Json),
            FileFormat::Png | FileFormat::Svg | FileFormat::Gif => None,
        }
    }

    /// The most boards in the range, if a range is asked for.
    pub fn most_boards(&self) -> Option<u64> {
        match (self.format, self.view) {
            (FileFormat::Gif, _) => Some(MAX_FRAMES),
            (FileFormat::Png | FileFormat::Svg, View::Strip) => Some(MAX_STRIP_BOARDS),
            _ => None,
        }
    }

    /// Refuses what is plainly impossible, before any seeking.
    pub fn check(&self, index: &Index) -> Result<(), ExportError> {
        let start = index.start();
        let refuse = |cause: String| Err(ExportError(cause));
        let is_still = matches!(self.format, FileFormat::Png | FileFormat::Svg);
        let span = self.to.map(|to| to.checked_sub(self.step));
        // A queen moves at least once in every line's worth of steps.
        let steps_per_board =
            if self.style.skip_rejections { u64::from(start.setup().size().get()) + 1 } else { 1 };
        match (span, self.most_boards()) {
            _ if self.view != View::Board && !is_still => {
                refuse(format!("the {} view is for SVG or PNG", self.view.name()))
            }
            _ if self.view == View::Tree && start.as_tree().is_none() => {
                refuse("min-conflicts has no search tree".into())
            }
            (Some(None), _) => refuse("the range ends before it starts".into()),
            (Some(_), None) => refuse("a range of steps needs a GIF or the strip view".into()),
            (Some(Some(span)), Some(most)) if span / steps_per_board >= most => Err(self.too_long(most)),
            _ if self.route_format().is_some() => match index.estimate().nodes {
                nodes if nodes > MAX_NODES_FOR_ROUTES => refuse(format!(
                    "this search has about {} nodes, and an export lists routes from at most {}; `queens solve` streams any number",
                    roughly(nodes),
                    roughly(MAX_NODES_FOR_ROUTES)
                )),
                _ => Ok(()),
            },
            _ => Ok(()),
        }
    }

    fn too_long(&self, most: u64) -> ExportError {
        let kind = if self.format == FileFormat::Gif { "a GIF" } else { "a strip" };
        ExportError(format!(
            "{kind} holds at most {} boards; end the range sooner, or skip rejections",
            grouped(most)
        ))
    }

    fn moments(&self, mut search: Search) -> Result<Vec<Moment>, ExportError> {
        let mut moments = vec![Moment::of(&search)];
        let Some(most) = self.most_boards() else { return Ok(moments) };
        while Some(search.step()) != self.to && search.forward() {
            if !(self.style.skip_rejections && search.is_at_rejection()) || Some(search.step()) == self.to {
                moments.push(Moment::of(&search));
            }
            if moments.len() as u64 > most {
                return Err(self.too_long(most));
            }
            if self.to.is_none() && search.is_at_solution() {
                break;
            }
        }
        match self.to.filter(|&to| to > search.step()) {
            Some(to) => Err(ExportError(search.past_the_end(to))),
            None => Ok(moments),
        }
    }
}

/// An export in progress.
pub struct Export {
    style: Style,
    painter: Painter,
    work: Work,
}

enum Work {
    Ready(Vec<u8>),
    Png { drawing: Drawing, scale: f32, canvas: Pixmap, painted: usize },
    Gif { moments: Vec<Moment>, animation: Box<Animation>, added: usize },
    Routes { search: Search, writer: Box<RouteWriter<Vec<u8>>>, expected_steps: f64 },
}

impl Export {
    /// Starts an export. `search` is at the request's step.
    pub fn new(request: Request, search: Search) -> Result<Self, ExportError> {
        let index = Index::new(search.clone());
        request.check(&index)?;
        let (style, setup) = (request.style, search.setup().clone());
        let job = |work| Self { style, painter: Painter::new(style.palette()), work };
        if let Some(format) = request.route_format() {
            let (search, writer) = (index.start().clone(), RouteWriter::new(Vec::new(), format, &setup)?);
            return Ok(job(Work::Routes {
                expected_steps: index.estimate().steps,
                search,
                writer: writer.into(),
            }));
        }
        let title = format!("Queens on {}, step {}", setup.size(), grouped(search.step()));
        let drawing = match (request.view, search.as_tree()) {
            (View::Tree, Some(search)) => {
                let layout = TreeLayout::new(
                    search,
                    &Unfolding { all: true, pruned: style.pruned, ..Unfolding::default() },
                );
                if layout.is_cut_short {
                    return Err(Self::tree_too_large());
                }
                tree::drawing(&layout, &setup, style)
            }
            _ if request.format == FileFormat::Gif => {
                let moments = request.moments(search)?;
                let animation = Animation::new(
                    &Painter::canvas(&board::drawing(&moments[..1], style), 1.0),
                    style.palette(),
                )?;
                return Ok(job(Work::Gif { moments, animation: animation.into(), added: 0 }));
            }
            _ => board::drawing(&request.moments(search)?, style),
        };
        if request.format == FileFormat::Svg {
            return Ok(job(Work::Ready(svg::document(&drawing, &title, style.palette()).into_bytes())));
        }
        let area = drawing.width * drawing.height;
        if area > MAX_PIXELS {
            return Err(ExportError(format!(
                "a PNG holds at most {} pixels; use SVG",
                roughly(MAX_PIXELS.into())
            )));
        }
        let scale = if area < 3e6 { 2.0 } else { 1.0 };
        Ok(job(Work::Png { canvas: Painter::canvas(&drawing, scale), drawing, scale, painted: 0 }))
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
            Work::Ready(_) => 1.0,
            Work::Png { drawing, painted, .. } => *painted as f32 / drawing.shapes.len() as f32,
            Work::Gif { moments, added, .. } => *added as f32 / moments.len() as f32,
            Work::Routes { search, expected_steps, .. } => {
                (search.step() as f64 / expected_steps.max(1.0)).min(1.0) as f32
            }
        }
    }

    /// Does a few milliseconds of the work, and says whether it is all done.
    pub fn advance(&mut self) -> Result<bool, ExportError> {
        match &mut self.work {
            Work::Ready(_) => Ok(true),
            Work::Png { drawing, scale, canvas, painted } => {
                for shape in drawing.shapes.iter().skip(*painted).take(32) {
                    self.painter.paint(canvas, shape, *scale);
                    *painted += 1;
                }
                Ok(*painted == drawing.shapes.len())
            }
            Work::Gif { moments, animation, added } => {
                let Some(moment) = moments.get(*added) else { return Ok(true) };
                let picture =
                    self.painter.picture(&board::drawing(std::slice::from_ref(moment), self.style), 1.0);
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
            Work::Ready(bytes) => bytes,
            Work::Png { canvas, .. } => raster::png(&canvas)?,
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
