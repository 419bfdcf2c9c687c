//! Decides what a grid's symbols mean. The queen is a known queen symbol, or else the one that occurs once in each
//! row or column.

use super::{
    Grid,
    symbols::{
        ATTACKED_SYMBOL, BLOCK_SYMBOL, Symbol, has_clash, is_free_symbol, is_possible_queen_symbol,
        is_unambiguous_queen_symbol,
    },
};
use crate::{
    puzzle::{
        Board, Square, SquareSet,
        read::{Conventions, Note, ReadErrorCause},
    },
    text::excerpt,
};

/// What a symbol other than the queen stands for.
#[derive(PartialEq)]
enum SymbolRole {
    FreeSquare,
    BlockedSquare,
}

#[derive(Default)]
struct FoundQueens<'a> {
    squares: Vec<Square>,
    /// The queens' symbol, if it was inferred from their positions alone.
    inferred_symbol: Option<&'a str>,
}

impl<'a> Grid<'a> {
    /// The queens' squares, reading the grid as a program's answer. If no symbol is identified as the queen, the
    /// rarest one that is not the background is taken.
    pub(crate) fn answer_queens(&self, conventions: &Conventions) -> Vec<Square> {
        let block_symbol = conventions.block_symbol.as_deref();
        let squares_of_rarest_symbol = || {
            let rarest_symbol =
                self.foreground_symbols().find(|&symbol_text| Some(symbol_text) != block_symbol);
            self.squares_of(|symbol| Some(symbol) == rarest_symbol)
        };
        self.identify_queens(conventions, block_symbol)
            .map_or_else(squares_of_rarest_symbol, |queens| queens.squares)
    }

    /// The grid as a puzzle, with a note about any assumption that the user may not expect.
    pub(crate) fn to_position(
        &self,
        conventions: &Conventions,
    ) -> Result<(Board, Option<Note>), ReadErrorCause> {
        let default_block_symbol = (self.is_standard_drawing()
            && conventions.queen_symbol.as_deref() != Some(BLOCK_SYMBOL))
        .then_some(BLOCK_SYMBOL);
        let queens = self
            .identify_queens(conventions, conventions.block_symbol.as_deref().or(default_block_symbol))
            .unwrap_or_default();
        let mut note = queens.inferred_symbol.map(|symbol| Note::SymbolIsQueen(excerpt(symbol)));
        let mut blocked = SquareSet::default();
        for symbol in self.symbols.iter().filter(|symbol| !queens.squares.contains(&symbol.squares[0])) {
            let (role, assumption) = self.role_of(symbol, &queens.squares, conventions)?;
            for &square in symbol.squares.iter() {
                blocked.set(square, role == SymbolRole::BlockedSquare);
            }
            note = note.or(assumption);
        }
        Ok((Board { size: self.size, queens: queens.squares.into_iter().collect(), blocked }, note))
    }

    /// Checks whether the positions of `#` or `*` suggest another meaning than the default. Returns the conventions
    /// for that meaning, and a note for the user.
    pub(crate) fn likelier_conventions(&self) -> Option<(Conventions, Note)> {
        let queens = self.squares_of(is_possible_queen_symbol);
        let attacked = SquareSet::attacked_by(queens.iter().copied(), self.size);
        let hashes = self.squares_of(|symbol| symbol == BLOCK_SYMBOL);
        let stars = self.squares_of(|symbol| symbol == ATTACKED_SYMBOL);
        let is_partial_board = (1..self.side()).contains(&queens.len());
        if queens.is_empty() && self.is_solution_shaped(&hashes) && !has_clash(&hashes) {
            let conventions =
                Conventions { queen_symbol: Some(BLOCK_SYMBOL.into()), ..Conventions::default() };
            Some((conventions, Note::SymbolIsQueen(BLOCK_SYMBOL.into())))
        } else if is_partial_board
            && !self.is_background(&stars)
            && stars.iter().any(|&star| !attacked.contains(star))
        {
            let conventions =
                Conventions { block_symbol: Some(ATTACKED_SYMBOL.into()), ..Conventions::default() };
            Some((conventions, Note::StarIsBlock))
        } else {
            None
        }
    }

    /// Whether the grid uses only standard symbols, in which case `#` is a blocked square.
    fn is_standard_drawing(&self) -> bool {
        let is_visible_free_symbol = |symbol: &Symbol| {
            !symbol.text.is_empty() && is_free_symbol(symbol.text) || symbol.text == ATTACKED_SYMBOL
        };
        self.has_only_standard_symbols() && self.symbols.iter().any(is_visible_free_symbol)
    }

    /// Finds the queens by the user's symbol, by a known symbol, or by their positions.
    fn identify_queens(
        &self,
        conventions: &Conventions,
        block_symbol: Option<&str>,
    ) -> Option<FoundQueens<'a>> {
        let from_known_symbol = |squares| Some(FoundQueens { squares, inferred_symbol: None });
        if let Some(queen_symbol) = &conventions.queen_symbol {
            return from_known_symbol(self.squares_of(|symbol| symbol == queen_symbol));
        }
        let known_symbol_squares =
            self.squares_of(|symbol| is_possible_queen_symbol(symbol) && Some(symbol) != block_symbol);
        if (1..=self.side()).contains(&known_symbol_squares.len()) {
            return from_known_symbol(known_symbol_squares);
        }
        let unambiguous_symbol_squares =
            self.squares_of(|symbol| is_unambiguous_queen_symbol(symbol) && Some(symbol) != block_symbol);
        let is_placed_like_queens = |symbol: &&Symbol| {
            Some(symbol.text) != block_symbol
                && !symbol.text.is_empty()
                && self.is_solution_shaped(&symbol.squares)
        };
        match self.symbols.iter().find(is_placed_like_queens) {
            _ if !unambiguous_symbol_squares.is_empty() => from_known_symbol(unambiguous_symbol_squares),
            Some(symbol) => {
                Some(FoundQueens { squares: symbol.squares.clone(), inferred_symbol: Some(symbol.text) })
            }
            None if known_symbol_squares.is_empty() => None,
            None => from_known_symbol(known_symbol_squares),
        }
    }

    /// What `symbol` stands for, with a note if that is a guess.
    fn role_of(
        &self,
        symbol: &Symbol,
        queens: &[Square],
        conventions: &Conventions,
    ) -> Result<(SymbolRole, Option<Note>), ReadErrorCause> {
        let Symbol { text, squares } = symbol;
        let attacked = SquareSet::attacked_by(queens.iter().copied(), self.size);
        let are_all_attacked = squares.iter().all(|&square| attacked.contains(square));
        let other_attacked_count =
            attacked.iter().filter(|square| !squares.contains(square) && !queens.contains(square)).count();
        let marks_attacked_squares =
            are_all_attacked && other_attacked_count <= self.squares_of(|other| other == BLOCK_SYMBOL).len();
        let are_both_symbols_given = conventions.queen_symbol.is_some() && conventions.block_symbol.is_some();
        Ok(match *text {
            _ if Some(*text) == conventions.block_symbol.as_deref() => (SymbolRole::BlockedSquare, None),
            _ if is_free_symbol(text) || are_both_symbols_given => (SymbolRole::FreeSquare, None),
            BLOCK_SYMBOL if self.is_hash_shading(squares, queens) => (SymbolRole::FreeSquare, None),
            BLOCK_SYMBOL => {
                let is_placed_like_queens = queens.is_empty() && self.is_solution_shaped(squares);
                (SymbolRole::BlockedSquare, is_placed_like_queens.then_some(Note::HashIsBlock))
            }
            _ if self.is_background(squares) || marks_attacked_squares || queens.len() == self.side() => {
                (SymbolRole::FreeSquare, None)
            }
            ATTACKED_SYMBOL if !queens.is_empty() => {
                (SymbolRole::FreeSquare, (!are_all_attacked).then(|| Note::SymbolIsFree(excerpt(text))))
            }
            _ if queens.is_empty() && self.foreground_symbols().count() == 1 && has_clash(squares) => {
                (SymbolRole::BlockedSquare, Some(Note::SymbolIsBlock(excerpt(text))))
            }
            _ => return Err(ReadErrorCause::AmbiguousSymbol(excerpt(text))),
        })
    }

    /// Whether `#`, drawn on `squares`, is the shading of the dark or the light squares, rather than blocked squares.
    fn is_hash_shading(&self, squares: &[Square], queens: &[Square]) -> bool {
        let is_on_same_colour_as_hashes =
            |queen: &Square| squares.iter().any(|square| square.is_dark() == queen.is_dark());
        let could_be_blocks = self.has_only_standard_symbols()
            && (queens.len() < self.side() || !queens.iter().any(is_on_same_colour_as_hashes));
        self.side() >= 4 && self.symbols.len() > 1 && self.is_background(squares) && !could_be_blocks
    }
}
