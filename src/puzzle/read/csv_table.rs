//! Reads the table that `queens solve --format csv` prints.

use super::{
    ReadErrorCause,
    candidate::{BoardCandidate, BoardForm, FormMatch},
    pieces::Piece,
    squares::{Pair, PairStyle, Squares},
    text::{parse_integer, tokens},
};
use crate::puzzle::MAX_SIDE;

/// The layout of a table, read from its header. Columns are found by name, because a spreadsheet may have reordered
/// them or added others.
pub(super) struct TableLayout {
    separator: char,
    column_count: usize,
    /// The indices of the table's columns that hold each queen's x and y.
    coordinate_columns: Vec<[usize; 2]>,
}

/// Reads `piece`, a line of text, as a header, which is stored in `table`, or as a row of the table already there.
pub(super) fn read_header_or_row<'a>(
    piece: Piece<'a>,
    table: &mut Option<TableLayout>,
) -> Option<FormMatch<'a>> {
    if piece.opening_bracket.is_some() {
        return None;
    }
    let single_board_result = |form| {
        FormMatch::one(BoardCandidate::with_full_board_confidence(piece.line_number, piece.text, form), 1)
    };
    let has_column = |name: &str| tokens(piece.text).any(|token| token.eq_ignore_ascii_case(name));
    if piece.text.contains(['x', 'X']) && has_column("x0") && has_column("y0") {
        return Some(match TableLayout::from_header(piece.text) {
            Ok(header) => {
                *table = Some(header);
                FormMatch { candidates: Vec::new(), pieces_consumed: 1 }
            }
            Err(cause) => single_board_result(BoardForm::Unreadable(cause)),
        });
    }
    let has_two_integers = || tokens(piece.text).filter_map(parse_integer).nth(1).is_some();
    let table = table.as_ref().filter(|_| has_two_integers())?;
    Some(single_board_result(table.read_row(piece).map_or_else(BoardForm::Unreadable, BoardForm::Squares)))
}

fn cells(text: &str, separator: char) -> Vec<&str> {
    text.split(separator).map(|cell| cell.trim_matches([' ', '"'])).collect()
}

impl TableLayout {
    fn from_header(text: &str) -> Result<Self, ReadErrorCause> {
        let separator =
            ['\t', ';', ',', '|'].into_iter().find(|&delimiter| text.contains(delimiter)).unwrap_or(' ');
        let column_names = cells(text, separator);
        let is_coordinate =
            |name: &&&str| name.strip_prefix(['x', 'y', 'X', 'Y']).and_then(parse_integer).is_some();
        let queen_count = column_names.iter().filter(is_coordinate).count().div_ceil(2).min(MAX_SIDE + 1);
        let find_column = |axis: char, queen: usize| {
            let wanted_name = format!("{axis}{queen}");
            column_names
                .iter()
                .position(|name| name.eq_ignore_ascii_case(&wanted_name))
                .ok_or(ReadErrorCause::TableLacksColumn { axis, queen_index: queen })
        };
        let columns = (0..queen_count).map(|index| Ok([find_column('x', index)?, find_column('y', index)?]));
        Ok(Self {
            separator,
            column_count: column_names.len(),
            coordinate_columns: columns.collect::<Result<_, ReadErrorCause>>()?,
        })
    }

    fn read_row<'a>(&self, piece: Piece<'a>) -> Result<Squares<'a>, ReadErrorCause> {
        let cells = cells(piece.text, self.separator);
        if cells.iter().skip(self.column_count).any(|cell| !cell.is_empty()) {
            return Err(ReadErrorCause::TableRowTooLong);
        }
        let read_coordinate = |column: usize, axis: char, queen_index: usize| {
            cells
                .get(column)
                .copied()
                .and_then(parse_integer)
                .ok_or(ReadErrorCause::TableLacksValue { axis, queen_index })
        };
        let pairs = self.coordinate_columns.iter().enumerate().map(|(queen_index, &[x_column, y_column])| {
            let numbers =
                [read_coordinate(x_column, 'x', queen_index)?, read_coordinate(y_column, 'y', queen_index)?];
            Ok(Pair { numbers, line_number: piece.line_number, text: piece.text })
        });
        Ok(Squares { pairs: pairs.collect::<Result<_, ReadErrorCause>>()?, style: PairStyle::Route })
    }
}
