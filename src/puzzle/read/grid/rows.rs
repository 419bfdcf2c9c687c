//! Gathers a grid's rows, and decides where it starts and ends.

use std::collections::VecDeque;

use super::{
    Grid,
    cells::{Layout, Parting, Row},
    labels::{is_frame, is_rule},
    symbols::{is_foreign, is_queen_sign},
};
use crate::puzzle::read::{
    pieces::{Piece, Pieces},
    text::{is_counting, is_separator},
};

/// A row takes up to three lines, a rule and a label.
const PIECES_PER_ROW: usize = 5;

/// Tries each layout that fits the first row.
pub(super) fn find(pieces: &mut Pieces, start: usize) -> Option<(Grid, usize)> {
    let first = pieces.get(start).filter(|piece| !is_frame(&piece.text))?;
    let with_side = |layout: Layout| Some((layout, layout.row(&first.text)?.cells.len()));
    let mut layouts: Vec<(Layout, usize)> = Layout::all_for(&first.text).filter_map(with_side).collect();
    // Two rows that start with 1 and 0 are more likely cells than labels.
    layouts.sort_by_key(|&(_, side)| side < 3);
    layouts.into_iter().find_map(|(layout, side)| {
        let window = pieces.window(start + PIECES_PER_ROW * (2 * side + 1));
        let rows = Rows { window, layout, side, next: start, last_line: None };
        rows.tall_grid().or_else(|| rows.grid())
    })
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
            match self.layout.row(&piece.text) {
                Some(row) if row.cells.len() == self.side && !is_frame(&piece.text) => {
                    (self.next, self.last_line) = (at + 1, Some(piece.line));
                    return Some((row, at));
                }
                row if self.may_lie_between(at, row.is_some()) => {}
                _ => break,
            }
        }
        None
    }
}

impl Rows<'_> {
    /// Between rows there may be rules, comments, a spreadsheet's empty rows, and words on a row's own line.
    fn may_lie_between(&self, at: usize, has_cells: bool) -> bool {
        let Piece { text, line, bracket, .. } = &self.window[at];
        let shares_line =
            self.last_line == Some(*line) || self.window.get(at + 1).is_some_and(|next| next.line == *line);
        let is_comment = ["//", "# ", "% "].iter().any(|marker| text.trim_start().starts_with(marker));
        is_rule(text)
            || text.chars().all(is_separator)
            || shares_line && bracket.is_none()
            || (shares_line || is_comment) && !has_cells
    }

    fn grid(&self) -> Option<(Grid, usize)> {
        let mut rows: Vec<(Row, usize)> = self.clone().take(self.side + 1).collect();
        let extra = (rows.len() > self.side).then(|| rows.pop()).flatten();
        let end = rows.get(self.side - 1)?.1 + 1;
        let has_sound_labels =
            (0..2).all(|place| is_counting(rows.iter().filter_map(|(row, _)| row.labels[place])));
        if !has_sound_labels || extra.is_some_and(|extra| !self.ends_before(&rows, &extra)) {
            return None;
        }
        Some((Grid::new(&rows.into_iter().map(|(row, _)| row.cells).collect::<Vec<_>>())?, end))
    }

    /// Whether these rows are a whole grid, though a further line is just as wide.
    fn ends_before(&self, rows: &[(Row, usize)], (extra, extra_at): &(Row, usize)) -> bool {
        let is_parted = |at: usize| self.window[at].follows_blank_line || self.window[at].follows_close;
        let ((first, first_at), is_spaced) = (&rows[0], is_parted(rows[1].1));
        let is_apart = is_foreign(&extra.cells, rows.iter().map(|(row, _)| &row.cells))
            || is_parted(*extra_at) && !is_spaced
            || extra.labels != [None; 2] && extra.labels == first.labels;
        // Dashes between boards can be as wide as they are.
        let starts_with_divider =
            first.is_uniform() && !extra.is_uniform() && self.window[*first_at].bracket.is_none();
        let is_divider = extra.is_uniform() && extra.cells[0] != ".";
        let starts_next_grid = || self.clone().nth(2 * self.side - 1).is_some();
        rows[1..].iter().all(|&(_, at)| is_parted(at) == is_spaced)
            && (is_apart || !starts_with_divider && (is_divider || starts_next_grid()))
    }

    /// A ruled board whose cells are two or three lines high, with each queen on the same one of them.
    fn tall_grid(&self) -> Option<(Grid, usize)> {
        let has_queen = |(row, _): &(Row, usize)| row.cells.iter().any(|cell| is_queen_sign(cell));
        if self.side < 4
            || self.layout.parting != Parting::Sign('|')
            || self.clone().take(2).all(|line| has_queen(&line))
        {
            return None;
        }
        let lines: Vec<(Row, usize)> = self.clone().take(3 * self.side).collect();
        let queen_lines: Vec<usize> =
            (0..lines.len()).filter(|&at| has_queen(&lines[at])).take(self.side).collect();
        let first = *queen_lines.first()?;
        let height = (2..=3).find(|&height| {
            first < height && queen_lines.iter().copied().eq((first..).step_by(height).take(self.side))
        })?;
        let cells: Vec<Vec<&str>> = queen_lines.iter().map(|&at| lines[at].0.cells.clone()).collect();
        Some((Grid::new(&cells)?, lines[(height * self.side).min(lines.len()) - 1].1 + 1))
    }
}

/// The grid whose first row is this piece, and the number of pieces up to its end.
pub(super) fn from_row(pieces: &mut Pieces, start: usize) -> Option<(Grid, usize)> {
    find(pieces, start).or_else(|| super::spaced::find(pieces, start))
}
