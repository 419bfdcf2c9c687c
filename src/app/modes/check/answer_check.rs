//! The pasted answer, and which of its boards is on screen.

use bevy::prelude::Resource;

use super::{
    checked_list::{CheckedBoard, CheckedList},
    checked_text::CheckedText,
};
use crate::{
    app::{command::ModeCommand, frame::Deadline, mode_id::Mode},
    options::{CheckInput, CheckQuestion},
    puzzle::{Board, Puzzle},
    search::Setup,
    text::{Message, message},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum CheckCommand {
    /// Puts the gallery's board with this index on screen.
    Select(usize),
    /// Judges the text again, as an answer to this question.
    SetQuestion(CheckQuestion),
    /// Judges the text on the empty board, in place of the puzzle that was assumed.
    UseEmptyBoard,
    Close,
}

impl ModeCommand for CheckCommand {}

#[derive(Resource, Default)]
pub(crate) struct AnswerCheck {
    checked_input: Option<(CheckInput, CheckedText)>,
    /// The setup that was on screen when the answer was pasted. The text may be an answer to its puzzle.
    pub(super) setup: Setup,
    /// The mode that closing the check goes back to.
    pub(super) previous_mode: Mode,
}

impl AnswerCheck {
    /// The pasted text, with the question and the board that the user has chosen.
    pub(super) fn input(&self) -> Option<&CheckInput> {
        Some(&self.checked_input.as_ref()?.0)
    }

    pub(crate) fn checked_text(&self) -> Option<&CheckedText> {
        Some(&self.checked_input.as_ref()?.1)
    }

    pub(crate) fn board_list(&self) -> Option<&CheckedList> {
        self.checked_text()?.board_list.as_ref()
    }

    pub(crate) fn question(&self) -> CheckQuestion {
        self.input().map(|input| input.question).unwrap_or_default()
    }

    /// The puzzle that the text was judged against.
    pub(super) fn puzzle(&self) -> &Puzzle {
        self.checked_text().map_or(self.setup.puzzle(), |text| &text.puzzle)
    }

    /// The index of the board that is on screen. It is 0 until the user has chosen a board that is in the list.
    pub(crate) fn selected_index(&self) -> usize {
        let index_in_list =
            |(category, index_in_category)| self.board_list()?.indices_of(category).nth(index_in_category);
        self.input().and_then(|input| input.selected_board).and_then(index_in_list).unwrap_or(0)
    }

    fn selected_board(&self) -> Option<(&CheckedList, &CheckedBoard)> {
        Some((self.board_list()?, self.board_list()?.boards().get(self.selected_index())?))
    }

    /// The selected board, or the puzzle's own board if the text has no boards.
    pub(crate) fn board(&self) -> Board {
        match self.selected_board() {
            Some((list, board)) => list.to_board(board),
            None => self.puzzle().into(),
        }
    }

    pub(super) fn sentence(&self) -> Message {
        match (self.selected_board(), self.checked_text().and_then(|text| text.report.stated_count)) {
            (Some((list, board)), _) => list.sentence(board),
            (None, Some(count)) => message!("check-only-count", count),
            (None, None) => message!("check-no-board"),
        }
    }

    pub(super) fn select(&mut self, index: usize) {
        if let Some((input, CheckedText { board_list: Some(list), .. })) = &mut self.checked_input
            && let Some(board) = list.boards().get(index)
        {
            input.selected_board = Some((board.category(), index - list.indices_of(board.category()).start));
        }
    }

    /// Judges a new text against the puzzle on screen, or against the puzzle of the previous check if it answers that one.
    pub(super) fn start(&mut self, input: CheckInput, setup_on_screen: &Setup) {
        let judge = |setup: &Setup| CheckedText::new(&input, setup.puzzle());
        let mut checked_text = judge(setup_on_screen);
        // Editing a checked board changes the puzzle on screen, but not the puzzle that is being answered.
        let may_answer_earlier_puzzle =
            checked_text.puzzle != *setup_on_screen.puzzle() && !self.setup.puzzle().is_empty();
        let text_on_earlier_puzzle = may_answer_earlier_puzzle.then(|| judge(&self.setup));
        match text_on_earlier_puzzle.filter(|text| text.puzzle == *self.setup.puzzle()) {
            Some(text) => checked_text = text,
            None => self.setup = setup_on_screen.clone(),
        }
        self.checked_input = Some((input, checked_text));
    }

    pub(super) fn set_question(&mut self, question: CheckQuestion) {
        if let Some((input, text)) = &mut self.checked_input {
            input.question = question;
            input.selected_board = None;
            *text = CheckedText::new(input, self.setup.puzzle());
        }
    }

    pub(super) fn use_empty_board(&mut self) {
        self.setup = self.setup.clone().with_puzzle(Puzzle::empty(self.setup.size()));
        self.set_question(self.question());
    }

    /// Does a frame's share of the search for missed solutions, and returns whether there was any work to do.
    pub(super) fn advance_missing_solution_search(&mut self, deadline: Deadline) -> bool {
        let list = self.checked_input.as_mut().and_then(|(_, text)| text.board_list.as_mut());
        list.is_some_and(|list| list.advance(deadline))
    }
}
