//! What a grid's symbols mean. The queen is the symbol that is known as one, or else the one that behaves like one.

use super::{
    Grid,
    symbols::{ATTACKED, BLOCK, is_free, is_queen_sign, is_usual_queen},
};
use crate::{
    puzzle::{Board, Square, SquareSet, clashes, read::Conventions},
    words::excerpt,
};

/// What a symbol other than the queen stands for.
enum Role {
    Free,
    Block,
}

impl Grid {
    /// The queens of a board that is given as an answer, where any mark is meant as one.
    pub(crate) fn answer(&self, conventions: &Conventions) -> Vec<Square> {
        let block = conventions.block.as_deref();
        self.evident_queens(conventions, block).map(|(queens, _)| queens).unwrap_or_else(|| {
            let rarest = self.marks().find(|&mark| Some(mark) != block);
            self.squares_of(|symbol| Some(symbol) == rarest)
        })
    }

    /// The board that it shows as a puzzle, with any assumption that the user may not expect; or why that cannot be told.
    pub(crate) fn position(&self, conventions: &Conventions) -> Result<(Board, Option<String>), String> {
        let block = conventions.block.as_deref().or(self.is_as_documented().then_some(BLOCK));
        let (queens, inferred) = self.evident_queens(conventions, block).unwrap_or_default();
        let mut note = inferred.map(|symbol| read_as(symbol, "a queen", "block"));
        let mut blocked = SquareSet::default();
        for (symbol, squares) in self.symbols.iter().filter(|(_, squares)| !queens.contains(&squares[0])) {
            let (role, assumption) = self.role_of(symbol, squares, &queens, conventions)?;
            squares.iter().for_each(|&square| blocked.set(square, matches!(role, Role::Block)));
            note = note.or(assumption);
        }
        Ok((Board { size: self.size, queens: queens.into_iter().collect(), blocked }, note))
    }

    /// Whether it is drawn as `queens` draws, where `#` is a block however it stands.
    fn is_as_documented(&self) -> bool {
        self.has_only_usual_symbols()
            && self
                .symbols
                .iter()
                .any(|(symbol, _)| !symbol.is_empty() && is_free(symbol) || symbol == ATTACKED)
    }

    /// The queens that the user's word, their sign or their standing shows; and in the last case their symbol.
    fn evident_queens(
        &self,
        conventions: &Conventions,
        block: Option<&str>,
    ) -> Option<(Vec<Square>, Option<&str>)> {
        if let Some(queen) = &conventions.queen {
            return Some((self.squares_of(|symbol| symbol == queen), None));
        }
        let unless_block =
            |is_queen: fn(&str) -> bool| self.squares_of(|symbol| is_queen(symbol) && Some(symbol) != block);
        let (signs, usual) = (unless_block(is_queen_sign), unless_block(is_usual_queen));
        let behaves = |(symbol, squares): &&(String, Vec<Square>)| {
            Some(symbol.as_str()) != block && !symbol.is_empty() && self.is_solution_shaped(squares)
        };
        match (self.symbols.iter().find(behaves), usual.len()) {
            (_, 1..) if usual.len() <= self.side() => Some((usual, None)),
            _ if !signs.is_empty() => Some((signs, None)),
            (Some((symbol, squares)), _) => Some((squares.clone(), Some(symbol))),
            (None, 1..) => Some((usual, None)),
            (None, 0) => None,
        }
    }

    fn role_of(
        &self,
        symbol: &str,
        squares: &[Square],
        queens: &[Square],
        conventions: &Conventions,
    ) -> Result<(Role, Option<String>), String> {
        let attacked = SquareSet::attacked_by(queens.iter().copied(), self.size);
        let is_attacked = squares.iter().all(|&square| attacked.contains(square));
        let is_covered = |square| squares.contains(&square) || queens.contains(&square);
        let marks_attacks = is_attacked
            && attacked.iter().filter(|&square| !is_covered(square)).count()
                <= self.squares_of(|other| other == BLOCK).len();
        let is_all_told = conventions.queen.is_some() && conventions.block.is_some();
        Ok(match symbol {
            _ if Some(symbol) == conventions.block.as_deref() => (Role::Block, None),
            _ if is_free(symbol) || is_all_told => (Role::Free, None),
            BLOCK if self.is_shading_by_blocks(squares, queens) => (Role::Free, None),
            BLOCK => {
                let stands_as_queens = queens.is_empty() && self.is_solution_shaped(squares);
                (
                    Role::Block,
                    stands_as_queens.then(|| read_as(symbol, "a block, but it stands as queens do", "queen")),
                )
            }
            _ if self.is_background(squares) || marks_attacks || queens.len() == self.side() => {
                (Role::Free, None)
            }
            ATTACKED if !queens.is_empty() => {
                (Role::Free, (!is_attacked).then(|| read_as(symbol, "a free square", "block")))
            }
            _ if queens.is_empty() && self.marks().count() == 1 && clashes(squares).next().is_some() => (
                Role::Block,
                Some(read_as(symbol, "a block, since queens there would attack each other", "queen")),
            ),
            _ => {
                let (name, queen, block) = (excerpt(symbol), flag("queen", symbol), flag("block", symbol));
                return Err(format!(
                    "“{name}” could be a queen or a block; say which with {queen} or {block}"
                ));
            }
        })
    }

    /// Whether `#` fills a colour that a solution's queens stand on, as blocks could not.
    fn is_shading_by_blocks(&self, squares: &[Square], queens: &[Square]) -> bool {
        let is_on_their_colour =
            |queen: &Square| squares.iter().any(|square| square.is_dark() == queen.is_dark());
        let could_be_blocks = self.has_only_usual_symbols()
            && (queens.len() < self.side() || !queens.iter().any(is_on_their_colour));
        self.side() >= 4 && self.symbols.len() > 1 && self.is_background(squares) && !could_be_blocks
    }
}

fn flag(meaning: &str, symbol: &str) -> String {
    format!("--{meaning}-symbol '{}'", excerpt(symbol))
}

fn read_as(symbol: &str, meaning: &str, other: &str) -> String {
    format!("“{}” is read as {meaning}; {} makes it a {other}", excerpt(symbol), flag(other, symbol))
}
