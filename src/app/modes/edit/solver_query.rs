//! A question to the solver about the draft (the board being edited). The answer may take any length of time to find.

use crate::{
    app::frame::Deadline,
    options::SolverQuestion,
    puzzle::{Puzzle, Square},
    search::{Goal, Setup, Strategy, count::can_match_rows_to_columns},
    text::{Message, message},
    timeline::Timeline,
};

pub(crate) struct SolverQuery {
    question: SolverQuestion,
    /// Jumps to the first solution, or to the end. The answer is known once the jump arrives.
    timeline: Timeline,
    is_stopped: bool,
}

impl SolverQuery {
    pub(super) fn new(question: SolverQuestion, puzzle: Puzzle) -> Self {
        let goal = if question == SolverQuestion::Ways { Goal::End } else { Goal::Route(1) };
        // If the rows cannot each have a column, there is no solution, and no search is needed.
        let goal = can_match_rows_to_columns(&puzzle).then_some(goal);
        let mut timeline = Timeline::new(Setup::new(puzzle).with_strategy(Strategy::Mrv));
        timeline.set_jump_goal(goal);
        Self { question, timeline, is_stopped: false }
    }

    /// What is asked, unless the user has given up waiting.
    pub(crate) fn question(&self) -> Option<SolverQuestion> {
        (!self.is_stopped).then_some(self.question)
    }

    pub(crate) fn is_working(&self) -> bool {
        !self.has_answer() && !self.is_stopped
    }

    fn has_answer(&self) -> bool {
        self.timeline.jump_goal().is_none()
    }

    pub(super) fn stop(&mut self) {
        self.is_stopped = !self.has_answer();
    }

    /// Searches for the answer until `deadline`. Returns whether there was any searching to do.
    pub(super) fn advance(&mut self, deadline: Deadline) -> bool {
        let is_working = self.is_working();
        if is_working {
            deadline
                .repeat_until_done(|| self.timeline.advance_jump() || self.timeline.is_waiting_for_worker());
        }
        is_working
    }

    /// A square for the next queen that leads to a solution, if a hint was asked for.
    pub(crate) fn hint_square(&self) -> Option<Square> {
        let has_hint = self.question == SolverQuestion::Hint && self.timeline.is_at_solution();
        has_hint.then(|| self.timeline.moment().placed_queens.first().copied())?
    }

    pub(crate) fn sentence(&self) -> Message {
        let figures = self.timeline.known_figures();
        if !self.has_answer() {
            return match figures.routes {
                0 => message!("query-unknown", count = figures.placed),
                count => message!("query-at-least", count),
            };
        }
        if let Some(square) = self.hint_square() {
            return message!("query-hint", square = square.to_coordinate(self.timeline.board().size()));
        }
        match (self.question, figures.routes) {
            (SolverQuestion::Hint, 0) => message!("query-no-hint"),
            (_, 0) => message!("query-impossible"),
            (SolverQuestion::Ways, count) => message!("query-ways", count),
            _ => message!("query-possible"),
        }
    }
}
