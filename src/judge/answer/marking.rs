//! Checks which boards are solutions, and which solutions are repeated.

use std::collections::{HashMap, HashSet};

use crate::{
    judge::read::{AnswerBoard, AnswerBoards},
    puzzle::{Board, Puzzle, PuzzleError, Size, Square, Symmetry, clashes, read::ShapeError},
    text::{Message, message},
};

/// The most flawed boards that are kept. Any more are only counted.
const MAX_KEPT_FLAWED_BOARDS: usize = 2000;

/// The most solutions for which memory is reserved in advance. A longer file may just repeat one board.
const MAX_RESERVED_SOLUTIONS: usize = 400_000;

/// Why a board is not a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    Misshapen(ShapeError),
    /// The board has this size, which is not the puzzle's.
    OtherSize(Size),
    OffBoard,
    Clash(PuzzleError),
    OnBlockedSquare(Square),
    LacksGivenQueen(Square),
    /// The board has only this many queens.
    Incomplete(usize),
}

impl Flaw {
    fn of(answer: &AnswerBoard, puzzle: &Puzzle) -> Option<Self> {
        let queens = &answer.queens;
        let is_full = queens.len() >= puzzle.size().into();
        let is_missing_given = |&given: &Square| {
            !queens.contains(&given) && (is_full || queens.iter().any(|queen| queen.attacks(given).is_some()))
        };
        if let Some(shape_error) = answer.shape_error {
            Some(Self::Misshapen(shape_error))
        } else if answer.size != puzzle.size() {
            Some(Self::OtherSize(answer.size))
        } else if let Some((first, second, attack_direction)) = clashes(queens).next() {
            Some(Self::Clash(PuzzleError::Clash(first, second, attack_direction)))
        } else if answer.has_queen_off_board {
            Some(Self::OffBoard)
        } else if let Some(&queen) = queens.iter().find(|&&queen| puzzle.blocked().contains(queen)) {
            Some(Self::OnBlockedSquare(queen))
        } else if let Some(given) = puzzle.givens().iter().find(is_missing_given) {
            Some(Self::LacksGivenQueen(given))
        } else {
            (!is_full).then_some(Self::Incomplete(queens.len()))
        }
    }

    /// What is wrong with a board of a puzzle of this size.
    pub(crate) fn describe(self, size: Size) -> Message {
        match self {
            Self::Misshapen(shape_error) => message!("flaw-misshapen", shape = &shape_error),
            Self::OtherSize(other_size) => message!("flaw-other-size", other = other_size, size),
            Self::OffBoard => message!("flaw-off-board", size),
            Self::Clash(clash) => clash.message_for_size(size),
            Self::OnBlockedSquare(square) => message!("flaw-on-block", square = square.to_coordinate(size)),
            Self::LacksGivenQueen(square) => {
                message!("flaw-lacks-given", square = square.to_coordinate(size))
            }
            Self::Incomplete(queen_count) => {
                message!("flaw-incomplete", queens = queen_count, needed = size.get())
            }
        }
    }
}

/// Where a solution first occurs in the file, and how many times.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Occurrence {
    pub line_number: u32,
    /// The board's position among the file's boards, counted from 1.
    pub board_number: u32,
    pub count: u32,
    /// The series (boards of the same format and label) in which the solution last occurred. Only a repeat within one
    /// series counts.
    latest_series_id: u16,
}

/// The result of checking each board of a file against a puzzle.
pub(crate) struct Marking {
    pub puzzle: Puzzle,
    pub board_count: usize,
    /// The number of boards that are solutions, including repeats.
    pub valid_board_count: usize,
    /// The first flawed boards, each with its number. Boards that break a rule come before those that only lack queens.
    pub flawed_boards: Vec<(usize, AnswerBoard, Flaw)>,
    /// The first board that repeats another, with its number and the earlier occurrence.
    pub first_repeat: Option<(usize, AnswerBoard, Occurrence)>,
    pub repeat_count: usize,
    /// The occurrence of each solution, keyed by the column of each row's queen.
    occurrences: HashMap<Box<[u8]>, Occurrence>,
    /// Whether rotations and reflections count as the same solution.
    is_up_to_symmetry: bool,
}

impl Marking {
    /// Checks every board. With `is_up_to_symmetry`, rotations and reflections count as the same solution.
    pub(crate) fn new(answers: &AnswerBoards, puzzle: Puzzle, is_up_to_symmetry: bool) -> Self {
        let mut marking = Self {
            puzzle,
            board_count: answers.iter().len(),
            valid_board_count: 0,
            flawed_boards: Vec::new(),
            first_repeat: None,
            repeat_count: 0,
            occurrences: HashMap::with_capacity(answers.iter().len().min(MAX_RESERVED_SOLUTIONS)),
            is_up_to_symmetry,
        };
        let mut incomplete_boards = Vec::new();
        for (answer, board_number) in answers.iter().zip(1..) {
            match Flaw::of(&answer, &marking.puzzle) {
                None => marking.add_solution(board_number, answer),
                Some(flaw) => {
                    let kept_boards = if matches!(flaw, Flaw::Incomplete(_)) {
                        &mut incomplete_boards
                    } else {
                        &mut marking.flawed_boards
                    };
                    if kept_boards.len() < MAX_KEPT_FLAWED_BOARDS {
                        kept_boards.push((board_number, answer, flaw));
                    }
                }
            }
        }
        marking.flawed_boards.append(&mut incomplete_boards);
        marking
    }

    fn add_solution(&mut self, board_number: usize, answer: AnswerBoard) {
        self.valid_board_count += 1;
        let first_occurrence = Occurrence {
            line_number: answer.line_number as u32,
            board_number: board_number as u32,
            count: 0,
            latest_series_id: answer.series_id,
        };
        let occurrence =
            self.occurrences.entry(self.solution_key(&answer.queens)).or_insert(first_occurrence);
        let is_same_series =
            std::mem::replace(&mut occurrence.latest_series_id, answer.series_id) == answer.series_id;
        occurrence.count += u32::from(is_same_series);
        if occurrence.count > 1 && is_same_series {
            self.repeat_count += 1;
            self.first_repeat.get_or_insert((board_number, answer, *occurrence));
        }
    }

    /// A key that is equal for boards that count as the same solution.
    pub(super) fn solution_key(&self, queens: &[Square]) -> Box<[u8]> {
        self.canonical_columns(queens, self.is_up_to_symmetry)
    }

    /// The column of each row's queen. With `is_up_to_symmetry`, the result is the smallest among the rotations and
    /// reflections.
    fn canonical_columns(&self, queens: &[Square], is_up_to_symmetry: bool) -> Box<[u8]> {
        let columns = |queens: &[Square]| {
            let mut columns = vec![0; queens.len()];
            for queen in queens {
                columns[usize::from(queen.y())] = queen.x();
            }
            columns.into_boxed_slice()
        };
        let apply_symmetry = |symmetry: Symmetry| {
            queens.iter().map(|&queen| symmetry.apply(queen, self.puzzle.size())).collect::<Vec<_>>()
        };
        let symmetric_boards = Symmetry::ALL
            .into_iter()
            .filter(|_| is_up_to_symmetry)
            .map(apply_symmetry)
            .filter(|board| self.puzzle.admits(board));
        symmetric_boards.map(|board| columns(&board)).min().unwrap_or_else(|| columns(queens))
    }

    /// The number of different solutions.
    pub(crate) fn distinct_solution_count(&self) -> usize {
        self.occurrences.len()
    }

    /// The number of boards, without those that show a solution again in another series.
    pub(super) fn board_count_without_reprints(&self) -> usize {
        self.board_count - self.valid_board_count + self.repeat_count + self.distinct_solution_count()
    }

    /// The number of solutions that differ under rotation and reflection.
    pub(super) fn symmetry_class_count(&self) -> usize {
        let solutions = self.solutions().into_iter();
        solutions.map(|(queens, _)| self.canonical_columns(&queens, true)).collect::<HashSet<_>>().len()
    }

    /// Whether some square has a queen in every solution. True if there are no solutions.
    pub(super) fn has_common_queen(&self) -> bool {
        let Some(first) = self.occurrences.keys().next() else { return true };
        (0..first.len()).any(|row| self.occurrences.keys().all(|columns| columns[row] == first[row]))
    }

    /// Where the file has this solution, if it does.
    pub(crate) fn occurrence(&self, solution: &[Square]) -> Option<Occurrence> {
        self.occurrences.get(&self.solution_key(solution)).copied()
    }

    /// The file's different solutions, in order of appearance.
    pub(crate) fn solutions(&self) -> Vec<(Vec<Square>, Occurrence)> {
        let queens = |columns: &[u8]| columns.iter().zip(0..).map(|(&x, y)| Square::new(x, y)).collect();
        let mut solutions: Vec<_> =
            self.occurrences.iter().map(|(columns, &occurrence)| (queens(columns), occurrence)).collect();
        solutions.sort_unstable_by_key(|(_, occurrence)| occurrence.board_number);
        solutions
    }

    /// A board with these queens and the puzzle's blocked squares.
    pub(crate) fn board(&self, size: Size, queens: &[Square]) -> Board {
        Board { size, queens: queens.iter().copied().collect(), blocked: self.puzzle.blocked().within(size) }
    }
}
