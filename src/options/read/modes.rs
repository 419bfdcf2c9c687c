//! Reads the link keys that open a mode: those of an exercise, of answers to check, of the user's own program or log,
//! and of a tour.

use std::sync::Arc;

use super::reader::FieldReader;
use crate::{
    options::{
        BoardCategory, CheckInput, CheckQuestion, ExerciseAnswer, ExerciseOptions, Key, MAX_QUESTION_COUNT,
        RunHints, Task, Tour, TourPosition, UserProgramOrLog, ValueError, WantedSolutions, WorkKind,
    },
    puzzle::{Size, read_squares},
    search::Setup,
    text::{Named, ToMessage, excerpt},
};

impl FieldReader<'_> {
    pub(super) fn exercise(&mut self, setup: &Setup) -> Option<ExerciseOptions> {
        let question_count = self.read_with(Key::Predict, |text| match text.trim().parse() {
            _ if !setup.strategy().is_tree() => Err(ValueError::ExerciseNeedsTreeSearch(setup.strategy())),
            Ok(question_count @ 1..=MAX_QUESTION_COUNT) => Ok(question_count),
            _ => Err(ValueError::NotAQuestionCount { text: excerpt(text), max: MAX_QUESTION_COUNT }),
        })?;
        let read_answers = |text: &str| {
            text.split(',')
                .take(MAX_QUESTION_COUNT.into())
                .map(|text| read_exercise_answer(text, setup.size()))
                .collect()
        };
        let answers: Vec<ExerciseAnswer> = self.read_with(Key::Answers, read_answers).unwrap_or_default();
        let reviewed_question_index = self.read_with(Key::Review, |text| {
            if answers.len() < question_count.into() {
                return Err(ValueError::ReviewBeforeExerciseEnds);
            }
            read_one_based_index(text, question_count.into())
                .ok_or_else(|| ValueError::NoSuchQuestion(excerpt(text)))
        });
        let shows_feedback = self.is_on(Key::Feedback) && !answers.is_empty();
        Some(ExerciseOptions {
            question_count,
            answers,
            shows_feedback,
            reviewed_index: reviewed_question_index,
        })
    }

    pub(super) fn checked_boards(&mut self) -> Option<CheckInput> {
        let text = self.non_empty_text(Key::Check)?.into();
        let selected_board = self.read_with(Key::Board, |text| {
            read_board_selection(text).ok_or_else(|| ValueError::NotABoardSelection(excerpt(text)))
        });
        let task = self.first_switched_on([
            (Key::One, Task::OneSolution),
            (Key::All, Task::AllSolutions),
            (Key::Unique, Task::UniqueSolutions),
        ]);
        Some(CheckInput { text, selected_board, question: CheckQuestion { size: self.read(Key::N), task } })
    }

    pub(super) fn own_work(&mut self) -> Option<UserProgramOrLog> {
        if self.non_empty_text(Key::Check).is_some() {
            return None;
        }
        let (kind, text) = match self.fields.get(Key::Program) {
            Some(program) => (WorkKind::of_source(program).unwrap_or_default(), program),
            None => (WorkKind::Log, self.non_empty_text(Key::Log)?),
        };
        let hints = RunHints {
            wanted_solutions: self
                .first_switched_on([(Key::One, WantedSolutions::One), (Key::All, WantedSolutions::All)]),
            size: self.read(Key::N),
            board_variable: self.non_empty_text(Key::Board).map(str::to_owned),
            call: self.non_empty_text(Key::Call).map(str::to_owned),
        };
        let saved_run = self.non_empty_text(Key::Run).filter(|_| kind != WorkKind::Log).map(Arc::from);
        Some(UserProgramOrLog { kind, text: text.into(), hints, saved_run })
    }

    pub(super) fn tour(&mut self) -> Option<TourPosition> {
        let tour = self.read_with(Key::Tour, read_tour)?;
        let stop_count = tour.stops().len();
        let stop_index = self.read_with(Key::Stop, |text| {
            read_one_based_index(text, stop_count)
                .ok_or_else(|| ValueError::NoSuchTourStop { text: excerpt(text), stop_count })
        });
        // A link that has a step as well as a stop was made after the user changed what the stop shows.
        let has_view_changed = stop_index.is_some() && self.fields.contains(Key::Step);
        Some(TourPosition { tour, stop_index: stop_index.unwrap_or(0), has_view_changed })
    }

    fn first_switched_on<T>(&mut self, choices: impl IntoIterator<Item = (Key, T)>) -> Option<T> {
        choices.into_iter().find(|&(key, _)| self.is_on(key)).map(|(_, choice)| choice)
    }
}

/// Parses a number from 1 to `count` as a zero-based index.
fn read_one_based_index(text: &str, count: usize) -> Option<usize> {
    let number: usize = text.trim().parse().ok()?;
    number.checked_sub(1).filter(|&index| index < count)
}

fn read_exercise_answer(text: &str, size: Size) -> Result<ExerciseAnswer, ValueError> {
    match text {
        "back" => Ok(ExerciseAnswer::Backtrack),
        "shown" => Ok(ExerciseAnswer::AnswerRevealed),
        _ => match read_squares(text, size).as_deref() {
            Ok(&[square]) => Ok(ExerciseAnswer::Square(square)),
            _ => Err(ValueError::NotAnAnswer(excerpt(text))),
        },
    }
}

/// Parses a value such as `missed-2` into a category and a zero-based index within it.
fn read_board_selection(text: &str) -> Option<(BoardCategory, usize)> {
    let (category, number) = text.split_once('-')?;
    Some((BoardCategory::from_name(category).ok()?, number.parse::<usize>().ok()?.checked_sub(1)?))
}

fn read_tour(text: &str) -> Result<Arc<Tour>, ValueError> {
    if text.is_empty() {
        return Ok(Tour::introduction());
    }
    text.parse::<Tour>().map(Arc::new).map_err(|error| ValueError::BadTour(error.to_message()))
}
