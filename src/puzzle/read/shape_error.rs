use crate::text::{Message, ToMessage, message};

/// Describes rows that were meant as a board but do not form a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ShapeError {
    pub rows: u16,
    /// The most common row width.
    pub width: u16,
    /// The first row of another width.
    pub odd_row: Option<OddRow>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OddRow {
    /// The row's position in the grid, from 1.
    pub number: u16,
    pub width: u16,
}

/// A phrase that follows "the grid has".
impl ToMessage for ShapeError {
    fn to_message(&self) -> Message {
        let Self { rows, width, odd_row } = *self;
        match odd_row {
            Some(row) => {
                message!("grid-row-of-another-width", width, odd_width = row.width, row = row.number)
            }
            None => message!("grid-not-square", rows, width),
        }
    }
}
