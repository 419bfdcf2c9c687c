//! Assembles rows into one board, several boards side by side, or a misshapen board.

use super::{labels::are_labels, row::GridRow};
use crate::{
    puzzle::read::{
        ReadErrorCause, ShapeError,
        candidate::{BoardCandidate, BoardForm},
        confidence::Confidence,
        grid::{BLOCK_SYMBOL, Grid, is_free_symbol, is_possible_queen_symbol, is_unambiguous_queen_symbol},
        shape_error::IrregularRow,
        text::parse_integer,
    },
    text::excerpt,
};

/// A row without its labels.
#[derive(Clone, Copy)]
struct RowCells<'a, 'b> {
    cells: &'b [&'a str],
    input_row: &'b GridRow<'a>,
    /// The row's index in the input of [`assemble_boards`].
    input_index: usize,
}

/// The boards formed by the leading rows, and the number of rows consumed. `None` if the first row is not part of a
/// board.
pub(super) fn assemble_boards<'a>(input_rows: &[GridRow<'a>]) -> Option<(Vec<BoardForm<'a>>, usize)> {
    let mut rows: Vec<RowCells> = input_rows
        .iter()
        .zip(0..)
        .map(|(input_row, input_index)| RowCells { cells: &input_row.cells, input_row, input_index })
        .collect();
    rows.retain(|row| !is_divider_or_border(row.input_row, input_rows));
    if rows.first()?.input_index > 0 {
        return None;
    }
    drop_end_of_prompt(&mut rows);
    drop_labels(&mut rows);
    let height = board_height(&rows);
    let width = rows[0].cells.len();
    let rows_consumed = |count: usize| rows[count - 1].input_index + 1;
    let have_equal_width =
        |count: usize| rows.len() >= count && rows[..count].iter().all(|row| row.cells.len() == width);

    // A title or a divider may be as wide as the board under it.
    let first_row = rows[0].input_row;
    let may_start_with_title =
        first_row.has_words && rows.get(1).is_some_and(|second| !second.input_row.has_words);
    // The row that follows the first `width` rows, which would make a square grid.
    let row_below_grid =
        rows.get(width).filter(|row_below_grid| height > width && row_below_grid.cells.len() == width);
    let has_one_more_board_row =
        row_below_grid.is_some_and(|row_below_grid| !row_below_grid.input_row.could_be_divider());
    let only_second_row_has_words =
        !first_row.has_words && rows.get(1).is_some_and(|second| second.input_row.has_words);
    let starts_with_title = may_start_with_title && first_row.is_uniform() && has_one_more_board_row;
    let starts_with_divider =
        first_row.could_be_divider() && (has_one_more_board_row || only_second_row_has_words);
    if starts_with_title || starts_with_divider {
        return None;
    }
    let can_end_as_square_grid = row_below_grid
        .is_none_or(|row_below_grid| row_below_grid.input_row.could_be_divider() || height >= 2 * width);
    if have_equal_width(width) && can_end_as_square_grid && (height >= width || rows.len() == width) {
        return Some((vec![BoardForm::Grid(grid_of(&rows[..width], 0)?)], rows_consumed(width)));
    }
    if have_equal_width(height) && height < width {
        let rows = &rows[..height];
        if let Some(grids) =
            side_by_side_grids(rows).or_else(|| Some(vec![grid_without_blank_columns(rows)?]))
        {
            return Some((grids.into_iter().map(BoardForm::Grid).collect(), rows_consumed(height)));
        }
    }
    let is_second_row_different = rows.get(1).is_some_and(|second| second.cells.len() != width);
    // The number printed above a board is not one of its rows.
    let starts_with_number = first_row.text.bytes().all(|byte| byte.is_ascii_digit())
        && rows.get(1).is_some_and(|second| second.cells.len() > width + 1);
    let starts_with_short_title = may_start_with_title && width < rows[1].cells.len();
    if is_second_row_different && (starts_with_number || first_row.is_uniform() || starts_with_short_title) {
        return None;
    }
    Some((vec![misshapen_form(&rows[..height])?], rows_consumed(height)))
}

impl<'a> BoardCandidate<'a> {
    pub(super) fn of_grid(form: BoardForm<'a>, line_number: usize, text: &'a str) -> Self {
        let confidence = match &form {
            BoardForm::Grid(grid) => grid.confidence(),
            BoardForm::Misshapen(ShapeError { row_count: 1, .. }) => Confidence::PartialBoard,
            _ => Confidence::FullBoard,
        };
        Self { line_number, text, form, confidence }
    }
}

/// Whether the row is a divider (one symbol that other rows do not use as a cell) or the top of a `#` border.
fn is_divider_or_border(row: &GridRow, rows: &[GridRow]) -> bool {
    let symbol = row.cells[0];
    let mut others = rows.iter().filter(|other| !other.could_be_divider()).peekable();
    if !row.could_be_divider() || others.peek().is_none() {
        false
    } else if symbol == BLOCK_SYMBOL {
        others.all(|other| {
            other.cells[0] == BLOCK_SYMBOL
                && other.cells.ends_with(&[BLOCK_SYMBOL])
                && other.cells.iter().any(|cell| is_possible_queen_symbol(cell))
        })
    } else {
        !others.any(|other| {
            other.inner_cells().contains(&symbol)
                || is_free_symbol(symbol) && other.width() <= 4 && other.cells.contains(&symbol)
        })
    }
}

/// Removes the end of a prompt from the first row: in `Enter N 0 1 0 0`, the `N` looks like a cell.
fn drop_end_of_prompt(rows: &mut [RowCells]) {
    let [first, second, ..] = rows else { return };
    let extra_cell_count = first.cells.len().saturating_sub(second.cells.len());
    let is_prompt_text = first.cells[..extra_cell_count]
        .iter()
        .all(|cell| !second.cells.contains(cell) && !is_unambiguous_queen_symbol(cell));
    if first.input_row.has_words && !second.input_row.has_words && is_prompt_text {
        first.cells = &first.cells[extra_cell_count..];
    }
}

/// The number of leading rows that belong to one board. The board ends where two rows are more lines of text apart than
/// the first two are.
fn board_height(rows: &[RowCells]) -> usize {
    let gap = |pair: &[RowCells]| pair[1].input_row.line_number - pair[0].input_row.line_number;
    let first_gap = rows.windows(2).next().map_or(0, gap).max(1);
    1 + rows.windows(2).take_while(|pair| gap(pair) <= first_gap).count()
}

/// Removes the first and the last column if they hold consecutive labels, or a border symbol that no cell uses.
fn drop_labels(rows: &mut Vec<RowCells>) {
    // If the rows have labels, an empty line of text without a label is not a row.
    let is_blank = |row: &RowCells| row.cells.iter().all(|cell| cell.is_empty());
    if !is_blank(&rows[0])
        && are_labels(rows.iter().filter(|row| !is_blank(row)).take(3).map(|row| row.cells[0]))
    {
        rows.retain(|row| !is_blank(row));
    }
    let height = board_height(rows);
    for is_first_column in [true, false] {
        let width = rows[0].cells.len();
        let sample_rows = &rows[..height.min(width.saturating_sub(2).max(3))];
        let edge_cells =
            sample_rows.iter().map(|row| row.cells[if is_first_column { 0 } else { row.cells.len() - 1 }]);
        let edge_symbol = rows[0].cells[if is_first_column { 0 } else { width - 1 }];
        let is_border = (width > height || edge_symbol.is_empty())
            && height >= 3
            && !is_unambiguous_queen_symbol(edge_symbol)
            && edge_cells.clone().all(|cell| cell == edge_symbol)
            && !sample_rows.iter().any(|row| row.input_row.inner_cells().contains(&edge_symbol));
        if (is_border || are_labels(edge_cells)) && rows.iter().all(|row| row.cells.len() >= 2) {
            for row in rows.iter_mut() {
                row.cells = if is_first_column { &row.cells[1..] } else { &row.cells[..row.cells.len() - 1] };
            }
        }
    }
}

/// The square grid that starts at `first_column`.
fn grid_of<'a>(rows: &[RowCells<'a, '_>], first_column: usize) -> Option<Grid<'a>> {
    Grid::new(&rows.iter().map(|row| &row.cells[first_column..first_column + rows.len()]).collect::<Vec<_>>())
}

fn side_by_side_grids<'a>(rows: &[RowCells<'a, '_>]) -> Option<Vec<Grid<'a>>> {
    let side = rows.len();
    if side < 4 || !rows[0].cells.len().is_multiple_of(side) {
        return None;
    }
    let grids = (0..rows[0].cells.len()).step_by(side).map(|first_column| grid_of(rows, first_column));
    grids.collect::<Option<Vec<_>>>().filter(|grids| grids.iter().all(Grid::has_about_one_queen_per_row))
}

/// The grid without the empty columns that a spreadsheet may save before or after a board.
fn grid_without_blank_columns<'a>(rows: &[RowCells<'a, '_>]) -> Option<Grid<'a>> {
    let is_blank = |column: usize| rows.iter().all(|row| row.cells[column].is_empty());
    let end = (0..rows[0].cells.len()).rfind(|&column| !is_blank(column))? + 1;
    let first_column = end.saturating_sub(rows.len());
    if rows.len() < 4 || !(0..first_column).all(is_blank) {
        return None;
    }
    grid_of(rows, first_column)
}

/// Describes rows that do not form a square, if they are clearly meant as a board: they contain a queen symbol, or most
/// of them have exactly one cell that differs from the rest.
fn misshapen_form<'a>(rows: &[RowCells<'a, '_>]) -> Option<BoardForm<'a>> {
    let cells = || rows.iter().flat_map(|row| row.cells.iter().copied());
    let mut symbols: Vec<&str> = cells().collect();
    symbols.sort_unstable();
    symbols.dedup();
    let rarest_symbol =
        symbols.iter().copied().min_by_key(|&symbol| cells().filter(|&cell| cell == symbol).count())?;
    let single_queen_row_count = rows
        .iter()
        .filter(|row| row.cells.iter().filter(|&&cell| cell == rarest_symbol).count() == 1)
        .count();
    let row_count_with_width = |width: usize| rows.iter().filter(|row| row.cells.len() == width).count();
    let width =
        rows.iter().rev().map(|row| row.cells.len()).max_by_key(|&width| row_count_with_width(width))?;
    let is_meant_as_board = if symbols.iter().any(|symbol| is_unambiguous_queen_symbol(symbol)) {
        let is_large_enough = if rows.len() == 1 {
            width >= 4 && !rows[0].input_row.has_words && symbols.len() == 2
        } else {
            width * rows.len() >= 8
        };
        let queen_count = cells().filter(|cell| is_unambiguous_queen_symbol(cell)).count();
        is_large_enough && (2..=4).contains(&symbols.len()) && 3 * queen_count <= cells().count()
    } else {
        let is_large_enough = rows.len() >= 2 && width >= 4;
        is_large_enough
            && symbols.len() <= 3
            && 2 * single_queen_row_count > rows.len()
            && !is_free_symbol(rarest_symbol)
    };
    let has_number_besides_0_and_1 =
        symbols.iter().any(|symbol| parse_integer(symbol).is_some_and(|number| !matches!(number, 0 | 1)));
    if !is_meant_as_board || has_number_besides_0_and_1 {
        return None;
    }
    let irregular_row_index = rows.iter().position(|row| row.cells.len() != width);
    // Do not blame the shape if words beside one row may have been taken for cells, or if most rows differ in width,
    // which suggests an unknown drawing style.
    let may_have_words_as_cells = irregular_row_index.is_some_and(|index| {
        rows[index].input_row.has_words && !rows.iter().all(|row| row.input_row.has_words)
    });
    if may_have_words_as_cells || 2 * row_count_with_width(width) < rows.len() {
        return Some(BoardForm::Unreadable(ReadErrorCause::UnreadableBoard(excerpt(
            rows[irregular_row_index.unwrap_or(0)].input_row.text,
        ))));
    }
    let irregular_row = irregular_row_index
        .map(|index| IrregularRow { number: index as u16 + 1, width: rows[index].cells.len() as u16 });
    Some(BoardForm::Misshapen(ShapeError {
        row_count: rows.len() as u16,
        width: width as u16,
        irregular_row,
    }))
}
