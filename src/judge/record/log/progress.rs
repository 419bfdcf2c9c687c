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
    Repeat,
    Other,
}

struct ComparedBoard<'a> {
    board: &'a LoggedBoard,
    change: BoardChange,
    is_full: bool,
}

/// The printed boards that show steps of a search, as opposed to its answer.
pub(in crate::judge::record) struct ProgressBoards {
    pub form: LogForm,
    /// The range of output lines that each board is on, in order.
    line_ranges: Vec<RangeInclusive<u32>>,
    /// Whether each board up to the last step is a step, a repeat or a numbered solution. If not, some boards that are
    /// taken for the answer may be progress too.
    pub explains_every_board: bool,
    /// The last line on which `[]` can be the search's empty board instead of a claim that there are no solutions.
    last_empty_board_line_number: u32,
}

impl ProgressBoards {
    /// Finds the progress boards. Returns `None` unless the boards grow from an empty one, one queen at a time, which
    /// those of a local search do not.
    pub(super) fn of(step_list: &StepList, checker: &Checker) -> Option<Self> {
        let compared_boards = compare_boards(step_list, checker)?;
        let repeat_count = compared_boards
            .iter()
            .filter(|entry| entry.change == BoardChange::Repeat && !entry.is_full)
            .count();
        let prints_twice = repeat_count > MAX_ACCIDENTAL_REPEATS;
        let last_step_index = compared_boards.iter().rposition(|entry| entry.change == BoardChange::Step)?;
        let base = step_list.infer_format(checker).coordinate_base;
        let is_solution = |entry: &ComparedBoard| {
            entry.is_full && clashes(&entry.board.zero_based_queens(base)).next().is_none()
        };
        let is_progress = |index: usize, entry: &ComparedBoard| match entry.change {
            _ if entry.board.is_numbered_solution => false,
            // A single board after the solution is probably the answer, even if it has lost or moved a queen.
            BoardChange::Step => {
                index + 1 < compared_boards.len() || !is_solution(&compared_boards[index.saturating_sub(1)])
            }
            BoardChange::Repeat
                if prints_twice && compared_boards[index.saturating_sub(1)].change == BoardChange::Step =>
            {
                true
            }
            BoardChange::Repeat => !entry.is_full && index + 1 < compared_boards.len(),
            BoardChange::Other => false,
        };
        let progress = compared_boards.iter().enumerate().filter(|&(index, entry)| is_progress(index, entry));
        let line_ranges = progress.map(|(_, entry)| entry.board.line_numbers.clone()).collect();
        let explains_every_board = compared_boards[..last_step_index]
            .iter()
            .all(|entry| entry.change != BoardChange::Other || entry.board.is_numbered_solution);
        let last_step_board = compared_boards[last_step_index].board;
        let last_empty_board_line_number =
            last_step_board.line_numbers.end() + u32::from(last_step_board.queens.len() == 1);
        Some(Self { last_empty_board_line_number, form: step_list.form, line_ranges, explains_every_board })
    }

    pub(super) fn last_line_number(&self) -> u32 {
        self.line_ranges.last().map_or(0, |lines| *lines.end())
    }

    /// The text with its progress boards blanked out. The horizontal rules between them go too, since together they
    /// would form a grid.
    pub(super) fn blank_out_in(&self, text: &str) -> String {
        let mut board_ranges = self.line_ranges.iter().peekable();
        let mut remaining_text = String::new();
        for (line, line_number) in text.lines().zip(1_u32..) {
            while board_ranges.peek().is_some_and(|lines| lines.end() + 1 < line_number) {
                board_ranges.next();
            }
            let is_horizontal_rule =
                ['-', '=', '_', '*'].iter().any(|&symbol| line.trim().chars().all(|c| c == symbol));
            let is_progress = board_ranges.clone().take(2).any(|lines| {
                lines.contains(&line_number)
                    || is_horizontal_rule && (lines.start() - 1..=lines.end() + 1).contains(&line_number)
            });
            let is_empty_board = line_number <= self.last_empty_board_line_number
                && ["[]", "()"].iter().any(|empty| line.trim_end().ends_with(empty));
            remaining_text.extend([if is_progress || is_empty_board { "" } else { line }, "\n"]);
        }
        remaining_text
    }
}

/// Each board with its change. Returns `None` unless some board adds a second or third queen to the previous one.
fn compare_boards<'a>(step_list: &'a StepList, checker: &Checker) -> Option<Vec<ComparedBoard<'a>>> {
    let format = step_list.infer_format(checker);
    let mut current_queens: Vec<Square> = Vec::new();
    let mut compared_boards = Vec::new();
    let mut has_grown = false;
    for entry in &step_list.items {
        let LogItem::Board(board) = entry else { continue };
        let queens = board.zero_based_queens(format.coordinate_base);
        let previous_count = current_queens.len();
        let change = apply_board(&mut current_queens, &queens);
        has_grown |= change == BoardChange::Step
            && (1..=2).contains(&previous_count)
            && queens.len() == previous_count + 1;
        compared_boards.push(ComparedBoard { board, change, is_full: queens.len() >= format.size.into() });
    }
    has_grown.then_some(compared_boards)
}

/// Updates `current_queens`, which is in placement order, to `queens`, and classifies the change.
fn apply_board(current_queens: &mut Vec<Square>, queens: &[Square]) -> BoardChange {
    let previous_count = current_queens.len();
    let kept_prefix_count = current_queens.iter().take_while(|queen| queens.contains(queen)).count();
    current_queens.retain(|queen| queens.contains(queen));
    let kept_count = current_queens.len();
    for &queen in queens {
        if !current_queens.contains(&queen) {
            current_queens.push(queen);
        }
    }
    match (current_queens.len() - kept_count, previous_count - kept_count) {
        (0, 0) => BoardChange::Repeat,
        (1, _) | (0, 1) if kept_prefix_count == kept_count => BoardChange::Step,
        _ => BoardChange::Other,
    }
}
