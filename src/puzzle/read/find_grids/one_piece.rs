//! Finds boards whose rows all lie in one [`Piece`] of the text: `[".Q..", "...Q", …]`, `[0 1 0 0; 0 0 0 1; …]`, or N²
//! cells in sequence.

use super::{
    assemble::assemble_boards,
    row::{CellSplit, GridRow, MAX_CELLS, read_row_with_blank_cells},
};
use crate::{
    puzzle::read::{
        ReadErrorCause,
        candidate::{BoardCandidate, BoardForm},
        grid::Grid,
        pieces::Piece,
        text::{characters, is_separator, slice_spanning, span_in, tokens},
    },
    text::excerpt,
};

pub(super) fn find(piece: Piece) -> Option<Vec<BoardCandidate>> {
    let text_after_label = piece.text.rsplit([':', '=', '?']).next()?;
    if let text @ ("Q" | "q" | "♛" | "♕") = text_after_label.trim_matches([' ', '[', ']', '"', '\'']) {
        return Some(vec![BoardCandidate::of_size_one(piece.line_number, text)]);
    }
    let delimited_candidates = read_delimited_rows(text_after_label, piece.line_number);
    let are_all_grids = delimited_candidates.as_ref().is_some_and(|candidates| {
        candidates.iter().all(|candidate| matches!(candidate.form, BoardForm::Grid(_)))
    });
    if are_all_grids {
        return delimited_candidates;
    }
    read_words_as_rows(text_after_label, piece.line_number)
        .or_else(|| read_flat_cells(text_after_label, piece.line_number))
        .or(delimited_candidates)
}

/// Reads N words of N characters with any delimiters: `[.Q..][...Q]…` or `|.Q..||...Q|…`. The words may have any length
/// if their characters form a solution.
fn read_words_as_rows(text: &str, line_number: usize) -> Option<Vec<BoardCandidate<'_>>> {
    let words = || tokens(text).flat_map(|token| token.split('/')).filter(|word| !word.is_empty());
    let cells: Vec<&str> = words().flat_map(characters).take(MAX_CELLS + 1).collect();
    let grid = Grid::of_cells(&cells)?;
    let side = grid.side();
    // With so few `|` characters, the text is a single row whose cells are several characters wide.
    if text.trim_start().starts_with('|') && text.matches('|').count() <= side + 1 {
        return None;
    }
    let is_each_word_a_row = words().all(|word| word.chars().count() == side);
    (is_each_word_a_row || grid.is_solved())
        .then(|| vec![BoardCandidate::of_grid(BoardForm::Grid(grid), line_number, text)])
}

/// Reads N² cells in one line of text. It requires about N queens, to rule out a single row of a larger board.
fn read_flat_cells(text: &str, line_number: usize) -> Option<Vec<BoardCandidate<'_>>> {
    let is_long_enough = text.len() >= 16;
    let row = [CellSplit::Spaces, CellSplit::Characters]
        .into_iter()
        .filter(|_| is_long_enough)
        .find_map(|split| split.read_row(text, line_number))?;
    let grid = Grid::of_cells(&row.cells).filter(Grid::has_about_one_queen_per_row)?;
    let looks_like_cells =
        |token: &&str| token.len() >= 4 && characters(token).all(|cell| row.cells.contains(&cell));
    let mut other_tokens =
        tokens(text).filter(|token| !span_in(text, row.text).contains(&span_in(text, token).start));
    let form = match other_tokens.find(looks_like_cells) {
        Some(token) => BoardForm::Unreadable(ReadErrorCause::UnreadableBoard(excerpt(token))),
        None => BoardForm::Grid(grid),
    };
    Some(vec![BoardCandidate::of_grid(form, line_number, row.text)])
}

/// Reads rows that are quoted, or separated by one kind of punctuation.
fn read_delimited_rows(text: &str, line_number: usize) -> Option<Vec<BoardCandidate<'_>>> {
    let is_quoted = text.matches(['"', '\'']).nth(2).is_some();
    let parts: Vec<&str> = if is_quoted {
        text.split(['"', '\'']).skip(1).step_by(2).collect()
    } else {
        let separator = [';', '/', ',', '\n', '|', ' ']
            .into_iter()
            .find(|&separator| text.trim_matches(is_separator).contains(separator))?;
        let parts = text.split(separator).filter(|part| !part.chars().all(is_separator));
        // Most pieces are a single row or a list, whose first part is too short to be a row. Stop early for those.
        let first_part = parts.clone().next().filter(|part| part.trim().len() >= 2)?;
        // A `|` usually separates the shaded cells within one row, and not one row from the next.
        if separator == '|'
            && (text.trim_start().starts_with('|')
                || first_part.chars().filter(|&c| !is_separator(c)).count() != parts.clone().count())
        {
            return None;
        }
        parts.collect()
    };
    let read_rows_with = |read_row: &dyn Fn(&str) -> Option<GridRow>| {
        parts.iter().map(|part| read_row(part).filter(|row| !row.has_words)).collect::<Option<Vec<GridRow>>>()
    };
    let may_have_blank_cells = is_quoted && parts.iter().all(|part| part.chars().count() == parts.len());
    let rows = read_rows_with(&|part| read_row_with_blank_cells(part).filter(|_| may_have_blank_cells))
        .or_else(|| read_rows_with(&|part| CellSplit::Spaces.read_row(part, 0)))
        .or_else(|| read_rows_with(&|part| CellSplit::Characters.read_row(part, 0)))?;
    // A grid with only two rows, or under three cells wide, is a board only if it is square.
    if rows.len() < 2 || rows.len() != rows[0].width() && (rows.len() < 3 || rows[0].width() < 3) {
        return None;
    }
    // `#1 10` and `0-1, 1-0` are numbers, not rows of cells.
    let mixes_digits_and_symbols = |part: &&str| part.contains(['0', '1']) && part.contains(['#', '-']);
    if rows.len() < 4 && !is_quoted && parts.iter().any(mixes_digits_and_symbols) {
        return None;
    }
    let mut candidates = Vec::new();
    let mut remaining_rows = &rows[..];
    while let Some(first_row) = remaining_rows.first() {
        let (forms, rows_consumed) =
            assemble_boards(&remaining_rows[..remaining_rows.len().min(2 * first_row.width() + 1)])?;
        let board_text = slice_spanning(text, first_row.text, remaining_rows[rows_consumed - 1].text);
        candidates
            .extend(forms.into_iter().map(|form| BoardCandidate::of_grid(form, line_number, board_text)));
        remaining_rows = &remaining_rows[rows_consumed..];
    }
    Some(candidates)
}
