use crate::text::{Message, ToMessage, message};

/// Describes rows that were meant as a board but do not form a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ShapeError {
    pub row_count: u16,
    /// The most common row width.
    pub width: u16,
    /// The first row of another width.
    pub irregular_row: Option<IrregularRow>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct IrregularRow {
    /// The row's position in the grid, from 1.
    pub number: u16,
    pub width: u16,
}

/// The message is a phrase that completes the sentence "the grid has …".
impl ToMessage for ShapeError {
    fn to_message(&self) -> Message {
        let Self { row_count: rows, width, irregular_row } = *self;
        match irregular_row {
            Some(row) => {
                message!("grid-row-of-another-width", width, odd_width = row.width, row = row.number)
            }
            None => message!("grid-not-square", rows, width),
        }
    }
}
