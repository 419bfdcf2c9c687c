//! Reads one row of a drawn board: the longest run of cells in a line of text, ignoring any words beside it.

use super::labels::{are_labels, is_unambiguous_horizontal_rule};
use crate::puzzle::{
    MAX_SIDE,
    read::{
        grid::{are_standard_symbols, is_unambiguous_queen_symbol},
        pieces::Piece,
        text::{characters, is_separator, parse_integer, slice_spanning, span_in, tokens},
    },
};

/// The most distinct symbols in a row: a queen, a blocked square, light and dark squares, an attacked square and two
/// labels.
const MAX_SYMBOLS: usize = 7;
/// The most cells read from one line of text, which may hold the whole of the largest board.
pub(super) const MAX_CELLS: usize = MAX_SIDE * MAX_SIDE;

/// How a row is split into cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum CellSplit {
    /// Cells end at this separator, so a cell can be empty.
    Separator(char),
    Spaces,
    /// Each character of the longest word is a cell.
    Characters,
    /// Like `Characters`, but over consecutive words of equal length, as when boards are printed side by side.
    CharactersOfWords,
    /// Each character within the quotes or the frame is a cell, spaces too.
    CharactersInFrame,
}

#[derive(Clone)]
pub(super) struct GridRow<'a> {
    /// A blank cell is an empty string.
    pub cells: Vec<&'a str>,
    /// The slice from the first cell to the last.
    pub text: &'a str,
    /// The number of the line of text that holds the row, from 1.
    pub line_number: usize,
    /// Whether the line of text also holds a word, a prompt or a label.
    pub has_words: bool,
}

impl CellSplit {
    /// The splits that could apply to this piece, the most specific first.
    pub(super) fn all_for(piece: Piece) -> impl Iterator<Item = Self> {
        let separators = ['|', '&', '\t', ';', ',', ']', ')']
            .into_iter()
            .filter(move |&delimiter| piece.text.contains(delimiter));
        let unseparated_split =
            if piece.opening_bracket.is_some() { Self::Characters } else { Self::CharactersOfWords };
        let framed_split = piece.text.contains(['"', '\'', '|']).then_some(Self::CharactersInFrame);
        separators.map(Self::Separator).chain([Self::Spaces, unseparated_split]).chain(framed_split)
    }

    /// Splits `text` into cells, if it holds a row.
    pub(super) fn read_row(self, text: &str, line_number: usize) -> Option<GridRow<'_>> {
        if is_unambiguous_horizontal_rule(text) || text.contains(char::REPLACEMENT_CHARACTER) {
            return None;
        }
        let Some((label, rest)) = split_label(text) else { return self.row_without_label(text, line_number) };
        let row = self
            .row_without_label(rest, line_number)
            .or_else(|| self.row_without_label(label, line_number).filter(|row| row.width() >= 4))?;
        Some(GridRow { has_words: true, ..row })
    }

    fn row_without_label(self, text: &str, line_number: usize) -> Option<GridRow<'_>> {
        let row = match self {
            Self::Separator(delimiter) => {
                // Bars are the row's border as well as its separators, and a closing bracket ends a cell.
                let has_cell_borders = matches!(delimiter, '|' | ']' | ')');
                let mut inside = text.trim_matches(' ');
                if has_cell_borders {
                    inside = inside.strip_prefix('|').unwrap_or(inside);
                    inside = inside.strip_suffix(delimiter).unwrap_or(inside);
                }
                let fields =
                    inside.split(delimiter).map(|field| field.rsplit(['[', '(']).next().unwrap_or(field));
                let row = longest_run_of_cells(text, fields, has_cell_borders)?;
                // If a label and the first cell share a field, the run lacks that cell, so this split is rejected.
                let previous_token = tokens(&text[..span_in(text, row.text).start]).last();
                if !has_cell_borders && previous_token.is_some_and(|word| cell_symbol(word, false).is_some())
                {
                    return None;
                }
                row
            }
            Self::Spaces => longest_run_of_cells(text, tokens(text), false)?,
            Self::Characters | Self::CharactersOfWords => {
                unseparated_cells(text, self == Self::CharactersOfWords)?
            }
            Self::CharactersInFrame => {
                const FRAME_CHARACTERS: [char; 3] = ['"', '\'', '|'];
                read_row_with_blank_cells(
                    text.trim()
                        .trim_end_matches(',')
                        .strip_prefix(FRAME_CHARACTERS)?
                        .strip_suffix(FRAME_CHARACTERS)?,
                )?
            }
        };
        Some(GridRow { line_number, ..row }).filter(GridRow::is_plausible_row)
    }
}

impl GridRow<'_> {
    pub(super) fn width(&self) -> usize {
        self.cells.len()
    }

    pub(super) fn is_uniform(&self) -> bool {
        self.cells.iter().all(|&cell| cell == self.cells[0])
    }

    /// Whether the row could be a divider between boards, or a spreadsheet's empty row. `╿` is the last box-drawing
    /// character; shades and chess pieces come after it.
    pub(super) fn could_be_divider(&self) -> bool {
        self.is_uniform() && !self.cells[0].contains(|c: char| c == '.' || c.is_alphanumeric() || c > '╿')
    }

    /// The cells without the first and the last, which may be labels or a border.
    pub(super) fn inner_cells(&self) -> &[&str] {
        if self.width() > 3 { &self.cells[1..self.width() - 1] } else { &self.cells }
    }

    /// Whether the cells could be a board's row. A row may hold one number, its queen's. Several numbers make a list,
    /// and cells that all differ are words or labels.
    fn is_plausible_row(&self) -> bool {
        let is_number =
            |cell: &&&str| cell.starts_with(|c: char| c.is_ascii_digit()) && parse_integer(cell) > Some(1);
        let has_repeat =
            || self.cells.iter().enumerate().any(|(index, cell)| self.cells[..index].contains(cell));
        self.width() >= 2 + usize::from(self.has_words)
            && self.inner_cells().iter().filter(is_number).count() <= 1
            && (has_repeat()
                || are_standard_symbols(&self.cells)
                || self.width() <= 3 && self.cells.iter().any(|cell| is_unambiguous_queen_symbol(cell)))
            && !are_labels(self.inner_cells().iter().copied())
    }
}

/// Splits the text at the last `:`, `?`, `=` or `>` that ends a label or a prompt.
fn split_label(text: &str) -> Option<(&str, &str)> {
    let ends_label = |&(index, _): &(usize, &str)| {
        let label = text[..index].trim_end_matches([' ', ')', ']', '"', '-', '=']);
        let word = label.rsplit(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
        !word.is_empty() && !word.eq_ignore_ascii_case("q")
    };
    let (index, _) = text.rmatch_indices([':', '?', '=', '>']).take(4).find(ends_label)?;
    Some((&text[..index], &text[index + 1..]))
}

/// The longest run of consecutive `fields` that are cells.
fn longest_run_of_cells<'a>(
    text: &'a str,
    fields: impl Iterator<Item = &'a str>,
    has_cell_borders: bool,
) -> Option<GridRow<'a>> {
    let mut longest = GridRow { cells: Vec::new(), text, line_number: 0, has_words: false };
    let mut run = longest.clone();
    let mut has_words = false;
    for field in fields.take(MAX_CELLS + 1) {
        let Some(cell) = cell_symbol(field, has_cell_borders) else {
            has_words = true;
            if run.width() > longest.width() {
                std::mem::swap(&mut longest, &mut run);
            }
            run.cells.clear();
            continue;
        };
        run.text = if run.cells.is_empty() { field } else { slice_spanning(text, run.text, field) };
        run.cells.push(cell);
    }
    let row = if run.width() > longest.width() { run } else { longest };
    has_at_most_symbols(&row.cells, MAX_SYMBOLS).then_some(GridRow { has_words, ..row })
}

/// Whether `cells` hold at most `max_symbols` distinct symbols.
fn has_at_most_symbols(cells: &[&str], max_symbols: usize) -> bool {
    let mut symbols = [None; MAX_SYMBOLS];
    for &cell in cells {
        let slot =
            symbols[..max_symbols].iter_mut().find(|symbol| symbol.is_none_or(|symbol| symbol == cell));
        let Some(slot) = slot else { return false };
        *slot = Some(cell);
    }
    true
}

/// Takes the characters of the longest row-like word as cells. With `allows_several_words`, it continues through
/// the following words of the same length.
fn unseparated_cells(text: &str, allows_several_words: bool) -> Option<GridRow<'_>> {
    let length = |word: &str| word.chars().count();
    let longest_length = tokens(text).filter_map(row_in_word).map(length).max()?;
    let is_longest = |word: &Option<&str>| word.is_some_and(|word| length(word) == longest_length);
    let rows: Vec<&str> = tokens(text)
        .map(row_in_word)
        .skip_while(|word| !is_longest(word))
        .take_while(is_longest)
        .flatten()
        .take(MAX_CELLS)
        .collect();
    if rows.len() > 1 && !allows_several_words || rows.len() * longest_length > MAX_CELLS {
        return None;
    }
    let row_text = slice_spanning(text, rows[0], rows[rows.len() - 1]);
    let has_words = row_text.len() < text.trim_matches(is_separator).len();
    Some(GridRow {
        cells: rows.iter().flat_map(|row| characters(row)).collect(),
        text: row_text,
        line_number: 0,
        has_words,
    })
}

/// The word if it could be a row. Otherwise, the row after its leading letters, which may be the end of a prompt.
fn row_in_word(word: &str) -> Option<&str> {
    let after_letters = word.trim_start_matches(|c: char| c.is_alphabetic() && c != 'Q');
    [word, after_letters].into_iter().find(|word| could_be_row(word))
}

/// Whether the word has few distinct symbols, and fewer distinct letters and digits than ordinary words and numbers.
fn could_be_row(word: &str) -> bool {
    let cells: Vec<&str> = characters(word).take(MAX_CELLS + 1).collect();
    let is_letter_or_digit =
        |cell: &&str| cell.starts_with(char::is_alphanumeric) && !is_unambiguous_queen_symbol(cell);
    let alphanumerics: Vec<&str> = cells.iter().copied().filter(is_letter_or_digit).collect();
    // Rules out `-1`, `23` and `♛c8`.
    let is_number = cells.len() < 4
        && (parse_integer(word).is_some_and(i32::is_negative) || word.contains(|c| matches!(c, '2'..='9')));
    let has_few_alphanumerics =
        has_at_most_symbols(&alphanumerics, 2) || alphanumerics.iter().all(|&cell| "01OoXx".contains(cell));
    cells.len() >= 2 && has_at_most_symbols(&cells, 5) && has_few_alphanumerics && !is_number
}

/// Reads each character as a cell, and a space as a free square.
pub(super) fn read_row_with_blank_cells(inside: &str) -> Option<GridRow<'_>> {
    let cell = |cell| (cell == " " || !str::starts_with(cell, is_separator)).then(|| str::trim(cell));
    let cells: Vec<&str> = characters(inside).take(MAX_CELLS + 1).map(cell).collect::<Option<_>>()?;
    (cells.len() >= 2 && has_at_most_symbols(&cells, 5)).then_some(GridRow {
        cells,
        text: inside,
        line_number: 0,
        has_words: false,
    })
}

/// The symbol in a cell, without padding or shading. A cell between bars may be wider than others.
fn cell_symbol(field: &str, has_cell_borders: bool) -> Option<&str> {
    // The common case: one printable ASCII character that is not a quote.
    if let [b'!' | b'#'..=b'&' | b'('..=b'~'] = field.as_bytes() {
        return Some(field);
    }
    let cell = field.trim_matches([' ', '"', '\'', '\t', '\n', '\r', ',']);
    let Some(first) = characters(cell).next().filter(|first| first.len() < cell.len()) else {
        return Some(cell);
    };
    let rest = &cell[first.len()..];
    match parse_integer(cell) {
        Some(0 | 1) if cell.contains('.') => Some(first),
        Some(-1..=64) if first != "0" => Some(cell),
        Some(_) => None,
        None if is_unambiguous_queen_symbol(first)
            && parse_integer(rest).is_some()
            && (rest.len() == 1 || !rest.starts_with('0')) =>
        {
            Some(first)
        }
        None if are_standard_symbols(&[cell])
            || cell.len() == 2 && cell.starts_with(['q', 'Q']) && !rest.starts_with(['.', '-', '_']) =>
        {
            Some(cell)
        }
        None if cell.chars().count() <= if has_cell_borders { 7 } else { 3 } => {
            symbol_in_shaded_cell(cell, has_cell_borders)
        }
        None => None,
    }
}

/// The symbol in a shaded cell such as `▓▓▓`, `░Q░`, `<Q>` or, between bars, `__Q`.
fn symbol_in_shaded_cell(cell: &str, has_cell_borders: bool) -> Option<&str> {
    let first = characters(cell).next()?;
    match cell.trim_start_matches(first).trim_end_matches(first).trim() {
        "" => Some(first),
        centre if cell.ends_with(first) && centre.chars().count() == 1 => Some(centre),
        _ => characters(cell).find(|character| {
            (has_cell_borders || cell.starts_with('<'))
                && is_unambiguous_queen_symbol(character)
                && !cell.chars().all(char::is_alphabetic)
        }),
    }
}
