//! The verdict on the part of a text that answers one size. It is `wrong` if some objection is certain, and `right` if
//! there is no objection.

use std::collections::HashSet;

use super::{
    Fault, Flaw, Marking, Report, RequiredParts, SolutionLister, Task,
    counts::TotalClaims,
    doubt::ReadingDoubt,
    expectation::{Expectation, puzzle_name},
    task::{are_boards_only_examples, doubt_about_missing_solutions, inferred_task},
};
use crate::{
    judge::read::{AnswerBoard, CountClaim, OutputHints, Section},
    puzzle::{Board, Square},
    text::{Message, message},
};

/// How many missing solutions a report shows.
const MAX_MISSING_SOLUTIONS_SHOWN: usize = 5;

/// A fault in the answer, under the likeliest reading of its text.
struct Objection {
    fault: Fault,
    message: Message,
    line_number: Option<usize>,
    board: Option<Board>,
    /// Present if another plausible reading would clear the objection.
    doubt: Option<ReadingDoubt>,
}

pub(super) struct Judgement<'a> {
    section: &'a Section,
    cues: OutputHints,
    expectation: &'a Expectation<'a>,
    /// The numbers of solutions that the text states.
    counts: TotalClaims<'a>,
    /// The result of checking each board.
    marking: Marking,
    task: Task,
}

impl<'a> Judgement<'a> {
    pub(super) fn new(section: &'a Section, cues: OutputHints, expectation: &'a Expectation<'a>) -> Self {
        let counts = TotalClaims::new(section, cues, expectation);
        let marking = Marking::new(
            &section.answers,
            expectation.puzzle.clone(),
            expectation.task == Some(Task::UniqueSolutions),
        );
        let task = expectation.task.unwrap_or_else(|| inferred_task(&marking, &counts, cues, expectation));
        Self { section, cues, expectation, counts, marking, task }
    }

    /// The report on the section, or `None` if there is neither a board nor a count.
    pub(super) fn report(&self) -> Option<Report> {
        let correct_claim = self.counts.correct_claim(self.is_up_to_symmetry());
        let mut incorrect_claims = self.counts.incorrect_claims(self.is_up_to_symmetry());
        // If the task does not ask for all solutions, a count of the boards shown is also correct.
        let distinct_solution_count = self.marking.distinct_solution_count() as u64;
        incorrect_claims.retain(|(count, _)| {
            self.task != Task::OneSolution
                || distinct_solution_count == 0
                || count.value != distinct_solution_count
        });
        let count = incorrect_claims.first().map(|&(count, _)| count).or(correct_claim);
        let mut report = Report {
            size: Some(self.marking.puzzle.size()),
            board_count: Some(self.marking.board_count),
            valid_board_count: Some(self.marking.valid_board_count),
            stated_count: count.map(|count| count.value),
            task: Some(self.task),
            ..Report::default()
        };
        if self.marking.board_count == 0 && self.task == Task::OneSolution && count?.value > 0 {
            let message = message!("answer-count-without-board", count = count?.value);
            return Some(Report { message, ..report });
        }

        // If the count exceeds the boards shown, they are only examples, unless the user asked for all solutions.
        let are_boards_only_examples = self.expectation.required_parts.has_count()
            || self.expectation.task.is_none()
                && count.is_some_and(|count| are_boards_only_examples(&self.marking, count.value, self.cues));
        let needs_all_solutions = self.task != Task::OneSolution && self.marking.board_count > 0;
        let must_list_all_solutions = needs_all_solutions && !are_boards_only_examples;
        let solution_count_in_answer = if must_list_all_solutions {
            Some(distinct_solution_count)
        } else {
            count.map(|count| count.value)
        };
        let total =
            solution_count_in_answer.and_then(|_| self.expectation.true_total(self.is_up_to_symmetry()));
        report.missing_solution_count = total
            .zip(solution_count_in_answer)
            .map(|(total, solution_count_in_answer)| total.saturating_sub(solution_count_in_answer));
        if must_list_all_solutions && report.missing_solution_count != Some(0) {
            report.missing_boards = self.missing_boards();
        }

        let miscount_objections =
            incorrect_claims.iter().filter_map(|&(count, doubt)| self.miscount_objection(count, doubt));
        let board_objections = [
            self.flawed_board_objection(),
            self.repeated_board_objection(),
            self.missing_solutions_objection(&report),
            self.first_boards_objection(),
        ]
        .into_iter()
        .flatten();
        let objections = board_objections
            .chain(miscount_objections)
            .map(|objection| self.with_doubt_about_given_queen(objection));
        match objections.min_by_key(|objection| objection.doubt.is_some()) {
            Some(Objection { fault, message, line_number, board, doubt }) => {
                let report = Report { line_number, board, ..report }.with_wrong_verdict(fault, message);
                Some(report.with_doubt(doubt))
            }
            None if solution_count_in_answer.is_some() && total.is_none() => {
                let message = message!("answer-too-large-to-count", puzzle = self.puzzle_name());
                Some(Report { message, ..report })
            }
            None => self.report_for_right_answer(report, total.filter(|_| must_list_all_solutions)),
        }
    }

    fn is_up_to_symmetry(&self) -> bool {
        self.task == Task::UniqueSolutions
    }

    fn puzzle_name(&self) -> Message {
        puzzle_name(&self.expectation.puzzle)
    }

    fn board_objection(
        &self,
        answer: &AnswerBoard,
        fault: Fault,
        message: Message,
        doubt: Option<ReadingDoubt>,
    ) -> Objection {
        let board = answer.shape_error.is_none().then(|| self.marking.board(answer.size, &answer.queens));
        Objection { fault, message, line_number: Some(answer.line_number), board, doubt }
    }

    fn flawed_board_objection(&self) -> Option<Objection> {
        let (board_number, answer, flaw) = self.marking.flawed_boards.first()?;
        let fault = if matches!(flaw, Flaw::Incomplete(_)) { Fault::Incomplete } else { Fault::Invalid };
        let cause = flaw.describe(self.marking.puzzle.size());
        let line_number = answer.line_number;
        let message = match self.marking.board_count {
            1 => message!("answer-only-board-flawed", line = line_number, cause),
            _ => message!("answer-board-flawed", line = line_number, cause, number = *board_number),
        };
        Some(self.board_objection(
            answer,
            fault,
            message,
            self.section.non_solutions_may_be_steps.then_some(ReadingDoubt::BoardsMayBeSteps),
        ))
    }

    fn repeated_board_objection(&self) -> Option<Objection> {
        let (board_number, answer, first_occurrence) =
            self.marking.first_repeat.as_ref().filter(|_| self.task != Task::OneSolution)?;
        let message = message!(
            "answer-board-repeats",
            number = *board_number,
            line = answer.line_number,
            first_number = first_occurrence.board_number,
            first_line = first_occurrence.line_number,
            is_by_class = self.is_up_to_symmetry()
        );
        let distinct_solution_count = self.marking.distinct_solution_count();
        let repeats_whole_list = distinct_solution_count > 1
            && self.marking.repeat_count == distinct_solution_count
            && *board_number == distinct_solution_count + 1;
        let may_be_intended = repeats_whole_list
            || self.expectation.equals_true_total(1, self.is_up_to_symmetry())
            || self.cues.may_repeat_solution
            || self.cues.has_restarted_list
            || self.cues.is_random_search;
        let doubt = (may_be_intended && self.expectation.task.is_none()).then_some(ReadingDoubt::MayBeSample);
        Some(self.board_objection(
            answer,
            Fault::Duplicate,
            message,
            self.or_doubt_that_boards_are_steps(doubt),
        ))
    }

    fn missing_solutions_objection(&self, report: &Report) -> Option<Objection> {
        let board = Some(report.missing_boards.first()?.clone());
        let count = self.marking.distinct_solution_count();
        let is_up_to_symmetry = self.is_up_to_symmetry();
        let puzzle = self.puzzle_name();
        let message = match self.expectation.true_total(is_up_to_symmetry) {
            Some(total) => {
                message!("answer-lacks-solutions", puzzle, total, count, is_by_class = is_up_to_symmetry)
            }
            None => {
                message!("answer-lacks-uncounted-solutions", puzzle, count, is_by_class = is_up_to_symmetry)
            }
        };
        let has_no_explicit_task = self.expectation.task.is_none();
        let doubt = has_no_explicit_task
            .then(|| doubt_about_missing_solutions(&self.marking, self.cues, self.expectation))
            .flatten();
        Some(Objection {
            fault: Fault::Missing,
            message,
            line_number: None,
            board,
            doubt: self.or_doubt_that_boards_are_steps(doubt),
        })
    }

    /// The objection if the first few solutions were asked for, and the boards are other than those.
    fn first_boards_objection(&self) -> Option<Objection> {
        let RequiredParts::FirstBoardsAndCount(wanted_count) = self.expectation.required_parts else {
            return None;
        };
        let shown_solutions = self.marking.solutions();
        shown_solutions.first()?;
        let mut first_routes = Vec::new();
        SolutionLister::of(&self.marking.puzzle).visit_while(|route| {
            first_routes.push(route);
            first_routes.len() < wanted_count
        });
        let first_difference = |transform: fn(Square) -> Square| {
            (0..first_routes.len()).find(|&index| {
                let is_shown = |&queen: &Square| {
                    shown_solutions.get(index).is_some_and(|(queens, _)| queens.contains(&transform(queen)))
                };
                !first_routes[index].queens().iter().all(is_shown)
            })
        };
        // A search by columns finds the same boards with their rows and columns swapped.
        let wrong_index =
            first_difference(|queen| Square::new(queen.y(), queen.x())).and(first_difference(|queen| queen));
        let (fault, message, board) = match wrong_index {
            Some(index) => {
                let board = self.marking.board(self.marking.puzzle.size(), first_routes[index].queens());
                (
                    Fault::Missing,
                    message!(
                        "answer-not-first-in-order",
                        wanted = wanted_count,
                        number = index + 1,
                        columns = Message::with_commas(board.queens.iter().map(|queen| queen.x() + 1))
                    ),
                    Some(board),
                )
            }
            None if shown_solutions.len() > wanted_count => (
                Fault::Invalid,
                message!("answer-more-than-first", wanted = wanted_count, count = shown_solutions.len()),
                None,
            ),
            None => return None,
        };
        let may_be_misread =
            self.cues.may_have_unrecognised_board().then_some(ReadingDoubt::TitlesWithoutReadableBoards);
        Some(Objection {
            fault,
            message,
            line_number: None,
            board,
            doubt: self.or_doubt_that_boards_are_steps(may_be_misread),
        })
    }

    fn with_doubt_about_given_queen(&self, objection: Objection) -> Objection {
        let may_have_given_queen = objection.fault == Fault::Missing
            && self.cues.may_have_given_queen()
            && self.expectation.puzzle.is_empty()
            && self.marking.has_common_queen();
        Objection {
            doubt: objection.doubt.or(may_have_given_queen.then_some(ReadingDoubt::MayHaveGivenQueen)),
            ..objection
        }
    }

    /// Returns `doubt`, or else the doubt that the boards are search steps, among which repeated or missing solutions
    /// are to be expected.
    fn or_doubt_that_boards_are_steps(&self, doubt: Option<ReadingDoubt>) -> Option<ReadingDoubt> {
        doubt.or(self.section.non_solutions_may_be_steps.then_some(ReadingDoubt::BoardsMayBeSteps))
    }

    fn miscount_objection(&self, count: CountClaim, doubt: Option<ReadingDoubt>) -> Option<Objection> {
        // If the text also states the true total, its number of "unique" solutions counts symmetry classes. Otherwise a
        // word such as "distinct" may mean either classes or all solutions.
        let is_up_to_symmetry = self.is_up_to_symmetry()
            || count.must_count_classes
            || count.may_count_symmetry_classes && self.counts.correct_claim(false).is_some();
        let total = self.expectation.true_total(is_up_to_symmetry)?;
        let puzzle = self.puzzle_name();
        let message = if count.says_no_solution {
            message!("answer-denies-solutions", puzzle, total)
        } else {
            message!("answer-miscounts", puzzle, total, count = count.value, is_by_class = is_up_to_symmetry)
        };
        Some(Objection {
            fault: if count.value < total { Fault::Missing } else { Fault::Invalid },
            message,
            line_number: (self.marking.board_count > 0).then_some(count.line_number),
            board: None,
            doubt,
        })
    }

    /// The report when there is no objection. `listed_total` is the total, if the boards list every solution.
    fn report_for_right_answer(&self, report: Report, listed_total: Option<u64>) -> Option<Report> {
        let puzzle = self.puzzle_name();
        let is_up_to_symmetry = self.is_up_to_symmetry();
        if let Some(count) = listed_total {
            return Some(report.with_right_verdict(message!(
                "answer-complete",
                puzzle,
                count,
                is_by_class = is_up_to_symmetry
            )));
        }
        let Some(first_answer) = self.section.answers.iter().next() else {
            let count = report.stated_count?;
            return Some(report.with_right_verdict(message!(
                "answer-count-right",
                puzzle,
                count,
                is_by_class = is_up_to_symmetry
            )));
        };
        let has_count = report.stated_count.is_some();
        let message = match self.marking.distinct_solution_count() {
            1 => message!("answer-board-right", puzzle, has_count),
            _ => message!("answer-boards-right", puzzle, has_count, boards = self.marking.board_count),
        };
        let board = Some(self.marking.board(first_answer.size, &first_answer.queens));
        Some(Report { board, ..report }.with_right_verdict(message))
    }

    fn missing_boards(&self) -> Vec<Board> {
        let marking = &self.marking;
        let mut boards = Vec::new();
        let mut seen_solution_keys = HashSet::new();
        SolutionLister::of(&marking.puzzle).visit_while(|route| {
            if marking.occurrence(route.queens()).is_none()
                && seen_solution_keys.insert(marking.solution_key(route.queens()))
            {
                boards.push(marking.board(marking.puzzle.size(), route.queens()));
            }
            boards.len() < MAX_MISSING_SOLUTIONS_SHOWN
        });
        boards
    }
}
