//! An export request, and its validation.

use strum::{IntoStaticStr, VariantArray};

use super::{
    SidePanels, Style,
    error::{ExportError, MAX_NODES_FOR_ROUTES, MAX_ROUTES},
};
use crate::{
    draw::scene::Scene,
    options::TreeViewSettings,
    search::RouteFormat,
    text::{Message, message},
    timeline::{Moment, SolutionCoverage, Timeline},
};

/// A file format, named by its extension.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum FileFormat {
    Png,
    Svg,
    Pdf,
    Gif,
    #[strum(serialize = "txt")]
    Text,
    Csv,
    Json,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ExportRequest {
    pub format: FileFormat,
    pub subject: ExportSubject,
    pub style: Style,
    pub side_panels: Option<SidePanels>,
}

/// What an export shows.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ExportSubject {
    /// Boards of one size, side by side.
    Boards(Vec<CaptionedScene>),
    /// A range of steps, as a GIF or else a strip of boards. Without `to`, the range ends at the next solution, or once
    /// it fills a minute of animation or a sheet of paper.
    Steps { from: u64, to: Option<u64> },
    /// The search tree at `step`.
    Tree {
        step: u64,
        unfolding: TreeViewSettings,
        /// Whether only the tree's shape is drawn, to be filled in by hand.
        is_blank: bool,
    },
    /// Questions on the search from `step` on. With `is_answer_sheet`, the answer sheet for them.
    Worksheet { step: u64, question_count: u8, seed: u64, is_answer_sheet: bool },
    /// The questions of the exercise that starts at `step`, as a worksheet. With `is_answer_sheet`, their answers.
    Exercise { step: u64, question_count: u8, is_answer_sheet: bool },
    /// The map at `step`, or else at the end of the search.
    Map { step: Option<u64> },
    /// The list of all solutions.
    Routes(RouteFormat),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CaptionedScene {
    pub scene: Scene,
    pub caption: Message,
    /// The step to show in the side panels. `None` for a board that is not a step of a search.
    pub moment: Option<Moment>,
}

impl CaptionedScene {
    pub(crate) fn of(moment: &Moment, style: Style) -> Self {
        Self {
            scene: Scene::of_step(moment, style.hide_attacks, style.shows_arrays),
            caption: message!("caption-of-step", step = moment.step(), sentence = moment.sentence()),
            moment: Some(moment.clone()),
        }
    }
}

impl FileFormat {
    /// How a file of this format lists routes, or `None` if the format is for pictures.
    pub(crate) fn route_format(self) -> Option<RouteFormat> {
        match self {
            Self::Text => Some(RouteFormat::Route),
            Self::Csv => Some(RouteFormat::Csv),
            Self::Json => Some(RouteFormat::Json),
            Self::Png | Self::Svg | Self::Pdf | Self::Gif => None,
        }
    }

    /// Whether the format is a picture without animation.
    pub(crate) fn is_still_image(self) -> bool {
        matches!(self, Self::Png | Self::Svg | Self::Pdf)
    }
}

impl ExportRequest {
    /// The step that the search must be at before exporting, or `None` if the request names no step.
    pub(crate) fn required_step(&self) -> Option<u64> {
        match self.subject {
            ExportSubject::Steps { from: step, .. }
            | ExportSubject::Tree { step, .. }
            | ExportSubject::Worksheet { step, .. }
            | ExportSubject::Exercise { step, .. } => Some(step),
            ExportSubject::Map { step } => step,
            ExportSubject::Boards(_) | ExportSubject::Routes(_) => None,
        }
    }

    /// Rejects requests that are impossible, before any seeking.
    pub(crate) fn validate(&self, timeline: &Timeline) -> Result<(), ExportError> {
        let info = timeline.info();
        match self.subject {
            ExportSubject::Tree { .. } | ExportSubject::Map { .. } if !info.has_tree => {
                Err(ExportError::NoTree { search: info.name() })
            }
            ExportSubject::Worksheet { .. } | ExportSubject::Exercise { .. } if info.shows_user_code => {
                Err(ExportError::WorksheetOfProgram)
            }
            ExportSubject::Worksheet { .. } | ExportSubject::Exercise { .. } if !info.can_be_predicted => {
                Err(ExportError::NoQuestionsPossible { search: info.name() })
            }
            ExportSubject::Map { step: None }
                if timeline.total_figures().is_none() && !timeline.is_indexing() =>
            {
                Err(ExportError::SearchTooLargeToCount)
            }
            ExportSubject::Steps { from, to: Some(to) } if to < from => Err(ExportError::RangeBackwards),
            ExportSubject::Routes(_) => check_routes_can_be_listed(timeline),
            _ => Ok(()),
        }
    }
}

fn check_routes_can_be_listed(timeline: &Timeline) -> Result<(), ExportError> {
    let info = timeline.info();
    if info.solution_coverage == SolutionCoverage::AtMostOne
        && timeline.total_figures().is_some_and(|total| total.routes == 0)
    {
        return Err(ExportError::LocalSearchGaveUp { search: info.name() });
    }
    let estimated_node_count = timeline.estimate().nodes;
    if estimated_node_count > MAX_NODES_FOR_ROUTES {
        return Err(ExportError::TooManyNodes { estimate: Some(estimated_node_count) });
    }
    check_route_limits(timeline.known_figures().placed, timeline.known_figures().routes)
}

/// Fails if the search has too many nodes or routes for its routes to be exported. It takes the actual counts so far,
/// since an estimate can be far too low.
pub(super) fn check_route_limits(node_count: u64, route_count: u64) -> Result<(), ExportError> {
    if node_count as f64 > MAX_NODES_FOR_ROUTES {
        Err(ExportError::TooManyNodes { estimate: None })
    } else if route_count > MAX_ROUTES {
        Err(ExportError::TooManyRoutes)
    } else {
        Ok(())
    }
}
