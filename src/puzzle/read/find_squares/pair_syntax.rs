//! Reads the squares in one piece of text, in any of three notations: bracketed pairs, unbracketed numbers, and chess.

use crate::puzzle::{
    MAX_SIDE, Scan,
    read::{
        PairOrder,
        pieces::Piece,
        squares::{Pair, PairStyle, Squares},
        text::{
            Numeral, alphanumeric_runs, is_one_of, numerals, parse_integer, slice_spanning, tokens, words,
        },
    },
};

/// One more than the number of queens on the largest board, so that an excess is detected.
pub(in crate::puzzle::read) const MAX_PAIRS: usize = MAX_SIDE + 1;
const ROW_WORDS: [&str; 7] = ["row", "rows", "fila", "r", "y", "line", "i"];
const COLUMN_WORDS: [&str; 8] = ["column", "columns", "columna", "col", "cols", "c", "x", "j"];

/// Reads `(1, 4)`, or Lisp's `(1 . 4)`.
pub(in crate::puzzle::read) fn bracketed_pair(piece: Piece) -> Option<Pair> {
    piece.opening_bracket?;
    let mut numbers = tokens(piece.text).filter(|&token| token != ".").map(parse_integer);
    let pair = Pair {
        numbers: [numbers.next()??, numbers.next()??],
        line_number: piece.line_number,
        text: piece.text,
    };
    numbers.next().is_none().then_some(pair)
}

/// Reads `row 1, column 4`, `1 4`, or a whole board as `0: 1, 1: 3, …`.
pub(super) fn unbracketed_pairs(piece: Piece) -> Option<Squares> {
    let all_numerals: Vec<Numeral> = numerals(piece.text).take(3 * MAX_PAIRS).collect();
    let axis_numerals: Vec<Numeral> =
        all_numerals.iter().copied().filter(|numeral| axis_named_before(numeral).is_some()).collect();
    let axes_alternate = axis_numerals.len().is_multiple_of(2)
        && axis_numerals
            .windows(2)
            .all(|adjacent| axis_named_before(&adjacent[0]) != axis_named_before(&adjacent[1]));
    let numbers = match all_numerals.len() {
        _ if axes_alternate && !axis_numerals.is_empty() => &axis_numerals[..],
        2 => &all_numerals[..],
        // An odd count means that the first number belongs to a label.
        count @ 8.. if has_two_kinds_of_separator(&all_numerals[count % 2..]) => &all_numerals[count % 2..],
        _ => return None,
    };
    let order = match axis_named_before(&numbers[0]).or(axis_named_before(&numbers[1]).map(Scan::other)) {
        Some(Scan::Rows) => Some(PairOrder::RowColumn),
        Some(Scan::Columns) => Some(PairOrder::Xy),
        None => None,
    };
    let pair = |adjacent: &[Numeral]| Pair {
        numbers: [adjacent[0].value, adjacent[1].value],
        line_number: piece.line_number,
        text: slice_spanning(piece.text, adjacent[0].digits, adjacent[1].digits),
    };
    // `c1 i6` names two queens, and not a column and a row.
    let is_chess = alphanumeric_runs(piece.text)
        .filter(|part| part.contains(|c: char| c.is_ascii_digit()))
        .all(|part| parse_chess_square(part).is_some());
    (!is_chess).then(|| Squares {
        pairs: numbers.chunks(2).map(pair).collect(),
        style: PairStyle::Unbracketed(order),
    })
}

/// The axis that the word names, if it means "row" or "column".
pub(in crate::puzzle::read) fn axis_named_by(word: &str) -> Option<Scan> {
    if is_one_of(word, &ROW_WORDS) {
        Some(Scan::Rows)
    } else if is_one_of(word, &COLUMN_WORDS) {
        Some(Scan::Columns)
    } else {
        None
    }
}

/// The axis that the word before the numeral names, if it means "row" or "column".
pub(super) fn axis_named_before(numeral: &Numeral) -> Option<Scan> {
    // `x[3]` indexes an array, and is not a coordinate.
    words(numeral.text_before)
        .next_back()
        .filter(|word| word.len() > 1 || !numeral.text_before.ends_with('['))
        .and_then(axis_named_by)
}

/// Whether one separator is used within pairs and another between them, as in `1:2, 2:4`.
fn has_two_kinds_of_separator(numbers: &[Numeral]) -> bool {
    let separator_within_pair = numbers[1].text_before.trim();
    let separator_between_pairs = numbers[2].text_before.trim();
    let is_regular = |(index, numeral): (usize, &Numeral)| {
        numeral.text_before.trim()
            == if index % 2 == 1 { separator_within_pair } else { separator_between_pairs }
    };
    separator_within_pair != separator_between_pairs && numbers.iter().enumerate().skip(1).all(is_regular)
}

/// Reads `b4 d5` or `Qb4; Qd5`. What comes before a colon is a label.
pub(super) fn chess_squares(piece: Piece) -> Option<Squares> {
    let body = piece.text.rsplit([':', '=']).next()?;
    let pairs = alphanumeric_runs(body).filter_map(|text| {
        Some(Pair { numbers: parse_chess_square(text)?, line_number: piece.line_number, text })
    });
    Some(Squares { pairs: pairs.take(MAX_PAIRS).collect(), style: PairStyle::Chess })
        .filter(|squares| !squares.pairs.is_empty())
}

/// Parses a square such as `b4` into its chess file and rank, both from 1. A leading `Q` stands for the queen, unless
/// it is the only letter.
pub(in crate::puzzle::read) fn parse_chess_square(token: &str) -> Option<[i32; 2]> {
    let (letters, digits) = token.split_at(token.find(|c: char| !c.is_ascii_alphabetic())?);
    let letters = letters.strip_prefix(['q', 'Q']).filter(|rest| !rest.is_empty()).unwrap_or(letters);
    if !matches!(letters.len(), 1 | 2) || digits.len() > 2 {
        return None;
    }
    let file =
        letters.bytes().fold(0, |file, letter| 26 * file + i32::from(letter.to_ascii_lowercase() - b'a') + 1);
    Some([file, parse_integer(digits)?])
}
