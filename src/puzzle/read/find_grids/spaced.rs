//! Finds a board that cannot be split into cells because its free squares are spaces. The queen is the character that
//! occurs once in each line of text, at N evenly spaced offsets.

use crate::puzzle::{
    MAX_SIDE, Size, Square,
    read::{
        candidate::{BoardCandidate, Form, ScanResult},
        grid::{Grid, is_free_symbol},
        pieces::Pieces,
        text::{is_permutation, slice_spanning},
    },
};

const MAX_TEXT_LINE_BYTES: usize = 1024;

pub(super) fn find<'a>(pieces: &mut Pieces<'a>, start: usize) -> Option<ScanResult<'a>> {
    let first_text = pieces.get(start).filter(|piece| piece.text.len() <= MAX_TEXT_LINE_BYTES)?.text;
    let second_text = pieces.get(start + 1).filter(|piece| piece.text.len() <= MAX_TEXT_LINE_BYTES)?.text;
    let could_be_queen = |&symbol: &char| {
        !symbol.is_whitespace()
            && !symbol.is_ascii_digit()
            && !is_free_symbol(symbol.encode_utf8(&mut [0; 4]))
    };
    let is_at_other_offset_in_second = |&symbol: &char| {
        unique_offset(first_text, symbol)
            .zip(unique_offset(second_text, symbol))
            .is_some_and(|(one, other)| one.abs_diff(other) >= 2)
    };
    first_text
        .chars()
        .filter(could_be_queen)
        .filter(is_at_other_offset_in_second)
        .take(3)
        .find_map(|symbol| find_with_queen_symbol(pieces, start, symbol))
}

/// The character's offset in the line of text, if it occurs exactly once. A doubled character counts as one wide queen.
fn unique_offset(text_line: &str, symbol: char) -> Option<usize> {
    let (before, after) = text_line.split_once(symbol).filter(|_| text_line.len() <= MAX_TEXT_LINE_BYTES)?;
    (!after.strip_prefix(symbol).unwrap_or(after).contains(symbol)).then(|| before.chars().count())
}

fn find_with_queen_symbol<'a>(pieces: &mut Pieces<'a>, start: usize, symbol: char) -> Option<ScanResult<'a>> {
    let mut text_lines = Vec::new();
    let mut offsets = Vec::new();
    while let Some(piece) = pieces.get(start + text_lines.len()).filter(|_| text_lines.len() <= MAX_SIDE)
        && let Some(position) =
            unique_offset(piece.text, symbol).filter(|position| !offsets.contains(position))
    {
        text_lines.push(piece.text);
        offsets.push(position);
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
    let board_characters =
        || characters().filter(|(position, _)| (min_offset..=max_offset).contains(position));
    let mut symbols: Vec<char> =
        board_characters().map(|(_, c)| c).filter(|&c| c != ' ' && c != '|').collect();
    symbols.sort_unstable();
    symbols.dedup();
    let extends_beyond_queens = characters().any(|(position, c)| {
        (position + cell_width <= min_offset || position >= max_offset + cell_width) && symbols.contains(&c)
    });
    let blank_count = board_characters()
        .filter(|&(position, c)| c == ' ' && (position - min_offset).is_multiple_of(cell_width))
        .count();
    let separator_count = |text_line: &str| text_line.matches(['|', ',']).count();
    let have_equal_separators =
        text_lines.iter().all(|text_line| separator_count(text_line) == separator_count(text_lines[0]));
    let has_plausible_symbols = symbols.len() <= 5 && !symbols.iter().any(|c| ('2'..='9').contains(c));
    if !is_evenly_spaced
        || extends_beyond_queens
        || blank_count < text_lines.len()
        || !have_equal_separators
        || !has_plausible_symbols
    {
        return None;
    }
    let queens = columns.zip(0..).map(|(x, y)| Square::new(x as u8, y)).collect();
    let text = slice_spanning(pieces.source, text_lines[0], text_lines[text_lines.len() - 1]);
    let candidate = BoardCandidate::of_grid(
        Form::Grid(Grid::of_queens(size, queens)),
        pieces.get(start)?.line_number,
        text,
    );
    Some(ScanResult::one(candidate, start + text_lines.len()))
}
