//! The example board and the text of the welcome screen.

use crate::{
    puzzle::Square,
    search::BoardSetup,
    text::{Message, message},
};

/// The queens of the example: up to three that do not attack each other, with the central one last. There are none if
/// the board has given queens or blocked squares, which are shown instead.
pub(crate) fn example_queens(board: &BoardSetup) -> Vec<Square> {
    if !board.puzzle().is_empty() {
        return Vec::new();
    }
    let size = board.size();
    let middle = (size.get() - 1) / 2;
    let square_at_offset =
        |(dx, dy)| Some(Square::new(middle.checked_add_signed(dx)?, middle.checked_add_signed(dy)?));
    let offsets = if size.get() < 7 { [(2, -1), (1, 2), (0, 0)] } else { [(3, -2), (-1, 3), (0, 0)] };
    offsets.into_iter().filter_map(square_at_offset).filter(|&queen| size.contains(queen)).collect()
}

/// The rule of the puzzle, in one sentence.
pub(crate) fn puzzle_rule() -> Message {
    message!("welcome-rule")
}

/// The text under the board: the rule, and what the user can do next.
pub(crate) fn sentence(board: &BoardSetup) -> Message {
    let invitation = if board.puzzle().is_empty() {
        message!("welcome-offer-new-board")
    } else {
        message!("welcome-offer-queen")
    };
    Message::sentences([puzzle_rule(), invitation])
}
