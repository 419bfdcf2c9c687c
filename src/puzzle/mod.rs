//! The board and its rules: squares, attacks, givens, symmetry and notations.
//!
//! A *given* is a queen that the user has fixed on the board. A *line* is a row or a column, as chosen by [`Scan`], and
//! an *index* is a position within a line. A line without a queen is *open*.

mod board;
mod decode;
mod notation;
pub(crate) mod read;
mod rules;
mod square;
mod square_set;
mod symmetry;

pub(crate) use board::Board;
pub use decode::decode_text;
pub use notation::Notation;
#[cfg(feature = "app")]
pub(crate) use read::Reading;
pub(crate) use read::{Base, Conventions, MAX_INPUT_BYTES, Note, PairOrder, Reader};
pub use read::{ReadError, SizeHint, read_position, read_squares};
pub use rules::{Puzzle, PuzzleError, clashes};
pub(crate) use square::MAX_SIDE;
pub use square::{Along, Scan, Size, SizeError, Square};
pub use square_set::SquareSet;
pub(crate) use square_set::set_bit_positions;
pub use symmetry::Symmetry;

#[cfg(test)]
mod tests;
