use crate::puzzle::Square;

/// The number of queens on each column, row and diagonal, and the number of conflicts among those queens.
pub(crate) struct ConflictCounter {
    /// Indexed by the pairs that [`indices_in_queen_counts`] gives.
    queen_counts: [[u8; 127]; 4],
    conflicts: u32,
}

impl ConflictCounter {
    pub(crate) fn of(queens: impl IntoIterator<Item = Square>) -> Self {
        let mut counter = Self { queen_counts: [[0; 127]; 4], conflicts: 0 };
        for queen in queens {
            counter.add_queen(queen);
        }
        counter
    }

    /// The number of pairs of queens that attack each other, even through other queens. This is the heuristic h.
    pub(crate) fn conflicts(&self) -> u32 {
        self.conflicts
    }

    /// The number of queens on other lines that attack `square`. `own_queen` is the queen of the square's own line.
    pub(crate) fn attacker_count(&self, square: Square, own_queen: Square) -> u32 {
        // `own_queen` is counted in all four directions if it is on the square, and otherwise in one.
        self.aligned_queen_count(square) - if square == own_queen { 4 } else { 1 }
    }

    /// The number of conflicts after moving a queen within its line.
    pub(crate) fn conflicts_after_move(&self, from: Square, to: Square) -> u32 {
        self.conflicts + self.attacker_count(to, from) - self.attacker_count(from, from)
    }

    /// The total of queens on the square's row, column and diagonals. A queen on the square itself counts four times.
    pub(crate) fn aligned_queen_count(&self, square: Square) -> u32 {
        indices_in_queen_counts(square)
            .map(|(direction, offset)| u32::from(self.queen_counts[direction][offset]))
            .sum()
    }

    pub(super) fn add_queen(&mut self, queen: Square) {
        self.conflicts += self.aligned_queen_count(queen);
        for (direction, offset) in indices_in_queen_counts(queen) {
            self.queen_counts[direction][offset] += 1;
        }
    }

    pub(super) fn remove_queen(&mut self, queen: Square) {
        for (direction, offset) in indices_in_queen_counts(queen) {
            self.queen_counts[direction][offset] -= 1;
        }
        self.conflicts -= self.aligned_queen_count(queen);
    }
}

/// The indices in `queen_counts` of the square's column, row and two diagonals. Each pair is a direction, and which
/// column, row or diagonal it is among those in that direction.
fn indices_in_queen_counts(square: Square) -> impl Iterator<Item = (usize, usize)> {
    let (x, y) = (usize::from(square.x()), usize::from(square.y()));
    [x, y, x + y, x + 63 - y].into_iter().enumerate()
}
