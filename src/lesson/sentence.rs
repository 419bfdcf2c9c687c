//! One plain sentence for each step.

use super::Moment;
use crate::{
    puzzle::{Notation, Square},
    search::{Event, Kind, Strategy},
    words::{capitalised, counted, grouped},
};

/// A strategy's name on screen.
pub fn title(strategy: Strategy) -> &'static str {
    match strategy {
        Strategy::Backtrack => "Backtracking",
        Strategy::Mark => "Mark first",
        Strategy::ForwardCheck => "Forward checking",
        Strategy::Mrv => "Fewest free (MRV)",
        Strategy::MinConflicts => "Min-conflicts",
    }
}

/// What a strategy does, in a line.
pub fn blurb(strategy: Strategy) -> &'static str {
    match strategy {
        Strategy::Backtrack => "Tests each square in turn, and goes back when stuck",
        Strategy::Mark => "Marks the attacked squares, then visits the free ones",
        Strategy::ForwardCheck => "Goes back as soon as any line has no free square",
        Strategy::Mrv => "Looks ahead, and fills the tightest line first",
        Strategy::MinConflicts => "Fills the board at random, then moves attacked queens",
    }
}

impl Moment {
    /// What this step did and why; on the last step, also how the search ended.
    pub fn sentence(&self, notation: Notation) -> String {
        let teller = Teller { moment: self, notation };
        let happened = match self.event {
            None => teller.start(),
            Some(event) if self.setup.strategy().is_tree() => teller.tree_event(event),
            Some(event) => teller.local_event(event),
        };
        match self.ending() {
            Some(ending) => format!("{happened} {ending}"),
            None => happened,
        }
    }

    /// How the search ended, if it has.
    pub fn ending(&self) -> Option<String> {
        let puzzle = self.setup.puzzle();
        let subject = if puzzle.is_empty() { puzzle.size().to_string() } else { "this puzzle".to_owned() };
        match (self.setup.strategy().is_tree(), self.routes) {
            _ if !self.is_last => None,
            (true, 0) => Some(format!("The search is over: {subject} has no solution.")),
            (true, routes) => {
                Some(format!("The search is over: {subject} has {}.", counted(routes, "solution")))
            }
            (false, 0) => {
                Some("Min-conflicts gives up. That proves nothing: there may still be a solution.".into())
            }
            (false, _) => None,
        }
    }
}

struct Teller<'a> {
    moment: &'a Moment,
    notation: Notation,
}

impl Teller<'_> {
    fn square(&self, square: Square) -> String {
        self.notation.square(square, self.moment.setup.size())
    }

    fn line(&self, line: u8) -> String {
        self.notation.line(line, self.moment.setup.scan(), self.moment.setup.size())
    }

    fn line_of(&self, square: Square) -> String {
        self.line(self.moment.setup.scan().line_of(square))
    }

    fn start(&self) -> String {
        let setup = &self.moment.setup;
        let board = match setup.puzzle().givens().len() {
            0 => "The board is empty".to_owned(),
            1 => "One queen is given".to_owned(),
            givens => format!("{givens} queens are given"),
        };
        match self.moment.node().kind {
            Kind::Solution => format!("{board}: the board is already full."),
            _ if self.moment.is_last => {
                format!("{board}, and a {} has no square to try.", setup.scan().noun())
            }
            _ if !setup.strategy().is_tree() => {
                format!("{board}, and each open {} will get a queen.", setup.scan().noun())
            }
            Kind::Branch(line) => format!("{board}, and the search starts with {}.", self.line(line)),
            Kind::DeadEnd(_) => format!("{board}, and the search starts by looking ahead."),
        }
    }

    fn tree_event(&self, event: Event) -> String {
        match event {
            Event::Reject { square, by, along } => {
                format!(
                    "{} is attacked {} by the queen on {}.",
                    self.square(square),
                    along.phrase(),
                    self.square(by)
                )
            }
            Event::Place(square) => self.placement(square),
            Event::Remove(square) => self.removal(square),
            Event::DeadEnd { line } => {
                format!("Looking ahead, {} has no free square left: a dead end.", self.line(line))
            }
            Event::Solution { route } => {
                format!(
                    "Every {} has its queen: this is route {}.",
                    self.moment.setup.scan().noun(),
                    grouped(route)
                )
            }
            Event::Move { .. } => self.local_event(event),
        }
    }

    fn placement(&self, square: Square) -> String {
        let Moment { setup, placed, .. } = self.moment;
        let (at, line) = (self.square(square), capitalised(&self.line_of(square)));
        let free =
            || self.moment.rules().node_with(&placed[..placed.len().saturating_sub(1)]).free.count_ones();
        match setup.strategy() {
            Strategy::Mark => {
                format!("{line} has {}, and a queen goes on {at}.", counted(free(), "unmarked square"))
            }
            Strategy::ForwardCheck => {
                format!(
                    "A queen goes on {at}, and what it attacks is struck from each open {}.",
                    setup.scan().noun()
                )
            }
            Strategy::Mrv => {
                format!("{line} has the fewest free squares ({}), so a queen goes on {at}.", free())
            }
            _ => format!("{at} is free, so a queen goes there."),
        }
    }

    fn removal(&self, square: Square) -> String {
        let below = self.moment.node_after(square);
        let reason = match below.kind {
            Kind::Solution => "The route is recorded".to_owned(),
            Kind::Branch(line) if below.free != 0 => {
                format!("Every free square of {} has been tried", self.line(line))
            }
            Kind::Branch(line) | Kind::DeadEnd(line) => {
                format!("{} has no free square", capitalised(&self.line(line)))
            }
        };
        format!("{reason}, so the queen on {} is taken back.", self.square(square))
    }

    fn local_event(&self, event: Event) -> String {
        match event {
            Event::Place(square) => {
                format!("A queen goes on {} at random, attacked or not.", self.square(square))
            }
            Event::Remove(square) => {
                format!(
                    "The search is stuck, so the queen on {} comes off for a fresh start.",
                    self.square(square)
                )
            }
            Event::Move { from, to, conflicts } => format!(
                "The attacked queen on {} moves to {}, a least attacked square of {}, leaving {}.",
                self.square(from),
                self.square(to),
                self.line_of(to),
                if conflicts == 0 { "no conflict".to_owned() } else { counted(conflicts, "conflict") },
            ),
            _ => "No queen attacks another: this is a solution.".to_owned(),
        }
    }
}
