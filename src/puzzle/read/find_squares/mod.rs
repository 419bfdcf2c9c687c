//! Finds boards that are written as a list of squares.

mod gather;
mod pair_syntax;

pub(super) use gather::{in_brackets, in_chess_notation, in_text_lines};
pub(super) use pair_syntax::{MAX_PAIRS, axis_named_by, bracketed_pair, parse_chess_square};
