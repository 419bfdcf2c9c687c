//! One row of a drawn board: its cells, however they are parted.

use super::{
    labels::{label_after, label_before},
    symbols::{is_free, is_queen_sign},
};
use crate::puzzle::read::text::{characters, is_separator, number, tokens};

/// A row has a queen, a block, two shades and a mark for attacks at most.
const MOST_SYMBOLS: usize = 5;

/// How a grid's rows are written. Each row of one grid has the same layout.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub parting: Parting,
    pub has_label_before: bool,
    pub has_label_after: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Parting {
    /// By this sign, so that a cell can be empty.
    Sign(char),
    /// `[ ][Q][ ]`.
    Brackets,
    Spaces,
    /// Each character is a cell, but for spaces.
    Nothing,
    /// Each character within the quotes or the frame is a cell, spaces too.
    Quoted,
}

pub(super) struct Row<'a> {
    /// A blank cell is empty.
    pub cells: Vec<&'a str>,
    /// The numbers before and after them.
    pub labels: [Option<i32>; 2],
}

impl Row<'_> {
    pub(crate) fn is_uniform(&self) -> bool {
        self.cells.iter().all(|&cell| cell == self.cells[0])
    }
}

impl Layout {
    /// Those that could fit this row, the most particular first.
    pub(crate) fn all_for(text: &str) -> impl Iterator<Item = Self> {
        let signs =
            ['|', '&', '\t', ';', ','].into_iter().filter(|&sign| text.contains(sign)).map(Parting::Sign);
        let brackets = text.contains(['[', '(']).then_some(Parting::Brackets);
        let quoted = text.contains(['"', '\'', '|']).then_some(Parting::Quoted);
        let partings = signs.chain(brackets).chain([Parting::Spaces, Parting::Nothing]).chain(quoted);
        let (before, after) = (label_before(text).is_some(), label_after(text).is_some());
        let labels = [(true, true), (true, false), (false, true), (false, false)];
        let labels = labels.into_iter().filter(move |&(first, last)| (before || !first) && (after || !last));
        labels.flat_map(move |(has_label_before, has_label_after)| {
            partings.clone().map(move |parting| Self { parting, has_label_before, has_label_after })
        })
    }

    pub(crate) fn row(self, mut text: &str) -> Option<Row<'_>> {
        let mut labels = [None; 2];
        if self.has_label_before {
            (labels[0], text) = label_before(text).map(|(label, rest)| (Some(label), rest))?;
        }
        if self.has_label_after {
            (labels[1], text) = label_after(text).map(|(label, rest)| (Some(label), rest))?;
        }
        Some(Row { cells: self.cells(text, 65)?, labels })
    }

    /// The cells, unless they are more than this, or more like words or a list than like a row.
    pub(crate) fn cells<'a>(self, text: &'a str, most: usize) -> Option<Vec<&'a str>> {
        let mut cells: Vec<&str> = match self.parting {
            Parting::Sign(sign) => {
                // Bars frame a row as well as dividing it, and a label has its own sign beside it.
                let text = text.trim_matches(' ');
                let text =
                    text.strip_prefix(sign).filter(|_| sign == '|' || self.has_label_before).unwrap_or(text);
                let text =
                    text.strip_suffix(sign).filter(|_| sign == '|' || self.has_label_after).unwrap_or(text);
                collect(text.split(sign).map(|cell| symbol(cell, sign == '|')), most)?
            }
            Parting::Brackets => {
                let groups =
                    text.split_inclusive([']', ')']).map(|group| group.trim_start_matches([' ', ',']));
                let inside =
                    |group: &'a str| symbol(group.strip_prefix(['[', '('])?.strip_suffix([']', ')'])?, true);
                collect(groups.filter(|group| !group.is_empty()).map(inside), most)?
            }
            Parting::Spaces => collect(tokens(text).map(|cell| symbol(cell, false)), most)?,
            Parting::Nothing => {
                collect(characters(text).filter(|cell| !cell.starts_with(is_separator)).map(Some), most)?
            }
            Parting::Quoted => {
                const ENDS: [char; 3] = ['"', '\'', '|'];
                let inside = text.trim().trim_end_matches(',').strip_prefix(ENDS)?.strip_suffix(ENDS)?;
                let cell =
                    |cell: &'a str| (cell == " " || !cell.starts_with(is_separator)).then(|| cell.trim());
                collect(characters(inside).map(cell), most)?
            }
        };
        // A queen may be numbered, but a row of several numbers is a list, and a short one a pair.
        let is_number = |cell: &str| number(cell).is_some_and(|number| number > 0);
        if let Some(at) = cells.iter().position(|cell| is_number(cell) && *cell != "1") {
            (cells.len() >= 4 && cells.iter().filter(|cell| !is_free(cell)).count() == 1).then_some(())?;
            cells[at] = "1";
        }
        let is_word = |cell: &&&str| cell.chars().filter(|c| c.is_alphabetic()).count() >= 2;
        let is_sentence = cells.iter().any(|cell| is_word(&cell))
            && cells.iter().enumerate().all(|(at, cell)| !cells[..at].contains(cell));
        (cells.len() >= 2 && !is_sentence).then_some(cells)
    }
}

/// Gives up as soon as there are too many cells or symbols, which for prose is at once.
fn collect<'a>(cells: impl Iterator<Item = Option<&'a str>>, most: usize) -> Option<Vec<&'a str>> {
    let (mut all, mut symbols) = (Vec::with_capacity(16), Vec::with_capacity(MOST_SYMBOLS + 1));
    for cell in cells {
        let cell = cell?;
        if !symbols.contains(&cell) {
            symbols.push(cell);
        }
        all.push(cell);
        (symbols.len() <= MOST_SYMBOLS && all.len() <= most).then_some(())?;
    }
    Some(all)
}

/// What a cell holds, without its padding or its shading. A ruled cell can be wide.
fn symbol(cell: &str, is_ruled: bool) -> Option<&str> {
    let cell = if cell.len() == 1 {
        cell.trim_matches([' ', '"', '\'', '\t'])
    } else {
        cell.trim_matches([' ', '"', '\'', '$', '\t'])
    };
    let Some(first) = characters(cell).next().filter(|first| first.len() < cell.len()) else {
        return Some(cell);
    };
    let is_numbered_queen = is_queen_sign(first)
        && number(&cell[first.len()..]).is_some()
        && !cell[first.len()..].starts_with('0');
    let is_short = cell.chars().count() <= if is_ruled { 7 } else { 3 };
    match number(cell) {
        Some(0 | 1) if cell.contains('.') => Some(first),
        Some(-1..=64) if first != "0" => Some(cell),
        Some(_) => None,
        None if is_numbered_queen => Some(first),
        None => is_short
            .then(|| unshaded(cell, is_ruled))
            .flatten()
            .or(Some(cell).filter(|word| word.chars().all(char::is_alphabetic))),
    }
}

/// The one sign of `▓▓▓`, `░Q░` or, between rules, `__Q`.
fn unshaded(cell: &str, is_ruled: bool) -> Option<&str> {
    let (first, last) = (characters(cell).next()?, characters(cell).last()?);
    match cell.trim_start_matches(first).trim_end_matches(first).trim() {
        "" => Some(first),
        core if first == last && core.chars().count() == 1 => Some(core),
        _ => characters(cell)
            .find(|sign| is_ruled && is_queen_sign(sign) && !cell.chars().all(char::is_alphabetic)),
    }
}
