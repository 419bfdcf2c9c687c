//! The sentences that several sources of steps share.

use crate::{
    puzzle::{Along, Scan, Size, Square},
    text::{Message, message},
};

/// The first of `queens` that attacks `square`, and the direction of its attack. A sentence about an attacked
/// square names only this queen.
pub(in crate::timeline) fn first_attacker(square: Square, queens: &[Square]) -> Option<(Square, Along)> {
    queens.iter().find_map(|&queen| Some((queen, queen.attacks(square)?)))
}

pub(in crate::timeline) fn rejection_sentence(
    square: Square,
    attacker: Square,
    along: Along,
    size: Size,
) -> Message {
    message!("step-reject", square = square.to_coordinate(size), by = attacker.to_coordinate(size), along)
}

pub(in crate::timeline) fn solution_sentence(number: u64, scan: Scan) -> Message {
    message!("step-solution", number, scan)
}
