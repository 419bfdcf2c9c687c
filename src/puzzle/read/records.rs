//! The table that `queens solve --format csv` prints.

use super::{
    Cause,
    candidate::{BoardCandidate, Form, ScanResult},
    pieces::Piece,
    squares::{Pair, PairStyle, Squares},
    text::{parse_integer, tokens},
};
use crate::puzzle::MAX_SIDE;

/// The layout of a table, read from its header. Columns are found by name, because a spreadsheet may have reordered
/// them or added others.
pub(super) struct Table {
    separator: char,
    column_count: usize,
    /// The columns of each queen's x and y.
    coordinate_columns: Vec<[usize; 2]>,
}

/// Reads a table's header into `table`, or a row of the most recent table.
pub(super) fn table_row<'a>(piece: Piece<'a>, table: &mut Option<Table>) -> Option<ScanResult<'a>> {
    if piece.bracket.is_some() {
        return None;
    }
    let result_of =
        |form| ScanResult::one(BoardCandidate::full_board(piece.line_number, piece.text, form), 1);
    let has_column = |name: &str| tokens(piece.text).any(|token| token.eq_ignore_ascii_case(name));
    if piece.text.contains(['x', 'X']) && has_column("x0") && has_column("y0") {
        return Some(match Table::of_header(piece.text) {
            Ok(header) => {
                *table = Some(header);
                ScanResult { candidates: Vec::new(), pieces_consumed: 1 }
            }
            Err(cause) => result_of(Form::Unreadable(cause)),
        });
    }
    let table = table.as_ref().filter(|_| tokens(piece.text).filter_map(parse_integer).nth(1).is_some())?;
    Some(result_of(table.read_row(piece).map_or_else(Form::Unreadable, Form::Squares)))
}

fn cells(text: &str, separator: char) -> Vec<&str> {
    text.split(separator).map(|cell| cell.trim_matches([' ', '"'])).collect()
}

impl Table {
    fn of_header(text: &str) -> Result<Self, Cause> {
        let separator =
            ['\t', ';', ',', '|'].into_iter().find(|&delimiter| text.contains(delimiter)).unwrap_or(' ');
        let names = cells(text, separator);
        let is_coordinate =
            |name: &&&str| name.strip_prefix(['x', 'y', 'X', 'Y']).and_then(parse_integer).is_some();
        let queen_count = names.iter().filter(is_coordinate).count().div_ceil(2).min(MAX_SIDE + 1);
        let column = |axis: char, queen: usize| {
            let wanted_name = format!("{axis}{queen}");
            names
                .iter()
                .position(|name| name.eq_ignore_ascii_case(&wanted_name))
                .ok_or(Cause::TableLacksColumn { axis, queen_index: queen })
        };
        let columns = (0..queen_count).map(|index| Ok([column('x', index)?, column('y', index)?]));
        Ok(Self {
            separator,
            column_count: names.len(),
            coordinate_columns: columns.collect::<Result<_, Cause>>()?,
        })
    }

    fn read_row<'a>(&self, piece: Piece<'a>) -> Result<Squares<'a>, Cause> {
        let cells = cells(piece.text, self.separator);
        if cells.iter().skip(self.column_count).any(|cell| !cell.is_empty()) {
            return Err(Cause::TableRowTooLong);
        }
        let value = |column: usize, axis: char, queen_index: usize| {
            cells
                .get(column)
                .copied()
                .and_then(parse_integer)
                .ok_or(Cause::TableLacksValue { axis, queen_index })
        };
        let pairs = self.coordinate_columns.iter().enumerate().map(|(queen_index, &[x_column, y_column])| {
            let numbers = [value(x_column, 'x', queen_index)?, value(y_column, 'y', queen_index)?];
            Ok(Pair { numbers, line_number: piece.line_number, text: piece.text })
        });
        Ok(Squares { pairs: pairs.collect::<Result<_, Cause>>()?, style: PairStyle::Route })
    }
}
