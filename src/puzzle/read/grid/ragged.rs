//! Lines that are plainly rows with queens, but make no board.

use super::{
    cells::Layout,
    from_row,
    labels::is_frame,
    symbols::{are_usual, has_mark},
};
use crate::{
    puzzle::read::{
        ReadError,
        find::{Form, Match, one},
        pieces::Pieces,
        strength::Strength,
        text::is_separator,
    },
    words::counted,
};

struct Line {
    number: usize,
    width: u64,
    has_queen: bool,
}

pub(super) fn find(pieces: &mut Pieces) -> Match {
    let lines = lines_at_front(pieces)?;
    let (first, text) = (lines.first()?, &pieces.get(0)?.text);
    // If a divider is all that is wrong, the rows after it get their own chance.
    let is_divider = match text.chars().all(is_separator) {
        true => from_row(pieces, 1).is_some(),
        false => !first.has_queen && !text.contains(['.', '0']),
    };
    let fewest_lines = if first.width < 4 { 3 } else { 2 };
    if is_divider || lines.len() < fewest_lines || !lines.iter().any(|line| line.has_queen) {
        return None;
    }
    let error = match lines.iter().find(|line| line.width != first.width) {
        Some(odd) => ReadError::at(
            odd.number,
            format!("this row has {}, but the first has {}", counted(odd.width, "square"), first.width),
        ),
        None => {
            let shape =
                format!("{} of {}", counted(lines.len() as u64, "row"), counted(first.width, "square"));
            ReadError::at(first.number, format!("the grid has {shape}, and a board is square"))
        }
    };
    one(first.number, Form::Flaw(error), Strength::Whole, lines.len())
}

/// The unbroken run of lines that hold only the usual symbols.
fn lines_at_front(pieces: &mut Pieces) -> Option<Vec<Line>> {
    let first = pieces.get(0).filter(|piece| !is_frame(&piece.text))?;
    let layout = Layout::all_for(&first.text)
        .filter(|layout| !layout.has_label_before && !layout.has_label_after)
        .find(|layout| layout.row(&first.text).is_some_and(|row| are_usual(&row.cells)))?;
    let lines = pieces.window(65).iter().take(65).enumerate().map_while(|(at, piece)| {
        let is_parted = at > 0 && (piece.follows_blank_line || piece.follows_close);
        let row = layout.row(&piece.text).filter(|row| are_usual(&row.cells) && !is_parted)?;
        Some(Line { number: piece.line, width: row.cells.len() as u64, has_queen: has_mark(&row.cells) })
    });
    Some(lines.collect())
}
