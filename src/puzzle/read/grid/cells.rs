//! One row of a drawn board: its labels, and its cells however they are parted.

use super::symbols::is_free;
use crate::puzzle::read::text::{is_counting, is_one_of, is_separator, number, tokens};

/// A row has a queen, a block, two shades and a mark for attacks at most.
const MOST_SYMBOLS: usize = 5;
const QUEEN_SIGNS: [char; 8] = ['Q', 'q', '♛', '♕', '👑', '👸', '♚', '♔'];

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

impl Layout {
    /// Those that could fit this row, the most particular first.
    pub fn all_for(text: &str) -> impl Iterator<Item = Self> {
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

    pub fn row(self, mut text: &str) -> Option<Row<'_>> {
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
    pub fn cells(self, text: &str, most: usize) -> Option<Vec<&str>> {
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
                let cells = text
                    .split_inclusive([']', ')'])
                    .filter(|cell| !cell.chars().all(|c| c == ' ' || c == ','));
                collect(
                    cells.map(|cell| {
                        symbol(
                            cell.trim_start_matches([' ', ','])
                                .strip_prefix(['[', '('])?
                                .strip_suffix([']', ')'])?,
                            true,
                        )
                    }),
                    most,
                )?
            }
            Parting::Spaces => collect(tokens(text).map(|cell| symbol(cell, false)), most)?,
            Parting::Nothing => {
                collect(characters(text).filter(|cell| !cell.starts_with(is_separator)).map(Some), most)?
            }
            Parting::Quoted => {
                let inside = text
                    .trim()
                    .trim_end_matches(',')
                    .strip_prefix(['"', '\'', '|'])?
                    .strip_suffix(['"', '\'', '|'])?;
                collect(
                    characters(inside)
                        .map(|cell| (!cell.starts_with(is_separator) || cell == " ").then(|| cell.trim())),
                    most,
                )?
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

fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.char_indices().map(|(at, character)| &text[at..at + character.len_utf8()])
}

/// What a cell holds, without its padding or its shading. A ruled cell can be wide.
fn symbol(cell: &str, is_ruled: bool) -> Option<&str> {
    if cell.len() == 1 && !cell.starts_with([' ', '"', '\'', '\t']) {
        return Some(cell);
    }
    let cell = cell.trim_matches([' ', '"', '\'', '$', '\t']);
    let Some(first) = characters(cell).next().filter(|first| first.len() < cell.len()) else {
        return Some(cell);
    };
    let is_short = cell.chars().count() <= if is_ruled { 7 } else { 3 };
    match number(cell) {
        Some(0) if cell.contains('.') => Some("0"),
        Some(1) if cell.contains('.') => Some("1"),
        Some(-1..=64) if !cell.starts_with('0') => Some(cell),
        Some(_) => None,
        None if cell.chars().all(char::is_alphabetic)
            && !cell.trim_matches(first.chars().next()?).is_empty()
            && !is_short =>
        {
            Some(cell)
        }
        None if cell
            .strip_prefix(QUEEN_SIGNS)
            .and_then(number)
            .is_some_and(|_| !cell[first.len()..].starts_with('0')) =>
        {
            Some(first)
        }
        None if !is_short => None,
        // Shading or padding is one sign, all round what matters.
        None => {
            let last = characters(cell).last()?;
            let core = [first, last]
                .map(|padding| cell.trim_start_matches(padding).trim_end_matches(padding).trim());
            match core
                .into_iter()
                .filter(|core| core.chars().count() <= 1)
                .max_by_key(|core| core.contains(QUEEN_SIGNS))
            {
                Some("") => Some(first),
                Some(core) if is_ruled || first == last => Some(core),
                _ => cell
                    .chars()
                    .all(char::is_alphabetic)
                    .then_some(cell)
                    .or_else(|| characters(cell).find(|sign| is_ruled && sign.contains(QUEEN_SIGNS))),
            }
        }
    }
}

/// Whether the cell is a queen wherever it is met.
pub(super) fn is_queen_sign(cell: &str) -> bool {
    cell.strip_prefix(QUEEN_SIGNS) == Some("") || is_one_of(cell, &["queen"])
}

/// A label's place in its series: `3`, `3.` or `c`.
fn label_value(token: &str) -> Option<i32> {
    match token.trim_end_matches([':', '.']).as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(i32::from(letter.to_ascii_lowercase())),
        _ => number(token.trim_end_matches(':')),
    }
}

/// The number of `3`, `Row 3:` or `board[3] =`, and the rest of the row.
fn label_before(text: &str) -> Option<(i32, &str)> {
    let text = text.trim_start_matches([' ', '|', '"', '[', '(']);
    let letters = text.len() - text.trim_start_matches(char::is_alphabetic).len();
    let text = if letters >= 3 { text[letters..].trim_start_matches([' ', '[']) } else { text };
    let (label, rest) = text.split_at(text.find(|c: char| !c.is_ascii_alphanumeric())?);
    let rest = rest
        .strip_prefix(['"', ']', ')'])
        .or(rest.strip_prefix('.').filter(|rest| rest.starts_with(' ')))
        .unwrap_or(rest);
    Some((label_value(label)?, rest.trim_start_matches(' ').strip_prefix([':', '=']).unwrap_or(rest)))
}

fn label_after(text: &str) -> Option<(i32, &str)> {
    let text = text.trim_end_matches([' ', '|']);
    let rest = text.trim_end_matches(|c: char| c.is_ascii_alphanumeric());
    Some((label_value(&text[rest.len()..])?, Some(rest).filter(|rest| rest.ends_with(is_separator))?))
}

/// The number of columns, if the text is their labels: `a b c …`, `0 1 2 …` or `abc…`.
pub(super) fn column_labels(text: &str) -> Option<usize> {
    let mut labels: Vec<&str> = tokens(text).take(66).collect();
    if let [run] = labels[..] {
        labels = characters(run).take(66).collect();
    }
    let values = |labels: &[&str]| {
        labels
            .iter()
            .map(|label| label_value(label))
            .collect::<Option<Vec<_>>>()
            .filter(|values| is_counting(values.iter().copied()))
    };
    // The corner may have a word or a sign of its own.
    values(&labels)
        .or_else(|| values(labels.get(1..)?))
        .map(|values| values.len())
        .filter(|&count| count >= 2)
}

/// Whether the line is only drawn between rows or round them.
pub(super) fn is_rule(text: &str) -> bool {
    let is_stroke = |c| matches!(c, '-' | '=' | '_' | '~' | '─'..='╿');
    text.chars().all(|c| is_stroke(c) || matches!(c, '+' | '|' | ':' | ' ' | '\t'))
        && text.contains(is_stroke)
        || text.trim() == "\\hline"
}
