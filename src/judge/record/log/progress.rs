//! Separates printed boards that show the progress of a search from those that may be its answer.

use std::ops::RangeInclusive;

use super::{LogForm, LogItem, StepList, step_list::LoggedBoard};
use crate::{
    judge::answer::Checker,
    puzzle::{Square, clashes},
};

/// With more repeated unfinished boards than this, the program is assumed to print every board twice.
const MAX_ACCIDENTAL_REPEATS: usize = 2;

/// How a board differs from the one before it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum BoardChange {
    /// One queen was added, possibly after the newest queens were removed; or only the newest queen was removed.
    Step,
    /// The board is the same as the one before it.
    Repeat,
    Other,
}

/// A printed board, and how it differs from the one before it.
struct ComparedBoard<'a> {
    board: &'a LoggedBoard,
    change: BoardChange,
    is_full: bool,
}

/// The printed boards that show steps of a search, as opposed to its answer.
pub(in crate::judge::record) struct IntermediateBoards {
    pub form: LogForm,
    /// The range of output lines that each board is on, in order.
    line_number_ranges: Vec<RangeInclusive<u32>>,
    /// Whether each board up to the last step is a step, a repeat or a numbered solution. If not, some boards that are
    /// taken for the answer may be progress too.
    pub explains_every_board: bool,
    /// The last output line on which `[]` can be the search's empty board instead of a claim that there are no
    /// solutions.
    last_empty_board_line_number: u32,
}

impl IntermediateBoards {
    /// Finds the progress boards. Returns `None` unless the boards grow from an empty one, one queen at a time. A local
    /// search's boards do not.
    pub(super) fn of(step_list: &StepList, checker: &Checker) -> Option<Self> {
        let compared_boards = compare_consecutive_boards(step_list, checker)?;
        let repeat_count = compared_boards
            .iter()
            .filter(|entry| entry.change == BoardChange::Repeat && !entry.is_full)
            .count();
        let prints_each_board_twice = repeat_count > MAX_ACCIDENTAL_REPEATS;
        let last_step_index = compared_boards.iter().rposition(|entry| entry.change == BoardChange::Step)?;
        let coordinate_base = step_list.infer_format(checker).coordinate_base;
        let is_solution = |entry: &ComparedBoard| {
            entry.is_full && clashes(&entry.board.zero_based_queens(coordinate_base)).next().is_none()
        };
        let is_progress = |index: usize, entry: &ComparedBoard| match entry.change {
            _ if entry.board.is_numbered_solution => false,
            // A single board after the solution is probably the answer, even if it has lost or moved a queen.
            BoardChange::Step => {
                index + 1 < compared_boards.len() || !is_solution(&compared_boards[index.saturating_sub(1)])
            }
            BoardChange::Repeat
                if prints_each_board_twice
                    && compared_boards[index.saturating_sub(1)].change == BoardChange::Step =>
            {
                true
            }
            BoardChange::Repeat => !entry.is_full && index + 1 < compared_boards.len(),
            BoardChange::Other => false,
        };
        let progress_boards =
            compared_boards.iter().enumerate().filter(|&(index, entry)| is_progress(index, entry));
        let line_number_ranges = progress_boards.map(|(_, entry)| entry.board.line_numbers.clone()).collect();
        let explains_every_board = compared_boards[..last_step_index]
            .iter()
            .all(|entry| entry.change != BoardChange::Other || entry.board.is_numbered_solution);
        let last_step_board = compared_boards[last_step_index].board;
        let last_empty_board_line_number =
            last_step_board.line_numbers.end() + u32::from(last_step_board.queens.len() == 1);
        Some(Self {
            last_empty_board_line_number,
            form: step_list.form,
            line_number_ranges,
            explains_every_board,
        })
    }

    pub(super) fn last_line_number(&self) -> u32 {
        self.line_number_ranges.last().map_or(0, |line_numbers| *line_numbers.end())
    }

    /// The text with its progress boards blanked out. The horizontal rules between them go too, since together they
    /// would form a grid.
    pub(super) fn blank_out_in(&self, text: &str) -> String {
        let mut remaining_ranges = self.line_number_ranges.iter().peekable();
        let mut remaining_text = String::new();
        for (text_line, line_number) in text.lines().zip(1_u32..) {
            while remaining_ranges.peek().is_some_and(|line_numbers| line_numbers.end() + 1 < line_number) {
                remaining_ranges.next();
            }
            let is_horizontal_rule =
                ['-', '=', '_', '*'].iter().any(|&symbol| text_line.trim().chars().all(|c| c == symbol));
            let is_progress = remaining_ranges.clone().take(2).any(|line_numbers| {
                line_numbers.contains(&line_number)
                    || is_horizontal_rule
                        && (line_numbers.start() - 1..=line_numbers.end() + 1).contains(&line_number)
            });
            let is_empty_board = line_number <= self.last_empty_board_line_number
                && ["[]", "()"].iter().any(|empty| text_line.trim_end().ends_with(empty));
            remaining_text.extend([if is_progress || is_empty_board { "" } else { text_line }, "\n"]);
        }
        remaining_text
    }
}

/// Each board with its change. Returns `None` unless some board adds a second or third queen to the previous one.
fn compare_consecutive_boards<'a>(
    step_list: &'a StepList,
    checker: &Checker,
) -> Option<Vec<ComparedBoard<'a>>> {
    let format = step_list.infer_format(checker);
    let mut current_queens: Vec<Square> = Vec::new();
    let mut compared_boards = Vec::new();
    let mut has_added_second_or_third_queen = false;
    for item in &step_list.items {
        let LogItem::Board(board) = item else { continue };
        let queens = board.zero_based_queens(format.coordinate_base);
        let previous_queen_count = current_queens.len();
        let change = update_queens_and_classify_change(&mut current_queens, &queens);
        has_added_second_or_third_queen |= change == BoardChange::Step
            && (1..=2).contains(&previous_queen_count)
            && queens.len() == previous_queen_count + 1;
        compared_boards.push(ComparedBoard { board, change, is_full: queens.len() >= format.size.into() });
    }
    has_added_second_or_third_queen.then_some(compared_boards)
}

/// Updates `current_queens`, which is in placement order, to `queens`, and classifies the change.
fn update_queens_and_classify_change(current_queens: &mut Vec<Square>, queens: &[Square]) -> BoardChange {
    let previous_queen_count = current_queens.len();
    let kept_prefix_count = current_queens.iter().take_while(|queen| queens.contains(queen)).count();
    current_queens.retain(|queen| queens.contains(queen));
    let kept_count = current_queens.len();
    for &queen in queens {
        if !current_queens.contains(&queen) {
            current_queens.push(queen);
        }
    }
    match (current_queens.len() - kept_count, previous_queen_count - kept_count) {
        (0, 0) => BoardChange::Repeat,
        (1, _) | (0, 1) if kept_prefix_count == kept_count => BoardChange::Step,
        _ => BoardChange::Other,
    }
}
