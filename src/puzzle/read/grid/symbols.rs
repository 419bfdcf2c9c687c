//! A grid's symbols, and the squares on which each occurs.

use crate::puzzle::{
    Size, Square, clashes,
    read::{
        confidence::Confidence,
        text::{is_one_of, is_permutation, parse_integer},
    },
};

/// Symbols that mean a queen in any grid.
const UNAMBIGUOUS_QUEENS: [&str; 8] = ["q", "queen", "♛", "♕", "👑", "👸", "♚", "♔"];
/// Symbols that mean a queen unless they fill the board.
const AMBIGUOUS_QUEENS: [&str; 3] = ["1", "+", "true"];
/// Symbols that mean an empty square.
const FREE_SYMBOLS: [&str; 10] = ["", ".", "-", "_", "0", "false", "none", "null", "empty", "free"];
/// The usual symbol for a blocked square.
pub(in crate::puzzle::read) const BLOCK_SYMBOL: &str = "#";
/// What `queens show` draws on an attacked square.
pub(super) const ATTACKED_SYMBOL: &str = "*";
const MAX_DISTINCT_SYMBOLS: usize = 6;

/// A drawn board, as the squares on which each symbol occurs.
pub(crate) struct Grid<'a> {
    pub(super) size: Size,
    /// Sorted with the rarest symbol first.
    pub(super) symbols: Vec<Symbol<'a>>,
}

pub(super) struct Symbol<'a> {
    /// The symbol as it was typed.
    pub text: &'a str,
    pub squares: Vec<Square>,
}

/// Whether the cell means a queen in any grid.
pub(in crate::puzzle::read) fn is_unambiguous_queen_symbol(cell: &str) -> bool {
    is_one_of(cell, &UNAMBIGUOUS_QUEENS)
}

pub(in crate::puzzle::read) fn is_free_symbol(cell: &str) -> bool {
    is_one_of(cell, &FREE_SYMBOLS)
}

/// Whether the cell is one of [`UNAMBIGUOUS_QUEENS`] or [`AMBIGUOUS_QUEENS`].
pub(in crate::puzzle::read) fn is_possible_queen_symbol(cell: &str) -> bool {
    is_unambiguous_queen_symbol(cell) || is_one_of(cell, &AMBIGUOUS_QUEENS)
}

/// Whether every cell is a standard symbol: free, queen, blocked or attacked.
pub(in crate::puzzle::read) fn are_standard_symbols(cells: &[&str]) -> bool {
    cells.iter().all(|&cell| {
        is_free_symbol(cell)
            || is_possible_queen_symbol(cell)
            || cell == BLOCK_SYMBOL
            || cell == ATTACKED_SYMBOL
    })
}

impl<'a> Grid<'a> {
    pub(in crate::puzzle::read) fn of_queens(size: Size, queens: Vec<Square>) -> Self {
        let symbols = (!queens.is_empty()).then_some(Symbol { text: "Q", squares: queens });
        Self { size, symbols: symbols.into_iter().collect() }
    }

    /// The grid of these rows, if they are square and more like a board than like text or lists.
    pub(in crate::puzzle::read) fn new(rows: &[&[&'a str]]) -> Option<Self> {
        let size = Size::new(rows.len()).ok().filter(|_| rows.iter().all(|row| row.len() == rows.len()))?;
        let mut symbols: Vec<Symbol> = Vec::new();
        for (square, &text) in size.squares().zip(rows.iter().copied().flatten()) {
            match symbols.iter_mut().find(|symbol| symbol.text == text) {
                Some(symbol) => symbol.squares.push(square),
                None => symbols.push(Symbol { text, squares: vec![square] }),
            }
            if symbols.len() > MAX_DISTINCT_SYMBOLS + rows.len() {
                return None;
            }
        }
        symbols.sort_by_cached_key(|symbol| symbol.squares.len());
        let grid = Self { size, symbols };
        if let Some(queens) = grid.numbered_queens() {
            return Some(Self::of_queens(size, queens));
        }
        // Ordinary text can be square by chance. A board is mostly two symbols, and its rows differ.
        let two_commonest_symbols_square_count: usize =
            grid.symbols.iter().rev().take(2).map(|symbol| symbol.squares.len()).sum();
        let has_board_pattern = 3 * two_commonest_symbols_square_count + rows.len() > 2 * rows.len().pow(2)
            && rows.iter().any(|row| *row != rows[0]);
        let has_symbol =
            |is_wanted: fn(&str) -> bool| grid.symbols.iter().any(|symbol| is_wanted(symbol.text));
        let is_board = if has_symbol(is_unambiguous_queen_symbol) {
            has_board_pattern || grid.symbols.len() == 2
        } else if has_symbol(|text| parse_integer(text).is_some_and(|number| !matches!(number, 0 | 1))) {
            grid.symbols.len() <= 3 && grid.is_solved()
        } else {
            has_board_pattern && rows.len() >= 4
        };
        (is_board && grid.symbols.len() <= MAX_DISTINCT_SYMBOLS || grid.has_only_standard_symbols())
            .then_some(grid)
    }

    /// Like [`Self::new`], for a flat list of N² cells where N is at least 4.
    pub(in crate::puzzle::read) fn of_cells(cells: &[&'a str]) -> Option<Self> {
        let side = cells.len().isqrt();
        if side < 4 {
            return None;
        }
        Self::new(&cells.chunks(side).collect::<Vec<_>>())
    }

    /// The queens, if each is drawn as a different number on a uniform background.
    fn numbered_queens(&self) -> Option<Vec<Square>> {
        let (_background, rarer_symbols) = self
            .symbols
            .split_last()
            .filter(|(_, rarer_symbols)| rarer_symbols.len() == self.side() && rarer_symbols.len() >= 4)?;
        let are_numbered = rarer_symbols.iter().all(|symbol| symbol.squares.len() == 1)
            && is_permutation(rarer_symbols.iter().map(|symbol| parse_integer(symbol.text).unwrap_or(-1)));
        are_numbered.then(|| rarer_symbols.iter().map(|symbol| symbol.squares[0]).collect())
    }

    pub(super) fn has_only_standard_symbols(&self) -> bool {
        self.symbols.iter().all(|symbol| are_standard_symbols(&[symbol.text]))
    }

    pub(crate) fn side(&self) -> usize {
        self.size.into()
    }

    /// Whether the squares of some symbol form a solution.
    pub(in crate::puzzle::read) fn is_solved(&self) -> bool {
        self.symbols
            .iter()
            .any(|symbol| self.is_solution_shaped(&symbol.squares) && !has_clash(&symbol.squares))
    }

    /// Whether some symbol occurs about once per row.
    pub(in crate::puzzle::read) fn has_about_one_queen_per_row(&self) -> bool {
        self.symbols
            .iter()
            .any(|symbol| !is_free_symbol(symbol.text) && symbol.squares.len().abs_diff(self.side()) <= 1)
    }

    /// How certain it is that the grid is a board. A grid without a foreground symbol may be a banner, or the empty
    /// board that a program prints first.
    pub(in crate::puzzle::read) fn confidence(&self) -> Confidence {
        if self.foreground_symbols().next().is_some() { Confidence::FullBoard } else { Confidence::Weak }
    }

    /// The foreground symbols: those that could be queens or blocks, the rarest first.
    pub(crate) fn foreground_symbols(&self) -> impl Iterator<Item = &'a str> {
        let is_foreground = |symbol: &&Symbol| {
            self.is_solution_shaped(&symbol.squares)
                || !is_free_symbol(symbol.text)
                    && (is_unambiguous_queen_symbol(symbol.text) || !self.is_background(&symbol.squares))
        };
        self.symbols.iter().filter(is_foreground).map(|symbol| symbol.text)
    }

    /// The foreground symbols whose meaning is ambiguous.
    pub(crate) fn ambiguous_symbols(&self) -> impl Iterator<Item = &'a str> {
        let has_queens = !self.squares_of(is_possible_queen_symbol).is_empty();
        self.foreground_symbols().filter(move |&symbol| {
            !(is_possible_queen_symbol(symbol) || has_queens && symbol == BLOCK_SYMBOL)
        })
    }

    pub(crate) fn squares_of(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<Square> {
        let wanted_symbols = self.symbols.iter().filter(|symbol| is_wanted(symbol.text));
        wanted_symbols.flat_map(|symbol| symbol.squares.iter().copied()).collect()
    }

    /// Whether `squares` has one square in each row, or one in each column.
    pub(super) fn is_solution_shaped(&self, squares: &[Square]) -> bool {
        let covers_every_line = |line_of: fn(Square) -> u8| {
            squares.iter().fold(0, |seen_mask, &square| seen_mask | 1 << line_of(square))
                == self.size.line_mask()
        };
        squares.len() == self.side()
            && self.side() >= 4
            && (covers_every_line(Square::y) || covers_every_line(Square::x))
    }

    /// Whether `squares` are all of the board's light squares, all of its dark squares, or both, except the few that hold
    /// a queen or another rare symbol.
    pub(super) fn is_background(&self, squares: &[Square]) -> bool {
        let is_rare_symbol =
            |other: &&Symbol| other.squares.len() <= self.side() + 1 && !is_free_symbol(other.text);
        let fills_colour = |is_dark: bool| {
            let other_common_symbols =
                self.symbols.iter().filter(|other| other.squares != squares && !is_rare_symbol(other));
            let count_on_colour = squares.iter().filter(|square| square.is_dark() == is_dark).count();
            other_common_symbols.flat_map(|other| &other.squares).all(|other| other.is_dark() != is_dark)
                && 4 * count_on_colour > self.side().pow(2)
        };
        self.side() >= 2
            && [false, true].into_iter().all(|is_dark| {
                fills_colour(is_dark) || squares.iter().all(|square| square.is_dark() != is_dark)
            })
    }
}

pub(super) fn has_clash(squares: &[Square]) -> bool {
    clashes(squares).next().is_some()
}
