//! A pasted answer with the verdict that `queens check` gives it, and the puzzle that it is taken to answer.

use super::checked_list::CheckedList;
use crate::{
    judge::{
        answer::{Checker, Report, Verdict},
        read::{Output, Section, SizeSource, size_with_published_total},
        record::check_text,
    },
    options::{BoardCategory, CheckInput, Task},
    puzzle::{Conventions, Puzzle, Size},
    text::message,
};

/// The solutions of a puzzle with more queens than this still to place cannot be counted within a frame.
const MAX_QUEENS_FOR_QUICK_COUNT: usize = 12;

pub(crate) struct CheckedText {
    pub report: Report,
    /// The puzzle that the text was judged against.
    pub puzzle: Puzzle,
    /// The text's boards, or `None` if it has none.
    pub board_list: Option<CheckedList>,
    /// The board sizes that the text could be meant for, if it leaves that open.
    pub possible_sizes: Vec<Size>,
}

impl CheckedText {
    pub(super) fn new(input: &CheckInput, puzzle_on_screen: &Puzzle) -> Self {
        let report_without_puzzle = check(input, None);
        let section = section_of(&input.text, None, report_without_puzzle.size);
        let possible_sizes = section
            .as_ref()
            .map_or(Vec::new(), |section| possible_sizes(section, &report_without_puzzle, puzzle_on_screen));

        let judge_against = |puzzle: Puzzle| (check_against(input, &puzzle), puzzle);
        let report_with_puzzle = match (input.question.size, &section) {
            (Some(size), _) if size == puzzle_on_screen.size() => {
                Some(judge_against(puzzle_on_screen.clone()))
            }
            (Some(size), _) => Some(judge_against(Puzzle::empty(size))),
            (None, Some(section)) if may_be_about_puzzle(section, puzzle_on_screen) => {
                Some(judge_against(puzzle_on_screen.clone()))
                    .filter(|(report, _)| prefers_assumed_puzzle(section, &report_without_puzzle, report))
            }
            (None, _) => None,
        };
        let (report, section, assumed_puzzle) = match report_with_puzzle {
            Some((report, puzzle)) => {
                let section = section_of(&input.text, Some(puzzle.size()), report.size);
                (report, section, Some(puzzle))
            }
            None => (report_without_puzzle, section, None),
        };
        let size_from_count = size_implied_by_count(&report).filter(|_| report.verdict == Verdict::Right);
        let size_from_boards = section.as_ref().map(|section| section.size);
        let size = report.size.or(size_from_count).or(size_from_boards).unwrap_or(puzzle_on_screen.size());
        let puzzle = assumed_puzzle.filter(|puzzle| puzzle.size() == size).unwrap_or(Puzzle::empty(size));

        let lacks_solutions = report.task == Some(Task::AllSolutions) && report.verdict != Verdict::Right;
        let is_missed_solution_selected = matches!(input.selected_board, Some((BoardCategory::Missed, _)));
        let answers = section.map(|section| section.answers).filter(|answers| answers.iter().len() > 0);
        let board_list = answers.map(|answers| {
            let board_list = CheckedList::new(answers, puzzle.clone());
            match report.task {
                Some(Task::UniqueSolutions) => {
                    board_list.with_missed_solutions(&report.missing_boards, report.missing_solution_count)
                }
                _ if lacks_solutions || is_missed_solution_selected || is_slow_to_count(&puzzle) => {
                    board_list.with_search_for_missed_solutions()
                }
                _ => board_list,
            }
        });
        Self { report, puzzle, board_list, possible_sizes }
    }
}

fn check(input: &CheckInput, puzzle: Option<Puzzle>) -> Report {
    let mut checker = Checker::default();
    checker.puzzle = puzzle;
    checker.task = input.question.task;
    check_text(&checker, input.text.to_string())
}

fn check_against(input: &CheckInput, puzzle: &Puzzle) -> Report {
    if is_slow_to_count(puzzle) {
        let message = message!("check-too-large");
        return Report { size: Some(puzzle.size()), ..Report::unknown(message) };
    }
    check(input, Some(puzzle.clone()))
}

/// Whether counting the solutions of `puzzle` would take over a frame. An empty board's total is only looked up.
fn is_slow_to_count(puzzle: &Puzzle) -> bool {
    !puzzle.is_empty() && usize::from(puzzle.size()) - puzzle.givens().len() > MAX_QUEENS_FOR_QUICK_COUNT
}

/// The part of `text` that a report on `judged_size` is about.
fn section_of(text: &str, stated_size: Option<Size>, judged_size: Option<Size>) -> Option<Section> {
    let mut sections = Output::read(text, stated_size, &Conventions::default()).ok()?.sections;
    let index = sections.iter().rposition(|section| Some(section.size) == judged_size).unwrap_or(0);
    (index < sections.len()).then(|| sections.swap_remove(index))
}

/// Whether `puzzle` has givens or blocked squares, and most boards of `section` respect them.
fn mostly_fits_puzzle(section: &Section, puzzle: &Puzzle) -> bool {
    let mut answers = section.answers.clone();
    answers.choose_pair_order_for(puzzle);
    let fitting_count = answers.iter().filter(|answer| puzzle.admits(&answer.queens)).count();
    !puzzle.is_empty() && puzzle.size() == section.size && 2 * fitting_count > answers.iter().len()
}

/// Whether the text could be about the board on screen, although the user has not said so.
fn may_be_about_puzzle(section: &Section, puzzle_on_screen: &Puzzle) -> bool {
    let names_no_size = section.size_source == SizeSource::Default;
    names_no_size && *puzzle_on_screen != Puzzle::default() || mostly_fits_puzzle(section, puzzle_on_screen)
}

/// Whether to use the report that assumes the puzzle on screen. That puzzle may have nothing to do with the text, so
/// it must never make a verdict worse. With equal verdicts, the puzzle is assumed only if the text's boards fit it.
fn prefers_assumed_puzzle(section: &Section, without_puzzle: &Report, with_puzzle: &Report) -> bool {
    match (without_puzzle.verdict, with_puzzle.verdict) {
        (_, Verdict::Right) | (Verdict::Wrong, Verdict::Unknown) => true,
        (first, second) => first == second && section.size_source != SizeSource::Default,
    }
}

/// The size that has as many solutions, or symmetry classes, as the text counts.
fn size_implied_by_count(report: &Report) -> Option<Size> {
    let count = report.stated_count?;
    let size_by_class_count = size_with_published_total(count, true);
    size_with_published_total(count, report.task == Some(Task::UniqueSolutions)).or(size_by_class_count)
}

fn possible_sizes(section: &Section, report: &Report, puzzle_on_screen: &Puzzle) -> Vec<Size> {
    let mut sizes = match (section.size_source, section.other_mentioned_side) {
        (SizeSource::Default, _) if report.stated_count.is_some() => {
            size_implied_by_count(report).into_iter().chain([section.size, puzzle_on_screen.size()]).collect()
        }
        (_, Some(side)) => Size::new(side).into_iter().chain([section.size]).collect(),
        _ => Vec::new(),
    };
    sizes.sort_unstable();
    sizes.dedup();
    sizes
}
