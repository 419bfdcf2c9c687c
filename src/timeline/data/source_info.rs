//! The capabilities of a source of steps. Views check these instead of the kind of source.

use std::sync::Arc;

use crate::{
    search::{BoardSetup, Setup},
    text::{Message, Named},
};

/// What a source of steps has and can do. It is the same at every step of a run.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct SourceInfo {
    /// The strategy's name, or the file's.
    pub title: Message,
    pub board: Arc<BoardSetup>,
    /// The search's settings, which the user can change and a link holds. A recording has none.
    pub setup: Option<Arc<Setup>>,
    pub solution_coverage: SolutionCoverage,
    /// Whether the source has a search tree, and so a map and a timeline of calls.
    pub has_tree: bool,
    /// Whether each step lists the free squares of every open row or column.
    pub lists_free_squares: bool,
    /// Whether the figures count moved queens instead of removed ones.
    pub moves_queens: bool,
    /// Whether the deepest nodes of the tree are all solutions.
    pub full_boards_are_solutions: bool,
    pub can_group_by_symmetry: bool,
    /// Whether questions can be asked about the next step.
    pub can_be_predicted: bool,
    /// Whether the steps are those of a program that tests each square with the three arrays.
    pub can_show_arrays: bool,
    /// Whether the code and the calls shown come from the user's program, so that their text may be of any length.
    pub shows_user_code: bool,
    /// Whether the run may break the puzzle's rules, so that reaching its end proves nothing.
    pub may_break_rules: bool,
    /// Whether the number of squares tested is inferred from the steps instead of counted.
    pub infers_tested_squares: bool,
}

/// Which solutions a run finds by its end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum SolutionCoverage {
    #[default]
    Every,
    /// The run stops at its first solution, and may give up before that.
    AtMostOne,
    Unknown,
}

impl SourceInfo {
    /// The source's name in error messages: the strategy's name in flags and links, or else the title.
    pub(crate) fn name(&self) -> Message {
        match &self.setup {
            Some(setup) => Message::verbatim(setup.strategy().name()),
            None => self.title.clone(),
        }
    }
}
