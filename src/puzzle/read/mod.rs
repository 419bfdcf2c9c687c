//! Finds and reads boards in text.
//!
//! The module `fixed` parses the unambiguous notations. Any other text goes through these modules in turn: `pieces`
//! splits it, `scan` passes the pieces to each `find_*` module, and `single_board` selects one of the boards found.
//! `reading` interprets that board with the default conventions, such as numbering and pair order, and `position` looks
//! for a likelier interpretation.

mod base_evidence;
mod candidate;
mod confidence;
mod conventions;
mod csv_table;
mod error;
mod fen;
mod find_grids;
mod find_lists;
mod find_squares;
mod fixed;
mod grid;
mod log_line_board;
mod note;
mod numbering;
mod pieces;
mod position;
mod reading;
mod scan;
mod shape_error;
mod single_board;
mod sizes;
mod square_list;
mod squares;
mod text;

pub(crate) use base_evidence::BaseEvidence;
pub(crate) use candidate::{BoardCandidate, BoardForm, BoardFormat};
pub(crate) use confidence::Confidence;
pub use conventions::SizeHint;
pub(crate) use conventions::{Base, Conventions, PairOrder};
pub use error::ReadError;
use error::check_length;
pub(crate) use error::{MAX_INPUT_BYTES, ReadErrorCause};
pub(crate) use find_grids::is_grid_border_or_labels;
pub(crate) use log_line_board::board_in_log_line;
pub(crate) use note::Note;
pub(crate) use numbering::square_at;
pub(crate) use position::stated_pair_order;
pub(crate) use reading::{Reader, Reading};
pub(crate) use scan::Scanner;
pub(crate) use shape_error::ShapeError;
pub(crate) use sizes::{SizeCertainty, StatedSize, introduces_size, stated_size};
pub(crate) use squares::PairStyle;
pub(crate) use text::{is_consecutive, normalise_text, span_in, words};

use super::{Puzzle, Scan, Size, Square};

/// Reads the one position in a text: pairs, chess squares, a grid, a list, a FEN, or a board as `queens` prints it.
///
/// ```
/// use queens::puzzle::{Scan, Size, SizeHint, read_position};
///
/// let read = |text| read_position(text, SizeHint::Otherwise(Size::default()), Scan::Rows);
/// assert_eq!(read("b4 d5")?, read("8/8/8/3Q4/1Q6/8/8/8")?);
/// assert_eq!(read("2413")?, read(".Q..\n...Q\nQ...\n..Q.")?);
/// # Ok::<(), queens::puzzle::ReadError>(())
/// ```
pub fn read_position(text: &str, size_hint: SizeHint, scan: Scan) -> Result<Puzzle, ReadError> {
    Reader { size_hint, scan, conventions: Conventions::default() }.read(text)?.puzzle()
}

/// Reads squares of a board of this size, written as pairs or as chess squares.
pub fn read_squares(text: &str, size: Size) -> Result<Vec<Square>, ReadError> {
    Conventions::default().read_squares(text, size)
}
