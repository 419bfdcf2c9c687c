//! Hints from the whole of a program's output: what kind of search printed it, and how much was not understood.

use super::{outcome::SearchOutcome, statement::Statement};
use crate::puzzle::read::is_grid_border_or_labels;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct OutputHints {
    /// Whether the search is random.
    pub is_random_search: bool,
    pub outcome: SearchOutcome,
    /// Whether a heading such as `The solutions are` announces more than one solution.
    pub has_solutions_heading: bool,
    /// Whether the text has a word such as `unique` or `distinct`.
    pub mentions_unique: bool,
    /// The number of boards that the text says it is limited to: 3 for `the first 3`.
    pub stated_board_limit: Option<u64>,
    /// The highest number in a title such as `Solution 3`.
    pub highest_board_number: u64,
    /// The number of such titles.
    pub numbered_title_count: u64,
    /// Whether a line of dots stands for boards that are left out.
    pub has_ellipsis: bool,
    /// Whether anything in the text looks like a board, even if it is not an answer.
    pub has_boards: bool,
    /// Whether the list of boards restarts: at number 1, or after a size or a count.
    pub has_restarted_list: bool,
    /// Whether one solution may be shown twice: two boards are separated by more than a title, or use different
    /// symbols.
    pub may_repeat_solution: bool,
    /// Whether an unlabelled number follows a board on the same line of text, and so may be part of that board.
    pub(super) has_stray_numbers: bool,
    /// How often the prose names a square, or mentions “the first queen”.
    pub(super) named_square_count: usize,
    /// The number of text lines that have no words and are not a board, or that name squares which form no board.
    pub(super) unexplained_line_count: usize,
}

impl OutputHints {
    /// Whether enough text is unexplained to be a board in an unknown format.
    pub(crate) fn may_have_unrecognised_board(self) -> bool {
        self.unexplained_line_count > 2
    }

    /// Whether the text names only a few squares, as a program with a given queen does. A log of every attempt names many.
    pub(crate) fn may_have_given_queen(self) -> bool {
        (1..=4).contains(&self.named_square_count)
    }

    pub(super) fn add_statement(&mut self, statement: &Statement) {
        self.is_random_search |= statement.mentions_random_search;
        // A statement of a size starts a new search, so the earlier outcome no longer applies.
        let outcome_so_far = if statement.size.is_some() { SearchOutcome::Unstated } else { self.outcome };
        self.outcome = statement.outcome.unwrap_or(outcome_so_far);
        self.has_solutions_heading |= statement.is_solutions_heading;
        self.named_square_count += usize::from(statement.mentions_first_queen);
        self.mentions_unique |= statement.mentions_unique;
        self.stated_board_limit = self.stated_board_limit.or(statement.stated_board_limit);
        self.highest_board_number = self.highest_board_number.max(statement.board_number.unwrap_or(0));
        self.numbered_title_count += u64::from(statement.board_number.is_some());
    }

    pub(super) fn add_wordless_line(&mut self, text_line: &str) {
        let symbols = text_line.trim();
        if symbols.trim_matches(['[', ']', '(', ')']).chars().all(|c| ". …⋮".contains(c))
            && symbols.contains(['.', '…', '⋮'])
        {
            self.has_ellipsis = true;
        } else if !is_grid_border_or_labels(symbols)
            && symbols.contains(|c: char| !"-=*_~+|[](){},`# ".contains(c))
        {
            self.unexplained_line_count += 1;
        }
    }
}
