//! What can be asked of an export, and what is refused.

use std::fmt;

use super::FrameRate;
use crate::{
    lesson::TreeLayout,
    puzzle::Notation,
    scene::{Palette, Theme},
    search::{Index, RouteFormat},
    words::{Named, counted, named_enum, roughly},
};

const MAX_FRAMES: usize = 1000;
const MAX_STRIP_BOARDS: usize = 100;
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
    pub frame_rate: FrameRate,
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
    /// The last step of a range. Without one, it ends at the next solution, or when the file is full.
    pub to: Option<u64>,
    pub style: Style,
}

/// Why an export cannot be made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExportError(pub(super) String);

impl ExportError {
    pub fn tree_too_large() -> Self {
        let most = counted(TreeLayout::MAX_NODES as u64, "node");
        Self(format!("a picture of the tree holds at most {most}; choose a smaller board or an earlier step"))
    }

    fn too_many_nodes(nodes: &str) -> Self {
        Self(format!(
            "this search has {nodes} nodes, and an export lists routes from at most {}; `queens solve` streams any number",
            roughly(MAX_NODES_FOR_ROUTES)
        ))
    }
}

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
    pub fn most_boards(&self) -> Option<usize> {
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
        match (span, self.most_boards()) {
            _ if self.view != View::Board && !is_still => {
                refuse(format!("the {} view is for SVG or PNG", self.view.name()))
            }
            _ if self.view == View::Tree && start.as_tree().is_none() => {
                refuse("min-conflicts has no search tree".into())
            }
            (Some(None), _) => refuse("the range ends before it starts".into()),
            (Some(_), None) => refuse("a range of steps needs a GIF or the strip view".into()),
            _ if self.route_format().is_some()
                && start.as_tree().is_none()
                && !index.frontier().is_at_solution() =>
            {
                refuse("min-conflicts gave up, which proves nothing, so there is no route to list".into())
            }
            _ if self.route_format().is_some() => match index.estimate().nodes {
                nodes if nodes > MAX_NODES_FOR_ROUTES => {
                    Err(ExportError::too_many_nodes(&format!("about {}", roughly(nodes))))
                }
                _ => check_route_limits(index.frontier().figures().placed, index.frontier().figures().routes),
            },
            _ => Ok(()),
        }
    }
}

/// Holds a list of routes to its limits by the work really done, since an estimate can be far too low.
pub(super) fn check_route_limits(nodes: u64, routes: u64) -> Result<(), ExportError> {
    if nodes as f64 > MAX_NODES_FOR_ROUTES {
        Err(ExportError::too_many_nodes("too many"))
    } else if routes > MAX_ROUTES {
        let most = counted(MAX_ROUTES, "route");
        Err(ExportError(format!("an export lists at most {most}; `queens solve` streams any number")))
    } else {
        Ok(())
    }
}
