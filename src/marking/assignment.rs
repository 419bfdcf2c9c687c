//! An assignment: its tests, and the points of each.

use std::{ops::Range, path::Path};

use serde::Deserialize;
use toml::Spanned;

use super::MarkingError;
use crate::{
    files,
    judge::{
        answer::{RequiredParts, Task, solution_count},
        run::{PuzzleInput, Test},
    },
    puzzle::{Conventions, Puzzle, Scan, Size, SizeHint, read::Reader, read_squares},
    text::{Message, ToMessage, excerpt, message},
};

const DEFAULT_SIDES: [usize; 5] = [4, 5, 6, 7, 8];
const MAX_TESTS: usize = 100;
const MAX_FIRST_BOARDS: usize = 1000;
const MAX_POINTS: f64 = 1e6;

#[derive(Debug, Default)]
pub(crate) struct Assignment {
    pub(super) tests: Vec<GradedTest>,
    pub(super) command: Option<String>,
    pub(super) call: Option<String>,
    /// How each input file was read, for the marker to check.
    pub input_readings: Vec<Message>,
}

#[derive(Debug)]
pub(super) struct GradedTest {
    pub test: Test,
    pub points: f64,
    pub name: Message,
}

/// The file as it is written. The names of the fields are its keys.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct AssignmentFile {
    task: Option<Spanned<String>>,
    first: Option<Spanned<usize>>,
    command: Option<Spanned<String>>,
    call: Option<Spanned<String>>,
    #[serde(default)]
    test: Vec<Spanned<TestTable>>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct TestTable {
    size: Option<Spanned<usize>>,
    input: Option<Spanned<String>>,
    position: Option<Spanned<String>>,
    block: Option<Spanned<String>>,
    block_symbol: Option<String>,
    queen_symbol: Option<String>,
    task: Option<Spanned<String>>,
    first: Option<Spanned<usize>>,
    points: Option<Spanned<f64>>,
}

/// A mistake, and the bytes of the file that it is in.
struct Mistake(Range<usize>, Message);

/// What a test asks to be printed.
#[derive(Clone, Copy, Default)]
struct Question {
    task: Option<Task>,
    required_parts: RequiredParts,
}

impl Assignment {
    /// A point for each of the sizes 4 to 8.
    pub(crate) fn with_default_tests() -> Self {
        Self { tests: default_tests(Question::default()), ..Self::default() }
    }

    pub(crate) fn read(path: &Path) -> Result<Self, MarkingError> {
        let text = files::read_text(path)?;
        Self::parse(&text, path.parent().unwrap_or(Path::new(""))).map_err(|Mistake(span, cause)| {
            let line_number = text[..text.floor_char_boundary(span.start)].matches('\n').count() + 1;
            MarkingError::at_line(path, line_number, cause)
        })
    }

    pub(super) fn max_score(&self) -> f64 {
        self.tests.iter().map(|test| test.points).sum()
    }

    /// `folder` is the one that the paths of the input files start from.
    fn parse(text: &str, folder: &Path) -> Result<Self, Mistake> {
        let file: AssignmentFile = toml::from_str(text)
            .map_err(|error| Mistake(error.span().unwrap_or_default(), Message::verbatim(error.message())))?;
        let common_question = question_of(file.task.as_ref(), file.first.as_ref(), Question::default())?;
        if let Some((_, call)) = file.command.as_ref().zip(file.call.as_ref()) {
            return Err(Mistake(call.span(), message!("assignment-call-with-command")));
        }
        if let Some(extra_table) = file.test.get(MAX_TESTS) {
            return Err(Mistake(extra_table.span(), message!("assignment-too-many-tests", most = MAX_TESTS)));
        }
        let mut assignment = Self {
            command: file.command.map(Spanned::into_inner),
            call: file.call.map(Spanned::into_inner),
            ..Self::default()
        };
        for table in &file.test {
            assignment.add_test(table, common_question, folder)?;
        }
        match file.test.first() {
            None => assignment.tests = default_tests(common_question),
            Some(table) if assignment.max_score() == 0.0 => {
                return Err(Mistake(table.span(), message!("assignment-no-points")));
            }
            Some(_) => {}
        }
        Ok(assignment)
    }

    fn add_test(
        &mut self,
        spanned_table: &Spanned<TestTable>,
        common_question: Question,
        folder: &Path,
    ) -> Result<(), Mistake> {
        let table = spanned_table.get_ref();
        let Question { task, required_parts } =
            question_of(table.task.as_ref(), table.first.as_ref(), common_question)?;
        let points = match &table.points {
            Some(points) if !(0.0..=MAX_POINTS).contains(points.get_ref()) => {
                return Err(Mistake(points.span(), message!("assignment-bad-points")));
            }
            Some(points) => *points.get_ref(),
            None => 1.0,
        };
        let read_size = |side: &Spanned<usize>| {
            Size::new(*side.get_ref()).map_err(|error| Mistake(side.span(), error.to_message()))
        };
        let size = table.size.as_ref().map(read_size).transpose()?;
        let (input, puzzle, place) = match (&table.input, size) {
            (Some(name), _) if task.is_none() => {
                return Err(Mistake(name.span(), message!("assignment-input-needs-task")));
            }
            (Some(name), _) => {
                let input = self.read_input(name, table, size, folder)?;
                (Some(input.clone()), input.puzzle, Message::verbatim(name.get_ref()))
            }
            (None, _) if let Some(key) = table.position.as_ref().or(table.block.as_ref()) => {
                return Err(Mistake(key.span(), message!("assignment-puzzle-needs-input")));
            }
            (None, Some(size)) => (None, Puzzle::empty(size), Message::verbatim(size)),
            (None, None) => {
                return Err(Mistake(spanned_table.span(), message!("assignment-test-needs-size")));
            }
        };
        if task.is_some_and(|task| task != Task::OneSolution)
            && solution_count(&puzzle, task == Some(Task::UniqueSolutions)).is_none()
        {
            return Err(Mistake(
                spanned_table.span(),
                message!("assignment-too-large-to-count", size = puzzle.size()),
            ));
        }
        let mut test = Test { size: puzzle.size(), input, task, required_parts };
        let name = test_name(place, &test);
        // On 1 × 1, “1” is both the board and the count.
        if test.size.get() == 1 {
            test = Test { task: Some(Task::AllSolutions), required_parts: RequiredParts::Any, ..test };
        }
        self.tests.push(GradedTest { name, test, points });
        Ok(())
    }

    fn read_input(
        &mut self,
        name: &Spanned<String>,
        table: &TestTable,
        size: Option<Size>,
        folder: &Path,
    ) -> Result<PuzzleInput, Mistake> {
        let file_text = files::read_text(&folder.join(name.get_ref()))
            .map_err(|error| Mistake(name.span(), error.to_message()))?;
        // A program gets the same input whichever system the file was saved on.
        let text: String = file_text.lines().flat_map(|line| [line, "\n"]).collect();
        let size_hint = size.map_or(SizeHint::Otherwise(Size::default()), SizeHint::Exactly);
        // In a puzzle that is set, a star marks a square that no queen may have.
        let has_star = text.contains('*') && table.queen_symbol.as_deref() != Some("*");
        let conventions = Conventions {
            block_symbol: table.block_symbol.clone().or(has_star.then(|| "*".to_owned())),
            queen_symbol: table.queen_symbol.clone(),
            ..Conventions::default()
        };
        let reader = Reader { size_hint, scan: Scan::Rows, conventions };
        let (puzzle, assumption) = if table.position.is_some() || table.block.is_some() {
            (stated_puzzle(table, &reader)?, None)
        } else {
            let unreadable = |error| {
                Mistake(
                    name.span(),
                    message!("assignment-input-unreadable", file = name.get_ref(), cause = &error),
                )
            };
            let reading = reader.read(&text).map_err(unreadable)?;
            (reading.puzzle().map_err(unreadable)?, reading.note.and_then(|note| note.assumption()))
        };
        let reading = message!(
            "assignment-input-reading",
            file = name.get_ref(),
            size = puzzle.size(),
            blocked = puzzle.blocked().len(),
            givens = puzzle.givens().len()
        );
        let advice = assumption.map(|assumption| message!("assignment-input-assumption", assumption));
        self.input_readings.push(Message::sentences([reading].into_iter().chain(advice)));
        Ok(PuzzleInput { text, puzzle })
    }
}

/// The puzzle of a test's `position` and `block`, which say what its input file means.
fn stated_puzzle(table: &TestTable, reader: &Reader) -> Result<Puzzle, Mistake> {
    let mut puzzle = Puzzle::empty(reader.size_hint.size());
    if let Some(position) = &table.position {
        let reading = reader.read(position.get_ref()).and_then(|reading| reading.puzzle());
        puzzle = reading.map_err(|error| Mistake(position.span(), error.to_message()))?;
    }
    let Some(block) = &table.block else { return Ok(puzzle) };
    let blocked = read_squares(block.get_ref(), puzzle.size())
        .map_err(|error| Mistake(block.span(), error.to_message()))?;
    Puzzle::new(puzzle.size(), puzzle.givens().iter(), puzzle.blocked().iter().chain(blocked))
        .map_err(|error| Mistake(block.span(), error.message_for_size(puzzle.size())))
}

/// The question that a table's keys state, or `inherited` if it has neither key.
fn question_of(
    task: Option<&Spanned<String>>,
    first: Option<&Spanned<usize>>,
    inherited: Question,
) -> Result<Question, Mistake> {
    let read_task = |name: &Spanned<String>| match name.get_ref().trim().to_lowercase().as_str() {
        "one" => Ok((Task::OneSolution, RequiredParts::Boards)),
        "all" => Ok((Task::AllSolutions, RequiredParts::Boards)),
        "unique" => Ok((Task::UniqueSolutions, RequiredParts::Boards)),
        "count" => Ok((Task::AllSolutions, RequiredParts::Count)),
        other => Err(Mistake(name.span(), message!("assignment-unknown-task", text = excerpt(other)))),
    };
    let (task, required_parts) = match (task.map(read_task).transpose()?, first) {
        (None, None) => return Ok(inherited),
        (Some(question), None) => question,
        (_, Some(first)) if !(1..=MAX_FIRST_BOARDS).contains(first.get_ref()) => {
            return Err(Mistake(first.span(), message!("assignment-bad-first", most = MAX_FIRST_BOARDS)));
        }
        (None | Some((Task::AllSolutions, _)), Some(first)) => {
            (Task::AllSolutions, RequiredParts::FirstBoardsAndCount(*first.get_ref()))
        }
        (Some(_), Some(first)) => {
            return Err(Mistake(first.span(), message!("assignment-first-with-other-task")));
        }
    };
    Ok(Question { task: Some(task), required_parts })
}

fn default_tests(Question { task, required_parts }: Question) -> Vec<GradedTest> {
    let graded_test = |size: Size| {
        let test = Test { size, input: None, task, required_parts };
        GradedTest { name: test_name(Message::verbatim(size), &test), test, points: 1.0 }
    };
    DEFAULT_SIDES.into_iter().filter_map(|side| Size::new(side).ok()).map(graded_test).collect()
}

/// `place` is the test's size, or the name of its input file.
fn test_name(place: Message, test: &Test) -> Message {
    match (test.task, test.required_parts) {
        (None, _) => place,
        (_, RequiredParts::FirstBoardsAndCount(count)) => message!("test-name-first", place, count),
        (_, RequiredParts::Count) => message!("test-name-count", place),
        (Some(Task::OneSolution), _) => message!("test-name-one", place),
        (Some(Task::AllSolutions), _) => message!("test-name-all", place),
        (Some(Task::UniqueSolutions), _) => message!("test-name-unique", place),
    }
}
