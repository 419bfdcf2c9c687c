//! A log's output other than the lines that report a step, and the boards in that output.

use std::{borrow::Cow, collections::BTreeSet};

use super::{
    LogForm,
    line::{clamped_square, pair_order},
    step_list::LoggedBoard,
};
use crate::{
    judge::read::printed_grids,
    puzzle::{
        Conventions,
        read::{self, board_in_log_line, normalise_text},
    },
};

pub(in crate::judge::record) const MAX_OUTPUT_BYTES: usize = 256 << 20;
/// The most lines of text that one printed board can span.
const MAX_TEXT_LINES_PER_BOARD: usize = 140;

#[derive(Default)]
pub(super) struct OtherOutput {
    /// The output, with an empty line in place of each line that reported a step.
    text: String,
    /// How many bytes and lines have been searched for boards.
    searched_bytes: usize,
    searched_line_count: u32,
    /// The length of the text at the last search, which may not have consumed all of it.
    bytes_at_last_search: usize,
}

impl OtherOutput {
    pub(super) fn text(&self) -> &str {
        &self.text
    }

    pub(super) fn is_full(&self) -> bool {
        self.text.len() > MAX_OUTPUT_BYTES
    }

    pub(super) fn add_line(&mut self, text_line: &str) {
        if !self.is_full() {
            // Drop trailing dots. With the steps between them removed, several `Backtracking...` lines would form a
            // grid of dots.
            let without_dots = text_line.trim_end().trim_end_matches('.');
            let ends_in_word = without_dots.chars().rev().take_while(|c| c.is_alphabetic()).count() > 3
                && !without_dots.ends_with(['Q', 'X', 'x']);
            self.text.extend([if ends_in_word { without_dots } else { text_line }, "\n"]);
        }
    }

    /// All boards in the output. Call this only when no more lines will arrive.
    pub(super) fn all_boards(&self, conventions: &Conventions) -> Vec<(LogForm, LoggedBoard)> {
        boards_in(&self.text, 0, conventions)
    }

    /// The boards that are new since the last call, except those that the next line could still change.
    pub(super) fn new_boards(&mut self, conventions: &Conventions) -> Vec<(LogForm, LoggedBoard)> {
        if std::mem::replace(&mut self.bytes_at_last_search, self.text.len()) == self.text.len() {
            return Vec::new();
        }
        let unsearched_text = &self.text[self.searched_bytes..];
        let mut boards = boards_in(unsearched_text, self.searched_line_count, conventions);
        let last_complete_board_index =
            boards.iter().rposition(|(form, board)| *form != LogForm::Lists || !board.could_be_row_of_grid());
        boards.truncate(last_complete_board_index.map_or(0, |last| last + 1));
        let used_line_count = boards
            .last()
            .map_or(0, |(_, board)| (board.line_numbers.end() - self.searched_line_count) as usize);
        let lines_to_skip =
            used_line_count.max(unsearched_text.lines().count().saturating_sub(MAX_TEXT_LINES_PER_BOARD));
        self.searched_bytes +=
            unsearched_text.split_inclusive('\n').take(lines_to_skip).map(str::len).sum::<usize>();
        self.searched_line_count += lines_to_skip as u32;
        boards
    }
}

/// The boards printed in `text`, which follows `preceding_line_count` lines of the output.
fn boards_in(
    text: &str,
    preceding_line_count: u32,
    conventions: &Conventions,
) -> Vec<(LogForm, LoggedBoard)> {
    if text.trim().is_empty() {
        return Vec::new();
    }
    let mut grids =
        printed_grids(&with_empty_squares_as_dots(text, conventions), conventions).into_iter().peekable();
    let mut boards = Vec::new();
    let mut follows_solution_title = false;
    for (text_line, line_number) in text.lines().zip(1..) {
        follows_solution_title |= is_numbered_solution_title(text_line);
        let mut add_board = |form, side, first_line_number: usize, queens: Vec<[i32; 2]>| {
            let board = LoggedBoard {
                side,
                queens: queens.into_iter().map(|queen| clamped_square(queen.map(i64::from))).collect(),
                line_numbers: preceding_line_count + first_line_number as u32
                    ..=preceding_line_count + line_number as u32,
                is_numbered_solution: std::mem::take(&mut follows_solution_title),
            };
            boards.push((form, board));
        };
        if grids.peek().is_some_and(|grid| grid.line_numbers.contains(&line_number)) {
            while let Some(grid) = grids.next_if(|grid| *grid.line_numbers.end() <= line_number) {
                add_board(LogForm::Grids, grid.side, *grid.line_numbers.start(), grid.queens);
            }
            continue;
        }
        match board_in_log_line(&normalise_text(text_line)) {
            Some(read::BoardForm::List(list)) => {
                let queens = list.indices.iter().zip(0..).filter_map(|(&x, y)| Some([x?, y]));
                add_board(LogForm::Lists, list.indices.len(), line_number, queens.collect());
            }
            Some(read::BoardForm::Squares(squares)) => {
                let queens = squares.pairs.iter().map(|pair| pair_order(conventions).to_xy(pair.numbers));
                add_board(LogForm::Pairs, 0, line_number, queens.collect());
            }
            _ => {}
        }
    }
    boards
}

/// Replaces the symbol for an empty square, which is the commonest in the first grid, by dots. Otherwise an empty row
/// of `O` or `#` would not be recognised.
fn with_empty_squares_as_dots<'a>(text: &'a str, conventions: &Conventions) -> Cow<'a, str> {
    let symbols =
        |text_line: &'a str| text_line.chars().filter(|&c| !c.is_whitespace() && !"[](){},|'\"".contains(c));
    let prefix_bytes: usize = text.split_inclusive('\n').take(MAX_TEXT_LINES_PER_BOARD).map(str::len).sum();
    let Some(first_grid) = printed_grids(&text[..prefix_bytes], conventions).into_iter().next() else {
        return text.into();
    };
    let rows = text.lines().take(*first_grid.line_numbers.end()).skip(first_grid.line_numbers.start() - 1);
    let cells: Vec<char> = rows.flat_map(symbols).collect();
    let is_majority_symbol =
        |&symbol: &char| 2 * cells.iter().filter(|&&cell| cell == symbol).count() > cells.len();
    let Some(empty_symbol) = cells
        .iter()
        .copied()
        .take(first_grid.side)
        .find(is_majority_symbol)
        .filter(|empty_symbol| !".0-_".contains(*empty_symbol))
    else {
        return text.into();
    };
    let is_grid_row = |text_line| {
        symbols(text_line).count() == first_grid.side
            && symbols(text_line).collect::<BTreeSet<_>>().len() <= 2
    };
    text.split_inclusive('\n')
        .map(
            |text_line| {
                if is_grid_row(text_line) { text_line.replace(empty_symbol, ".") } else { text_line.into() }
            },
        )
        .collect()
}

/// Whether the line is a title such as `Solution 2`. The `S` is not matched, so that it may be in either case.
///
/// Not translated: this function's string literals are words to recognise.
fn is_numbered_solution_title(text_line: &str) -> bool {
    let after_word =
        text_line.split_once("olution").or(text_line.split_once("OLUTION")).map_or("", |(_, after)| after);
    after_word.trim_start_matches([' ', '#']).starts_with(|c: char| c.is_ascii_digit())
}
