//! Finds a board that cannot be split into cells because its free squares are spaces. The queen is the character that
//! occurs once in each line of text, at N evenly spaced offsets.

use crate::puzzle::{
    MAX_SIDE, Size, Square,
    read::{
        candidate::{BoardCandidate, BoardForm, FormMatch},
        grid::{Grid, is_free_symbol},
        pieces::Pieces,
        text::{is_permutation, slice_spanning},
    },
};

const MAX_TEXT_LINE_BYTES: usize = 1024;

/// Finds such a board that begins at the piece with index `start_index`. A piece is a part of the text, which is cut
/// at its line ends and innermost brackets.
pub(super) fn find<'a>(pieces: &mut Pieces<'a>, start_index: usize) -> Option<FormMatch<'a>> {
    let first_text_line =
        pieces.peek_at(start_index).filter(|piece| piece.text.len() <= MAX_TEXT_LINE_BYTES)?.text;
    let second_text_line =
        pieces.peek_at(start_index + 1).filter(|piece| piece.text.len() <= MAX_TEXT_LINE_BYTES)?.text;
    let could_be_queen = |&symbol: &char| {
        !symbol.is_whitespace()
            && !symbol.is_ascii_digit()
            && !is_free_symbol(symbol.encode_utf8(&mut [0; 4]))
    };
    let has_other_offset_in_second_text_line = |&symbol: &char| {
        unique_offset(first_text_line, symbol)
            .zip(unique_offset(second_text_line, symbol))
            .is_some_and(|(first_offset, second_offset)| first_offset.abs_diff(second_offset) >= 2)
    };
    first_text_line
        .chars()
        .filter(could_be_queen)
        .filter(has_other_offset_in_second_text_line)
        .take(3)
        .find_map(|symbol| find_with_queen_symbol(pieces, start_index, symbol))
}

/// The character's offset in the line of text, if it occurs exactly once. A doubled character counts as one wide queen.
fn unique_offset(text_line: &str, symbol: char) -> Option<usize> {
    let (before, after) = text_line.split_once(symbol).filter(|_| text_line.len() <= MAX_TEXT_LINE_BYTES)?;
    (!after.strip_prefix(symbol).unwrap_or(after).contains(symbol)).then(|| before.chars().count())
}

fn find_with_queen_symbol<'a>(
    pieces: &mut Pieces<'a>,
    start_index: usize,
    symbol: char,
) -> Option<FormMatch<'a>> {
    let mut text_lines = Vec::new();
    let mut offsets = Vec::new();
    while let Some(piece) =
        pieces.peek_at(start_index + text_lines.len()).filter(|_| text_lines.len() <= MAX_SIDE)
        && let Some(offset) = unique_offset(piece.text, symbol).filter(|offset| !offsets.contains(offset))
    {
        text_lines.push(piece.text);
        offsets.push(offset);
    }
    let size = Size::new(offsets.len()).ok().filter(|size| size.get() >= 4)?;
    let min_offset = *offsets.iter().min()?;
    let max_offset = *offsets.iter().max()?;
    let cell_width = (max_offset - min_offset) / (offsets.len() - 1);
    let columns = offsets.iter().map(|offset| (offset - min_offset) / cell_width);
    let is_evenly_spaced = offsets.iter().all(|offset| (offset - min_offset).is_multiple_of(cell_width))
        && is_permutation(columns.clone().map(|x| x as i32));

    // The board must use few symbols, and those must not continue beyond the outermost queens as further squares.
    let characters = || text_lines.iter().flat_map(|text_line| text_line.chars().enumerate());
    let board_characters = || characters().filter(|(offset, _)| (min_offset..=max_offset).contains(offset));
    let mut symbols: Vec<char> =
        board_characters().map(|(_, c)| c).filter(|&c| c != ' ' && c != '|').collect();
    symbols.sort_unstable();
    symbols.dedup();
    let extends_beyond_queens = characters().any(|(offset, c)| {
        (offset + cell_width <= min_offset || offset >= max_offset + cell_width) && symbols.contains(&c)
    });
    let blank_square_count = board_characters()
        .filter(|&(offset, c)| c == ' ' && (offset - min_offset).is_multiple_of(cell_width))
        .count();
    let separator_count = |text_line: &str| text_line.matches(['|', ',']).count();
    let are_separator_counts_equal =
        text_lines.iter().all(|text_line| separator_count(text_line) == separator_count(text_lines[0]));
    let has_plausible_symbols = symbols.len() <= 5 && !symbols.iter().any(|c| ('2'..='9').contains(c));
    if !is_evenly_spaced
        || extends_beyond_queens
        || blank_square_count < text_lines.len()
        || !are_separator_counts_equal
        || !has_plausible_symbols
    {
        return None;
    }
    let queens = columns.zip(0..).map(|(x, y)| Square::new(x as u8, y)).collect();
    let text = slice_spanning(pieces.source, text_lines[0], text_lines[text_lines.len() - 1]);
    let candidate = BoardCandidate::of_grid(
        BoardForm::Grid(Grid::of_queens(size, queens)),
        pieces.peek_at(start_index)?.line_number,
        text,
    );
    Some(FormMatch::one(candidate, start_index + text_lines.len()))
}
