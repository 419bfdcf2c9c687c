//! The verdict on one file, which may answer several sizes.

use super::{
    Fault, Report, RequiredParts, Task, Verdict,
    doubt::ReadingDoubt,
    expectation::{Expectation, TotalsCache},
    judgement::Judgement,
};
use crate::{
    judge::{
        note::Note,
        read::{KnownAnswer, Output, OutputHints, ProgramFacts, SearchOutcome, Section, SizeSource},
    },
    puzzle::{Conventions, Puzzle, ReadError, Size},
    text::{Message, message},
};

/// How Python, Java and a shell report that a program has died.
///
/// Not translated: this constant's string literals are matched against a program's output.
const CRASH_MESSAGES: [&str; 3] =
    ["Traceback (most recent call last)", "Exception in thread \"", "Segmentation fault"];

/// Judges any number of files by the same settings, on any number of threads.
#[derive(Default)]
pub(crate) struct Checker {
    /// The puzzle to check against. With `None`, it is the empty board of each file's own size.
    pub puzzle: Option<Puzzle>,
    /// The task to check against. With `None`, it is inferred from each file's content.
    pub task: Option<Task>,
    pub required_parts: RequiredParts,
    pub conventions: Conventions,
    pub program_facts: ProgramFacts,
    totals_cache: TotalsCache,
}

/// Facts about a text other than the boards and counts that it states.
#[derive(Default)]
struct TextFacts {
    has_invalid_utf8: bool,
    /// Whether the text contains one of the [`CRASH_MESSAGES`].
    has_crash_message: bool,
    ends_in_nan: bool,
    /// How often `[]` occurs.
    empty_list_count: usize,
    /// Whether all the `[]` are meant as boards of one size, instead of each saying that a size has no solution.
    are_empty_lists_for_one_size: bool,
}

impl Checker {
    pub(crate) fn new(puzzle: Option<Puzzle>, task: Option<Task>) -> Self {
        Self { puzzle, task, ..Self::default() }
    }

    /// A copy that checks against the empty board of `size`.
    pub(crate) fn with_size(&self, size: Size) -> Self {
        Self {
            conventions: self.conventions.clone(),
            program_facts: self.program_facts,
            required_parts: self.required_parts,
            ..Self::new(Some(Puzzle::empty(size)), self.task)
        }
    }

    /// Judges one text. It takes ownership, so that a large text is freed before its boards are compared.
    pub(crate) fn check(&self, text: String) -> Report {
        let given_size = self.given_size();
        // For a puzzle with no solution, `queens solve` prints nothing, or only a CSV header or an empty JSON list.
        let is_empty_output = self.program_facts.returned_count.is_none()
            && text.lines().all(|line| line.trim().is_empty() || line.starts_with("route,x0"));
        let is_empty_json =
            self.program_facts.returned_count.is_none() && text.split_whitespace().eq(["[", "]"]);
        let has_no_solution =
            || given_size.is_some_and(|size| self.expectation(size).equals_true_total(0, false));
        if is_empty_output && !has_no_solution() {
            return Report::unknown(message!("answer-empty"));
        }
        if is_empty_output || is_empty_json {
            return self.check_known_answer(KnownAnswer::NoSolution);
        }
        let text_facts = TextFacts {
            has_invalid_utf8: text.contains(char::REPLACEMENT_CHARACTER),
            has_crash_message: CRASH_MESSAGES.iter().any(|crash_message| text.contains(crash_message)),
            ends_in_nan: ends_in_nan(&text),
            empty_list_count: text.matches("[]").count(),
            // Without a given size, each `[]` may be the right answer for a different size that has no solution.
            are_empty_lists_for_one_size: given_size.is_some() && !has_no_solution()
                || text.trim_start().starts_with("[["),
        };
        let output =
            Output::read_with_program_facts(&text, given_size, &self.conventions, self.program_facts);
        drop(text);
        self.check_output(output, text_facts)
    }

    pub(crate) fn check_known_answer(&self, answer: KnownAnswer) -> Report {
        let output = Output::of_known_answer(
            answer,
            self.given_size(),
            &self.conventions,
            self.program_facts.is_random,
        );
        self.check_output(output, TextFacts::default())
    }

    fn given_size(&self) -> Option<Size> {
        self.puzzle.as_ref().map(Puzzle::size)
    }

    fn check_output(&self, output: Result<Output, ReadError>, text_facts: TextFacts) -> Report {
        let given_size = self.given_size();
        let TextFacts {
            has_invalid_utf8,
            has_crash_message,
            ends_in_nan,
            empty_list_count,
            are_empty_lists_for_one_size,
        } = text_facts;
        let Output { mut sections, cues } = match output {
            Ok(output) => output,
            Err(error) => {
                let message = message!("answer-unreadable", cause = &error);
                let advice = error.advice().map(|phrase| message!("sentence", phrase));
                return Report {
                    line_number: error.line(),
                    size: given_size,
                    advice,
                    ..Report::unknown(message)
                };
            }
        };
        let reports = sections.iter_mut().filter_map(|section| self.check_section(section, cues));
        let report = match combine_reports(reports.collect(), given_size) {
            Some(report) if has_crash_message && report.verdict == Verdict::Right => {
                report.with_doubt(Some(ReadingDoubt::MayHaveCrashed))
            }
            Some(report) if ends_in_nan && report.verdict == Verdict::Right => {
                report.with_doubt(Some(ReadingDoubt::TotalMayBeNan))
            }
            Some(report) if empty_list_count > 0 && is_right_count_without_boards(&report) => {
                let doubt = (report.stated_count != Some(empty_list_count as u64))
                    .then_some(ReadingDoubt::BoardsMayBeSteps);
                empty_lists_report(empty_list_count, report).with_doubt(doubt)
            }
            Some(report)
                if cues.highest_board_number > 0
                    && !cues.has_boards
                    && is_right_count_without_boards(&report) =>
            {
                report.with_doubt(Some(ReadingDoubt::TitlesWithoutReadableBoards))
            }
            Some(report) if sections.len() == 1 && has_more_titles_than_boards(&report, cues) => {
                report.with_doubt(Some(ReadingDoubt::MoreTitlesThanBoards(cues.highest_board_number)))
            }
            Some(report) if report.verdict != Verdict::Unknown || report.board_count > Some(0) => report,
            _ if empty_list_count > 1 && are_empty_lists_for_one_size && !cues.has_boards => {
                empty_lists_report(empty_list_count, Report { size: given_size, ..Report::default() })
            }
            Some(report) => report,
            None => Report { size: given_size, ..Report::unknown(no_answer_message(has_invalid_utf8)) },
        };
        Report { says_search_failed: cues.outcome == SearchOutcome::GaveUp, ..report }
    }

    fn expectation(&self, size: Size) -> Expectation<'_> {
        let puzzle =
            self.puzzle.clone().filter(|puzzle| puzzle.size() == size).unwrap_or(Puzzle::empty(size));
        Expectation {
            puzzle,
            task: self.task,
            required_parts: self.required_parts,
            totals_cache: &self.totals_cache,
        }
    }

    fn check_section(&self, section: &mut Section, cues: OutputHints) -> Option<Report> {
        let expectation = self.expectation(section.size);
        section.answers.choose_pair_order_for(&expectation.puzzle);
        let Some(mut report) = Judgement::new(section, cues, &expectation).report() else {
            let message = message!("answer-only-steps");
            return (section.intermediate_board_count > 0)
                .then(|| Report { size: Some(section.size), ..Report::unknown(message) });
        };
        report.notes.extend(task_note(&report).filter(|_| self.task.is_none()));
        if section.intermediate_board_count > 0 {
            report
                .notes
                .push(message!("note-steps-passed-over", count = section.intermediate_board_count).into());
        }
        if section.size_source == SizeSource::Default {
            report.notes.push(Note::with_advice(
                message!("note-default-size", size = section.size),
                message!("note-default-size-advice"),
            ));
            report.size = None;
        }
        let other_size = section.other_mentioned_side.filter(|_| report.verdict == Verdict::Right);
        Some(report.with_doubt(other_size.map(ReadingDoubt::MentionsOtherSize)))
    }
}

/// The report on a list of empty lists. A program prints that if it stores its working list instead of a copy.
fn empty_lists_report(count: usize, report: Report) -> Report {
    let message = message!("answer-empty-boards", count);
    Report { board_count: Some(count), valid_board_count: Some(0), ..report }
        .with_wrong_verdict(Fault::Incomplete, message)
}

fn is_right_count_without_boards(report: &Report) -> bool {
    report.verdict == Verdict::Right && report.board_count == Some(0) && report.stated_count > Some(0)
}

/// Whether a list of all solutions is right, but its boards have titles that count past its length, such as
/// `Solution 93`. A number above twice the count of boards is assumed not to be from a title.
fn has_more_titles_than_boards(report: &Report, cues: OutputHints) -> bool {
    let board_count = report.board_count.unwrap_or(0) as u64;
    let lists_all = report.task == Some(Task::AllSolutions)
        && report.stated_count.is_none_or(|count| count == board_count);
    report.verdict == Verdict::Right
        && lists_all
        && cues.numbered_title_count >= board_count
        && (board_count + 1..=2 * board_count).contains(&cues.highest_board_number)
}

fn no_answer_message(has_invalid_utf8: bool) -> Message {
    if has_invalid_utf8 { message!("answer-not-utf8") } else { message!("answer-none-found") }
}

/// A note that says which task was inferred from the text, where the user may have meant another.
fn task_note(report: &Report) -> Option<Note> {
    match report.task.filter(|_| report.board_count > Some(0) && report.verdict != Verdict::Unknown)? {
        Task::OneSolution if report.board_count > Some(1) => {
            Some(Note::with_advice(message!("note-taken-as-some"), message!("note-taken-as-some-advice")))
        }
        Task::AllSolutions if report.fault == Some(Fault::Missing) && report.stated_count.is_none() => {
            Some(Note::with_advice(message!("note-taken-as-all"), message!("note-taken-as-all-advice")))
        }
        Task::UniqueSolutions => Some(Note::with_advice(
            message!("note-taken-as-classes"),
            message!("note-taken-as-classes-advice"),
        )),
        _ => None,
    }
}

/// Combines the reports on each size that one text answers. The text gets the worst of their verdicts.
fn combine_reports(mut reports: Vec<Report>, given_size: Option<Size>) -> Option<Report> {
    let reported_sides: Vec<u8> = reports.iter().filter_map(|report| report.size).map(Size::get).collect();
    let sizes = Message::with_commas(reported_sides.iter().copied());
    let first_index_with = |verdict| reports.iter().position(|report| report.verdict == verdict);
    let given_size_index =
        reports.iter().position(|report| given_size.is_some() && report.size == given_size);
    let index = first_index_with(Verdict::Wrong)
        .or(first_index_with(Verdict::Unknown))
        .or(given_size_index)
        .or(reports.len().checked_sub(1))?;
    let mut report = reports.swap_remove(index);
    if let Some(size) = given_size.filter(|_| given_size_index.is_none() && report.verdict == Verdict::Right)
    {
        let message = message!("answer-lacks-size", sizes, size);
        return Some(Report { size: given_size, ..Report::unknown(message) });
    }
    if reported_sides.len() > 1 {
        let note = if report.verdict == Verdict::Right {
            message!("note-sizes-right", sizes)
        } else {
            message!("note-sizes-judged", sizes)
        };
        report.notes.push(note.into());
    }
    Some(report)
}

/// A count that has gone wrong in JavaScript is `NaN`.
///
/// Not translated: this function's string literal is what a program prints.
pub(in crate::judge) fn ends_in_nan(text: &str) -> bool {
    text.trim_end().ends_with("NaN")
}
