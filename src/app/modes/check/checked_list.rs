//! The boards of a pasted text, each marked as invalid, repeated or found, and the solutions that the text lacks.

use std::ops::Range;

use crate::{
    app::frame::Deadline,
    judge::{
        answer::{Flaw, Marking, Occurrence, SolutionLister, SolutionPoll},
        read::AnswerBoards,
    },
    options::BoardCategory,
    puzzle::{Board, Puzzle, Size, Square},
    text::{Message, message},
};

/// The most missed solutions (those that the text lacks) that are listed. Any further ones are only counted.
const MAX_LISTED_MISSED_SOLUTIONS: u64 = 20_000;

/// One board of the gallery: a board of the text, or a solution that it lacks.
pub(crate) struct CheckedBoard {
    size: Size,
    queens: Vec<Square>,
    status: BoardStatus,
}

enum BoardStatus {
    Flawed {
        board_number: usize,
        line_number: usize,
        flaw: Flaw,
    },
    /// A true solution, and where the text has it. `None` means that the text lacks it.
    Solution(Option<Occurrence>),
}

impl CheckedBoard {
    pub(crate) fn category(&self) -> BoardCategory {
        match self.status {
            BoardStatus::Flawed { .. } => BoardCategory::Invalid,
            BoardStatus::Solution(None) => BoardCategory::Missed,
            BoardStatus::Solution(Some(Occurrence { count: 2.., .. })) => BoardCategory::Repeated,
            BoardStatus::Solution(Some(_)) => BoardCategory::Found,
        }
    }
}

pub(crate) struct CheckedList {
    /// The judge's findings on each board of the text.
    marking: Marking,
    /// Sorted by category, so that the faulty boards come first.
    boards: Vec<CheckedBoard>,
    /// The search for missed solutions, while it is running.
    missed_solution_search: Option<SolutionLister>,
    missed_count: u64,
    has_search_given_up: bool,
}

impl CheckedList {
    pub(super) fn new(mut answers: AnswerBoards, puzzle: Puzzle) -> Self {
        answers.choose_pair_order_for(&puzzle);
        let is_up_to_symmetry = false;
        let marking = Marking::new(&answers, puzzle, is_up_to_symmetry);
        let flawed_boards = marking.flawed_boards.iter().map(|(number, answer, flaw)| CheckedBoard {
            size: answer.size,
            queens: answer.queens.clone(),
            status: BoardStatus::Flawed {
                board_number: *number,
                line_number: answer.line_number,
                flaw: *flaw,
            },
        });
        let solutions = marking.solutions().into_iter();
        let found_boards = solutions.map(|(queens, occurrence)| CheckedBoard {
            size: answers.size,
            queens,
            status: BoardStatus::Solution(Some(occurrence)),
        });
        let mut boards: Vec<CheckedBoard> = flawed_boards.chain(found_boards).collect();
        boards.sort_by_cached_key(|board| board.category() as usize);
        Self { marking, boards, missed_solution_search: None, missed_count: 0, has_search_given_up: false }
    }

    /// The same list, to which [`Self::advance`] will add each solution that the text lacks.
    pub(super) fn with_search_for_missed_solutions(self) -> Self {
        Self { missed_solution_search: Some(SolutionLister::of(&self.marking.puzzle)), ..self }
    }

    /// The same list with the solutions in `missed_boards` added. `count` is the number of all missed solutions, if
    /// that is known.
    pub(super) fn with_missed_solutions(mut self, missed_boards: &[Board], count: Option<u64>) -> Self {
        let missed_board = |board: &Board| CheckedBoard {
            size: board.size,
            queens: board.queens.iter().collect(),
            status: BoardStatus::Solution(None),
        };
        self.add_missed(missed_boards.iter().map(missed_board).collect());
        Self { missed_count: count.unwrap_or(missed_boards.len() as u64), ..self }
    }

    fn add_missed(&mut self, missed_boards: Vec<CheckedBoard>) {
        let index = self.boards.partition_point(|board| board.category() <= BoardCategory::Missed);
        self.boards.splice(index..index, missed_boards);
    }

    /// Does a frame's share of the search for missed solutions, and returns whether there was any to do.
    pub(super) fn advance(&mut self, deadline: Deadline) -> bool {
        let Some(missed_solution_search) = &mut self.missed_solution_search else { return false };
        let mut missed_boards = Vec::new();
        let is_search_over = deadline.repeat_until_done(|| match missed_solution_search.poll() {
            SolutionPoll::Solution(route) if self.marking.occurrence(route.queens()).is_none() => {
                self.missed_count += 1;
                let missed_board = || CheckedBoard {
                    size: self.marking.puzzle.size(),
                    queens: route.queens().to_vec(),
                    status: BoardStatus::Solution(None),
                };
                missed_boards.extend((self.missed_count <= MAX_LISTED_MISSED_SOLUTIONS).then(missed_board));
                false
            }
            SolutionPoll::Solution(_) | SolutionPoll::NotYet => false,
            end => {
                self.has_search_given_up = matches!(end, SolutionPoll::GaveUp);
                true
            }
        });
        self.missed_solution_search.take_if(|_| is_search_over);
        self.add_missed(missed_boards);
        true
    }

    pub(crate) fn boards(&self) -> &[CheckedBoard] {
        &self.boards
    }

    /// The indices of the boards that are in this category.
    pub(crate) fn indices_of(&self, category: BoardCategory) -> Range<usize> {
        self.boards.partition_point(|board| board.category() < category)
            ..self.boards.partition_point(|board| board.category() <= category)
    }

    pub(crate) fn to_board(&self, board: &CheckedBoard) -> Board {
        self.marking.board(board.size, &board.queens)
    }

    pub(crate) fn count(&self, category: BoardCategory) -> u64 {
        match category {
            BoardCategory::Invalid => (self.marking.board_count - self.marking.valid_board_count) as u64,
            BoardCategory::Missed => self.missed_count,
            _ => self.indices_of(category).len() as u64,
        }
    }

    /// Whether every missed solution has been counted.
    pub(crate) fn is_missed_count_final(&self) -> bool {
        self.missed_solution_search.is_none() && !self.has_search_given_up
    }

    pub(crate) fn sentence(&self, board: &CheckedBoard) -> Message {
        match board.status {
            BoardStatus::Flawed { board_number, line_number, flaw } => {
                let flaw = flaw.describe(self.marking.puzzle.size());
                message!("check-board-flawed", number = board_number, line = line_number, flaw)
            }
            BoardStatus::Solution(None) => message!("check-board-missed"),
            BoardStatus::Solution(Some(Occurrence { line_number: line, count: 1, .. })) => {
                message!("check-board-found", line)
            }
            BoardStatus::Solution(Some(Occurrence { line_number: line, count: times, .. })) => {
                message!("check-board-repeated", times, line)
            }
        }
    }
}
