//! The steps that a log gives in one `LogForm`. They are collected before the board's size is known, or whether the
//! coordinates count from 0 or 1.

use std::ops::RangeInclusive;

use crate::{
    judge::{
        answer::Checker,
        record::{
            MAX_STEPS, StepAction,
            builder::{RunFormat, likely_scan},
        },
    },
    puzzle::{Base, MAX_SIDE, Puzzle, Size, Square, read::BaseEvidence},
};

/// Enough placements to tell whether the search goes by rows or by columns.
const MAX_PLACEMENTS_KEPT: usize = 40;

/// How a log shows its steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::judge::record) enum LogForm {
    /// Lines of text such as `place 2 1`.
    Words,
    /// The output of `queens trace`.
    Trace,
    /// Boards printed as grids.
    Grids,
    /// Boards printed as lists with one index for each queen.
    Lists,
    /// Boards printed as pairs of coordinates.
    Pairs,
}

impl LogForm {
    /// The form's name as a selector in a Fluent message.
    pub(in crate::judge::record) fn fluent_selector(self) -> &'static str {
        match self {
            Self::Words => "words",
            Self::Trace => "trace",
            Self::Grids => "grids",
            Self::Lists => "lists",
            Self::Pairs => "pairs",
        }
    }
}

pub(in crate::judge::record) enum LogItem {
    Step {
        act: StepAction,
        source_line: u32,
    },
    Board(Box<LoggedBoard>),
    /// A function call, as the log writes it.
    Call(Box<str>),
    /// The return from the latest call.
    Return,
}

pub(in crate::judge::record) struct LoggedBoard {
    /// The side of a grid, the length of a list, or 0 for pairs.
    pub(super) side: usize,
    /// The queens in the log's own coordinates, which may count from 1.
    pub(super) queens: Box<[Square]>,
    pub(super) line_numbers: RangeInclusive<u32>,
    /// Whether the board has a title such as “Solution 2”.
    pub(super) is_numbered_solution: bool,
}

impl LoggedBoard {
    /// Whether this list holds only 0s and 1s, and so may be one row of a grid and not a board.
    pub(super) fn could_be_row_of_grid(&self) -> bool {
        self.side > 3 && self.queens.len() == self.side && self.queens.iter().all(|queen| queen.x() <= 1)
    }

    /// The queens, shifted to count from 0. In a list that counts from 1, a 0 is a row with no queen.
    pub(in crate::judge::record) fn zero_based_queens(&self, base: [u8; 2]) -> Vec<Square> {
        self.queens
            .iter()
            .filter(|queen| queen.x() >= base[0])
            .map(|&queen| to_zero_based(queen, base))
            .collect()
    }
}

/// Shifts a square to count from 0, given the log's numbers for its first column and first row.
pub(in crate::judge::record) fn to_zero_based(square: Square, [first_column, first_row]: [u8; 2]) -> Square {
    Square::new(square.x().wrapping_sub(first_column), square.y().wrapping_sub(first_row))
}

pub(in crate::judge::record) struct StepList {
    pub form: LogForm,
    pub items: Vec<LogItem>,
    pub step_count: usize,
    /// The minimum and maximum `[column, row]` seen, ignoring negative numbers.
    min_coordinates: [u8; 2],
    max_coordinates: [u8; 2],
    /// The largest side of any printed board.
    max_board_side: usize,
    /// Whether a printed board includes the rows that have no queen yet.
    has_padded_boards: bool,
    first_placements: Vec<Square>,
    has_removals: bool,
    has_rejections: bool,
    has_solutions: bool,
}

impl StepList {
    pub(super) fn new(form: LogForm) -> Self {
        Self {
            form,
            items: Vec::new(),
            step_count: 0,
            min_coordinates: [u8::MAX; 2],
            max_coordinates: [0; 2],
            max_board_side: 0,
            has_padded_boards: false,
            first_placements: Vec::new(),
            has_removals: false,
            has_rejections: false,
            has_solutions: false,
        }
    }

    /// Whether the step limit is reached. One extra step is kept, so that the recording can tell that it was cut short.
    pub(in crate::judge::record) fn is_full(&self) -> bool {
        self.step_count > MAX_STEPS || self.items.len() > 3 * MAX_STEPS
    }

    pub(super) fn has_placements(&self) -> bool {
        !self.first_placements.is_empty()
    }

    pub(super) fn max_board_side(&self) -> usize {
        self.max_board_side
    }

    /// Whether the printed boards show their size, as grids and padded lists do.
    pub(in crate::judge::record) fn shows_size(&self) -> bool {
        self.form == LogForm::Grids || self.has_padded_boards
    }

    pub(super) fn add_step(&mut self, act: StepAction, source_line: u32) {
        match act {
            StepAction::Place(square) => {
                self.extend_bounds(square);
                if self.first_placements.len() < MAX_PLACEMENTS_KEPT {
                    self.first_placements.push(square);
                }
            }
            StepAction::Reject(square) => {
                self.extend_bounds(square);
                self.has_rejections = true;
            }
            StepAction::Remove(_) => self.has_removals = true,
            // Ignore a second solution step in a row. A program may log `solution`, and then print a heading of its own
            // for the same solution.
            StepAction::Solution
                if matches!(self.items.last(), Some(LogItem::Step { act: StepAction::Solution, .. })) =>
            {
                return;
            }
            StepAction::Solution => self.has_solutions = true,
            StepAction::Move { to, .. } => self.extend_bounds(to),
            StepAction::RemoveFromEmptySquare(_) | StepAction::DeadEnd(_) => {}
        }
        self.items.push(LogItem::Step { act, source_line });
        self.step_count += 1;
    }

    pub(super) fn add_board(&mut self, board: LoggedBoard) {
        let previous =
            if let Some(LogItem::Board(previous)) = self.items.last() { &previous.queens[..] } else { &[] };
        if self.first_placements.len() < MAX_PLACEMENTS_KEPT {
            self.first_placements.extend(board.queens.iter().filter(|queen| !previous.contains(queen)));
        }
        for &queen in &board.queens {
            self.extend_bounds(queen);
        }
        self.max_board_side = self.max_board_side.max(board.side);
        self.has_padded_boards |= board.queens.len() < board.side;
        self.items.push(LogItem::Board(board.into()));
        self.step_count += 1;
    }

    fn extend_bounds(&mut self, square: Square) {
        for (axis, number) in [square.x(), square.y()]
            .into_iter()
            .enumerate()
            .filter(|&(_, number)| usize::from(number) <= MAX_SIDE)
        {
            self.min_coordinates[axis] = self.min_coordinates[axis].min(number);
            self.max_coordinates[axis] = self.max_coordinates[axis].max(number);
        }
    }

    /// Whether the columns (axis 0) or the rows (axis 1) are counted from 0 or from 1.
    fn infer_base(&self, axis: usize, checker: &Checker) -> Base {
        let has_zero = self.min_coordinates.map(|min| min == 0);
        let max_coordinates = self.max_coordinates.map(usize::from);
        let evidence = |has_zero: bool, max: usize, side: usize| BaseEvidence {
            board_count_with_zero: has_zero.into(),
            board_count_with_side_number: (side > 0 && max == side).into(),
        };
        let (evidence, default) = match (self.form, &checker.puzzle) {
            (LogForm::Trace | LogForm::Grids, _) => return Base::Zero,
            (LogForm::Lists, _) if axis == 1 => return Base::Zero,
            (LogForm::Lists, puzzle) => {
                let side = puzzle.as_ref().map_or(self.max_board_side, |puzzle| puzzle.size().into());
                // In a padded list a 0 may be a row with no queen.
                (evidence(has_zero[0] && self.max_board_side <= 3, max_coordinates[0], side), Base::Zero)
            }
            // Givens and blocked squares can keep a search off the first row and column, so 0 may never appear.
            (_, Some(puzzle)) if !puzzle.is_empty() => (
                evidence(has_zero[axis], max_coordinates[0].max(max_coordinates[1]), puzzle.size().into()),
                Base::Zero,
            ),
            _ => {
                let default = if has_zero.contains(&true) { Base::Zero } else { Base::One };
                (evidence(has_zero[axis], max_coordinates[axis], max_coordinates[1 - axis] + 1), default)
            }
        };
        evidence.base(&checker.conventions).unwrap_or(default)
    }

    /// The best interpretation of the log so far.
    pub(in crate::judge::record) fn infer_format(&self, checker: &Checker) -> RunFormat {
        let size = checker.puzzle.as_ref().map(Puzzle::size);
        let coordinate_base = [0, 1].map(|axis| self.infer_base(axis, checker) as u8);
        let extent =
            |axis: usize| usize::from((self.max_coordinates[axis] + 1).saturating_sub(coordinate_base[axis]));
        let side = self.max_board_side.max(extent(0)).max(extent(1)).clamp(1, MAX_SIDE);
        RunFormat {
            is_local_search: false,
            size: size.or(Size::new(side).ok().filter(|_| self.step_count > 0)).unwrap_or_default(),
            scan: likely_scan(&self.first_placements),
            coordinate_base,
            reports_rejections: self.has_rejections,
            reports_solutions: self.has_solutions,
            placement_overwrites: self.form == LogForm::Words && !self.has_removals,
        }
    }
}
