//! Why a text could not be read.

use std::fmt;

use super::{Base, Note, ShapeError, numbering::Numbering};
use crate::{
    puzzle::{Notation, PuzzleError, Size, SizeError, Square},
    text::{Message, Named, ToMessage, Wording, message},
};

/// The length of the longest text that is read.
pub(crate) const MAX_INPUT_BYTES: usize = 1 << 20;

/// Why a text is not a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    line_number: Option<usize>,
    cause: ReadErrorCause,
}

/// Why a text could not be read. Each `String` is an excerpt of the user's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ReadErrorCause {
    TextTooLong,
    /// There is too much text around the position for it to be picked out.
    TooMuchOtherText,
    NotUtf8,
    BlankText,
    NoPosition(String),
    SecondBoard,
    UnreadableBoard(String),
    /// The grid is not square, or its rows differ in width.
    MisshapenGrid(ShapeError),
    InvalidSize(SizeError),
    SizeMismatch {
        found: Size,
        given: Size,
    },
    /// The position was read, but is not a valid puzzle. `note` is an assumption that was made in reading it.
    BreaksRules {
        error: PuzzleError,
        size: Size,
        numbering: Numbering,
        note: Option<Note>,
    },

    PartlyReadSquares(String),
    NotASquare(String),
    NonLatinLetter(String),
    /// A line of text looks like a title, but names a square.
    TitleWithSquare,
    /// The text has both a board and a separate list of squares.
    SquaresBesideBoard(String),
    SquaresLabelledAsBlocked(String),
    AmbiguousPairOrder(String),
    /// Nothing says whether a pair counts from 0 or from 1.
    AmbiguousBase(String),
    /// A grid's symbol could be a queen or a blocked square.
    AmbiguousSymbol(String),
    PairOffBoard {
        pair: [i32; 2],
        size: Size,
        base: Base,
    },
    ChessSquareOffBoard {
        name: String,
        size: Size,
    },
    IndexOffBoard {
        item_number: usize,
        index: i32,
        size: Size,
        base: Base,
    },

    // In these two, `rank` is the text of one row in chess's FEN notation.
    FenNonQueenPiece {
        row: usize,
        rank: String,
        piece: String,
    },
    FenWrongWidth {
        row: usize,
        rank: String,
        width: usize,
        size: Size,
    },
    // In these two, `axis` and `queen_index` make up the name of a CSV column, such as `x0`.
    TableLacksColumn {
        axis: char,
        queen_index: usize,
    },
    TableLacksValue {
        axis: char,
        queen_index: usize,
    },
    TableRowTooLong,
}

impl ReadErrorCause {
    /// An error with this cause, on this line of the text.
    pub(crate) fn at_line(self, line_number: usize) -> ReadError {
        ReadError { line_number: Some(line_number), cause: self }
    }
}

impl ToMessage for ReadErrorCause {
    fn to_message(&self) -> Message {
        match self {
            Self::TextTooLong => message!("position-too-long"),
            Self::TooMuchOtherText => message!("position-among-too-much-text"),
            Self::NotUtf8 => message!("position-not-utf8"),
            Self::BlankText => message!("position-blank"),
            Self::NoPosition(text) => message!("position-not-found", text),
            Self::SecondBoard => message!("position-second-board"),
            Self::UnreadableBoard(text) => message!("position-like-a-board", text),
            Self::MisshapenGrid(shape) => message!("position-misshapen", shape),
            Self::InvalidSize(error) => error.to_message(),
            Self::SizeMismatch { found, given } => {
                message!("position-of-another-size", found = *found, given = given.get())
            }
            Self::BreaksRules { error, size, numbering, note } => {
                broken_rule_message(*error, *size, *numbering, note.as_ref().and_then(Note::assumption))
            }

            Self::PartlyReadSquares(text) => message!("position-partly-read", text),
            Self::NotASquare(text) => message!("position-not-a-square", text),
            Self::NonLatinLetter(text) => message!("position-foreign-letter", text),
            Self::TitleWithSquare => message!("position-title-with-square"),
            Self::SquaresBesideBoard(text) => message!("position-squares-beside-board", text),
            Self::SquaresLabelledAsBlocked(text) => message!("position-not-queens", text),
            Self::AmbiguousPairOrder(text) => message!("position-ambiguous-order", text),
            Self::AmbiguousBase(text) => message!("position-ambiguous-base", text),
            Self::AmbiguousSymbol(symbol) => message!("position-ambiguous-symbol", symbol),
            Self::PairOffBoard { pair: [first, second], size, base } => message!(
                "position-pair-off-board",
                pair = format!("({first}, {second})"),
                size = *size,
                first = base.name(),
                last = base.highest_coordinate(*size)
            ),
            Self::ChessSquareOffBoard { name, size } => message!(
                "position-square-off-board",
                name,
                size = *size,
                last = Notation::Chess.square(Square::new(size.get() - 1, 0), *size)
            ),
            Self::IndexOffBoard { item_number, index, size, base } => message!(
                "position-index-off-board",
                place = *item_number,
                index = *index,
                length = size.get(),
                first = base.name(),
                last = base.highest_coordinate(*size)
            ),

            Self::FenNonQueenPiece { row, rank, piece } => {
                message!("position-fen-piece", rank, piece, row = *row)
            }
            Self::FenWrongWidth { row, rank, width, size } => {
                message!("position-fen-width", rank, row = *row, width = *width, size = *size)
            }
            Self::TableLacksColumn { axis, queen_index: queen } => {
                message!("position-table-lacks-column", column = format!("{axis}{queen}"))
            }
            Self::TableLacksValue { axis, queen_index: queen } => {
                message!("position-table-lacks-value", column = format!("{axis}{queen}"))
            }
            Self::TableRowTooLong => message!("position-table-row-too-long"),
        }
    }
}

/// The message for a position that breaks the rules. It names squares in the numbering that the text used.
fn broken_rule_message(
    error: PuzzleError,
    size: Size,
    numbering: Numbering,
    note: Option<Message>,
) -> Message {
    let fault = error.message_with_square_names(|square| numbering.square_name(square, size));
    match note {
        Some(note) => message!("position-fault-with-note", fault, note),
        None => fault,
    }
}

impl From<ReadErrorCause> for ReadError {
    fn from(cause: ReadErrorCause) -> Self {
        Self { line_number: None, cause }
    }
}

impl ReadError {
    /// The line of the text that caused the error, from 1, if a single line did.
    pub fn line(&self) -> Option<usize> {
        self.line_number
    }

    /// Whether the only problem is that the text contains more than one board.
    #[cfg_attr(not(feature = "app"), allow(dead_code, reason = "only the app calls it"))]
    pub(crate) fn has_several_boards(&self) -> bool {
        self.cause == ReadErrorCause::SecondBoard
    }

    /// Whether the text was understood, but two of its queens attack each other.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn has_attacking_queens(&self) -> bool {
        matches!(self.cause, ReadErrorCause::BreaksRules { error: PuzzleError::Clash(..), .. })
    }

    /// Advice on the command-line flags that would resolve the error.
    pub(crate) fn advice(&self) -> Option<Message> {
        Some(match &self.cause {
            ReadErrorCause::SecondBoard => message!("advice-one-board-at-a-time"),
            ReadErrorCause::SquaresLabelledAsBlocked(_) => message!("advice-give-blocks"),
            ReadErrorCause::AmbiguousPairOrder(_) => message!("advice-give-pair-order"),
            ReadErrorCause::AmbiguousBase(_) => message!("advice-give-base"),
            ReadErrorCause::AmbiguousSymbol(symbol) => message!("advice-give-symbol", symbol),
            ReadErrorCause::BreaksRules { note, .. } => return note.as_ref()?.advice(),
            _ => return None,
        })
    }

    /// The error followed by its advice, for the command line.
    pub(crate) fn message_with_advice(&self) -> Message {
        if let ReadErrorCause::BreaksRules { error, size, numbering, note } = &self.cause {
            return broken_rule_message(*error, *size, *numbering, note.as_ref().map(Note::with_advice));
        }
        match self.advice() {
            Some(advice) => message!("finding-and-advice", finding = self, advice),
            None => self.to_message(),
        }
    }
}

/// The error without advice on flags, for the app.
impl ToMessage for ReadError {
    fn to_message(&self) -> Message {
        match self.line_number {
            Some(line_number) => message!("position-fault-on-line", line = line_number, cause = &self.cause),
            None => self.cause.to_message(),
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&Wording::default().text(&self.message_with_advice()))
    }
}

impl std::error::Error for ReadError {}

pub(super) fn check_length(text: &str) -> Result<(), ReadError> {
    if text.len() > MAX_INPUT_BYTES { Err(ReadErrorCause::TextTooLong.into()) } else { Ok(()) }
}
