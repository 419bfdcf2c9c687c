//! The answer to a question about a draft, which may take any length of time to find.

use crate::{
    app::{command::Inquiry, frame::Deadline},
    puzzle::{Notation, Puzzle, Square},
    search::{Goal, Search, Setup, Strategy},
    words::counted,
};

pub struct Finding {
    inquiry: Inquiry,
    search: Search,
    state: State,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Working,
    Known,
    Stopped,
}

impl Finding {
    pub(super) fn new(inquiry: Inquiry, puzzle: Puzzle) -> Self {
        Self {
            inquiry,
            search: Search::new(Setup::new(puzzle).with_strategy(Strategy::Mrv)),
            state: State::Working,
        }
    }

    pub fn is_working(&self) -> bool {
        self.state == State::Working
    }

    pub(super) fn stop(&mut self) {
        if self.is_working() {
            self.state = State::Stopped;
        }
    }

    /// Does a frame's share of the work, if there is any.
    pub(super) fn work(&mut self, deadline: Deadline) -> bool {
        let (was_working, goal) =
            (self.is_working(), if self.inquiry == Inquiry::Ways { Goal::End } else { Goal::Route(1) });
        if was_working && deadline.run(|| self.search.approach(&goal, Deadline::SLICE / 4)) {
            self.state = State::Known;
        }
        was_working
    }

    /// A square from which the draft can be completed, if one was asked for.
    pub fn hint(&self) -> Option<Square> {
        self.search
            .placed()
            .first()
            .copied()
            .filter(|_| self.inquiry == Inquiry::Hint && self.search.is_at_solution())
    }

    pub fn sentence(&self, notation: Notation) -> String {
        let routes = self.search.figures().routes;
        match (self.state == State::Known, routes, self.hint()) {
            (false, 0, _) => {
                format!("Not known yet, after {}.", counted(self.search.figures().placed, "placement"))
            }
            (false, ..) => format!("Not known yet: at least {}.", counted(routes, "way")),
            (true, 0, _) if self.inquiry == Inquiry::Hint => {
                "It cannot be completed from here: take something off.".into()
            }
            (true, 0, _) => "It cannot be completed.".into(),
            (.., Some(square)) => format!("Try {}.", notation.square(square, self.search.setup().size())),
            _ if self.inquiry == Inquiry::Ways => {
                format!("It can be completed in {}.", counted(routes, "way"))
            }
            _ => "Yes, it can be completed.".into(),
        }
    }
}
