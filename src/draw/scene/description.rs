//! A scene in words, for someone who cannot see it.

use super::{Scene, SquareSymbol};
use crate::{
    puzzle::Square,
    text::{Message, message},
};

/// The most attackers that a tooltip names.
const MAX_ATTACKERS_NAMED: usize = 4;

/// What the description of a square may include.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DescriptionMode {
    /// Everything is described.
    Full,
    /// For a board that is being edited. The queens are the user's own, so none is described as a given queen.
    EditedBoard,
    /// For a question of an exercise. Attacks are left out, since they would reveal the answer.
    Question,
}

impl Scene {
    /// Describes the board: `8 × 8, with queens on (0, 0) and (2, 1)`.
    pub(crate) fn in_words(&self) -> Message {
        message!(
            "scene-queens",
            count = self.queens.len(),
            size = self.size,
            squares = self.coordinate_list(self.queens.iter().map(|&(queen, _)| queen))
        )
    }

    /// Describes one square: `(1, 1): attacked from (0, 0), rejected`.
    pub(crate) fn square_in_words(&self, square: Square, mode: DescriptionMode) -> Message {
        let symbols =
            self.queens.iter().chain(&self.marks).filter(|&&(symbol_square, _)| symbol_square == square);
        let (occupants, marks): (Vec<SquareSymbol>, Vec<SquareSymbol>) = symbols
            .map(|&(_, symbol)| symbol)
            .partition(|&symbol| symbol.is_placed_queen() || symbol == SquareSymbol::BlockedSquare);
        let attackers = self.coordinate_list(self.attackers_of(square));

        let mut facts: Vec<Message> =
            occupants.iter().map(|&occupant| symbol_in_words(occupant, mode)).collect();
        if mode == DescriptionMode::Question {
            facts.extend(occupants.is_empty().then(|| message!("square-empty")));
        } else if attackers.is_empty() {
            facts.extend(occupants.is_empty().then(|| message!("square-free")));
        } else {
            facts.push(message!("square-attacked", attackers));
        }
        facts.extend(
            marks
                .into_iter()
                .filter(|&mark| mark != SquareSymbol::AttackerRing)
                .map(|mark| symbol_in_words(mark, mode)),
        );
        if let Some(&(_, number)) =
            self.conflict_counts.iter().find(|&&(number_square, _)| number_square == square)
        {
            facts.push(message!("square-number", number));
        }
        if self.best_moves.contains(&square) {
            facts.push(message!("square-best-move"));
        }
        message!(
            "square-description",
            square = square.to_coordinate(self.size),
            facts = Message::with_commas(facts)
        )
    }

    /// The tooltip for the hovered square, which says which queens attack it.
    pub(crate) fn attacks_in_words(&self, hovered_square: Square) -> Message {
        let square = hovered_square.to_coordinate(self.size);
        let attackers = self.coordinate_list(self.attackers_of(hovered_square).take(MAX_ATTACKERS_NAMED));
        if !attackers.is_empty() {
            message!("pointed-at-attacked", square, attackers)
        } else if self.queens.iter().any(|&(queen, _)| queen == hovered_square) {
            message!("pointed-at-queen", square)
        } else if self.marks.contains(&(hovered_square, SquareSymbol::BlockedSquare)) {
            message!("pointed-at-blocked", square)
        } else {
            message!("pointed-at-free", square)
        }
    }

    fn coordinate_list(&self, squares: impl Iterator<Item = Square>) -> Message {
        Message::list(squares.map(|square| square.to_coordinate(self.size)))
    }
}

fn symbol_in_words(symbol: SquareSymbol, mode: DescriptionMode) -> Message {
    match symbol {
        SquareSymbol::GivenQueen if mode != DescriptionMode::EditedBoard => message!("stamp-given"),
        SquareSymbol::Queen | SquareSymbol::GivenQueen => message!("stamp-queen"),
        SquareSymbol::AbsentQueen => message!("stamp-faded"),
        SquareSymbol::SolutionQueen => message!("stamp-crowned"),
        SquareSymbol::BlockedSquare => message!("stamp-blocked"),
        SquareSymbol::RuledOutByAttack => message!("stamp-cross"),
        SquareSymbol::RuledOutByArcConsistency => message!("stamp-struck"),
        SquareSymbol::TriedQueen => message!("stamp-explored"),
        SquareSymbol::AttackerRing => message!("stamp-ring"),
        SquareSymbol::RejectedQueen => message!("stamp-ghost"),
        SquareSymbol::CorrectSquare => message!("stamp-hint"),
        SquareSymbol::SquareInQuestion => message!("stamp-target"),
    }
}
