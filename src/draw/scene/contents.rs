//! What is on a board.

use super::{SquareSymbol, arrays::Arrays};
use crate::{
    puzzle::{Scan, Size, Square, SquareSet},
    timeline::CurrentLine,
};

/// All that is on one board.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Scene {
    pub size: Size,
    /// The squares to shade.
    pub attacked_squares: SquareSet,
    /// The queens whose attack lines are drawn, to show why each square is shaded.
    pub attackers: Vec<Square>,
    /// The queen that has just been placed. Its attack lines are bold.
    pub newest_queen: Option<Square>,
    pub queens: Vec<(Square, SquareSymbol)>,
    /// The symbols on squares, other than the queens: blocked squares, crosses, rings and so on.
    pub marks: Vec<(Square, SquareSymbol)>,
    /// The attacks that are highlighted, each from an attacker to the square that it attacks.
    pub rays: Vec<(Square, Square)>,
    /// The row or column that the search is working on.
    pub current_line: Option<CurrentLine>,
    /// The number that a local search shows on each square: the attacking pairs after moving there, or its attackers.
    pub conflict_counts: Vec<(Square, u16)>,
    /// The squares of a local search's best moves.
    pub best_moves: Vec<Square>,
    /// Whether the best moves reduce the number of attacking pairs.
    pub best_moves_improve: bool,
    /// The number of each line that has no queen yet, and how many free squares it has, if the strategy counts them.
    pub free_square_counts: Vec<(u8, u8)>,
    /// The column and row of each queen that a program has put off the board.
    pub off_board_queens: Vec<[i8; 2]>,
    /// The flags for the columns and diagonals, if they are shown.
    pub arrays: Option<Arrays>,
    pub scan: Scan,
    pub is_solved: bool,
}

impl Scene {
    /// Whether a ray crosses the square, so that a number there needs a background.
    pub(crate) fn is_under_ray(&self, square: Square) -> bool {
        self.rays.iter().any(|&(from, to)| {
            // Seen from the square, the two ends must lie on one straight line, in opposite directions.
            let [(x0, y0), (x1, y1)] = [from, to].map(|end| {
                (i32::from(end.x()) - i32::from(square.x()), i32::from(end.y()) - i32::from(square.y()))
            });
            x0 * y1 == x1 * y0 && x0 * x1 + y0 * y1 < 0
        })
    }

    /// The queens that attack this square.
    pub(super) fn attackers_of(&self, square: Square) -> impl Iterator<Item = Square> {
        self.queens.iter().map(|&(queen, _)| queen).filter(move |queen| queen.attacks(square).is_some())
    }

    /// The queens whose attack lines are drawn. On a large board that is only the newest, since all of them would be a
    /// blur.
    pub(crate) fn drawn_attackers(&self) -> impl Iterator<Item = Square> {
        self.attackers
            .iter()
            .copied()
            .filter(|&queen| self.size.get() <= 20 || self.newest_queen == Some(queen))
    }

    /// The opacity of the attack lines of all queens but the newest, from 0 to 1. The lines of a few queens explain the
    /// shading, and those of more would hide the square that is being tested.
    pub(crate) fn older_attack_opacity(&self) -> f32 {
        match self.attackers.len() {
            ..=2 => 1.0,
            3 => 0.4,
            _ => 0.0,
        }
    }

    /// The left, top, width and height of the frame around the current line, in squares.
    pub(crate) fn current_line_bounds(&self) -> Option<[f32; 4]> {
        let line = f32::from(self.current_line?.line);
        let board_side = f32::from(self.size.get());
        Some(match self.scan {
            Scan::Rows => [0.0, line, board_side, 1.0],
            Scan::Columns => [line, 0.0, 1.0, board_side],
        })
    }
}
