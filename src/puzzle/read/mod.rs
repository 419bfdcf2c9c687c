//! The one reader of boards. `pieces` cuts a text up, `scan` finds what is written in it by its structure, and then
//! `position` takes one board from that, or `answers` takes them all.

mod answers;
mod counts;
mod fen;
mod grid;
mod lists;
mod numbering;
mod pieces;
mod position;
mod records;
mod scan;
mod sole;
mod squares;
mod text;

use std::fmt;

pub use answers::{Answer, Answers};
pub use position::{Reader, Reading};
pub use text::decode_text;

use super::{Puzzle, Scan, Size, Square};
use crate::words::named_enum;

/// The longest text that is read.
pub const MAX_INPUT_BYTES: usize = 1 << 20;

/// What is known of the board's size before the text is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SizeHint {
    /// The user named this size, and a text that gives another is an error.
    Exactly(Size),
    /// The size to use if the text gives none.
    Otherwise(Size),
}

/// What the user has said about how a text is written. The rest is inferred.
#[doc(hidden)]
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Conventions {
    pub pair_order: Option<PairOrder>,
    pub base: Option<Base>,
    pub queen: Option<String>,
    pub block: Option<String>,
}

named_enum! {
    #[doc(hidden)]
    pub enum PairOrder as "order of a pair" {
        Xy = "xy",
        RowColumn = "row-column",
    }
}

named_enum! {
    /// The number of the first row and column.
    #[doc(hidden)]
    pub enum Base as "base" {
        Zero = "0",
        One = "1",
    }
}

/// Why a text is not a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    line: Option<usize>,
    cause: String,
    has_several_boards: bool,
}

impl ReadError {
    fn new(cause: impl fmt::Display) -> Self {
        // The cause quotes the user's text, and may be shown on a terminal.
        Self {
            line: None,
            cause: cause.to_string().replace(char::is_control, "\u{fffd}"),
            has_several_boards: false,
        }
    }

    fn at(line: usize, cause: impl fmt::Display) -> Self {
        Self { line: Some(line), ..Self::new(cause) }
    }

    /// The line of the text at fault, from 1, if the fault lies in one.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// Whether all that is wrong is that the text has more boards than one.
    #[doc(hidden)]
    pub fn has_several_boards(&self) -> bool {
        self.has_several_boards
    }

    /// The message without the advice after its semicolon, if that names a flag.
    #[doc(hidden)]
    pub fn without_flags(&self) -> String {
        let message = self.to_string();
        let cause =
            message.rsplit_once("; ").filter(|(_, advice)| advice.contains(" --") || advice.contains(" -n"));
        cause.map_or(message.as_str(), |(cause, _)| cause).to_owned()
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.cause),
            None => f.write_str(&self.cause),
        }
    }
}

impl std::error::Error for ReadError {}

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
pub fn read_position(text: &str, hint: SizeHint, scan: Scan) -> Result<Puzzle, ReadError> {
    Reader { hint, scan, conventions: Conventions::default() }.read(text)?.puzzle()
}

/// Reads squares of a board of this size, written as pairs or as chess squares.
pub fn read_squares(text: &str, size: Size) -> Result<Vec<Square>, ReadError> {
    Conventions::default().read_squares(text, size)
}

fn check_length(text: &str) -> Result<(), ReadError> {
    match text.len() {
        ..=MAX_INPUT_BYTES => Ok(()),
        _ => Err(ReadError::new("the text is over 1 MiB, and no position is that long")),
    }
}
