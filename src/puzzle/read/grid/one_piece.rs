//! Boards whose rows all lie in one piece: `[".Q..", "...Q", …]`, `[0 1 0 0; 0 0 0 1; …]`, or N² cells in a line.

use super::{
    Grid,
    cells::{Layout, Parting},
    symbols,
};
use crate::puzzle::read::{
    find::{Find, Form, Match, one},
    pieces::Piece,
    strength::Strength,
    text::{is_separator, tokens},
};

const fn unlabelled(parting: Parting) -> Layout {
    Layout { parting, has_label_before: false, has_label_after: false }
}

/// The text after any label.
fn body<'a>(piece: &'a Piece) -> &'a str {
    piece.text.rsplit([':', '=']).next().unwrap_or_default()
}

/// N² cells with about N queens, which one row of a larger board would not have.
pub(super) fn flat(piece: &Piece) -> Option<Grid> {
    let text = Some(body(piece)).filter(|text| text.len() >= 16)?;
    let cells = unlabelled(Parting::Spaces).cells(text, 64 * 64).or_else(|| {
        unlabelled(Parting::Nothing).cells(text, 64 * 64).filter(|_| tokens(text).nth(1).is_none())
    })?;
    let side = Some(cells.len().isqrt()).filter(|&side| side >= 4 && side * side == cells.len())?;
    let queens = cells.iter().filter(|cell| symbols::is_usual_queen(cell)).count();
    (side - 1..=side + 1)
        .contains(&queens)
        .then(|| Grid::new(&cells.chunks(side).map(<[_]>::to_vec).collect::<Vec<_>>()))?
}

/// N words of N cells, each with a queen. N² such boards in a row would otherwise make one board of side N².
pub(super) fn square(piece: &Piece) -> Match {
    let side = tokens(body(piece)).take(65).count();
    let is_row = |row: &str| row.chars().count() == side && row.contains(['Q', 'q']);
    (side >= 4 && tokens(body(piece)).all(is_row)).then(|| find(piece))?
}

pub(super) fn find(piece: &Piece) -> Match {
    let text = body(piece);
    if let lone @ ("Q" | "q" | "♛" | "♕") = piece.text.trim_matches([' ', '[', ']', '"', '\'']) {
        return one(piece.line, Form::Grid(Grid::new(&[vec![lone]])?), Strength::Faint, 1);
    }
    let quoted =
        text.split_inclusive(['"', '\'']).skip(1).step_by(2).filter_map(|row| row.get(..row.len() - 1));
    let splits: [Vec<&str>; 5] = [
        quoted.collect(),
        text.split(';').collect(),
        text.split('/').collect(),
        text.split(',').collect(),
        tokens(text).collect(),
    ];
    let grids = splits.into_iter().enumerate().find_map(|(way, mut rows)| {
        rows.retain(|row| way == 0 || !row.chars().all(is_separator));
        rows.get(1)?;
        let as_written = (way == 0).then(|| {
            rows.iter()
                .map(|row| row.split("").filter(|cell| !cell.is_empty()).map(str::trim).collect())
                .collect()
        });
        let parted =
            |parting| rows.iter().map(|row| unlabelled(parting).cells(row, 64)).collect::<Option<Vec<_>>>();
        [parted(Parting::Spaces), parted(Parting::Nothing), as_written].into_iter().flatten().find_map(
            |cells: Vec<Vec<&str>>| {
                let side =
                    Some(cells[0].len()).filter(|&side| side >= 2 && cells.len().is_multiple_of(side))?;
                cells.chunks(side).map(Grid::new).collect::<Option<Vec<Grid>>>()
            },
        )
    })?;
    Some((
        grids
            .into_iter()
            .map(|grid| Find { line: piece.line, strength: grid.strength(), form: Form::Grid(grid) })
            .collect(),
        1,
    ))
}
