//! Makes a recording that shows a text's boards one after another. It is for a text that is not a log of a search,
//! such as a program's printed solutions.

use std::sync::Arc;

use super::{
    Recording,
    builder::{RecordingBuilder, RunFormat},
};
use crate::{
    judge::{
        answer::Checker,
        read::{Output, printed_grids},
    },
    puzzle::{Conventions, Puzzle, Size},
};

pub(super) fn has_several_boards(text: &str) -> bool {
    let conventions = Conventions::default();
    let board_count = match Output::read(text, None, &conventions) {
        Ok(output) => output
            .sections
            .iter()
            .map(|section| section.answers.iter().len() + section.intermediate_board_count)
            .sum(),
        Err(_) => printed_grids(text, &conventions).len(),
    };
    board_count > 1
}

/// A recording of the text's boards of one size, preferably `judged_size`. Returns `None` if any of those boards was
/// read as an intermediate step of a search, and not as an answer.
pub(in crate::judge) fn recording_of_answer(
    title: Arc<str>,
    text: &str,
    checker: &Checker,
    judged_size: Option<Size>,
) -> Option<Recording> {
    let output = Output::read(text, checker.puzzle.as_ref().map(Puzzle::size), &checker.conventions).ok()?;
    let sections_with_boards = output.sections.iter().filter(|section| section.answers.iter().len() > 0);
    let section = sections_with_boards.max_by_key(|section| Some(section.size) == judged_size)?;
    if section.intermediate_board_count > 0 {
        return None;
    }
    let mut builder = RecordingBuilder::new(title, RunFormat { size: section.size, ..RunFormat::default() });
    if let Some(puzzle) = checker.puzzle.as_ref().filter(|puzzle| puzzle.size() == section.size) {
        builder.set_puzzle(puzzle);
    }
    for answer in section.answers.iter().filter(|answer| answer.size == section.size) {
        builder.change_board_to(&answer.queens);
    }
    builder.add_pending_solution();
    Some(builder.recording)
}
