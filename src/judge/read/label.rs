//! Tracks the heading or prefix that labels each board, as an output is read.
//!
//! A line here is a line of text. A worded line is one that contains words, not only a board or numbers.

use std::collections::HashMap;

use super::{
    raw_board::RawBoard,
    statement::{BoardRole, Statement},
};
use crate::puzzle::{
    PairOrder,
    read::{BoardFormat, stated_pair_order},
};

/// The most worded lines that may lie between a word such as `Solution` and the board whose role it sets.
const MAX_WORDED_LINES_AFTER_ROLE: usize = 2;

/// Tracks the label of the next board. A board with no words before it inherits the previous board's label.
#[derive(Default)]
pub(super) struct LabelTracker {
    pub role: BoardRole,
    /// The pair order that a heading states.
    pub pair_order: Option<PairOrder>,
    /// How many worded lines have come since the last board.
    pub worded_lines_since_board: usize,
    /// How many worded lines have come since the one that set `role`.
    pub worded_lines_since_role: usize,
    /// A hash of the label's words, which tells different labels apart.
    words_hash: u64,
    /// The only line that the label applies to, if it is limited to one.
    only_for_line_number: Option<usize>,
    /// The id of each series of boards so far, by its format, role and `words_hash`.
    series_id_by_label: HashMap<(BoardFormat, BoardRole, u64), u16>,
}

impl LabelTracker {
    /// Updates the label from a line of the output. `statement` is what that line was found to say.
    pub(super) fn add_text_line(&mut self, text_line: &str, statement: &Statement) {
        if statement.size.is_some() && self.role == BoardRole::Intermediate {
            self.role = BoardRole::Unstated;
        }
        let Some(words_hash) = statement.words_hash else { return };
        self.worded_lines_since_role += 1;
        if statement.role != BoardRole::Unstated
            || self.worded_lines_since_board == 0
            || self.worded_lines_since_role > MAX_WORDED_LINES_AFTER_ROLE
        {
            self.role = statement.role;
            self.worded_lines_since_role = 0;
        }
        self.words_hash = words_hash;
        self.only_for_line_number = None;
        self.worded_lines_since_board += 1;
        self.pair_order = stated_pair_order(text_line).or(self.pair_order);
    }

    /// Adds words from the board's own line. They apply to later lines only if they announce solutions or open a list.
    pub(super) fn add_prefix(&mut self, prefix: &str, statement: &Statement, line_number: usize) {
        self.add_text_line(prefix, statement);
        let applies_to_later_lines =
            matches!(statement.role, BoardRole::OwnAnswer | BoardRole::ExpectedAnswer)
                || prefix.trim_end().ends_with("[[");
        self.only_for_line_number = (!applies_to_later_lines).then_some(line_number);
    }

    /// Sets the board's role and series. A series is the boards that have the same format and label.
    pub(super) fn apply_to(&mut self, board: &mut RawBoard) {
        if self.worded_lines_since_board == 0
            && self.only_for_line_number.is_some_and(|line_number| line_number < board.line_number as usize)
        {
            self.role = BoardRole::Unstated;
            self.words_hash = 0;
        }
        let next_series_id = self.series_id_by_label.len().min(u16::MAX.into()) as u16;
        board.role = self.role;
        board.has_preceding_words = self.worded_lines_since_board > 0;
        board.series_id = match self.series_id_by_label.get(&(board.format, self.role, self.words_hash)) {
            Some(&series_id) => series_id,
            None if next_series_id == u16::MAX => next_series_id,
            None => *self
                .series_id_by_label
                .entry((board.format, self.role, self.words_hash))
                .or_insert(next_series_id),
        };
        self.worded_lines_since_board = 0;
    }
}
