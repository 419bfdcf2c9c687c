//! What a grid's symbols mean. The queen is the symbol that is known as one, or else the one that behaves like one.

use super::cells::is_queen_sign;
use crate::{
    puzzle::{
        Board, Size, Square, SquareSet, clashes,
        read::{Conventions, scan::Strength, text::is_one_of},
    },
    words::excerpt,
};

/// These are queens too, unless they fill the board.
const OTHER_QUEENS: [&str; 3] = ["1", "+", "true"];
const FREE: [&str; 10] = ["", ".", "-", "_", "0", "false", "none", "null", "empty", "free"];
const BLOCK: &str = "#";
/// What `queens show` draws on an attacked square.
const ATTACKED: &str = "*";

pub(crate) struct Grid {
    size: Size,
    /// Each symbol as it was typed, with its squares.
    symbols: Vec<(String, Vec<Square>)>,
}

/// A board, and what was assumed on the way to it that the user may not expect.
pub(crate) type Meaning = (Board, Option<String>);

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
        let names: Vec<&str> = symbols.iter().map(|(symbol, _)| symbol.as_str()).collect();
        let has_queen = names.iter().any(|name| is_queen_sign(name));
        let background: usize = symbols.iter().rev().take(2).map(|(_, squares)| squares.len()).sum();
        let is_patterned =
            3 * background > 2 * rows.len().pow(2) - rows.len() && rows.iter().any(|row| *row != rows[0]);
        (are_usual(&names) || is_patterned && (rows.len() >= 4 || has_queen) || has_queen && names.len() == 2)
            .then_some(Self { size, symbols })
    }

    pub fn side(&self) -> usize {
        self.size.into()
    }

    /// A grid of one symbol may be a banner, or the empty board that a program prints first.
    pub(super) fn strength(&self) -> Strength {
        if self.marks().next().is_some() { Strength::Whole } else { Strength::Faint }
    }

    /// The symbols that could be queens or blocks, the rarest first.
    fn marks(&self) -> impl Iterator<Item = &str> {
        let is_mark = |(symbol, squares): &&(String, Vec<Square>)| {
            !is_free(symbol) && !self.is_background(squares) || self.is_solution_shaped(squares)
        };
        self.symbols.iter().filter(is_mark).map(|(symbol, _)| symbol.as_str())
    }

    /// The marks that could be taken in more ways than one.
    pub fn unusual_marks(&self) -> impl Iterator<Item = &str> {
        let has_queens = !self.squares_of(is_usual_queen).is_empty();
        self.marks().filter(move |&mark| !(is_usual_queen(mark) || has_queens && mark == BLOCK))
    }

    pub fn squares_of(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<Square> {
        self.symbols
            .iter()
            .filter(|(symbol, _)| is_wanted(symbol))
            .flat_map(|(_, squares)| squares.iter().copied())
            .collect()
    }

    /// Whether they are one in each row, or one in each column.
    fn is_solution_shaped(&self, squares: &[Square]) -> bool {
        let covers = |line: fn(Square) -> u8| {
            squares.iter().fold(0, |seen, &square| seen | 1 << line(square)) == self.size.line_mask()
        };
        squares.len() == self.side() && self.side() >= 4 && (covers(Square::y) || covers(Square::x))
    }

    /// Whether they are all the squares of one colour, or of both, but for the few where something stands.
    fn is_background(&self, squares: &[Square]) -> bool {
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

    /// The queens that show themselves by their sign or by how they stand, and that symbol if it is not a usual one.
    fn evident_queens(&self, block: &str) -> Option<(Vec<Square>, Option<&str>)> {
        let (signs, usual) = (self.squares_of(is_queen_sign), self.squares_of(is_usual_queen));
        let behaves = |(symbol, squares): &&(String, Vec<Square>)| {
            symbol != block && !symbol.is_empty() && self.is_solution_shaped(squares)
        };
        match (self.symbols.iter().find(behaves), usual.len()) {
            (_, 1..) if usual.len() <= self.side() => Some((usual, None)),
            _ if !signs.is_empty() => Some((signs, None)),
            (Some((symbol, squares)), _) => Some((squares.clone(), Some(symbol))),
            (None, 1..) => Some((usual, None)),
            (None, 0) => None,
        }
    }

    /// The queens of a board that is given as an answer, where any mark is meant as one.
    pub fn answer(&self, conventions: &Conventions) -> Vec<Square> {
        let block = conventions.block.as_deref();
        match &conventions.queen {
            Some(queen) => self.squares_of(|symbol| symbol == queen),
            None => self.evident_queens(block.unwrap_or("")).map(|(queens, _)| queens).unwrap_or_else(|| {
                let rarest = self.marks().find(|&mark| Some(mark) != block);
                self.squares_of(|symbol| Some(symbol) == rarest)
            }),
        }
    }

    /// The board that it shows as a puzzle, or why that cannot be told.
    pub fn meaning(&self, conventions: &Conventions) -> Result<Meaning, String> {
        let is_usual = are_usual(&self.symbols.iter().map(|(symbol, _)| symbol.as_str()).collect::<Vec<_>>());
        let is_dotted =
            is_usual && self.symbols.iter().any(|(symbol, _)| !symbol.is_empty() && is_free(symbol));
        let block = conventions.block.as_deref().unwrap_or(if is_dotted { BLOCK } else { "" });
        let (queens, inferred) = match &conventions.queen {
            Some(queen) => (self.squares_of(|symbol| symbol == queen), None),
            None => self.evident_queens(block).unwrap_or_default(),
        };
        let mut note = inferred.map(|symbol| {
            format!("“{}” is read as a queen; {} makes it a block", excerpt(symbol), flag("block", symbol))
        });
        let attacked = SquareSet::attacked_by(queens.iter().copied(), self.size);
        let mut blocked = Vec::new();
        for (symbol, squares) in self.symbols.iter().filter(|(_, squares)| !queens.contains(&squares[0])) {
            let (name, is_attacked) =
                (excerpt(symbol), squares.iter().all(|&square| attacked.contains(square)));
            let shades_a_queen = || {
                queens.iter().any(|queen| squares.iter().any(|square| square.is_dark() == queen.is_dark()))
            };
            let is_shading = self.is_background(squares)
                && (symbol != BLOCK || !is_dotted || shades_a_queen())
                && self.symbols.len() > usize::from(symbol == BLOCK);
            let marks_every_attack = is_attacked
                && squares.len() + queens.len() + self.squares_of(|other| other == BLOCK).len()
                    >= attacked.len();
            if Some(symbol) == conventions.block.as_ref() {
                blocked.extend(squares);
            } else if is_free(symbol)
                || is_shading
                || conventions.queen.is_some() && conventions.block.is_some()
            {
                // It is a free square.
            } else if symbol == BLOCK {
                blocked.extend(squares);
                if queens.is_empty() && self.is_solution_shaped(squares) {
                    note = Some(format!(
                        "“#” is read as a block, but it stands as queens do; {} makes it one",
                        flag("queen", symbol)
                    ));
                }
            } else if marks_every_attack
                || queens.len() == self.side()
                || symbol == ATTACKED && !queens.is_empty()
            {
                note = note.or((!is_attacked).then(|| {
                    format!("“{name}” is read as a free square; {} makes it a block", flag("block", symbol))
                }));
            } else if queens.is_empty() && clashes(squares).next().is_some() && self.marks().count() == 1 {
                blocked.extend(squares);
                note = Some(format!(
                    "“{name}” is read as a block, since queens there would attack each other; {} makes it a queen",
                    flag("queen", symbol)
                ));
            } else {
                return Err(format!(
                    "“{name}” could be a queen or a block; say which with {} or {}",
                    flag("queen", symbol),
                    flag("block", symbol)
                ));
            }
        }
        Ok((
            Board {
                size: self.size,
                queens: queens.into_iter().collect(),
                blocked: blocked.into_iter().collect(),
            },
            note,
        ))
    }
}

fn flag(meaning: &str, symbol: &str) -> String {
    format!("--{meaning}-symbol '{}'", excerpt(symbol))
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
