//! A drawn board is N rows of N cells, however it is nested, ruled, labelled or shaded.

mod cells;
mod labels;
mod meaning;
mod one_piece;
mod ragged;
mod rows;
mod spaced;
mod symbols;

use labels::{column_labels, is_rule};
use rows::from_row;
pub(crate) use symbols::Grid;

use super::{
    find::{Form, Match, one},
    pieces::{Piece, Pieces},
    text::{is_counting, is_separator, number, tokens},
};

pub(super) fn find(pieces: &mut Pieces) -> Match {
    if is_list(&pieces.get(0)?.text) {
        return None;
    } else if let Some(found) = one_piece::square(pieces.get(0)?) {
        return Some(found);
    }
    let found = under_header(pieces, 0)
        .or_else(|| one_piece::flat(pieces.get(0)?).map(|grid| (grid, 1)))
        .or_else(|| from_row(pieces, 0));
    let Some((grid, end)) = found else {
        return one_piece::find(pieces.get(0)?).or_else(|| ragged::find(pieces));
    };

    // The labels below belong to it too, since alone they would be a list.
    let below =
        (end..end + 2).find(|&at| pieces.get(at).is_none_or(|piece| !is_rule(&piece.text))).unwrap_or(end);
    let is_footer =
        |piece: &Piece| piece.bracket.is_none() && column_labels(&piece.text) == Some(grid.side());
    let has_footer = pieces.get(below).is_some_and(is_footer) && under_header(pieces, below).is_none();
    let strength = grid.strength();
    one(pieces.get(0)?.line, Form::Grid(grid), strength, if has_footer { below + 1 } else { end })
}

/// Whether it is nothing but numbers, too many of them above 1 for a row and not in order for labels. It saves trying
/// every layout on each line of a long file.
fn is_list(text: &str) -> bool {
    text.chars().all(|c| c.is_ascii_digit() || is_separator(c))
        && tokens(text).filter(|token| token.contains(|c| c > '1')).nth(3).is_some()
        && !is_counting(tokens(text).skip(1).filter_map(number))
}

/// The grid whose columns this piece labels.
fn under_header(pieces: &mut Pieces, header: usize) -> Option<(Grid, usize)> {
    let side = column_labels(&pieces.get(header).filter(|piece| piece.bracket.is_none())?.text)?;
    // A rule or the first row's own label may come between.
    (header + 1..header + 4).find_map(|start| {
        let window = pieces.window(start + 1);
        let is_passed = |at: usize| is_rule(&window[at].text) || window[at].line == window[start].line;
        (start < window.len() && (header + 1..start).all(is_passed)).then_some(())?;
        from_row(pieces, start).filter(|(grid, _)| grid.side() == side)
    })
}
