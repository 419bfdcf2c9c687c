//! Squares that are named one by one.

mod brackets;
mod chess;
mod lines;
mod named;

pub(super) use brackets::{find as in_brackets, pair_in};
pub(super) use chess::{find as chess, name_in as chess_name};
pub(super) use lines::find as in_lines;

pub(super) use named::{Pair, Squares, Style, is_sentence};
