//! Finds boards that are written as a list of squares.

mod gather;
mod writing;

pub(super) use gather::{chess, in_brackets, in_text_lines};
pub(super) use writing::{MAX_PAIRS, axis_named_by, chess_name, pair_in};
