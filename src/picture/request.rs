//! What can be asked of an export, and what is refused.

use std::fmt;

use crate::{
    lesson::Moment,
    options::Speed,
    puzzle::Notation,
    scene::{Palette, Theme},
    search::{Index, RouteFormat, Search},
    words::{Named, grouped, named_enum, roughly},
};

const MAX_FRAMES: u64 = 1000;
const MAX_STRIP_BOARDS: u64 = 100;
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
pub struct ExportError(pub(super) String);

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
            _ if self.route_format().is_some()
                && start.as_tree().is_none()
                && !index.frontier().is_at_solution() =>
            {
                refuse("min-conflicts gave up, which proves nothing, so there is no route to list".into())
            }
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

    /// The boards of the range, which starts where `search` is.
    pub(super) fn moments(&self, mut search: Search) -> Result<Vec<Moment>, ExportError> {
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
