//! Collects consecutive rows of a text into grids. Each row comes from one `Piece`: the content of a pair of
//! brackets, or the part of a line of text outside brackets.

use super::{
    assemble::assemble_boards,
    labels::is_horizontal_rule,
    row::{CellSplit, GridRow},
};
use crate::puzzle::{
    MAX_SIDE,
    read::{
        candidate::{BoardCandidate, BoardForm, FormMatch},
        grid::{Grid, are_standard_symbols, is_unambiguous_queen_symbol},
        pieces::{Piece, Pieces},
        text::{is_separator, slice_spanning, words},
    },
};

/// Two rows may be separated by a horizontal rule, a label, a comment and an empty row.
const MAX_PIECES_BETWEEN_ROWS: usize = 4;
/// A cell is up to this many lines of text high.
const MAX_CELL_HEIGHT: usize = 3;

/// The grids whose first row is the piece at `start_index`, with rows divided into cells by `split`.
pub(super) fn find<'a>(
    pieces: &mut Pieces<'a>,
    start_index: usize,
    split: CellSplit,
) -> Option<FormMatch<'a>> {
    let first_piece = pieces.peek_at(start_index)?;
    let mut rows = vec![split.read_row(first_piece.text, first_piece.line_number)?];
    let mut piece_indices = vec![start_index];
    let width = rows[0].width().min(MAX_SIDE);
    let is_label_of_next_piece = first_piece.opening_bracket.is_none()
        && pieces.peek_at(start_index + 1).is_some_and(|next| next.line_number == first_piece.line_number);
    if is_label_of_next_piece && width < 4 {
        return None;
    }
    let may_have_tall_cells =
        |rows: &[GridRow]| split == CellSplit::Separator('|') && !rows.iter().take(2).all(has_queen);
    let max_rows =
        |rows: &[GridRow]| if may_have_tall_cells(rows) { MAX_CELL_HEIGHT * width } else { 2 * width };
    while rows.len() <= max_rows(&rows)
        && let Some((row, index)) = next_row(pieces, &rows, piece_indices[piece_indices.len() - 1], split)
    {
        let starts_next_board = rows.len() >= width
            && row.line_number - rows[rows.len() - 1].line_number
                > (rows[1].line_number - rows[0].line_number).max(1);
        if starts_next_board && !may_have_tall_cells(&rows) {
            break;
        }
        rows.push(row);
        piece_indices.push(index);
    }
    if split == CellSplit::Separator('|') {
        let starts_with_bar = |&index: &usize| {
            pieces.peek_at(index).is_some_and(|piece| piece.text.trim_start().starts_with('|'))
        };
        restore_blank_first_cells(&mut rows, &piece_indices.iter().map(starts_with_bar).collect::<Vec<_>>());
    }
    let tall_cell_match = may_have_tall_cells(&rows).then(|| grid_with_tall_cells(&rows)).flatten();
    let (forms, row_count) = match tall_cell_match {
        Some((grid, row_count)) => (vec![BoardForm::Grid(grid)], row_count),
        None => assemble_boards(&rows)?,
    };
    let text = slice_spanning(pieces.source, rows[0].text, rows[row_count - 1].text);
    let candidates =
        forms.into_iter().map(|form| BoardCandidate::of_grid(form, first_piece.line_number, text)).collect();
    Some(FormMatch { candidates, pieces_consumed: piece_indices[row_count - 1] + 1 })
}

/// If one row has its queen before the first `|`, the board has no left border. A leading `|` in the other rows then
/// follows a blank cell, which this function puts back.
fn restore_blank_first_cells(rows: &mut [GridRow], starts_with_bar: &[bool]) {
    let has_queen_before_bar =
        |&(row, &has_bar): &(&GridRow, &bool)| !has_bar && is_unambiguous_queen_symbol(row.cells[0]);
    let Some(width) = rows.iter().zip(starts_with_bar).find(has_queen_before_bar).map(|(row, _)| row.width())
    else {
        return;
    };
    for (row, &has_bar) in rows.iter_mut().zip(starts_with_bar) {
        if has_bar && row.width() + 1 == width {
            row.cells.insert(0, "");
        }
    }
}

fn has_queen(row: &GridRow) -> bool {
    row.cells.iter().any(|cell| is_unambiguous_queen_symbol(cell))
}

/// The next row of the grid, and the index of its piece.
fn next_row<'a>(
    pieces: &mut Pieces<'a>,
    rows: &[GridRow<'a>],
    last_piece_index: usize,
    split: CellSplit,
) -> Option<(GridRow<'a>, usize)> {
    let last_line_number = pieces.peek_at(last_piece_index)?.line_number;
    for index in last_piece_index + 1..=last_piece_index + 1 + MAX_PIECES_BETWEEN_ROWS {
        let piece = pieces.peek_at(index).filter(|piece| !piece.follows_outer_bracket)?;
        let shares_text_line = piece.line_number == last_line_number
            || pieces.peek_at(index + 1).is_some_and(|next| next.line_number == piece.line_number);
        let row = split.read_row(piece.text, piece.line_number);
        let is_label = shares_text_line
            && piece.opening_bracket.is_none()
            && row.as_ref().is_none_or(|row| row.width() != rows[0].width());
        match row {
            Some(row) if !is_label && continues_grid(&row, rows) => return Some((row, index)),
            Some(row) if row.could_be_divider() && !row.has_words => {}
            row if is_label || row.is_none() && shares_text_line || may_separate_rows(piece) => {}
            _ => return None,
        }
    }
    None
}

fn may_separate_rows(piece: Piece) -> bool {
    let is_comment = ["//", "# ", "% "].iter().any(|marker| piece.text.trim_start().starts_with(marker))
        && words(piece.text).any(|word| word.len() > 1);
    is_comment || is_horizontal_rule(piece.text) || piece.text.chars().all(is_separator)
}

/// Whether the row uses the same symbols as the earlier rows, and is not a title or a divider.
fn continues_grid(row: &GridRow, rows: &[GridRow]) -> bool {
    let first_row = &rows[0];
    let shares_symbol =
        || rows.iter().take(3).any(|other| row.inner_cells().iter().any(|cell| other.cells.contains(cell)));
    let has_plausible_width = if row.width() == first_row.width() {
        !row.has_words || first_row.has_words || rows.len() < first_row.width()
    } else if row.could_be_divider() {
        first_row.has_words && row.width() < first_row.width() && first_row.cells.ends_with(&row.cells[..2])
    } else if row.has_words {
        row.width() >= 3 && row.width() + 2 >= first_row.width() && rows.len() < first_row.width()
    } else {
        true
    };
    has_plausible_width
        && (are_standard_symbols(row.inner_cells()) && are_standard_symbols(first_row.inner_cells())
            || shares_symbol())
}

/// Reads a board with drawn borders whose cells are two or three lines of text high, with every queen at the same
/// height in its cell. Returns the grid and the number of `text_rows` consumed.
fn grid_with_tall_cells<'a>(text_rows: &[GridRow<'a>]) -> Option<(Grid<'a>, usize)> {
    let side = text_rows[0].width();
    if side < 4 {
        return None;
    }
    let queen_row_indices: Vec<usize> =
        (0..text_rows.len()).filter(|&index| has_queen(&text_rows[index])).take(side).collect();
    let first_queen_index = *queen_row_indices.first()?;
    let is_cell_height = |&cell_height: &usize| {
        first_queen_index < cell_height
            && queen_row_indices.iter().copied().eq((first_queen_index..).step_by(cell_height).take(side))
    };
    let cell_height = (2..=MAX_CELL_HEIGHT).find(is_cell_height)?;
    let rows: Vec<&[&str]> = queen_row_indices.iter().map(|&index| &text_rows[index].cells[..]).collect();
    Some((Grid::new(&rows)?, text_rows.len().min(cell_height * side)))
}
