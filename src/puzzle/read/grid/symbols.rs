//! A grid's symbols, and how each is spread over its squares.

use crate::puzzle::{
    Size, Square,
    read::{strength::Strength, text::is_one_of},
};

const QUEEN_SIGNS: [&str; 8] = ["q", "queen", "♛", "♕", "👑", "👸", "♚", "♔"];
/// These are queens too, unless they fill the board.
const OTHER_QUEENS: [&str; 3] = ["1", "+", "true"];
const FREE: [&str; 10] = ["", ".", "-", "_", "0", "false", "none", "null", "empty", "free"];
pub(super) const BLOCK: &str = "#";
/// What `queens show` draws on an attacked square.
pub(super) const ATTACKED: &str = "*";

pub(crate) struct Grid {
    pub(super) size: Size,
    /// Each symbol as it was typed, with its squares, the rarest first.
    pub(super) symbols: Vec<(String, Vec<Square>)>,
}

/// Whether the cell is a queen wherever it is met.
pub(super) fn is_queen_sign(cell: &str) -> bool {
    is_one_of(cell, &QUEEN_SIGNS)
}

pub(super) fn is_free(cell: &str) -> bool {
    is_one_of(cell, &FREE)
}

pub(super) fn is_usual_queen(cell: &str) -> bool {
    is_queen_sign(cell) || is_one_of(cell, &OTHER_QUEENS)
}

/// Whether all these cells have a meaning of their own.
pub(super) fn are_usual(cells: &[&str]) -> bool {
    cells.iter().all(|&cell| is_usual_queen(cell) || is_free(cell) || cell == BLOCK || cell == ATTACKED)
}

/// Whether one of these cells stands out as a queen.
pub(super) fn has_mark(cells: &[&str]) -> bool {
    cells.iter().any(|cell| is_usual_queen(cell)) && !cells.iter().all(|cell| is_usual_queen(cell))
}

/// Whether this row is written in other symbols than those rows, as a title or a line of stars that is just as wide is.
pub(super) fn is_foreign<'a>(row: &[&str], others: impl Iterator<Item = &'a Vec<&'a str>> + Clone) -> bool {
    let mut own: Vec<&str> =
        row.iter().copied().filter(|cell| !others.clone().any(|other| other.contains(cell))).collect();
    let is_all_own = own.len() == row.len();
    own.sort_unstable();
    own.dedup();
    match own[..] {
        [] | [BLOCK | "."] => false,
        [_] => is_all_own && row.len() >= 3,
        _ => !are_usual(&own),
    }
}

impl Grid {
    /// The grid of these rows, if they are square and more like a board than like text.
    pub(in crate::puzzle::read) fn new(rows: &[Vec<&str>]) -> Option<Self> {
        if let Some(inside) = within_wall(rows) {
            return Self::new(&inside);
        }
        let size = Size::new(rows.len()).ok().filter(|_| rows.iter().all(|row| row.len() == rows.len()))?;
        let mut symbols: Vec<(String, Vec<Square>)> = Vec::new();
        for (square, cell) in size.squares().zip(rows.iter().flatten()) {
            match symbols.iter_mut().find(|(symbol, _)| symbol == cell) {
                Some((_, squares)) => squares.push(square),
                None => symbols.push((cell.to_string(), vec![square])),
            }
            (symbols.len() <= 6).then_some(())?;
        }
        if is_foreign(&rows[0], rows[1..].iter())
            || is_foreign(&rows[rows.len() - 1], rows[..rows.len() - 1].iter())
        {
            return None;
        }
        symbols.sort_by_key(|(_, squares)| squares.len());
        let grid = Self { size, symbols };
        // Text is square now and then, but it is not two symbols over most of its area, in rows that differ.
        let commonest: usize = grid.symbols.iter().rev().take(2).map(|(_, squares)| squares.len()).sum();
        let is_patterned =
            3 * commonest + rows.len() > 2 * rows.len().pow(2) && rows.iter().any(|row| *row != rows[0]);
        let is_board = match grid.squares_of(is_queen_sign).is_empty() {
            true => is_patterned && rows.len() >= 4,
            false => is_patterned || grid.symbols.len() == 2,
        };
        (is_board || grid.has_only_usual_symbols()).then_some(grid)
    }

    pub(super) fn has_only_usual_symbols(&self) -> bool {
        self.symbols.iter().all(|(symbol, _)| are_usual(&[symbol]))
    }

    pub(crate) fn side(&self) -> usize {
        self.size.into()
    }

    /// A grid of one symbol may be a banner, or the empty board that a program prints first.
    pub(super) fn strength(&self) -> Strength {
        if self.marks().next().is_some() { Strength::Whole } else { Strength::Faint }
    }

    /// The symbols that could be queens or blocks, the rarest first.
    pub(super) fn marks(&self) -> impl Iterator<Item = &str> {
        let is_mark = |(symbol, squares): &&(String, Vec<Square>)| {
            !is_free(symbol) && !self.is_background(squares) || self.is_solution_shaped(squares)
        };
        self.symbols.iter().filter(is_mark).map(|(symbol, _)| symbol.as_str())
    }

    /// The marks that could be taken in more ways than one.
    pub(crate) fn unusual_marks(&self) -> impl Iterator<Item = &str> {
        let has_queens = !self.squares_of(is_usual_queen).is_empty();
        self.marks().filter(move |&mark| !(is_usual_queen(mark) || has_queens && mark == BLOCK))
    }

    pub(crate) fn squares_of(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<Square> {
        self.symbols
            .iter()
            .filter(|(symbol, _)| is_wanted(symbol))
            .flat_map(|(_, squares)| squares.iter().copied())
            .collect()
    }

    /// Whether they are one in each row, or one in each column.
    pub(super) fn is_solution_shaped(&self, squares: &[Square]) -> bool {
        let covers = |line: fn(Square) -> u8| {
            squares.iter().fold(0, |seen, &square| seen | 1 << line(square)) == self.size.line_mask()
        };
        squares.len() == self.side() && self.side() >= 4 && (covers(Square::y) || covers(Square::x))
    }

    /// Whether they are all the squares of one colour, or of both, but for the few where something stands.
    pub(super) fn is_background(&self, squares: &[Square]) -> bool {
        let is_few = |(symbol, others): &&(String, Vec<Square>)| {
            others.len() <= self.side() + 1 && (is_usual_queen(symbol) || !is_free(symbol))
        };
        let fills = |is_dark: bool| {
            let rivals = self.symbols.iter().filter(|entry| entry.1 != squares && !is_few(entry));
            rivals.flat_map(|(_, others)| others).all(|other| other.is_dark() != is_dark)
                && 4 * squares.iter().filter(|square| square.is_dark() == is_dark).count()
                    > self.side().pow(2)
        };
        self.side() >= 2
            && [false, true]
                .into_iter()
                .all(|is_dark| fills(is_dark) || squares.iter().all(|square| square.is_dark() != is_dark))
    }
}

/// The board inside a wall of one sign, if it has a queen for each of its rows.
fn within_wall<'a>(rows: &[Vec<&'a str>]) -> Option<Vec<Vec<&'a str>>> {
    let [top, inner @ .., bottom] = rows else { return None };
    let wall = top.first().filter(|wall| {
        !is_free(wall) && inner.len() >= 4 && top.iter().chain(bottom).all(|cell| cell == *wall)
    })?;
    let inside = |row: &Vec<&'a str>| {
        Some(row.strip_prefix(&[*wall])?.strip_suffix(&[*wall])?.to_vec()).filter(|row| has_mark(row))
    };
    inner.iter().map(inside).collect()
}
