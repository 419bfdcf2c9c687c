//! One step, as views see it.

use std::sync::Arc;

use super::{
    detail::{ConflictPlot, Domain, MomentDetail},
    source_info::SourceInfo,
};
use crate::{
    judge::record::VariableText,
    puzzle::{Along, Scan, Size, Square},
    search::{BoardSetup, Event, Figures, LineRole},
    text::{Message, message},
};

/// Everything that is shown about one step. The timeline's source fills it in, and views only display it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Moment {
    pub info: Arc<SourceInfo>,
    pub figures: Figures,
    /// The search's own queens, in the order placed.
    pub placed_queens: Vec<Square>,
    pub event: Option<Event>,
    pub is_last_step: bool,
    /// The text that [`Self::sentence`] returns.
    pub(in crate::timeline) explanation: Message,
    /// The line of the code listing that the step runs, identified by its role.
    pub code_line_role: LineRole,
    /// A second line of code to highlight. For a placement it is the recursive call, and for a removal the line of code
    /// that ended the call.
    pub related_code_line_role: Option<LineRole>,
    /// The call stack, with the outermost call first.
    pub calls: Vec<Call>,
    pub current_line: Option<CurrentLine>,
    /// What is specific to a tree search, a local search or a user's program. Only scenes match on this; other views
    /// use the methods below.
    pub detail: MomentDetail,
}

/// The row or column that the search is working on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CurrentLine {
    pub line: u8,
    /// Whether the line has no free square left.
    pub is_dead_end: bool,
}

/// One frame of the call stack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Call {
    /// The call as text: `solve(3)`.
    pub name: Message,
    /// The call's local variables as text: `x = 5`.
    pub variables: Message,
    pub state: CallState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CallState {
    /// The call waits for the one that it made to return.
    Waiting,
    Running,
    /// This step made the call.
    Pushed,
    /// The call has just returned, and is no longer on the stack.
    Popped,
}

impl Moment {
    /// The strategy's name, or the name of the user's file.
    pub(crate) fn title(&self) -> Message {
        self.info.title.clone()
    }

    /// What the step did and why; on the last step, also how the search ended.
    pub(crate) fn sentence(&self) -> Message {
        self.explanation.clone()
    }

    pub(crate) fn board(&self) -> &BoardSetup {
        &self.info.board
    }

    pub(crate) fn size(&self) -> Size {
        self.board().size()
    }

    pub(crate) fn scan(&self) -> Scan {
        self.board().scan()
    }

    pub(crate) fn step(&self) -> u64 {
        self.figures.steps
    }

    /// All queens on the board: the given ones in line order, then the search's own in the order placed.
    pub(crate) fn queens(&self) -> Vec<Square> {
        let mut queens = self.board().givens();
        queens.extend(&self.placed_queens);
        queens
    }

    pub(crate) fn is_solution(&self) -> bool {
        matches!(self.event, Some(Event::Solution { .. }))
    }

    /// Whether this is the first wrong step of the run.
    pub(crate) fn is_wrong_step(&self) -> bool {
        matches!(&self.detail, MomentDetail::Program(program) if program.is_wrong_step)
    }

    /// Whether the search's result is shown in place of the board: a complete search has ended, and not on a solution.
    pub(crate) fn shows_final_result(&self) -> bool {
        let has_searched_everything = match &self.detail {
            MomentDetail::Tree(_) => true,
            MomentDetail::LocalSearch(_) => false,
            MomentDetail::Program(program) => {
                !program.has_mistake && self.placed_queens.is_empty() && self.figures.routes > 0
            }
        };
        self.is_last_step && !self.is_solution() && has_searched_everything
    }

    /// The nodes entered so far at each depth. It is empty without a tree.
    pub(crate) fn nodes_per_depth(&self) -> &[u64] {
        match &self.detail {
            MomentDetail::Tree(tree) => &tree.nodes_per_depth,
            MomentDetail::Program(program) => &program.nodes_per_depth,
            MomentDetail::LocalSearch(_) => &[],
        }
    }

    /// The free squares of each row or column that has no queen yet, if the strategy tracks them.
    pub(crate) fn domains(&self) -> &[Domain] {
        match &self.detail {
            MomentDetail::Tree(tree) => &tree.domains,
            MomentDetail::LocalSearch(_) | MomentDetail::Program(_) => &[],
        }
    }

    pub(crate) fn conflict_plot(&self) -> Option<&ConflictPlot> {
        match &self.detail {
            MomentDetail::LocalSearch(local) => Some(&local.plot),
            MomentDetail::Program(program) => program.plot.as_ref(),
            MomentDetail::Tree(_) => None,
        }
    }

    /// The board and the flags of the user's own program, as its variables hold them.
    pub(crate) fn program_variables(&self) -> &[VariableText] {
        if let MomentDetail::Program(program) = &self.detail { &program.variables } else { &[] }
    }

    /// Whether the squares of the board have a local search's numbers on them.
    pub(crate) fn has_square_numbers(&self) -> bool {
        matches!(self.detail, MomentDetail::LocalSearch(_))
    }

    /// Whether the number that a local search shows on a square counts the queens that attack the square. Otherwise it
    /// counts the attacking pairs after a move there.
    pub(crate) fn numbers_are_attackers(&self) -> bool {
        matches!(&self.detail, MomentDetail::LocalSearch(local) if local.numbers_are_attackers)
    }

    /// Explains the number that a local search shows on `square`, if it shows one.
    pub(crate) fn explain_square_number(&self, square: Square) -> Option<Message> {
        let MomentDetail::LocalSearch(local) = &self.detail else { return None };
        let &(_, number) =
            local.square_numbers.iter().find(|&&(numbered_square, _)| numbered_square == square)?;
        let line = self.scan().line_of(square);
        let queen = self
            .queens()
            .into_iter()
            .find(|&queen| self.scan().line_of(queen) == line)?
            .to_coordinate(self.size());
        Some(if local.numbers_are_attackers {
            message!("number-is-attackers", queen, number)
        } else {
            // h is the usual name for the number of attacking pairs.
            message!("number-is-h", queen, number)
        })
    }

    /// Says which rule the step's rejected square breaks, if the step rejects one.
    pub(crate) fn explain_failed_test(&self) -> Option<Message> {
        let (Event::Reject { square, by: attacker, along } | Event::Clash { square, by: attacker, along }) =
            self.event?
        else {
            return None;
        };
        let queen = attacker.to_coordinate(self.size());
        let distance = square.x().abs_diff(attacker.x());
        Some(match along {
            Along::Column => message!("failed-test-column", queen),
            Along::Row => message!("failed-test-row", queen),
            Along::Diagonal if square.y() > attacker.y() => {
                message!("failed-test-diagonal-down", queen, distance)
            }
            Along::Diagonal => message!("failed-test-diagonal-up", queen, distance),
        })
    }
}
