//! Finds the boards in a text, in their order, and says how sure each is to be one.

use super::{
    fen,
    find::{Find, Form, one},
    grid, lists,
    pieces::{Piece, Pieces},
    records::{self, Table},
    squares,
    strength::Strength,
};

/// Looks at each piece a bounded number of times, so its time is in proportion to the text.
pub(crate) struct Scanner<'a> {
    pieces: Pieces<'a>,
    found: std::vec::IntoIter<Find>,
    table: Option<Table>,
    row_numbers: lists::RowNumbers,
}

impl<'a> Scanner<'a> {
    /// The text has been through [`super::text::plain`].
    pub(crate) fn new(text: &'a str) -> Self {
        Self {
            pieces: Pieces::new(text),
            found: Vec::new().into_iter(),
            table: None,
            row_numbers: lists::RowNumbers::default(),
        }
    }
}

impl Iterator for Scanner<'_> {
    type Item = Find;

    fn next(&mut self) -> Option<Find> {
        loop {
            if let Some(find) = self.found.next() {
                return Some(find);
            }
            let pieces = &mut self.pieces;
            pieces.get(0)?;
            let (found, used) = records::table_row(pieces, &mut self.table)
                .or_else(|| squares::in_brackets(pieces))
                .or_else(|| {
                    fen::find(pieces).filter(|(finds, _)| finds.iter().all(|find| find.kind().is_some()))
                })
                .or_else(|| grid::find(pieces))
                // What is no sound FEN may still be rows between slashes, so its faults come second.
                .or_else(|| fen::find(pieces))
                .or_else(|| squares::in_lines(pieces))
                .or_else(|| lists::find(pieces, &mut self.row_numbers))
                .or_else(|| squares::chess(pieces))
                .or_else(|| {
                    pieces.get(0).and_then(|Piece { text, line, .. }| {
                        one(*line, Form::Prose(text.to_string()), Strength::Faint, 1)
                    })
                })?;
            pieces.skip(used);
            self.found = found.into_iter();
        }
    }
}
