//! The one reader of positions. It tidies the text, decides on its form, and hands it to that form's reader.

mod grid;
mod records;
mod squares;
mod text;
mod whole;

use std::fmt;

use text::Line;
pub use text::decode_text;

use super::{Notation, Puzzle, Scan, Size, Square};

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

/// Why a text is not a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    line: Option<usize>,
    cause: String,
}

impl ReadError {
    fn new(cause: impl fmt::Display) -> Self {
        // The cause quotes the user's text, and may be shown on a terminal.
        Self { line: None, cause: cause.to_string().replace(char::is_control, "\u{fffd}") }
    }

    fn at(line: &Line, cause: impl fmt::Display) -> Self {
        Self { line: Some(line.number), ..Self::new(cause) }
    }

    fn several_boards(second: &Line) -> Self {
        Self::at(second, "a second board starts here; give one board at a time")
    }

    /// The line of the text at fault, from 1, if the fault lies in one.
    pub fn line(&self) -> Option<usize> {
        self.line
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

/// What a form's reader found, before the rules are checked.
#[derive(Default)]
struct Found {
    size: Option<Size>,
    queens: Vec<Square>,
    blocked: Vec<Square>,
    /// How the text names squares, so that a message can name them the same way.
    notation: Notation,
}

impl Found {
    /// A board with a queen on every line.
    fn whole(queens: Vec<Square>, line: &Line) -> Result<Self, ReadError> {
        Ok(Self { size: Some(size_of(queens.len(), line)?), queens, ..Self::default() })
    }
}

fn size_of(side: usize, line: &Line) -> Result<Size, ReadError> {
    Size::new(side).map_err(|error| ReadError::at(line, error))
}

/// Reads a position: pairs, chess squares, a grid, a list, a FEN, or one board as `queens` prints it.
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
    let (SizeHint::Exactly(assumed) | SizeHint::Otherwise(assumed)) = hint;
    let found = read_any_form(&text::tidy(text)?, assumed, scan)?;
    let size = found.size.unwrap_or(assumed);
    if size != assumed && hint == SizeHint::Exactly(assumed) {
        return Err(ReadError::new(format!(
            "the position is {size}, but the size given is {}",
            assumed.get()
        )));
    }
    Puzzle::new(size, found.queens, found.blocked)
        .map_err(|error| ReadError::new(error.describe(|square| found.notation.square(square, size))))
}

/// Reads squares of a board of this size, written as pairs or as chess squares.
pub fn read_squares(text: &str, size: Size) -> Result<Vec<Square>, ReadError> {
    Ok(squares::read(&text::written(&text::tidy(text)?), size)?.queens)
}

fn read_any_form(all: &[Line], size: Size, scan: Scan) -> Result<Found, ReadError> {
    let is_title = |line: &Line| line.is_heading() && !records::starts_here(line) && !squares::fills(line);
    let body_start = all.iter().position(|line| !line.is_blank() && !is_title(line));
    let title_end = all[..body_start.unwrap_or(0)].iter().rposition(is_title).map_or(0, |last| last + 1);
    let (titles, body) = all.split_at(title_end);
    let lines = text::written(body);
    let Some(first) = lines.first() else {
        return grid::read(body).map_err(|_| ReadError::new("there is no position in the text"));
    };
    // What is dropped as a title must not be something that the user meant to be read.
    if titles.iter().filter_map(Line::after_label).any(|rest| whole::is_whole_board(&rest, scan)) {
        return Err(ReadError::several_boards(first));
    }

    if records::starts_here(first) {
        records::read(&lines, body)
    } else if whole::is_fen(first) {
        whole::read_fen(&lines)
    } else if squares::starts_here(&lines) {
        match titles.iter().find(|title| squares::occur_in(title, size)) {
            Some(title) => Err(ReadError::at(
                title,
                "this looks like a title but names a square; remove one or the other",
            )),
            None => squares::read(&lines, size),
        }
    } else if whole::is_list(&lines) {
        // Numbered rows of noughts and ones are all numbers too.
        let as_grid = (lines.len() > 1).then(|| grid::read(body).ok()).flatten();
        as_grid.map_or_else(|| whole::read_list(&lines, scan), Ok)
    } else {
        grid::read(body)
    }
}
