//! A report's board, as text.

use crate::{
    puzzle::{Board, Scan, Square, clashes},
    text::Wording,
};

/// The board with its coordinates. Brackets mark the first two queens that attack each other, or the square that a
/// program skipped.
pub(super) fn board_picture(board: &Board, skipped_square: Option<Square>, wording: Wording) -> String {
    let size = board.size;
    let queens: Vec<Square> = board.queens.iter().collect();
    let clash = clashes(&queens).next();
    let cell = |square: Square| {
        if clash.is_some_and(|(first, second, _)| square == first || square == second) {
            "[Q]"
        } else if board.queens.contains(square) {
            " Q "
        } else if skipped_square == Some(square) {
            "[.]"
        } else if board.blocked.contains(square) {
            " # "
        } else {
            " . "
        }
    };

    let header: String = size.lines().map(|x| format!("{:>2} ", wording.notation.column(x))).collect();
    let mut text_lines = vec![format!("     {header} {}", wording.text(&Scan::Columns.axis_name()))];
    for y in size.lines() {
        let cells: String = size.lines().map(|x| cell(Square::new(x, y))).collect();
        text_lines.push(format!("{:>4} {cells}", wording.notation.row(y, size)));
    }
    text_lines.push(format!("{:>4}", wording.text(&Scan::Rows.axis_name())));
    text_lines.iter().map(|text_line| text_line.trim_end().to_owned() + "\n").collect()
}
