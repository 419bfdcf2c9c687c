use crate::puzzle::Square;

/// The number of queens on each column, row and diagonal. In this type's name, a diagonal counts as a line.
pub(crate) struct LineCounts {
    /// Indexed by direction and then by line, as [`lines_through`] gives them.
    queens_on: [[u8; 127]; 4],
    conflicts: u32,
}

impl LineCounts {
    pub(crate) fn of(queens: impl IntoIterator<Item = Square>) -> Self {
        let mut line_counts = Self { queens_on: [[0; 127]; 4], conflicts: 0 };
        for queen in queens {
            line_counts.add_queen(queen);
        }
        line_counts
    }

    /// The heuristic h: the number of pairs of queens that attack each other, even through other queens.
    pub(crate) fn conflicts(&self) -> u32 {
        self.conflicts
    }

    /// The number of queens on other lines that attack `square`. `own_queen` is the queen of the square's own line.
    pub(crate) fn attacker_count(&self, square: Square, own_queen: Square) -> u32 {
        self.queens_in_line_with(square) - if square == own_queen { 4 } else { 1 }
    }

    /// The number of conflicts after moving a queen within its line.
    pub(crate) fn conflicts_after(&self, from: Square, to: Square) -> u32 {
        self.conflicts + self.attacker_count(to, from) - self.attacker_count(from, from)
    }

    /// The total of queens on the square's row, column and diagonals. A queen on the square itself counts four times.
    pub(crate) fn queens_in_line_with(&self, square: Square) -> u32 {
        lines_through(square)
            .map(|(direction, line_index)| u32::from(self.queens_on[direction][line_index]))
            .sum()
    }

    pub(super) fn add_queen(&mut self, queen: Square) {
        self.conflicts += self.queens_in_line_with(queen);
        for (direction, line_index) in lines_through(queen) {
            self.queens_on[direction][line_index] += 1;
        }
    }

    pub(super) fn remove_queen(&mut self, queen: Square) {
        for (direction, line_index) in lines_through(queen) {
            self.queens_on[direction][line_index] -= 1;
        }
        self.conflicts -= self.queens_in_line_with(queen);
    }
}

/// The direction and line index of the square's column, row and two diagonals.
fn lines_through(square: Square) -> impl Iterator<Item = (usize, usize)> {
    let (x, y) = (usize::from(square.x()), usize::from(square.y()));
    [x, y, x + y, x + 63 - y].into_iter().enumerate()
}
