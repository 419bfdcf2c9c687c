//! A drawn board is N rows of N cells, however it is nested, ruled, labelled or shaded.

mod cells;
mod one_piece;
mod spaced;
mod symbols;

use std::collections::VecDeque;

use cells::{Layout, Parting, Row, column_labels, is_queen_sign, is_rule};
pub(crate) use symbols::Grid;

use super::{
    ReadError,
    pieces::{Piece, Pieces},
    scan::{Form, Match, Strength, one},
    text::{is_counting, is_separator, number, tokens},
};
use crate::words::counted;

/// A row takes up to three lines, a rule and a label.
const PIECES_PER_ROW: usize = 5;

pub(super) fn find(pieces: &mut Pieces) -> Match {
    if is_list(&pieces.get(0)?.text) {
        return None;
    }
    let found = under_header(pieces, 0)
        .or_else(|| one_piece::flat(pieces.get(0)?).map(|grid| (grid, 1)))
        .or_else(|| from_row(pieces, 0));
    let Some((grid, end)) = found else { return one_piece::find(pieces.get(0)?).or_else(|| flaw(pieces)) };

    // The labels below belong to it too, since alone they would be a list.
    let below =
        (end..end + 2).find(|&at| pieces.get(at).is_none_or(|piece| !is_rule(&piece.text))).unwrap_or(end);
    let is_footer =
        |piece: &Piece| piece.bracket.is_none() && column_labels(&piece.text) == Some(grid.side());
    let has_footer = pieces.get(below).is_some_and(is_footer) && under_header(pieces, below).is_none();
    let strength = grid.strength();
    one(pieces.get(0)?.line, Form::Grid(grid), strength, if has_footer { below + 1 } else { end })
}

/// Whether it is nothing but numbers, too many of them above 1 for a row and not in order for labels. It saves trying
/// every layout on each line of a long file.
fn is_list(text: &str) -> bool {
    text.chars().all(|c| c.is_ascii_digit() || is_separator(c))
        && tokens(text).filter(|token| token.contains(|c| c > '1')).nth(3).is_some()
        && !is_counting(tokens(text).skip(1).filter_map(number))
}

/// The grid whose columns this piece labels.
fn under_header(pieces: &mut Pieces, header: usize) -> Option<(Grid, usize)> {
    let side = column_labels(&pieces.get(header).filter(|piece| piece.bracket.is_none())?.text)?;
    // A rule or the first row's own label may come between.
    (header + 1..header + 4).find_map(|start| {
        let window = pieces.window(start + 1);
        let is_passed = |at: usize| is_rule(&window[at].text) || window[at].line == window[start].line;
        (start < window.len() && (header + 1..start).all(is_passed)).then_some(())?;
        from_row(pieces, start).filter(|(grid, _)| grid.side() == side)
    })
}

/// A rule that cannot be a row of free squares and queens, as `-+--` can.
fn is_frame(text: &str) -> bool {
    let text = text.trim();
    is_rule(text)
        && (!text.is_ascii()
            || text.contains('=')
            || text.matches('+').count() >= 2
            || text.contains("--|") && text.matches('|').count() > 2
            || !text.contains('+') && text.contains(':'))
}

/// The grid whose first row is this piece, and the number of pieces up to its end.
fn from_row(pieces: &mut Pieces, start: usize) -> Option<(Grid, usize)> {
    let first = pieces.get(start).filter(|piece| !is_frame(&piece.text))?;
    let candidates: Vec<(Layout, usize)> = Layout::all_for(&first.text)
        .filter_map(|layout| Some((layout, layout.row(&first.text)?.cells.len())))
        .collect();
    let found = candidates.into_iter().find_map(|(layout, side)| {
        let window = pieces.window(start + PIECES_PER_ROW * (2 * side + 1));
        with_layout(&Rows { window, layout, side, next: start, last_line: None })
    });
    found.or_else(|| spaced::find(pieces, start))
}

fn with_layout(all: &Rows) -> Option<(Grid, usize)> {
    let side = all.side;
    let mut rows: Vec<(Row, usize)> = all.clone().take(side + 1).collect();
    let is_uniform = |row: &Row| row.cells.iter().all(|&cell| cell == row.cells[0]);
    let has_queen = |row: &Row| row.cells.iter().any(|cell| is_queen_sign(cell));
    if side >= 4
        && all.layout.parting == Parting::Sign('|')
        && rows.len() > side
        && !rows.iter().all(|(row, _)| has_queen(row))
    {
        // A tall cell has its queen on one of its two or three lines.
        let lines: Vec<(Row, usize)> = all.clone().take(3 * side).collect();
        let queen_lines: Vec<usize> =
            (0..lines.len()).filter(|&at| has_queen(&lines[at].0)).take(side).collect();
        if let Some(height) = (2..=3).find(|&height| {
            queen_lines.len() == side
                && queen_lines
                    .iter()
                    .enumerate()
                    .all(|(row, &at)| at == queen_lines[0] % height + row * height)
        }) {
            let cells: Vec<Vec<&str>> = queen_lines.iter().map(|&at| lines[at].0.cells.clone()).collect();
            return Some((Grid::new(&cells)?, lines[(height * side).min(lines.len()) - 1].1 + 1));
        }
    }

    let is_parted = |at: usize| all.window[at].follows_blank_line || all.window[at].follows_close;
    let is_evenly_spaced = rows.get(1..side)?.iter().all(|&(_, at)| is_parted(at) == is_parted(rows[1].1));
    if let Some((extra, at)) = rows.get(side) {
        // Dashes or stars between boards can be as wide as they are. Such a line is passed over, or left for later.
        let is_apart = symbols::is_foreign(&extra.cells, rows[..side].iter().map(|(row, _)| &row.cells))
            || is_parted(*at) && !is_parted(rows[1].1)
            || extra.labels != [None; 2] && extra.labels == rows[0].0.labels;
        let is_divider = is_uniform(&rows[0].0)
            && !is_uniform(extra)
            && !is_apart
            && all.window[rows[0].1].bracket.is_none();
        let is_next_row = !is_apart && (!is_uniform(extra) || extra.cells[0] == ".");
        let is_one_row_too_many = is_next_row && all.clone().take(2 * side).count() < 2 * side;
        if !is_evenly_spaced || is_divider || is_one_row_too_many {
            return None;
        }
        rows.pop();
    }
    let end = rows[side - 1].1 + 1;
    (0..2).all(|end| is_counting(rows.iter().filter_map(|(row, _)| row.labels[end]))).then_some(())?;
    Some((Grid::new(&rows.into_iter().map(|(row, _)| row.cells).collect::<Vec<_>>())?, end))
}

/// The rows of one width that follow each other, each with its piece's place.
#[derive(Clone)]
struct Rows<'a> {
    window: &'a VecDeque<Piece<'a>>,
    layout: Layout,
    side: usize,
    next: usize,
    last_line: Option<usize>,
}

impl<'a> Iterator for Rows<'a> {
    type Item = (Row<'a>, usize);

    fn next(&mut self) -> Option<Self::Item> {
        for at in self.next..self.next + PIECES_PER_ROW {
            let piece = self.window.get(at)?;
            let row = self
                .layout
                .row(&piece.text)
                .filter(|row| row.cells.len() == self.side && !is_frame(&piece.text));
            if let Some(row) = row {
                (self.next, self.last_line) = (at + 1, Some(piece.line));
                return Some((row, at));
            }
            // Between rows there may be rules, comments, a spreadsheet's empty rows, and words on a row's own line.
            let shares_line = self.last_line == Some(piece.line)
                || self.window.get(at + 1).is_some_and(|next| next.line == piece.line);
            let is_comment = ["//", "# ", "% "].iter().any(|marker| {
                piece.text.trim_start().strip_prefix(marker).is_some_and(|rest| {
                    rest.trim_start().starts_with(char::is_alphabetic)
                        && self.layout.row(&piece.text).is_none()
                })
            });
            let is_empty = piece.text.chars().all(is_separator);
            let is_remark =
                shares_line && (piece.bracket.is_none() || self.layout.row(&piece.text).is_none());
            (is_rule(&piece.text) || is_remark || is_comment || is_empty).then_some(())?;
        }
        None
    }
}

/// Lines that are plainly rows with queens, but make no board.
fn flaw(pieces: &mut Pieces) -> Match {
    let first = pieces.get(0).filter(|piece| !is_frame(&piece.text))?;
    let is_drawn = |row: &Row| symbols::are_usual(&row.cells);
    let layout = Layout::all_for(&first.text)
        .filter(|layout| !layout.has_label_before && !layout.has_label_after)
        .find(|layout| layout.row(&first.text).is_some_and(|row| is_drawn(&row)))?;
    let window = pieces.window(65);
    let row_of = |(at, piece): (usize, &'_ Piece)| {
        let row = layout
            .row(&piece.text)
            .filter(|row| is_drawn(row) && (at == 0 || !piece.follows_blank_line && !piece.follows_close))?;
        Some((row.cells.len(), symbols::has_mark(&row.cells), piece.line))
    };
    let rows: Vec<(usize, bool, usize)> = window.iter().take(65).enumerate().map_while(row_of).collect();
    let (width, is_marked, line) = *rows.first()?;
    // A divider may be all that is wrong, and the rows after it get their own chance.
    let is_divider =
        !is_marked && !window[0].text.contains(['.', '0']) && !window[0].text.chars().all(is_separator);
    if rows.len() < 2
        || !rows.iter().any(|&(_, is_marked, _)| is_marked)
        || is_divider
        || rows.len() == 2 && width < 4
    {
        return None;
    }
    let error = match rows.iter().find(|&&(other, ..)| other != width) {
        Some(&(other, _, line)) => ReadError::at(
            line,
            format!("this row has {}, but the first has {width}", counted(other as u64, "square")),
        ),
        None => {
            let shape =
                format!("{} of {}", counted(rows.len() as u64, "row"), counted(width as u64, "square"));
            ReadError::at(line, format!("the grid has {shape}, and a board is square"))
        }
    };
    one(line, Form::Flaw(error), Strength::Whole, rows.len())
}
