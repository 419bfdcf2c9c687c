//! Why an export cannot be made.

use std::io;

use crate::{
    search::Figures,
    text::{Message, ToMessage, display_as_message, message},
    timeline::TreeLayout,
};

/// The largest area of a PNG.
pub(super) const MAX_PIXELS: f32 = 12e6;
/// The most solutions that an exported list may hold.
pub(super) const MAX_ROUTES: u64 = 400_000;
/// The most nodes that a search tree may have for its solutions to be listed. 14 × 14 has 27 million.
pub(super) const MAX_NODES_FOR_ROUTES: f64 = 60e6;

/// Why an export failed. Each `search` field is the name of a strategy or of a file.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ExportError {
    /// A tree or a map was requested of a search that has no tree.
    NoTree { search: Message },
    /// The tree has too many nodes to draw.
    TreeTooLarge,
    /// A map of the last step was requested, but the search is too large to count to its end.
    SearchTooLargeToCount,
    /// A worksheet was requested for a run of the user's own program.
    WorksheetOfProgram,
    /// A worksheet was requested, but no questions can be asked about this search's next step.
    NoQuestionsPossible { search: Message },
    /// A worksheet was requested, but the search has too few steps to ask about.
    TooShortForQuestions,
    /// The range of steps ends before it starts.
    RangeBackwards,
    /// The requested `step` is after the search's last step, whose figures are `end`.
    StepPastTheEnd { step: u64, end: Figures },
    /// A GIF, or a strip of boards with one for each step, would exceed `max_boards`. `last_step` is the furthest
    /// step that would fit.
    TooManyBoards { is_gif: bool, max_boards: usize, last_step: u64 },
    /// A PNG would exceed `MAX_PIXELS`.
    TooManyPixels,
    /// A local search ended without a solution, so there is no route to list.
    LocalSearchGaveUp { search: Message },
    /// The tree is too large to list its routes. `estimate` is the estimated number of nodes, or `None` if the
    /// limit was found to be exceeded only during the listing.
    TooManyNodes { estimate: Option<f64> },
    /// A list of solutions would exceed `MAX_ROUTES`.
    TooManyRoutes,
    /// The file could not be encoded. Holds the encoder's error message.
    Encoding(String),
}

impl ToMessage for ExportError {
    fn to_message(&self) -> Message {
        match *self {
            Self::NoTree { ref search } => message!("export-error-no-tree", search),
            Self::TreeTooLarge => message!("export-error-tree-too-large", most = TreeLayout::MAX_NODES),
            Self::SearchTooLargeToCount => message!("export-error-end-out-of-reach"),
            Self::WorksheetOfProgram => message!("export-error-worksheet-of-program"),
            Self::NoQuestionsPossible { ref search } => message!("export-error-unpredictable", search),
            Self::TooShortForQuestions => message!("export-error-too-short"),
            Self::RangeBackwards => message!("export-error-range-backwards"),
            Self::StepPastTheEnd { step, end } => end.past_the_end_message(step),
            Self::TooManyBoards { is_gif: true, max_boards, last_step } => {
                message!("export-error-gif-too-long", most = max_boards, last_step)
            }
            Self::TooManyBoards { is_gif: false, max_boards, last_step } => {
                message!("export-error-strip-too-long", most = max_boards, last_step)
            }
            Self::TooManyPixels => {
                message!("export-error-too-many-pixels", most = Message::roughly(MAX_PIXELS.into()))
            }
            Self::LocalSearchGaveUp { ref search } => message!("export-error-gave-up", search),
            Self::TooManyNodes { estimate: Some(nodes) } => message!(
                "export-error-too-many-nodes-estimated",
                nodes = Message::roughly(nodes),
                most = Message::roughly(MAX_NODES_FOR_ROUTES)
            ),
            Self::TooManyNodes { estimate: None } => {
                message!("export-error-too-many-nodes", most = Message::roughly(MAX_NODES_FOR_ROUTES))
            }
            Self::TooManyRoutes => message!("export-error-too-many-routes", most = MAX_ROUTES),
            Self::Encoding(ref cause) => message!("export-error-encoding", cause),
        }
    }
}

display_as_message!(ExportError);

impl std::error::Error for ExportError {}

impl From<io::Error> for ExportError {
    fn from(error: io::Error) -> Self {
        Self::Encoding(error.to_string())
    }
}

impl From<gif::EncodingError> for ExportError {
    fn from(error: gif::EncodingError) -> Self {
        Self::Encoding(error.to_string())
    }
}

impl From<png::EncodingError> for ExportError {
    fn from(error: png::EncodingError) -> Self {
        Self::Encoding(error.to_string())
    }
}
