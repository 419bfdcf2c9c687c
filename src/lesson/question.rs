//! A question about what a search does next, and the marking of its answer.

use super::Moment;
use crate::{
    options::Choice,
    puzzle::{Line, Phrase, Square, phrase},
    search::Event,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Question {
    /// The board that the question is about.
    pub moment: Moment,
    pub ask: Ask,
    pub next_line: UpcomingLine,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ask {
    /// Where does the next queen go, or is it time to go back?
    NextMove { answer: Choice },
    /// Which queen attacks this square?
    Attacker { of: Square },
}

/// The line that the search turns to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct UpcomingLine {
    pub line: u8,
    pub has_free_square: bool,
    /// Why a free square of another line is not next.
    pub reason: Phrase,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Feedback {
    pub answer: Choice,
    pub is_right: bool,
    pub explanation: Phrase,
    pub ray: Ray,
}

/// From a queen to the square that it attacks, where that settles the matter.
type Ray = Option<(Square, Square)>;

impl Feedback {
    pub(crate) fn verdict(&self) -> &'static str {
        match (self.is_right, self.answer) {
            (true, _) => "Right",
            (_, Choice::Shown) => "The answer",
            _ => "Not quite",
        }
    }
}

impl Question {
    pub(crate) fn prompt(&self) -> Phrase {
        let question = "Where does the next queen go, or is it time to go back?";
        match (self.ask, self.moment.event) {
            (Ask::Attacker { of }, _) => phrase!["Which queen attacks ", of, "?"],
            (_, Some(Event::Remove(square))) => {
                phrase!["The queen on ", square, " was just taken back. ", question]
            }
            (_, Some(Event::Place(square))) => phrase!["A queen was just placed on ", square, ". ", question],
            _ => phrase![question],
        }
    }

    pub(crate) fn judge(&self, answer: Choice) -> Feedback {
        let (is_right, explanation, ray) = match self.ask {
            Ask::Attacker { of } => self.judge_attacker(of, answer),
            Ask::NextMove { answer: right } if answer == Choice::Shown => {
                (false, self.explain_move(right), None)
            }
            Ask::NextMove { answer: right } if right == answer => (true, self.explain_move(right), None),
            Ask::NextMove { answer: right } => {
                let (fault, ray) = self.fault_of(answer, right);
                (false, phrase![fault, " ", self.explain_move(right)], ray)
            }
        };
        Feedback { answer, is_right, explanation, ray }
    }

    fn judge_attacker(&self, of: Square, answer: Choice) -> (bool, Phrase, Ray) {
        let queens = self.moment.queens();
        let fault = match answer {
            Choice::Square(chosen) if queens.contains(&chosen) => match attack_on(of, &[chosen]) {
                Some((words, ray)) => return (true, words, ray),
                None => phrase![chosen, " shares no row, column or diagonal with it. "],
            },
            Choice::Square(chosen) => phrase!["There is no queen on ", chosen, ". "],
            Choice::GoBack | Choice::Shown => Phrase::default(),
        };
        let (words, ray) = attack_on(of, &queens).unwrap_or_default();
        (false, phrase![fault, words], ray)
    }

    fn explain_move(&self, right: Choice) -> Phrase {
        let line = Line(self.moment.setup.scan(), self.next_line.line);
        match right {
            Choice::Square(square) => phrase!["The next free square of ", line, " is ", square, "."],
            _ if self.next_line.has_free_square => {
                phrase!["Every free square of ", line, " has been tried, so the search goes back."]
            }
            _ => phrase![line, " has no free square, so the search goes back."],
        }
    }

    fn fault_of(&self, answer: Choice, right: Choice) -> (Phrase, Ray) {
        let Choice::Square(chosen) = answer else {
            return (phrase!["There is still a square to try."], None);
        };
        let (scan, queens, line) = (self.moment.setup.scan(), self.moment.queens(), self.next_line.line);
        let latest = self.moment.event.and_then(Event::square).filter(|&square| scan.line_of(square) == line);
        let fault = if queens.contains(&chosen) {
            phrase![" already has a queen."]
        } else if let Some(attack) = attack_on(chosen, &queens) {
            return attack;
        } else if self.moment.setup.puzzle().blocked().contains(chosen) {
            phrase![" is blocked."]
        } else if scan.line_of(chosen) != line {
            phrase![" is free, but ", self.next_line.reason.clone(), "."]
        } else if right == Choice::GoBack
            || latest.is_some_and(|latest| scan.index_of(chosen) <= scan.index_of(latest))
        {
            phrase![" has been tried already."]
        } else {
            phrase![" is free, but the squares are tried in order."]
        };
        (phrase![chosen, fault], None)
    }
}

/// The first of these queens that attacks the square, in words and as a ray.
fn attack_on(square: Square, queens: &[Square]) -> Option<(Phrase, Ray)> {
    let (by, along) = queens.iter().find_map(|&queen| Some((queen, queen.attacks(square)?)))?;
    Some((phrase!["The queen on ", by, " attacks ", square, " ", along.phrase(), "."], Some((by, square))))
}
