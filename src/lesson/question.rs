//! Questions about what a real search does next, and the marking of answers.

use super::Moment;
use crate::{
    puzzle::{Notation, Square, bits},
    search::{Event, Kind, Random, Search, Strategy},
    words::capitalised,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    /// The board that the question is about.
    pub moment: Moment,
    pub ask: Ask,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ask {
    /// Where does the next queen go, or is it time to go back?
    NextMove { answer: Answer },
    /// Which queen attacks this square?
    Attacker { of: Square },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Square(Square),
    GoBack,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub answer: Answer,
    pub is_right: bool,
    pub explanation: String,
    /// From a queen to the square that it attacks, where that settles the matter.
    pub ray: Option<(Square, Square)>,
}

/// The questions of an exercise that starts where `from` is. The same search, step and seed give the same ones.
/// A search with nothing to ask gives none, and a short one is gone through again.
pub fn exercise(from: &Search, length: u8) -> Vec<Question> {
    let (mut search, mut questions) = (from.clone(), Vec::new());
    let mut random = Random(from.setup().seed());
    let (mut to_skip, mut barren_rounds) = (0, 0);
    while from.setup().strategy().is_tree() && questions.len() < length.into() && barren_rounds < 8 {
        if !search.forward() {
            search = Search::new((**from.setup()).clone());
            barren_rounds += 1;
        } else if let Some(next_move) = next_move(&search) {
            if to_skip > 0 {
                to_skip -= 1;
                continue;
            }
            let moment = Moment::of(&search);
            let target = attacked_square(&moment, &mut random).filter(|_| questions.len() % 3 == 2);
            questions.push(Question { moment, ask: target.map_or(next_move, |of| Ask::Attacker { of }) });
            (to_skip, barren_rounds) = (random.below(4), 0);
        }
    }
    questions
}

/// The question after a queen has moved, unless the board is full or the search is ending.
fn next_move(search: &Search) -> Option<Ask> {
    if !matches!(search.event()?, Event::Place(_) | Event::Remove(_)) {
        return None;
    }
    let mut ahead = search.clone();
    while ahead.forward() {
        match ahead.event()? {
            Event::Place(square) => return Some(Ask::NextMove { answer: Answer::Square(square) }),
            Event::Remove(_) => return Some(Ask::NextMove { answer: Answer::GoBack }),
            Event::Solution { .. } => return None,
            _ => {}
        }
    }
    None
}

/// An attacked square of the current line, if there are queens enough to choose between.
fn attacked_square(moment: &Moment, random: &mut Random) -> Option<Square> {
    let (rules, node, queens) = (moment.rules(), moment.node(), moment.queens());
    let squares = bits(rules.allowed(node.line()) & !node.free)
        .map(|index| moment.setup.scan().square(node.line(), index));
    let has_a_bystander = |square: &Square| queens.iter().any(|queen| queen.attacks(*square).is_none());
    let squares: Vec<Square> = squares.filter(has_a_bystander).collect();
    (!squares.is_empty()).then(|| squares[random.below(squares.len())])
}

impl Question {
    pub fn prompt(&self, notation: Notation) -> String {
        let name = |square| notation.square(square, self.moment.setup.size());
        let question = "Where does the next queen go, or is it time to go back?";
        match (self.ask, self.moment.event) {
            (Ask::Attacker { of }, _) => format!("Which queen attacks {}?", name(of)),
            (_, Some(Event::Remove(square))) => {
                format!("The queen on {} was just taken back. {question}", name(square))
            }
            (_, Some(Event::Place(square))) => {
                format!("A queen was just placed on {}. {question}", name(square))
            }
            _ => question.to_owned(),
        }
    }

    pub fn judge(&self, answer: Answer, notation: Notation) -> Verdict {
        let judge = Judge { moment: &self.moment, notation };
        let (is_right, explanation, ray) = match self.ask {
            Ask::Attacker { of } => judge.attacker(of, answer),
            Ask::NextMove { answer: right } if right == answer => (true, judge.next_move(right), None),
            Ask::NextMove { answer: right } => {
                let (fault, ray) = judge.fault_of(answer, right);
                (false, format!("{fault}{}", judge.next_move(right)), ray)
            }
        };
        Verdict { answer, is_right, explanation, ray }
    }
}

struct Judge<'a> {
    moment: &'a Moment,
    notation: Notation,
}

type Ray = Option<(Square, Square)>;

impl Judge<'_> {
    fn name(&self, square: Square) -> String {
        self.notation.square(square, self.moment.setup.size())
    }

    fn line(&self, line: u8) -> String {
        self.notation.line(line, self.moment.setup.scan(), self.moment.setup.size())
    }

    /// The first of these queens that attacks the square, in words and as a ray.
    fn attack_on(&self, square: Square, queens: &[Square]) -> Option<(String, Ray)> {
        let (by, along) = queens.iter().find_map(|&queen| Some((queen, queen.attacks(square)?)))?;
        let words =
            format!("The queen on {} attacks {} {}.", self.name(by), self.name(square), along.phrase());
        Some((words, Some((by, square))))
    }

    fn attacker(&self, of: Square, answer: Answer) -> (bool, String, Ray) {
        let queens = self.moment.queens();
        let fault = match answer {
            Answer::Square(chosen) if queens.contains(&chosen) => match self.attack_on(of, &[chosen]) {
                Some((words, ray)) => return (true, words, ray),
                None => format!("{} shares no row, column or diagonal with it. ", self.name(chosen)),
            },
            Answer::Square(chosen) => format!("There is no queen on {}. ", self.name(chosen)),
            Answer::GoBack => String::new(),
        };
        let (words, ray) = self.attack_on(of, &queens).unwrap_or_default();
        (false, fault + &words, ray)
    }

    fn next_move(&self, right: Answer) -> String {
        let node = self.moment.node();
        let line = self.line(node.line());
        match right {
            Answer::Square(square) => format!("The next free square of {line} is {}.", self.name(square)),
            Answer::GoBack if node.free == 0 => {
                format!("{} has no free square, so the search goes back.", capitalised(&line))
            }
            Answer::GoBack => format!("Every free square of {line} has been tried, so the search goes back."),
        }
    }

    fn fault_of(&self, answer: Answer, right: Answer) -> (String, Ray) {
        let Answer::Square(chosen) = answer else { return ("There is still a square to try. ".into(), None) };
        let (setup, queens, node) = (&self.moment.setup, self.moment.queens(), self.moment.node());
        let (name, noun, scan) = (self.name(chosen), setup.scan().noun(), setup.scan());
        let latest =
            self.moment.event.and_then(Event::square).filter(|&square| scan.line_of(square) == node.line());
        let fault = if queens.contains(&chosen) {
            format!("{name} already has a queen.")
        } else if let Some((words, ray)) = self.attack_on(chosen, &queens) {
            return (words + " ", ray);
        } else if setup.puzzle().blocked().contains(chosen) {
            format!("{name} is blocked.")
        } else if matches!(node.kind, Kind::DeadEnd(_)) {
            format!("{name} is free, but the search looks ahead first.")
        } else if scan.line_of(chosen) != node.line() && setup.strategy() == Strategy::Mrv {
            format!("{name} is free, but the first {noun} with the fewest free squares comes next.")
        } else if scan.line_of(chosen) != node.line() {
            format!("{name} is free, but the first open {noun} comes next.")
        } else if right == Answer::GoBack
            || latest.is_some_and(|latest| scan.index_of(chosen) <= scan.index_of(latest))
        {
            format!("{name} has been tried already.")
        } else {
            format!("{name} is free, but the squares are tried in order.")
        };
        (fault + " ", None)
    }
}
