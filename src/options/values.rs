//! The values of all options that a link or the window's flags can set.

use std::sync::Arc;

use strum::{IntoStaticStr, VariantArray};

use super::{Panels, Speed, TreeViewSettings, UserProgramOrLog, ZoomRange};
use crate::{
    puzzle::{Board, Notation, Size, Square},
    search::{Setup, Strategy},
    text::{Locale, Message},
};

/// The default number of questions in an exercise.
pub(crate) const DEFAULT_QUESTION_COUNT: u8 = 10;
pub(crate) const MAX_QUESTION_COUNT: u8 = 50;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Options {
    pub setup: Setup,
    /// The step at which to open.
    pub step: u64,
    /// The step from which a loop restarts, if not `step`.
    pub loop_start_step: Option<u64>,
    /// Whether to open at step 0 instead of the welcome screen.
    pub skips_welcome: bool,
    /// The step at which playback ends.
    pub end_step: Option<u64>,
    pub speed: Speed,
    /// Whether playback starts at once.
    pub play: bool,
    pub looping: bool,
    pub skip_rejections: bool,
    pub pause_at_solutions: bool,
    /// Whether to open in presentation mode.
    pub presentation_mode: bool,
    pub panels: Panels,
    pub hide_attacks: bool,
    /// Whether the board shows a flag for each column and diagonal, and the code panel the listing that uses them.
    pub shows_arrays: bool,
    /// Whether the app is a figure in someone else's page, which shows only what the link names.
    pub is_bare: bool,
    pub tree_view: TreeViewSettings,
    /// Whether the gallery is grouped by symmetry.
    pub group_by_symmetry: bool,
    /// The range that the map shows. `None` shows the whole search.
    pub map_zoom: Option<ZoomRange>,
    pub timeline_zoom: Option<ZoomRange>,
    /// How squares are named. `None` keeps the user's preference.
    pub notation: Option<Notation>,
    pub listing_language: Option<ListingLanguage>,
    /// The language of the text. `None` keeps the user's.
    pub locale: Option<Locale>,

    /// A board to open in the editor. If the board is not a legal puzzle, `setup` has an empty puzzle.
    pub draft_board: Option<Board>,
    pub solver_question: Option<SolverQuestion>,
    /// The strategy that races against the main search.
    pub rival_strategy: Option<Strategy>,
    pub race_finish: RaceFinish,
    /// The step of the rival search. `None` means the step with as much work done as the main search.
    pub rival_step: Option<u64>,
    pub exercise: Option<ExerciseOptions>,
    pub checked_boards: Option<CheckInput>,
    pub tour: Option<TourPosition>,
    /// The user's program or log.
    pub own_work: Option<UserProgramOrLog>,
}

impl Options {
    /// The editor's board, or else the search's puzzle.
    pub(crate) fn board(&self) -> Board {
        self.draft_board.clone().unwrap_or_else(|| self.setup.puzzle().into())
    }

    /// Whether the options ask for more than a puzzle and settings, so that the welcome screen is skipped.
    pub(crate) fn bypasses_welcome(&self) -> bool {
        let has_custom_view =
            self.presentation_mode || self.is_bare || self.shows_arrays || self.panels != Panels::default();
        self.step > 0 || self.skips_welcome || self.play || has_custom_view || self.setup.has_initial_board()
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ExerciseOptions {
    pub question_count: u8,
    pub answers: Vec<ExerciseAnswer>,
    /// Whether the feedback on the last answer is shown instead of the next question.
    pub shows_feedback: bool,
    /// The index of the question being reviewed after the exercise has ended.
    pub reviewed_index: Option<usize>,
}

/// An answer to a question of an exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ExerciseAnswer {
    Square(Square),
    /// The search backtracks.
    Backtrack,
    /// The user did not answer, and the right answer was revealed, as after a vote in a lecture.
    AnswerRevealed,
}

/// A text of boards to check, and the state of the check's view.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CheckInput {
    pub text: Arc<str>,
    /// The displayed board: its category, and its index among the boards of that category.
    pub selected_board: Option<(BoardCategory, usize)>,
    pub question: CheckQuestion,
}

/// The question that a checked text answers, as far as the user has set it. The rest is inferred from the text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct CheckQuestion {
    /// The board size. If the link's puzzle has this size, its given queens and blocked squares apply too.
    pub size: Option<Size>,
    pub task: Option<Task>,
}

/// Which solutions an answer should contain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub(crate) enum Task {
    OneSolution,
    AllSolutions,
    /// One solution of each class under rotation and reflection.
    UniqueSolutions,
}

/// A tour, and the user's position in it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TourPosition {
    pub tour: Arc<Tour>,
    /// The zero-based index of the current stop.
    pub stop_index: usize,
    /// Whether the user has changed the view, so that the link's other options apply instead of the stop's.
    pub has_view_changed: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tour {
    pub(super) title: TourTitle,
    /// The stops in order. There is at least one.
    pub(super) stops: Vec<TourStop>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum TourTitle {
    BuiltIn(Message),
    /// A title from the user's tour file.
    FromUserText(String),
    Missing,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TourStop {
    pub options: Options,
    pub caption: Message,
}

/// A question about the board in the editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum SolverQuestion {
    #[strum(serialize = "possible")]
    CanBeCompleted,
    /// How many completions the board has.
    Ways,
    /// Which move to make next.
    Hint,
}

/// How a check classifies a board, in display order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum BoardCategory {
    /// A board that is not a solution.
    Invalid,
    /// A solution that the text has already given.
    Repeated,
    /// A solution that the text lacks.
    Missed,
    /// A solution that the text gives.
    Found,
}

/// The language of the code panel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum ListingLanguage {
    #[default]
    Pseudocode,
    Java,
    Python,
    Rust,
}

/// Where a race between two strategies ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum RaceFinish {
    #[default]
    #[strum(serialize = "first")]
    FirstSolution,
    /// The end of the whole search.
    End,
}
