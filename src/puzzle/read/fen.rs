//! FEN, by itself or within an address.

use super::{
    ReadError,
    find::{Find, Form, Match},
    grid::Grid,
    pieces::Pieces,
    strength::Strength,
    text::{is_separator, number},
};
use crate::{
    puzzle::Size,
    words::{counted, excerpt},
};

pub(super) fn find(pieces: &mut Pieces) -> Match {
    let piece = pieces.get(0).filter(|piece| piece.text.contains('/'))?;
    let fields = piece.text.split(|c| is_separator(c) || "_=:?%+".contains(c));
    let form = |ranks: Vec<&str>| {
        read(&ranks).map_or_else(|cause| Form::Flaw(ReadError::at(piece.line, cause)), Form::Grid)
    };
    let finds: Vec<Find> = fields
        .filter_map(ranks_in)
        .map(|ranks| Find { line: piece.line, form: form(ranks), strength: Strength::Whole })
        .collect();
    (!finds.is_empty()).then_some((finds, 1))
}

/// The longest run of ranks between slashes, if it is more like a board than like a date or a path.
fn ranks_in(field: &str) -> Option<Vec<&str>> {
    let parts: Vec<&str> = field.split('/').collect();
    let is_rank = |part: &str| {
        !part.is_empty()
            && part.chars().all(|c| c.is_ascii_digit() || "qkrbnp.".contains(c.to_ascii_lowercase()))
    };
    let ranks = parts.split(|part| !is_rank(part)).max_by_key(|ranks| ranks.len())?;
    let has_queen = ranks.iter().any(|rank| rank.contains(['q', 'Q']));
    let has_empty_rank = ranks.iter().any(|&rank| number(rank) == i32::try_from(ranks.len()).ok());
    (ranks.len() >= 2 && (has_queen || read(ranks).is_ok() || ranks.len() >= 5 && has_empty_rank))
        .then(|| ranks.to_vec())
}

fn read(ranks: &[&str]) -> Result<Grid, String> {
    let size = Size::new(ranks.len()).map_err(|error| error.to_string())?;
    let mut rows = Vec::new();
    for (rank, row_number) in ranks.iter().zip(1..) {
        let fault = |cause| format!("row {row_number} of the FEN, “{}”, {cause}", excerpt(rank));
        let (mut row, mut width) = (vec!["."; size.into()], 0_usize);
        for part in rank.split_inclusive(|c: char| !c.is_ascii_digit()) {
            let (gap, symbol) = part.split_at(part.bytes().take_while(u8::is_ascii_digit).count());
            width = width.saturating_add(number(gap).unwrap_or(0) as usize);
            match symbol {
                "" => continue,
                "q" | "Q" => row.get_mut(width).into_iter().for_each(|cell| *cell = "Q"),
                "." => {}
                other => {
                    return Err(fault(format!("has “{other}”, and only queens (Q) can stand on this board")));
                }
            }
            width = width.saturating_add(1);
        }
        if width != row.len() {
            return Err(fault(format!("has {}, but the board is {size}", counted(width as u64, "square"))));
        }
        rows.push(row);
    }
    Grid::new(&rows).ok_or_else(|| "the FEN is no board".into())
}
