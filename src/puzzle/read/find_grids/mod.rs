//! Finds drawn boards: N rows of N cells, with any brackets, borders, labels or shading.

mod assemble;
mod block;
mod labels;

mod one_piece;
mod row;
mod spaced;

use labels::column_label_count;
pub(super) use labels::is_horizontal_rule;
use row::CellSplit;

use super::{
    candidate::{BoardCandidate, BoardForm, FormMatch},
    pieces::Pieces,
    text::{is_separator, tokens},
};

/// The grid that starts at the next of `pieces`, if there is one. A piece is the content of a pair of brackets,
/// or the part of a line of text outside brackets.
pub(super) fn find<'a>(pieces: &mut Pieces<'a>) -> Option<FormMatch<'a>> {
    // Skip column labels above and below a grid, which would otherwise be read as a list.
    if has_column_labels(pieces, 0) {
        let next_index = skip_single_horizontal_rule(pieces, 1);
        // The first row's label may be a separate piece.
        if (next_index..=next_index + 1).any(|start| best_grid_at(pieces, start).is_some()) {
            return Some(FormMatch { candidates: Vec::new(), pieces_consumed: 1 });
        }
    }
    let mut found = best_grid_at(pieces, 0)?;
    let next_index = skip_single_horizontal_rule(pieces, found.pieces_consumed);
    if has_column_labels(pieces, next_index) {
        found.pieces_consumed = next_index + 1;
    }
    Some(found)
}

/// Whether the line of text only frames a grid or labels its columns.
pub(crate) fn is_grid_border_or_labels(text_line: &str) -> bool {
    is_horizontal_rule(text_line) || column_label_count(text_line) >= 3
}

fn has_column_labels(pieces: &mut Pieces, index: usize) -> bool {
    pieces
        .peek_at(index)
        .is_some_and(|piece| piece.opening_bracket.is_none() && column_label_count(piece.text) >= 3)
}

/// Returns `start + 1` if the piece at `start` is a horizontal rule and the next piece is not, and otherwise `start`.
fn skip_single_horizontal_rule(pieces: &mut Pieces, start: usize) -> usize {
    (start..start + 2)
        .find(|&index| pieces.peek_at(index).is_none_or(|piece| !is_horizontal_rule(piece.text)))
        .unwrap_or(start)
}

/// Tries every way to read a grid that starts at piece `start`. Prefers a reading that is a solution, then the first
/// that is a board, then the first that matches at all.
fn best_grid_at<'a>(pieces: &mut Pieces<'a>, start: usize) -> Option<FormMatch<'a>> {
    let first_piece = pieces.peek_at(start).filter(|piece| !is_number_list(piece.text))?;

    let mut best =
        one_piece::find(first_piece).map(|candidates| FormMatch { candidates, pieces_consumed: start + 1 });
    // The final `None` tries `spaced::find`, which uses the queens' offsets in the text instead of splitting cells.
    for split in CellSplit::all_for(first_piece).map(Some).chain([None]) {
        if best.as_ref().is_some_and(|best| match_quality(best).has_solution) {
            break;
        }
        let found = match split {
            Some(split) => block::find(pieces, start, split),
            None => spaced::find(pieces, start),
        };
        if found.as_ref().map(match_quality) > best.as_ref().map(match_quality) {
            best = found;
        }
    }
    best
}

/// How good a reading of a grid is. The derived ordering makes `has_solution` count for more than `has_only_grids`.
#[derive(PartialEq, PartialOrd)]
struct MatchQuality {
    has_solution: bool,
    has_only_grids: bool,
}

fn match_quality(found: &FormMatch) -> MatchQuality {
    let is_solved =
        |candidate: &BoardCandidate| matches!(&candidate.form, BoardForm::Grid(grid) if grid.is_solved());
    MatchQuality {
        has_solution: found.candidates.iter().any(is_solved),
        has_only_grids: found.candidates.iter().all(|candidate| matches!(candidate.form, BoardForm::Grid(_))),
    }
}

/// Whether the text is only numbers, with too many above 1 to be a grid's row. This shortcut avoids trying every
/// `CellSplit` on each line of a long file.
fn is_number_list(text: &str) -> bool {
    text.chars().all(|c| c.is_ascii_digit() || is_separator(c))
        && tokens(text).filter(|token| token.contains(|c| c > '1')).nth(3).is_some()
}
