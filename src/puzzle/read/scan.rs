//! Finds all boards in a text, in order, each with a confidence.
//!
//! A *piece* is a part of the text, which is cut at its line breaks and innermost brackets.

use super::{
    ReadErrorCause,
    candidate::{BoardCandidate, BoardForm, FormMatch},
    csv_table::{self, TableLayout},
    fen, find_grids, find_lists, find_squares,
    pieces::{Piece, Pieces},
};
use crate::text::excerpt;

/// Longer pieces are not examined, which bounds memory use.
const MAX_PIECE_BYTES: usize = 1 << 18;

/// An iterator over the boards in a text. It runs in linear time, since it examines each piece a bounded number of
/// times.
pub(crate) struct Scanner<'a> {
    pieces: Pieces<'a>,
    pending_candidates: std::vec::IntoIter<BoardCandidate<'a>>,
    /// The column layout of the latest table whose header has been read.
    latest_table: Option<TableLayout>,
}

impl<'a> Scanner<'a> {
    /// The text must have been normalised by [`super::text::normalise_text`].
    pub(crate) fn new(text: &'a str) -> Self {
        Self { pieces: Pieces::new(text), pending_candidates: Vec::new().into_iter(), latest_table: None }
    }

    /// Tries each known way of writing a board on the pieces that start with `first_piece`.
    fn match_next_pieces(&mut self, first_piece: Piece<'a>) -> Option<FormMatch<'a>> {
        let pieces = &mut self.pieces;
        if first_piece.text.len() > MAX_PIECE_BYTES {
            return Some(unreadable_board_result(
                first_piece,
                ReadErrorCause::UnreadableBoard(excerpt(first_piece.text)),
                1,
            ));
        }
        find_wrongly_encoded_board(pieces)
            .or_else(|| csv_table::read_header_or_row(first_piece, &mut self.latest_table))
            .or_else(|| find_lists::exact_solution_list(first_piece))
            .or_else(|| find_squares::in_brackets(pieces))
            .or_else(|| {
                fen::find(first_piece).filter(|found| {
                    found.candidates.iter().all(|candidate| candidate.board_format().is_some())
                })
            })
            .or_else(|| find_grids::find(pieces))
            // Invalid FEN (chess's notation for a position) may still be a grid with slashes between rows, so report
            // FEN errors only after trying grids.
            .or_else(|| fen::find(first_piece))
            .or_else(|| find_squares::in_text_lines(pieces))
            .or_else(|| find_lists::find(pieces))
            .or_else(|| find_squares::in_chess_notation(pieces))
    }
}

impl<'a> Iterator for Scanner<'a> {
    type Item = BoardCandidate<'a>;

    fn next(&mut self) -> Option<BoardCandidate<'a>> {
        loop {
            if let Some(candidate) = self.pending_candidates.next() {
                return Some(candidate);
            }
            let first_piece = self.pieces.peek_at(0)?;
            let found = self
                .match_next_pieces(first_piece)
                .unwrap_or(FormMatch { candidates: Vec::new(), pieces_consumed: 1 });
            self.pieces.consume(found.pieces_consumed);
            self.pending_candidates = found.candidates.into_iter();
        }
    }
}

fn unreadable_board_result(piece: Piece, cause: ReadErrorCause, pieces_consumed: usize) -> FormMatch {
    FormMatch::one(
        BoardCandidate::with_full_board_confidence(
            piece.line_number,
            piece.text,
            BoardForm::Unreadable(cause),
        ),
        pieces_consumed,
    )
}

/// Detects a board in the wrong encoding: three lines of text with few distinct characters, one of which is U+FFFD.
fn find_wrongly_encoded_board<'a>(pieces: &mut Pieces<'a>) -> Option<FormMatch<'a>> {
    const MAX_DISTINCT_CHARACTERS: usize = 8;
    let is_garbled_row = |piece: &Piece| {
        let characters = || piece.text.chars().collect::<std::collections::BTreeSet<char>>();
        !piece.text.is_ascii()
            && piece.text.contains(char::REPLACEMENT_CHARACTER)
            && characters().len() <= MAX_DISTINCT_CHARACTERS
    };
    let first_piece = pieces.peek_at(0).filter(is_garbled_row)?;
    (1..3)
        .all(|index| pieces.peek_at(index).as_ref().is_some_and(is_garbled_row))
        .then(|| unreadable_board_result(first_piece, ReadErrorCause::NotUtf8, 3))
}
