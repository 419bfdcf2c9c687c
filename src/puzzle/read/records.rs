//! The table that `queens solve --format csv` prints.

use super::{
    ReadError,
    find::{Form, Match, one},
    pieces::{Piece, Pieces},
    squares::{Pair, Squares, Style},
    strength::Strength,
    text::{number, tokens},
};

/// Columns are found by name, so a spreadsheet may have moved them or added its own.
pub(super) struct Table {
    separator: char,
    width: usize,
    /// The columns of each queen's x and y.
    columns: Vec<[usize; 2]>,
}

/// Reads a table's header, or a row under the latest one.
pub(super) fn table_row(pieces: &mut Pieces, table: &mut Option<Table>) -> Match {
    let piece = pieces.get(0).filter(|piece| piece.bracket.is_none())?;
    let has_column = |name: &str| tokens(&piece.text).any(|token| token.eq_ignore_ascii_case(name));
    let flaw = |cause| one(piece.line, Form::Flaw(ReadError::at(piece.line, cause)), Strength::Whole, 1);
    if piece.text.contains(['x', 'X']) && has_column("x0") && has_column("y0") {
        return Table::of_header(&piece.text).map_or_else(flaw, |header| {
            *table = Some(header);
            Some((Vec::new(), 1))
        });
    }
    let table = table.as_ref().filter(|_| tokens(&piece.text).filter_map(number).nth(1).is_some())?;
    table.row(piece).map_or_else(flaw, |squares| one(piece.line, Form::Squares(squares), Strength::Whole, 1))
}

impl Table {
    fn cells(text: &str, separator: char) -> Vec<&str> {
        text.split(separator).map(|cell| cell.trim_matches([' ', '"'])).collect()
    }

    fn of_header(text: &str) -> Result<Self, String> {
        let separator =
            ['\t', ';', ',', '|'].into_iter().find(|&separator| text.contains(separator)).unwrap_or(' ');
        let names = Self::cells(text, separator);
        let coordinates = names
            .iter()
            .filter(|name| name.strip_prefix(['x', 'y', 'X', 'Y']).and_then(number).is_some())
            .count();
        let column = |name: String| {
            names
                .iter()
                .position(|other| other.eq_ignore_ascii_case(&name))
                .ok_or(format!("there is no column {name}"))
        };
        let columns = (0..coordinates.div_ceil(2).min(65))
            .map(|line| Ok([column(format!("x{line}"))?, column(format!("y{line}"))?]));
        Ok(Self { separator, width: names.len(), columns: columns.collect::<Result<_, String>>()? })
    }

    fn row(&self, piece: &Piece) -> Result<Squares, String> {
        let cells = Self::cells(&piece.text, self.separator);
        if cells.iter().skip(self.width).any(|cell| !cell.is_empty()) {
            return Err("the row has more values than the header has columns".into());
        }
        let value = |column: usize, axis: char, queen: usize| {
            cells
                .get(column)
                .copied()
                .and_then(number)
                .ok_or_else(|| format!("there is no value for {axis}{queen}"))
        };
        let pairs = self.columns.iter().enumerate().map(|(queen, &[x, y])| {
            Ok(Pair::new([value(x, 'x', queen)?, value(y, 'y', queen)?], piece.line))
        });
        let style = Style::Record { side: self.columns.len() };
        Ok(Squares { pairs: pairs.collect::<Result<_, String>>()?, style, label: String::new() })
    }
}
