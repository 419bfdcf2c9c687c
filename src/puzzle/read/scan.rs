//! Finds all boards in a text, in order, each with a confidence.

use super::{
    Cause,
    candidate::{BoardCandidate, Form, ScanResult},
    fen, find_grids, find_lists, find_squares,
    pieces::{Piece, Pieces},
    records::{self, Table},
};
use crate::text::excerpt;

/// Longer pieces are not examined, which bounds memory use.
const MAX_PIECE_BYTES: usize = 1 << 18;

/// An iterator over the boards in a text. It runs in linear time, since it examines each piece a bounded number of
/// times.
pub(crate) struct Scanner<'a> {
    pieces: Pieces<'a>,
    pending_candidates: std::vec::IntoIter<BoardCandidate<'a>>,
    table: Option<Table>,
}

impl<'a> Scanner<'a> {
    /// The text must have been normalised by [`super::text::normalise_text`].
    pub(crate) fn new(text: &'a str) -> Self {
        Self { pieces: Pieces::new(text), pending_candidates: Vec::new().into_iter(), table: None }
    }

    fn match_next_pieces(&mut self, first: Piece<'a>) -> Option<ScanResult<'a>> {
        let pieces = &mut self.pieces;
        if first.text.len() > MAX_PIECE_BYTES {
            return Some(unread_result(first, Cause::UnreadableBoard(excerpt(first.text)), 1));
        }
        undecoded_rows(pieces)
            .or_else(|| records::table_row(first, &mut self.table))
            .or_else(|| find_lists::bare_solution(first))
            .or_else(|| find_squares::in_brackets(pieces))
            .or_else(|| {
                fen::find(first)
                    .filter(|fen| fen.candidates.iter().all(|candidate| candidate.board_format().is_some()))
            })
            .or_else(|| find_grids::find(pieces))
            // An invalid FEN may still be a grid with slashes between rows, so report FEN errors only after trying
            // grids.
            .or_else(|| fen::find(first))
            .or_else(|| find_squares::in_text_lines(pieces))
            .or_else(|| find_lists::find(pieces))
            .or_else(|| find_squares::chess(pieces))
    }
}

impl<'a> Iterator for Scanner<'a> {
    type Item = BoardCandidate<'a>;

    fn next(&mut self) -> Option<BoardCandidate<'a>> {
        loop {
            if let Some(candidate) = self.pending_candidates.next() {
                return Some(candidate);
            }
            let first = self.pieces.get(0)?;
            let found = self
                .match_next_pieces(first)
                .unwrap_or(ScanResult { candidates: Vec::new(), pieces_consumed: 1 });
            self.pieces.consume(found.pieces_consumed);
            self.pending_candidates = found.candidates.into_iter();
        }
    }
}

fn unread_result(piece: Piece, cause: Cause, pieces_consumed: usize) -> ScanResult {
    ScanResult::one(
        BoardCandidate::full_board(piece.line_number, piece.text, Form::Unreadable(cause)),
        pieces_consumed,
    )
}

/// Detects a board in the wrong encoding: three lines of text with few distinct characters, one of which is U+FFFD.
fn undecoded_rows<'a>(pieces: &mut Pieces<'a>) -> Option<ScanResult<'a>> {
    const MAX_DISTINCT_CHARACTERS: usize = 8;
    let is_row = |piece: &Piece| {
        let characters = || piece.text.chars().collect::<std::collections::BTreeSet<char>>();
        !piece.text.is_ascii()
            && piece.text.contains(char::REPLACEMENT_CHARACTER)
            && characters().len() <= MAX_DISTINCT_CHARACTERS
    };
    let first = pieces.get(0).filter(is_row)?;
    (1..3)
        .all(|index| pieces.get(index).as_ref().is_some_and(is_row))
        .then(|| unread_result(first, Cause::NotUtf8, 3))
}
