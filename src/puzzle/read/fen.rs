//! Finds a FEN (Forsyth–Edwards Notation) position, on its own or inside a URL. FEN calls a row a rank. It
//! separates ranks with slashes, and writes a run of empty squares as a number.

use super::{
    ReadErrorCause,
    candidate::{BoardCandidate, BoardForm, FormMatch},
    grid::Grid,
    pieces::Piece,
    text::{is_separator, parse_integer, slice_spanning},
};
use crate::{
    puzzle::{Size, Square},
    text::excerpt,
};

pub(super) fn find(piece: Piece) -> Option<FormMatch> {
    if !piece.text.contains('/') {
        return None;
    }
    let fields = piece.text.split(|c| is_separator(c) || "_=:?%+".contains(c));
    let candidates: Vec<BoardCandidate> = fields
        .filter_map(ranks_text_in)
        .map(|text| {
            let form = read(text).map_or_else(BoardForm::Unreadable, BoardForm::Grid);
            BoardCandidate::with_full_board_confidence(piece.line_number, text, form)
        })
        .collect();
    (!candidates.is_empty()).then_some(FormMatch { candidates, pieces_consumed: 1 })
}

/// The longest run of ranks between slashes, if it is more like a board than like a date or a path.
fn ranks_text_in(field: &str) -> Option<&str> {
    let is_rank = |part: &str| {
        !part.is_empty() && part.chars().all(|c| c.is_ascii_digit() || "qkrbnpQKRBNP.".contains(c))
    };
    let parts: Vec<&str> = field.split('/').collect();
    let ranks = parts
        .split(|part| !is_rank(part))
        .max_by_key(|ranks| ranks.len())
        .filter(|ranks| ranks.len() >= 2)?;
    let text = slice_spanning(field, ranks[0], ranks[ranks.len() - 1]);
    let has_empty_rank = ranks.iter().any(|&rank| parse_integer(rank) == i32::try_from(ranks.len()).ok());
    let is_large_with_empty_rank = ranks.len() >= 4 && has_empty_rank;
    (text.contains(['q', 'Q']) || is_large_with_empty_rank && (ranks.len() > 4 || read(text).is_ok()))
        .then_some(text)
}

/// Reads a text that holds only ranks, separated by slashes.
pub(super) fn read(text: &str) -> Result<Grid<'static>, ReadErrorCause> {
    let size = Size::new(text.split('/').count()).map_err(ReadErrorCause::InvalidSize)?;
    let mut queens = Vec::new();
    for (rank, y) in text.split('/').zip(size.lines()) {
        let row_number = usize::from(y) + 1;
        let mut width = 0_usize;
        for part in rank.split_inclusive(|c: char| !c.is_ascii_digit()) {
            let (empty_count_digits, symbol) =
                part.split_at(part.bytes().take_while(u8::is_ascii_digit).count());
            width = width.saturating_add(parse_integer(empty_count_digits).unwrap_or(0) as usize);
            match symbol {
                "" => continue,
                "q" | "Q" => queens.push(Square::new(width as u8, y)),
                "." => {}
                chess_piece => {
                    return Err(ReadErrorCause::FenNonQueenPiece {
                        row: row_number,
                        rank: excerpt(rank),
                        piece: excerpt(chess_piece),
                    });
                }
            }
            width = width.saturating_add(1);
        }
        if width != usize::from(size) {
            return Err(ReadErrorCause::FenWrongWidth { row: row_number, rank: excerpt(rank), width, size });
        }
    }
    Ok(Grid::of_queens(size, queens))
}
