//! Pairs without brackets of their own: `row 1, column 4`, `{0: 1, 1: 3}`, or lines that each hold two numbers.

use super::{Pair, Squares, Style, chess};
use crate::puzzle::Scan;
use crate::puzzle::read::{
    PairOrder,
    find::Match,
    pieces::{Piece, Pieces},
    text::{is_one_of, numbers_with_gaps, words},
};

const ROW_WORDS: [&str; 5] = ["row", "r", "y", "line", "i"];
const COLUMN_WORDS: [&str; 5] = ["column", "col", "c", "x", "j"];

pub(in crate::puzzle::read) fn find(pieces: &mut Pieces) -> Match {
    let first = pieces.get(0)?;
    let (pairs, order) = pairs_in(first)?;
    let (shape, is_single) = (shape_of(first), pairs.len() == 1);
    let (mut squares, mut used) =
        (Squares { pairs, style: Style::Loose(order), label: first.text.to_string() }, 1);
    while is_single && let Some(piece) = pieces.get(used) {
        // The name before each of `Queen(row=0, col=1)` is a piece too.
        let (piece, at) = if piece.bracket.is_none() && !piece.text.contains(|c: char| c.is_ascii_digit()) {
            let line = piece.line;
            let Some(next) = pieces.get(used + 1).filter(|next| next.line == line) else { break };
            (next, used + 1)
        } else {
            (piece, used)
        };
        match pairs_in(piece).filter(|(pairs, _)| pairs.len() == 1 && shape_of(piece) == shape) {
            Some((pairs, _))
                if squares.extend(piece, pairs.iter().map(|pair| Pair::new(pair.numbers, pair.line))) =>
            {
                used = at + 1
            }
            _ => break,
        }
    }
    // Two numbers are in many a sentence, so they need a whole board, or words that name both, or no words at all.
    let is_named = order.is_some() && names_both(&squares.label) && !is_chess(&squares.label);
    let is_bare = squares.pairs.len() >= 2 && words(&squares.label).next().is_none();
    (squares.line_place().is_some() || is_named || is_bare).then(|| squares.into_match(used))?
}

/// The piece's words, which lines of one kind share.
fn shape_of(piece: &Piece) -> String {
    words(&piece.text).collect::<String>().to_lowercase()
}

/// Whether the word before a number says that it is a row, or a column.
fn line_named_by(gap: &str) -> Option<Scan> {
    // `x[3]` is an array, and no coordinate.
    let word = words(gap).last().filter(|word| word.len() > 1 || !gap.ends_with('['))?;
    (is_one_of(word, &ROW_WORDS) || is_one_of(word, &COLUMN_WORDS))
        .then(|| if is_one_of(word, &ROW_WORDS) { Scan::Rows } else { Scan::Columns })
}

fn names_both(text: &str) -> bool {
    [Scan::Rows, Scan::Columns]
        .into_iter()
        .all(|line| numbers_with_gaps(text).any(|(gap, _)| line_named_by(gap) == Some(line)))
}

/// Whether each number is part of a chess square: `c1 i6` names two queens, and not a column and a row.
fn is_chess(text: &str) -> bool {
    let tokens = text.split(|c: char| !c.is_alphanumeric());
    tokens
        .filter(|token| token.contains(|c: char| c.is_ascii_digit()))
        .all(|token| chess::name_in(token).is_some())
}

fn pairs_in(piece: &Piece) -> Option<(Vec<Pair>, Option<PairOrder>)> {
    let all: Vec<(&str, i32)> = numbers_with_gaps(&piece.text).take(200).collect();
    let named: Vec<(&str, i32)> =
        all.iter().copied().filter(|(gap, _)| line_named_by(gap).is_some()).collect();
    let alternates = |numbers: &[(&str, i32)]| {
        numbers.len().is_multiple_of(2)
            && numbers.windows(2).all(|two| line_named_by(two[0].0) != line_named_by(two[1].0))
    };
    let numbers = match (named.len(), all.len()) {
        (2.., _) if alternates(&named) => &named[..],
        (_, 2) => &all[..],
        // A label's own number may come first.
        (_, count @ 8..) => Some(&all[count % 2..]).filter(|numbers| has_two_kinds_of_gap(numbers))?,
        _ => return None,
    };
    let order = match (line_named_by(numbers[0].0), line_named_by(numbers[1].0)) {
        (Some(Scan::Rows), _) | (None, Some(Scan::Columns)) => Some(PairOrder::RowColumn),
        (Some(Scan::Columns), _) | (None, Some(Scan::Rows)) => Some(PairOrder::Xy),
        (None, None) => None,
    };
    Some((numbers.chunks(2).map(|two| Pair::new([two[0].1, two[1].1], piece.line)).collect(), order))
}

/// Whether the numbers are joined two by two in one way, and parted in another, as in `1:2, 2:4`.
fn has_two_kinds_of_gap(numbers: &[(&str, i32)]) -> bool {
    let [within, between] = [numbers[1].0.trim(), numbers[2].0.trim()];
    let is_regular =
        |(at, (gap, _)): (usize, &(&str, i32))| gap.trim() == if at % 2 == 1 { within } else { between };
    within != between && numbers.iter().enumerate().skip(1).all(is_regular)
}
